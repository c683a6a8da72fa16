"""The host's side of `omp.target`: it tries the device, and else runs the region itself."""

from typing import Final

from pytranslate.ir.operations import Block, Operation, Value
from pytranslate.ir.types import I32, I64
from pytranslate.lowerings.openmp.builder import Builder
from pytranslate.lowerings.openmp.counting import nest_of
from pytranslate.lowerings.openmp.offload import entries, maps
from pytranslate.lowerings.openmp.offload.data import arrays, device_of
from pytranslate.lowerings.openmp.offload.regions import TargetRegion
from pytranslate.lowerings.openmp.runtime import GRID, KERNEL_ARGUMENTS, KERNEL_ARGUMENTS_VERSION
from pytranslate.lowerings.openmp.tasks import Task

_NO_TEAMS: Final = -1


def _least(out: Builder, region: TargetRegion, limits: list[Value]) -> Value:
    """Of the limits that the host knows. 0 leaves the choice to the runtime."""
    least: Value | None = None
    for limit in limits:
        known = out.unit.known(limit)
        if known is not None or limit in region.evaluated or limit in region.op.operands:
            value = out.convert(limit if known is None else known, I32)
            least = value if least is None else out.least(least, value)
    return least or out.integer(0, I32)


def _sizes(out: Builder, region: TargetRegion) -> list[Value]:
    """The trip count, and the numbers of teams and of threads."""
    loop, trips = region.shape.loop, out.integer(0, I64)
    if loop and region.shape.has_trip_count and set(loop.operands) <= set(region.evaluated):
        trips = nest_of(out, loop, loop.operands).total
    teams = _least(out, region, region.team_counts) if region.has_teams else _NO_TEAMS
    return [trips, out.convert(teams, I32), _least(out, region, region.thread_limits)]


def _try_device(
    out: Builder, op: Operation, identity: str, listed: list[maps.Entry], sizes: list[Value]
) -> Block:
    """What follows runs if the device has not, until `join` gets the returned block."""
    trips, teams, threads = sizes
    done, condition = Block(), op.operand("if_expr")
    fallback = None if condition is None else out.open_if(condition)
    grids = [out.aggregate(GRID, [size]) for size in (teams, threads)]
    given = arrays(out, listed)
    members: list[Value | int] = [KERNEL_ARGUMENTS_VERSION, *given, trips, 0, *grids, 0]
    arguments = out.fill(KERNEL_ARGUMENTS, out.slot(KERNEL_ARGUMENTS), members)
    failure = out.ask(
        "__tgt_target_kernel", device_of(out, op), teams, threads, out.address(identity), arguments
    )
    out.leave_if(out.compare("eq", failure, 0), done)
    if fallback is not None:
        out.join(fallback)
    return done


def launch(out: Builder, op: Operation, name: str) -> None:
    unit, region = out.unit, TargetRegion(out, op)
    listed, sizes = maps.Entries(out, op.name), _sizes(out, region) if unit.offloads else []
    for map in maps.outermost(region.maps) if unit.offloads else ():
        listed.add(map)
    for map in region.device_maps if unit.offloads else ():
        listed.add_device_address(map)
    variables = {map: map.operands[0] for map in region.maps + region.device_maps}
    for map in variables:
        if maps.is_copied(map) and not maps.declared_global(unit, map):
            variables[map] = out.load(map.signature.type("var_type"), map.operands[0])
    region.outline(out, name, variables)
    has_nowait, limit = "nowait" in op.signature.attributes, op.operand("thread_limit")
    # With no device it runs at once: flang maps descriptors that die when their function returns.
    is_deferred = has_nowait and unit.offloads
    # The runtime keeps a thread limit with the current task, so that needs a task of its own.
    task = Task(out, op, []) if has_nowait or limit or op.group("depend_vars") else None
    body = out if task is None else task.body
    if limit is not None:
        body.run("__kmpc_set_thread_limit", limit)
    done = None
    if unit.offloads:
        done = _try_device(body, op, entries.add_kernel(unit, name), listed.list, sizes)
    region.call(body)
    if done is not None:
        body.join(done)
    if task is not None:
        task.launch(task.allocate(device_of(out, op) if is_deferred else None), is_deferred)
