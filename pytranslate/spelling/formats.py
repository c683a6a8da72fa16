"""Turns a format into steps, with the spaces between its elements worked out.

MLIR decides each space when it generates the printer, from the element before it in the format,
whether or not that one is printed.
"""

import re
from collections.abc import Callable
from typing import Any, Final, final

from pytranslate.ir.definitions import Definition, EntityDefinition, Field, Term
from pytranslate.loading import optional_module

TEXT: Final = "text"
NEWLINE: Final = "newline"
GROUP: Final = "group"
_DICTIONARIES: Final = ("attr-dict", "attr-dict-with-keyword", "prop-dict")
_WORDS: Final = re.compile(r"[A-Z]+s?(?![a-z])[0-9]*|[A-Za-z][a-z0-9]*|[0-9]+")


@final
class Step:
    """`kind` is TEXT, NEWLINE, GROUP or the head of `term`; `text` goes before what it prints.

    A group prints `present` if any of its `anchors` is there, and else `absent`.
    """

    def __init__(self, kind: str, text: str, term: Term) -> None:
        self.kind = kind
        self.text = text
        self.term = term
        self.anchors: list[Term] = []
        self.present: list[Step] = []
        self.absent: list[Step] = []


def subjects(term: Term) -> list[Term]:
    """The variables in a term, and words such as `operands` that stand for several."""
    if term.head in ("variable", "operands", "results", "regions", "successors", "params"):
        return [term]
    if term.head in ("literal", "text"):
        return []
    parts = term.arguments[1:] if term.head == "custom" else term.arguments
    return [subject for part in parts for subject in subjects(part)]


def field_of(definition: Definition, variable: Term) -> Field:
    return definition.fields[variable.arguments[0].head]


def hook(package: str, dialect: str, prefix: str, name: str) -> Callable[..., Any] | None:
    """The function `prefix_some_name` of the dialect's module in a package, if it has one."""
    module = optional_module(f"pytranslate.{package}.dialects.{dialect}")
    found: Callable[..., Any] | None
    found = getattr(module, "_".join([prefix, *_WORDS.findall(name)]).lower(), None)
    return found


@final
class _Spacer:
    def __init__(self, definition: Definition) -> None:
        self.definition = definition
        self.wants_space = True
        self.after_punctuation = False

    def steps(self, sequence: Term) -> list[Step]:
        steps: list[Step] = []
        for element in sequence.arguments:
            self._add(steps, element.arguments[0] if element.head == "anchor" else element)
        return steps

    def _add(self, steps: list[Step], element: Term) -> None:
        if element.head == "literal":
            steps.append(self._literal(element))
        elif element.head == "optional":
            present, absent = element.arguments
            before = self.wants_space, self.after_punctuation
            group = self._group(present, [t for t in present.arguments if t.head == "anchor"])
            if isinstance(self.definition, EntityDefinition):
                self.wants_space, self.after_punctuation = before
            group.absent = self.steps(absent)
            steps.append(group)
        elif element.head == "oilist":
            steps += [self._group(clause, [clause]) for clause in element.arguments]
        elif element.head in _DICTIONARIES:
            self.after_punctuation = False
            steps.append(Step(element.head, "", element))
        elif not self._is_unit(element):
            space = " " if self.wants_space or not self.after_punctuation else ""
            self.wants_space, self.after_punctuation = True, False
            steps.append(Step(element.head, space, element))

    def _is_unit(self, element: Term) -> bool:
        if element.head != "variable":
            return False
        return field_of(self.definition, element).constraint.main.head == "unit"

    def _group(self, sequence: Term, anchors: list[Term]) -> Step:
        group = Step(GROUP, "", sequence)
        group.anchors = [subject for anchor in anchors for subject in subjects(anchor)]
        group.present = self.steps(sequence)
        return group

    def _literal(self, element: Term) -> Step:
        text = element.arguments[0].head
        if text == "\n":
            return Step(NEWLINE, "", element)
        if text in ("", " "):
            self.wants_space, self.after_punctuation = False, not text
            return Step(TEXT, text, element)
        hugs = len(text) == 1 and text in (">)}]," if self.after_punctuation else "<>(){}[],")
        space = " " if self.wants_space and not hugs else ""
        self.wants_space = len(text) > 1 or text not in "<({["
        self.after_punctuation = not (text[0].isalpha() or text[0] == "_")
        return Step(TEXT, space + text, element)


def steps_of(definition: Definition, format: Term) -> list[Step]:
    return _Spacer(definition).steps(format)
