"""Gives the branches of the cf dialect the structure that Vulkan demands.

The blocks are laid out in an order in which only loops go back. A variable holds the number of the
block that runs next, and each block runs if it is the one. So invocations that part meet again as
early as they can, which barriers and subgroup ops rely on. Values cross blocks in variables.
"""

from collections.abc import Sequence
from functools import partial
from typing import Any, Final

from pytranslate.ir.building import ops_in
from pytranslate.ir.control_flow import passed_values
from pytranslate.ir.elements import DenseElementsAttr
from pytranslate.ir.entities import Type
from pytranslate.ir.operations import Block, Operation, Region, Value
from pytranslate.ir.types import I32
from pytranslate.lowerings.gpu_to_spirv.emitter import Values
from pytranslate.lowerings.gpu_to_spirv.lowering import Extent, Lowered, Lowering, View, unsupported
from pytranslate.lowerings.gpu_to_spirv.scalars import extended

# A block, or a loop as the list of what it repeats.
Step = Block | list["Step"]

_EXITS: Final = ("func.return", "gpu.return", "scf.yield", "memref.alloca_scope.return")
_BRANCHES: Final = ("cf.br", "cf.cond_br", "cf.switch")
_DONE: Final = -1


def _components(starts: list[Block], allowed: set[Block]) -> list[list[Block]]:
    """Tarjan's strongly connected components, in the order of their edges."""
    found: list[list[Block]] = []
    stack: list[Block] = []
    places: dict[Block, int] = {}

    def visit(block: Block) -> int:
        lowest = own = places[block] = len(stack)
        stack.append(block)
        for successor in block.successors:
            if successor in allowed:
                lowest = min(lowest, places[successor] if successor in places else visit(successor))
        if lowest == own:
            found.append(stack[own:])
            places.update(dict.fromkeys(found[-1], len(allowed)))
            del stack[own:]
        return lowest

    for start in starts:
        if start not in places:
            visit(start)
    return found[::-1]


def _layout(starts: list[Block], allowed: set[Block]) -> list[Step]:
    steps: list[Step] = []
    for head, *rest in _components(starts, allowed):
        is_loop = bool(rest) or head in head.successors
        steps.append([head, *_layout(rest, set(rest))] if is_loop else head)
    return steps


def _blocks(step: Step) -> list[Block]:
    return [step] if isinstance(step, Block) else [b for inner in step for b in _blocks(inner)]


def _used_values(block: Block) -> list[Value]:
    ops = block.ops + [inner for op in block.ops for r in op.regions for inner in ops_in(r)]
    return list(dict.fromkeys([operand for op in ops for operand in op.operands]))


class _Structurizer:
    def __init__(self, f: Lowering, region: Region, result_types: tuple[Type, ...]) -> None:
        self.f = f
        self.steps = _layout(region.blocks[:1], set(region.blocks))
        self.numbers = {block: number for number, block in enumerate(_blocks(self.steps))}
        self.next = f.variable(I32)
        self.results = self._variables(result_types)
        self.incoming = {
            block: self._variables(tuple([argument.type for argument in block.arguments]))
            for block in list(self.numbers)[1:]
        }
        # The values that a block takes from others, and those that it must keep for others.
        self.imports: dict[Block, Values] = {block: [] for block in self.numbers}
        self.exports: dict[Block, dict[Value, None]] = {block: {} for block in self.numbers}
        for block in self.numbers:
            for value in _used_values(block):
                home = value.block if value.op is None else value.op.parent
                if home is not block and home is not None and self.numbers.get(home):
                    self.imports[block].append(value)
                    self.exports[home][value] = None
        self.kept: dict[Value, Lowered] = {}

    def _variables(self, types: tuple[Type, ...]) -> Values:
        return [self.f.variable(self.f.types.register(type)) for type in types]

    def _keep(self, extent: Extent) -> Any:
        if isinstance(extent, int) or self.f.is_constant(extent):
            return extent
        variable = self.f.variable(extent.type)
        self.f.store(variable, extent)
        return variable

    def _recall(self, extent: Extent) -> Any:
        return (
            extent if isinstance(extent, int) or self.f.is_constant(extent) else self.f.load(extent)
        )

    @staticmethod
    def _each(move: Any, lowered: Lowered) -> Any:
        if isinstance(lowered, View):
            sizes, strides = list(map(move, lowered.sizes)), list(map(move, lowered.strides))
            return lowered.window(move(lowered.offset), sizes, strides)
        return move(lowered)

    def lower_block(self, block: Block, arguments: list[Any] | None = None) -> Values:
        f = self.f
        for value in self.imports[block]:
            f.lowered[value] = self._each(self._recall, self.kept[value])
        if arguments is None:
            arguments = [f.load(variable) for variable in self.incoming[block]]
        terminator = f.run(block, arguments)
        for value in self.exports[block]:
            self.kept[value] = self._each(self._keep, f.lowered[value])
        self._leave(terminator)
        return []

    def _pass(self, variables: Values, sources: Sequence[Value]) -> Values:
        for variable, source in zip(variables, sources, strict=True):
            self.f.store(variable, self.f.get(source))
        return []

    def _conditions(self, op: Operation) -> Values:
        """One for each successor but the default, which is the last of a `cf.cond_br`."""
        f, cases = self.f, op.attr("case_values")
        if not isinstance(cases, DenseElementsAttr):
            return f.get_all(op.operands[:1]) if op.name == "cf.cond_br" else []
        flag = extended(f, op.operands[0].type, f.get(op.operands[0]), False)
        numbers = cases.numbers() * (cases.type.count if cases.is_splat else 1)
        return [f.compare("IEqual", flag, number) for number in numbers]

    def _leave(self, op: Operation) -> None:
        f = self.f
        if op.name not in _BRANCHES:
            if op.name in _EXITS:
                self._pass(self.results, op.operands)
            elif op.name != "ub.unreachable":
                raise unsupported(op)
            f.store(self.next, f.word(_DONE))
            return
        edges = list(zip(op.successors, passed_values(op), strict=True))
        target, values = edges.pop(-1 if op.name == "cf.cond_br" else 0)
        self._pass(self.incoming[target], values)
        number = f.word(self.numbers[target])
        for condition, (target, values) in list(zip(self._conditions(op), edges, strict=True))[
            ::-1
        ]:
            if values:
                f.branch(condition, partial(self._pass, self.incoming[target], values))
            number = f.select(condition, f.word(self.numbers[target]), number)
        f.store(self.next, number)

    def lower_steps(self, steps: list[Step], _: object = None) -> Values:
        f = self.f
        for step in steps:
            if isinstance(step, Block):
                is_next = f.compare("IEqual", f.load(self.next), self.numbers[step])
                f.branch(is_next, partial(self.lower_block, step))
            else:
                f.loop([], partial(self._is_within, _blocks(step)), partial(self.lower_steps, step))
        return []

    def _is_within(self, blocks: list[Block], _: Values) -> Values:
        place = self.f.binary("ISub", self.f.load(self.next), self.numbers[blocks[0]])
        return [self.f.compare("ULessThan", place, len(blocks))]


def lower_region(
    f: Lowering, region: Region, arguments: list[Any], result_types: tuple[Type, ...]
) -> list[Any]:
    """Lowers the body of a function, or one like it, and gives what it returns."""
    entry = region.blocks[0]
    if entry.ops[-1].name in _EXITS:
        return [f.lowered[value] for value in f.run(entry, arguments).operands]
    structurizer = _Structurizer(f, region, result_types)
    structurizer.lower_block(entry, arguments)
    structurizer.lower_steps(structurizer.steps[1:])
    return [f.load(variable) for variable in structurizer.results]
