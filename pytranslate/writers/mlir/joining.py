"""Joins the parts of all the shares into the file that one process would have printed."""

from collections.abc import Iterable, Iterator
from itertools import chain
from typing import Final, final

from librt.strings import StringWriter
from mypy_extensions import i64

from pytranslate.ir.attributes import UNIT
from pytranslate.memory import hold
from pytranslate.share import MARK, IndivisibleError, marked_number
from pytranslate.source import as_bytes
from pytranslate.spelling.pieces import Spelling
from pytranslate.writers.mlir.aliases import assign_aliases
from pytranslate.writers.mlir.parts import DISTINCT, Part

_CHUNK: Final = 60_000
_UNDER_WAY: Final = Spelling(UNIT)


@final
class _Definitions:
    """The whole file's spelling for each definition of a part. Its `text` is that definition, and
    if that has marks, its `pieces` are the texts around them and what each stands for."""

    def __init__(self, part: Part, known: dict[object, Spelling]) -> None:
        self._texts = part.definitions
        self._known = known
        self._found: list[Spelling | None] = [None] * len(self._texts)

    def at(self, index: i64) -> Spelling:
        found = self._found[index]
        if found is _UNDER_WAY:
            raise IndivisibleError
        if found is None:
            fresh = Spelling(UNIT)
            key: object = self._texts[index]
            fresh.text = self._texts[index]
            if MARK in fresh.text:
                self._found[index] = _UNDER_WAY
                fresh.pieces = self.pieces_of(fresh.text)
                key = tuple(fresh.pieces)
            found = self._found[index] = self._known.setdefault(key, fresh)
        return found

    def pieces_of(self, text: str) -> list[object]:
        texts = text.split(MARK)
        pieces: list[object] = list(texts)
        for index in range(1, i64(len(texts)), 2):
            if texts[index][0] != DISTINCT:
                pieces[index] = self.at(marked_number(texts[index]))
        return pieces


@final
class _File:
    def __init__(self) -> None:
        self._distinct: dict[str, str] = {}
        self._out = StringWriter()
        self._chunks: list[bytes] = []

    def write(self, pieces: list[object]) -> None:
        is_mark = False
        for piece in pieces:
            if isinstance(piece, Spelling):
                self._out.write(piece.alias)
            elif isinstance(piece, str):
                self._out.write(self._number(piece) if is_mark else piece)
            is_mark = not is_mark
        self._end_chunk(_CHUNK)

    def _number(self, distinct: str) -> str:
        return self._distinct.setdefault(distinct, str(len(self._distinct)))

    def define(self, ordered: list[Spelling], deferred: bool) -> None:
        for spelling in ordered:
            if spelling.is_deferred == deferred:
                self._out.write(spelling.alias)
                self._out.write(" = ")
                if spelling.pieces is None:
                    self._out.write(spelling.text)
                else:
                    self.write(spelling.pieces)
                self._out.write("\n")
                self._end_chunk(_CHUNK)

    def _end_chunk(self, least: i64) -> None:
        if len(self._out) >= least:
            self._chunks.append(as_bytes(self._out.getvalue()))
            self._out = StringWriter()

    def chunks(self) -> list[bytes]:
        self._end_chunk(0)
        return self._chunks


def _check_agreement(part: Part, first: Part, identified: dict[object, str]) -> None:
    if part.findings != first.findings:
        raise IndivisibleError
    for key, text in part.identified.items():
        if identified.setdefault(key, text) != text:
            raise IndivisibleError


def _meet(part: Part, definitions: _Definitions, met: dict[str, list[Spelling]]) -> None:
    depths, are_deferred = part.depths, part.are_deferred
    start: i64 = 0
    for stem, count in part.stems.items():
        listed = met.setdefault(stem, [])
        for index in range(start, start + count):
            spelling = definitions.at(index)
            if spelling.alias_depth < 0:
                spelling.alias_depth, spelling.is_deferred = depths[index], True
                listed.append(spelling)
            spelling.is_deferred = spelling.is_deferred and are_deferred[index]
        start += count


def join(first: Part, later: Iterable[Part], ending: str) -> Iterator[bytes]:
    """It does what it can with the first part before it asks for the others."""
    known: dict[object, Spelling] = {}
    met: dict[str, list[Spelling]] = {}
    identified: dict[object, str] = {}
    ops: list[list[object]] = []
    closing: list[object] = []
    for part in chain([first], later):
        _check_agreement(part, first, identified)
        definitions = _Definitions(part, known)
        _meet(part, definitions, met)
        ops += [definitions.pieces_of(text) for text in part.ops]
        closing = closing or definitions.pieces_of(part.closing)
        hold((part, definitions, ops, met))
    ordered, file = assign_aliases(met), _File()
    file.define(ordered, deferred=False)
    for pieces in [*ops, closing]:
        file.write(pieces)
    file.define(ordered, deferred=True)
    file.write([ending])
    return iter(file.chunks())
