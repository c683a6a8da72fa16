"""The custom directives of the ptr dialect."""

from pytranslate.ir.operations import Operation
from pytranslate.spelling.pieces import Pieces


def print_constant_type(out: Pieces, op: Operation, *implied: object) -> None:
    pass


print_sum_type = print_constant_type
