"""Constants, and the ops that take aggregates and vectors apart or put them together."""

from functools import partial

from pytranslate.ir.operations import Operation
from pytranslate.ir.parametric import DialectAttr
from pytranslate.ir.types import I32, VectorType, vector_type
from pytranslate.writers.llvmir.attribute_constants import constant_of
from pytranslate.writers.llvmir.constants import Address, Aggregate, integer, poison, undef, zero
from pytranslate.writers.llvmir.context import Context
from pytranslate.writers.llvmir.folding import aggregates
from pytranslate.writers.llvmir.plans import (
    ADDRESS,
    NOTHING,
    Plan,
    constant_plan,
    instruction,
    plans,
    typed,
)


@plans("llvm.mlir.constant")
def _constant(context: Context, op: Operation) -> Plan:
    return constant_plan(constant_of(context, op.signature.attributes["value"], op.result.type))


@plans("llvm.mlir.zero", "llvm.mlir.none")
def _zero(context: Context, op: Operation) -> Plan:
    return constant_plan(zero(op.result.type))


@plans("llvm.mlir.undef")
def _undef(context: Context, op: Operation) -> Plan:
    return constant_plan(undef(op.result.type))


@plans("llvm.mlir.poison")
def _poison(context: Context, op: Operation) -> Plan:
    return constant_plan(poison(op.result.type))


@plans("llvm.mlir.addressof")
def _address(context: Context, op: Operation) -> Plan:
    return Plan(ADDRESS)


@plans("llvm.dso_local_equivalent")
def _local_equivalent(context: Context, op: Operation) -> Plan:
    plan = Plan(NOTHING)
    plan.choose = partial(_equivalent_of, context)
    return plan


def _equivalent_of(context: Context, op: Operation) -> Plan:
    function = context.address_of(op.symbol or "")
    return constant_plan(Address(function.type, f"dso_local_equivalent {function.text}"))


@plans("llvm.blocktag")
def _block_tag(context: Context, op: Operation) -> Plan:
    plan = Plan(NOTHING)
    plan.choose = partial(_tag_block, context)
    return plan


def _tag_block(context: Context, op: Operation) -> Plan:
    function, tag = op.parent_op, op.attr("tag")
    assert function is not None and op.parent is not None and isinstance(tag, DialectAttr)
    context.tagged_blocks[function.symbol or "", tag.get("id")] = op.parent
    return Plan(NOTHING)


@plans("llvm.blockaddress")
def _block_address(context: Context, op: Operation) -> Plan:
    target = op.attr("block_addr")
    assert isinstance(target, DialectAttr)
    key = (target.get("function").path[0], target.get("tag").get("id"))
    # The block has no number until its function is printed.
    label = context.deferred.marker(lambda: [context.tagged_blocks[key].text])
    text = f"blockaddress({context.address_of(key[0]).text}, {label})"
    return constant_plan(Address(op.result.type, text))


def _indices(position: tuple[int, ...]) -> str:
    return "".join([f", {index}" for index in position])


@plans("llvm.extractvalue")
def _extract_value(context: Context, op: Operation) -> Plan:
    position = op.signature.numbers("position")
    plan = instruction(op, typed(context, op, 0, "extractvalue ") + [_indices(position)])
    plan.fold = lambda o: aggregates.extracted(o[0], position)
    return plan


@plans("llvm.insertvalue")
def _insert_value(context: Context, op: Operation) -> Plan:
    position = op.signature.numbers("position")
    pieces = typed(context, op, 0, "insertvalue ") + typed(context, op, 1, ", ")
    plan = instruction(op, pieces + [_indices(position)])
    plan.fold = lambda o: aggregates.inserted(o[0], o[1], position)
    return plan


@plans("llvm.extractelement")
def _extract_element(context: Context, op: Operation) -> Plan:
    plan = instruction(op, typed(context, op, 0, "extractelement ") + typed(context, op, 1, ", "))
    plan.fold = lambda o: aggregates.lane_at(o[0], o[1])
    return plan


@plans("llvm.insertelement")
def _insert_element(context: Context, op: Operation) -> Plan:
    pieces = typed(context, op, 0, "insertelement ") + typed(context, op, 1, ", ")
    plan = instruction(op, pieces + typed(context, op, 2, ", "))
    plan.fold = lambda o: aggregates.with_lane(o[0], o[1], o[2])
    return plan


@plans("llvm.shufflevector")
def _shuffle(context: Context, op: Operation) -> Plan:
    mask, type = op.signature.numbers("mask"), op.result.type
    assert isinstance(type, VectorType)
    lanes = [poison(I32) if index < 0 else integer(I32, index) for index in mask]
    mask_type = context.types.text(vector_type(type.shape, I32, type.scalable))
    # Unlike any other vector, a mask is never written as a splat.
    text = f"<{', '.join([context.constants.typed(lane) for lane in lanes])}>"
    if max(mask) < 0 or not any(mask):
        text = context.constants.text(Aggregate(type, lanes))
    pieces = typed(context, op, 0, "shufflevector ") + typed(context, op, 1, ", ")
    plan = instruction(op, pieces + [f", {mask_type} {text}"])
    plan.fold = lambda o: aggregates.shuffled(type, o[0], o[1], mask)
    return plan
