"""What LLVM's verifier demands of the header of a function."""

from collections.abc import Container
from typing import Final

from pytranslate.dialects.llvm.attribute_places import allocation_size_problem, convention_problem
from pytranslate.dialects.llvm.keywords import (
    EXCLUSIVE_ON_FUNCTIONS,
    excluded_pair,
)
from pytranslate.dialects.llvm.types import LABEL, METADATA, TOKEN, VOID
from pytranslate.errors import InputError
from pytranslate.readers.llvmir.importing.attributes import memory_accesses
from pytranslate.readers.llvmir.parsing.records import Attributes, Header, Parameter

_WRITE: Final = 2
_AT_MOST_ONCE: Final = frozenset(("sret", "nest", "returned"))
_RESTRICTED: Final = _AT_MOST_ONCE | {"immarg", "elementtype", "inalloca"}


def check_clauses(attributes: Attributes, offset: int) -> None:
    if len(attributes) > 1 and (both := excluded_pair(attributes, EXCLUSIVE_ON_FUNCTIONS)):
        raise InputError(offset, f"'{both[0]}' and '{both[1]}' exclude each other")
    if "optnone" in attributes and "noinline" not in attributes:
        raise InputError(offset, "'optnone' needs 'noinline'")
    if "builtin" in attributes:
        raise InputError(offset, "'builtin' is an attribute of a call, not of a function")


def check_header(header: Header, attributes: Attributes, offset: int) -> None:
    type = header.type
    described: list[Container[str]] = [parameter.attributes for parameter in header.parameters]
    problem = convention_problem(attributes["cc"], type, described)
    problem = problem or allocation_size_problem(attributes.get("allocsize", ()), type.parameters)
    if problem:
        raise InputError(offset, problem)
    if not memory_accesses(attributes)[1] & _WRITE and any(
        "writable" in parameter.attributes for parameter in header.parameters
    ):
        raise InputError(offset, "'writable' needs a function that may write through its arguments")
    if header.name.name.is_intrinsic:
        return
    if not {METADATA, TOKEN, LABEL}.isdisjoint((type.result, *type.parameters)):
        raise InputError(offset, "only an intrinsic can take or give metadata, a token or a label")
    for index, parameter in enumerate(header.parameters):
        if not _RESTRICTED.isdisjoint(parameter.attributes):
            for word in parameter.attributes:
                if problem := _problem(header, index, parameter, word):
                    raise InputError(offset, f"'{word}' belongs only to {problem}")


def _problem(header: Header, index: int, parameter: Parameter, word: str) -> str:
    if word in _AT_MOST_ONCE and any(word in p.attributes for p in header.parameters[:index]):
        return "one parameter of a function"
    if word == "sret" and (index > 1 or header.type.result is not VOID):
        return "one of the first two parameters of a 'void' function"
    if word == "returned" and parameter.type is not header.type.result:
        return "a parameter that has the type of the result"
    if word == "inalloca" and index + 1 < len(header.parameters):
        return "the last parameter"
    return "an intrinsic" if word in ("immarg", "elementtype") else ""
