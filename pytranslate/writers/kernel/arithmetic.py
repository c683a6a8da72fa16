"""Ops that compute on values: arithmetic, comparisons, casts, vectors and aggregates."""

from collections.abc import Callable
from typing import Final

from pytranslate.dialects.llvm.types import (
    ArrayType,
    PointerType,
    StructType,
    TargetType,
    array_type,
)
from pytranslate.ir.entities import Type
from pytranslate.ir.operations import Operation, Value
from pytranslate.ir.signatures import Signature
from pytranslate.ir.types import I1, I32, bit_width, element_of, lane_count
from pytranslate.lowerings.kernel.facts import constant_bits, member_count, without_casts
from pytranslate.lowerings.kernel.limits import PRIVATE
from pytranslate.spirv.grammar import OPCODES, RELATIONS
from pytranslate.writers.kernel.code import Code
from pytranslate.writers.kernel.plans import NOTHING, Plan, Write
from pytranslate.writers.kernel.pointees import BLANKS
from pytranslate.writers.kernel.pointers import TypedPointer, typed_pointer
from pytranslate.writers.kernel.unit import Unit

_PLAIN: Final = {
    "add": "IAdd",
    "sub": "ISub",
    "mul": "IMul",
    "udiv": "UDiv",
    "sdiv": "SDiv",
    "urem": "UMod",
    "srem": "SRem",
    "and": "BitwiseAnd",
    "or": "BitwiseOr",
    "xor": "BitwiseXor",
    "shl": "ShiftLeftLogical",
    "lshr": "ShiftRightLogical",
    "ashr": "ShiftRightArithmetic",
    "fadd": "FAdd",
    "fsub": "FSub",
    "fmul": "FMul",
    "fdiv": "FDiv",
    "frem": "FRem",
    "fneg": "FNegate",
    "fpext": "FConvert",
    "fptrunc": "FConvert",
    "trunc": "UConvert",
    "zext": "UConvert",
    "sext": "SConvert",
    "fptoui": "ConvertFToU",
    "fptosi": "ConvertFToS",
    "uitofp": "ConvertUToF",
    "sitofp": "ConvertSToF",
}
_LOGICAL: Final = {
    "and": "LogicalAnd",
    "or": "LogicalOr",
    "xor": "LogicalNotEqual",
    "eq": "LogicalEqual",
    "ne": "LogicalNotEqual",
}
_UNDEFINED_LANE: Final = 0xFFFFFFFF
# Choosing a whole aggregate needs SPIR-V 1.4, so a small one is chosen member by member.
_MOST_CHOSEN_MEMBERS: Final = 16
_SELECT: Final = OPCODES["OpSelect"]
_COMPOSITE_EXTRACT: Final = OPCODES["OpCompositeExtract"]
_COMPOSITE_INSERT: Final = OPCODES["OpCompositeInsert"]


def _plain(code: Code, op: Operation, plan: Plan) -> int:
    operands = code.ids(op.operands)
    if plan.words:
        operands.extend(plan.words)
    return code.emit(plan.opcode, plan.result_id(code), operands)


def _may_contract(op: Operation) -> bool:
    return bool(op.signature.integer("fastmathFlags") & 16)


def _sum(code: Code, op: Operation, plan: Plan) -> int:
    """A driver may fuse a product into a sum unless the kernel forbids it. LLVM may not."""
    for value in op.operands:
        source = value.op
        if source is not None and source.signature.name == "llvm.fmul":
            code.owner.forbids_contraction |= not (_may_contract(op) and _may_contract(source))
    return _plain(code, op, plan)


def _resize_boolean(code: Code, op: Operation, plan: Plan) -> int:
    id, type = code.id(op.operands[0]), op.operands[0].type
    if op.name == "llvm.trunc":
        id = code.make("BitwiseAnd", type, id, code.constants.number(type, 1))
    return code.resize(id, type, plan.result, op.name == "llvm.sext")


def _named(signature: Signature, name: str, write: Write = _plain) -> Plan:
    return Plan(signature, write, OPCODES[f"Op{name}"])


def _plan_plain(unit: Unit, signature: Signature) -> Plan:
    name = signature.name.removeprefix("llvm.")
    if name.endswith(("trunc", "ext")) and signature.operand_types == signature.result_types:
        return Plan(signature, _bitcast)
    if element_of(signature.operand_types[0]) is I1 or element_of(signature.result_types[0]) is I1:
        if name in _LOGICAL:
            return _named(signature, _LOGICAL[name])
        return Plan(signature, _resize_boolean)
    return _named(signature, _PLAIN[name], _sum if name in ("fadd", "fsub") else _plain)


def _address(code: Code, pointer: Value, type: Type) -> int:
    if constant_bits(pointer) == 0:
        return code.constants.number(type, 0)
    id = code.id(pointer)
    code.type_of(id)
    return code.make("ConvertPtrToU", type, id)


def _compare_pointers(code: Code, op: Operation, plan: Plan) -> int:
    addresses = [_address(code, value, code.unit.limits.address_type) for value in op.operands]
    return code.emit(plan.opcode, plan.result_id(code), addresses)


def _plan_icmp(unit: Unit, signature: Signature) -> Plan:
    predicate, type = signature.case("predicate"), signature.operand_types[0]
    if element_of(type) is I1:
        return _named(signature, _LOGICAL[predicate])
    name = (predicate[:-2].upper() or "I") + RELATIONS[predicate[-2:]]
    return _named(signature, name, _compare_pointers if isinstance(type, PointerType) else _plain)


def _truth(code: Code, op: Operation, plan: Plan) -> int:
    return code.constants.number(plan.result, plan.opcode)


def _plan_fcmp(unit: Unit, signature: Signature) -> Plan:
    predicate = signature.case("predicate")
    if predicate in ("_false", "_true"):
        return Plan(signature, _truth, int(predicate == "_true"))
    if predicate in ("ord", "uno"):
        return _named(signature, "Ordered" if predicate == "ord" else "Unordered")
    order = "FOrd" if predicate[0] == "o" else "FUnord"
    return _named(signature, order + RELATIONS[predicate[1:]])


def _choose_handle(code: Code, type: Type, condition: int, chosen: int, otherwise: int) -> int:
    """OpSelect takes no images or events, so the two go into an array that is indexed."""
    pair, pointer = code.variable(array_type(2, type)), typed_pointer(type, PRIVATE)
    for index, id in enumerate((otherwise, chosen)):
        code.do("Store", code.make("AccessChain", pointer, pair, code.word(index)), id)
    place = code.make("AccessChain", pointer, pair, code.resize(condition, I1, I32))
    return code.make("Load", type, place)


def _choose(code: Code, type: Type, condition: int, chosen: int, otherwise: int) -> int:
    if isinstance(type, TargetType):
        return _choose_handle(code, type, condition, chosen, otherwise)
    if not isinstance(type, (StructType, ArrayType)):
        return code.make("Select", type, code.spread(condition, I1, type), chosen, otherwise)
    if member_count(type) > _MOST_CHOSEN_MEMBERS:
        code.unit.features.need_version("1.4", "selecting a large aggregate")
        return code.make("Select", type, condition, chosen, otherwise)
    members: list[int] = []
    for index in range(member_count(type)):
        member = code.unit.pointees.of_member(type, index)
        first = code.make("CompositeExtract", member, chosen, index)
        second = code.make("CompositeExtract", member, otherwise, index)
        members.append(_choose(code, member, condition, first, second))
    return code.make("CompositeConstruct", type, *members)


def _select(code: Code, op: Operation, plan: Plan) -> int:
    condition, chosen, otherwise = op.operands
    type = code.unit.pointees.of_value(op.result)
    return _choose(
        code, type, code.id(condition), code.coerce(chosen, type), code.coerce(otherwise, type)
    )


def _plan_select(unit: Unit, signature: Signature) -> Plan:
    type = signature.result_types[0]
    is_plain = bit_width(element_of(type)) and lane_count(type) == lane_count(
        signature.operand_types[0]
    )
    return Plan(signature, _plain if is_plain else _select, _SELECT)


def _freeze(code: Code, op: Operation, plan: Plan) -> int:
    """SPIR-V has no poison. An OpUndef may differ at each use, so it is pinned."""
    source = op.operands[0].op
    if source is None or source.signature.name not in BLANKS or plan.result.name == "llvm.target":
        return code.id(op.operands[0])
    type = code.unit.pointees.of_value(op.result)
    return code.known(code.constants.null(type), type)


def _cast_pointer(code: Code, op: Operation, plan: Plan) -> int:
    """That of a global waits for a use, as some builtins want only the global itself."""
    source = without_casts(op.result).op
    if source is not None and source.signature.name == "llvm.mlir.addressof":
        return 0
    return code.change_space(op)


def _bitcast(code: Code, op: Operation, plan: Plan) -> int:
    if op.operands[0].type is plan.result:
        return code.id(op.operands[0])
    return _plain(code, op, plan)


def _plan_bitcast(unit: Unit, signature: Signature) -> Plan:
    is_pointer = isinstance(signature.result_types[0], PointerType)
    return _named(signature, "Bitcast", _cast_pointer if is_pointer else _bitcast)


def _to_pointer(code: Code, op: Operation, plan: Plan) -> int:
    type = code.unit.pointees.of_value(op.result)
    if isinstance(type, TypedPointer):
        return code.make("ConvertUToPtr", type, code.id(op.operands[0]))
    if constant_bits(op.operands[0]) != 0:
        raise code.unit.refusal(f"SPIR-V cannot make {type} out of an integer")
    return code.known(code.constants.null(type), type)


def _to_integer(code: Code, op: Operation, plan: Plan) -> int:
    return _address(code, op.operands[0], plan.result)


def _extract_lane(code: Code, op: Operation, plan: Plan) -> int:
    vector, position = op.operands
    lane = constant_bits(position)
    if lane is None:
        return _plain(code, op, plan)
    if lane >= lane_count(vector.type):
        return code.constants.undefined(plan.result)
    return code.emit(_COMPOSITE_EXTRACT, plan.result_id(code), [code.id(vector), lane])


def _insert_lane(code: Code, op: Operation, plan: Plan) -> int:
    vector, value, position = op.operands
    lane = constant_bits(position)
    if lane is None:
        return _plain(code, op, plan)
    if lane >= lane_count(vector.type):
        return code.constants.undefined(plan.result)
    operands = [code.id(value), code.id(vector), lane]
    return code.emit(_COMPOSITE_INSERT, plan.result_id(code), operands)


def _plan_shuffle(unit: Unit, signature: Signature) -> Plan:
    plan = _named(signature, "VectorShuffle")
    plan.words = [lane & _UNDEFINED_LANE for lane in signature.numbers("mask")]
    return plan


def _extract_member(code: Code, op: Operation, plan: Plan) -> int:
    return code.make("CompositeExtract", plan.types[0], code.id(op.operands[0]), *plan.words)


def _insert_member(code: Code, op: Operation, plan: Plan) -> int:
    operands = [code.coerce(op.operands[1], plan.types[0]), code.id(op.operands[0])]
    return code.emit(_COMPOSITE_INSERT, plan.result_id(code), operands + plan.words)


def _plan_member(unit: Unit, signature: Signature) -> Plan:
    is_insertion = len(signature.operand_types) == 2
    plan = Plan(signature, _insert_member if is_insertion else _extract_member)
    plan.words = list(signature.numbers("position"))
    type = signature.operand_types[0]
    for index in plan.words:
        type = unit.pointees.of_member(type, index)
    plan.types = [type]
    return plan


Planner = Callable[[Unit, Signature], Plan]


def always(write: Write, name: str = "Nop") -> Planner:
    return lambda unit, signature: _named(signature, name, write)


PLANNERS: Final[dict[str, Planner]] = {
    **dict.fromkeys(_PLAIN, _plan_plain),
    **dict.fromkeys(("mlir.constant", "mlir.addressof"), always(NOTHING)),
    **dict.fromkeys(("mlir.zero", "mlir.undef", "mlir.poison"), always(NOTHING)),
    "icmp": _plan_icmp,
    "fcmp": _plan_fcmp,
    "select": _plan_select,
    "freeze": always(_freeze),
    "bitcast": _plan_bitcast,
    "addrspacecast": always(_cast_pointer),
    "inttoptr": always(_to_pointer),
    "ptrtoint": always(_to_integer),
    "extractelement": always(_extract_lane, "VectorExtractDynamic"),
    "insertelement": always(_insert_lane, "VectorInsertDynamic"),
    "shufflevector": _plan_shuffle,
    "extractvalue": _plan_member,
    "insertvalue": _plan_member,
}
