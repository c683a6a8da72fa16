"""The builtin attributes, but for locations and elements."""

from typing import Final, final

from pytranslate.ir.entities import Attribute, Type, depth_above
from pytranslate.ir.interning import new_table
from pytranslate.ir.types import I1, I32, I64, FloatType, IntegerType, bit_width

_strings: Final[dict[str, "StringAttr"]] = new_table()
_integers: Final[dict[tuple[int, Type], "IntegerAttr"]] = new_table()
_arrays: Final[dict[tuple[Attribute, ...], "ArrayAttr"]] = new_table()
_dictionaries: Final[dict[tuple[object, ...], "DictAttr"]] = new_table()
_symbols: Final[dict[tuple[str, ...], "SymbolRefAttr"]] = new_table()
_others: Final[dict[tuple[object, ...], Attribute]] = new_table()
_orders: Final[dict[tuple[str, ...], "NameOrder"]] = new_table()


@final
class IntegerAttr(Attribute):
    """`value` is as MLIR prints it: never negative for i1 and unsigned types, else signed."""

    def __init__(self, value: int, type: Type) -> None:
        super().__init__("integer")
        self.value = value
        self.type = type

    @property
    def bits(self) -> int:
        return self.value if self.value >= 0 else self.value + (1 << bit_width(self.type))


@final
class FloatAttr(Attribute):
    def __init__(self, bits: int, type: FloatType) -> None:
        super().__init__("float")
        self.bits = bits
        self.type = type

    @property
    def value(self) -> float:
        return self.type.format.to_double(self.bits)


@final
class StringAttr(Attribute):
    def __init__(self, value: str, type: Type | None) -> None:
        super().__init__("string")
        self.value = value
        self.type = type


@final
class TypeAttr(Attribute):
    def __init__(self, value: Type) -> None:
        super().__init__("type", value.depth + 1)
        self.value = value


@final
class ArrayAttr(Attribute):
    def __init__(self, elements: tuple[Attribute, ...]) -> None:
        super().__init__("array", depth_above(elements))
        self.elements = elements
        if self.depth > 1:
            for element in elements:
                if isinstance(element, ArrayAttr):
                    self.spread += element.spread + len(element.elements)


@final
class DictAttr(Attribute):
    """`entries` is sorted by key, and must not be changed."""

    def __init__(self, entries: dict[str, Attribute], depth: int) -> None:
        super().__init__("dictionary", depth)
        self.entries = entries


@final
class SymbolRefAttr(Attribute):
    def __init__(self, path: tuple[str, ...]) -> None:
        super().__init__("symbol")
        self.path = path


@final
class DenseArrayAttr(Attribute):
    """Integers are held as in `IntegerAttr`, floats as their bits."""

    def __init__(self, element: Type, values: tuple[int, ...]) -> None:
        super().__init__("dense_array")
        self.element = element
        self.values = values


@final
class DistinctAttr(Attribute):
    """Equal only to itself, so it is made directly."""

    def __init__(self, referenced: Attribute) -> None:
        super().__init__("distinct", referenced.depth + 1)
        self.referenced = referenced


@final
class StridedLayoutAttr(Attribute):
    """None stands for a stride or offset that is known only at run time."""

    def __init__(self, strides: tuple[int | None, ...], offset: int | None) -> None:
        super().__init__("strided")
        self.strides = strides
        self.offset = offset


@final
class OpaqueAttr(Attribute):
    """Kept as written: an "opaque" attribute of another dialect, "affine_map" or "affine_set"."""

    def __init__(self, name: str, text: str, type: Type | None) -> None:
        super().__init__(name)
        self.text = text
        self.type = type


def interned(key: tuple[object, ...], fresh: Attribute) -> Attribute:
    """The one attribute for a key that starts with the attribute's name."""
    return _others.setdefault(key, fresh)


def wrapped(value: int, type: Type) -> int:
    """The value cut to the type's width, in the convention of `IntegerAttr.value`."""
    width = bit_width(type)
    if value >= 0 and value.bit_length() < width:
        return value
    value &= (1 << width) - 1
    unsigned = width == 0 or type is I1 or (isinstance(type, IntegerType) and type.prefix == "ui")
    return value if unsigned or not value >> (width - 1) else value - (1 << width)


def integer_attr(value: int, type: Type = I64) -> IntegerAttr:
    value = wrapped(value, type)
    found = _integers.get((value, type))
    if found is None:
        found = _integers[value, type] = IntegerAttr(value, type)
    return found


def bool_attr(value: bool) -> IntegerAttr:
    return TRUE if value else FALSE


def float_attr(bits: int, type: FloatType) -> FloatAttr:
    found = interned(("float", bits, type), FloatAttr(bits, type))
    assert isinstance(found, FloatAttr)
    return found


def string_attr(value: str) -> StringAttr:
    found = _strings.get(value)
    if found is None:
        found = _strings[value] = StringAttr(value, None)
    return found


def typed_string_attr(value: str, type: Type) -> Attribute:
    return interned(("string", value, type), StringAttr(value, type))


def type_attr(value: Type) -> Attribute:
    return interned(("type", value), TypeAttr(value))


def array_attr(elements: tuple[Attribute, ...]) -> ArrayAttr:
    found = _arrays.get(elements)
    if found is None:
        found = _arrays[elements] = ArrayAttr(elements)
    return found


@final
class NameOrder:
    """The names of a dictionary, sorted. Many dictionaries have the same ones."""

    def __init__(self, names: tuple[str, ...]) -> None:
        self._names = sorted(names)
        self._model = dict.fromkeys(self._names, UNIT)
        # Text holds one character a byte, so no name has this one.
        self._key = "\u0100".join(self._names)
        self.dotted = tuple([name for name in self._names if "." in name])

    def key(self, start: list[object], entries: dict[str, Attribute]) -> tuple[object, ...]:
        """Equal for equal entries, in whatever order they come. It extends `start`."""
        start.append(self._key)
        for name in self._names:
            start.append(entries[name])
        return tuple(start)

    def sorted_copy(self, entries: dict[str, Attribute]) -> dict[str, Attribute]:
        ordered = self._model.copy()
        ordered.update(entries)
        return ordered


def order_of(entries: dict[str, Attribute]) -> NameOrder:
    names = tuple(entries)
    found = _orders.get(names)
    if found is None:
        found = _orders[names] = NameOrder(names)
    return found


def dict_attr(entries: dict[str, Attribute]) -> DictAttr:
    order = order_of(entries)
    key = order.key([], entries)
    found = _dictionaries.get(key)
    if found is None:
        found = _dictionaries[key] = DictAttr(order.sorted_copy(entries), depth_above(key))
    return found


def dictionary_at(array: Attribute | None, index: int) -> DictAttr:
    """In a list such as `arg_attrs`. Empty if there is none."""
    if not isinstance(array, ArrayAttr) or index >= len(array.elements):
        return EMPTY_DICT
    found = array.elements[index]
    return found if isinstance(found, DictAttr) else EMPTY_DICT


def symbol_attr(*path: str) -> SymbolRefAttr:
    found = _symbols.get(path)
    if found is None:
        found = _symbols[path] = SymbolRefAttr(path)
    return found


def dense_array_attr(values: tuple[int, ...], element: Type = I32) -> Attribute:
    return interned(("dense_array", element, values), DenseArrayAttr(element, values))


def strided_layout_attr(strides: tuple[int | None, ...], offset: int | None) -> Attribute:
    return interned(("strided", strides, offset), StridedLayoutAttr(strides, offset))


def opaque_attr(name: str, text: str, type: Type | None = None) -> Attribute:
    return interned((name, text, type), OpaqueAttr(name, text, type))


def identity_layout(rank: int) -> Attribute:
    """The layout that a memref has when it names none."""
    dimensions = ", ".join([f"d{index}" for index in range(rank)])
    return opaque_attr("affine_map", f"affine_map<({dimensions}) -> ({dimensions})>")


UNIT: Final = Attribute("unit")
TRUE: Final = integer_attr(1, I1)
FALSE: Final = integer_attr(0, I1)
EMPTY_DICT: Final = dict_attr({})
