"""What `%value` and `^block` names mean in the region being read.

A name may be used before it is defined. The first use then makes the value or block, and the
definition fills in that same object, so nothing has to be patched afterwards.
"""

from typing import cast, final

from mypy_extensions import i64

from pytranslate.errors import MAX_ERRORS, InputError, suggestion
from pytranslate.ir.entities import Type
from pytranslate.ir.operations import Block, Region, Value
from pytranslate.readers.mlir.names import Name, Names


@final
class Cell:
    """What a name stands for at this point: `meaning`, if `owner` is the scope that asks."""

    def __init__(self, name: Name) -> None:
        self._family = name.family
        self._number = name.number
        self.meaning: object = None
        self.owner: Scope | None = None
        # Where it was used, while it is not yet defined; otherwise -1.
        self.first_use: i64 = -1

    @property
    def text(self) -> str:
        return self._family.text(self._number)

    def is_defined_in(self, scope: "Scope") -> bool:
        return self.owner is scope and self.first_use < 0


def _cell(name: Name) -> Cell:
    found = name.meaning
    if isinstance(found, Cell):
        return found
    cell = Cell(name)
    name.give(cell)
    return cell


@final
class Scope:
    """One region. It sees the values of `outer`, unless that is None."""

    def __init__(self, names: Names, outer: "Scope | None", default_dialect: str) -> None:
        self.region = Region()
        self.block: Block | None = None
        self.default_dialect = default_dialect
        # For recovery: where the statement being read starts, and what bad ones would have defined.
        self.statement_start: i64 = 0
        self.lost_names: set[str] = set() if outer is None else outer.lost_names
        self._names = names
        self._is_open = True
        # Blocks belong to their own scope, and values to the outermost one that sees them.
        self._root: Scope | None = None if outer is None else outer._root or outer
        self._used_early: list[Cell] = []
        self._own_values: list[Cell] = []
        # What names meant to the open scopes around this one.
        self._hidden: list[tuple[Cell, object, Scope, int]] = []

    def current_block(self, offset: i64) -> Block:
        block = self.block
        if block is None:
            block = self.block = self.region.append(Block(offset))
        return block

    def _claim(self, cell: Cell, meaning: object, first_use: i64) -> None:
        owner = cell.owner
        if owner is not None and owner._is_open:
            self._hidden.append((cell, cell.meaning, owner, cell.first_use))
        cell.meaning = meaning
        cell.owner = self
        cell.first_use = first_use
        if first_use >= 0:
            self._used_early.append(cell)

    def use(self, name: Name, type: object) -> Value:
        """Compiled code would spend time on making sure that `type` is one."""
        cell, root = _cell(name), self._root or self
        if cell.owner is not root:
            root._claim(cell, Value(cast(Type, type)), name.offset)
        value = cell.meaning
        assert isinstance(value, Value)
        if value.type is not type:
            message = f"{name.text} has type '{value.type}', but is used here as '{type}'"
            raise InputError(name.offset, message, [_origin(cell, value)])
        return value

    def type_of(self, name: Name) -> Type | None:
        cell = _cell(name)
        value = cell.meaning if cell.owner is (self._root or self) else None
        return value.type if isinstance(value, Value) else None

    def define(self, name: Name, type: Type) -> Value:
        """The value for a result or argument."""
        cell, root = _cell(name), self._root or self
        if cell.owner is not root:
            root._claim(cell, Value(type), -1)
        else:
            _check_definition(cell, name.offset, type)
            cell.first_use = -1
        if root is not self:
            self._own_values.append(cell)
        value = cell.meaning
        assert isinstance(value, Value)
        return value

    def add_argument(self, block: Block, name: Name, type: Type) -> None:
        argument = self.define(name, type)
        argument.block = block
        argument.offset = name.offset
        block.arguments.append(argument)

    def use_block(self, name: Name) -> Block:
        cell = _cell(name)
        if cell.owner is not self:
            self._claim(cell, Block(name.offset), name.offset)
        block = cell.meaning
        assert isinstance(block, Block)
        return block

    def start_block(self, name: Name) -> Block:
        block = self.use_block(name)
        if block.parent is not None:
            notes = [(block.offset, "it is first defined here")]
            raise InputError(name.offset, f"the block {name.text} is defined twice", notes)
        _cell(name).first_use = -1
        block.offset = name.offset
        self.block = self.region.append(block)
        return block

    def close(self) -> list[InputError]:
        """Ends the region. There is an error for each name that is still not defined."""
        missing = [
            cell
            for cell in self._used_early
            if cell.first_use >= 0 and cell.text.partition("#")[0] not in self.lost_names
        ]
        distinct = list(dict.fromkeys(missing)) if missing else missing
        errors = [self._undefined(cell) for cell in distinct[: MAX_ERRORS + 1]]
        self._is_open = False
        for cell in self._own_values:
            cell.owner = None
        for cell, meaning, owner, first_use in reversed(self._hidden):
            cell.meaning, cell.owner, cell.first_use = meaning, owner, first_use
        return errors

    def _undefined(self, cell: Cell) -> InputError:
        text = cell.text
        # A number that is close to another is no likely misspelling of it.
        known = [
            name
            for name, other in self._names.meanings(text[0]).items()
            if not name[1:].isdigit() and cast(Cell, other).is_defined_in(self)
        ]
        noun = "block" if text[0] == "^" else "value"
        return InputError(
            cell.first_use, f"the {noun} {text} is never defined{suggestion(text, known)}"
        )


def _origin(cell: Cell, value: Value) -> tuple[int, str]:
    if cell.first_use >= 0:
        return cell.first_use, "it is first used here"
    return value.offset if value.op is None else value.op.offset, "it is defined here"


def _check_definition(cell: Cell, offset: i64, type: Type) -> None:
    """Of a name that already means something."""
    value = cell.meaning
    assert isinstance(value, Value)
    if cell.first_use < 0:
        raise InputError(offset, f"{cell.text} is defined twice", [_origin(cell, value)])
    if value.type is not type:
        message = f"{cell.text} is defined as '{type}', but was used as '{value.type}'"
        raise InputError(offset, message, [_origin(cell, value)])
