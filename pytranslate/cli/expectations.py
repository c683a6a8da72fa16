"""`--verify-diagnostics`: compares diagnostics with `expected-error {{...}}` comments."""

import re

from pytranslate.diagnostics import Diagnostic
from pytranslate.source import Source, as_bytes

_COMMENT = re.compile(
    r"expected-(error|warning|note|remark)(-re)? *"
    r"(?:@([+-]\d{1,9}|above|below|unknown))? *\{\{(.*)\}\}"
)


class _Expectation:
    def __init__(self, comment: re.Match[str], line: int, offset: int) -> None:
        self.severity = comment[1]
        self.line = line
        self.offset = offset
        self.text = comment[4]
        # In the -re form, what stands between further braces is a regular expression.
        text = as_bytes(self.text).decode("utf-8", "backslashreplace")
        parts = re.split(r"\{\{(.*?)\}\}", text) if comment[2] else [text]
        self.pattern = "".join(f"(?:{p})" if at % 2 else re.escape(p) for at, p in enumerate(parts))

    def is_met_by(self, diagnostic: Diagnostic) -> bool:
        is_here = (diagnostic.severity, diagnostic.line) == (self.severity, self.line)
        return is_here and re.search(self.pattern, diagnostic.message) is not None


def _expectations(source: Source) -> list[_Expectation]:
    lines = source.text.split("\n")
    comments = {at: found for at, line in enumerate(lines) if (found := _COMMENT.search(line))}
    expectations = []
    offset = 0
    for at, line in enumerate(lines):
        if comment := comments.get(at):
            target = at
            if comment[3] in ("above", "below"):
                while target in comments:
                    target += 1 if comment[3] == "below" else -1
            elif comment[3] != "unknown":
                target += int(comment[3] or 0)
            number = 0 if comment[3] == "unknown" else source.first_line + target
            expectations.append(_Expectation(comment, number, offset + comment.start()))
        offset += len(line) + 1
    return expectations


def mismatches(
    source: Source, diagnostics: list[Diagnostic], only_expected: bool
) -> list[Diagnostic]:
    """An error for each expectation that is not met, and each diagnostic that none foresaw.

    A note can be expected, but does not have to be.
    """
    everything = [each for diagnostic in diagnostics for each in (diagnostic, *diagnostic.notes)]
    foreseen: list[Diagnostic] = []
    unmet = []
    for expectation in _expectations(source):
        problem = f'the expected {expectation.severity} "{expectation.text}" was not produced'
        try:
            meeting = list(filter(expectation.is_met_by, everything))
        except re.error as error:
            meeting, problem = [], f"invalid regular expression: {error}"
        foreseen += meeting
        if not meeting:
            unmet.append(Diagnostic("error", source, expectation.offset, problem))
    unexpected = [] if only_expected else [each for each in diagnostics if each not in foreseen]
    for diagnostic in unexpected:
        diagnostic.message = f"unexpected {diagnostic.severity}: {diagnostic.message}"
        diagnostic.severity = "error"
    return unexpected + unmet
