"""Reads one bytecode file into a module."""

from functools import cache

from pytranslate.errors import InputError, suggestion
from pytranslate.ir.building import top_level_op
from pytranslate.ir.definitions import OpDefinition, find_dialect, find_op
from pytranslate.ir.operations import Module
from pytranslate.readers.bytecode.attributes import decode_attribute
from pytranslate.readers.bytecode.container import Container, OpName
from pytranslate.readers.bytecode.entities import Entities, ParseText
from pytranslate.readers.bytecode.operations import OpReader
from pytranslate.readers.bytecode.types import decode_type
from pytranslate.source import Source


def read_bytecode(
    source: Source, parse: ParseText, *, allow_unregistered: bool, implicit_module: bool
) -> Module:
    """`parse` reads the attributes and types that are stored as text."""

    @cache
    def definition_of(op: OpName) -> OpDefinition:
        if (definition := find_op(op.name)) is not None:
            return definition
        prefix = op.name.partition(".")[0]
        if (dialect := find_dialect(prefix)) is not None:
            hint = suggestion(op.name, dialect.names("op"))
            raise InputError(op.offset, f"there is no op '{op.name}'{hint}")
        if not allow_unregistered:
            problem = f"'{op.name}' is in the dialect '{prefix}', which is not supported"
            raise InputError(op.offset, problem)
        return OpDefinition(op.name, {}, False)

    source.unit = "byte"
    file = Container(source.text)
    block = OpReader(Entities(file, parse, decode_attribute, decode_type), definition_of).read_all()
    module = Module(top_level_op(block, implicit_module), source)
    module.resources = file.resources
    return module
