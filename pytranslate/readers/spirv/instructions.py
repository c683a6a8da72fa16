"""Makes the op for an ordinary instruction, and the ops for the global ids that it uses.

As in MLIR, a constant or the address of a variable becomes a new op before each of its uses.
"""

from collections.abc import Callable
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from pytranslate.ir.attributes import IntegerAttr, integer_attr
from pytranslate.ir.building import build
from pytranslate.ir.entities import Type
from pytranslate.ir.locations import Location
from pytranslate.ir.operations import Block, Operation, Value, have_types, new_results, types_of
from pytranslate.ir.signatures import Signature
from pytranslate.memory import hold
from pytranslate.spirv.grammar import OPCODES
from pytranslate.spirv.words import Words

_EXTENDED: Final = OPCODES["OpExtInst"]
_SPECIALIZED: Final = OPCODES["OpSpecConstantOp"]
_RECENT_LAYOUTS: Final = 1021


@final
class Layout:
    """Which words of an instruction are values, and which others decide its op's signature."""

    def __init__(self, has_result: bool, values: list[i64], others: list[i64]) -> None:
        self.has_result = has_result
        self.values = values
        self.others = others
        # The first word, and the two that name an extended or specialized instruction.
        self.first: i64 = 0
        self.set: i64 = 0
        self.number: i64 = 0
        # The latest instruction of this layout. The next is often just like it.
        self.recent: Form | None = None
        self.recent_at: i64 = 0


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
    that is one op without operands goes into `leaves`. Every defined id is below `bound`."""

    def __init__(
        self,
        words: Words,
        bound: int,
        decorations: dict[int, object],
        layout: Callable[[int], Layout],
        form: Callable[[int, tuple[Type, ...]], Form],
        global_value: Callable[[int, Block, int], Value],
    ) -> None:
        self.leaves: dict[int, Form] = {}
        self.location: Location | None = None
        self._words = words
        self._values: list[Value | None] = [None] * bound
        # By id, the number of the function whose value it is.
        self._owners = vec[i64]([0] * bound)
        self._function: i64 = 1
        self._decorations = decorations
        self._new_layout = layout
        self._new_form = form
        self._global_value = global_value
        self._layouts: dict[tuple[int, int, int], Layout] = {}
        self._recent_layouts: list[Layout | None] = [None] * _RECENT_LAYOUTS
        self._forms: dict[tuple[object, ...], Form] = {}
        hold(self, self._values.clear)

    def start_function(self) -> None:
        self._function += 1
        self.location = None

    def define(self, id: i64, value: Value) -> None:
        self._values[id] = value
        self._owners[id] = self._function

    def value(self, id: i64, block: Block, user: i64) -> Value:
        if id < len(self._owners) and self._owners[id] == self._function:
            value = self._values[id]
            assert value is not None
            return value
        leaf = self.leaves.get(id)
        if leaf is None:
            return self._global_value(id, block, user)
        value = Value(leaf.signature.result_types[0])
        block.append(Operation(leaf.signature, leaf.symbol, (), value, user))
        return value

    def layout(self, at: i64) -> Layout:
        words = self._words
        first = words[at]
        opcode = first & 0xFFFF
        place: i64 = 4 if opcode == _EXTENDED else 3 if opcode == _SPECIALIZED else 0
        set: i64 = 0
        number: i64 = 0
        if place and first >> 16 > place:
            set, number = words[at + 3], words[at + place]
        slot = (first + number) % _RECENT_LAYOUTS
        layout = self._recent_layouts[slot]
        if layout is None or layout.first != first or layout.set != set or layout.number != number:
            layout = self._layouts.get((first, set, number))
            if layout is None:
                layout = self._layouts[first, set, number] = self._new_layout(at)
                layout.first, layout.set, layout.number = first, set, number
            self._recent_layouts[slot] = layout
        return layout

    def form(self, at: i64, layout: Layout, operands: tuple[Value, ...]) -> Form:
        words = self._words
        decorations = None
        if layout.has_result and self._decorations:
            decorations = self._decorations.get(words[at + 2])
        form = layout.recent
        if form is not None and decorations is None and self._repeats(at, layout, form, operands):
            return form
        parts: list[object] = [layout, decorations]
        for index in layout.others:
            parts.append(words[at + index])
        for operand in operands:
            parts.append(operand.type)
        key = tuple(parts)
        form = self._forms.get(key)
        if form is None:
            form = self._forms[key] = self._new_form(at, types_of(operands))
        if decorations is None and not form.needs_casts:
            layout.recent, layout.recent_at = form, at
        return form

    def _repeats(self, at: i64, layout: Layout, recent: Form, operands: tuple[Value, ...]) -> bool:
        words = self._words
        for index in layout.others:
            if words[at + index] != words[layout.recent_at + index]:
                return False
        return have_types(operands, recent.signature.operand_types)

    def operands(self, at: i64, places: list[i64], block: Block) -> tuple[Value, ...]:
        words = self._words
        return tuple(self.value(words[at + place], block, at) for place in places)

    def add(self, at: i64, block: Block) -> Operation | None:
        """None where the result is the first operand itself."""
        words = self._words
        layout = self.layout(at)
        operands = self.operands(at, layout.values, block)
        form = self.form(at, layout, operands)
        signature = form.signature
        if form.changes_nothing:
            self.define(words[at + 2], operands[0])
            return None
        if form.needs_casts:
            pairs = zip(operands, signature.operand_types, strict=True)
            operands = tuple([_cast(operand, type, block, at) for operand, type in pairs])
        result = new_results(signature.result_types)
        op = block.append(Operation(signature, form.symbol, operands, result, at))
        op.location = self.location
        if result is not None:
            if form.needs_casts:
                result = _cast(result, form.result_type or result.type, block, at)
            self.define(words[at + 2], result)
        return op


def _cast(value: Value, type: Type, block: Block, at: int) -> Value:
    if value.type is type:
        return value
    number = None if value.op is None else value.op.signature.attributes.get("value")
    if value.op is not None and isinstance(number, IntegerAttr) and value.op.offset == at:
        # A constant that was made for this very use.
        value.type = type
        value.op.update({"value": integer_attr(number.value, type)})
        return value
    op = block.append(build("spirv.Bitcast", [value], [type]))
    op.offset = at
    return op.result
