"""How loop handles (`!omp.cli`) link canonical loops to the ops that transform them."""

from pytranslate.ir.operations import Operation, Value

# The operand field in which an op gives a handle its loop, and the one in which it takes the loop.
GENERATED = {"omp.canonical_loop": "cli", "omp.tile": "generatees"}
APPLIED = {"omp.tile": "applyees", "omp.unroll_heuristic": "applyee"}


class HandleUses:
    """The generators and consumers of each handle among some ops."""

    def __init__(self, ops: list[Operation]) -> None:
        self.generators: dict[Value, list[Operation]] = {}
        self.consumers: dict[Value, list[Operation]] = {}
        for op in ops:
            for fields, found in ((GENERATED, self.generators), (APPLIED, self.consumers)):
                for handle in op.group(fields[op.name]) if op.name in fields else ():
                    found.setdefault(handle, []).append(op)
