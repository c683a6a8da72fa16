"""Reads MLIR text.

A function `on_<rule>` is the action of that grammar rule. `enter_<rule>` runs in place of an
island's plain parse, and starts that parse itself.
"""
