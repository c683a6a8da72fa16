"""The edges between the blocks of a function, and what each phi takes along each."""

from pytranslate.errors import InputError, counted
from pytranslate.readers.llvmir.parsing.reader import Reader
from pytranslate.readers.llvmir.parsing.records import BasicBlock, Line, Symbol


def connect(reader: Reader, function: Symbol) -> list[BasicBlock]:
    """Links the blocks, and gives those that can run, each after all that dominate it."""
    blocks = function.blocks
    for block in blocks.values():
        line = block.lines[-1]
        for label in line.form.labels:
            successor = blocks.get(line.names[label.hole])
            if successor is None:
                raise reader.error_at(
                    line.names[label.hole], line.offset, "is not a block of this function"
                )
            if successor.number == 0:
                raise InputError(line.offset, "nothing can branch to the first block of a function")
            block.successors.append(successor)
            successor.predecessors.append(block)
    order: list[BasicBlock] = []
    for block in blocks.values():
        if block.number == 0:
            _visit(block, order)
        if block.phis:
            _index_phis(block)
    order.reverse()
    return order


def _visit(block: BasicBlock, finished: list[BasicBlock]) -> None:
    block.is_reachable = True
    path, positions = [block], [0]
    while path:
        successors = path[-1].successors
        position = positions.pop()
        if position == len(successors):
            finished.append(path.pop())
            continue
        positions.append(position + 1)
        if not successors[position].is_reachable:
            successors[position].is_reachable = True
            path.append(successors[position])
            positions.append(0)


def _index_phis(block: BasicBlock) -> None:
    incoming: dict[str, list[int]] = {source.label: [] for source in block.predecessors}
    for number, phi in enumerate(block.phis):
        labels = phi.form.labels
        seen = 0
        for index in range(len(labels)):
            label = phi.names[labels[index].hole]
            row = incoming.get(label)
            if row is None:
                raise InputError(
                    phi.offset, f"this phi names '{label}', which does not branch here"
                )
            if len(row) == number:
                row.append(index)
                seen += 1
            elif _choice(phi, index) != _choice(phi, row[number]):
                raise InputError(phi.offset, f"this phi has different values for '{label}'")
        if seen != len(incoming) or len(labels) != len(block.predecessors):
            edges = counted(len(block.predecessors), "edge")
            raise InputError(
                phi.offset, f"this phi needs one value for each of the {edges} to its block"
            )
    block.incoming = incoming
    block.phi_types = tuple([phi.form.type for phi in block.phis if phi.form.type is not None])


def _choice(phi: Line, index: int) -> object:
    operand = phi.form.operands[index]
    return operand.constant if operand.name is None else operand.name.read(phi.names)
