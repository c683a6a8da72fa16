"""A function's control flow while it is being read: blocks whose branches can still be changed."""

from typing import final

from pytranslate.ir.attributes import dense_array_attr
from pytranslate.ir.building import build
from pytranslate.ir.definitions import SEGMENT_SIZES
from pytranslate.ir.entities import Attribute, Type
from pytranslate.ir.locations import Location
from pytranslate.ir.operations import Block, Operation, Region, Value
from pytranslate.ir.signatures import Signature


@final
class Edge:
    def __init__(self, target: "Node", values: list[Value]) -> None:
        self.target = target
        self.values = values


@final
class Node:
    """A block without its terminator. A branch there has only its selector as an operand, and gets
    its successors and their values from `edges`."""

    def __init__(self, offset: int) -> None:
        self.block = Block(offset)
        self.terminator: Operation | None = None
        self.edges: list[Edge] = []
        # The construct that it is the header of, and the one that it stands in.
        self.heads: Construct | None = None
        self.home: Construct | None = None
        # Whether a merge instruction names it.
        self.is_merge = False
        self.is_continue_target = False
        self.is_host = False
        self.rank = 0

    def add_arguments_like(self, values: list[Value]) -> list[Value]:
        return [self.block.add_argument(value.type) for value in values]


@final
class Construct:
    """A selection or a loop; or, with no parent, the function.

    `end` is the merge block inside its region, and `host` the block that holds its op.
    """

    def __init__(self, header: Node, merge: Node, offset: int) -> None:
        self.header = header
        self.merge = merge
        self.continue_target: Node | None = None
        self.control = 0
        self.offset = offset
        self.location: Location | None = None
        self.parent: Construct | None = None
        self.nodes: list[Node] = []
        self.region = Region()
        self.end = merge
        self.host = merge
        self.op: Operation | None = None
        self._last_result: Value | None = None
        self.yielded: list[Value] = []
        # Whether it, or one around it, has had branches that left it early.
        self.is_rerouted = False
        # Those nested in it have the `size - 1` numbers after its own.
        self.number = 0
        self.size = 1

    def contains(self, other: "Construct") -> bool:
        return 0 <= other.number - self.number < self.size

    def add_result(self, type: Type) -> Value:
        return self.take_as_result(Value(type))

    def take_as_result(self, value: Value) -> Value:
        assert self.op is not None
        value.op, value.block = self.op, None
        if self._last_result is None:
            self.op.first_result = value
        else:
            self._last_result.next_result = value
        self._last_result = value
        return value

    def release(self) -> None:
        """Breaks the cycles among its nodes, so that the next function reuses their memory."""
        for node in self.nodes:
            node.edges.clear()
            node.heads = node.home = None
        self.nodes.clear()

    def add(self, node: Node) -> Node:
        node.home = self
        self.nodes.append(node)
        return node


@final
class Branches:
    """Makes the ops of control flow, remembering their signatures."""

    def __init__(self) -> None:
        self._plain: dict[object, Signature] = {}
        self._finished: dict[tuple[object, ...], Signature] = {}

    def new(self, name: str, operands: list[Value], offset: int) -> Operation:
        """A branch or a merge op, with at most a selector."""
        key: object = (name, operands[0].type) if operands else name
        signature = self._plain.get(key)
        if signature is None:
            by_field = {"condition": operands, "selector": operands}
            signature = self._plain[key] = build(name, by_field).signature
        return Operation(signature, None, tuple(operands), None, offset)

    def jump(self, node: Node, target: Node, values: list[Value], offset: int) -> None:
        node.terminator = self.new("spirv.Branch", [], offset)
        node.edges = [Edge(target, values)]

    def structured(self, construct: Construct) -> Operation:
        kind = "selection" if construct.continue_target is None else "loop"
        signature = self._plain.get((kind, construct.control))
        if signature is None:
            model = build(f"spirv.mlir.{kind}", attributes={f"{kind}_control": construct.control})
            signature = self._plain[kind, construct.control] = model.signature
        op = Operation(signature, None, (), None, construct.offset)
        op.location = construct.location
        op.set_regions([construct.region])
        return op

    def finish(self, op: Operation, groups: list[list[Value]]) -> None:
        """Gives an op the values that it passes or yields, and takes in its results."""
        parts: list[object] = [op.signature]
        operands = list(op.operands)
        for group in groups:
            operands += group
            parts.append(len(group))
        op.operands = tuple(operands)
        for value in op.operands + op.results:
            parts.append(value.type)
        key = tuple(parts)
        signature = self._finished.get(key)
        if signature is None:
            op.update(_segments(op, [len(group) for group in groups]))
            signature = self._finished[key] = op.signature
        op.signature = signature


def _segments(op: Operation, sizes: list[int]) -> dict[str, Attribute]:
    if op.name == "spirv.Switch":
        return {
            SEGMENT_SIZES: dense_array_attr((1, sizes[0], sum(sizes[1:]))),
            "case_operand_segments": dense_array_attr(tuple(sizes[1:])),
        }
    return {SEGMENT_SIZES: dense_array_attr((1, sizes[0], sizes[1]))} if len(sizes) == 2 else {}
