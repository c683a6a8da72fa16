"""The data-sharing clauses of a construct whose code runs on the stack that it starts on."""

from typing import final

from pytranslate.ir.operations import Operation
from pytranslate.lowerings.openmp import reductions
from pytranslate.lowerings.openmp.builder import Builder
from pytranslate.lowerings.openmp.privates import create_on_stack, destroy_all, privates_of
from pytranslate.lowerings.openmp.synchronization import barrier


@final
class Sharing:
    """Making it binds the region's arguments to new copies. `end` combines and destroys them."""

    def __init__(self, out: Builder, op: Operation) -> None:
        self._out, self._op = out, op
        self.privates = privates_of(out, op)
        create_on_stack(out, self.privates)
        is_team_wide = op.name in ("omp.parallel", "omp.wsloop")
        if is_team_wide and "private_needs_barrier" in op.signature.attributes:
            barrier(out)
        self.reductions = reductions.create_reductions(out, op)

    def end(self) -> None:
        out, name = self._out, self._op.name
        if name == "omp.simd":
            reductions.combine_alone(out, self.reductions)
        elif name == "omp.teams" and out.unit.is_gpu:
            reductions.combine_on_gpu(out, self.reductions)
        elif self.reductions:
            reductions.combine_in_team(out, self.reductions, self._op.attr("nowait") is None)
        for reduction in self.reductions:
            reduction.clean_up(out)
        destroy_all(out, self.privates)
