"""What a stage raises when the input is at fault.

A stage knows only an offset into the input. `diagnostics` turns that into a file, line and
column once the translation has failed.
"""

from collections.abc import Iterable, Sequence

NO_OFFSET = -1
MAX_ERRORS = 20
_MOST_CANDIDATES = 2000


class InputError(Exception):
    """One fault of the input. Each note is an offset (or NO_OFFSET) and a message."""

    def __init__(self, offset: int, message: str, notes: Sequence[tuple[int, str]] = ()) -> None:
        super().__init__(message)
        self.offset = offset
        self.message = message
        self.notes = list(notes)


class InputErrors(Exception):  # noqa: N818
    """Independent faults found in one run."""

    def __init__(self, errors: Sequence[InputError]) -> None:
        super().__init__(errors[0].message)
        self.errors = list(errors)


def raise_all(errors: Sequence[InputError]) -> None:
    """Raises them, if there are any, in the order of the input."""
    if errors:
        raise InputErrors(sorted(errors, key=lambda error: error.offset))


def suggestion(word: str, candidates: Iterable[str]) -> str:
    """The end of a message that offers the closest candidate, or nothing when none is close."""
    from difflib import get_close_matches
    from itertools import islice

    closest = get_close_matches(word, list(islice(candidates, _MOST_CANDIDATES)), n=1, cutoff=0.7)
    return f"; did you mean '{closest[0]}'?" if closest else ""


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"


def one_of(choices: Sequence[str]) -> str:
    """Joins the choices as in 'a, b or c'."""
    return " or ".join(filter(None, [", ".join(choices[:-1]), *choices[-1:]]))
