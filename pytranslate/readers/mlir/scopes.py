"""What `%value` and `^block` names mean in the region being read.

A name may be used before it is defined. The first use then makes the value or block, and the
definition fills in that same object, so nothing has to be patched afterwards.
"""

from typing import final

from mypy_extensions import i64

from pytranslate.errors import MAX_ERRORS, InputError, suggestion
from pytranslate.ir.entities import Type
from pytranslate.ir.operations import Block, Region, Value


@final
class Name:
    """A value, block or symbol name, where the text has it."""

    def __init__(self, text: str, offset: i64) -> None:
        self.text = text
        self.offset = offset


@final
class Scope:
    """One region. It sees the values of `outer`, unless that is None."""

    def __init__(self, outer: "Scope | None", default_dialect: str) -> None:
        self.region = Region()
        self.block: Block | None = None
        self.default_dialect = default_dialect
        self._is_nested = outer is not None
        self._values: dict[str, Value] = {} if outer is None else outer._values
        self._undefined_values: dict[str, int] = {} if outer is None else outer._undefined_values
        # For recovery: where the statement being read starts, and what bad ones would have defined.
        self.statement_start: i64 = 0
        self.lost_names: set[str] = set() if outer is None else outer.lost_names
        self._own_values: list[str] = []
        self._blocks: dict[str, Block] = {}

    def current_block(self, offset: i64) -> Block:
        block = self.block
        if block is None:
            block = self.block = self.region.append(Block(offset))
        return block

    def use(self, name: Name, type: Type) -> Value:
        value = self._values.get(name.text)
        if value is None:
            value = self._use_unknown(name.text.removesuffix("#0"), name.offset, type)
        if value.type is not type:
            message = f"{name.text} has type '{value.type}', but is used here as '{type}'"
            raise InputError(name.offset, message, [self._origin(name.text, value)])
        return value

    def _use_unknown(self, text: str, offset: int, type: Type) -> Value:
        value = self._values.get(text)
        if value is None:
            value = self._values[text] = Value(type)
            self._undefined_values[text] = offset
        return value

    def _origin(self, text: str, value: Value) -> tuple[int, str]:
        if value.op is not None:
            return value.op.offset, "it is defined here"
        if value.block is not None:
            return value.offset, "it is defined here"
        return self._undefined_values.get(text.removesuffix("#0"), -1), "it is first used here"

    def define(self, text: str, offset: i64, type: Type) -> Value:
        """The value for a result or argument. `%x#0` is spelt `%x`."""
        fresh = Value(type)
        value = self._values.setdefault(text, fresh)
        if value is not fresh:
            if text not in self._undefined_values:
                raise InputError(offset, f"{text} is defined twice", [self._origin(text, value)])
            if value.type is not type:
                message = f"{text} is defined as '{type}', but was used as '{value.type}'"
                raise InputError(offset, message, [self._origin(text, value)])
            del self._undefined_values[text]
        if self._is_nested:
            self._own_values.append(text)
        return value

    def add_argument(self, block: Block, name: Name, type: Type) -> None:
        argument = self.define(name.text, name.offset, type)
        argument.block = block
        argument.offset = name.offset
        block.arguments.append(argument)

    def use_block(self, name: Name) -> Block:
        block = self._blocks.get(name.text)
        if block is None:
            block = self._blocks[name.text] = Block(name.offset)
        return block

    def start_block(self, name: Name) -> Block:
        block = self.use_block(name)
        if block.parent is not None:
            notes = [(block.offset, "it is first defined here")]
            raise InputError(name.offset, f"the block {name.text} is defined twice", notes)
        block.offset = name.offset
        self.block = self.region.append(block)
        return block

    def close(self) -> list[InputError]:
        """Ends the region. There is an error for each name that is still not defined."""
        errors: list[InputError] = []
        missing = {text: block.offset for text, block in self._blocks.items() if not block.parent}
        if missing:
            errors += self._undefined("block", missing, list(self._blocks))
        if self._undefined_values and not self._is_nested:
            errors += self._undefined("value", self._undefined_values, list(self._values))
        for text in self._own_values:
            del self._values[text]
        return errors

    def _undefined(self, noun: str, uses: dict[str, int], names: list[str]) -> list[InputError]:
        # A number that is close to another is no likely misspelling of it.
        known = [text for text in names if text not in uses and not text[1:].isdigit()]
        unexplained = [text for text in uses if text.partition("#")[0] not in self.lost_names]
        return [
            InputError(uses[text], f"the {noun} {text} is never defined{suggestion(text, known)}")
            for text in unexplained[: MAX_ERRORS + 1]
        ]
