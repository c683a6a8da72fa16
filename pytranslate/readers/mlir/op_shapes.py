"""The shapes of ops, of block labels, and of the headers of functions."""

from typing import Final, final

from mypy_extensions import i64

from pytranslate.byte_classes import find_byte
from pytranslate.ir.attributes import symbol_attr
from pytranslate.ir.signatures import with_own_path
from pytranslate.readers.mlir.attribute_holes import AttributeHoles, attribute_holes
from pytranslate.readers.mlir.drafts import Statement
from pytranslate.readers.mlir.literals import symbol_between
from pytranslate.readers.mlir.names import Name
from pytranslate.readers.mlir.pending import PendingLocation
from pytranslate.readers.mlir.reader import Reader
from pytranslate.readers.mlir.shapes import Shape, ShapeCache

_QUOTE: Final = 34
_AT: Final = 64


@final
class OpShape(Shape):
    """`gap` is how far the op's name stands after its last result's."""

    def __init__(self, statement: Statement, gap: i64) -> None:
        super().__init__()
        self._statement = statement
        self._gap = gap
        self.symbol: Name | None = None
        # The symbol again, at the end of the signature's own path.
        self.echo: Name | None = None
        self.attributes: AttributeHoles | None = None

    def replay(self, reader: Reader, start: i64) -> Statement | None:
        statement = self._statement
        statement.offset = statement.results[-1].end + self._gap if self._gap else start
        symbol, echo = self.symbol, self.echo
        if symbol is not None:
            name = statement.symbol = symbol_between(reader, symbol.offset, symbol.end)
            if echo is not None:
                if symbol_between(reader, echo.offset, echo.end) != name:
                    return None
                signature = statement.signature
                assert signature is not None
                path = symbol_attr(*signature.own_path[:-1], name)
                statement.signature = with_own_path(signature.model, path)
        if self.attributes is not None:
            statement.signature = self.attributes.signature(reader)
            return None if statement.signature is None else statement
        return statement


def record_op(reader: Reader, shapes: ShapeCache, start: i64, statement: Statement) -> None:
    if not _can_be_replayed(statement):
        return
    if statement.opening:
        # The shape ends with the brace, so that no whole statement has the same text.
        statement.end, statement.continuations, statement.location = statement.opening + 1, 0, []
    symbols = _symbol_offsets(reader, shapes, start, statement)
    attributes: AttributeHoles | None = None
    if statement.signature is not None:
        end = statement.location[0].offset if statement.location else statement.end
        attributes = attribute_holes(reader, shapes, start, end, statement.signature)
    offsets = symbols.copy() if attributes is None else symbols + attributes.offsets
    for names in (statement.results, statement.operands, statement.blocks, statement.location):
        for name in names:
            offsets.append(name.offset)
    for argument in statement.arguments:
        assert argument.name is not None
        offsets.append(argument.name.offset)
    offsets.sort()
    is_named = bool(statement.results)
    shape = OpShape(statement, statement.offset - statement.results[-1].end if is_named else 0)
    holes: dict[int, Name] = {}
    for offset in offsets:
        holes[offset] = shapes.hole(len(holes))
    # A form may use one name for two operands.
    if len(holes) != len(offsets):
        return
    statement.results = _in_holes(statement.results, holes)
    statement.operands = _in_holes(statement.operands, holes)
    statement.blocks = _in_holes(statement.blocks, holes)
    statement.location = _in_holes(statement.location, holes)
    for argument in statement.arguments:
        assert argument.name is not None
        argument.name = holes[argument.name.offset]
    shape.symbol = holes[symbols[0]] if symbols else None
    shape.echo = holes[symbols[1]] if len(symbols) > 1 else None
    if attributes is not None:
        attributes.holes = [holes[offset] for offset in attributes.offsets]
        shape.attributes = attributes
    shapes.record(reader, start, statement.end, offsets, shape, statement.continuations)


def _can_be_replayed(statement: Statement) -> bool:
    for argument in statement.arguments:
        if isinstance(argument.location, PendingLocation):
            return False
    return statement.is_portable and (statement.opening != 0 or not statement.regions)


def _in_holes(names: list[Name], holes: dict[int, Name]) -> list[Name]:
    return [holes[name.offset] for name in names] if names else names


def _symbol_offsets(
    reader: Reader, shapes: ShapeCache, start: i64, statement: Statement
) -> list[int]:
    """Of the tokens that give the op's symbol and its echo, if it is sure that they do no more."""
    symbol, signature = statement.symbol, statement.signature
    if symbol is None or signature is None or shapes.has_symbol_alias:
        return []
    # The generic form gives an op's own name as a string.
    if signature.definition.defines_symbol and reader.character_at(statement.offset) == _QUOTE:
        return []
    # One inside a string may count too. That only makes them too many.
    matching: list[int] = []
    at = start
    while (at := find_byte(reader.data, _AT, at, statement.end)) < statement.end:
        if (
            shapes.symbols >> reader.match(at) & 1
            and symbol_between(reader, at, reader.end) == symbol
        ):
            matching.append(at)
        at += 1
    reader.jump(reader.position)
    has_echo = signature.own_path[-1:] == (symbol,)
    return matching if len(matching) == 1 + has_echo else []
