"""The names of the index dialect's results."""

from pytranslate.ir.operations import Operation


def hint_constant(op: Operation) -> str:
    return f"idx{op.signature.integer('value')}"


def hint_bool_constant(op: Operation) -> str:
    return "true" if op.signature.integer("value") else "false"
