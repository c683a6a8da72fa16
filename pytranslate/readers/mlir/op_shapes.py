"""The shapes of ops and block labels."""

from typing import Final, final

from mypy_extensions import i64

from pytranslate.readers.mlir.drafts import Statement
from pytranslate.readers.mlir.literals import symbol_name
from pytranslate.readers.mlir.names import Name
from pytranslate.readers.mlir.reader import Reader
from pytranslate.readers.mlir.shapes import Shape, ShapeCache

_QUOTE: Final = 34


@final
class OpShape(Shape):
    """`gap` is how far the op's name stands after its last result's."""

    def __init__(self, statement: Statement, symbol: Name | None, gap: i64) -> None:
        super().__init__()
        self._statement = statement
        self._symbol = symbol
        self._gap = gap

    def replay(self, text: str, start: i64) -> Statement:
        statement = self._statement
        statement.offset = statement.results[-1].end + self._gap if self._gap else start
        symbol = self._symbol
        if symbol is not None:
            statement.symbol = symbol_name(text, symbol.offset, symbol.end)
        return statement


def record_op(reader: Reader, shapes: ShapeCache, start: i64, statement: Statement) -> None:
    if statement.regions or not statement.is_portable:
        return
    groups = [statement.results, statement.operands, statement.blocks, statement.location]
    symbol = _symbol_offset(reader, shapes, start, statement)
    offsets = sorted({name.offset for names in groups for name in names}.union(symbol))
    is_named = bool(statement.results) and statement.signature is not None
    gap: i64 = statement.offset - statement.results[-1].end if is_named else 0
    holes = {offset: shapes.hole(index) for index, offset in enumerate(offsets)}
    statement.results, statement.operands, statement.blocks, statement.location = [
        [holes[name.offset] for name in names] for names in groups
    ]
    shape = OpShape(statement, holes[symbol[0]] if symbol else None, gap)
    shapes.record(reader, start, statement.end, offsets, shape, statement.continuations)


def _symbol_offset(
    reader: Reader, shapes: ShapeCache, start: i64, statement: Statement
) -> list[int]:
    """That of the token that gives the op's symbol, if there is surely one."""
    if statement.symbol is None or statement.signature is None or shapes.has_symbol_alias:
        return []
    # The generic form gives an op's own name as a string.
    if (
        statement.signature.definition.defines_symbol
        and reader.character_at(statement.offset) == _QUOTE
    ):
        return []
    tokens = shapes.tokens(reader, start, statement.end, ("SYMBOL_ID",))
    matching = [at for at, token in tokens if symbol_name(token, 0, len(token)) == statement.symbol]
    return matching if len(matching) == 1 else []
