"""Ops that a workgroup or a subgroup runs together."""

from typing import Final

from pytranslate.dialects.spirv.rules.common import constant_integer, named
from pytranslate.errors import one_of
from pytranslate.ir.operations import Operation, enclosing, origin
from pytranslate.ir.parametric import DialectAttr
from pytranslate.ir.symbols import SymbolTables
from pytranslate.ir.types import IntegerType, lane_count
from pytranslate.verifier.rules import op_rule, signature_rule


def _non_uniform(names: str) -> list[str]:
    return [f"spirv.GroupNonUniform{name}" for name in names.split()]


_SHUFFLES: Final = _non_uniform("Shuffle ShuffleUp ShuffleDown ShuffleXor")
_CLUSTERED: Final = _non_uniform(
    """FAdd FMax FMin FMul IAdd IMul SMax SMin UMax UMin BitwiseAnd BitwiseOr BitwiseXor LogicalAnd
    LogicalOr LogicalXor RotateKHR"""
)
_SUBGROUP_ONLY: Final = _non_uniform("All Any AllEqual BallotBitCount QuadSwap")


@signature_rule(
    *_SHUFFLES,
    *_CLUSTERED,
    *_SUBGROUP_ONLY,
    *_non_uniform("Ballot BallotFindLSB BallotFindMSB Broadcast Elect"),
    *named("""GroupBroadcast GroupFAdd GroupFMax GroupFMin GroupIAdd GroupSMax GroupSMin GroupUMax
    GroupUMin KHR.GroupFMul KHR.GroupIMul"""),
)
def _scope(op: Operation) -> None:
    allowed = ["Subgroup"] if op.name in _SUBGROUP_ONLY else ["Workgroup", "Subgroup"]
    scope = op.signature.case("execution_scope")
    if scope not in allowed:
        raise op.error(f"needs its execution scope to be {one_of(allowed)}, not {scope}")


@signature_rule("spirv.GroupBroadcast")
def _local_id(op: Operation) -> None:
    if lane_count(op.operands[1].type) > 3:
        raise op.error(f"needs a local id of at most 3 components, not '{op.operands[1].type}'")


@signature_rule(*_SHUFFLES)
def _lane_is_unsigned(op: Operation) -> None:
    lane = op.operands[1].type
    if isinstance(lane, IntegerType) and lane.prefix == "si":
        raise op.error(f"needs its second operand to be signless or unsigned, not '{lane}'")


@op_rule(*_CLUSTERED)
def _cluster_size(op: Operation, _: SymbolTables) -> None:
    operand = op.operand("cluster_size")
    if operand is None:
        has_operation = "group_operation" in op.signature.attributes
        if has_operation and op.signature.case("group_operation") == "ClusteredReduce":
            raise op.error("needs a cluster_size for ClusteredReduce")
        return
    size = constant_integer(operand)
    if size is None or size < 1 or size.bit_count() != 1:
        raise op.error("needs its cluster_size to be a spirv.Constant that is a power of two")


def _is_at_least_1_5(op: Operation) -> bool:
    module = enclosing(op, "spirv.module")
    target = None if module is None else module.attr("spirv.target_env")
    triple = target.get("triple") if isinstance(target, DialectAttr) else None
    triple = triple or (None if module is None else module.attr("vce_triple"))
    return isinstance(triple, DialectAttr) and triple.case("version") >= "v1.5"


@op_rule("spirv.GroupNonUniformBroadcast")
def _broadcast_lane(op: Operation, _: SymbolTables) -> None:
    is_constant = origin(op.operands[1]) in named("Constant mlir.referenceof")
    if not is_constant and not _is_at_least_1_5(op):
        raise op.error("needs a constant id before SPIR-V 1.5")


@op_rule("spirv.GroupNonUniformQuadSwap")
def _swap_direction(op: Operation, _: SymbolTables) -> None:
    if constant_integer(op.operands[1]) not in (None, 0, 1, 2):
        raise op.error("needs its direction to be 0, 1 or 2")
