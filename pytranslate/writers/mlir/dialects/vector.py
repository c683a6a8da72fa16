"""The custom directives of the vector dialect."""

from pytranslate.dialects.memref.layout import is_minor_identity
from pytranslate.ir.attributes import TRUE
from pytranslate.ir.entities import Attribute
from pytranslate.ir.operations import Operation
from pytranslate.ir.types import ShapedType
from pytranslate.spelling.pieces import Pieces
from pytranslate.writers.mlir.dialects import memref
from pytranslate.writers.mlir.pieces import add_attributes

print_dynamic_index_list = memref.print_dynamic_index_list


def print_element_types(out: Pieces, op: Operation, *implied: object) -> None:
    pass


print_shuffled_type = print_transfer_types = print_element_types


def print_transfer_attributes(out: Pieces, op: Operation, rest: dict[str, Attribute]) -> None:
    base, in_bounds = op.signature.types("base")[0], op.signature.array("in_bounds")
    assert isinstance(base, ShapedType)
    if is_minor_identity(rest["permutation_map"], len(base.shape), len(in_bounds)):
        del rest["permutation_map"]
    if TRUE not in in_bounds:
        del rest["in_bounds"]
    add_attributes(out, rest)
