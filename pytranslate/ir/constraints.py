"""Evaluates the constraints of the tables, and puts them into words.

A name that is not built in here is a row of the dialect's `constraint` section, or a predicate
that `dialects/<name>/constraints.py` registers.
"""

from collections.abc import Callable
from typing import Any, Final, TypeVar

from pytranslate.errors import one_of
from pytranslate.ir.attributes import (
    ArrayAttr,
    DenseArrayAttr,
    FloatAttr,
    IntegerAttr,
    SymbolRefAttr,
    TypeAttr,
)
from pytranslate.ir.definitions import Term, enum_named, find_dialect, find_row
from pytranslate.ir.elements import DenseElementsAttr
from pytranslate.ir.entities import Entity, Type
from pytranslate.ir.types import (
    FLOAT_TYPES,
    I1,
    INDEX,
    ComplexType,
    FloatType,
    IntegerType,
    ShapedType,
    VectorType,
    element_of,
    integer_type,
    scalar_type,
    shaped_like,
    vector_type,
)

Predicate = Callable[[Any, Term], bool]
Derivation = Callable[[Type], Type]
_P = TypeVar("_P", bound=Predicate)

_predicates: Final[dict[str, tuple[Predicate, str]]] = {}
_named: Final[dict[str, Term]] = {}
# How the `derived(target, how, source)` trait gets one type from another.
DERIVATIONS: Final[dict[str, Derivation]] = {
    "element": lambda type: type.element if isinstance(type, ComplexType) else element_of(type),
    "bool_shaped": lambda type: shaped_like(type, I1),
}
# The types that a constraint allows alone, so that the custom syntax can leave them out.
IMPLIED_TYPES: Final[dict[str, Type]] = {"index": INDEX}
# The same, where the type depends on the constraint's arguments.
TYPE_BUILDERS: Final[dict[str, Callable[[list[str]], Type]]] = {
    "vector_of": lambda words: vector_type((int(words[0]),), scalar_type(words[1]))
}


def predicate(name: str, wording: str) -> Callable[[_P], _P]:
    """Registers a predicate. In `wording`, {} stands for the term's arguments."""

    def register(function: _P) -> _P:
        _predicates[name] = (function, wording)
        return function

    return register


def _expansion(name: str) -> Term:
    if name not in _named:
        row = find_row("constraint", name)
        if row is None and name not in _predicates:
            raise LookupError(f"no table or module defines the constraint '{name}'")
        _named[name] = Term(name if row is None else row)
    return _named[name]


def holds(term: Term, subject: object) -> bool:
    if subject is term.last_accepted and subject is not None:
        return True
    is_accepted = _holds(term, subject)
    # Anything else may have changed by the next time.
    if is_accepted and isinstance(subject, Entity):
        term.last_accepted = subject
    return is_accepted


def _holds(term: Term, subject: object) -> bool:
    head = term.head
    if head in ("attr", "is"):
        return isinstance(subject, Entity) and subject.name == term.arguments[0].head
    if head == "|":
        return any(holds(argument, subject) for argument in term.arguments)
    if head == "&":
        return all(holds(argument, subject) for argument in term.arguments)
    if head == "~":
        return not holds(term.arguments[0], subject)
    known = _predicates.get(head)
    if known is None and term.arguments:
        find_dialect(head.partition(".")[0])
        known = _predicates[head]
    return holds(_expansion(head), subject) if known is None else known[0](subject, term)


def describe(term: Term) -> str:
    """What satisfies the constraint, as the end of "must be ..."."""
    head = term.head
    if head in ("attr", "is"):
        name = term.words[0]
        return f"a {'#' if head == 'attr' else '!'}{name}" if "." in name else f"a {name}"
    if head in ("|", "&", "~"):
        parts = list(dict.fromkeys([describe(argument) for argument in term.arguments]))
        return one_of(parts) if head == "|" else ("not " if head == "~" else "") + " ".join(parts)
    if head == "vector_of":
        return f"'{implied_type(term)}'"
    if head not in _predicates:
        return describe(_expansion(head))
    wording = _predicates[head][1]
    nested = "{:nested}" in wording
    parts = [describe(part) if nested else part.head for part in term.arguments]
    if not parts:
        wording = wording.partition("[")[0]
    filled = wording.replace("{:nested}", "{}").replace("{}", one_of(parts))
    return filled.replace("[", "").replace("]", "")


def implied_type(term: Term) -> Type | None:
    """The only type that satisfies the constraint, if there is just one."""
    if term.head in ("int", "signed", "unsigned") and len(term.arguments) == 1:
        return integer_type(int(term.words[0]), _PREFIXES[term.head])
    if term.head == "exactly":
        return scalar_type(term.words[0])
    find_dialect(term.head.partition(".")[0])
    if term.head in TYPE_BUILDERS:
        return TYPE_BUILDERS[term.head](term.words)
    if term.head == "&":
        return next(filter(None, map(implied_type, term.arguments)), None)
    if "." in term.head and term.head not in IMPLIED_TYPES and term.head not in _predicates:
        return implied_type(_expansion(term.head))
    return IMPLIED_TYPES.get(term.words[0] if term.head == "is" else term.head)


def _among(number: int, term: Term) -> bool:
    return not term.arguments or str(number) in term.words


def _inner(term: Term, subject: object) -> bool:
    return not term.arguments or holds(term.arguments[0], subject)


def _is_integer(subject: object, term: Term) -> bool:
    if not isinstance(subject, IntegerType) or not _among(subject.width, term):
        return False
    return term.head == "any_int" or subject.prefix == _PREFIXES[term.head]


def _is_number(subject: object, term: Term) -> bool:
    if term.head == "integer" and isinstance(subject, IntegerAttr):
        return not term.arguments or subject.type is scalar_type(term.words[0])
    if term.head == "real" and isinstance(subject, FloatAttr):
        return not term.arguments or subject.type is FLOAT_TYPES[term.words[0]]
    return False


def _is_enum(subject: object, term: Term) -> bool:
    enum = enum_named(term.words[0])
    if not isinstance(subject, IntegerAttr) or subject.type is not integer_type(enum.width):
        return False
    unknown_bits = subject.bits
    for value in enum.cases:
        unknown_bits &= ~value
    return unknown_bits == 0 if enum.separator else subject.value in enum.cases


def _size(subject: object) -> int:
    if isinstance(subject, ArrayAttr):
        return len(subject.elements)
    return len(subject.values) if isinstance(subject, DenseArrayAttr) else -1


def _has_element(subject: object, term: Term) -> bool:
    return isinstance(subject, (ShapedType, ComplexType)) and _inner(term, subject.element)


def _named_as(name: str) -> Predicate:
    return lambda subject, _: isinstance(subject, Entity) and subject.name == name


_PREFIXES: Final = {"int": "i", "signed": "si", "unsigned": "ui"}

_predicates.update(
    {
        "any": (lambda s, t: True, "anything"),
        # Types.
        "int": (_is_integer, "a signless integer[ of {} bits]"),
        "signed": (_is_integer, "a signed integer[ of {} bits]"),
        "unsigned": (_is_integer, "an unsigned integer[ of {} bits]"),
        "any_int": (_is_integer, "an integer[ of {} bits]"),
        "index": (lambda s, t: s is INDEX, "an index"),
        "float": (
            lambda s, t: isinstance(s, FloatType) and _among(s.width, t),
            "a float[ of {} bits]",
        ),
        "exactly": (lambda s, t: s is scalar_type(t.words[0]), "{}"),
        "shaped": (lambda s, t: isinstance(s, ShapedType), "a shaped type"),
        "element": (_has_element, "whose element is {:nested}"),
        "vector": (
            lambda s, t: isinstance(s, VectorType) and len(s.shape) == 1 and _inner(t, s.element),
            "a vector[ whose element is {:nested}]",
        ),
        "vector_of": (lambda s, t: s is implied_type(t), ""),
        "length": (
            lambda s, t: isinstance(s, ShapedType) and s.is_static and _among(s.count, t),
            "of length {}",
        ),
        "rank": (
            lambda s, t: isinstance(s, ShapedType) and s.is_ranked and _among(len(s.shape), t),
            "of rank[ {}]",
        ),
        "scalable": (lambda s, t: isinstance(s, VectorType) and s.is_scalable, "scalable"),
        "static": (lambda s, t: isinstance(s, ShapedType) and s.is_static, "of static shape"),
        # Attributes.
        "unit": (_named_as("unit"), "a unit attribute"),
        "bool": (lambda s, t: isinstance(s, IntegerAttr) and s.type is I1, "true or false"),
        "integer": (_is_number, "an integer[ of type {}]"),
        "real": (_is_number, "a float[ of type {}]"),
        "enum": (_is_enum, "a case of {}"),
        "string": (_named_as("string"), "a string"),
        "symbol_name": (_named_as("string"), "a string"),
        "symbol": (
            lambda s, t: isinstance(s, SymbolRefAttr) and len(s.path) == 1,
            "a flat symbol reference",
        ),
        "symbol_path": (_named_as("symbol"), "a symbol reference"),
        "dictionary": (_named_as("dictionary"), "a dictionary"),
        "type": (
            lambda s, t: isinstance(s, TypeAttr) and _inner(t, s.value),
            "a type[ that is {:nested}]",
        ),
        "array": (
            lambda s, t: isinstance(s, ArrayAttr) and all(_inner(t, e) for e in s.elements),
            "an array[ in which each element is {:nested}]",
        ),
        "dense_array": (
            lambda s, t: isinstance(s, DenseArrayAttr) and s.element is scalar_type(t.words[0]),
            "an array<{}>",
        ),
        "dense": (
            lambda s, t: isinstance(s, DenseElementsAttr) and _inner(t, s.type.element),
            "dense elements[, each {:nested}]",
        ),
        "at_least": (
            lambda s, t: isinstance(s, IntegerAttr) and s.value >= int(t.words[0]),
            "that is at least {}",
        ),
        "at_most": (
            lambda s, t: isinstance(s, IntegerAttr) and s.value <= int(t.words[0]),
            "that is at most {}",
        ),
        "size": (lambda s, t: _among(_size(s), t), "with {} elements"),
        "min_size": (lambda s, t: _size(s) >= int(t.words[0]), "with at least {} elements"),
        # Regions.
        "blocks": (lambda s, t: len(s.blocks) == int(t.words[0]), "a region of {} block(s)"),
        "min_blocks": (lambda s, t: len(s.blocks) >= int(t.words[0]), "at least {} block(s) long"),
        "max_blocks": (lambda s, t: len(s.blocks) <= int(t.words[0]), "at most {} block(s) long"),
        # Parameters that are not attributes. The grammar has already checked the plain ones.
        "number": (lambda s, t: True, "a number"),
        "flag": (lambda s, t: True, "true or false"),
        "text": (lambda s, t: True, "a string"),
        "case": (lambda s, t: True, "a case of {}"),
        "a_type": (lambda s, t: isinstance(s, Type) and _inner(t, s), "a type[ that is {:nested}]"),
        "list": (lambda s, t: all(_inner(t, e) for e in s), "a list[ of {:nested}]"),
    }
)
