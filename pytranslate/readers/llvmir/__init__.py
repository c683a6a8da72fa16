"""Reads LLVM IR, as text or bitcode, into the LLVM dialect.

`parsing` turns the text into the light records of `parsing.records`. Only then are the attribute
groups, metadata and callees known that a line refers to, and `importing` makes the ops.
"""
