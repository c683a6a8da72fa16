"""Block order and dominance within one region."""

from typing import final

from pytranslate.ir.definitions import GROUPS
from pytranslate.ir.operations import Block, Operation, Region, Value


def passed_values(op: Operation) -> list[list[Value]]:
    """The block arguments that a terminator passes to each successor.

    The row's `passes` names one operand field for each successor field.
    """
    passed: list[list[Value]] = []
    for name in op.definition.row["passes"]:
        if op.definition.fields[name].count == GROUPS:
            passed += op.groups(name)
        else:
            passed.append(op.group(name))
    return passed


def reverse_postorder(entry: Block, seen: set[Block] | None = None) -> list[Block]:
    """The blocks that `entry` reaches, each after its dominators. Successors go first to last.

    Blocks in `seen` are passed over, and the others are added to it.
    """
    order: list[Block] = []
    seen = set() if seen is None else seen
    seen.add(entry)
    path = [entry]
    positions = [0]
    while path:
        successors = path[-1].successors
        position = positions[-1]
        if position == len(successors):
            order.append(path.pop())
            positions.pop()
            continue
        positions[-1] = position + 1
        successor = successors[position]
        if successor not in seen:
            seen.add(successor)
            path.append(successor)
            positions.append(0)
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
class Dominance:
    """The dominator tree of a region, by the iterative method of Cooper, Harvey and Kennedy."""

    def __init__(self, region: Region) -> None:
        self.order = reverse_postorder(region.blocks[0])
        self._ranks = {block: rank for rank, block in enumerate(self.order)}
        self._parents = self._find_parents()
        # A subtree's ranks in preorder form one interval, which makes each query two comparisons.
        count = len(self.order)
        self._sizes = [1] * count
        for rank in range(count - 1, 0, -1):
            self._sizes[self._parents[rank]] += self._sizes[rank]
        self._starts = [0] * count
        next_free = [1] * count
        for rank in range(1, count):
            parent = self._parents[rank]
            self._starts[rank] = next_free[parent]
            next_free[rank] = next_free[parent] + 1
            next_free[parent] += self._sizes[rank]

    def _find_parents(self) -> list[int]:
        sources: list[list[int]] = [[] for _ in self.order]
        for rank, block in enumerate(self.order):
            for successor in block.successors:
                sources[self._ranks[successor]].append(rank)
        parents = [0] + [-1] * (len(sources) - 1)
        changed = True
        while changed:
            changed = False
            for rank in range(1, len(sources)):
                common = -1
                # Deepest first: a long ladder of edges into one block is then climbed only once.
                for source in reversed(sources[rank]):
                    if parents[source] >= 0:
                        common = source if common < 0 else _meet(parents, source, common)
                if parents[rank] != common:
                    parents[rank] = common
                    changed = True
        return parents

    def is_reachable(self, block: Block) -> bool:
        return block in self._ranks

    def dominates(self, above: Block, below: Block) -> bool:
        """True for a block and itself, and when nothing reaches `below`."""
        lower = self._ranks.get(below)
        if lower is None:
            return True
        upper = self._ranks.get(above)
        if upper is None:
            return False
        return 0 <= self._starts[lower] - self._starts[upper] < self._sizes[upper]


def _meet(parents: list[int], first: int, second: int) -> int:
    while first != second:
        while first > second:
            first = parents[first]
        while second > first:
            second = parents[second]
    return first
