"""Reads a type by its id."""

import re
from collections.abc import Callable

from pytranslate.dialects.spirv import types as spirv
from pytranslate.dialects.spirv.types import IMAGE_PROPERTIES, ImageType, StructType
from pytranslate.errors import InputError
from pytranslate.ir.attributes import UNIT, ArrayAttr, IntegerAttr
from pytranslate.ir.entities import MAX_DEPTH, Attribute, Type
from pytranslate.ir.parametric import dialect_type, number_in
from pytranslate.ir.types import (
    BF16,
    DYNAMIC,
    FLOAT_TYPES,
    I1,
    NONE,
    FloatType,
    VectorType,
    function_type,
    integer_type,
    vector_type,
)
from pytranslate.readers.spirv.binary import WHOLE, Binary, UniqueNames, case_of
from pytranslate.spirv.grammar import enumerant


class Types:
    """Void is NONE. `constant` gives the value of an id, if it is fixed, and `symbol` names one
    that specialization may change. Both take the position of the user too."""

    def __init__(
        self,
        binary: Binary,
        constant: Callable[[int, int], Attribute | None],
        symbol: Callable[[int, int], str],
    ) -> None:
        self._binary = binary
        self._constant = constant
        self._symbol = symbol
        self._types: dict[int, Type] = {}
        self.identifiers = UniqueNames()
        self._open_structs: set[int] = set()
        # The types being read since the innermost struct. Only a struct may close a cycle.
        self._open: set[int] = set()
        self._depth = 0

    def any(self, id: int, user: int) -> Type:
        if id in self._types:
            return self._types[id]
        if id in self._open_structs:
            self._types[id] = self._identified(id)
        else:
            name, at = self._binary.find(id, user)
            self._depth += 1
            if id in self._open or self._depth > MAX_DEPTH // 2:
                raise InputError(at, f"the type %{id} contains itself, or is nested too deeply")
            self._open.add(id)
            self._types[id] = self._read(name, self._binary.instruction(at), at, user)
            self._open.remove(id)
            self._depth -= 1
        return self._types[id]

    def of_value(self, id: int, user: int) -> Type:
        type = self.any(id, user)
        if type is NONE or type.name == "function":
            raise InputError(user, f"no value can have the type %{id}")
        return type

    def _part(self, id: int, at: int) -> Type:
        name, position = self._binary.find(id, at)
        if position >= at and name != "OpTypePointer":
            raise InputError(at, f"the type %{id} is used before it is defined")
        return self.of_value(id, at)

    def _scalar(self, id: int, at: int) -> Type:
        if not spirv.is_scalar(type := self._part(id, at)):
            raise InputError(at, f"this needs a scalar type, not '{type}'")
        return type

    def number(self, id: int, user: int) -> int:
        value = self._constant(id, user)
        if not isinstance(value, IntegerAttr) or value.bits >> 32:
            raise InputError(user, f"the SPIR-V dialect needs %{id} to be a fixed 32-bit integer")
        return value.bits

    def _size(self, id: int, user: int) -> int:
        if not (size := self.number(id, user)):
            raise InputError(user, "a size cannot be zero")
        return size

    def _read(self, name: str, words: list[int], at: int, user: int) -> Type:
        match name.removeprefix("OpType"), words[2:]:
            case "Void" | "Bool", _:
                return I1 if name == "OpTypeBool" else NONE
            case "Int", [8 | 16 | 32 | 64 as width, 0 | 1 as is_signed]:
                return integer_type(width, "si" if is_signed else "i")
            case "Float", [16 | 32 | 64 as width]:
                return FLOAT_TYPES[f"f{width}"]
            case "Float", [16, encoding] if encoding == enumerant("FPEncoding", "BFloat16KHR"):
                return BF16
            case "Vector", [element, count] if count in spirv.VECTOR_LENGTHS:
                return vector_type((count,), self._scalar(element, at))
            case "Matrix", [column, 2 | 3 | 4 as count]:
                return self._matrix(self._part(column, at), count, at)
            case "Pointer", [storage, pointee]:
                return spirv.pointer_type(
                    self._part(pointee, at), case_of("StorageClass", storage, at)
                )
            case "Array" | "RuntimeArray", _:
                return self._array(words, at)
            case "Struct", members:
                return self._struct(words[1], members, at)
            case "Function", [result, *inputs]:
                is_void = self._binary.find(result, at)[0] == "OpTypeVoid"
                results = () if is_void else self._parts([result], at)
                return function_type(self._parts(inputs, at), results)
            case "GraphARM", [count, *parts]:
                return function_type(self._parts(parts[:count], at), self._parts(parts[count:], at))
        return self._read_opaque(name, words, at, user)

    def _read_opaque(self, name: str, words: list[int], at: int, user: int) -> Type:
        match name.removeprefix("OpType"), words[2:]:
            case "Sampler", _:
                return dialect_type("spirv.sampler")
            case "Image", [element, *numbers] if len(numbers) == len(IMAGE_PROPERTIES):
                enums = (enum.removeprefix("spirv.") for enum in IMAGE_PROPERTIES)
                cases = tuple(case_of(e, n, at) for e, n in zip(enums, numbers, strict=True))
                is_void = self._binary.find(element, at)[0] == "OpTypeVoid"
                return spirv.image_type(NONE if is_void else self._scalar(element, at), cases)
            case "SampledImage", [part] if isinstance(image := self._part(part, at), ImageType):
                # A buffer is never sampled. SPIR-V 1.6 and the dialect want just the image.
                return image if image.dim == "Buffer" else spirv.sampled_image_type(image)
            case "CooperativeMatrixKHR", [element, scope, rows, columns, use]:
                return spirv.cooperative_matrix_type(
                    self._size(rows, at),
                    self._size(columns, at),
                    self._scalar(element, at),
                    case_of("Scope", self.number(scope, at), at),
                    case_of("CooperativeMatrixUseKHR", self.number(use, at), at),
                )
            case "TensorARM", [element, *extent]:
                return spirv.tensor_arm_type(self._shape(extent, at), self._scalar(element, at))
        if not name.startswith("OpType"):
            raise InputError(user, f"this needs a type, but is given an {name}")
        raise InputError(at, f"the SPIR-V dialect has no type for this {name}")

    def _parts(self, ids: list[int], at: int) -> tuple[Type, ...]:
        return tuple(self._part(id, at) for id in ids)

    def _matrix(self, column: Type, count: int, at: int) -> Type:
        is_vector = isinstance(column, VectorType) and isinstance(column.element, FloatType)
        if not isinstance(column, VectorType) or not is_vector or column.count > 4:
            raise InputError(at, f"a matrix's column is 2, 3 or 4 floats, not '{column}'")
        return spirv.matrix_type(count, column)

    def _shape(self, extent: list[int], at: int) -> tuple[int, ...] | None:
        if not extent:
            return None
        rank = self._size(extent[0], at)
        if len(extent) == 1 and rank <= self._binary.words.count:
            return (DYNAMIC,) * rank
        sizes = self._constant(extent[-1], at)
        listed = sizes.elements if isinstance(sizes, ArrayAttr) else ()
        if len(listed) != rank or not all(
            isinstance(s, IntegerAttr) and s.value > 0 for s in listed
        ):
            raise InputError(at, f"a tensor of rank {rank} needs a constant array of as many sizes")
        return tuple(map(number_in, listed))

    def _array(self, words: list[int], at: int) -> Type:
        element, given = self._part(words[2], at), self._binary.attributes(words[1])
        stride = number_in(given["array_stride"]) & 0xFFFFFFFF if "array_stride" in given else 0
        if len(words) == 3:
            return spirv.runtime_array_type(element, stride)
        if self._constant(words[3], at) is None:
            return spirv.runtime_array_type(element, stride, self._symbol(words[3], at))
        return spirv.array_type(self._size(words[3], at), element, stride)

    def _identified(self, id: int) -> StructType:
        """The dialect spells an identifier bare."""
        name = re.sub(r"[^\w$.]", "_", self._binary.name_of(id) or f"struct_{id}", flags=re.ASCII)
        return StructType(self.identifiers.claim(re.sub(r"^(?=[\d$.])", "_", name)))

    def _decorations(self, id: int, member: int) -> dict[str, Attribute]:
        return {
            case_of("Decoration", each.entry.number, each.at): self._binary.plain_value(each)
            for each in self._binary.decorations_of(id, member)
        }

    def _struct(self, id: int, members: list[int], at: int) -> Type:
        outer, self._open = self._open, set()
        self._open_structs.add(id)
        elements = self._parts(members, at)
        self._open_structs.remove(id)
        self._open = outer
        listed = [self._decorations(id, member) for member in range(len(members))]
        placed = [own.pop("Offset") for own in listed if "Offset" in own]
        if len(placed) not in (0, len(members)):
            raise InputError(at, "the SPIR-V dialect needs an Offset on every member, or on none")
        offsets = tuple(number_in(offset) & 0xFFFFFFFF for offset in placed)
        of_members = tuple(_kept(own) for own in listed)
        own = _kept(self._decorations(id, WHOLE)) if members else ()
        if id not in self._types and id not in self._binary.named:
            return spirv.struct_type(elements, offsets, of_members, own)
        struct = self._types.get(id) or self._identified(id)
        assert isinstance(struct, StructType)
        return struct.set_body(elements, offsets, of_members, own)


def _kept(decorations: dict[str, Attribute]) -> tuple[spirv.Decoration, ...]:
    """A struct holds only numbers. Its decorations with strings are hints for reflection."""
    return tuple(
        (name, value)
        for name, value in decorations.items()
        if value is UNIT or isinstance(value, IntegerAttr)
    )
