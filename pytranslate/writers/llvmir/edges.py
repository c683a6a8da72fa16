"""A phi has one value for each block, so a branch may reach a block with arguments only once."""

from pytranslate.ir.building import build
from pytranslate.ir.operations import Block, Region


def split_repeated_edges(region: Region) -> None:
    """Sends each further edge to the same block through a new block at the end of the region."""
    if not any(block.arguments for block in region.blocks[1:]):
        return
    for block in region.blocks.copy():
        branch = block.ops[-1]
        count = len(branch.successors)
        if count < 2 or (count == 2 and branch.successors[0] is not branch.successors[1]):
            continue
        positions: dict[Block, list[int]] = {}
        for index, target in enumerate(branch.successors):
            if target.arguments:
                positions.setdefault(target, []).append(index)
        successors = list(branch.successors)
        for target, indices in positions.items():
            for index in indices[1:]:
                detour = successors[index] = region.append(Block(target.offset))
                values = [detour.add_argument(argument.type) for argument in target.arguments]
                detour.argument_locations = target.argument_locations
                for value, argument in zip(values, target.arguments, strict=True):
                    value.offset = argument.offset
                detour.append(build("llvm.br", values, successors=[target], at=branch))
        if positions:
            branch.successors = tuple(successors)
