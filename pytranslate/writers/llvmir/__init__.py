"""Writes LLVM IR text, in the numbering and order that LLVM's own printer uses.

A function is converted and then printed. Converting takes its blocks in the order that the
reference does: it folds constants, declares intrinsics and makes metadata. Printing takes them as
they stand, and numbers values and metadata as it meets them.
"""
