"""What shape of kernel an `omp.target` holds, which decides what the host may evaluate for it."""

from pytranslate.dialects.omp.clauses import LOOP_WRAPPERS
from pytranslate.ir.control_flow import Dominance, reverse_postorder
from pytranslate.ir.operations import Operation, Region

# From the target inwards. A team's threads all run these from the start.
_SPMD_NESTS = (
    ("omp.teams", "omp.parallel", "omp.distribute", "omp.wsloop"),
    ("omp.teams", "omp.loop"),
    ("omp.parallel", "omp.wsloop"),
)


def _sole_construct(region: Region) -> Operation | None:
    """The region's only OpenMP op, if every path through the region runs it exactly once."""
    ops = [op for block in region.blocks for op in block.ops if op.definition.dialect == "omp"]
    ops = [op for op in ops if not op.definition.is_terminator]
    if len(ops) != 1 or not ops[0].regions or (home := ops[0].parent) is None:
        return None
    if any(home in reverse_postorder(successor) for successor in home.successors):
        return None
    dominance = Dominance(region)
    exits = [block for block in dominance.order if not block.successors]
    return ops[0] if all(dominance.dominates(home, block) for block in exits) else None


class KernelShape:
    """`nest` has the constructs that make up the whole of the target, outermost first."""

    def __init__(self, target: Operation) -> None:
        self.nest: list[Operation] = []
        op: Operation | None = target
        while op is not None and op.name != "omp.loop_nest":
            op = _sole_construct(op.regions[0])
            self.nest += [] if op is None else [op]
        self.loop = op
        names = tuple([outer.name for outer in self.nest[:-1]]) if op is not None else ()
        if len(names) > 1 and names[-1] == "omp.simd" and names[-2] in LOOP_WRAPPERS:
            names = names[:-1]
        self.is_spmd = names in _SPMD_NESTS
        self.has_trip_count = names in (*_SPMD_NESTS[:2], ("omp.teams", "omp.distribute"))
