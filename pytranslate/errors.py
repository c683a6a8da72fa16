"""What a stage raises when the input is at fault.

A stage knows only an offset into the input. `diagnostics` turns that into a file, line and
column once the translation has failed.
"""

from collections.abc import Iterable, Sequence
from typing import Final

NO_OFFSET: Final = -1
MAX_ERRORS: Final = 20
_MOST_CANDIDATES: Final = 2000


class InputError(Exception):
    """One fault of the input. Each note is an offset (or NO_OFFSET) and a message."""

    def __init__(self, offset: int, message: str, notes: Sequence[tuple[int, str]] = ()) -> None:
        super().__init__(message)
        self.offset = offset
        self.message = message
        self.notes = list(notes)


class UnsupportedDialectError(InputError):
    """`name` is that of an op, or that of a type or attribute with its sigil."""

    def __init__(self, offset: int, name: str, can_be_allowed: bool) -> None:
        self.dialect = name.lstrip("#!").partition(".")[0]
        message = f"'{name}' is in the dialect '{self.dialect}', which is not supported"
        hint = "; --allow-unregistered-dialect lets it through" if can_be_allowed else ""
        super().__init__(offset, message + hint)


class InputErrors(Exception):  # noqa: N818
    """Independent faults found in one run. A reader adds the name and offset of each op it saw."""

    def __init__(self, errors: Sequence[InputError], ops: Sequence[tuple[str, int]] = ()) -> None:
        super().__init__(errors[0].message)
        self.errors = list(errors)
        self.ops = ops


def raise_all(errors: Sequence[InputError]) -> None:
    """Raises them, if there are any, in the order of the input."""
    if errors:
        raise InputErrors(sorted(errors, key=lambda error: error.offset))


def suggestion(word: str, candidates: Iterable[str], cutoff: float = 0.7) -> str:
    """The end of a message that offers the closest candidate, or nothing when none is close."""
    from difflib import get_close_matches
    from itertools import islice

    closest = get_close_matches(word, list(islice(candidates, _MOST_CANDIDATES)), 1, cutoff)
    return f"; did you mean '{closest[0]}'?" if closest else ""


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"


def one_of(choices: Sequence[str]) -> str:
    """Joins the choices as in 'a, b or c'."""
    return " or ".join(filter(None, [", ".join(choices[:-1]), *choices[-1:]]))
