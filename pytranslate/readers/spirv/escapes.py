"""Makes a result of each value that is defined in a selection or loop, and used after it."""

from typing import Final, final

from pytranslate.dialects.spirv.types import PointerType
from pytranslate.ir.building import build, copy_of
from pytranslate.ir.control_flow import Dominance
from pytranslate.ir.entities import Type
from pytranslate.ir.operations import Block, Operation, Region, Value
from pytranslate.readers.spirv.flow import Construct, Edge, Node

_OPAQUE: Final = ("spirv.image", "spirv.sampler", "spirv.sampled_image")
# The ops that give the same result when they are repeated later.
_CONSTANT: Final = ("spirv.Constant", "spirv.mlir.addressof", "spirv.mlir.referenceof")
_ADDRESSING: Final = (
    *("spirv.AccessChain", "spirv.InBoundsAccessChain", "spirv.PtrAccessChain"),
    *("spirv.CopyObject", "spirv.Image", "spirv.ImageTexelPointer", "spirv.SampledImage"),
)


@final
class _Use:
    """One of an op's operands, or of the values that an edge passes."""

    def __init__(self, values: list[Value], index: int, place: Construct) -> None:
        self._values = values
        self._index = index
        self.place = place

    def replace(self, value: Value) -> None:
        self._values[self._index] = value


def _block_of(value: Value) -> Block:
    block = value.block if value.op is None else value.op.parent
    assert block is not None
    return block


def _cannot_be_phi(type: Type) -> bool:
    if isinstance(type, PointerType):
        return type.storage_class != "PhysicalStorageBuffer"
    return type.name in _OPAQUE


def _is_repeatable(op: Operation, type: Type) -> bool:
    name = op.signature.name
    if name == "spirv.Load":
        return type.name in _OPAQUE
    return name in _CONSTANT or (name in _ADDRESSING and _cannot_be_phi(type))


def _position(value: Value) -> tuple[int, int]:
    """MLIR's order: by block, with the results before the arguments."""
    block = _block_of(value)
    return block.number, 1 << 40 if value.op is None else value.op.offset


@final
class _Exporter:
    """The values of one construct, as they are known after its op."""

    def __init__(self, construct: Construct, operands: dict[Operation, list[Value]]) -> None:
        self.repeated: list[Operation] = []
        self._operands = operands
        self._construct = construct
        self._dominance: Dominance | None = None
        self._exported: dict[Value, Value] = {}
        self._arrivals: list[tuple[Node, Edge]] = []
        for node in construct.nodes:
            for edge in node.edges:
                if edge.target is construct.end:
                    self._arrivals.append((node, edge))

    def _dominates(self, home: Block, block: Block) -> bool:
        """For the merge block and those that lead to it, which all come after the header."""
        if home is self._construct.header.block:
            return True
        if self._dominance is None:
            self._dominance = Dominance(self._construct.region)
        return self._dominance.dominates(home, block)

    def export(self, value: Value) -> Value:
        if value not in self._exported:
            op = value.op
            if op is not None and self._construct.is_rerouted and _is_repeatable(op, value.type):
                self._exported[value] = self._repeat(op)
            else:
                self._exported[value] = self._yield(value)
        return self._exported[value]

    def _repeat(self, op: Operation) -> Value:
        construct = self._construct
        operands = [
            self.export(operand) if _block_of(operand).parent is construct.region else operand
            for operand in self._operands.get(op) or list(op.operands)
        ]
        copy = copy_of(op, tuple(operands))
        copy.parent = construct.host.block
        self.repeated.append(copy)
        return copy.result

    def _yield(self, value: Value) -> Value:
        construct, home = self._construct, _block_of(value)
        if self._dominates(home, construct.end.block):
            construct.yielded.append(value)
        else:
            # The ways to the merge block that miss the definition do not go on to any use.
            construct.yielded.append(construct.end.block.add_argument(value.type))
            for node, edge in self._arrivals:
                is_known = self._dominates(home, node.block)
                edge.values.append(value if is_known else _undefined(value.type, node.block))
        return construct.add_result(value.type)


def _undefined(type: Type, block: Block) -> Value:
    op = build("spirv.Undef", (), [type], at=block.ops[-1])
    op.parent = block
    block.ops.insert(len(block.ops) - 1, op)
    return op.result


@final
class Escapes:
    def __init__(self, constructs: list[Construct]) -> None:
        self._constructs = constructs
        self._owners: dict[Region, Construct] = {each.region: each for each in constructs}
        self._uses: dict[Construct, dict[Value, list[_Use]]] = {}
        # Of the ops that use a value of another construct, while those are being replaced.
        self._operands: dict[Operation, list[Value]] = {}

    def run(self) -> None:
        for construct in self._constructs:
            parent = construct.parent
            construct.is_rerouted = construct.is_rerouted or bool(parent and parent.is_rerouted)
            for node in construct.nodes:
                for op in node.block.ops:
                    self._check_op(op, construct)
                for edge in node.edges:
                    self._check(edge.values, construct)
        for construct in reversed(self._constructs):
            if construct in self._uses:
                self._export_from(construct)
        for op, operands in self._operands.items():
            op.operands = tuple(operands)

    def _is_foreign(self, value: Value, place: Construct) -> bool:
        region = _block_of(value).parent
        return region is not place.region and region is not self._constructs[0].region

    def _check_op(self, op: Operation, place: Construct) -> None:
        for operand in op.operands:
            if self._is_foreign(operand, place):
                self._operands[op] = list(op.operands)
                self._check(self._operands[op], place)
                return

    def _check(self, values: list[Value], place: Construct) -> None:
        for index, value in enumerate(values):
            if self._is_foreign(value, place):
                self._note(_Use(values, index, place), value, _block_of(value).parent)

    def _note(self, use: _Use, value: Value, home: Region | None) -> None:
        if home is None:
            # Nothing reaches the definition, so nothing reaches this use either.
            use.replace(_undefined(value.type, self._constructs[0].header.block))
            return
        owner = self._owners[home]
        if not owner.contains(use.place):
            uses = self._uses.setdefault(owner, {})
            uses.setdefault(value, []).append(use)

    def _export_from(self, construct: Construct) -> None:
        for number, block in enumerate(construct.region.blocks):
            block.number = number
        exporter, uses, parent = (
            _Exporter(construct, self._operands),
            self._uses[construct],
            construct.parent,
        )
        assert parent is not None
        for value in sorted(uses, key=_position):
            result = exporter.export(value)
            for use in uses[value]:
                use.replace(result)
                self._note(use, result, parent.region)
        construct.host.block.ops[1:1] = exporter.repeated
