"""Makes one function, out of moved regions and calls of the runtime."""

from collections.abc import Sequence
from typing import Final, final

from pytranslate.dialects.llvm.layout import is_sized
from pytranslate.dialects.llvm.types import PointerType
from pytranslate.ir.building import clone_region, ops_in
from pytranslate.ir.entities import Type
from pytranslate.ir.locations import UNKNOWN_LOCATION, Location
from pytranslate.ir.operations import Block, Operation, Region, Value, types_of
from pytranslate.ir.parametric import DialectAttr
from pytranslate.lowerings.openmp.debug_info import subprogram_of
from pytranslate.lowerings.openmp.instructions import Instructions
from pytranslate.lowerings.openmp.runtime import FUNCTIONS, IDENT, KMPC, NOWHERE
from pytranslate.lowerings.openmp.unit import Unit

_EXITS: Final = ("omp.terminator", "omp.yield", "omp.declare_mapper.info")


def initializer(unit: Unit, variable: Operation) -> Instructions:
    """For the value of a global. Its last op must be `llvm.return`."""
    variable.regions[0].append(Block())
    return Instructions(unit, variable.regions[0])


def initialize(unit: Unit, variable: Operation, members: Sequence[int | str]) -> None:
    """Gives a global the first of its members, of which a string is the address of that symbol."""
    out = initializer(unit, variable)
    values = [out.address(member) if isinstance(member, str) else member for member in members]
    out.emit("llvm.return", [out.aggregate(variable.signature.type("global_type"), values)])


def ident(unit: Unit, flags: int = 0) -> str:
    name = unit.generated.get(flags)
    if name is None:
        text = unit.text(NOWHERE)
        name = unit.generated[flags] = unit.unused_name(".omp.ident")
        variable = unit.add_global(name, IDENT, "private", constant=True, unnamed_addr=2)
        initialize(unit, variable, [0, KMPC | flags, 0, len(NOWHERE), text])
    return name


@final
class Builder(Instructions):
    def __init__(self, unit: Unit, function: Operation, parent: "Builder | None") -> None:
        super().__init__(unit, function.regions[0])
        self.function = function
        self.is_outlined = parent is not None
        self.name: str = function.symbol or ""
        # The function of the input that this one comes from.
        self.origin: str = self.name if parent is None else parent.origin
        self.parameters = self.prologue.arguments
        self.subprogram: DialectAttr | None = subprogram_of(function.location)
        self.offset, self.location = function.offset, function.location
        # Where a thread goes when a construct of each kind is cancelled, or when a barrier has
        # told the whole team that its parallel region is.
        self.cancelled: dict[str, Block] = {}
        self.has_cancellable_work = False
        # On a GPU: whether all the threads of a team run this code, and whether they must be
        # able to reach the stack of the one that does.
        self.is_spmd = False
        self.shares_stack = False
        self.thread_number: Value | None = None
        # In a function of the input: where the outermost construct that is being lowered starts.
        self._construct_start: tuple[Block, int] | None = None
        self._start = self.enter(Block())

    def thread(self) -> Value:
        """A path through the input's function that meets no construct does not pay for it."""
        if self.thread_number is None:
            block, self.block = self.block, Block()
            self.thread_number = self.ask("__kmpc_global_thread_num")
            home, index = self._construct_start or (self.prologue, len(self.prologue.ops))
            home.ops[index:index] = self.block.ops
            for op in self.block.ops:
                op.parent = home
            self.block = block
        return self.thread_number

    def run(self, name: str, *arguments: Value | int, flags: int = 0) -> Operation:
        """Calls a function of the runtime."""
        words = FUNCTIONS[name]
        given: list[Value | int] = []
        if words.startswith("ident"):
            given.append(self.address(ident(self.unit, flags)))
        if words.startswith("ident thread"):
            given.append(self.thread())
        return self.call(name, self.unit.runtime_type(name), [*given, *arguments])

    def ask(self, name: str, *arguments: Value | int, flags: int = 0) -> Value:
        return self.run(name, *arguments, flags=flags).result

    def holds(self, name: str, *arguments: Value | int) -> Value:
        return self.compare("ne", self.ask(name, *arguments), 0)

    def size_of(self, type: Type) -> int:
        if not is_sized(type):
            raise self.error(f"this construct needs the size of '{type}', which has none")
        return self.unit.layout.size_of(type)

    def adapt(self, value: Value, type: Type) -> Value:
        """A variable as a region wants it: by its value, or by its address."""
        if isinstance(value.type, PointerType) and not isinstance(type, PointerType):
            return self.load(type, value)
        return self.convert(value, type)

    def bind(self, argument: Value, value: Value) -> None:
        unit = self.unit
        unit.bindings[argument] = self.adapt(value, argument.type)
        if argument in unit.declarations:
            unit.declarations.setdefault(unit.resolve(argument), unit.declarations[argument])

    def inline(
        self, region: Region, result: Type | None = None, runs_once: bool = False
    ) -> Value | None:
        """Moves the region's ops here, lowered, and returns what it yields as a `result`.

        The stack slots at the start of a region that `runs_once` become the function's.
        """
        blocks = region.blocks
        if len(blocks) == 1 and blocks[0].ops and blocks[0].ops[-1].name in _EXITS:
            self._move(blocks[0].ops[:-1], runs_once)
            return None if result is None else self._yielded(blocks[0].ops[-1], result)
        after = Block()
        yielded = None if result is None else after.add_argument(result)
        for block in blocks:
            ops, block.ops = block.ops, []
            if block is not blocks[0]:
                self.enter(block)
            last = ops[-1]
            if last.name == "llvm.return":
                raise last.error("cannot leave an OpenMP construct; branch to its terminator")
            self._move(ops[:-1] if last.name in _EXITS else ops, runs_once and block is blocks[0])
            if last.name in _EXITS:
                self.jump(after, [] if result is None else [self._yielded(last, result)])
        if blocks:
            self.enter(after)
        return yielded

    def _yielded(self, last: Operation, result: Type) -> Value:
        if types_of(last.operands) != (result,):
            raise last.error(f"must yield one '{result}' here")
        return last.operands[0]

    def expand(
        self, recipe: Region, arguments: Sequence[Value], result: Type | None = None
    ) -> Value | None:
        """Inlines a copy of a region of a privatizer or reduction."""
        copy = clone_region(recipe, {})
        for argument, value in zip(copy.blocks[0].arguments, arguments, strict=False):
            self.bind(argument, value)
        for op in ops_in(copy):
            op.location = self.location
        return self.inline(copy, result, runs_once=True)

    def move_body(self, blocks: list[Block], first_ops: list[Operation]) -> None:
        """For a function of the input, whose first block has become the prologue."""
        self._move(first_ops, True)
        for block in blocks:
            ops, block.ops = block.ops, []
            self.enter(block)
            self._move(ops, False)

    def _move(self, ops: list[Operation], runs_once: bool) -> None:
        handlers = self.unit.handlers
        offset, location = self.offset, self.location
        for op in ops:
            name = op.signature.name
            handler = handlers.get(name)
            if handler is not None:
                self.offset, self.location = op.offset, self._location_of(op)
                if self.is_outlined or self._construct_start is not None:
                    handler(self, op)
                else:
                    self._construct_start = self.block, len(self.block.ops)
                    handler(self, op)
                    self._construct_start = self.thread_number = None
            elif runs_once and name == "llvm.alloca":
                self._hoist(op)
            else:
                self.block.append(op)
        self.offset, self.location = offset, location

    def _location_of(self, op: Operation) -> Location | None:
        """LLVM wants a place for each call in a function that has debug info."""
        return self.function.location if op.location is UNKNOWN_LOCATION else op.location

    def _hoist(self, alloca: Operation) -> None:
        count = self.unit.known(alloca.operands[0])
        if count is not None:
            alloca.operands = (self.integer(count, alloca.operands[0].type),)
        (self.block if count is None else self.prologue).append(alloca)

    def settle(self) -> dict[Value, list[Operation]]:
        """Replaces bound operands, and returns the users of each value of another function."""
        region, bindings = self.region, self.unit.bindings
        foreign: dict[Value, list[Operation]] = {}
        for block in region.blocks:
            for op in block.ops:
                for value in op.operands:
                    if value in bindings:
                        op.operands = tuple([self.unit.resolve(each) for each in op.operands])
                        break
                for value in op.operands:
                    home = value.block if value.op is None else value.op.parent
                    if home is None or home.parent is not region:
                        foreign.setdefault(value, []).append(op)
        return foreign

    def merge_prologue(self) -> None:
        self.prologue.set_ops(self.prologue.ops + self._start.ops)
        self.region.blocks.remove(self._start)
