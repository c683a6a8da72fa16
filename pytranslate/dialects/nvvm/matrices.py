"""What the registers of a matrix fragment hold."""

from pytranslate.dialects.llvm.types import StructType
from pytranslate.ir.entities import Type
from pytranslate.ir.signatures import Signature
from pytranslate.ir.types import F16, F32, F64, IntegerType, element_of


def element_held_by(register: Type, is_accumulator: bool) -> str:
    """PTX's name for the elements in a register of this type; empty if several are possible."""
    if isinstance(register, StructType) and register.elements:
        register = register.elements[0]
    if register is F64 or element_of(register) is F16:
        return element_of(register).name
    if register is F32:
        return "f32" if is_accumulator else "tf32"
    return "s32" if isinstance(register, IntegerType) and is_accumulator else ""


def element_names(signature: Signature) -> str:
    """The element types of a matrix product, as far as its intrinsic's name gives them."""
    a, b = (
        signature.case(f"multiplicand{matrix}PtxType")
        or _held(signature, f"operand{matrix}", False)
        for matrix in "AB"
    )
    c, d = _held(signature, "operandC", True), _held(signature, "res", True)
    if a == b == "f16":
        return f"{d}.{c}"
    if a.startswith("e"):
        return f"{d}.{a}.{b}.{c}"
    return a if a == b else f"{a}.{b}"


def _held(signature: Signature, field: str, is_accumulator: bool) -> str:
    registers = signature.types(field)
    return element_held_by(registers[0], is_accumulator) if registers else ""
