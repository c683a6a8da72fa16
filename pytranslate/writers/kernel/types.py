"""The SPIR-V type of each LLVM type."""

from typing import Final, final

from pytranslate.dialects.llvm.types import (
    VOID,
    ArrayType,
    LLVMFunctionType,
    PointerType,
    StructType,
    TargetType,
)
from pytranslate.errors import InputError
from pytranslate.ir.entities import Type
from pytranslate.ir.types import F16, F32, F64, I1, I32, IntegerType, VectorType, bit_width
from pytranslate.lowerings.kernel.limits import NATIVE_LENGTHS, NATIVE_WIDTHS
from pytranslate.spirv.builder import Builder
from pytranslate.writers.kernel.features import Features
from pytranslate.writers.kernel.pointees import Pointees
from pytranslate.writers.kernel.pointers import TypedPointer, typed

INPUT: Final = 7
CODE: Final = 9
# By address space.
_STORAGE_CLASSES: Final = (
    *("Function", "CrossWorkgroup", "UniformConstant", "Workgroup", "Generic"),
    *("DeviceOnlyINTEL", "HostOnlyINTEL", "Input", "Output", "CodeSectionINTEL"),
)
_ENCODINGS: Final = {
    "bf16": "BFloat16KHR",
    "f8E4M3FN": "Float8E4M3EXT",
    "f8E5M2": "Float8E5M2EXT",
    "f4E2M1FN": "Float4E2M1EXT",
}


@final
class Types:
    def __init__(self, builder: Builder, features: Features, pointees: Pointees) -> None:
        self.builder = builder
        self.features = features
        self._pointees = pointees
        self._ids: dict[Type, int] = {}
        self._types: dict[int, Type] = {}
        self._open_structs = 0
        self._forward_pointers: list[TypedPointer] = []

    def id(self, type: Type) -> int:
        found = self._ids.get(type)
        if found is None:
            found = self._ids[type] = self._declare(type)
            self._types.setdefault(found, typed(type))
            while self._forward_pointers and not self._open_structs:
                self._complete(self._forward_pointers.pop())
        return found

    def has(self, type: Type) -> bool:
        return type in self._ids

    def with_id(self, id: int) -> Type:
        """The builder makes the type of its own numbers without asking here."""
        return self._types.get(id, I32)

    def storage_class(self, address_space: int) -> int:
        if address_space >= len(_STORAGE_CLASSES):
            raise InputError(self.builder.offset, f"OpenCL has no address space {address_space}")
        name = _STORAGE_CLASSES[address_space]
        if name.endswith("OnlyINTEL") and not self.features.offers("StorageClass", name):
            name = "CrossWorkgroup"
        return self.features.enumerant("StorageClass", name)

    def declare(self, name: str, operands: list[int], variant: object = None) -> int:
        return self.builder.type(self.features.opcode(f"Type{name}"), operands, variant)

    def _declare(self, type: Type) -> int:
        if type is VOID or type is I1:
            return self.declare("Void" if type is VOID else "Bool", [])
        if isinstance(type, IntegerType) and type.width:
            return self._integer(type)
        if type is F16 or type is F32 or type is F64:
            return self.declare("Float", [bit_width(type)])
        if type.name in _ENCODINGS:
            encoding = self.features.enumerant("FPEncoding", _ENCODINGS[type.name])
            return self.declare("Float", [bit_width(type), encoding])
        if isinstance(type, VectorType) and not type.is_scalable:
            return self._vector(type)
        if isinstance(type, TypedPointer):
            return self._pointer(type)
        if isinstance(type, PointerType):
            return self.id(typed(type))
        if isinstance(type, ArrayType):
            length = self.builder.integer(type.count, 64 if type.count >> 31 else 32)
            return self.declare("Array", [self.id(type.element), length])
        if isinstance(type, StructType):
            return self._struct(type)
        if isinstance(type, LLVMFunctionType):
            parts = (type.result, *type.parameters)
            return self.declare("Function", [self.id(part) for part in parts])
        if isinstance(type, TargetType):
            from pytranslate.writers.kernel.handle_types import declare_handle

            return declare_handle(self, type)
        raise InputError(self.builder.offset, f"SPIR-V has no type like {type}")

    def _integer(self, type: IntegerType) -> int:
        if type.width == 4 and self.features.offers("Capability", "Int4TypeINTEL"):
            self.features.need("Int4TypeINTEL", "i4")
        elif type.width not in NATIVE_WIDTHS:
            self.features.need(
                "ArbitraryPrecisionIntegersINTEL", f"an integer of {type.width} bits"
            )
        return self.builder.integer_type(type.width)

    def _vector(self, type: VectorType) -> int:
        element = self.id(type.element)
        if type.count not in NATIVE_LENGTHS:
            if self.features.offers("Capability", "LongVectorEXT"):
                self.features.need("LongVectorEXT", "this vector")
                return self.declare("VectorIdEXT", [element, self.builder.integer(type.count)])
            self.features.need("VectorAnyINTEL", f"a vector of {type.count} lanes")
        return self.declare("Vector", [element, type.count])

    def _pointer(self, type: TypedPointer) -> int:
        storage, pointee = self.storage_class(type.address_space), type.pointee
        is_pending = isinstance(pointee, StructType) and pointee not in self._ids
        if self._open_structs and is_pending and not getattr(pointee, "is_opaque", False):
            id = self.builder.new_id()
            opcode = self.features.opcode("TypeForwardPointer")
            self.builder.emit(self.builder.globals, opcode, [id, storage])
            self._forward_pointers.append(type)
            return id
        target = self.id(pointee)
        return self._ids.get(type, 0) or self.declare("Pointer", [storage, target])

    def _complete(self, type: TypedPointer) -> None:
        words = [self._ids[type], self.storage_class(type.address_space), self.id(type.pointee)]
        self.builder.emit(self.builder.globals, self.features.opcode("TypePointer"), words)

    def _struct(self, type: StructType) -> int:
        builder = self.builder
        if type.is_opaque:
            return self.declare("Opaque", builder.text(type.identifier or ""), type)
        self._open_structs += 1
        members = [self.id(self._pointees.of_member(type, at)) for at in range(len(type.elements))]
        self._open_structs -= 1
        id = self.declare("Struct", members, type)
        if type.identifier:
            builder.name(id, type.identifier)
        if type.is_packed:
            builder.decorate(id, "CPacked", [])
        return id
