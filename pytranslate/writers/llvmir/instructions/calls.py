"""Calls, invokes and inline assembly."""

from typing import cast, final

from pytranslate.dialects.llvm import carried
from pytranslate.dialects.llvm.keywords import FUNCTION_FLAGS
from pytranslate.dialects.llvm.types import VOID, PointerType
from pytranslate.dialects.llvm.unusual import has_unusual_bundle, is_special
from pytranslate.escapes import quoted
from pytranslate.ir.attributes import DictAttr, StringAttr, TypeAttr
from pytranslate.ir.entities import Type
from pytranslate.ir.operations import Operation
from pytranslate.ir.parametric import DialectAttr
from pytranslate.ir.signatures import Signature
from pytranslate.writers.llvmir.attribute_sets import AttributeSet
from pytranslate.writers.llvmir.carrying import passed_entries
from pytranslate.writers.llvmir.context import Context
from pytranslate.writers.llvmir.instructions.arithmetic import fast_math
from pytranslate.writers.llvmir.instructions.assembly import check_constraints
from pytranslate.writers.llvmir.instructions.control import NEXT_LINE
from pytranslate.writers.llvmir.parameters import convention, parameter_text
from pytranslate.writers.llvmir.plans import (
    SYMBOL,
    Group,
    Piece,
    Plan,
    instruction,
    plans,
    successor,
    typed,
)


def behaviour_of(signature: Signature) -> AttributeSet:
    """The attributes that a call and a function both declare."""
    found = AttributeSet()
    for name, value in signature.attributes.items():
        if name in FUNCTION_FLAGS and name in signature.definition.fields:
            found.add(FUNCTION_FLAGS[name])
        elif name == "memory_effects" and name in signature.definition.fields:
            assert isinstance(value, DialectAttr)
            found.add_memory_effects(value)
    return found


@final
class Call:
    """The text of a call, built up an argument at a time."""

    def __init__(self, context: Context, op: Operation, callee: list[Piece | Group]) -> None:
        self._context = context
        self._op = op
        self._callee = callee
        self._arguments: list[Piece | Group] = []
        self._types: list[Type] = []
        self._described = op.signature.array("arg_attrs")
        self._operand_count = 0
        self.opening = "call"
        self.result = op.signature.result_types[0] if op.results else VOID
        self.result_attributes = ""
        # Spelt in place of the result's type, for a variadic callee.
        self.function_type: Type | None = None
        self.address_space = context.layout.function_space(op.signature)
        self.attributes = behaviour_of(op.signature)
        if (passed := op.signature.attributes.get(carried.PASSTHROUGH)) is not None:
            self.attributes.pass_through(passed_entries(passed), carried.CALL_WORDS)
            if self.attributes.is_unusual:
                context.doubt(op)

    def add_operand(self, index: int, attributes: str = "") -> None:
        context = self._context
        described = parameter_text(
            context, self._op, self._described, self._operand_count, self._types
        )
        self._operand_count += 1
        type = context.types.text(self._op.signature.operand_types[index])
        self.add_text(f"{type} {described or attributes}")
        self._arguments.append(index)

    def add_text(self, text: str, *more: Piece) -> None:
        self._arguments.append(", " + text if self._arguments else text)
        self._arguments += more

    def add_field(self, name: str, skipping: int = 0) -> None:
        start, end = self._op.signature.span(self._op.definition.fields[name])
        for index in range(start + skipping, end):
            self.add_operand(index)

    def plan(self) -> Plan:
        context, signature = self._context, self._op.signature
        flags = "" if self.opening == "invoke" else fast_math(signature, self.result)
        opening = f"{self.opening}{flags} {convention(signature)}"
        described = parameter_text(context, self._op, signature.array("res_attrs"), 0, self._types)
        opening += described or self.result_attributes
        if self.address_space or context.layout.spaces["P"]:
            opening += f"addrspace({self.address_space}) "
        opening += context.types.text(self.function_type or self.result) + " "
        pieces: list[Piece | Group] = [opening, *self._callee, "(", *self._arguments, ")"]
        pieces.append(Group(self.attributes.group_text()))
        plan = instruction(self._op, pieces + self._bundles(), *self._types)
        plan.has_result = self.result is not VOID
        return plan

    def _bundles(self) -> list[Piece | Group]:
        signature = self._op.signature
        tags = signature.array("op_bundle_tags")
        if not tags:
            return []
        index = signature.span(signature.definition.fields["op_bundle_operands"])[0]
        names = [cast(StringAttr, tag).value for tag in tags]
        sizes = signature.group_sizes("op_bundle_operands")
        if has_unusual_bundle(names, sizes):
            self._context.doubt(self._op)
        pieces: list[Piece | Group] = []
        for name, size in zip(names, sizes, strict=True):
            pieces.append(f"{', ' if pieces else ' [ '}{quoted(name)}(")
            for member in range(size):
                pieces += typed(self._context, self._op, index + member, ", " if member else "")
            pieces.append(")")
            index += size
        return pieces + [" ]"]


def _tail(signature: Signature, attribute: str) -> str:
    return f"{signature.case(attribute)} call" if signature.integer(attribute) else "call"


def _function_call(context: Context, op: Operation, is_direct: bool) -> Plan:
    signature = op.signature
    call = Call(context, op, [SYMBOL if is_direct else 0])
    call.opening = "invoke" if op.name == "llvm.invoke" else _tail(signature, "TailCallKind")
    if "var_callee_type" in signature.attributes:
        call.function_type = signature.type("var_callee_type")
    pointer = None if is_direct else signature.operand_types[0]
    if isinstance(pointer, PointerType):
        call.address_space = pointer.address_space
        if is_special(call.result):
            context.doubt(op)
    elif carried.ADDRESS_SPACE in signature.attributes:
        context.doubt(op)
    call.add_field("callee_operands", skipping=int(not is_direct))
    if call.function_type is not None and call.opening == "musttail call":
        call.add_text("...")
    plan = call.plan()
    if op.name == "llvm.invoke":
        plan.pieces += [NEXT_LINE + "to label ", successor(0), " unwind label ", successor(1)]
    return plan


@final
class _Callees:
    """A signature does not say whether the callee is the op's symbol or its first operand."""

    def __init__(self, context: Context, op: Operation) -> None:
        self._context = context
        self._is_direct = op.symbol is not None
        self.first = _function_call(context, op, self._is_direct)
        self._other: Plan | None = None

    def choose(self, op: Operation) -> Plan:
        if (op.symbol is not None) == self._is_direct:
            return self.first
        if self._other is None:
            self._other = _function_call(self._context, op, not self._is_direct)
            self._other.attachments = self.first.attachments
        return self._other


@plans("llvm.call", "llvm.invoke")
def _call(context: Context, op: Operation) -> Plan:
    callees = _Callees(context, op)
    types = op.signature.operand_types
    if types and isinstance(types[0], PointerType):
        callees.first.choose = callees.choose
    return callees.first


@plans("llvm.inline_asm")
def _inline_assembly(context: Context, op: Operation) -> Plan:
    signature = op.signature
    words = ["asm"]
    words += ["sideeffect"] * ("has_side_effects" in signature.attributes)
    words += ["alignstack"] * ("is_align_stack" in signature.attributes)
    words += ["inteldialect"] * (signature.case("asm_dialect") == "intel")
    words += [quoted(signature.string("asm_string")) + ",", quoted(signature.string("constraints"))]
    call = Call(context, op, [" ".join(words)])
    call.opening = _tail(signature, "tail_call_kind")
    call.address_space = 0
    described = signature.array("operand_attrs")
    elements: list[Type] = []
    has_element: list[bool] = []
    for index in range(len(op.operands)):
        entry = described[index] if index < len(described) else None
        element = entry.entries.get("elementtype") if isinstance(entry, DictAttr) else None
        has_element.append(isinstance(element, TypeAttr))
        if isinstance(element, TypeAttr):
            elements.append(element.value)
            call.add_operand(index, f"elementtype({context.types.text(element.value)}) ")
        else:
            call.add_operand(index)
    constraints = signature.string("constraints")
    check_constraints(constraints, signature.operand_types, has_element, call.result)
    plan = call.plan()
    plan.types += elements
    return plan
