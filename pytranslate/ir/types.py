"""The builtin types."""

from typing import Final, final

from pytranslate.ir.entities import Attribute, Type, depth_above
from pytranslate.ir.floats import FORMATS, FloatFormat
from pytranslate.ir.interning import new_table

DYNAMIC: Final = -1
MAX_INTEGER_WIDTH: Final = (1 << 24) - 1

_integers: Final[dict[tuple[int, str], "IntegerType"]] = new_table()
_compounds: Final[dict[tuple[object, ...], Type]] = new_table()


@final
class IntegerType(Type):
    """`prefix` is "i" (signless), "si" or "ui"."""

    def __init__(self, width: int, prefix: str) -> None:
        super().__init__("integer")
        self.width = width
        self.prefix = prefix


@final
class FloatType(Type):
    def __init__(self, name: str, format: FloatFormat) -> None:
        super().__init__(name)
        self.format = format
        self.width = format.width


@final
class ComplexType(Type):
    def __init__(self, element: Type) -> None:
        super().__init__("complex", element.depth + 1)
        self.element = element


@final
class TupleType(Type):
    def __init__(self, elements: tuple[Type, ...]) -> None:
        super().__init__("tuple", depth_above(elements))
        self.elements = elements


@final
class FunctionType(Type):
    def __init__(self, inputs: tuple[Type, ...], results: tuple[Type, ...]) -> None:
        super().__init__("function", depth_above(inputs + results))
        self.inputs = inputs
        self.results = results


class ShapedType(Type):
    """An unranked one has an empty shape. `count` means something only when `is_static`."""

    def __init__(self, name: str, shape: tuple[int, ...] | None, element: Type) -> None:
        super().__init__(name, element.depth + 1)
        self.is_ranked = shape is not None
        self.shape: tuple[int, ...] = shape or ()
        self.element = element
        self.is_static = self.is_ranked and DYNAMIC not in self.shape
        count = 1
        for size in self.shape:
            count *= size
        self.count = count


@final
class VectorType(ShapedType):
    def __init__(self, shape: tuple[int, ...], element: Type, scalable: tuple[bool, ...]) -> None:
        super().__init__("vector", shape, element)
        self.scalable = scalable
        self.is_scalable = True in scalable


@final
class TensorType(ShapedType):
    def __init__(
        self, shape: tuple[int, ...] | None, element: Type, encoding: Attribute | None
    ) -> None:
        super().__init__("tensor", shape, element)
        self.encoding = encoding


@final
class MemRefType(ShapedType):
    def __init__(
        self,
        shape: tuple[int, ...] | None,
        element: Type,
        layout: Attribute | None,
        memory_space: Attribute | None,
    ) -> None:
        super().__init__("memref", shape, element)
        self.layout = layout
        self.memory_space = memory_space


@final
class OpaqueType(Type):
    """A type of an unregistered dialect, kept as it was written."""

    def __init__(self, text: str) -> None:
        super().__init__("opaque")
        self.text = text


def integer_type(width: int, prefix: str = "i") -> IntegerType:
    found = _integers.get((width, prefix))
    if found is None:
        found = _integers[width, prefix] = IntegerType(width, prefix)
    return found


def interned(key: tuple[object, ...], fresh: Type) -> Type:
    """The one type for a key that starts with the type's name. Dialects use this too."""
    return _compounds.setdefault(key, fresh)


def complex_type(element: Type) -> Type:
    return interned(("complex", element), ComplexType(element))


def tuple_type(elements: tuple[Type, ...]) -> Type:
    return interned(("tuple", elements), TupleType(elements))


def function_type(inputs: tuple[Type, ...], results: tuple[Type, ...]) -> FunctionType:
    found = interned(("function", inputs, results), FunctionType(inputs, results))
    assert isinstance(found, FunctionType)
    return found


def vector_type(
    shape: tuple[int, ...], element: Type, scalable: tuple[bool, ...] = ()
) -> VectorType:
    scalable = scalable or (False,) * len(shape)
    found = interned(("vector", shape, element, scalable), VectorType(shape, element, scalable))
    assert isinstance(found, VectorType)
    return found


def tensor_type(
    shape: tuple[int, ...] | None, element: Type, encoding: Attribute | None = None
) -> TensorType:
    found = interned(("tensor", shape, element, encoding), TensorType(shape, element, encoding))
    assert isinstance(found, TensorType)
    return found


def memref_type(
    shape: tuple[int, ...] | None,
    element: Type,
    layout: Attribute | None = None,
    memory_space: Attribute | None = None,
) -> MemRefType:
    key = ("memref", shape, element, layout, memory_space)
    found = interned(key, MemRefType(shape, element, layout, memory_space))
    assert isinstance(found, MemRefType)
    return found


def opaque_type(text: str) -> Type:
    return interned(("opaque", text), OpaqueType(text))


def can_hold(container: str, element: Type) -> bool:
    """Whether a "complex", "vector", "tensor" or "memref" can have such elements."""
    is_number = isinstance(element, (IntegerType, FloatType))
    if container == "vector":
        return is_number or element.name in ("index", "llvm.ptr", "ptr.ptr", "llvm.ppc_fp128")
    if container == "complex":
        return is_number
    return element.name not in ("function", "tensor", "tuple", "none")


def element_of(type: Type) -> Type:
    """The element type of a shaped type; any other type itself."""
    return type.element if isinstance(type, ShapedType) else type


def lane_count(type: Type) -> int:
    """The length of a vector; 1 for any other type."""
    return type.count if isinstance(type, VectorType) else 1


def shaped_like(model: Type, element: Type) -> Type:
    """`element`, in a vector or tensor of the model's shape if the model is one."""
    if isinstance(model, VectorType):
        return vector_type(model.shape, element, model.scalable)
    if isinstance(model, TensorType):
        return tensor_type(model.shape if model.is_ranked else None, element, model.encoding)
    return element


def bit_width(type: Type) -> int:
    """The width of an integer, index or float; 0 for any other type."""
    if isinstance(type, IntegerType):
        return type.width
    if isinstance(type, FloatType):
        return type.width
    return 64 if type is INDEX else 0


INDEX: Final[Type] = Type("index")
NONE: Final[Type] = Type("none")
I1: Final[IntegerType] = integer_type(1)
I8: Final[IntegerType] = integer_type(8)
I16: Final[IntegerType] = integer_type(16)
I32: Final[IntegerType] = integer_type(32)
I64: Final[IntegerType] = integer_type(64)
FLOAT_TYPES: Final[dict[str, FloatType]] = {
    name: FloatType(name, format) for name, format in FORMATS.items()
}
F16: Final[FloatType] = FLOAT_TYPES["f16"]
BF16: Final[FloatType] = FLOAT_TYPES["bf16"]
F32: Final[FloatType] = FLOAT_TYPES["f32"]
F64: Final[FloatType] = FLOAT_TYPES["f64"]
_USUAL_SCALARS: Final[dict[str, Type]] = {
    "index": INDEX,
    "none": NONE,
    "i32": I32,
    "i64": I64,
    **FLOAT_TYPES,
}


def scalar_type(spelling: str) -> Type:
    """The type that a word such as "i32", "ui8", "f16" or "index" names."""
    found = _USUAL_SCALARS.get(spelling)
    if found is not None:
        return found
    prefix = spelling.rstrip("0123456789")
    return integer_type(int(spelling[len(prefix) :]), prefix)
