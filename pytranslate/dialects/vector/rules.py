"""The vector dialect's checks that its table cannot state."""

from pytranslate.dialects.memref.layout import DYNAMIC_INDEX
from pytranslate.dialects.memref.rules import as_shaped, check_index_list, check_indices
from pytranslate.dialects.tensor.rules import check_element_count
from pytranslate.ir.entities import Type
from pytranslate.ir.operations import Operation
from pytranslate.ir.parametric import number_in
from pytranslate.ir.types import FloatType, VectorType, bit_width, element_of, vector_type
from pytranslate.verifier.rules import signature_rule

POISON = -1
_FLOAT_KINDS = ("minnumf", "maxnumf", "minimumf", "maximumf")

signature_rule("vector.from_elements")(check_element_count)


def _named(names: str) -> list[str]:
    return [f"vector.{name}" for name in names.split()]


def _shape(type: Type) -> tuple[int, ...]:
    return type.shape if isinstance(type, VectorType) else ()


def _same_elements(op: Operation, *types: Type) -> None:
    for type in types:
        if element_of(type) is not element_of(types[0]):
            raise op.error(f"needs '{types[0]}' and '{type}' to have the same element type")


@signature_rule(*_named("extract insert"))
def _position(op: Operation) -> None:
    part, whole = op.result.type, op.operands[0].type
    if op.name == "vector.insert":
        part, whole = whole, part
    position, shape = op.signature.numbers("static_position"), _shape(whole)
    check_index_list(op, "static_position", "dynamic_position", len(position))
    _same_elements(op, part, whole)
    if len(position) > len(shape) or _shape(part) != shape[len(position) :]:
        raise op.error(f"has a position that does not lead from '{whole}' to '{part}'")
    for index, size in zip(position, shape, strict=False):
        if index != DYNAMIC_INDEX and not POISON <= index < size:
            raise op.error(f"has the position {index}, which lies outside '{whole}'")


@signature_rule("vector.broadcast")
def _broadcast(op: Operation) -> None:
    source, result = op.operands[0].type, op.result.type
    _same_elements(op, source, result)
    pairs = zip(reversed(_shape(source)), reversed(_shape(result)), strict=False)
    if len(_shape(source)) > len(_shape(result)) or any(a not in (1, b) for a, b in pairs):
        raise op.error(f"cannot stretch '{source}' to '{result}'")


@signature_rule(*_named("shape_cast bitcast"))
def _same_size(op: Operation) -> None:
    source, result = as_shaped(op.operands[0].type), as_shaped(op.result.type)
    if op.name == "vector.shape_cast":
        _same_elements(op, source, result)
    if source.count * bit_width(source.element) != result.count * bit_width(result.element):
        raise op.error(f"needs '{source}' and '{result}' to be of the same size")


@signature_rule("vector.shuffle")
def _shuffle(op: Operation) -> None:
    _same_elements(op, *op.signature.operand_types, op.result.type)
    mask = op.signature.numbers("mask")
    total = sum([(_shape(type) or (1,))[0] for type in op.signature.operand_types])
    if _shape(op.result.type)[:1] != (len(mask),) or not all(POISON <= n < total for n in mask):
        raise op.error(f"needs a mask entry below {total} for each row of its result")


@signature_rule("vector.to_elements")
def _elements(op: Operation) -> None:
    source = as_shaped(op.operands[0].type)
    results = op.signature.result_types
    if len(results) != source.count or any(type is not source.element for type in results):
        raise op.error(f"gives one result for each element of '{source}'")


@signature_rule("vector.reduction")
def _reduction(op: Operation) -> None:
    kind, is_float = op.signature.case("kind"), isinstance(op.result.type, FloatType)
    if kind not in ("add", "mul") and (kind in _FLOAT_KINDS) != is_float:
        raise op.error(f"cannot apply {kind} to '{op.result.type}'")


@signature_rule(*_named("extract_strided_slice insert_strided_slice"))
def _slice(op: Operation) -> None:
    part, whole = op.result.type, op.operands[0].type
    if op.name == "vector.insert_strided_slice":
        part, whole = whole, part
    _same_elements(op, part, whole)
    offsets = [number_in(offset) for offset in op.signature.array("offsets")]
    if any(number_in(stride) != 1 for stride in op.signature.array("strides")):
        raise op.error("can have only strides of 1")
    sizes = (1,) * (len(_shape(whole)) - len(_shape(part))) + _shape(part)
    for offset, size, limit in zip(offsets or [0], sizes, _shape(whole), strict=False):
        if not 0 <= offset <= limit - size:
            raise op.error(f"has a slice that does not lie within '{whole}'")


@signature_rule(*_named("create_mask constant_mask"))
def _mask(op: Operation) -> None:
    bounds = len(op.operands) or len(op.signature.numbers("mask_dim_sizes"))
    if bounds != max(1, len(_shape(op.result.type))):
        raise op.error(f"needs a bound for each dimension of '{op.result.type}'")


@signature_rule(
    *_named("load store maskedload maskedstore gather scatter transfer_read transfer_write")
)
def _access(op: Operation) -> None:
    signature, fields = op.signature, op.definition.fields
    check_indices(op, "base", "offsets" if "offsets" in fields else "indices")
    vector = signature.types("valueToStore")[0] if "valueToStore" in fields else op.result.type
    element = element_of(signature.types("base")[0])
    if element is not vector and element is not element_of(vector):
        raise op.error(f"cannot move '{vector}' to or from elements of type '{element}'")
    if "pass_thru" in fields and signature.types("pass_thru")[0] is not vector:
        raise op.error(f"needs its pass_thru to be '{vector}'")
    if "padding" in fields and signature.types("padding")[0] is not element:
        raise op.error(f"needs its padding to be '{element}'")
    by_lane = [
        name for name in ("mask", "indices" if "offsets" in fields else "") if name in fields
    ]
    for type in [type for name in by_lane for type in signature.types(name)]:
        if len(_shape(vector)) == 1 and _shape(type) != _shape(vector):
            wanted = vector_type(_shape(vector), element_of(type))
            raise op.error(f"needs '{wanted}' in place of '{type}'")
