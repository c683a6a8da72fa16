"""What the command does with the text of one input: split it, translate it, check its errors."""

import os
from itertools import chain

from pytranslate.options import Options
from pytranslate.registry import Outcome, Translation, run
from pytranslate.source import Source


class Job:
    def __init__(self, translation: Translation, options: Options) -> None:
        self.translation = translation
        self.options = options
        self.input_marker: str | None = None
        self.output_marker = ""
        self.verify_diagnostics: str | None = None
        self.errors_only = False
        self.shows_timing = False

    def run(self, source: Source) -> Outcome:
        """There is output only if every piece succeeds."""
        pieces = [self._run_piece(piece) for piece in self._pieces(source)]
        whole = Outcome()
        for piece in pieces:
            whole.is_binary |= piece.is_binary
            whole.diagnostics += piece.diagnostics
            for phase, seconds in piece.seconds.items():
                whole.seconds[phase] = whole.seconds.get(phase, 0) + seconds
        outputs = [piece.output for piece in pieces if piece.output is not None]
        if len(outputs) == len(pieces):
            between = os.fsencode(self.output_marker + "\n") if self.output_marker else b""
            whole.output = chain(outputs[0], *(chain([between], each) for each in outputs[1:]))
        return whole

    def _pieces(self, source: Source) -> list[Source]:
        if not self.input_marker:
            return [source]
        pieces: list[Source] = []
        line = 1
        for text in source.data.split(os.fsencode(self.input_marker)):
            # A longer rule of dashes also splits; the rest of it is no part of the next piece.
            pieces.append(Source(source.name, text.lstrip(b"-") if pieces else text, line))
            line += text.count(b"\n")
        return pieces

    def _run_piece(self, source: Source) -> Outcome:
        outcome = run(self.translation, source, self.options)
        if self.errors_only:
            outcome.diagnostics = [d for d in outcome.diagnostics if d.severity == "error"]
        if self.verify_diagnostics:
            from pytranslate.cli.expectations import mismatches

            only_expected = self.verify_diagnostics == "only-expected"
            outcome.diagnostics = mismatches(source, outcome.diagnostics, only_expected)
            outcome.output = None if outcome.diagnostics else outcome.output or []
        return outcome
