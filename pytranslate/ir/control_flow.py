"""Block order and dominance within one region."""

from typing import final

from mypy_extensions import i64

from pytranslate.ir.definitions import GROUPS
from pytranslate.ir.operations import Block, Operation, Region, Value
from pytranslate.ir.signatures import Signature


def passed_spans(signature: Signature) -> list[tuple[int, int]]:
    """Where the operands start and end that a terminator passes to each successor.

    The row's `passes` names one operand field for each successor field.
    """
    spans = signature.passed_spans
    if spans is None:
        spans = signature.passed_spans = []
        for name in signature.definition.row["passes"]:
            field = signature.definition.fields[name]
            start, end = signature.span(field)
            for size in signature.group_sizes(name) if field.count == GROUPS else (end - start,):
                spans.append((start, start + size))
                start += size
    return spans


def passed_values(op: Operation) -> list[list[Value]]:
    return [list(op.operands[start:end]) for start, end in passed_spans(op.signature)]


def reverse_postorder(entry: Block, visitor: object = None) -> list[Block]:
    """The blocks that `entry` reaches, each after its dominators. Successors go first to last.

    Each gets the `visitor`, and those that have it already are passed over.
    """
    order: list[Block] = []
    visitor = entry.visitor = object() if visitor is None else visitor
    entry.visited_successors = 0
    path = [entry]
    while path:
        block = path[-1]
        successors = block.successors
        if block.visited_successors == len(successors):
            order.append(path.pop())
            continue
        successor = successors[block.visited_successors]
        block.visited_successors += 1
        if successor.visitor is not visitor:
            successor.visitor, successor.visited_successors = visitor, 0
            path.append(successor)
    order.reverse()
    return order


def predecessors(region: Region) -> dict[Block, list[Block]]:
    """One entry for each edge, in the order of the blocks."""
    found: dict[Block, list[Block]] = {block: [] for block in region.blocks}
    for block in region.blocks:
        for successor in block.successors:
            found[successor].append(block)
    return found


@final
class _Vertex:
    """A subtree's places in preorder form one interval, which makes each query two comparisons."""

    def __init__(self, rank: i64) -> None:
        self.rank = rank
        self.parent: _Vertex | None = None
        self.start: i64 = 0
        self.size: i64 = 1
        self.next_free: i64 = 1


@final
class Dominance:
    """The dominator tree of a region, by the iterative method of Cooper, Harvey and Kennedy."""

    def __init__(self, region: Region) -> None:
        self.order = reverse_postorder(region.blocks[0])
        vertices = [_Vertex(rank) for rank in range(len(self.order))]
        self._vertices: dict[Block, _Vertex] = {}
        for rank in range(len(vertices)):
            self._vertices[self.order[rank]] = vertices[rank]
        self._find_parents(vertices)
        for vertex in reversed(vertices):
            if vertex.parent is not None:
                vertex.parent.size += vertex.size
        for vertex in vertices:
            if (parent := vertex.parent) is not None:
                vertex.start = parent.next_free
                vertex.next_free = vertex.start + 1
                parent.next_free += vertex.size

    def _find_parents(self, vertices: list[_Vertex]) -> None:
        edges: list[_Edge | None] = [None] * len(vertices)
        has_loops = False
        for source in vertices:
            for successor in self.order[source.rank].successors:
                rank = self._vertices[successor].rank
                has_loops = has_loops or rank <= source.rank
                # Deepest first: a long ladder of edges into one block is then climbed only once.
                edges[rank] = _Edge(source, edges[rank])
        while _improve(vertices, edges) and has_loops:
            pass

    def is_reachable(self, block: Block) -> bool:
        return block in self._vertices

    def dominates(self, above: Block, below: Block) -> bool:
        """True for a block and itself, and when nothing reaches `below`."""
        lower = self._vertices.get(below)
        if lower is None:
            return True
        upper = self._vertices.get(above)
        return upper is not None and upper.start <= lower.start < upper.start + upper.size


@final
class _Edge:
    """One in the list of those that enter a block."""

    def __init__(self, source: _Vertex, other: "_Edge | None") -> None:
        self.source = source
        self.other = other


def _improve(vertices: list[_Vertex], edges: list[_Edge | None]) -> bool:
    """Whether any parent has changed."""
    has_changed = False
    for vertex in vertices:
        common: _Vertex | None = None
        edge = edges[vertex.rank] if vertex.rank else None
        while edge is not None:
            source = edge.source
            if source.parent is not None or source.rank == 0:
                common = source if common is None else _meet(source, common)
            edge = edge.other
        if vertex.parent is not common:
            vertex.parent = common
            has_changed = True
    return has_changed


def _meet(first: _Vertex, second: _Vertex) -> _Vertex:
    while first is not second:
        if first.rank < second.rank:
            first, second = second, first
        assert first.parent is not None
        first = first.parent
    return first
