"""`!llvm.loop` metadata."""

from typing import Any, Final

from pytranslate.ir.entities import Attribute
from pytranslate.ir.parametric import DialectAttr
from pytranslate.writers.llvmir.context import Context
from pytranslate.writers.llvmir.metadata import Node, distinct_tuple, metadata_string

# How a parameter becomes a property.
_PRESENT: Final = "present if true"
_BOOLEAN: Final = "i1"
_NEGATED: Final = "i1, negated"
_NUMBER: Final = "i32"
_SWITCH: Final = ".disable or .enable"

# For each attribute, in LLVM's order: the parameter, the name of its property, and its style.
_PROPERTIES: Final = {
    "llvm.loop_annotation": [
        ("disableNonforced", "loop.disable_nonforced", _PRESENT),
        ("mustProgress", "loop.mustprogress", _PRESENT),
        ("isVectorized", "loop.isvectorized", _NUMBER),
    ],
    "llvm.loop_vectorize": [
        ("disable", "loop.vectorize.enable", _NEGATED),
        ("predicateEnable", "loop.vectorize.predicate.enable", _BOOLEAN),
        ("scalableEnable", "loop.vectorize.scalable.enable", _BOOLEAN),
        ("width", "loop.vectorize.width", _NUMBER),
    ],
    "llvm.loop_interleave": [("count", "loop.interleave.count", _NUMBER)],
    "llvm.loop_unroll": [
        ("disable", "loop.unroll", _SWITCH),
        ("count", "loop.unroll.count", _NUMBER),
        ("runtimeDisable", "loop.unroll.runtime.disable", _BOOLEAN),
        ("full", "loop.unroll.full", _PRESENT),
    ],
    "llvm.loop_unroll_and_jam": [
        ("disable", "loop.unroll_and_jam", _SWITCH),
        ("count", "loop.unroll_and_jam.count", _NUMBER),
    ],
    "llvm.loop_licm": [
        ("disable", "licm.disable", _PRESENT),
        ("versioningDisable", "loop.licm_versioning.disable", _PRESENT),
    ],
    "llvm.loop_distribute": [("disable", "loop.distribute.enable", _NEGATED)],
    "llvm.loop_pipeline": [
        ("disable", "loop.pipeline.disable", _BOOLEAN),
        ("initiationinterval", "loop.pipeline.initiationinterval", _NUMBER),
    ],
    "llvm.loop_peeled": [("count", "loop.peeled.count", _NUMBER)],
    "llvm.loop_unswitch": [("partialDisable", "loop.unswitch.partial.disable", _PRESENT)],
}


def access_group(context: Context, group: Attribute) -> Node:
    return context.annotations.setdefault(group, distinct_tuple([]))


def loop_node(context: Context, loop: DialectAttr) -> Node:
    if loop not in context.annotations:
        ends = [loop.get(name) for name in ("startLoc", "endLoc")]
        places = [context.locations.of(end, None, None) for end in ends if end is not None]
        items: list[object] = [place for place in places if place is not None]
        items += _properties(context, loop)
        if groups := [access_group(context, group) for group in loop.get("parallelAccesses")]:
            items.append(_property(context, "loop.parallel_accesses", *groups))
        context.annotations[loop] = distinct_tuple(items, names_itself=True)
    return context.annotations[loop]


def _property(context: Context, name: str, *values: object) -> Node:
    return context.metadata.tuple_of([metadata_string("llvm." + name), *values])


def _properties(context: Context, options: DialectAttr) -> list[Node]:
    found: list[Node] = []
    for parameter, name, style in _PROPERTIES[options.name]:
        setting = options.get(parameter)
        if setting is not None and (setting.value or style != _PRESENT):
            found.append(_setting(context, name, style, setting.value))
    for field in options.definition.parameters:
        nested: Any = options.parameters[field.index]
        if isinstance(nested, DialectAttr) and nested.name != "llvm.loop_annotation":
            found += _properties(context, nested)
        elif isinstance(nested, DialectAttr):
            # followupRemainderOuter of #llvm.loop_unroll is loop.unroll.followup_remainder_outer.
            words = "".join([f"_{c.lower()}" if c.isupper() else c for c in field.name])
            name = f"loop.{options.name.removeprefix('llvm.loop_')}.{words}"
            found.append(_property(context, name, loop_node(context, nested)))
    return found


def _setting(context: Context, name: str, style: str, value: int) -> Node:
    if style == _PRESENT:
        return _property(context, name)
    if style == _SWITCH:
        return _property(context, name + (".disable" if value else ".enable"))
    if style == _NUMBER:
        return _property(context, name, f"i32 {value}")
    return _property(context, name, "i1 true" if bool(value) == (style == _BOOLEAN) else "i1 false")
