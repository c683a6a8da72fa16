"""`!llvm.loop` as a loop annotation. It holds only hints, so an odd one costs a warning."""

from typing import Any, Final

from pytranslate.dialects.llvm import loop_properties as styles
from pytranslate.dialects.llvm.verbatim import Node
from pytranslate.ir.attributes import FALSE, TRUE, bool_attr, integer_attr
from pytranslate.ir.entities import Attribute
from pytranslate.ir.locations import FusedLocation
from pytranslate.ir.parametric import dialect_attr
from pytranslate.ir.types import I32
from pytranslate.readers.llvmir.importing.aliasing import access_group, groups_in
from pytranslate.readers.llvmir.importing.context import Importer, integer_in
from pytranslate.readers.llvmir.importing.locations import location_of

# What a property holds after its name.
_NOTHING: Final = "no value"
_NOTHING_NEGATED: Final = "only its name"
_BOOLEAN: Final = "an 'i1'"
_NEGATED: Final = "one 'i1'"
_NUMBER: Final = "an 'i32'"
_NUMBER_AS_BOOLEAN: Final = "one 'i32'"
_LOOP: Final = "one loop node"
_GROUPS: Final = "access groups"
_HOLDS: Final = {
    styles.PRESENT: _NOTHING,
    styles.PRESENT_OR_BOOLEAN: _NOTHING,
    styles.BOOLEAN: _BOOLEAN,
    styles.NEGATED: _NEGATED,
    styles.NUMBER: _NUMBER,
    styles.BOOLEAN_NUMBER: _NUMBER_AS_BOOLEAN,
    styles.FOLLOWUP: _LOOP,
}


def _by_name() -> dict[str, tuple[str, str, str]]:
    """The attribute and parameter that each property sets, and what it holds."""
    found = {f"llvm.{styles.PARALLEL_ACCESSES}": (styles.ANNOTATION, "parallelAccesses", _GROUPS)}
    for group, rows in styles.PROPERTIES.items():
        for parameter, name, style in rows:
            if style == styles.SWITCH:
                found[f"llvm.{name}.enable"] = (group, parameter, _NOTHING_NEGATED)
                found[f"llvm.{name}.disable"] = (group, parameter, _NOTHING)
            else:
                found[f"llvm.{name}"] = (group, parameter, _HOLDS[style])
    return found


_BY_NAME: Final = _by_name()


def _value(importer: Importer, holds: str, parts: list[object]) -> Any:
    """False if the parts are not what the property holds."""
    if holds in (_NOTHING, _NOTHING_NEGATED):
        return not parts and (TRUE if holds == _NOTHING else FALSE)
    nodes = [part for part in parts if isinstance(part, Node)]
    if holds == _GROUPS:
        used = [
            group
            for node in nodes
            for group in groups_in(node)
            if importer.is_listed(group, ("llvm.access.group",))
        ]
        return 0 < len(nodes) == len(parts) and tuple([access_group(importer, g) for g in used])
    if len(parts) != 1:
        return False
    if holds == _LOOP:
        # A cycle of follow-ups is cut where it is first entered.
        importer.reader.source.needs_every_body()
        return bool(nodes) and loop_annotation(importer, nodes[0])
    number = integer_in(parts[0], 1 if holds in (_BOOLEAN, _NEGATED) else 32)
    if number is None:
        return False
    return (
        integer_attr(number, I32)
        if holds == _NUMBER
        else bool_attr(bool(number) != (holds == _NEGATED))
    )


def _properties(importer: Importer, loop: Node) -> dict[str, Node] | None:
    found: dict[str, Node] = {}
    problem = "" if loop.operands[:1] == [loop] else "does not start with itself"
    for node in loop.operands[1:]:
        if isinstance(node, Node) and node.kind == "DILocation":
            continue
        name = node.operands[0] if isinstance(node, Node) and node.operands else None
        if not isinstance(node, Node) or not isinstance(name, str):
            problem = "has a property without a name"
        elif name in found or name not in _BY_NAME:
            problem = (
                f"has '{name}' twice" if name in found else f"has the unknown property '{name}'"
            )
        else:
            found[name] = node
    if problem:
        importer.warn(loop.offset, f"this loop node is left out, since it {problem}")
    return None if problem else found


def loop_annotation(importer: Importer, loop: Node) -> Attribute | None:
    # Most loops differ only in naming themselves.
    key = ("loop", tuple(loop.operands[1:]) if loop.operands[:1] == [loop] else loop)
    if key not in importer.converted:
        # A loop may be its own follow-up.
        importer.converted[key] = None
        properties = _properties(importer, loop)
        importer.converted[key] = (
            None if properties is None else _annotation(importer, loop, properties)
        )
    found: Attribute | None = importer.converted[key]
    return found


def _settings(importer: Importer, properties: dict[str, Node]) -> dict[str, Any] | None:
    """The parameters of the annotation; None if one of its own is wrong."""
    groups: dict[str, dict[str, Any]] = {styles.ANNOTATION: {}}
    spoilt: set[str] = set()
    for name, node in properties.items():
        group, parameter, holds = _BY_NAME[name]
        value = _value(importer, holds, node.operands[1:])
        parameters = groups.setdefault(group, {})
        if value is False or parameter in parameters:
            problem = f"must hold {holds}" if value is False else "contradicts another property"
            importer.warn(node.offset, f"'{name}' is left out, since it {problem}")
            spoilt.add(group)
        elif value:
            parameters[parameter] = value
    own = groups.pop(styles.ANNOTATION)
    for group, parameters in groups.items():
        if parameters and group not in spoilt:
            parameter = group.removeprefix("llvm.loop_").replace("_and_jam", "AndJam")
            own[parameter] = dialect_attr(group, **parameters)
    return None if styles.ANNOTATION in spoilt else own


def _annotation(importer: Importer, loop: Node, properties: dict[str, Node]) -> Attribute | None:
    key = ("loop properties", tuple(properties.values()))
    if key not in importer.converted:
        importer.converted[key] = _settings(importer, properties)
    if importer.converted[key] is None:
        return None
    own = importer.converted[key].copy()
    places = [n for n in loop.operands if isinstance(n, Node) and n.kind == "DILocation"]
    if importer.has_debug_info:
        for parameter, place in zip(("startLoc", "endLoc"), places, strict=False):
            if isinstance(location := location_of(importer, place), FusedLocation):
                own[parameter] = location
        if len(places) > 2:
            importer.warn(
                loop.offset, "this loop node is left out, since it has over two locations"
            )
            return None
    return dialect_attr(styles.ANNOTATION, **own) if own else None
