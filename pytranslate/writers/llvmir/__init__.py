"""Writes LLVM IR text, in the numbering and order that LLVM's own printer uses.

It works in two phases, because numbers depend on the whole module. Converting folds constants,
declares intrinsics and makes metadata, in the order that the reference does. Printing then numbers
values, attribute groups and metadata as it meets them.
"""
