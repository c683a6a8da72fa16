"""The actions of `grammar/dialects/memref.lark`."""

from pytranslate.dialects.memref.layout import DYNAMIC_INDEX
from pytranslate.ir.attributes import UNIT
from pytranslate.ir.entities import Attribute, Type
from pytranslate.ir.types import MemRefType, tensor_type
from pytranslate.readers.mlir.elements import on_dense_attribute
from pytranslate.readers.mlir.names import Name
from pytranslate.readers.mlir.reader import Reader


def on_dynamic_index_list(reader: Reader, *indices: Name | int) -> tuple[list[Name], list[int]]:
    dynamic = [index for index in indices if isinstance(index, Name)]
    return dynamic, [DYNAMIC_INDEX if isinstance(index, Name) else index for index in indices]


def on_uninitialized(reader: Reader) -> Attribute:
    return UNIT


def on_dense_elements(reader: Reader) -> object:
    return reader.parse(reader.core.start("untyped_elements"))


def on_global_memref_op_type_and_initial_value(
    reader: Reader, type: Type, value: Attribute | list[object] | None
) -> tuple[Type, Attribute | None]:
    if not isinstance(type, MemRefType) or not type.is_static:
        raise reader.error(f"expected a memref of static shape, found '{type}'")
    if isinstance(value, list):
        return type, on_dense_attribute(reader, value[0], tensor_type(type.shape, type.element))
    return type, value
