"""The ops of the ptr dialect, once `lowerings/targets` has given them LLVM's pointer types."""

from pytranslate.dialects.llvm.layout import is_sized
from pytranslate.dialects.llvm.types import PointerType
from pytranslate.ir.entities import Attribute
from pytranslate.ir.operations import Operation
from pytranslate.ir.parametric import DialectAttr
from pytranslate.ir.types import integer_type
from pytranslate.writers.llvmir.constants import integer, zero
from pytranslate.writers.llvmir.context import Context, Header
from pytranslate.writers.llvmir.folding.casts import cast
from pytranslate.writers.llvmir.instructions.intrinsics import plan_masked
from pytranslate.writers.llvmir.plans import Plan, amends, constant_plan, plans
from pytranslate.writers.llvmir.refusal import RefusalError

plans("ptr.masked_load", "ptr.masked_store", "ptr.gather", "ptr.scatter")(plan_masked)


@plans("ptr.type_offset")
def _size(context: Context, op: Operation) -> Plan:
    type = op.signature.type("elementType")
    if "vscale" in context.types.text(type) or not is_sized(type):
        raise RefusalError(f"needs a type with a fixed size, not '{type}'")
    return constant_plan(integer(op.result.type, context.layout.size_of(type)))


@plans("ptr.constant")
def _constant(context: Context, op: Operation) -> Plan:
    value, type = op.signature.attributes["value"], op.result.type
    assert isinstance(value, DialectAttr) and isinstance(type, PointerType)
    number = value.get("value") if value.name == "ptr.address" else 0
    address = integer(integer_type(context.layout.pointer_bits(type.address_space)), number)
    return constant_plan(cast(context.layout, "inttoptr", address, type) or zero(type))


@amends("ptr.address_only")
def _address_only(context: Context, op: Operation, _: Attribute, target: Plan | Header) -> None:
    """A cast that does not capture its pointer. The LLVM dialect has no op for it."""
    if isinstance(target, Plan) and op.name == "llvm.ptrtoint":
        target.pieces[0] = str(target.pieces[0]).replace("ptrtoint", "ptrtoaddr")
