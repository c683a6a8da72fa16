"""Puts the sections of a file together."""

from itertools import groupby

from pytranslate.bytecode import MAGIC, codes
from pytranslate.ir.definitions import OpDefinition
from pytranslate.ir.elements import Blob
from pytranslate.ir.operations import Module
from pytranslate.source import as_bytes
from pytranslate.writers.bytecode.buffer import Chunks, add_number, chunks, number_bytes
from pytranslate.writers.bytecode.entities import EntityWriter
from pytranslate.writers.bytecode.operations import OpWriter
from pytranslate.writers.bytecode.tables import Tables, index_in

_PRODUCER = f"MLIR{codes.RELEASE}.1 by pytranslate"


def write_bytecode(module: Module) -> bytes:
    if module.op.results:
        raise module.op.error("has results, which the top-level op of bytecode cannot have")
    tables = Tables()
    ops = OpWriter(module, tables)
    body: list[int] = []
    # The header of a block with one op and no arguments.
    add_number(body, 1 << 1)
    ops.write_op(module.op, 0, body)
    entity_sizes, entities = EntityWriter(tables).sections()
    resource_sizes, resources = _resources(tables, module.resources)
    lists = [number_bytes(len(stored)) + stored for stored in ops.properties]

    file = chunks(as_bytes(MAGIC), number_bytes(codes.NEWEST_VERSION), as_bytes(_PRODUCER + "\0"))
    file.add_section(codes.DIALECTS, _dialects(tables, list(ops.names)))
    file.add_section(codes.ENTITY_SIZES, entity_sizes)
    file.add_section(codes.ENTITIES, entities)
    file.add_section(codes.OPS, chunks(bytes(body)))
    file.add_section(codes.RESOURCE_SIZES, resource_sizes)
    file.add_section(codes.RESOURCES, resources)
    file.add_section(codes.STRINGS, _strings(list(tables.strings)))
    file.add_section(codes.OP_PROPERTIES, chunks(number_bytes(len(lists)), b"".join(lists)))
    return b"".join(file.parts)


def _strings(strings: list[str]) -> Chunks:
    sizes = number_bytes(len(strings), *[len(text) + 1 for text in reversed(strings)])
    return chunks(sizes, as_bytes("\0".join([*strings, ""])))


def _dialects(tables: Tables, ops: list[OpDefinition]) -> Chunks:
    """Comes after all else that names a dialect."""
    words = [len(ops)]
    for dialect, run in groupby(ops, lambda op: op.dialect):
        names = [
            index_in(tables.strings, op.name.partition(".")[2]) << 1 | op.is_registered
            for op in run
        ]
        words += [index_in(tables.dialects, dialect), len(names), *names]
    dialects = [index_in(tables.strings, name) << 1 for name in tables.dialects]
    return chunks(number_bytes(len(dialects), *dialects, *words))


def _resources(tables: Tables, blobs: dict[str, Blob]) -> tuple[Chunks, Chunks]:
    """The index and the contents. A resource whose data was elided takes no bytes."""
    index, contents = chunks(number_bytes(0)), Chunks()
    if tables.resources:
        index.add(number_bytes(index_in(tables.dialects, "builtin"), len(tables.resources)))
    for key in tables.resources:
        start = contents.size
        if (blob := blobs.get(key)) is not None:
            alignment = max(blob.alignment, 1)
            contents.add(number_bytes(alignment, len(blob.data)))
            contents.align(alignment)
            contents.add(blob.data)
        index.add(number_bytes(index_in(tables.strings, key), contents.size - start))
        index.add(bytes([codes.BLOB_RESOURCE]))
    return index, contents
