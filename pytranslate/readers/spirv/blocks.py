"""Reads the blocks of a function, with its phis as their arguments."""

from typing import Final, final

from mypy_extensions import i64

from pytranslate.errors import InputError
from pytranslate.ir.attributes import array_attr, integer_attr
from pytranslate.ir.building import build
from pytranslate.ir.elements import dense_attr, pack_numbers
from pytranslate.ir.entities import Type
from pytranslate.ir.locations import Location, file_location
from pytranslate.ir.operations import Block, Operation, Value
from pytranslate.ir.types import I32, IntegerType, vector_type
from pytranslate.readers.spirv.binary import Binary, known
from pytranslate.readers.spirv.flow import Branches, Construct, Edge, Node
from pytranslate.readers.spirv.instructions import OpMaker
from pytranslate.readers.spirv.types import Types
from pytranslate.spirv.grammar import OPCODES, enum_table
from pytranslate.spirv.operands import Decoder
from pytranslate.spirv.words import Words, number_at

_LABEL: Final = OPCODES["OpLabel"]
_PHI: Final = OPCODES["OpPhi"]
_BRANCH: Final = OPCODES["OpBranch"]
_CONDITIONAL: Final = OPCODES["OpBranchConditional"]
_SWITCH: Final = OPCODES["OpSwitch"]
_SELECTION_MERGE: Final = OPCODES["OpSelectionMerge"]
_LOOP_MERGE: Final = OPCODES["OpLoopMerge"]
_LINE: Final = OPCODES["OpLine"]
_NO_LINE: Final = OPCODES["OpNoLine"]
_VARIABLE: Final = OPCODES["OpVariable"]
_EXTENDED: Final = OPCODES["OpExtInst"]
_IGNORED: Final = [OPCODES["OpNop"], OPCODES["OpUndef"]]
# The fewest words of each instruction that is read here, rather than by `OpMaker`.
_LEAST_WORDS: Final = {
    _LABEL: 2,
    _PHI: 3,
    _BRANCH: 2,
    _CONDITIONAL: 4,
    _SWITCH: 3,
    _SELECTION_MERGE: 3,
    _LOOP_MERGE: 4,
    _LINE: 4,
    _NO_LINE: 1,
    _VARIABLE: 4,
    _EXTENDED: 5,
    _IGNORED[0]: 1,
    _IGNORED[1]: 3,
}
_LEAST_BY_OPCODE: Final = bytes(
    [_LEAST_WORDS.get(opcode, 0) for opcode in range(max(_LEAST_WORDS) + 1)]
).ljust(1 << 16, b"\0")
_INITIALIZERS: Final = ("spirv.Constant", "spirv.mlir.referenceof", "spirv.mlir.addressof")


def _may_be_longer(first: i64, least: i64) -> bool:
    """Whether the instruction's length is right beyond doubt, or for `OpMaker` to judge."""
    opcode, spare = first & 0xFFFF, (first >> 16) - least
    return spare > 0 and (opcode == _EXTENDED or (opcode == _PHI and spare & 1 == 0))


def line_at(binary: Binary, at: int) -> Location:
    name, position = binary.find(binary.words[at + 1], at)
    if name != "OpString":
        raise InputError(at, f"OpLine needs an OpString as its file, not an {name}")
    return file_location(binary.string(position, 2), binary.words[at + 2], binary.words[at + 3])


@final
class BlockReader:
    """`nodes` come in the order in which they are first mentioned, as in MLIR."""

    def __init__(
        self, binary: Binary, types: Types, maker: OpMaker, branches: Branches, unread: set[int]
    ) -> None:
        self.nodes: dict[int, Node] = {}
        self.constructs: list[Construct] = []
        self._binary = binary
        self._decoder: Decoder = binary.decoder
        self._words: Words = binary.words
        self._types = types
        self._maker = maker
        self._branches = branches
        self._unread_sets = unread
        self._current: Node | None = None
        self._phi_types: dict[int, Type] = {}
        self._phis: list[tuple[Node, int, int]] = []

    def read(self, at: i64, end: i64) -> None:
        words, maker = self._words, self._maker
        while at < end:
            first: i64 = words[at]
            least: i64 = _LEAST_BY_OPCODE[first & 0xFFFF]
            if least:
                if first >> 16 != least and not _may_be_longer(first, least):
                    self._decoder.operands(at)
                self._read_special(at, first & 0xFFFF)
            else:
                node = self._open_node(at)
                op = maker.add(at, node.block)
                if op is not None and op.signature.definition.is_terminator:
                    node.block.ops.pop()
                    self._close(node, op)
            at += first >> 16
        if self._current is not None:
            raise InputError(end, "the last block of a function ends without a terminator")
        for id, node in self.nodes.items():
            if node.terminator is None:
                raise InputError(node.block.offset, f"%{id} is not a block of this function")
        self._pass_phi_values()

    def _open_node(self, at: int) -> Node:
        node = self._current
        if node is None:
            name = self._decoder.entry_at(at).name
            raise InputError(at, f"{name} stands outside any block; an OpLabel must come first")
        return node

    def _node(self, id: int, at: int) -> Node:
        node = self.nodes.get(id)
        if node is None:
            node = self.nodes[id] = Node(at)
        return node

    def _close(self, node: Node, terminator: Operation) -> None:
        terminator.location = self._maker.location
        node.terminator = terminator
        self._current = self._maker.location = None

    def _read_special(self, at: i64, opcode: i64) -> None:
        words = self._words
        if opcode == _LABEL:
            if self._current is not None:
                raise InputError(at, "the block before this one ends without a terminator")
            self._current = self._node(words[at + 1], at)
        elif opcode in (_BRANCH, _CONDITIONAL, _SWITCH):
            self._read_branch(at, opcode, self._open_node(at))
        elif opcode == _EXTENDED:
            if words[at + 3] not in self._unread_sets:
                self._maker.add(at, self._open_node(at).block)
        elif opcode == _PHI:
            self._read_phi(at, self._open_node(at))
        elif opcode in (_SELECTION_MERGE, _LOOP_MERGE):
            self._read_merge(at, opcode == _LOOP_MERGE, self._open_node(at))
        elif opcode == _VARIABLE:
            self._read_variable(at, self._open_node(at).block)
        elif opcode in (_LINE, _NO_LINE):
            self._maker.location = line_at(self._binary, at) if opcode == _LINE else None

    def _read_variable(self, at: int, block: Block) -> None:
        """An initializer that the dialect does not take for a constant is stored instead."""
        op = self._maker.add(at, block)
        assert op is not None
        origin = op.operands[0].op if op.operands else None
        if origin is not None and origin.name not in _INITIALIZERS:
            block.append(build("spirv.Store", [op.result, op.operands[0]], at=op))
            op.operands = ()
            op.update({})

    def _read_phi(self, at: int, node: Node) -> None:
        words = self._words
        type = self._phi_types.get(words[at + 1])
        if type is None:
            type = self._phi_types[words[at + 1]] = self._types.of_value(words[at + 1], at)
        value = node.block.add_argument(type)
        self._phis.append((node, len(node.block.arguments), at))
        for index in range(at + 4, at + (words[at] >> 16), 2):
            self._node(words[index], at)
        if words[at + 2] in self._binary.decorations:
            attributes = self._binary.attributes(words[at + 2])
            if set(attributes) - {"relaxed_precision"}:
                copy = node.block.append(
                    build("spirv.CopyObject", [value], [value.type], attributes)
                )
                copy.offset, value = at, copy.result
        self._maker.define(words[at + 2], value)

    def _pass_phi_values(self) -> None:
        words = self._words
        edges: dict[tuple[Node, Node], list[Edge]] = {}
        for source in self.nodes.values():
            for edge in source.edges:
                if edge.target.block.arguments:
                    edges.setdefault((source, edge.target), []).append(edge)
        for node, count, at in self._phis:
            for index in range(at + 3, at + (words[at] >> 16), 2):
                source = self.nodes[words[index + 1]]
                if (source, node) not in edges:
                    problem = f"OpPhi names the block %{words[index + 1]}, which does not lead here"
                    raise InputError(at, problem)
                value = self._maker.value(words[index], source.block, at)
                for edge in edges[source, node]:
                    # A phi may name a block once for each of its edges.
                    if len(edge.values) < count:
                        edge.values.append(value)
        for (source, node), listed in edges.items():
            if len(listed[0].values) != len(node.block.arguments):
                assert source.terminator is not None
                problem = "each phi of the block that this leads to needs one value from here"
                raise InputError(source.terminator.offset, problem)

    def _read_merge(self, at: int, is_loop: bool, node: Node) -> None:
        words = self._words
        if node.heads is not None:
            raise InputError(at, "a block can have only one merge instruction")
        construct = node.heads = Construct(node, self._node(words[at + 1], at), at)
        if construct.merge.is_merge:
            raise InputError(at, f"%{words[at + 1]} is already the merge block of another header")
        construct.merge.is_merge = True
        construct.location = self._maker.location
        if is_loop:
            target = construct.continue_target = self._node(words[at + 2], at)
            target.is_continue_target = True
            construct.control = _loop_control(words[at + 3]) if words[at + 3] else 0
        elif words[at + 2]:
            construct.control = known("SelectionControl", words[at + 2], at)
        self.constructs.append(construct)

    def _read_branch(self, at: int, opcode: int, node: Node) -> None:
        words = self._words
        end = at + (words[at] >> 16)
        if opcode == _BRANCH:
            self._add_edge(node, at + 1, at)
            self._close(node, self._branches.new("spirv.Branch", [], at))
            return
        selector = self._maker.value(words[at + 1], node.block, at)
        self._add_edge(node, at + 2, at)
        if opcode == _SWITCH:
            self._close(node, self._read_switch(at, end, node, selector))
            return
        self._add_edge(node, at + 3, at)
        op = self._branches.new("spirv.BranchConditional", [selector], at)
        if end > at + 4:
            weights = tuple([integer_attr(weight, I32) for weight in words.between(at + 4, end)])
            op.update({"branch_weights": array_attr(weights)})
        self._close(node, op)

    def _add_edge(self, node: Node, index: int, at: int) -> None:
        node.edges.append(Edge(self._node(self._words[index], at), []))

    def _read_switch(self, at: int, end: int, node: Node, selector: Value) -> Operation:
        type = selector.type
        if not isinstance(type, IntegerType):
            raise InputError(at, f"OpSwitch needs an integer as its selector, not '{type}'")
        size = (type.width + 31) // 32
        numbers: list[int] = []
        for start in range(at + 3, end, size + 1):
            number = number_at(self._words.between(start, start + size), 0, size)
            numbers.append(number & ((1 << type.width) - 1))
            self._add_edge(node, start + size, at)
        op = self._branches.new("spirv.Switch", [selector], at)
        if numbers:
            literals = dense_attr(vector_type((len(numbers),), type), pack_numbers(numbers, type))
            op.update({"literals": literals})
        return op


def _loop_control(mask: int) -> int:
    """The hints that the dialect can state: those without a number."""
    table = enum_table("LoopControl")
    return mask & sum(
        [table.numbers[name] for name in ("Unroll", "DontUnroll", "DependencyInfinite")]
    )
