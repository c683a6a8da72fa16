"""The code of an `omp.target`, which is the same on the host and on a device."""

from typing import Final, final

from pytranslate.dialects.omp.clauses import NO_MAP, bound_arguments, maps_in
from pytranslate.dialects.omp.kernels import KernelShape
from pytranslate.ir.operations import Operation, Value
from pytranslate.lowerings.openmp.builder import Builder
from pytranslate.lowerings.openmp.offload import maps
from pytranslate.lowerings.openmp.outliner import Captures, outline, type_of
from pytranslate.lowerings.openmp.privates import create_on_stack, destroy_all, privates_of

# The operand that each of these ops writes through.
_WRITES: Final = {
    "llvm.store": 1,
    **{f"llvm.intr.{name}": 0 for name in ("memcpy", "memcpy.inline", "memmove", "memset")},
}
_OTHER_EFFECTS: Final = (
    *("llvm.call", "llvm.invoke", "llvm.call_intrinsic", "llvm.inline_asm"),
    *("llvm.atomicrmw", "llvm.cmpxchg"),
)


@final
class TargetRegion:
    """Reads the region's structure. `outline` then takes the region apart."""

    def __init__(self, out: Builder, op: Operation) -> None:
        self.op = op
        self.shape = KernelShape(op)
        self.maps = maps_in(op, "map_vars")
        self.device_maps = maps_in(op, "has_device_addr_vars")
        self.evaluated = bound_arguments(op, "host_eval")
        for argument, value in zip(self.evaluated, op.group("host_eval_vars"), strict=True):
            out.bind(argument, value)
        blocks = op.regions[0].blocks
        teams = [child for block in blocks for child in block.ops if child.name == "omp.teams"]
        self.has_teams = bool(teams)
        parallels = [o for o in self.shape.nest if o.name == "omp.parallel" and self.shape.is_spmd]
        self.team_counts = [value for o in teams for value in o.group("num_teams_upper")]
        self.thread_limits = [value for o in [op, *teams] for value in o.group("thread_limit")]
        self.thread_limits += [value for o in parallels for value in o.group("num_threads")]
        # Whether all the threads of a GPU's team may run the code around the parallel loop.
        self.is_spmd = self.shape.is_spmd and self._is_repeatable(out)
        self._call: tuple[Builder, list[Value]] | None = None

    def _is_repeatable(self, out: Builder) -> bool:
        """Whether that code changes nothing but the thread's own copies."""
        around = [self.op, *[op for op in self.shape.nest if op.name == "omp.teams"]]
        own = {argument for op in around for argument in bound_arguments(op, "private")}
        for op in [op for outer in around for block in outer.regions[0].blocks for op in block.ops]:
            if op.name in _WRITES:
                root = out.unit.root_of(op.operands[_WRITES[op.name]])
                if root not in own and (root.op is None or root.op.name != "llvm.alloca"):
                    return False
            elif op.name in _OTHER_EFFECTS:
                return False
        return True

    def outline(self, parent: Builder, name: str, variables: dict[Operation, Value]) -> None:
        """`variables` has the address of each map's variable, or the value of a copied one."""
        op = self.op
        out = outline(parent, name, [])
        out.is_spmd = self.is_spmd
        arguments = bound_arguments(op, "map") + bound_arguments(op, "has_device_addr")
        for argument, map in zip(arguments, self.maps + self.device_maps, strict=True):
            variable = variables[map]
            if maps.is_copied(map) and not maps.declared_global(out.unit, map):
                variable = out.slot(variable.type)
                out.store(variables[map], variable)
            out.bind(argument, variable)
        privates = privates_of(out, op)
        for private, index in zip(privates, op.signature.numbers("private_maps"), strict=False):
            if index != NO_MAP and not 0 <= index < len(self.maps):
                raise op.error(f"has map_idx={index}, but {len(self.maps)} map entries")
            if index != NO_MAP:
                private.original = arguments[index]
        create_on_stack(out, privates)
        out.inline(op.regions[0], runs_once=True)
        destroy_all(out, privates)
        captures = Captures(out)
        captures.append_parameters()
        self._call = out, captures.values

    def call(self, out: Builder) -> None:
        assert self._call is not None
        function, arguments = self._call
        out.call(function.name, type_of(function), arguments)
