"""The custom directives of the ROCDL dialect."""

from pytranslate.ir.operations import Operation
from pytranslate.spelling.pieces import Pieces


def print_record_count(out: Pieces, op: Operation, count: object) -> None:
    pass
