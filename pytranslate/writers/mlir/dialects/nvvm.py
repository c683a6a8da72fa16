"""The custom directives of the NVVM dialect."""

from pytranslate.ir.entities import Type
from pytranslate.ir.operations import Operation
from pytranslate.spelling.pieces import Pieces, add_list


def print_fragment_types(out: Pieces, op: Operation, *matrices: list[Type]) -> None:
    add_list(out, [registers[0] for registers in matrices], "(", ")")
