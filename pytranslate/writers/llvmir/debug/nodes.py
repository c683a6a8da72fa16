"""Turns `#llvm.di_*` attributes into metadata nodes.

Attributes cannot form cycles, so a recursive type or subprogram carries a `recId`, and an attribute
with the same id inside it stands for the whole.
"""

from typing import Final, final

from mypy_extensions import i64

from pytranslate.ir.attributes import IntegerAttr, StringAttr
from pytranslate.ir.definitions import EntityDefinition
from pytranslate.ir.entities import Attribute
from pytranslate.ir.parametric import DialectAttr
from pytranslate.writers.llvmir.debug.layouts import (
    ALWAYS_DISTINCT,
    DEFINITION_FLAG,
    DISTINCT_TAGS,
    IMPLIED_TAGS,
    LAYOUTS,
)
from pytranslate.writers.llvmir.debug.spelling import (
    case_text,
    expression_text,
    is_virtual,
    signed_constant,
)
from pytranslate.writers.llvmir.metadata import Metadata, Node, metadata_string
from pytranslate.writers.llvmir.refusal import RefusalError
from pytranslate.writers.llvmir.spelling import quoted

_ABSENT: Final = -1


@final
class _Field:
    def __init__(self, definition: EntityDefinition, spec: str) -> None:
        label, _, parameter = spec.strip("[]!").replace(":", "=").partition("=")
        self.is_required = spec.endswith("!")
        self.first_label = label + ": "
        self.label = ", " + self.first_label
        self.fixed = parameter if spec.startswith("[") else ""
        field = definition.parameters[0] if self.fixed else definition.fields[parameter or label]
        self.index: i64 = field.index
        self.kind = field.constraint.head
        self.enum = field.constraint.words[0] if self.kind == "case" else ""
        # A number that is printed although it is zero, since it is optional.
        self.keeps_zero = self.kind == "number" and field.default is None and field.count != ""
        self.implied = IMPLIED_TAGS.get(definition.name, 0) if label == "tag" else 0
        self.texts: dict[int, str] = {}


@final
class _Layout:
    def __init__(self, definition: EntityDefinition) -> None:
        name, fields, operands = LAYOUTS[definition.name]
        self.opening = f"!{name}("
        self.distinct_opening = "distinct " + self.opening
        self.fields = [_Field(definition, spec) for spec in fields.split()]
        self.operands = [definition.fields[operand].index for operand in operands.split()]
        indices = {name: field.index for name, field in definition.fields.items()}
        self.recursion_id: i64 = indices.get("recId", _ABSENT)
        self.id: i64 = indices.get("id", _ABSENT)
        self.flags: i64 = indices.get("subprogramFlags", _ABSENT)
        self.tag: i64 = indices["tag"] if definition.name == "llvm.di_composite_type" else _ABSENT
        self.is_distinct = definition.name in ALWAYS_DISTINCT


@final
class DebugNodes:
    def __init__(self, metadata: Metadata) -> None:
        self._metadata = metadata
        self._layouts: dict[EntityDefinition, _Layout] = {}
        self._nodes: dict[Attribute, Node] = {}
        self._by_id: dict[object, Node] = {}
        self._open: dict[object, Node] = {}
        self._texts: dict[Attribute, str] = {}
        # The scope that each local scope stands in.
        self.outer_scopes: dict[Node, Node] = {}

    def node(self, attribute: DialectAttr) -> Node:
        found = self._nodes.get(attribute)
        if found is not None:
            return found
        layout = self._layouts.get(attribute.definition)
        if layout is None:
            layout = self._layouts[attribute.definition] = _Layout(attribute.definition)
        recursion_id = (
            None if layout.recursion_id == _ABSENT else attribute.parameters[layout.recursion_id]
        )
        shell = Node([], [])
        if recursion_id is None:
            found = self._fill(shell, attribute, layout)
        elif recursion_id in self._open:
            return self._open[recursion_id]
        elif attribute.get("isRecSelf"):
            raise RefusalError("has debug info that refers to itself outside its own definition")
        else:
            self._open[recursion_id] = shell
            found = self._fill(shell, attribute, layout)
            del self._open[recursion_id]
            if found is not shell:
                shell.parts, shell.operands = [], [found]
        self._nodes[attribute] = found
        return found

    def _fill(self, node: Node, attribute: DialectAttr, layout: _Layout) -> Node:
        """Gives `node`, or an equal one that exists already."""
        parameters = attribute.parameters
        id = None if layout.id == _ABSENT else parameters[layout.id]
        if id is not None and id in self._by_id:
            return self._by_id[id]
        values = list(parameters)
        operands: list[Node] = []
        for index in layout.operands:
            value = values[index] = self._operand(parameters[index])
            if value is None and attribute.name == "llvm.di_subroutine_type":
                value = values[index] = self._metadata.tuple_of([])
            if isinstance(value, Node):
                operands.append(value)
        # The recursion may have come across the same subprogram.
        if id is not None and id in self._by_id:
            return self._by_id[id]
        is_distinct = (
            layout.is_distinct
            or (layout.flags != _ABSENT and parameters[layout.flags] & DEFINITION_FLAG != 0)
            or (layout.tag != _ABSENT and parameters[layout.tag] in DISTINCT_TAGS)
        )
        node.operands = operands
        node.parts.append(layout.distinct_opening if is_distinct else layout.opening)
        self._add_fields(node, attribute, layout, values)
        found = node if is_distinct else self._metadata.unique(node)
        if id is not None:
            self._by_id[id] = found
        if layout.is_distinct:
            self._note(found, attribute)
        return found

    def _note(self, node: Node, attribute: DialectAttr) -> None:
        if attribute.name == "llvm.di_compile_unit":
            self._metadata.add_named("llvm.dbg.cu", node)
        elif attribute.name != "llvm.di_global_variable":
            self.outer_scopes[node] = node.operands[-1]

    def _operand(self, value: object) -> object:
        """The node for a parameter that has one; any other value as it is."""
        if isinstance(value, tuple):
            items = [self._operand(item) or "null" for item in value]
            return self._metadata.tuple_of(items) if items else None
        if not isinstance(value, DialectAttr) or value.name == "llvm.di_expression":
            return value
        found = self._nodes.get(value)
        if found is not None:
            return found
        if value.name == "llvm.di_null_type":
            return None
        if value.name == "llvm.di_annotation":
            return self._metadata.tuple_of([metadata_string(s.value) for s in value.parameters])
        if value.name not in LAYOUTS:
            raise RefusalError(f"has {value} in its debug info, where a variable is needed")
        return self.node(value)

    def _add_fields(
        self, node: Node, attribute: DialectAttr, layout: _Layout, values: list[object]
    ) -> None:
        parts = node.parts
        for field in layout.fields:
            value = values[field.index]
            if value is None and not field.is_required:
                continue
            part = value if isinstance(value, Node) else self._text(attribute, field, value)
            if part is None:
                continue
            if field.index == layout.flags and isinstance(value, int) and is_virtual(value):
                parts.append(", virtualIndex: 0")
            parts.append(field.label if len(parts) > 1 else field.first_label)
            parts.append(part)
        parts.append(")")

    def _text(self, attribute: DialectAttr, field: _Field, value: object) -> object:
        if field.fixed:
            return field.fixed
        if isinstance(value, int):
            if value == field.implied and not (field.is_required or field.keeps_zero):
                return None
            if field.kind == "number":
                return str(value)
            if value not in field.texts:
                is_flag = field.kind == "flag"
                field.texts[value] = (
                    ("false", "true")[value] if is_flag else case_text(field.enum, value)
                )
            return field.texts[value]
        if isinstance(value, StringAttr):
            if value not in self._texts:
                self._texts[value] = quoted(value.value)
            return self._texts[value] if value.value or field.is_required else None
        if isinstance(value, IntegerAttr):
            return str(value.value)
        if isinstance(value, DialectAttr):
            number = (
                signed_constant(value) if attribute.name == "llvm.di_generic_subrange" else None
            )
            return expression_text(value) if number is None else str(number)
        if value is not None:
            raise RefusalError(f"has {value} in its debug info, where a bound is needed")
        return (
            expression_text(None)
            if attribute.name == "llvm.di_global_variable_expression"
            else "null"
        )

    def list_globals(self, unit: DialectAttr, variables: list[Node]) -> None:
        """Gives a compile unit the list of its global variables."""
        node, listed = self.node(unit), self._metadata.tuple_of([*variables])
        label = ", nameTableKind: "
        at = node.parts.index(label) if label in node.parts else len(node.parts) - 1
        node.parts[at:at] = [", globals: ", listed]
        node.operands.append(listed)
