"""Turns the blocks that have been read into the region of their function."""

from pytranslate.errors import InputError
from pytranslate.ir.building import replace_uses
from pytranslate.ir.control_flow import predecessors
from pytranslate.ir.operations import Region, Value
from pytranslate.readers.spirv.escapes import Escapes
from pytranslate.readers.spirv.flow import Branches, Construct, Node
from pytranslate.readers.spirv.structure import Structurer


def function_region(
    nodes: list[Node], headers: list[Construct], arguments: list[Value], branches: Branches
) -> Region:
    if not nodes:
        return Region()
    entry = nodes[0].block
    if entry.arguments:
        raise InputError(entry.offset, "the first block of a function cannot have a phi")
    entry.arguments = arguments
    for argument in arguments:
        argument.block = entry
    structurer = Structurer(nodes, branches)
    structurer.run(headers)
    constructs = structurer.constructs
    for construct in constructs:
        _place_ops(construct, branches)
    if headers:
        Escapes(constructs).run()
    replacements: dict[Value, Value] = {}
    for construct in constructs:
        _finish(construct, branches)
        if construct.continue_target is not None:
            _end_with_back_edge(construct.region, replacements)
    if replacements:
        replace_uses(constructs[0].region, replacements)
    for construct in constructs:
        construct.release()
    return constructs[0].region


def _place_ops(construct: Construct, branches: Branches) -> None:
    """Puts each terminator in its block, and the construct's own op at the start of its host."""
    for node in construct.nodes:
        terminator = node.terminator
        if terminator is None:
            terminator = node.terminator = branches.new("spirv.mlir.merge", [], construct.offset)
            terminator.location = construct.location
        terminator.successors = tuple([edge.target.block for edge in node.edges])
        node.block.append(terminator)
    op = construct.op
    if op is not None:
        op.parent = construct.host.block
        construct.host.block.ops.insert(0, op)


def _finish(construct: Construct, branches: Branches) -> None:
    for node in construct.nodes:
        terminator = node.block.ops[-1]
        has_groups = terminator.signature.name == "spirv.Switch"
        for edge in node.edges:
            has_groups = has_groups or bool(edge.values)
        if has_groups:
            branches.finish(terminator, [edge.values for edge in node.edges])
    op = construct.op
    if op is not None and op.results:
        branches.finish(op, [])
        branches.finish(construct.end.block.ops[-1], [construct.yielded])


def _end_with_back_edge(loop: Region, replacements: dict[Value, Value]) -> None:
    """The dialect's continue block holds the back edge, but SPIR-V's may lead on to other blocks.

    They are joined into one, unless a single plain branch enters them: then the last can serve.
    """
    header, latch, merge = loop.blocks[1], loop.blocks[-2], loop.blocks[-1]
    if header in latch.successors:
        return
    sources = predecessors(loop)
    chain = [latch]
    while len(chain[-1].successors) == 1 and len(sources[chain[-1].successors[0]]) == 1:
        following = chain[-1].successors[0]
        if following in (header, latch, merge):
            break
        chain.append(following)
    moved = set(chain)
    entries = sources[latch]
    if len(entries) != 1 or (entries[0] is not header and len(entries[0].successors) > 1):
        for following in chain[1:]:
            for argument, value in zip(following.arguments, latch.ops.pop().operands, strict=False):
                replacements[argument] = replacements.get(value, value)
            for op in following.ops:
                latch.append(op)
        chain = [latch]
    loop.blocks = [block for block in loop.blocks[:-1] if block not in moved] + chain + [merge]
