"""Makes the op for an ordinary instruction, and the ops for the global ids that it uses.

As in MLIR, a constant or the address of a variable becomes a new op before each of its uses.
"""

from collections.abc import Callable
from typing import Final, final

from pytranslate.ir.building import build
from pytranslate.ir.entities import Type
from pytranslate.ir.locations import Location
from pytranslate.ir.operations import Block, Operation, Signature, Value, types_of
from pytranslate.spirv.grammar import OPCODES

_EXTENDED: Final = OPCODES["OpExtInst"]
# The instructions whose count of words does not say which of them are values.
_NUMBERED: Final = {_EXTENDED: 4, OPCODES["OpSpecConstantOp"]: 3}


@final
class Layout:
    """Which words of an instruction are values, and which others decide its op's signature."""

    def __init__(self, has_result: bool, values: list[int], others: list[int]) -> None:
        self.has_result = has_result
        self.values = values
        self.others = others


@final
class Form:
    """With `needs_casts`, the op's types differ in signedness from the instruction's."""

    def __init__(self, signature: Signature, symbol: str | None, needs_casts: bool) -> None:
        self.signature = signature
        self.symbol = symbol
        self.needs_casts = needs_casts
        self.changes_nothing = False
        self.result_type: Type | None = None


@final
class OpMaker:
    """The callbacks do the work that is done once: for a layout, a form, or a global id. A global
    that is one op without operands goes into `leaves`."""

    def __init__(
        self,
        words: list[int],
        decorations: Callable[[int], object],
        decorated: set[int],
        layout: Callable[[int], Layout],
        form: Callable[[int, tuple[Type, ...]], Form],
        global_value: Callable[[int, Block, int], Value],
    ) -> None:
        self.values: dict[int, Value] = {}
        self.leaves: dict[int, Form] = {}
        self.location: Location | None = None
        self._words = words
        self._decorations = decorations
        self._decorated = decorated
        self._new_layout = layout
        self._new_form = form
        self._global_value = global_value
        self._layouts: dict[int, Layout] = {}
        self._forms: dict[tuple[object, ...], Form] = {}

    def value(self, id: int, block: Block, user: int) -> Value:
        value = self.values.get(id)
        if value is not None:
            return value
        leaf = self.leaves.get(id)
        if leaf is None:
            return self._global_value(id, block, user)
        value = Value(leaf.signature.result_types[0])
        block.append(Operation(leaf.signature, leaf.symbol, [], [value], user))
        return value

    def layout(self, at: int) -> Layout:
        words = self._words
        key = words[at]
        number = _NUMBERED.get(key & 0xFFFF, 0)
        if number and key >> 16 > number:
            key |= (words[at + 3] << 32 | words[at + number]) << 32
        layout = self._layouts.get(key)
        if layout is None:
            layout = self._layouts[key] = self._new_layout(at)
        return layout

    def form(self, at: int, layout: Layout, operands: list[Value]) -> Form:
        words = self._words
        parts: list[object] = [words[at]]
        for index in layout.others:
            parts.append(words[at + index])
        for operand in operands:
            parts.append(operand.type)
        if layout.has_result and words[at + 2] in self._decorated:
            parts.append(self._decorations(words[at + 2]))
        key = tuple(parts)
        form = self._forms.get(key)
        if form is None:
            form = self._forms[key] = self._new_form(at, types_of(operands))
        return form

    def add(self, at: int, block: Block) -> Operation | None:
        """None where the result is the first operand itself."""
        words = self._words
        layout = self.layout(at)
        operands = [self.value(words[at + index], block, at) for index in layout.values]
        form = self.form(at, layout, operands)
        signature = form.signature
        if form.changes_nothing:
            self.values[words[at + 2]] = operands[0]
            return None
        if form.needs_casts:
            for index in range(len(operands)):
                operands[index] = _cast(operands[index], signature.operand_types[index], block, at)
        results = [Value(type) for type in signature.result_types]
        op = block.append(Operation(signature, form.symbol, operands, results, at))
        op.location = self.location
        if results:
            result = results[0]
            if form.needs_casts:
                result = _cast(result, form.result_type or result.type, block, at)
            self.values[words[at + 2]] = result
        return op


def _cast(value: Value, type: Type, block: Block, at: int) -> Value:
    if value.type is type:
        return value
    op = block.append(build("spirv.Bitcast", [value], [type]))
    op.offset = at
    return op.result
