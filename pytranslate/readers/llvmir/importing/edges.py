"""The edges between the blocks of a function, and what each phi takes along each."""

from pytranslate.errors import InputError, counted
from pytranslate.readers.llvmir.parsing.reader import Reader
from pytranslate.readers.llvmir.parsing.records import BasicBlock, Line, Name, Symbol
from pytranslate.readers.llvmir.parsing.values import constant_at


def connect(reader: Reader, function: Symbol) -> list[BasicBlock]:
    """Links the blocks, and gives those that can run, each after all that dominate it."""
    blocks = function.blocks
    for block in blocks:
        if block.label.block is not None:
            notes = [(block.label.block.block.offset, "it is first defined here")]
            raise InputError(block.block.offset, f"'{block.label.text}' is defined twice", notes)
        block.label.block = block
    for block in blocks:
        line = block.lines[-1]
        for label in line.form.labels:
            name = line.names[label.hole]
            successor = name.block
            if successor is None:
                raise reader.error_at(name.text, line.offset, "is not a block of this function")
            if successor.number == 0:
                raise InputError(line.offset, "nothing can branch to the first block of a function")
            block.successors.append(successor)
            successor.predecessors.append(block)
    for block in blocks:
        if block.phis:
            _index_phis(reader, block)
    return _reverse_postorder(blocks[0])


def _reverse_postorder(entry: BasicBlock) -> list[BasicBlock]:
    entry.is_reachable = True
    finished: list[BasicBlock] = []
    path = [entry]
    while path:
        block = path[-1]
        if block.successors_visited == len(block.successors):
            finished.append(path.pop())
            continue
        successor = block.successors[block.successors_visited]
        block.successors_visited += 1
        if not successor.is_reachable:
            successor.is_reachable = True
            path.append(successor)
    finished.reverse()
    return finished


def _index_phis(reader: Reader, block: BasicBlock) -> None:
    incoming: dict[Name, list[int]] = {source.label: [] for source in block.predecessors}
    for number, phi in enumerate(block.phis):
        labels = phi.form.labels
        seen = 0
        for index in range(len(labels)):
            label = phi.names[labels[index].hole]
            row = incoming.get(label)
            if row is None:
                raise InputError(phi.offset, f"'{label.text}' does not branch to this phi")
            if len(row) == number:
                row.append(index)
                seen += 1
            elif _choice(reader, phi, index) is not _choice(reader, phi, row[number]):
                raise InputError(phi.offset, f"this phi has different values for '{label.text}'")
        if seen != len(incoming) or len(labels) != len(block.predecessors):
            edges = counted(len(block.predecessors), "edge")
            raise InputError(phi.offset, f"this phi needs a value for each of the {edges} to it")
    block.incoming = incoming
    block.phi_types = tuple([phi.form.type for phi in block.phis if phi.form.type is not None])


def _choice(reader: Reader, phi: Line, index: int) -> object:
    operand = phi.form.operands[index]
    return (
        constant_at(reader, operand, phi) if operand.name is None else operand.name.read(phi.names)
    )
