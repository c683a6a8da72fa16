"""Arithmetic, conversions, vectors and composites."""

from typing import Final

from pytranslate.dialects.spirv.rules.common import as_pointer, expect_type, named
from pytranslate.dialects.spirv.rules.memory import is_physical_pointer
from pytranslate.dialects.spirv.types import (
    CooperativeMatrixType,
    PointerType,
    StructType,
    extracted_type,
    is_scalar,
    member_count,
    member_type,
)
from pytranslate.errors import counted, one_of
from pytranslate.ir.entities import Type
from pytranslate.ir.operations import Operation, enclosing
from pytranslate.ir.parametric import number_in
from pytranslate.ir.symbols import SymbolTables
from pytranslate.ir.types import (
    IntegerType,
    ShapedType,
    VectorType,
    bit_width,
    element_of,
    lane_count,
)
from pytranslate.verifier.rules import op_rule, signature_rule

_SPECIFIC_CLASSES: Final = ("Workgroup", "CrossWorkgroup", "Function")
_WIDTH_CASTS: Final = named("FConvert SConvert UConvert")
_UNDEFINED_LANE: Final = -1


def _shape(type: Type) -> tuple[str, tuple[int, ...]]:
    return (type.name, type.shape) if isinstance(type, ShapedType) else ("", ())


@signature_rule(
    *_WIDTH_CASTS,
    *named("""ConvertFToS ConvertFToU ConvertSToF ConvertUToF ShiftLeftLogical ShiftRightArithmetic
    ShiftRightLogical INTEL.ConvertBF16ToF INTEL.ConvertFToBF16 INTEL.RoundFToTF32 GL.Ldexp"""),
)
def _same_shape(op: Operation) -> None:
    result = op.signature.result_types[0]
    for operand in op.signature.operand_types:
        if _shape(operand) != _shape(result):
            raise op.error(f"needs '{operand}' and '{result}' to have the same shape")


@signature_rule(*_WIDTH_CASTS)
def _changes_width(op: Operation) -> None:
    source, result = element_of(op.operands[0].type), element_of(op.result.type)
    if bit_width(source) == bit_width(result):
        raise op.error(f"must change the width, but converts '{source}' to '{result}'")


def _bits_in(type: Type) -> int:
    return lane_count(type) * bit_width(element_of(type))


@signature_rule("spirv.Bitcast")
def _bitcast(op: Operation) -> None:
    source, result = op.operands[0].type, op.result.type
    if source is result:
        raise op.error(f"must change the type, but casts '{source}' to itself")
    if isinstance(source, PointerType) != isinstance(result, PointerType):
        pointer, other = (source, result) if isinstance(source, PointerType) else (result, source)
        if not is_physical_pointer(pointer) or not isinstance(element_of(other), IntegerType):
            raise op.error("cannot cast between a pointer and a number; use a Convert op")
        before, after = (64 if type is pointer else _bits_in(type) for type in (source, result))
    else:
        before, after = _bits_in(source), _bits_in(result)
    if before != after:
        raise op.error(f"cannot cast {before} bits to {after}")


@signature_rule(*named("PtrCastToGeneric GenericCastToPtr GenericCastToPtrExplicit"))
def _generic_cast(op: Operation) -> None:
    source, result = as_pointer(op.operands[0].type), as_pointer(op.result.type)
    specific, generic = (source, result) if op.name.endswith("Generic") else (result, source)
    if specific.storage_class not in _SPECIFIC_CLASSES:
        raise op.error(f"needs '{specific}' to be in {one_of(_SPECIFIC_CLASSES)}")
    if generic.storage_class != "Generic":
        raise op.error(f"needs '{generic}' to be in Generic")
    expect_type(op, "its result's pointee", result.pointee, source.pointee)


@op_rule(*named("ConvertPtrToU ConvertUToPtr"))
def _physical_pointer(op: Operation, _: SymbolTables) -> None:
    pointer, number = op.operands[0].type, op.result.type
    if op.name == "spirv.ConvertUToPtr":
        pointer, number = number, pointer
    if not isinstance(number, IntegerType) or number.prefix != "i":
        raise op.error(f"needs a signless integer, not '{number}'")
    module = enclosing(op, "spirv.module")
    model = "" if module is None else module.signature.case("addressing_model")
    is_buffer = as_pointer(pointer).storage_class == "PhysicalStorageBuffer"
    if model == "Logical" or (model == "PhysicalStorageBuffer64" and not is_buffer):
        raise op.error(f"needs a physical pointer, which '{pointer}' is not in a {model} module")


def _pair(op: Operation) -> tuple[Type, ...]:
    result = op.result.type
    assert isinstance(result, StructType)
    if len(result.elements) != 2:
        raise op.error(f"needs a struct of two members as its result, not '{result}'")
    return result.elements


@signature_rule(*named("IAddCarry ISubBorrow SMulExtended UMulExtended"))
def _extended_arithmetic(op: Operation) -> None:
    for type in (op.operands[1].type, *_pair(op)):
        expect_type(op, "each operand and each member of its result", type, op.operands[0].type)


@signature_rule("spirv.GL.FrexpStruct")
def _frexp(op: Operation) -> None:
    significand, exponent = _pair(op)
    expect_type(op, "its result's first member", significand, op.operands[0].type)
    element = element_of(exponent) if isinstance(exponent, VectorType) else exponent
    is_word = isinstance(element, IntegerType) and element.width == 32
    if not is_word or _shape(exponent) != _shape(significand):
        raise op.error(f"needs a 32-bit exponent for each element, not '{exponent}'")


@signature_rule("spirv.Dot")
def _dot(op: Operation) -> None:
    expect_type(op, "its result", op.result.type, element_of(op.operands[0].type))


@signature_rule("spirv.VectorTimesScalar")
def _vector_times_scalar(op: Operation) -> None:
    vector, scalar = op.signature.operand_types
    expect_type(op, "its result", op.result.type, vector)
    expect_type(op, "its scalar", scalar, element_of(vector))


@signature_rule(*named("SDot SUDot UDot SDotAccSat SUDotAccSat UDotAccSat"))
def _integer_dot(op: Operation) -> None:
    factor = op.operands[0].type
    has_format = "format" in op.signature.attributes
    if isinstance(factor, VectorType) == has_format:
        raise op.error("takes a packed vector format for scalar operands, and only for them")
    if has_format and bit_width(factor) != 32:
        raise op.error(f"needs packed vectors to be 32 bits wide, not '{factor}'")
    if bit_width(op.result.type) < _bits_in(factor):
        raise op.error(f"needs a result at least as wide as '{factor}', not '{op.result.type}'")


@signature_rule("spirv.Select")
def _select(op: Operation) -> None:
    condition = op.operands[0].type
    if isinstance(condition, VectorType) and _shape(condition) != _shape(op.result.type):
        raise op.error(f"cannot choose lanes of '{op.result.type}' by '{condition}'")


@signature_rule("spirv.CompositeConstruct")
def _construct(op: Operation) -> None:
    parts, result = op.signature.operand_types, op.result.type
    count = 1 if isinstance(result, CooperativeMatrixType) else member_count(result)
    if isinstance(result, VectorType) and len(parts) != count:
        for part in parts:
            if not (is_scalar(part) or isinstance(part, VectorType)):
                raise op.error(f"cannot make a vector from '{part}'")
        parts = tuple([element_of(part) for part in parts for _ in range(lane_count(part))])
    if count is None:
        raise op.error(f"cannot make '{result}', whose size is not known")
    if len(parts) != count:
        raise op.error(f"needs {counted(count, 'member')} for '{result}', not {len(parts)}")
    for index, part in enumerate(parts):
        expect_type(op, f"member {index}", part, member_type(result, index) or result)


@signature_rule(*named("CompositeExtract CompositeInsert"))
def _member_access(op: Operation) -> None:
    indices = [number_in(index) for index in op.signature.array("indices")]
    member = extracted_type(op.operands[-1].type, indices)
    if isinstance(member, str):
        raise op.error(member)
    if op.name == "spirv.CompositeExtract":
        expect_type(op, "its result", op.result.type, member)
    else:
        expect_type(op, "the object that it inserts", op.operands[0].type, member)


@signature_rule("spirv.VectorShuffle")
def _shuffle(op: Operation) -> None:
    chosen = [number_in(lane) for lane in op.signature.array("components")]
    result = op.result.type
    for source in op.signature.operand_types:
        expect_type(op, "its operands' elements", element_of(source), element_of(result))
    if len(chosen) != lane_count(result):
        raise op.error(f"chooses {counted(len(chosen), 'lane')} for '{result}'")
    total = sum([lane_count(source) for source in op.signature.operand_types])
    for lane in chosen:
        if not _UNDEFINED_LANE <= lane < total:
            raise op.error(f"chooses lane {lane}, but its operands have {total}")
