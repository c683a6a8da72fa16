"""The shapes of ops and block labels."""

from typing import Final, final

from mypy_extensions import i64

from pytranslate.ir.operations import Signature, split_signature
from pytranslate.ir.parametric import DialectAttr
from pytranslate.readers.mlir.drafts import Statement
from pytranslate.readers.mlir.literals import symbol_name
from pytranslate.readers.mlir.names import Name
from pytranslate.readers.mlir.reader import Reader
from pytranslate.readers.mlir.shapes import Shape, ShapeCache

_QUOTE: Final = 34


@final
class _Aliased:
    """An attribute that an alias gives whole, such as the variable of a debug record."""

    def __init__(self, signature: Signature, name: str, hole: Name) -> None:
        self._model = signature
        self._name = name
        self._hole = hole
        self._signatures: dict[DialectAttr, Signature] = {}

    def signature(self) -> Signature | None:
        """None leaves an alias of another kind to the grammar."""
        model, value = self._model, self._hole.cell.meaning
        if not isinstance(value, DialectAttr):
            return None
        found = self._signatures.get(value)
        if found is None and value.name == model.attributes[self._name].name:
            attributes = model.attributes.copy()
            attributes[self._name] = value
            found, _ = split_signature(
                model.definition, attributes, model.operand_types, model.result_types
            )
            self._signatures[value] = found
        return found


@final
class OpShape(Shape):
    """`gap` is how far the op's name stands after its last result's."""

    def __init__(self, statement: Statement, gap: i64) -> None:
        super().__init__()
        self._statement = statement
        self._gap = gap
        self.symbol: Name | None = None
        self.aliased: _Aliased | None = None

    def replay(self, text: str, start: i64) -> Statement | None:
        statement = self._statement
        statement.offset = statement.results[-1].end + self._gap if self._gap else start
        symbol = self.symbol
        if symbol is not None:
            statement.symbol = symbol_name(text, symbol.offset, symbol.end)
        if self.aliased is not None:
            statement.signature = self.aliased.signature()
            return None if statement.signature is None else statement
        return statement


def record_op(reader: Reader, shapes: ShapeCache, start: i64, statement: Statement) -> None:
    if statement.regions or not statement.is_portable:
        return
    groups = [statement.results, statement.operands, statement.blocks, statement.location]
    symbol = _symbol_offset(reader, shapes, start, statement)
    alias, attribute = _aliased_attribute(reader, shapes, start, statement)
    offsets = sorted([name.offset for names in groups for name in names] + symbol + alias)
    is_named = bool(statement.results) and statement.signature is not None
    shape = OpShape(statement, statement.offset - statement.results[-1].end if is_named else 0)
    holes = {offset: shapes.hole(index) for index, offset in enumerate(offsets)}
    # A form may use one name for two operands.
    if len(holes) != len(offsets):
        return
    statement.results, statement.operands, statement.blocks, statement.location = [
        [holes[name.offset] for name in names] for names in groups
    ]
    shape.symbol = holes[symbol[0]] if symbol else None
    if alias and statement.signature is not None:
        shape.aliased = _Aliased(statement.signature, attribute, holes[alias[0]])
    shapes.record(reader, start, statement.end, offsets, shape, statement.continuations)


def _aliased_attribute(
    reader: Reader, shapes: ShapeCache, start: i64, statement: Statement
) -> tuple[list[int], str]:
    """The offset of the one alias and the name of the attribute that it surely gives."""
    end = statement.location[0].offset if statement.location else statement.end
    if statement.signature is None or reader.text.find(" #", start, end) < 0:
        return [], ""
    aliases = [
        found for found in shapes.tokens(reader, start, end, ("HASH_ID",)) if "." not in found[1]
    ]
    value = reader.names.named(aliases[0][1]).meaning if len(aliases) == 1 else None
    if not isinstance(value, DialectAttr):
        return [], ""
    # No attribute that is less deep can have the alias inside it.
    names = [
        name
        for name, other in statement.signature.attributes.items()
        if other.depth > value.depth or other is value
    ]
    is_sure = len(names) == 1 and statement.signature.attributes[names[0]] is value
    return ([aliases[0][0]], names[0]) if is_sure else ([], "")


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
    end = reader.text.rfind("@", start, statement.end) + 1
    tokens = shapes.tokens(reader, start, end, ("SYMBOL_ID",))
    matching = [at for at, token in tokens if symbol_name(token, 0, len(token)) == statement.symbol]
    return matching if len(matching) == 1 else []
