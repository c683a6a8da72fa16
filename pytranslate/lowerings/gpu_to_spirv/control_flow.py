"""The scf dialect."""

from functools import partial
from typing import Any

from pytranslate.ir.operations import Block, Operation, Value
from pytranslate.lowerings.gpu_to_spirv.branches import lower_region
from pytranslate.lowerings.gpu_to_spirv.emitter import Values
from pytranslate.lowerings.gpu_to_spirv.lowering import Lowering, lowers
from pytranslate.lowerings.gpu_to_spirv.scalars import extended, resized


def _bodies(op: Operation) -> list[Block]:
    return [region.blocks[0] for region in op.regions if region.blocks]


@lowers("scf.if")
def _if(f: Lowering, op: Operation) -> Values:
    return f.branch(f.get(op.operands[0]), *[partial(f.evaluate, body, []) for body in _bodies(op)])


@lowers("scf.index_switch")
def _switch(f: Lowering, op: Operation) -> Values:
    chosen, (default, *bodies) = f.get(op.operands[0]), _bodies(op)
    limit = 1 << f.types.width(op.operands[0].type)
    pairs = zip(op.signature.numbers("cases"), bodies, strict=True)
    cases = sorted(
        [(case % limit, body) for case, body in pairs if -limit // 2 <= case < limit], key=_first
    )

    # Searching keeps the nesting shallow, which SPIR-V limits.
    def search(low: int, high: int) -> Values:
        if high - low > 1:
            middle = (low + high) // 2
            is_low = f.compare("ULessThan", chosen, cases[middle][0])
            return f.branch(is_low, partial(search, low, middle), partial(search, middle, high))
        return f.evaluate(cases[low][1], [])

    if not cases:
        return f.evaluate(default, [])
    is_case = f.compare("IEqual", chosen, cases[0][0])
    for case, _ in cases[1:]:
        is_case = f.binary("LogicalOr", is_case, f.compare("IEqual", chosen, case))
    return f.branch(is_case, partial(search, 0, len(cases)), partial(f.evaluate, default, []))


def _first(case: tuple[int, Block]) -> int:
    return case[0]


@lowers("scf.for")
def _for(f: Lowering, op: Operation) -> Values:
    is_signed, counter = "unsignedCmp" not in op.signature.attributes, op.operands[0].type
    values = f.get_all(op.operands)
    bounds = [extended(f, counter, bound, is_signed) for bound in values[:3]]

    def body(index: Value, carried: Values) -> Values:
        return f.evaluate(_bodies(op)[0], [resized(f, index, values[0].type), *carried])

    return f.count(bounds, values[3:], body, "SLessThan" if is_signed else "ULessThan")


@lowers("scf.while")
def _while(f: Lowering, op: Operation) -> Values:
    return f.loop(f.get_all(op.operands), *[partial(f.evaluate, body) for body in _bodies(op)])


@lowers("scf.parallel")
def _parallel(f: Lowering, op: Operation) -> Values:
    """One invocation runs every iteration."""
    fields = [f.get_all(op.group(name)) for name in ("lowerBound", "upperBound", "step")]

    def nest(indices: Values, totals: Values) -> Values:
        if len(indices) < len(fields[0]):
            bounds = [field[len(indices)] for field in fields]
            return f.count(bounds, totals, lambda index, carried: nest([*indices, index], carried))
        reduction = f.run(_bodies(op)[0], indices)
        steps = zip(_bodies(reduction), totals, f.get_all(reduction.operands), strict=True)
        return [f.evaluate(body, [total, value])[0] for body, total, value in steps]

    return nest([], f.get_all(op.group("initVals")))


@lowers("scf.execute_region", "memref.alloca_scope")
def _execute(f: Lowering, op: Operation) -> list[Any]:
    return lower_region(f, op.regions[0], [], op.signature.result_types)
