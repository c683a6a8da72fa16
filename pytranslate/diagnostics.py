"""Errors and warnings as users see them."""

from collections.abc import Sequence

from pytranslate.errors import NO_OFFSET
from pytranslate.source import Source, as_bytes

_LONGEST_MESSAGE = 2000
_SHOWN_AROUND_CARET = 100
# Control characters would move a terminal's cursor.
_VISIBLE = {code: f"\\x{code:02X}" for code in [*range(32), *range(127, 160)]} | {9: " "}


def _readable(text: str) -> str:
    return as_bytes(text).decode("utf-8", "backslashreplace").translate(_VISIBLE)


class Diagnostic:
    """An "error", "warning" or "note". `line` and `column` count from 1, and are 0 where there
    are none. `excerpt` is the source line, cut if it is long, and `caret` is an index into it."""

    def __init__(
        self,
        severity: str,
        source: Source,
        offset: int,
        message: str,
        notes: Sequence[tuple[int, str]] = (),
    ) -> None:
        if len(message) > _LONGEST_MESSAGE:
            message = f"{message[: _LONGEST_MESSAGE // 2]}...{message[-_LONGEST_MESSAGE // 2 :]}"
        self.severity = severity
        self.message = _readable(message)
        self.file = _readable(source.name)
        self.line = self.column = self.caret = 0
        self.excerpt = ""
        self.notes = [Diagnostic("note", source, at, note) for at, note in notes]
        if source.unit and offset != NO_OFFSET:
            origin = _readable(source.origin(offset)) if source.origin else ""
            place = f"{source.unit} {offset}" + (f", from {origin}" if origin else "")
            self.message = f"at {place}: {self.message}"
        elif offset != NO_OFFSET:
            self.line, self.column = source.position(offset)
            line, index = source.line_at(offset), self.column - 1
            start, end = max(0, index - _SHOWN_AROUND_CARET), index + _SHOWN_AROUND_CARET
            before = ("..." if start else "") + _readable(line[start:index])
            self.excerpt = before + _readable(line[index:end]) + ("..." if line[end:] else "")
            self.caret = len(before)

    @property
    def place(self) -> str:
        return f"{self.file}:{self.line}:{self.column}" if self.line else self.file

    def styled(self) -> list[tuple[str, str]]:
        """The diagnostic and its notes as pieces of text, each with the part that it plays."""
        pieces = [
            (f"{self.place}: ", "place"),
            (f"{self.severity}: ", self.severity),
            (f"{self.message}\n", "message"),
        ]
        if self.excerpt:
            pieces += [(f"{self.excerpt}\n", "excerpt"), (" " * self.caret + "^\n", "caret")]
        return pieces + [piece for note in self.notes for piece in note.styled()]

    def __str__(self) -> str:
        return "".join(text for text, _ in self.styled()).removesuffix("\n")


class TranslationError(Exception):
    """The input cannot be translated."""

    def __init__(self, diagnostics: Sequence[Diagnostic]) -> None:
        super().__init__(diagnostics)
        self.diagnostics = list(diagnostics)

    def __str__(self) -> str:
        return "\n".join(map(str, self.diagnostics))


class TranslationWarning(UserWarning):
    def __init__(self, diagnostic: Diagnostic) -> None:
        super().__init__(diagnostic)
        self.diagnostic = diagnostic
