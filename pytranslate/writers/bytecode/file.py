"""Puts the sections of a file together."""

from collections.abc import Sequence
from itertools import groupby

from librt.strings import BytesWriter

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
    entity_writer = EntityWriter(tables, module.source)
    ops = OpWriter(module, tables, entity_writer)
    body = BytesWriter()
    # The header of a block with one op and no arguments.
    add_number(body, 1 << 1)
    ops.write_op(module.op, 0, body)
    entity_sizes, entities = entity_writer.sections()
    resource_sizes, resources = _resources(tables, module)
    lists = [number_bytes(len(stored)) + stored for stored in ops.properties]

    file = chunks(MAGIC, number_bytes(codes.NEWEST_VERSION), as_bytes(_PRODUCER + "\0"))
    file.add_section(codes.DIALECTS, _dialects(tables, list(ops.names)))
    file.add_section(codes.ENTITY_SIZES, entity_sizes)
    file.add_section(codes.ENTITIES, entities)
    file.add_section(codes.OPS, chunks(body.getvalue()))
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


def _resources(tables: Tables, module: Module) -> tuple[Chunks, Chunks]:
    """The index and the contents."""
    index, contents = chunks(number_bytes(len(module.external_resources))), Chunks()
    groups: list[tuple[int, Sequence[tuple[str, Blob | bool | str | None]]]] = [
        (index_in(tables.strings, tool), entries)
        for tool, entries in module.external_resources.items()
    ]
    if tables.resources:
        blobs = [(key, module.resources.get(key)) for key in tables.resources]
        groups.append((index_in(tables.dialects, "builtin"), blobs))
    for owner, entries in groups:
        index.add(number_bytes(owner, len(entries)))
        for key, value in entries:
            start = contents.size
            kind = _add_resource(tables, contents, value)
            index.add(number_bytes(index_in(tables.strings, key), contents.size - start))
            index.add(bytes([kind]))
    return index, contents


def _add_resource(tables: Tables, contents: Chunks, value: Blob | bool | str | None) -> int:
    """Gives its kind. A blob whose data was elided takes no bytes."""
    if isinstance(value, bool):
        contents.add(bytes([value]))
        return codes.FLAG_RESOURCE
    if isinstance(value, str):
        contents.add(number_bytes(index_in(tables.strings, value)))
        return codes.STRING_RESOURCE
    if value is not None:
        alignment = max(value.alignment, 1)
        contents.add(number_bytes(alignment, len(value.data)))
        contents.align(alignment)
        contents.add(value.data)
    return codes.BLOB_RESOURCE
