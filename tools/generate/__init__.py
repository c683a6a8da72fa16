"""Writes each `generated.toml` from the facts in the reference's own definition files.

Only facts are taken: names, operands, attributes, enum values and syntax.
"""
