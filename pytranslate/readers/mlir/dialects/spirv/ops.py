"""The custom directives of the SPIR-V dialect's ops. Each returns a value for each target."""

from typing import Final

from pytranslate.dialects.spirv.types import (
    PointerType,
    StructType,
    extracted_type,
    pointer_type,
)
from pytranslate.errors import suggestion
from pytranslate.ir.attributes import (
    ArrayAttr,
    DictAttr,
    IntegerAttr,
    array_attr,
    integer_attr,
    string_attr,
    symbol_attr,
)
from pytranslate.ir.building import build
from pytranslate.ir.definitions import find_dialect, find_op
from pytranslate.ir.entities import Attribute, Type
from pytranslate.ir.operations import Block, Region
from pytranslate.ir.types import (
    I32,
    FunctionType,
    TensorType,
    element_of,
)
from pytranslate.readers.mlir.bindings import on_case
from pytranslate.readers.mlir.dialects import func
from pytranslate.readers.mlir.dialects.spirv.types import checked_case, checked_word
from pytranslate.readers.mlir.functions import FunctionSignature
from pytranslate.readers.mlir.names import Name
from pytranslate.readers.mlir.numbers import check_range
from pytranslate.readers.mlir.reader import Reader

_ALIGNED: Final = 2


def _i32(reader: Reader, number: int) -> Attribute:
    check_range(reader, number, I32)
    return integer_attr(number, I32)


def on_module_models(reader: Reader, addressing: str, memory: str) -> tuple[int, int]:
    return (
        on_case(reader, "spirv.AddressingModel", addressing),
        on_case(reader, "spirv.MemoryModel", memory),
    )


def on_signature(reader: Reader, signature: FunctionSignature) -> object:
    return func.on_signature(reader, signature)


def on_interface(reader: Reader, *symbols: str) -> Attribute:
    return array_attr(tuple([symbol_attr(symbol) for symbol in symbols]))


def on_constituents(reader: Reader, *symbols: str) -> Attribute:
    return on_interface(reader, *symbols)


def on_mode_values(reader: Reader, *numbers: int) -> Attribute:
    return array_attr(tuple([_i32(reader, number) for number in numbers]))


def on_variable_decorations(reader: Reader, *parts: None) -> None:
    """Its parts have set their attributes."""


def on_descriptor_binding(reader: Reader, descriptor_set: int, binding: int) -> None:
    reader.draft.attributes["descriptor_set"] = _i32(reader, descriptor_set)
    reader.draft.attributes["binding"] = _i32(reader, binding)


def on_built_in(reader: Reader, name: str) -> None:
    reader.draft.attributes["built_in"] = string_attr(name)


def on_spec_id(reader: Reader, number: int | None = None) -> None:
    if number is not None:
        reader.draft.attributes["spec_id"] = _i32(reader, number)


def on_constant_type(reader: Reader, written: Type | None = None) -> Type:
    own = getattr(reader.draft.attributes["value"], "type", None)
    if written is not None:
        return written
    if not isinstance(own, Type) or isinstance(own, TensorType):
        raise reader.draft.error("needs ':' and the type of its result after this kind of value")
    return own


def on_wrapped_operation(
    reader: Reader,
    name: str,
    operands: list[Name] | None,
    properties: DictAttr | None,
    attributes: DictAttr | None,
    type: Type,
) -> tuple[Region, Type]:
    if not name.startswith("spirv.") or find_op(name) is None:
        dialect = find_dialect("spirv")
        hint = suggestion(name, dialect.names("op") if dialect else [])
        raise reader.error(f"there is no SPIR-V op '{name}'{hint}")
    names = operands or []
    if not isinstance(type, FunctionType) or len(type.inputs) != len(names):
        raise reader.error(f"'{name}' needs a function type with an input for each operand")
    if len(type.results) != 1:
        raise reader.error(f"'{name}' must have one result here")
    entries: dict[str, Attribute] = {}
    for dictionary in (attributes, properties):
        entries.update({} if dictionary is None else dictionary.entries)
    values = [reader.scope.use(names[index], type.inputs[index]) for index in range(len(names))]
    block = Block(reader.rule_start)
    wrapped = block.append(build(name, values, type.results, entries))
    wrapped.offset = reader.rule_start
    block.append(build("spirv.mlir.yield", wrapped.results, at=wrapped))
    return Region([block]), type.results[0]


def on_extracted_type(reader: Reader) -> Type:
    draft = reader.draft
    written = draft.attributes["indices"]
    assert isinstance(written, ArrayAttr)
    indices = [index.value for index in written.elements if isinstance(index, IntegerAttr)]
    if len(indices) != len(written.elements):
        raise draft.error("needs integers as its indices")
    found = extracted_type(draft.parts["type(composite)"], indices)
    if isinstance(found, str):
        raise draft.error(found)
    return found


def on_pair_type(reader: Reader, pair: Type) -> tuple[Type, Type, Type]:
    if not isinstance(pair, StructType) or len(pair.elements) != 2:
        raise reader.error(f"expected a !spirv.struct of two members, found '{pair}'")
    return pair.elements[0], pair.elements[0], pair


def on_image_operands(reader: Reader, spelling: str | None = None) -> int | None:
    return None if spelling is None else on_case(reader, "spirv.ImageOperands", spelling)


def on_variable_type(reader: Reader, pointer: Type) -> tuple[Type, Type | None, str]:
    if not isinstance(pointer, PointerType):
        raise reader.error(f"expected a !spirv.ptr, found '{pointer}'")
    has_initializer = "initializer" in reader.draft.parts
    return pointer, pointer.pointee if has_initializer else None, pointer.storage_class


def on_storage_class(reader: Reader, spelling: str) -> None:
    reader.draft.parts["storage class"] = checked_case(reader, "spirv.StorageClass", spelling)


def on_source_storage_class(reader: Reader, spelling: str) -> None:
    reader.draft.parts["source class"] = checked_case(reader, "spirv.StorageClass", spelling)


def on_memory_access(
    reader: Reader, spelling: str | None = None, alignment: int | None = None
) -> tuple[int | None, int | None]:
    if spelling is None:
        return None, None
    access = on_case(reader, "spirv.MemoryAccess", spelling)
    if bool(access & _ALIGNED) != (alignment is not None):
        raise reader.error('an alignment goes with "Aligned", and only with it: ["Aligned", 4]')
    return access, alignment


def on_accessed_pointer(reader: Reader) -> Type:
    draft = reader.draft
    value: Type = draft.parts["type(value)"]
    is_block = draft.definition.name == "spirv.INTEL.SubgroupBlockWrite"
    return pointer_type(element_of(value) if is_block else value, draft.parts["storage class"])


def on_copied_type(reader: Reader, type: Type, _: None) -> tuple[Type, Type]:
    parts = reader.draft.parts
    return pointer_type(type, parts["storage class"]), pointer_type(type, parts["source class"])


def on_branch_weights(reader: Reader, *weights: int) -> Attribute:
    return on_mode_values(reader, *[checked_word(reader, each, "a weight") for each in weights])


def on_control(reader: Reader, *cases: str) -> int:
    is_loop = reader.draft.definition.name == "spirv.mlir.loop"
    enum = "spirv.LoopControl" if is_loop else "spirv.SelectionControl"
    return on_case(reader, enum, "|".join(cases) or "None")


def on_result_types(reader: Reader, types: list[Type] | None = None) -> list[Type]:
    return types or []
