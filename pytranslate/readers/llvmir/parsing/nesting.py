"""Measures the named types once all are defined, since each may use those that follow it."""

from pytranslate.dialects.llvm.type_facts import parts_of
from pytranslate.errors import InputError
from pytranslate.ir.entities import Type, excess_of
from pytranslate.readers.llvmir.parsing.reader import Reader


def check_nesting(reader: Reader) -> None:
    is_done: dict[Type, bool] = {}
    for name, offset in reader.type_offsets.items():
        type = reader.types[name]
        circular = _measure(type, is_done)
        if circular is not None:
            inner = next((n for n, named in reader.types.items() if named is circular), name)
            raise InputError(reader.type_offsets[inner], f"the struct '{inner}' contains itself")
        if excess := excess_of(type):
            raise InputError(offset, f"the type '{name}' {excess}")


def _measure(root: Type, is_done: dict[Type, bool]) -> Type | None:
    """Sets the depth of a type and of its parts, or gives one that is a part of itself."""
    waiting = [root]
    while waiting:
        type = waiting[-1]
        if type not in is_done:
            is_done[type] = False
            for part in parts_of(type):
                if part not in is_done:
                    waiting.append(part)
                elif not is_done[part]:
                    return part
        elif not is_done[waiting.pop()]:
            is_done[type] = True
            for part in parts_of(type):
                type.depth = max(type.depth, part.depth + 1)
    return None
