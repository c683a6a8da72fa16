"""The layout of an op in its custom form, from the format in its row."""

from collections.abc import Callable
from typing import Any, Final, final

from pytranslate.ir.attributes import (
    DenseArrayAttr,
    FloatAttr,
    IntegerAttr,
    StringAttr,
    symbol_attr,
)
from pytranslate.ir.definitions import (
    ATTRIBUTE,
    GROUPS,
    MANY,
    OPERAND,
    REGION,
    RESULT,
    RESULT_SEGMENT_SIZES,
    SEGMENT_SIZES,
    Field,
    OpDefinition,
    Term,
    find_type,
)
from pytranslate.ir.entities import Attribute, Type
from pytranslate.ir.operations import Operation, Region, Value, default_of, even_span
from pytranslate.ir.parametric import enum_of, number_in
from pytranslate.spelling import formats
from pytranslate.spelling.formats import GROUP, TEXT, Step, field_of, hook, steps_of, subjects
from pytranslate.spelling.numbers import untyped_text
from pytranslate.spelling.parametric import bracketed
from pytranslate.spelling.pieces import Bare, Pieces, add_function_type, add_list
from pytranslate.spelling.words import case_text, keyword_or_string, quoted
from pytranslate.writers.mlir.generic import sorted_attributes
from pytranslate.writers.mlir.pieces import NEWLINE, Argument, Body, add_attributes


def _field_value(op: Operation, field: Field) -> Any:
    """A list for `*`, lists for `**`, and else one part of the op or None."""
    if field.role == ATTRIBUTE:
        return op.attr(field.name)
    if field.count == GROUPS:
        return op.groups(field.name)
    parts: list[Any]
    if field.role in (OPERAND, RESULT):
        parts = op.group(field.name)
    else:
        is_region = field.role == REGION
        parts = list(op.regions) if is_region else list(op.successors)
        fields = op.definition.regions if is_region else op.definition.successors
        start, end = even_span(fields, field, len(parts))
        parts = parts[start:end]
    return parts if field.count == MANY else parts[0] if parts else None


def _types(value: Any) -> Any:
    if isinstance(value, list):
        return [_types(item) for item in value]
    return value.type if isinstance(value, Value) else None


def _listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [] if value is None else [value]


def _attribute_piece(field: Field, attribute: Attribute, how: str) -> object:
    """`how` is "variable", or the directive around the variable."""
    main = field.constraint.main
    if main.head == "enum" or how in ("keyword", "quoted"):
        enum = enum_of(main)
        assert enum is not None
        text = case_text(enum, number_in(attribute))
        if how == "keyword":
            return text
        return quoted(text) if how == "quoted" else keyword_or_string(text)
    if isinstance(attribute, StringAttr) and main.head == "symbol_name":
        return symbol_attr(attribute.value)
    if isinstance(attribute, IntegerAttr | FloatAttr):
        is_implied = main.head in ("integer", "real") and len(main.arguments) > 0
        return untyped_text(attribute) if is_implied else attribute
    if how == "qualified":
        return attribute
    if isinstance(attribute, DenseArrayAttr) and main.head == "dense_array":
        return bracketed(attribute)
    return Bare(attribute) if main.head == "attr" else attribute


def _implies_name(field: Field) -> bool:
    main = field.constraint.main
    definition = find_type(main.words[0]) if main.head == "is" else None
    return definition is not None and "may_omit_name" in definition.row


def _has_plain_terminator(region: Region) -> bool:
    if not region.blocks or not region.blocks[0].ops:
        return False
    last = region.blocks[0].ops[-1]
    return not (last.operands or last.results or last.signature.attributes)


@final
class OpForm:
    """How one kind of op is printed after its name."""

    def __init__(self, definition: OpDefinition, format: Term) -> None:
        self.definition = definition
        self._steps = steps_of(definition, format)
        self._directives: dict[str, Callable[..., Any]] = {}
        self._has_prop_dict = "prop-dict" in format.words
        self._shown_defaults: list[str] = definition.row.get("shows_default", [])
        self._elided = set(filter(definition.is_property, (SEGMENT_SIZES, RESULT_SEGMENT_SIZES)))
        self._elided.update([t.words[0] for t in subjects(format) if t.head == "variable"])
        self._elided.update(definition.row.get("group_sizes", {}).values())
        self._elided.update(definition.row.get("elided", ()))

    def layout(self, op: Operation) -> Pieces:
        out: Pieces = []
        self._run(self._steps, op, out)
        return out

    def _run(self, steps: list[Step], op: Operation, out: Pieces) -> None:
        for step in steps:
            kind = step.kind
            if step.text:
                out.append(step.text)
            if kind == TEXT:
                continue
            if kind == GROUP:
                self._run(step.present if self._any_given(step, op) else step.absent, op, out)
            elif kind == formats.NEWLINE:
                out.append(NEWLINE)
            elif kind == "attr-dict":
                add_attributes(out, self._dictionary(op, False))
            elif kind == "attr-dict-with-keyword":
                add_attributes(out, self._dictionary(op, False), " attributes ")
            elif kind == "prop-dict":
                if properties := self._dictionary(op, True):
                    add_attributes(out, properties, " <")
                    out.append(">")
            elif kind == "functional-type":
                inputs, results = [_listed(_types(self._value(t, op))) for t in step.term.arguments]
                add_function_type(out, inputs, results)
            elif kind == "custom":
                arguments = [self._value(term, op) for term in step.term.arguments[1:]]
                self._directive(step.term.arguments[0].head)(out, op, *arguments)
            else:
                self._add_element(step.term, op, out)

    def _directive(self, name: str) -> Callable[..., Any]:
        found = self._directives.get(name)
        if found is None:
            found = hook("writers.mlir", self.definition.dialect, "print", name)
            assert found is not None, name
            self._directives[name] = found
        return found

    def _any_given(self, group: Step, op: Operation) -> bool:
        for anchor in group.anchors:
            value = self._value(anchor, op)
            if isinstance(value, Attribute):
                if value is not default_of(field_of(self.definition, anchor)):
                    return True
            elif len(value.blocks) > 0 if isinstance(value, Region) else value:
                return True
        return False

    def _dictionary(self, op: Operation, of_properties: bool) -> dict[str, Attribute]:
        definition = self.definition
        entries: dict[str, Attribute] = {}
        attributes = op.signature.attributes
        if op.symbol is not None and definition.symbol_field not in self._elided:
            attributes = sorted_attributes(op)
        for name, value in attributes.items():
            field = definition.fields.get(name)
            if name in self._elided:
                continue
            is_default = field is not None and value is default_of(field)
            if is_default and name not in self._shown_defaults:
                continue
            if not self._has_prop_dict or definition.is_property(name) == of_properties:
                entries[name] = value
        return entries

    def _value(self, term: Term, op: Operation) -> Any:
        head = term.head
        if head == "variable":
            return _field_value(op, field_of(self.definition, term))
        if head == "type":
            return _types(self._value(term.arguments[0], op))
        if head == "text":
            return term.arguments[0].head[1:-1]
        if head == "attr-dict":
            return self._dictionary(op, False)
        if term.arguments:
            return self._value(term.arguments[0], op)
        return list(getattr(op, head))

    def _add_element(self, term: Term, op: Operation, out: Pieces) -> None:
        value = self._value(term, op)
        variable = term if term.head == "variable" or not term.arguments else term.arguments[0]
        if variable.head == "variable":
            field = field_of(self.definition, variable)
            if field.role == ATTRIBUTE:
                attribute: Attribute | None = value or default_of(field)
                if attribute is not None:
                    out.append(_attribute_piece(field, attribute, term.head))
                return
            if term.head == "type" and isinstance(value, Type) and _implies_name(field):
                out.append(Bare(value))
                return
        for at, item in enumerate(_listed(value)):
            if at:
                out.append(", ")
            if isinstance(item, list):
                add_list(out, item, "(", ")")
            else:
                out.append(self._body(item, out) if isinstance(item, Region) else item)

    def _body(self, region: Region, before: Pieces) -> Body:
        body = Body(region)
        for piece in before if region.blocks else []:
            if isinstance(piece, Argument) and piece.value.block is region.blocks[0]:
                body.has_arguments = False
        if "SingleBlockImplicitTerminator" in self.definition.trait_names:
            body.has_terminator = not _has_plain_terminator(region)
        return body


_forms: Final[dict[OpDefinition, OpForm]] = {}


def form_of(definition: OpDefinition) -> OpForm | None:
    """None for an op that has only the generic form."""
    form = _forms.get(definition)
    if form is None and (format := definition.format()) is not None:
        form = _forms[definition] = OpForm(definition, format)
    return form
