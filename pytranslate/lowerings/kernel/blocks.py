"""Puts blocks in an order that SPIR-V takes, and leaves each at most one way into another."""

from pytranslate.ir.building import build
from pytranslate.ir.control_flow import passed_values, reverse_postorder
from pytranslate.ir.operations import Block, Operation, Region, Value


def arrange_blocks(region: Region) -> None:
    """Afterwards each block is reachable and follows its dominators, and the edges from one block
    to another all pass the same values, as a phi has one entry for each predecessor."""
    if len(region.blocks) == 1:
        return
    blocks: list[Block] = []
    for block in region.blocks if _is_in_order(region) else reverse_postorder(region.blocks[0]):
        blocks.append(block)
        successors = block.successors
        if len(successors) > 2 or (len(successors) == 2 and successors[0] is successors[1]):
            blocks += _split_edges(block.ops[-1])
    region.blocks = []
    for block in blocks:
        region.append(block)


def _is_in_order(region: Region) -> bool:
    """If an earlier block leads to each, a path through earlier blocks holds all its dominators."""
    for block in region.blocks:
        block.number = int(block is region.blocks[0])
    for block in region.blocks:
        if not block.number:
            return False
        for successor in block.successors:
            successor.number = 1
    return True


def _split_edges(branch: Operation) -> list[Block]:
    """Sends each edge whose values differ from an earlier one's through a block of its own."""
    first: dict[Block, list[Value]] = {}
    successors = list(branch.successors)
    added: list[Block] = []
    for index, values in enumerate(passed_values(branch)):
        target = successors[index]
        if first.setdefault(target, values) != values:
            detour = successors[index] = Block(target.offset)
            arguments = [detour.add_argument(value.type) for value in values]
            detour.append(build("llvm.br", arguments, successors=[target], at=branch))
            added.append(detour)
    branch.successors = tuple(successors)
    return added
