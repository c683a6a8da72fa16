"""`!llvm.loop` metadata."""

from pytranslate.dialects.llvm.loop_properties import (
    ANNOTATION,
    BOOLEAN_NUMBER,
    FOLLOWUP,
    NEGATED,
    NUMBER,
    PARALLEL_ACCESSES,
    PRESENT,
    PROPERTIES,
    SWITCH,
)
from pytranslate.ir.entities import Attribute
from pytranslate.ir.parametric import DialectAttr
from pytranslate.writers.llvmir.context import Context
from pytranslate.writers.llvmir.metadata import Node, distinct_tuple, metadata_string


def access_group(context: Context, group: Attribute) -> Node:
    return context.annotations.setdefault(group, distinct_tuple([]))


def loop_node(context: Context, loop: DialectAttr) -> Node:
    if loop not in context.annotations:
        ends = [loop.get(name) for name in ("startLoc", "endLoc")]
        places = [context.locations.of(end, None, None) for end in ends if end is not None]
        items: list[object] = [place for place in places if place is not None]
        items += _properties(context, loop)
        if groups := [access_group(context, group) for group in loop.get("parallelAccesses")]:
            items.append(_property(context, PARALLEL_ACCESSES, *groups))
        context.annotations[loop] = distinct_tuple(items, names_itself=True)
    return context.annotations[loop]


def _property(context: Context, name: str, *values: object) -> Node:
    return context.metadata.tuple_of([metadata_string("llvm." + name), *values])


def _properties(context: Context, options: DialectAttr) -> list[Node]:
    found: list[Node] = []
    for parameter, name, style in PROPERTIES[options.name]:
        setting = options.get(parameter)
        if setting is not None and style == FOLLOWUP:
            found.append(_property(context, name, loop_node(context, setting)))
        elif setting is not None and (setting.value or style != PRESENT):
            found.append(_setting(context, name, style, setting.value))
    if options.name == ANNOTATION:
        for nested in options.parameters:
            if isinstance(nested, DialectAttr):
                found += _properties(context, nested)
    return found


def _setting(context: Context, name: str, style: str, value: int) -> Node:
    if style == PRESENT:
        return _property(context, name)
    if style == SWITCH:
        return _property(context, name + (".disable" if value else ".enable"))
    if style in (NUMBER, BOOLEAN_NUMBER):
        return _property(context, name, f"i32 {value}")
    return _property(context, name, "i1 true" if bool(value) != (style == NEGATED) else "i1 false")
