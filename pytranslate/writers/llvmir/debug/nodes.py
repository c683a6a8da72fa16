"""Turns `#llvm.di_*` attributes into metadata nodes.

Attributes cannot form cycles, so a recursive type or subprogram carries a `recId`, and an attribute
with the same id inside it stands for the whole.
"""

from typing import Final

from pytranslate.ir.attributes import IntegerAttr
from pytranslate.ir.definitions import EntityDefinition
from pytranslate.ir.parametric import DialectAttr
from pytranslate.writers.llvmir.debug.fields import ABSENT, DebugNode, Layout
from pytranslate.writers.llvmir.debug.layouts import DEFINITION_FLAG, DISTINCT_TAGS, LAYOUTS
from pytranslate.writers.llvmir.debug.validity import check_expression, check_node
from pytranslate.writers.llvmir.metadata import Metadata, metadata_string
from pytranslate.writers.llvmir.refusal import RefusalError

_FIRST_WITH_LOCAL_IMPORTS: Final = 17
_WIDEST_BOUND: Final = 64


class DebugNodes:
    """An attribute's `note` is its node, where its `noted_by` is this object's token."""

    def __init__(self, metadata: Metadata, release: int) -> None:
        self.release = release
        self.metadata = metadata
        self.units: list[DialectAttr] = []
        self._token = object()
        self._layouts: dict[EntityDefinition, Layout] = {}
        self._by_id: dict[object, DebugNode] = {}
        self._open: dict[object, DebugNode] = {}

    def node(self, attribute: DialectAttr) -> DebugNode:
        known = attribute.note
        if attribute.noted_by is self._token and isinstance(known, DebugNode):
            return known
        layout = self.layout_of(attribute)
        recursion_id = (
            None if layout.recursion_id == ABSENT else attribute.parameters[layout.recursion_id]
        )
        if recursion_id is None:
            found = self._fill(DebugNode(layout), attribute)
        elif recursion_id in self._open:
            return self._open[recursion_id]
        elif attribute.get("isRecSelf"):
            raise RefusalError("has debug info that refers to itself outside its own definition")
        else:
            shell = self._open[recursion_id] = DebugNode(layout)
            found = self._fill(shell, attribute)
            del self._open[recursion_id]
            shell.same_as = None if found is shell else found
        attribute.note, attribute.noted_by = found, self._token
        return found

    def layout_of(self, attribute: DialectAttr) -> Layout:
        definition = attribute.definition
        layout = self._layouts.get(definition)
        if layout is None:
            if attribute.name not in LAYOUTS:
                raise RefusalError(f"has {attribute} in its debug info, where a variable is needed")
            layout = self._layouts[definition] = Layout(definition, self.release)
        return layout

    def _fill(self, node: DebugNode, attribute: DialectAttr) -> DebugNode:
        """Gives `node`, or an equal one that exists already."""
        layout, parameters = node.layout, attribute.parameters
        id = None if layout.id == ABSENT else parameters[layout.id]
        if id is not None and id in self._by_id:
            return self._by_id[id]
        check_node(attribute)
        values = list(parameters)
        for index in layout.operands:
            if values[index] is not None:
                values[index] = self._operand(values[index], layout)
        # The recursion may have come across the same subprogram.
        if id is not None and id in self._by_id:
            return self._by_id[id]
        if layout.recursion_id != ABSENT:
            values[layout.recursion_id] = None
        node.values = tuple(values)
        flags: int = 0 if layout.flags == ABSENT else parameters[layout.flags]
        tag: int = 0 if layout.tag == ABSENT else parameters[layout.tag]
        is_definition = flags & DEFINITION_FLAG != 0
        node.is_distinct = (
            layout.is_distinct or is_definition or (tag != 0 and tag in DISTINCT_TAGS)
        )
        found = node if node.is_distinct else layout.unique.setdefault(node.values, node)
        if id is not None:
            self._by_id[id] = found
            if attribute.name == "llvm.di_compile_unit":
                self.metadata.add_named("llvm.dbg.cu", found)
                self.units.append(attribute)
        return found

    def _operand(self, value: object, layout: Layout) -> object:
        """The node for a parameter that has one; a number or an expression as it is."""
        if isinstance(value, tuple):
            if self.release < _FIRST_WITH_LOCAL_IMPORTS and layout.name == "llvm.di_subprogram":
                value = tuple([item for item in value if item.name != "llvm.di_imported_entity"])
            items = [self._operand(item, layout) or "null" for item in value]
            is_needed = bool(items) or layout.name == "llvm.di_subroutine_type"
            return self.metadata.tuple_of(items) if is_needed else None
        if not isinstance(value, DialectAttr):
            if not isinstance(value, IntegerAttr):
                raise RefusalError(f"has {value} in its debug info, where a bound is needed")
            if value.value.bit_length() > _WIDEST_BOUND:
                raise RefusalError(f"has a bound of over {_WIDEST_BOUND} bits in its debug info")
            return value
        if value.noted_by is self._token:
            return value.note
        if value.name in ("llvm.di_expression", "llvm.di_null_type"):
            if value.parameters:
                check_expression(value, None)
            return value if value.parameters else None
        if value.name == "llvm.di_annotation":
            return self.metadata.tuple_of([metadata_string(s.value) for s in value.parameters])
        return self.node(value)
