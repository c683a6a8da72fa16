"""The actions of `grammar/dialects/gpu.lark`."""

from typing import Any

from pytranslate.ir.attributes import string_attr
from pytranslate.ir.entities import Attribute, Type
from pytranslate.ir.operations import Region
from pytranslate.ir.parametric import dialect_attr, dialect_type
from pytranslate.ir.types import INDEX
from pytranslate.readers.mlir.bindings import on_case
from pytranslate.readers.mlir.dialects.func import on_signature
from pytranslate.readers.mlir.drafts import Argument
from pytranslate.readers.mlir.functions import Annotated, FunctionSignature
from pytranslate.readers.mlir.names import Name
from pytranslate.readers.mlir.reader import Reader


def on_matrix_shape(reader: Reader, sizes: list[int]) -> list[int]:
    if len(sizes) != 2 or min(sizes) < 0:
        raise reader.error("a matrix needs two sizes that are known")
    return sizes


def on_object(reader: Reader, format: str | None, data: str) -> tuple[int, Attribute]:
    return on_case(reader, "gpu.CompilationTarget", format or "fatbin"), string_attr(data)


def on_offloading_handler(reader: Reader, handler: Attribute | None) -> Attribute:
    return handler or dialect_attr("gpu.select_object")


def on_all_reduce_operation(reader: Reader, keyword: str | None) -> int | None:
    return None if keyword is None else on_case(reader, "gpu.AllReduceOperation", keyword)


def on_async_dependencies(
    reader: Reader, keyword: object, tokens: list[Name] | None
) -> tuple[Type | None, list[Name] | None]:
    return None if keyword is None else dialect_type("gpu.async.token"), tokens


def on_kernel_signature(reader: Reader, signature: FunctionSignature) -> tuple[Any, ...]:
    if len(signature.arguments) != len(signature.inputs):
        raise reader.draft.error("needs a name for each of its inputs")
    return on_signature(reader, signature)


def on_attributions(
    reader: Reader, workgroup: list[Annotated] | None, private: list[Annotated] | None
) -> tuple[int, Attribute | None, Attribute | None]:
    shared, own = (FunctionSignature(memory or [], [], False) for memory in (workgroup, private))
    reader.draft.entry_arguments = reader.draft.entry_arguments + shared.arguments + own.arguments
    return len(shared.arguments), shared.input_attributes, own.input_attributes


def on_launch_body(
    reader: Reader, parts: tuple[int, object, object], body: Region
) -> tuple[int, Region]:
    if parts[1:] != (None, None):
        raise reader.draft.error("cannot have attributes on its memory")
    return parts[0], body


def on_launch_dim_type(reader: Reader, written: Type | None) -> tuple[Type | None, ...]:
    type = written or INDEX
    return type, *[type if "clusterSizeX" in reader.draft.parts else None] * 3


def on_launch_func_operands(reader: Reader, *names_and_types: Any) -> tuple[list[Any], list[Any]]:
    return list(names_and_types[::2]), list(names_and_types[1::2])


def on_launch_sizes(
    reader: Reader, clusters: list[Name] | None, blocks: list[Name], threads: list[Name]
) -> tuple[Name | None, ...]:
    """A level has three ids, then a name and a value for each of its three sizes."""
    names = blocks[:3] + threads[:3] + blocks[3::2] + threads[3::2]
    names += clusters[:3] + clusters[3::2] if clusters else []
    reader.draft.entry_arguments = [Argument(name, INDEX) for name in names]
    return *(clusters[4::2] if clusters else [None] * 3), *blocks[4::2], *threads[4::2]
