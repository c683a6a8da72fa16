"""Reduction variables: their private copies, and the ways to combine those."""

from typing import Final, final

from pytranslate.dialects.llvm.types import PTR, array_type
from pytranslate.dialects.omp.clauses import bound_arguments, symbol_paths
from pytranslate.ir.operations import Operation, Value
from pytranslate.ir.types import I64
from pytranslate.lowerings.openmp import atomics, synchronization
from pytranslate.lowerings.openmp.builder import Builder
from pytranslate.lowerings.openmp.counting import CountedLoop
from pytranslate.lowerings.openmp.outliner import close, outline
from pytranslate.lowerings.openmp.runtime import ATOMIC_REDUCE

# What __kmpc_reduce asks of a thread.
_COMBINE: Final = 1
_COMBINE_ATOMICALLY: Final = 2
_LOCK_NAME: Final = ".reduction"


@final
class Reduction:
    """Making one makes its private copy, at `private`.

    The declaration's regions work on values, or on addresses if it is `by_reference`.
    """

    def __init__(
        self, out: Builder, declaration: Operation, original: Value, by_reference: bool
    ) -> None:
        self.declaration = declaration
        self.type = declaration.signature.type("type")
        self.original = original
        self.by_reference = by_reference
        alloc, init, self._combiner, self.atomic, self._cleanup, _ = declaration.regions
        allocated = out.expand(alloc, [original], self.type) if alloc.blocks else None
        given = [original] if allocated is None else [original, allocated]
        neutral = out.expand(init, given, self.type)
        assert neutral is not None
        if by_reference:
            self.private = allocated or neutral
        else:
            self.private = out.slot(self.type)
            out.store(neutral, self.private)

    def _operand(self, out: Builder, address: Value) -> Value:
        return address if self.by_reference else out.load(self.type, address)

    def combined(self, out: Builder, left: Value, right_address: Value) -> Value:
        result = out.expand(self._combiner, [left, self._operand(out, right_address)], self.type)
        assert result is not None
        return result

    def combine(self, out: Builder, target: Value, source: Value) -> None:
        result = self.combined(out, self._operand(out, target), source)
        if not self.by_reference:
            out.store(result, target)

    def clean_up(self, out: Builder) -> None:
        if self._cleanup.blocks:
            out.expand(self._cleanup, [self._operand(out, self.private)])


def create_reductions(out: Builder, op: Operation) -> list[Reduction]:
    reductions: list[Reduction] = []
    marks = op.signature.numbers("reduction_byref")
    for index, argument in enumerate(bound_arguments(op, "reduction")):
        path = symbol_paths(op, "reduction")[index]
        declaration = out.unit.declaration(op, path, "omp.declare_reduction")
        by_reference = index < len(marks) and bool(marks[index])
        reductions.append(
            Reduction(out, declaration, op.group("reduction_vars")[index], by_reference)
        )
        out.bind(argument, reductions[-1].private)
    return reductions


def combine_alone(out: Builder, reductions: list[Reduction]) -> None:
    """For a thread that has the originals to itself."""
    for reduction in reductions:
        reduction.combine(out, reduction.original, reduction.private)


def combine_in_team(out: Builder, reductions: list[Reduction], waits: bool) -> None:
    """For all the threads of a team, or on the host the first threads of all the teams.

    If it `waits`, it is also a barrier.
    """
    if out.unit.is_gpu:
        _take_turns(out, reductions)
        return
    synchronization.gather_team(out)
    type = array_type(len(reductions), PTR)
    addresses = out.fill(type, out.slot(type), [reduction.private for reduction in reductions])
    is_atomic = all(r.atomic.blocks and not r.by_reference for r in reductions)
    lock = synchronization.lock(out, _LOCK_NAME)
    combiner = out.address(_combiner(out, reductions))
    variant = "" if waits else "_nowait"
    method = out.ask(
        f"__kmpc_reduce{variant}",
        *(len(reductions), out.size_of(type), addresses, combiner, lock),
        flags=ATOMIC_REDUCE if is_atomic else 0,
    )
    after = out.open_if(out.compare("eq", method, _COMBINE))
    combine_alone(out, reductions)
    out.run(f"__kmpc_end_reduce{variant}", lock)
    out.join(after)
    if is_atomic:
        after = out.open_if(out.compare("eq", method, _COMBINE_ATOMICALLY))
        for reduction in reductions:
            out.expand(reduction.atomic, [reduction.original, reduction.private])
        if waits:
            out.run("__kmpc_end_reduce", lock)
        out.join(after)


def _combiner(parent: Builder, reductions: list[Reduction]) -> str:
    """The function with which the runtime folds one thread's list of copies into another's."""
    key = tuple([(reduction.declaration, reduction.by_reference) for reduction in reductions])
    if key not in parent.unit.generated:
        out = outline(parent, "..omp_reduce", [PTR, PTR])
        for index, reduction in enumerate(reductions):
            target, source = [out.load(PTR, out.element(PTR, p, [index])) for p in out.parameters]
            reduction.combine(out, target, source)
        parent.unit.generated[key] = close(out)
    return parent.unit.generated[key]


def _take_turns(out: Builder, reductions: list[Reduction]) -> None:
    turns = CountedLoop(out, out.integer(0, I64), out.convert(out.ask("omp_get_num_threads"), I64))
    after = out.open_if(out.compare("eq", turns.index, out.thread()))
    combine_alone(out, reductions)
    out.join(after)
    out.run("__kmpc_barrier")
    turns.end()


def combine_on_gpu(out: Builder, reductions: list[Reduction]) -> None:
    """For the teams of a GPU, which cannot wait for each other."""
    for reduction in reductions:
        if not reduction.by_reference and atomics.is_native(out, reduction.type):
            update = atomics.Update(out, reduction.original, reduction.type, "monotonic")
            update.commit(reduction.combined(out, update.old, reduction.private))
        else:
            section = synchronization.CriticalSection(out, _LOCK_NAME, 0)
            combine_alone(out, [reduction])
            section.end()
