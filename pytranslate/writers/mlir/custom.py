"""The layout of an op in its custom form, from the format in its row."""

from collections.abc import Callable
from typing import Any, Final, final

from pytranslate.escapes import quoted
from pytranslate.ir.attributes import (
    DenseArrayAttr,
    FloatAttr,
    IntegerAttr,
    StringAttr,
    symbol_attr,
)
from pytranslate.ir.definitions import (
    GROUPS,
    MANY,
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
from pytranslate.ir.operations import Operation, Region, Value
from pytranslate.ir.parametric import enum_of, number_in
from pytranslate.ir.signatures import default_of, even_span
from pytranslate.spelling import formats
from pytranslate.spelling.formats import GROUP, TEXT, Step, field_of, hook, steps_of, subjects
from pytranslate.spelling.numbers import untyped_text
from pytranslate.spelling.parametric import bracketed
from pytranslate.spelling.pieces import Bare, Pieces, add_function_type, add_list
from pytranslate.spelling.words import case_text, keyword_or_string
from pytranslate.writers.mlir.generic import sorted_attributes
from pytranslate.writers.mlir.pieces import NEWLINE, Argument, Body, add_attributes

# The kinds of step that print more than one field.
_COMPOUND: Final = (
    *("custom", "functional-type", formats.NEWLINE),
    *("attr-dict", "attr-dict-with-keyword", "prop-dict"),
)


def _field_value(op: Operation, field: Field) -> Any:
    """A list for `*`, lists for `**`, and else one part of the op or None."""
    if field.is_attribute:
        return op.attr(field.name)
    if field.count == GROUPS:
        return op.groups(field.name)
    parts: list[Any]
    if field.is_operand or field.role == RESULT:
        values = op.operands if field.is_operand else op.results
        start, end = op.signature.span(field)
        if field.count != MANY:
            return values[start] if start < end else None
        parts = list(values[start:end])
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
    if isinstance(attribute, (IntegerAttr, FloatAttr)):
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
class _Source:
    """Where a term of the format takes its value from. `head` is what its directives wrap."""

    def __init__(self, definition: OpDefinition, term: Term) -> None:
        self.is_type = False
        while term.arguments and term.head not in ("variable", "text"):
            self.is_type = self.is_type or term.head == "type"
            term = term.arguments[0]
        self.head = term.head
        self.text = term.arguments[0].head[1:-1] if term.head == "text" else ""
        self.field = field_of(definition, term) if term.head == "variable" else None
        self.default = None if self.field is None else default_of(self.field)


@final
class _Element:
    """A step, with what its terms refer to looked up."""

    def __init__(self, definition: OpDefinition, step: Step) -> None:
        self.kind = kind = step.kind
        self.text = step.text
        self.is_text, self.is_group = kind == TEXT, kind == GROUP
        self.is_plain = not (self.is_text or self.is_group or kind in _COMPOUND)
        self.present = _elements(definition, step.present)
        self.absent = _elements(definition, step.absent)
        self.directive: Callable[..., Any] | None = None
        terms = [step.term] if self.is_plain else step.anchors
        if kind == "functional-type":
            terms = step.term.arguments
        elif kind == "custom":
            terms = step.term.arguments[1:]
            name = step.term.arguments[0].head
            self.directive = hook("writers.mlir", definition.dialect, "print", name)
        self.sources = [_Source(definition, term) for term in terms]
        field = self.sources[0].field if kind == "type" else None
        self.implies_name = field is not None and _implies_name(field)


def _elements(definition: OpDefinition, steps: list[Step]) -> list[_Element]:
    return [_Element(definition, step) for step in steps]


@final
class OpForm:
    """How one kind of op is printed after its name."""

    def __init__(self, definition: OpDefinition, format: Term) -> None:
        self.definition = definition
        self.short_name = definition.name.partition(".")[2]
        self.implied_dialect = "." if "." in self.short_name else definition.dialect
        self.only_wraps = bool(definition.row.get("only_wraps"))
        self._elements = _elements(definition, steps_of(definition, format))
        self._has_prop_dict = "prop-dict" in format.words
        self._elided = set(filter(definition.is_property, (SEGMENT_SIZES, RESULT_SEGMENT_SIZES)))
        named = [field_of(definition, t) for t in subjects(format) if t.head == "variable"]
        self._elided.update([field.name for field in named if field.is_attribute])
        self._elided.update(definition.row.get("group_sizes", {}).values())
        self._elided.update(definition.row.get("elided", ()))
        self._unshown: dict[str, Attribute | None] = {
            field.name: default_of(field)
            for field in definition.attributes
            if field.default is not None
            and field.name not in definition.row.get("shows_default", ())
        }

    def layout(self, op: Operation) -> Pieces:
        out: Pieces = []
        self._run(self._elements, op, out)
        return out

    def _run(self, elements: list[_Element], op: Operation, out: Pieces) -> None:
        for element in elements:
            if element.text:
                out.append(element.text)
            if element.is_group:
                is_given = self._any_given(element.sources, op)
                self._run(element.present if is_given else element.absent, op, out)
            elif element.is_plain:
                self._add_plain(element, op, out)
            elif not element.is_text:
                self._add_compound(element, op, out)

    def _add_compound(self, element: _Element, op: Operation, out: Pieces) -> None:
        kind, sources = element.kind, element.sources
        if kind == "custom":
            assert element.directive is not None, self.definition.name
            element.directive(out, op, *[self._value(source, op) for source in sources])
        elif kind == "attr-dict":
            add_attributes(out, self._dictionary(op, False))
        elif kind == "attr-dict-with-keyword":
            add_attributes(out, self._dictionary(op, False), " attributes ")
        elif kind == "functional-type":
            inputs, results = [_listed(_types(self._value(source, op))) for source in sources]
            add_function_type(out, inputs, results)
        elif kind == formats.NEWLINE:
            out.append(NEWLINE)
        elif properties := self._dictionary(op, True):
            add_attributes(out, properties, " <")
            out.append(">")

    def _any_given(self, anchors: list[_Source], op: Operation) -> bool:
        for anchor in anchors:
            value = self._value(anchor, op)
            if value is None or value is anchor.default:
                continue
            if len(value.blocks) > 0 if isinstance(value, Region) else value:
                return True
        return False

    def _dictionary(self, op: Operation, of_properties: bool) -> dict[str, Attribute]:
        definition = self.definition
        entries: dict[str, Attribute] = {}
        attributes = op.signature.attributes
        if op.symbol is not None and definition.symbol_field not in self._elided:
            attributes = sorted_attributes(op)
        for name, value in attributes.items():
            if name in self._elided or value is self._unshown.get(name):
                continue
            if not self._has_prop_dict or definition.is_property(name) == of_properties:
                entries[name] = value
        return entries

    def _value(self, source: _Source, op: Operation) -> Any:
        value: Any
        if source.field is not None:
            value = _field_value(op, source.field)
        elif source.head == "text":
            value = source.text
        elif source.head == "attr-dict":
            value = self._dictionary(op, False)
        else:
            value = list(getattr(op, source.head))
        return _types(value) if source.is_type else value

    def _add_plain(self, element: _Element, op: Operation, out: Pieces) -> None:
        source = element.sources[0]
        value, field = self._value(source, op), source.field
        if field is not None and field.is_attribute:
            attribute: Attribute | None = source.default if value is None else value
            if attribute is not None:
                out.append(_attribute_piece(field, attribute, element.kind))
        elif element.implies_name and isinstance(value, Type):
            out.append(Bare(value))
        elif isinstance(value, list):
            for at, item in enumerate(value):
                if at:
                    out.append(", ")
                self._add_item(item, out)
        elif value is not None:
            self._add_item(value, out)

    def _add_item(self, item: Any, out: Pieces) -> None:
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
