"""What the ptr dialect's table cannot state."""

from pytranslate.ir.entities import Type
from pytranslate.ir.operations import Operation
from pytranslate.ir.parametric import DialectAttr
from pytranslate.ir.types import I1, element_of, shaped_like
from pytranslate.verifier.rules import signature_rule


def sum_type(base: Type, offset: Type) -> Type:
    """One pointer and several offsets give several pointers."""
    return base if offset is element_of(offset) else shaped_like(offset, element_of(base))


def _check_shapes(op: Operation, one: Type, other: Type) -> None:
    if shaped_like(one, I1) is not shaped_like(other, I1):
        raise op.error(f"needs '{one}' and '{other}' to have one shape")


@signature_rule("ptr.ptr_add")
def _sum(op: Operation) -> None:
    base, offset = op.signature.operand_types
    if base is not element_of(base):
        _check_shapes(op, base, sum_type(base, offset))
    if op.result.type is not sum_type(base, offset):
        raise op.error(f"needs its result to be '{sum_type(base, offset)}'")


@signature_rule("ptr.ptr_diff")
def _difference(op: Operation) -> None:
    _check_shapes(op, op.operands[0].type, op.result.type)


@signature_rule("ptr.constant")
def _constant(op: Operation) -> None:
    value = op.attr("value")
    assert isinstance(value, DialectAttr)
    if value.get("type") is not op.result.type:
        raise op.error(f"needs its result to be '{value.get('type')}'")
