"""The arith dialect's checks that its table cannot state."""

from pytranslate.ir.entities import Type
from pytranslate.ir.operations import Operation
from pytranslate.ir.types import I1, INDEX, IntegerType, ShapedType, bit_width, element_of
from pytranslate.verifier.rules import signature_rule

_WIDENING = ("arith.extsi", "arith.extui", "arith.extf")
_NARROWING = ("arith.trunci", "arith.truncf")
_INDEX_CASTS = ("arith.index_cast", "arith.index_castui")


def _shape(type: Type) -> object:
    return (type.name, type.shape) if isinstance(type, ShapedType) else None


@signature_rule(
    *_WIDENING,
    *_NARROWING,
    *_INDEX_CASTS,
    *[f"arith.{name}" for name in ("bitcast", "fptosi", "fptoui", "sitofp", "uitofp")],
    "arith.addui_extended",
)
def check_shapes(op: Operation) -> None:
    first = op.operands[0].type
    for type in op.signature.operand_types + op.signature.result_types:
        if _shape(type) != _shape(first):
            raise op.error(f"needs '{first}' and '{type}' to have the same shape")


@signature_rule(*_WIDENING, *_NARROWING, "arith.bitcast")
def _widths(op: Operation) -> None:
    source, result = element_of(op.operands[0].type), element_of(op.result.type)
    change = bit_width(result) - bit_width(source)
    wanted = "wider" if op.name in _WIDENING else "narrower" if op.name in _NARROWING else "as wide"
    if wanted != ("wider" if change > 0 else "narrower" if change else "as wide"):
        raise op.error(f"needs a result that is {wanted}, but casts '{source}' to '{result}'")


@signature_rule(*_INDEX_CASTS)
def check_index_cast(op: Operation) -> None:
    if (element_of(op.operands[0].type) is INDEX) == (element_of(op.result.type) is INDEX):
        raise op.error("casts only between 'index' and an integer")


@signature_rule("arith.select")
def _select(op: Operation) -> None:
    condition = op.operands[0].type
    if condition is not I1 and _shape(condition) != _shape(op.result.type):
        raise op.error(f"cannot choose the elements of '{op.result.type}' by '{condition}'")


@signature_rule("arith.constant")
def _constant(op: Operation) -> None:
    value, element = op.signature.attributes["value"], element_of(op.result.type)
    if value.name not in ("integer", "float", "dense", "sparse", "dense_resource"):
        raise op.error(f"needs a number or elements as its value, not {value}")
    if isinstance(element, IntegerType) and element.prefix != "i":
        raise op.error(f"needs a signless integer, not '{element}'")
