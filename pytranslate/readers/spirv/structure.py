"""Moves the blocks of each selection and loop into the region of its op.

A region has one way out, its merge block, but SPIR-V may `break` or `continue` from deep inside a
selection. Such a branch goes to the merge block instead, with a flag set, and a branch after the op
tests the flag. That branch may in turn leave the next selection, so the innermost go first.
"""

from typing import final

from pytranslate.errors import InputError
from pytranslate.ir.attributes import bool_attr
from pytranslate.ir.building import build
from pytranslate.ir.entities import Type
from pytranslate.ir.operations import Block, Value
from pytranslate.ir.types import I1
from pytranslate.readers.spirv.flow import Branches, Construct, Edge, Node


def _undefined(type: Type, block: Block, offset: int) -> Value:
    op = block.append(build("spirv.Undef", (), [type]))
    op.offset = offset
    return op.result


def _flag(value: bool, block: Block, offset: int) -> Value:
    op = block.append(build("spirv.Constant", (), [I1], {"value": bool_attr(value)}))
    op.offset = offset
    return op.result


def _rank_of(node: Node) -> int:
    return node.rank


@final
class Structurer:
    """`constructs` ends up with each after the one around it, and the function first."""

    def __init__(self, nodes: list[Node], branches: Branches) -> None:
        self.constructs = [Construct(nodes[0], nodes[0], nodes[0].block.offset)]
        self._nodes = nodes
        self._branches = branches

    def run(self, headers: list[Construct]) -> None:
        root = self.constructs[0]
        if headers:
            self._fold_bare_exits(headers)
            self._split_headers()
            self._assign(root)
            self._rank(root)
            for construct in self.constructs[:0:-1]:
                self._close(construct)
            for node in root.nodes:
                for edge in node.edges:
                    if not _enter(edge, root):
                        raise _unstructured(node)
            root.nodes.sort(key=_rank_of)
        else:
            root.nodes = self._nodes
        for construct in self.constructs:
            for node in construct.nodes:
                construct.region.append(node.block)

    def _fold_bare_exits(self, headers: list[Construct]) -> None:
        """`if (c) break;` needs no selection: a conditional branch may leave a loop by itself."""
        for construct in headers:
            edges = construct.header.edges
            terminator = construct.header.terminator
            if construct.continue_target is not None or terminator is None:
                continue
            if terminator.signature.name != "spirv.BranchConditional":
                continue
            for index in range(2):
                arm = edges[index].target
                if edges[1 - index].target is construct.merge and _only_leaves(arm, construct):
                    onward = arm.edges[0]
                    edges[index] = Edge(onward.target, onward.values.copy())
                    construct.header.heads = None
                    construct.merge.is_merge = False
                    break

    def _split_headers(self) -> None:
        """A selection's region starts with its branch alone."""
        nodes: list[Node] = []
        for node in self._nodes:
            nodes.append(node)
            construct = node.heads
            if construct is None or construct.continue_target is not None:
                continue
            is_named = node.is_merge or node.is_continue_target or node is self._nodes[0]
            if is_named or node.block.ops or node.block.arguments:
                header = construct.header = Node(construct.offset)
                header.heads, header.terminator, header.edges = (
                    construct,
                    node.terminator,
                    node.edges,
                )
                node.heads = None
                self._branches.jump(node, header, [], construct.offset)
                nodes.append(header)
        self._nodes = nodes

    def _assign(self, root: Construct) -> None:
        """Each block belongs to the construct that first reaches it. A header claims its merge
        block and continue target before anything inside it can. Unreached blocks get no home."""
        if root.header.heads is not None:
            raise InputError(root.offset, "the first block of a function cannot head a loop")
        waiting = [root.add(root.header)]
        while waiting:
            node = waiting.pop()
            home, inner = node.home, node.heads
            assert home is not None
            if inner is not None:
                if inner.merge.home is None:
                    waiting.append(home.add(inner.merge))
                elif inner.merge.home is not home or not inner.merge.is_continue_target:
                    raise _unstructured(node)
                inner.parent = home
                self.constructs.append(inner)
                home = inner
                inner.add(node)
                target = inner.continue_target
                if target is not None and target is not node:
                    if target.home is not None:
                        raise _unstructured(node)
                    waiting.append(inner.add(target))
            for edge in node.edges:
                if edge.target.home is None:
                    waiting.append(home.add(edge.target))
        for number, construct in enumerate(self.constructs):
            construct.nodes = [node for node in construct.nodes if node.home is construct]
            construct.number = number

    def _rank(self, root: Construct) -> None:
        """As in MLIR: breadth first within a region, and by first mention in the function."""
        order = [root.header]
        seen = {root.header}
        for node in order:
            for edge in node.edges:
                if edge.target not in seen:
                    seen.add(edge.target)
                    order.append(edge.target)
        for rank, node in enumerate(order):
            node.rank = rank
        for rank, node in enumerate(self._nodes):
            if (node.home if node.heads is None else node.heads.parent) is root:
                node.rank = rank
            elif node not in seen:
                node.rank = len(order) + rank

    def _close(self, construct: Construct) -> None:
        """Makes every edge of the construct stay inside it, and gives it a host."""
        merge, header = construct.merge, construct.header
        end = construct.end = Node(construct.offset)
        end.add_arguments_like(merge.block.arguments)
        leaving: list[tuple[Node, Edge]] = []
        exits: dict[Node, int] = {}
        for node in construct.nodes:
            for edge in node.edges:
                if edge.target is header and construct.continue_target is not None:
                    continue
                if edge.target is merge or not _enter(edge, construct):
                    leaving.append((node, edge))
                    if edge.target is not merge and edge.target not in exits:
                        exits[edge.target] = len(end.block.arguments)
                        end.block.add_argument(I1)
                        end.add_arguments_like(edge.target.block.arguments)
        for node, edge in leaving:
            if exits:
                _fill_in(node, edge, end, exits)
            edge.target = end
        construct.is_rerouted = bool(exits)
        construct.yielded = end.block.arguments.copy()
        self._make_host(construct, exits)
        construct.nodes.remove(header)
        construct.nodes.sort(key=_rank_of)
        construct.nodes.insert(0, header)
        if construct.continue_target is not None:
            self._shape_loop(construct, construct.continue_target)
        construct.add(end)

    def _make_host(self, construct: Construct, exits: dict[Node, int]) -> None:
        """The merge block is the host, unless something must come between the two."""
        merge, parent, offset = construct.merge, construct.parent, construct.offset
        assert parent is not None
        construct.op = self._branches.structured(construct)
        parent.size += construct.size
        if not exits and merge.heads is None and not merge.is_continue_target:
            for argument in merge.block.arguments:
                construct.take_as_result(argument)
            merge.block.arguments, merge.is_host = [], True
            return
        results = [construct.add_result(value.type) for value in construct.yielded]
        passed = results[: len(merge.block.arguments)]
        chain = [parent.add(Node(offset)) for _ in range(max(1, len(exits)))]
        construct.host = chain[0]
        self._branches.jump(chain[0], merge, passed, offset)
        for index, (target, start) in enumerate(exits.items()):
            node = chain[index]
            node.terminator = self._branches.new(
                "spirv.BranchConditional", [results[start]], offset
            )
            taken = Edge(target, results[start + 1 : start + 1 + len(target.block.arguments)])
            onward = Edge(merge, passed) if node is chain[-1] else Edge(chain[index + 1], [])
            node.edges = [taken, onward]
        for node in chain:
            node.rank = construct.header.rank

    def _shape_loop(self, loop: Construct, target: Node) -> None:
        """The region starts with an entry block, and ends with a block for the back edge."""
        header, offset = loop.header, loop.offset
        entry = Node(offset)
        self._branches.jump(
            entry, header, loop.host.add_arguments_like(header.block.arguments), offset
        )
        if target is header:
            target = loop.continue_target = loop.add(Node(offset))
            for node in loop.nodes:
                for edge in node.edges:
                    if edge.target is header:
                        edge.target = target
            self._branches.jump(
                target, header, target.add_arguments_like(header.block.arguments), offset
            )
        else:
            if target.heads is not None:
                target = loop.continue_target = target.heads.host
            loop.nodes.remove(target)
            loop.nodes.append(target)
        entry.home = loop
        loop.nodes.insert(0, entry)
        assert entry.terminator is not None
        entry.terminator.location = loop.location


def _only_leaves(arm: Node, selection: Construct) -> bool:
    if arm.block.ops or arm.block.arguments or arm.heads is not None or len(arm.edges) != 1:
        return False
    if arm.is_merge or arm.is_continue_target:
        return False
    target = arm.edges[0].target
    return target is not selection.merge and (target.is_merge or target.is_continue_target)


def _enter(edge: Edge, construct: Construct) -> bool:
    """Whether the edge stays in the construct. One to a nested header goes to that one's host."""
    inner = edge.target.heads
    if inner is None:
        return edge.target.home is construct and not edge.target.is_host
    if inner.parent is construct:
        edge.target = inner.host
    return inner.parent is construct


def _fill_in(node: Node, edge: Edge, end: Node, exits: dict[Node, int]) -> None:
    """The values for all of `end`: the flags, the edge's own values, and undefined ones."""
    flags = set(exits.values())
    taken = exits.get(edge.target, -1)
    offset = end.block.offset
    values: list[Value] = []
    for index, argument in enumerate(end.block.arguments):
        if index in flags:
            values.append(_flag(index == taken, node.block, offset))
        elif 0 <= index - taken - 1 < len(edge.values):
            values.append(edge.values[index - taken - 1])
        else:
            values.append(_undefined(argument.type, node.block, offset))
    edge.values = values


def _unstructured(node: Node) -> InputError:
    offset = node.block.offset if node.terminator is None else node.terminator.offset
    return InputError(offset, "this branch does not keep to the nesting of selections and loops")
