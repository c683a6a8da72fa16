"""Ops that call an intrinsic."""

from functools import partial
from typing import Final

from pytranslate.dialects.llvm.intrinsics import (
    Intrinsic,
    IntrinsicError,
    implied_result,
    resolve_intrinsic,
)
from pytranslate.dialects.llvm.types import METADATA, VOID
from pytranslate.ir.attributes import DictAttr, FloatAttr, IntegerAttr
from pytranslate.ir.building import ops_in
from pytranslate.ir.entities import Type
from pytranslate.ir.operations import Operation
from pytranslate.ir.parametric import DialectAttr
from pytranslate.ir.types import bit_width, element_of
from pytranslate.options import CURRENT_RELEASE
from pytranslate.writers.llvmir.annotations import scope_list
from pytranslate.writers.llvmir.attribute_constants import constant_of
from pytranslate.writers.llvmir.constants import Constant, integer, poison
from pytranslate.writers.llvmir.context import Context, Header
from pytranslate.writers.llvmir.instructions.calls import Call
from pytranslate.writers.llvmir.instructions.intrinsic_rules import (
    Argument,
    check_use,
    varies_by_op,
)
from pytranslate.writers.llvmir.instructions.memory import alignment_text
from pytranslate.writers.llvmir.metadata import metadata_string
from pytranslate.writers.llvmir.plans import Plan, plans
from pytranslate.writers.llvmir.refusal import RefusalError
from pytranslate.writers.llvmir.spelling import identifier

_MATRIX: Final = "llvm.intr.matrix"
_CONSTRAINED: Final = "llvm.intr.experimental.constrained"


def plan_call(
    context: Context, op: Operation, name: str, arguments: list[Argument], alignment: int = 0
) -> Plan:
    """`alignment` is for the first argument that holds pointers to the data."""
    intrinsic = _resolve(context, op, name, tuple([_type_of(op, a) for a in arguments]))
    callee, written = intrinsic, arguments
    if context.release < CURRENT_RELEASE:
        from pytranslate.writers.llvmir.older.intrinsics import older_call

        callee, written = older_call(
            intrinsic, context.release, arguments, alignment or _aligned(op)
        )
    _declare(context, callee)
    call = Call(context, op, [identifier("@", callee.name)])
    call.result = callee.type.result
    call.result_attributes = context.spelt(range_text(op))
    if op.name.startswith(_CONSTRAINED):
        call.attributes.add("strictfp")
    call.function_type = intrinsic.type if intrinsic.type.is_variadic else None
    aligned = int(not op.results) if alignment else -1
    for position, argument in enumerate(written):
        if isinstance(argument, int):
            call.add_operand(
                argument, alignment_text(alignment) + " " if position == aligned else ""
            )
        elif isinstance(argument, Constant):
            call.add_text(context.constants.typed(argument))
        else:
            call.add_text("metadata ", argument)
    plan = call.plan()
    if varies_by_op(intrinsic, arguments):
        plan.choose = partial(_checked, context, intrinsic, arguments, plan)
    else:
        check_use(context, op, intrinsic, arguments)
    return plan


def _checked(
    context: Context, intrinsic: Intrinsic, arguments: list[Argument], plan: Plan, op: Operation
) -> Plan:
    check_use(context, op, intrinsic, arguments)
    return plan


def _aligned(op: Operation) -> int:
    """The first `llvm.align` among the arguments; 0 if there is none."""
    described = [
        each.entries for each in op.signature.array("arg_attrs") if isinstance(each, DictAttr)
    ]
    found = [entries.get("llvm.align") for entries in described]
    return next((number.value for number in found if isinstance(number, IntegerAttr)), 0)


def _resolve(context: Context, op: Operation, name: str, types: tuple[Type, ...]) -> Intrinsic:
    for type in op.signature.result_types + types:
        context.types.text(type)
    try:
        result = op.result.type if op.results else VOID
        if op.name == "llvm.intr.coro.end" or not (op.results or "intrin" in op.definition.fields):
            result = implied_result(name, types)
        key = (name, result, types)
        if key not in context.intrinsics:
            context.intrinsics[key] = resolve_intrinsic(name, result, types)
        return context.intrinsics[key]
    except IntrinsicError as error:
        raise RefusalError(f"cannot be translated: {error}") from None


def _declare(context: Context, intrinsic: Intrinsic) -> None:
    """Adds the intrinsic to the module, if it is not there yet."""
    declared = context.functions.get(intrinsic.name)
    if declared is None:
        header = context.functions[intrinsic.name] = Header(intrinsic.name, None, intrinsic.type)
        header.attributes.add_spelt(intrinsic.function_attributes)
        header.result_attributes = _spaced(intrinsic.result_attributes)
        header.parameter_attributes = [_spaced(text) for text in intrinsic.parameter_attributes]
    elif declared.type is not intrinsic.type:
        raise RefusalError(f"calls @{intrinsic.name}, which the module declares with another type")


def _spaced(text: str) -> str:
    return text + " " if text else ""


def _type_of(op: Operation, argument: Argument) -> Type:
    if isinstance(argument, int):
        return op.signature.operand_types[argument]
    return argument.type if isinstance(argument, Constant) else METADATA


def range_text(op: Operation) -> str:
    """What the op's own `range` says of its result: empty, or ends in a space."""
    bounds = op.signature.attributes.get("range")
    if not isinstance(bounds, DialectAttr) or "range" not in op.definition.fields:
        return ""
    type, (width, lower, upper) = op.result.type, bounds.parameters
    if not 0 < width <= bit_width(type):
        raise RefusalError(f"has a range of i{width}, but its result is '{type}'")
    low, high = [integer(type, bound % (1 << width)).signed for bound in (lower, upper)]
    if low == high and low not in (0, -1):
        raise RefusalError(f"has a range that starts and ends at {low}")
    return "" if low == high == -1 else f"range(i{bit_width(type)} {low}, {high}) "


def _operands(op: Operation) -> list[Argument]:
    return list(range(len(op.operands) - sum(op.signature.numbers("op_bundle_sizes"))))


def _immediate(context: Context, op: Operation, name: str) -> Constant:
    value = op.signature.attributes[name]
    assert isinstance(value, (IntegerAttr, FloatAttr))
    return constant_of(context, value, value.type)


def plan_intrinsic(context: Context, op: Operation) -> Plan:
    """For any op whose row names an `intrinsic`: its operands, with its `immediates` among them."""
    row = op.signature.definition.row
    arguments = _operands(op)
    for name, position in sorted(row.get("immediates", {}).items(), key=lambda item: item[1]):
        arguments.insert(position, _immediate(context, op, name))
    return plan_call(context, op, row["intrinsic"], arguments)


@plans("llvm.call_intrinsic")
def _named_intrinsic(context: Context, op: Operation) -> Plan:
    return plan_call(context, op, op.signature.string("intrin"), _operands(op))


@plans("llvm.intr.coro.end")
def _coroutine_end(context: Context, op: Operation) -> Plan:
    """The op still has the result that the intrinsic lost in LLVM 22."""
    plan = plan_intrinsic(context, op)
    plan.choose = partial(_with_unused_result, plan)
    return plan


def _with_unused_result(plan: Plan, op: Operation) -> Plan:
    assert op.parent is not None and op.parent.parent is not None
    if any(op.result in user.operands for user in ops_in(op.parent.parent)):
        raise RefusalError("has a result that is used, but 'llvm.coro.end' no longer gives one")
    return plan


@plans("llvm.intr.experimental.noalias.scope.decl")
def _scope_declaration(context: Context, op: Operation) -> Plan:
    scopes = scope_list(context, (op.signature.attributes["scope"],))
    return plan_call(context, op, op.definition.row["intrinsic"], [scopes])


@plans(*[f"llvm.intr.masked.{how}" for how in ("load", "store", "gather", "scatter")])
def plan_masked(context: Context, op: Operation) -> Plan:
    arguments = _operands(op)
    if len(arguments) == 2:
        arguments.append(poison(op.result.type))
    alignment = op.signature.integer("alignment") or 1
    return plan_call(context, op, op.definition.row["intrinsic"], arguments, alignment)


@plans(f"{_MATRIX}.multiply", f"{_MATRIX}.transpose")
@plans(f"{_MATRIX}.column.major.load", f"{_MATRIX}.column.major.store")
def _matrix(context: Context, op: Operation) -> Plan:
    arguments = _operands(op)
    arguments += [_immediate(context, op, field.name) for field in op.definition.attributes]
    element = element_of((op.results or op.operands)[0].type)
    alignment = context.layout.alignment_of(element) if "column" in op.name else 0
    return plan_call(context, op, op.definition.row["intrinsic"], arguments, alignment)


@plans(*[f"{_CONSTRAINED}.{cast}" for cast in ("fpext", "fptrunc", "sitofp", "uitofp")])
def _constrained(context: Context, op: Operation) -> Plan:
    arguments = _operands(op)
    for name, prefix in (("roundingmode", "round"), ("fpExceptionBehavior", "fpexcept")):
        if name in op.definition.fields:
            if op.signature.case(name) == "invalid":
                raise RefusalError("needs a rounding mode other than 'invalid'")
            arguments.append(metadata_string(f"{prefix}.{op.signature.case(name)}"))
    return plan_call(context, op, op.definition.row["intrinsic"], arguments)
