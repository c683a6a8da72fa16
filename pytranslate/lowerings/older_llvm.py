"""Takes out of a module the hints that an older LLVM cannot read, and refuses what it lacks."""

from typing import Final

from pytranslate.dialects.llvm.type_facts import types_within
from pytranslate.dialects.llvm.types import TargetType
from pytranslate.errors import InputError, raise_all
from pytranslate.ir.attributes import TypeAttr, integer_attr
from pytranslate.ir.building import build, ops_in, replace_uses
from pytranslate.ir.entities import Attribute
from pytranslate.ir.operations import Module, Operation, Value
from pytranslate.ir.parametric import DialectAttr, dialect_attr
from pytranslate.ir.signatures import Signature
from pytranslate.ir.types import I1, I32, VectorType, shaped_like

# The release that added each. Without one of these hints, an op is only less undefined.
_HINTS: Final = {
    "llvm.zext": ("nonNeg", 18),
    "llvm.or": ("isDisjoint", 18),
    "llvm.uitofp": ("nonNeg", 19),
    "llvm.trunc": ("overflowFlags", 19),
}
_ATOMIC_OPERATIONS: Final = {
    "uinc_wrap": 16,
    "udec_wrap": 16,
    "usub_cond": 20,
    "usub_sat": 20,
    "fmaximum": 21,
    "fminimum": 21,
}
_DEBUG_STEPS: Final = {
    **dict.fromkeys(["eq", "ne", "gt", "ge", "lt", "le"], 17),
    **dict.fromkeys(["LLVM_extract_bits_sext", "LLVM_extract_bits_zext"], 19),
    **dict.fromkeys(["rot", "neg", "abs"], 22),
}
_IN_BOUNDS: Final = 3


def lower_for_release(module: Module, release: int) -> None:
    errors: list[InputError] = []
    changes: dict[Signature, dict[str, Attribute | None]] = {}
    same: dict[Value, Value] = {}
    replaced: dict[Operation, list[Operation]] = {}
    for op in ops_in(module.op.regions[0]):
        if op.signature not in changes:
            changes[op.signature] = _changes(op.signature, release)
            errors += [
                op.error(f"uses {what}, which needs LLVM {since}, not {release}")
                for what, since in _needs(op.signature, release)
                if release < since
            ]
        if changes[op.signature]:
            op.update(changes[op.signature])
        elif release < 16 and op.name == "llvm.intr.threadlocal.address":
            same[op.result] = op.operands[0]
            replaced[op] = []
        elif release < 19 and op.name in ("llvm.intr.scmp", "llvm.intr.ucmp"):
            replaced[op] = _three_way(op)
            same[op.result] = replaced[op][-1].result
        elif any(release < _DEBUG_STEPS.get(step.case("opcode")[6:], 0) for step in _steps(op)):
            replaced[op] = _as_unknown(op)
    raise_all(errors)
    for block in {op.parent for op in replaced if op.parent is not None}:
        block.set_ops([new for op in block.ops for new in replaced.get(op, [op])])
    if same:
        replace_uses(module.op.regions[0], same)


def _three_way(op: Operation) -> list[Operation]:
    """-1, 0 or 1, as (a > b) - (a < b)."""
    sign, type = op.name.rpartition(".")[2][0], op.result.type
    truth = shaped_like(op.operands[0].type, I1)
    tests = [
        build("llvm.icmp", op.operands, [truth], {"predicate": sign + order}, at=op)
        for order in ("gt", "lt")
    ]
    numbers = [build("llvm.zext", test.results, [type], at=op) for test in tests]
    difference = build("llvm.sub", [number.result for number in numbers], [type], at=op)
    return [*tests, *numbers, difference]


def _changes(signature: Signature, release: int) -> dict[str, Attribute | None]:
    hint, since = _HINTS.get(signature.name, ("", 0))
    if release < since and hint in signature.attributes:
        return {hint: None}
    if release < 19 and signature.name == "llvm.getelementptr":
        flags = signature.integer("noWrapFlags")
        if flags not in (0, _IN_BOUNDS):
            return {"noWrapFlags": integer_attr(_IN_BOUNDS if flags & 1 else 0, I32)}
    return {}


def _needs(signature: Signature, release: int) -> list[tuple[str, int]]:
    needs = []
    if signature.name == "llvm.atomicrmw":
        operation = signature.case("bin_op")
        needs.append((f"'{operation}'", _ATOMIC_OPERATIONS.get(operation, 0)))
        if isinstance(signature.result_types[0], VectorType):
            needs.append(("a vector", 19))
    named = [value.value for value in signature.attributes.values() if isinstance(value, TypeAttr)]
    for type in [*signature.result_types, *named] if release < 16 else []:
        needs += [(f"'{part}'", 16) for part in types_within(type) if isinstance(part, TargetType)]
    return needs


def _steps(op: Operation) -> tuple[DialectAttr, ...]:
    expression = op.signature.attributes.get("locationExpr")
    return expression.get("operations") if isinstance(expression, DialectAttr) else ()


def _as_unknown(record: Operation) -> list[Operation]:
    """Says that the variable has no value here. Without a record it would seem to keep its last."""
    fragment = tuple(step for step in _steps(record) if step.case("opcode").endswith("fragment"))
    unknown = build("llvm.mlir.poison", [], [record.operands[0].type], at=record)
    record.operands = (unknown.result,)
    record.update({"locationExpr": dialect_attr("llvm.di_expression", operations=fragment)})
    return [unknown, record]
