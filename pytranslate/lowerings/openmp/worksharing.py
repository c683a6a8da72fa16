"""Sections and single."""

from pytranslate.dialects.omp.clauses import symbol_paths
from pytranslate.ir.operations import Block, Operation
from pytranslate.ir.types import I32, I64
from pytranslate.lowerings.openmp.builder import Builder
from pytranslate.lowerings.openmp.counting import CountedLoop
from pytranslate.lowerings.openmp.runtime import SECTIONS_WORK
from pytranslate.lowerings.openmp.schedules import STATIC, Schedule
from pytranslate.lowerings.openmp.sharing import Sharing
from pytranslate.lowerings.openmp.synchronization import end_of_work, gather_team


def lower_sections(out: Builder, op: Operation) -> None:
    """A static loop with an iteration for each section."""
    body = op.regions[0].blocks[0]
    sections = [section.regions[0] for section in body.ops[:-1]]
    sharing = Sharing(out, op)
    span = out.integer(0, I64), out.integer(len(sections), I64)
    schedule = Schedule(out, STATIC, None, span, True, SECTIONS_WORK)
    cancelled = out.cancelled["sections"] = Block()
    loop = CountedLoop(out, schedule.start, schedule.stop)
    for number, section in enumerate(sections):
        after = out.open_if(out.compare("eq", loop.index, number))
        for block in section.blocks[:1]:
            for argument, given in zip(block.arguments, body.arguments, strict=True):
                out.bind(argument, given)
        out.inline(section)
        out.join(after)
    loop.end()
    schedule.end(cancelled)
    sharing.end()
    end_of_work(out, op)


def lower_single(out: Builder, op: Operation) -> None:
    is_chosen = out.holds("__kmpc_single")
    after = out.open_if(is_chosen)
    out.inline(op.regions[0])
    out.run("__kmpc_end_single")
    out.join(after)
    variables = op.group("copyprivate_vars")
    if not variables:
        end_of_work(out, op)
        return
    gather_team(out)
    for variable, path in zip(variables, symbol_paths(op, "copyprivate"), strict=True):
        out.unit.declaration(op, path, "llvm.func")
        # The runtime ignores the size, and waits for the team before and after the copy.
        out.run(
            "__kmpc_copyprivate", 0, variable, out.address(path[0]), out.convert(is_chosen, I32)
        )
