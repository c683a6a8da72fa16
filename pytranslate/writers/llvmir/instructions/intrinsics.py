"""Ops that call an intrinsic."""

from pytranslate.dialects.llvm.intrinsics import IntrinsicError, resolve_intrinsic
from pytranslate.dialects.llvm.types import METADATA, VOID
from pytranslate.ir.attributes import FloatAttr, IntegerAttr
from pytranslate.ir.entities import Type
from pytranslate.ir.operations import Operation
from pytranslate.writers.llvmir.annotations import scope_list
from pytranslate.writers.llvmir.attribute_constants import constant_of
from pytranslate.writers.llvmir.constants import Constant
from pytranslate.writers.llvmir.context import Context, Header
from pytranslate.writers.llvmir.instructions.calls import Call
from pytranslate.writers.llvmir.metadata import Node
from pytranslate.writers.llvmir.plans import Plan, plans
from pytranslate.writers.llvmir.refusal import RefusalError
from pytranslate.writers.llvmir.spelling import identifier

# The index of one of the op's operands, a constant, or metadata as a node or as text.
Argument = int | Constant | Node | str


def call_intrinsic(context: Context, op: Operation, name: str, arguments: list[Argument]) -> Call:
    """Declares the intrinsic, if the module does not have it yet."""
    types = tuple([_type_of(op, argument) for argument in arguments])
    result = op.result.type if op.results else VOID
    for type in (result, *types):
        context.types.text(type)
    try:
        intrinsic = resolve_intrinsic(name, result, types)
    except IntrinsicError as error:
        raise RefusalError(f"cannot be translated: {error}") from None
    declared = context.functions.get(intrinsic.name)
    if declared is None:
        header = context.functions[intrinsic.name] = Header(intrinsic.name, None, intrinsic.type)
        header.attributes.add_spelt(intrinsic.function_attributes)
        header.result_attributes = _spaced(intrinsic.result_attributes)
        header.parameter_attributes = [_spaced(text) for text in intrinsic.parameter_attributes]
    elif declared.type is not intrinsic.type:
        raise RefusalError(f"calls @{intrinsic.name}, which the module declares with another type")
    call = Call(context, op, [identifier("@", intrinsic.name)])
    call.function_type = intrinsic.type if intrinsic.type.is_variadic else None
    for argument in arguments:
        if isinstance(argument, int):
            call.add_operand(argument)
        elif isinstance(argument, Constant):
            call.add_text(context.constants.typed(argument))
        else:
            call.add_text("metadata ", argument)
    return call


def _spaced(text: str) -> str:
    return text + " " if text else ""


def _type_of(op: Operation, argument: Argument) -> Type:
    if isinstance(argument, int):
        return op.signature.operand_types[argument]
    return argument.type if isinstance(argument, Constant) else METADATA


def plan_intrinsic(context: Context, op: Operation) -> Plan:
    """For any op whose row names an `intrinsic`: its operands, with its `immediates` among them."""
    signature = op.signature
    row = signature.definition.row
    bundled = sum(signature.numbers("op_bundle_sizes"))
    arguments: list[Argument] = list(range(len(op.operands) - bundled))
    for name, position in sorted(row.get("immediates", {}).items(), key=lambda item: item[1]):
        value = signature.attributes[name]
        assert isinstance(value, IntegerAttr | FloatAttr)
        arguments.insert(position, constant_of(context, value, value.type))
    return call_intrinsic(context, op, row["intrinsic"], arguments).plan()


@plans("llvm.intr.experimental.noalias.scope.decl")
def _scope_declaration(context: Context, op: Operation) -> Plan:
    scopes = scope_list(context, (op.signature.attributes["scope"],))
    return call_intrinsic(context, op, "llvm.experimental.noalias.scope.decl", [scopes]).plan()


@plans("llvm.call_intrinsic")
def _named_intrinsic(context: Context, op: Operation) -> Plan:
    arguments: list[Argument] = list(range(len(op.signature.types("args"))))
    return call_intrinsic(context, op, op.signature.string("intrin"), arguments).plan()
