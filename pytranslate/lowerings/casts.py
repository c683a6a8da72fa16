"""Removes the `unrealized_conversion_cast`s that cancel or have no use, and explains the others."""

from pytranslate.errors import InputError
from pytranslate.ir.building import build, ops_in, replace_uses
from pytranslate.ir.operations import Module, Operation, Value, types_of
from pytranslate.ir.types import INDEX, IntegerType

CAST = "builtin.unrealized_conversion_cast"


def _cast_behind(values: tuple[Value, ...]) -> Operation | None:
    """The cast whose results are exactly these values."""
    source = values[0].op if values else None
    return source if source and source.name == CAST and source.results == values else None


def _originals(casts: list[Operation]) -> dict[Value, Value]:
    """For each cast's results, the earliest values of the same types in its chain of casts."""
    found: dict[Value, Value] = {}
    followers: dict[Operation | None, list[Operation]] = {}
    for cast in casts:
        followers.setdefault(_cast_behind(cast.operands), []).append(cast)

    def descend(cast: Operation, earlier: dict[object, tuple[Value, ...]]) -> None:
        types, results = cast.signature.result_types, cast.results
        is_first = types not in earlier
        first = earlier.setdefault(types, results)
        if not is_first:
            found.update(zip(results, first, strict=True))
        for follower in followers.get(cast, ()):
            descend(follower, earlier)
        if is_first:
            del earlier[types]

    for root in followers.get(None, ()):
        descend(root, {types_of(root.operands): root.operands})
    return {value: _earliest(value, found) for value in list(found)}


def _earliest(value: Value, found: dict[Value, Value]) -> Value:
    """An original may itself be the result of another chain. A graph region can make a cycle."""
    path: dict[Value, None] = {}
    while value in found and value not in path:
        path[value] = None
        value = found[value]
    found.update(dict.fromkeys(path, value))
    return value


def _count_in_integers(loop: Operation) -> list[Operation]:
    """MLIR 19's `--convert-to-llvm` leaves OpenMP's loops counting in `index`. One whose bounds are
    all cast from one integer type now counts in that. Gives the casts of its variables."""
    sources = [_cast_behind((bound,)) for bound in loop.operands]
    bounds = [cast.operands[0] for cast in sources if cast and len(cast.operands) == 1]
    if len(bounds) != len(sources) or len(set(types_of(bounds))) != 1:
        return []
    type = bounds[0].type
    if not isinstance(type, IntegerType) or type.prefix != "i":
        return []
    loop.operands = tuple(bounds)
    loop.update({})
    body = loop.regions[0].blocks[0]
    variables, body.arguments = body.arguments, []
    casts = [build(CAST, [body.add_argument(type)], [INDEX], at=loop) for _ in variables]
    for cast, variable in zip(casts, variables, strict=True):
        cast.set_results([variable])
    body.set_ops(casts + body.ops)
    return casts


def _index_loops(module: Module) -> list[Operation]:
    """Outer ones come first, since their variables may bound the inner ones."""
    loops = [
        loop
        for signature, ops in module.census.items()
        if signature.name == "omp.loop_nest" and INDEX in signature.operand_types
        for loop in ops
    ]
    return sorted(loops, key=lambda loop: loop.offset)


def remove_casts(module: Module, casts: list[Operation]) -> list[InputError]:
    """There is an error for each cast that another kind of op still needs."""
    casts = casts + [cast for loop in _index_loops(module) for cast in _count_in_integers(loop)]
    # A cast that gathers the results of several has a chain only once those have been replaced.
    remaining = casts
    while originals := _originals(remaining):
        for region in module.op.regions:
            replace_uses(region, originals)
        remaining = [cast for cast in remaining if cast.result not in originals]
    users: dict[Operation, Operation] = {}
    for op in [op for region in module.op.regions for op in ops_in(region) if op.name != CAST]:
        for source in [operand.op for operand in op.operands]:
            if source is not None and source.name == CAST:
                users.setdefault(source, op)
    for block in {cast.parent for cast in casts if cast.parent is not None}:
        block.ops = [op for op in block.ops if op.name != CAST]
    return [_explained(cast, user) for cast, user in users.items()]


def _listed(values: tuple[Value, ...]) -> str:
    return ", ".join(f"'{value.type}'" for value in values) or "nothing"


def _explained(cast: Operation, user: Operation) -> InputError:
    first, seen = cast, {cast}
    while (earlier := _cast_behind(first.operands)) is not None and earlier not in seen:
        seen.add(first := earlier)
    notes = []
    origin = ""
    if first.operands:
        value = first.operands[0]
        producer = "a block argument" if value.op is None else f"'{value.op.name}'"
        origin = f" (from {producer})"
        place = value.op or value.block
        notes = [] if place is None else [(place.offset, "the value comes from here")]
    message = (
        f"this cast of {_listed(first.operands)}{origin} to {_listed(cast.results)} (for"
        f" '{user.name}') does not cancel; lower both sides to the same type"
    )
    return InputError(cast.offset, message, [*notes, (user.offset, "it is used here")])
