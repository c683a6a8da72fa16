"""A debug info node, and how its fields are printed."""

from typing import Final, final

from librt.strings import StringWriter
from mypy_extensions import i64

from pytranslate.escapes import escaped
from pytranslate.ir.attributes import IntegerAttr, StringAttr
from pytranslate.ir.definitions import EntityDefinition
from pytranslate.ir.parametric import DialectAttr
from pytranslate.options import CURRENT_RELEASE
from pytranslate.writers.llvmir.debug.layouts import (
    ALWAYS_DISTINCT,
    IMPLIED_TAGS,
    LAYOUTS,
    STATIC_MEMBER_TAG,
)
from pytranslate.writers.llvmir.debug.spelling import (
    case_text,
    expression_text,
    is_virtual,
    signed_constant,
)
from pytranslate.writers.llvmir.metadata import Metadata, Node

ABSENT: Final = -1
_BITS: Final = {"size": 64, "offset": 64, "column": 16, "arg": 16}


@final
class _Field:
    def __init__(self, definition: EntityDefinition, spec: str, release: int) -> None:
        label, _, parameter = spec.strip("[]!").partition("=")
        self.is_required = spec.endswith("!")
        self.label = f"{label}: "
        self.fixed = parameter if spec.startswith("[") else ""
        field = definition.parameters[0] if self.fixed else definition.fields[parameter or label]
        self.index: i64 = field.index
        kind = field.constraint.head
        self._enum = field.constraint.words[0] if kind == "case" else ""
        if label == "language" and release < CURRENT_RELEASE:
            self._enum = ""  # Any release reads the number, but not every name.
        # A negative number wraps around, as in the unsigned fields that LLVM keeps it in.
        self._limit: int = 1 << _BITS.get(label, 32)
        self._is_flag = kind == "flag"
        is_optional_number = kind == "number" and field.default is None and field.count != ""
        # The number that is not printed, if there is one.
        self._implied = IMPLIED_TAGS.get(definition.name, 0) if label == "tag" else 0
        if self.is_required or is_optional_number:
            self._implied = ABSENT
        self._texts: dict[int, str] = {}

    def number_text(self, value: int) -> str:
        """With the label; empty where the field is left out."""
        if value == self._implied and value != ABSENT:
            return ""
        found = self._texts.get(value)
        if found is None:
            text = case_text(self._enum, value) if self._enum else str(value % self._limit)
            found = self.label + (("false", "true")[value] if self._is_flag else text)
            if self._enum == "llvm.DISubprogramFlags" and is_virtual(value):
                found = "virtualIndex: 0, " + found
            self._texts[value] = found
        return found


@final
class Layout:
    def __init__(self, definition: EntityDefinition, release: int) -> None:
        name, fields, operands = LAYOUTS[definition.name]
        self.name = definition.name
        self.opening = f"!{name}("
        self.fields = [_Field(definition, spec, release) for spec in fields.split()]
        self.operands = [definition.fields[operand].index for operand in operands.split()]
        indices = {name: field.index for name, field in definition.fields.items()}
        self.recursion_id: i64 = indices.get("recId", ABSENT)
        self.id: i64 = indices.get("id", ABSENT)
        self.flags: i64 = indices.get("subprogramFlags", ABSENT)
        self.tag: i64 = indices["tag"] if definition.name == "llvm.di_composite_type" else ABSENT
        self.is_lexical = definition.name.startswith("llvm.di_lexical")
        self.is_derived = definition.name == "llvm.di_derived_type"
        self.is_distinct = definition.name in ALWAYS_DISTINCT
        self.unique: dict[tuple[object, ...], DebugNode] = {}


@final
class DebugNode(Node):
    """`values` are the attribute's parameters, with nodes in place of those that are operands."""

    def __init__(self, layout: Layout) -> None:
        super().__init__()
        self.layout = layout
        self.values: tuple[object, ...] = ()
        self.is_distinct = False
        # Set where a recursion has used this node, and it then turned out to be another.
        self.same_as: DebugNode | None = None
        # Of a compile unit.
        self.globals: Node | None = None

    def outer_scope(self) -> "DebugNode | None":
        """Of a lexical block."""
        outer = self.values[0] if self.layout.is_lexical else None
        return outer if isinstance(outer, DebugNode) else None

    def number(self, metadata: Metadata) -> None:
        if self.same_as is not None:
            self.label = metadata.label(self.same_as)
            return
        metadata.add(self)
        for index in self.layout.operands:
            operand = self.values[index]
            if operand is not None and isinstance(operand, Node):
                metadata.label(operand)
        if self.globals is not None:
            metadata.label(self.globals)

    def write(self, out: StringWriter) -> None:
        if self.is_distinct:
            out.write("distinct ")
        out.write(self.layout.opening)
        start: i64 = len(out)
        for field in self.layout.fields:
            value = self.values[field.index]
            if field.fixed:
                _write_field(out, start, field.label + field.fixed)
            elif value is None and not field.is_required:
                continue
            elif isinstance(value, int):
                if self.globals is not None and field.label == "nameTableKind: ":
                    _write_field(out, start, "globals: " + self.globals.label)
                if text := field.number_text(value):
                    _write_field(out, start, text)
            elif not isinstance(value, StringAttr):
                _write_field(out, start, field.label)
                out.write(value.label if isinstance(value, Node) else self._text(value))
            elif value.value or field.is_required:
                _write_field(out, start, field.label)
                out.write('"')
                out.write(escaped(value.value))
                out.write('"')
        if self.layout.is_derived and self.values[0] == STATIC_MEMBER_TAG:
            _write_field(out, start, "flags: DIFlagStaticMember")
        out.write(")")

    def take_apart(self) -> None:
        self.values, self.globals = (), None
        self.layout.unique.clear()

    def _text(self, value: object) -> str:
        if isinstance(value, IntegerAttr):
            return str(value.value)
        if isinstance(value, DialectAttr):
            is_generic = self.layout.name == "llvm.di_generic_subrange"
            number = signed_constant(value) if is_generic else None
            return expression_text(value) if number is None else str(number)
        is_expression = self.layout.name == "llvm.di_global_variable_expression"
        return expression_text(None) if is_expression else "null"


def _write_field(out: StringWriter, start: i64, text: str) -> None:
    if len(out) > start:
        out.write(", ")
    out.write(text)
