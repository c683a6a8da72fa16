"""Target constructs and their maps."""

from pytranslate.dialects.omp.clauses import MAP_WORDS, bound_arguments, maps_in
from pytranslate.dialects.omp.kernels import KernelShape
from pytranslate.dialects.omp.rules.sharing import check_parallel_lists, declaration
from pytranslate.ir.building import ops_in
from pytranslate.ir.operations import Operation, Value
from pytranslate.ir.symbols import SymbolTables
from pytranslate.verifier.rules import op_rule, signature_rule

_FORBIDDEN_MAP_WORDS = {
    "omp.target": ("delete",),
    "omp.target_data": ("delete",),
    "omp.target_enter_data": ("from", "delete"),
    "omp.target_exit_data": ("to",),
    "omp.target_update": ("delete", "always", "close", "implicit"),
}


@op_rule(*_FORBIDDEN_MAP_WORDS)
def _map_types(op: Operation, _: SymbolTables) -> None:
    for map in maps_in(op, "map_vars"):
        for word in _FORBIDDEN_MAP_WORDS[op.name]:
            if map.signature.integer("map_type") & MAP_WORDS[word]:
                raise op.error(
                    f"cannot take a map with '{word}'", [(map.offset, "this is the map")]
                )


@op_rule("omp.target_update")
def _update_directions(op: Operation, _: SymbolTables) -> None:
    directions: dict[Value, int] = {}
    for map in maps_in(op, "map_vars"):
        variable = map.operands[0]
        direction = map.signature.integer("map_type") & MAP_WORDS["tofrom"]
        if direction in (0, MAP_WORDS["tofrom"]) or (
            directions.setdefault(variable, direction) != direction
        ):
            raise op.error("must move each variable either 'to' or 'from' the device")


@op_rule("omp.target_data")
def _target_data(op: Operation, _: SymbolTables) -> None:
    devices = maps_in(op, "use_device_addr_vars") + maps_in(op, "use_device_ptr_vars")
    if not devices and not op.group("map_vars"):
        raise op.error("needs map_entries, use_device_addr or use_device_ptr")


@op_rule("omp.map.info")
def _map(op: Operation, symbols: SymbolTables) -> None:
    maps_in(op, "members")
    if op.symbol is not None:
        declaration(op, symbols, (op.symbol,), "omp.declare_mapper")


@signature_rule("omp.map.bounds")
def _bounds(op: Operation) -> None:
    if not op.signature.types("extent") and not op.signature.types("upper_bound"):
        raise op.error("needs an extent or an upper bound")


@op_rule("omp.declare_mapper")
def _mapper(op: Operation, _: SymbolTables) -> None:
    blocks = op.regions[0].blocks
    if not blocks or blocks[0].ops[-1].name != "omp.declare_mapper.info":
        raise op.error("needs its region to end with 'omp.declare_mapper.info'")


@op_rule("omp.declare_mapper.info")
def _mapper_entries(op: Operation, _: SymbolTables) -> None:
    if any(value.op is None for value in op.operands):
        raise op.error("needs maps as its entries, not arguments of a block")


@op_rule("omp.target")
def _target(op: Operation, _: SymbolTables) -> None:
    maps_in(op, "has_device_addr_vars")
    if "private_maps" in op.signature.attributes:
        check_parallel_lists(op, "private_vars", "private_maps")
    children = [child.name for block in op.regions[0].blocks for child in block.ops]
    if children.count("omp.teams") > 1:
        raise op.error("can hold only one 'omp.teams'")
    if evaluated := set(bound_arguments(op, "host_eval")):
        shape = KernelShape(op)
        for user in ops_in(op.regions[0]):
            if evaluated.intersection(user.operands).difference(_launch_values(user, shape)):
                message = "can use a host_eval value only to size its teams, threads or loop"
                raise op.error(message, [(user.offset, "it is used here")])


def _launch_values(op: Operation, shape: KernelShape) -> list[Value]:
    """The operands of an op in a target that the host may evaluate."""
    if op.name == "omp.teams":
        return op.group("num_teams_lower") + op.group("num_teams_upper") + op.group("thread_limit")
    if op.name == "omp.parallel" and shape.is_spmd and op in shape.nest:
        return op.group("num_threads")
    return list(op.operands) if op is shape.loop and shape.has_trip_count else []
