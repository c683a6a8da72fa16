"""Gives each type its id. Types that mean the same in SPIR-V, such as i32 and ui32, share one."""

from collections.abc import Callable

from pytranslate.dialects.spirv.types import (
    IMAGE_PROPERTIES,
    ArrayType,
    CooperativeMatrixType,
    ImageType,
    MatrixType,
    PointerType,
    RuntimeArrayType,
    SampledImageType,
    StructType,
    TensorArmType,
    array_type,
    is_scalar,
    is_vector,
)
from pytranslate.errors import InputError
from pytranslate.ir.definitions import enum_named
from pytranslate.ir.entities import Type
from pytranslate.ir.types import BF16, I1, I32, NONE, FloatType, IntegerType, VectorType
from pytranslate.spirv.builder import Builder
from pytranslate.spirv.grammar import OPCODES, enum_table, enumerant
from pytranslate.writers.spirv.decorations import decorate, decoration_words

_BLOCK_CLASSES = ("PhysicalStorageBuffer", "PushConstant", "StorageBuffer", "Uniform")


def storage_class(pointer: PointerType) -> int:
    return enum_named("spirv.StorageClass").values[pointer.storage_class]


def _held(type: Type) -> tuple[Type, ...]:
    """The types that a value of this one contains, rather than points to."""
    if isinstance(type, StructType):
        return type.elements
    return (type.element,) if isinstance(type, ArrayType | RuntimeArrayType) else ()


def _reach(types: list[Type]) -> set[Type]:
    found: set[Type] = set()
    while types:
        if (type := types.pop()) not in found:
            found.add(type)
            types += _held(type)
    return found


def _is_block(struct: StructType) -> bool:
    return any(name in ("Block", "BufferBlock") for name, _ in struct.decorations)


class Types:
    """NONE stands for void. `symbol` gives the id of a specialization constant."""

    def __init__(self, builder: Builder, symbol: Callable[[str], int]) -> None:
        self._builder = builder
        self._symbol = symbol
        self._ids: dict[Type, int] = {}
        self._open_structs: set[Type] = set()
        self._forward: list[PointerType] = []
        self._pointed_to: dict[StructType, None] = {}

    def id(self, type: Type) -> int:
        if type not in self._ids:
            self._ids[type] = self._write(type)
        return self._ids[type]

    def _add(self, name: str, operands: list[int], variant: object = None) -> int:
        return self._builder.type(OPCODES[f"OpType{name}"], operands, variant)

    def function(self, inputs: tuple[Type, ...], results: tuple[Type, ...]) -> int:
        return self._add("Function", [self.id(type) for type in (results or (NONE,)) + inputs])

    def graph(self, inputs: tuple[Type, ...], results: tuple[Type, ...]) -> int:
        return self._add("GraphARM", [len(inputs), *map(self.id, inputs + results)])

    def _write(self, type: Type) -> int:
        integer = self._builder.integer
        match type:
            case IntegerType() if is_scalar(type):
                if type.width == 1:
                    return self._add("Bool", []) if type is I1 else self.id(I1)
                return self._builder.integer_type(type.width, type.prefix == "si")
            case FloatType() if is_scalar(type):
                encoding = [enumerant("FPEncoding", "BFloat16KHR")] if type is BF16 else []
                return self._add("Float", [type.width, *encoding])
            case VectorType() if is_vector(type):
                return self._add("Vector", [self.id(type.element), type.count])
            case MatrixType():
                return self._add("Matrix", [self.id(type.column), type.columns])
            case PointerType():
                return self._pointer(type)
            case ArrayType() | RuntimeArrayType():
                return self._array(type)
            case StructType():
                return self._struct(type)
            case ImageType():
                cases = zip(IMAGE_PROPERTIES, type.properties, strict=True)
                numbers = [enum_named(enum).values[case] for enum, case in cases]
                return self._add("Image", [self.id(type.element), *numbers])
            case SampledImageType():
                return self._add("SampledImage", [self.id(type.image)])
            case CooperativeMatrixType():
                scope = enum_named("spirv.Scope").values[type.scope]
                use = enum_named("spirv.CooperativeMatrixUseKHR").values[type.use]
                constants = map(integer, (scope, type.rows, type.columns, use))
                return self._add("CooperativeMatrixKHR", [self.id(type.element), *constants])
            case TensorArmType():
                return self._tensor(type)
        if type is NONE or type.name == "spirv.sampler":
            return self._add("Void" if type is NONE else "Sampler", [])
        raise InputError(self._builder.offset, f"SPIR-V has no type like '{type}'")

    def _tensor(self, type: TensorArmType) -> int:
        builder, operands = self._builder, [self.id(type.element)]
        if type.is_ranked:
            operands.append(builder.integer(len(type.shape)))
        if type.is_static:
            array = self.id(array_type(len(type.shape), I32))
            sizes = [builder.integer(size) for size in type.shape]
            operands.append(builder.constant(OPCODES["OpConstantComposite"], array, sizes))
        return self._add("TensorARM", operands)

    def _array(self, type: ArrayType | RuntimeArrayType) -> int:
        builder, operands = self._builder, [self.id(type.element)]
        if isinstance(type, ArrayType):
            operands.append(builder.integer(type.count))
        elif type.length is not None:
            operands.append(self._symbol(type.length))
        bound = builder.bound
        found = self._add("Array" if operands[1:] else "RuntimeArray", operands, type.stride)
        if found >= bound and type.stride:
            builder.decorate(found, "ArrayStride", [type.stride])
        return found

    def _must_wait(self, pointer: PointerType) -> bool:
        if not self._open_structs or pointer.pointee in self._ids:
            return False
        return not self._open_structs.isdisjoint(_reach([pointer.pointee]))

    def _pointer(self, type: PointerType) -> int:
        builder, pointee = self._builder, type.pointee
        if isinstance(pointee, StructType) and type.storage_class in _BLOCK_CLASSES:
            self._pointed_to[pointee] = None
        if self._must_wait(type):
            self._forward.append(type)
            words = [builder.new_id(), storage_class(type)]
            builder.emit(builder.globals, OPCODES["OpTypeForwardPointer"], words)
            return words[0]
        operands = [storage_class(type), self.id(pointee)]
        return self._ids.get(type) or self._add("Pointer", operands)

    def _struct(self, type: StructType) -> int:
        builder = self._builder
        if type in self._open_structs:
            raise InputError(builder.offset, f"the struct '{type.identifier}' contains itself")
        self._open_structs.add(type)
        members = [self.id(element) for element in type.elements]
        self._open_structs.remove(type)
        bound = builder.bound
        found = self._add("Struct", members, (type.identifier, *type.body[1:]))
        self._ids[type] = found
        if found >= bound:
            self._decorate_struct(found, type)
        waiting, self._forward = self._forward, []
        for pointer in waiting:
            if self._must_wait(pointer):
                self._forward.append(pointer)
            else:
                words = [self._ids[pointer], storage_class(pointer), self.id(pointer.pointee)]
                builder.emit(builder.globals, OPCODES["OpTypePointer"], words)
        return found

    def _decorate_struct(self, id: int, type: StructType) -> None:
        builder, table = self._builder, enum_table("Decoration")
        numbers = enum_named("spirv.Decoration").values
        if type.identifier is not None:
            builder.name(id, type.identifier)
        for member, offset in enumerate(type.offsets):
            builder.decorate_member(id, member, "Offset", [offset])
        targets = [([id, member], listed) for member, listed in enumerate(type.member_decorations)]
        for target, listed in [*targets, ([id], type.decorations)]:
            for name, value in listed:
                if (decoration := table.find(numbers[name])) is None:
                    raise InputError(builder.offset, f"SPIR-V has no decoration {name}")
                decorate(builder, target, decoration_words(builder, decoration, value))

    def mark_blocks(self, of_variables: set[Type]) -> None:
        """A buffer's struct needs `Block`, which the dialect lets a module leave unsaid. A pointer
        to a struct that lies within a block does not make it one."""
        implied = [s for s in self._pointed_to if not _is_block(s)]
        explicit = [s for s in self._ids if isinstance(s, StructType) and _is_block(s)]
        nested = _reach([member for struct in implied + explicit for member in struct.elements])
        blocks = [self._ids[s] for s in implied if s in of_variables or s not in nested]
        for id in dict.fromkeys(blocks):
            self._builder.decorate(id, "Block", [])
