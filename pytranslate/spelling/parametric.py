"""The layouts of dialects' attributes and types: what follows their name."""

from collections.abc import Callable
from typing import Any, Final, final

from mypy_extensions import i64

from pytranslate.escapes import quoted
from pytranslate.ir.attributes import DenseArrayAttr, StringAttr
from pytranslate.ir.definitions import (
    EntityDefinition,
    Field,
    Term,
    enum_named,
    find_attribute,
    find_type,
)
from pytranslate.ir.entities import Entity, Type
from pytranslate.ir.parametric import DialectAttr, DialectType
from pytranslate.spelling.formats import GROUP, NEWLINE, TEXT, Step, field_of, hook, steps_of
from pytranslate.spelling.numbers import number_text
from pytranslate.spelling.pieces import Bare, Pieces
from pytranslate.spelling.words import case_text, keyword_or_string


def bracketed(array: DenseArrayAttr) -> str:
    return "[" + ", ".join([number_text(value, array.element) for value in array.values]) + "]"


def _is_given(value: object, default: object) -> bool:
    return value is not default and value is not None and (default is None or value != default)


@final
class _Member:
    """A parameter where the format prints it. `label` is its `name = ` in a struct."""

    def __init__(self, definition: EntityDefinition, term: Term, is_labelled: bool) -> None:
        self.custom = term if term.head == "custom" else None
        self.is_qualified = term.head == "qualified"
        self.is_raw = term.head == "keyword"
        variable = term.arguments[-1] if term.head != "variable" else term
        self.field: Field = field_of(definition, variable)
        self.label = f"{self.field.name} = " if is_labelled else ""
        self.later_label = ", " + self.label
        main = self.field.constraint.main
        self.kind = main.arguments[0].main if main.head == "list" else main
        # An attribute that is only a set of bits never quotes them.
        if self.kind.head == "case" and len(definition.parameters) == 1:
            self.is_raw = self.is_raw or enum_named(self.kind.words[0]).separator != ""
        self.cases: dict[int, str] = {}
        self.is_bare = self.kind.head == "attr" and not self.is_qualified
        self.index: i64 = self.field.index
        self.default = definition.defaults[self.index]

    def piece(self, value: object) -> object:
        if isinstance(value, DialectAttr):
            return Bare(value) if self.is_bare else value
        head = self.kind.head
        if isinstance(value, StringAttr) and value.type is None:
            return quoted(value.value)
        if isinstance(value, Entity):
            if isinstance(value, DenseArrayAttr) and head == "dense_array":
                return value if self.is_qualified else bracketed(value)
            return Bare(value) if self.is_bare else value
        if isinstance(value, str):
            return quoted(value)
        assert isinstance(value, int)
        if head == "flag":
            return "true" if value else "false"
        if head != "case":
            return str(value)
        text = self.cases.get(value)
        if text is None:
            text = case_text(enum_named(self.kind.words[0]), value)
            text = self.cases[value] = text if self.is_raw else keyword_or_string(text)
        return text


@final
class Form:
    """How one kind of attribute or type is printed."""

    def __init__(self, definition: EntityDefinition, prefix: str) -> None:
        self.definition = definition
        self.mnemonic = definition.name.partition(".")[2]
        sigil = "!" if prefix == "type" else "#"
        # What its aliases start with, if it gets any.
        self.stem: str = sigil + definition.row["alias"] if "alias" in definition.row else ""
        self.lead = sigil + definition.name
        self.enclosing_lead = self.lead.replace(".", "<", 1)
        self.is_typed = "is_typed" in definition.row
        self._written: Callable[..., Any] | None = self._hook(prefix, self.mnemonic)
        format = definition.format()
        self._steps = [] if format is None else steps_of(definition, format)
        self._members: dict[Step, list[_Member]] = {}

    def _hook(self, prefix: str, name: str) -> Callable[..., Any] | None:
        return hook("spelling", self.definition.dialect, prefix, name)

    def layout(self, entity: Entity) -> Pieces:
        out: Pieces = []
        if self._written is not None:
            self._written(out, entity)
        elif isinstance(entity, (DialectAttr, DialectType)):
            self._run(self._steps, entity.parameters, out)
        return out

    def _any_given(self, anchors: list[Term], parameters: tuple[Any, ...]) -> bool:
        for anchor in anchors:
            fields = self.definition.parameters
            for field in fields if anchor.head == "params" else [field_of(self.definition, anchor)]:
                default = self.definition.defaults[field.index]
                if not field.is_single and _is_given(parameters[field.index], default):
                    return True
        return False

    def _run(self, steps: list[Step], parameters: tuple[Any, ...], out: Pieces) -> None:
        for step in steps:
            if step.kind == TEXT:
                if step.text:
                    out.append(step.text)
            elif step.kind == NEWLINE:
                out.append("\n")
            elif step.kind == GROUP:
                is_present = self._any_given(step.anchors, parameters)
                self._run(step.present if is_present else step.absent, parameters, out)
            elif step.kind == "custom":
                if step.text:
                    out.append(step.text)
                self._custom(step.term, parameters, out)
            else:
                self._add_members(step, parameters, out)

    def _custom(self, term: Term, parameters: tuple[Any, ...], out: Pieces) -> None:
        directive = self._hook("print", term.arguments[0].head)
        assert directive is not None, term.arguments[0].head
        variables = [t.arguments[0] if t.head == "ref" else t for t in term.arguments[1:]]
        directive(out, *[parameters[field_of(self.definition, t).index] for t in variables])

    def _members_of(self, step: Step) -> list[_Member]:
        members = self._members.get(step)
        if members is None:
            terms = step.term.arguments if step.kind == "struct" else [step.term]
            if terms[0].head == "params":
                terms = [Term(("variable", field.name)) for field in self.definition.parameters]
            members = [_Member(self.definition, term, step.kind == "struct") for term in terms]
            self._members[step] = members
        return members

    def _add_members(self, step: Step, parameters: tuple[Any, ...], out: Pieces) -> None:
        is_first = True
        for member in self._members_of(step):
            value: object = parameters[member.index]
            if not member.field.is_single and not _is_given(value, member.default):
                continue
            if not is_first:
                out.append(member.later_label)
            elif step.text or member.label:
                out.append(step.text + member.label if step.text else member.label)
            is_first = False
            if member.custom is not None:
                self._custom(member.custom, parameters, out)
            elif isinstance(value, tuple):
                for at, item in enumerate(value):
                    if at:
                        out.append(", ")
                    out.append(member.piece(item))
            else:
                out.append(member.piece(value))


_attribute_forms: Final[dict[str, Form]] = {}
_type_forms: Final[dict[str, Form]] = {}


def form_of(entity: Entity) -> Form | None:
    """None for a builtin entity."""
    is_type = isinstance(entity, Type)
    forms = _type_forms if is_type else _attribute_forms
    form = forms.get(entity.name)
    if form is None and "." in entity.name:
        definition = find_type(entity.name) if is_type else find_attribute(entity.name)
        assert definition is not None, entity.name
        form = forms[entity.name] = Form(definition, "type" if is_type else "attribute")
    return form
