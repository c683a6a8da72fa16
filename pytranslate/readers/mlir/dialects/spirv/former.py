"""The directives of the syntax that MLIR 19 had, which left some types out."""

from typing import Any

from pytranslate.dialects.spirv.types import PointerType, StructType, member_type, pointer_type
from pytranslate.ir.attributes import IntegerAttr
from pytranslate.ir.entities import Type
from pytranslate.ir.types import I32
from pytranslate.readers.mlir.bindings import on_case
from pytranslate.readers.mlir.names import Name
from pytranslate.readers.mlir.reader import Reader

Columns = tuple[Any, ...]


def on_former_chain_result(reader: Reader) -> Type:
    draft = reader.draft
    base = draft.parts["type(base_ptr)"]
    if not isinstance(base, PointerType):
        raise draft.error(f"needs a pointer, not '{base}'")
    type: Type | None = base.pointee
    for name, index_type in zip(
        draft.listed("indices"), draft.listed("type(indices)"), strict=False
    ):
        source = reader.scope.use(name, index_type).op if isinstance(type, StructType) else None
        constant = None if source is None else source.attr("value")
        index = constant.value if isinstance(constant, IntegerAttr) else 0
        type = None if type is None else member_type(type, index)
    if type is None:
        raise draft.error(f"has indices that '{base}' has no member for")
    return pointer_type(type, base.storage_class)


def _type_of(reader: Reader, pointer: Name) -> Type:
    type = reader.scope.type_of(pointer)
    if type is None:
        raise reader.error(f"{pointer.text} must be defined above this")
    return type


def on_former_block_read(reader: Reader, _: str | None, pointer: Name, type: Type) -> Columns:
    return pointer, _type_of(reader, pointer), type


def on_former_block_write(reader: Reader, pointer: Name, value: Name, type: Type) -> Columns:
    return pointer, _type_of(reader, pointer), value, type


def on_former_group_operation(
    reader: Reader, scope: str, operation: str, value: Name, size: Name | None, type: Type
) -> Columns:
    cases = (
        on_case(reader, "spirv.Scope", scope),
        on_case(reader, "spirv.GroupOperation", operation),
    )
    return *cases, value, type, size, None if size is None else I32, type
