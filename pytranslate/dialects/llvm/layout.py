"""Sizes and alignments under an LLVM data layout, and the layout that a module asks for."""

from typing import Final, final

from pytranslate.dialects.llvm import carried
from pytranslate.dialects.llvm.types import (
    NOT_IN_MEMORY,
    ArrayType,
    PointerType,
    StructType,
    TargetType,
)
from pytranslate.ir.attributes import DenseArrayAttr, IntegerAttr, StringAttr, TypeAttr
from pytranslate.ir.elements import DenseElementsAttr
from pytranslate.ir.entities import Attribute, Type
from pytranslate.ir.operations import Operation
from pytranslate.ir.parametric import DialectAttr
from pytranslate.ir.signatures import Signature
from pytranslate.ir.types import INDEX, FloatType, IntegerType, VectorType

_DEFAULTS: Final = (
    "i1:8-i8:8-i16:16-i32:32-i64:32:64-f16:16-f32:32-f64:64-f128:128-v64:64-v128:128-a:0:64-p:64:64"
)
_FIXED_BITS: Final = {"llvm.ppc_fp128": 128, "llvm.x86_amx": 8192}
_NUMBERED_KEYS: Final = {
    "dlti.program_memory_space": "P",
    "dlti.global_memory_space": "G",
    "dlti.alloca_memory_space": "A",
    "dlti.stack_alignment": "S",
}


def _round_up(size: int, alignment: int) -> int:
    return (size + alignment - 1) // alignment * alignment


def _natural(size: int) -> tuple[int, int]:
    alignment = 1 << max(0, size - 1).bit_length()
    return alignment, alignment


def without_pointer_marks(entry: str) -> str:
    """`pe1(far):64:64` is `p1:64:64` with a flag and a name, neither of which bears on sizes."""
    if not entry.startswith("p"):
        return entry
    head, _, sizes = entry.partition(":")
    return f"p{head.lstrip('pue').partition('(')[0]}:{sizes}"


@final
class DataLayout:
    """From a valid layout string. Sizes and alignments are in bytes unless they say bits."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.is_big_endian = False
        # The address spaces of functions ("P"), globals ("G") and allocas ("A").
        self.spaces = {"P": 0, "G": 0, "A": 0}
        self.non_integral: list[int] = []
        # Required and preferred alignment, by the letter and the number that start an entry.
        self._specified: dict[tuple[str, int], tuple[int, int]] = {}
        self._pointer_bits: dict[int, tuple[int, int]] = {}
        self._alignments: dict[Type, tuple[int, int]] = {}
        self._offsets: dict[StructType, list[int]] = {}
        for entry in f"{_DEFAULTS}-{text}".split("-"):
            self._read(without_pointer_marks(entry).split(":"))

    def _read(self, parts: list[str]) -> None:
        letter = parts[0][:1]
        if parts[0] == "ni":
            self.non_integral += [int(part) for part in parts[1:]]
        elif letter in ("e", "E"):
            self.is_big_endian = letter == "E"
        elif letter in self.spaces:
            self.spaces[letter] = int(parts[0][1:])
        elif letter in ("i", "f", "v", "a", "p"):
            number = int(parts[0].lstrip("ifvap") or 0)
            bits = [int(part) for part in parts[1:]]
            if letter == "p":
                self._pointer_bits[number] = bits[0], bits[3] if len(bits) > 3 else bits[0]
                bits = bits[1:3]
            self._specified[letter, number] = max(1, bits[0] // 8), max(1, bits[-1] // 8)

    def function_space(self, signature: Signature) -> int:
        """The address space of an `llvm.func`, or of the one that a direct call names."""
        own = signature.attributes.get(carried.ADDRESS_SPACE)
        return own.bits if isinstance(own, IntegerAttr) else self.spaces["P"]

    def pointer_bits(self, address_space: int = 0) -> int:
        return self._pointer_bits.get(address_space, self._pointer_bits[0])[0]

    def index_bits(self, address_space: int = 0) -> int:
        return self._pointer_bits.get(address_space, self._pointer_bits[0])[1]

    def bits_of(self, type: Type) -> int:
        """Without padding. For a scalable vector, the least."""
        if isinstance(type, IntegerType):
            return type.width
        if isinstance(type, FloatType):
            return type.width
        if isinstance(type, PointerType):
            return self.pointer_bits(type.address_space)
        if isinstance(type, VectorType):
            return type.count * self.bits_of(type.element)
        if isinstance(type, ArrayType):
            return 8 * type.count * self.size_of(type.element)
        if isinstance(type, StructType):
            return 8 * self.offsets_of(type)[-1]
        if isinstance(type, TargetType):
            return 16 if type.identifier == "aarch64.svcount" else self.pointer_bits()
        return _FIXED_BITS.get(type.name, 0)

    def store_size_of(self, type: Type) -> int:
        return (self.bits_of(type) + 7) // 8

    def size_of(self, type: Type) -> int:
        """With padding: the distance between two elements of an array."""
        return _round_up(self.store_size_of(type), self.alignment_of(type))

    def offsets_of(self, struct: StructType) -> list[int]:
        """Of each member, and then of the end."""
        offsets = self._offsets.get(struct)
        if offsets is None:
            offsets = []
            end, widest = 0, 1
            for member in struct.elements:
                alignment = 1 if struct.is_packed else self.alignment_of(member)
                widest = max(widest, alignment)
                offsets.append(_round_up(end, alignment))
                end = offsets[-1] + self.size_of(member)
            offsets.append(_round_up(end, widest))
            self._offsets[struct] = offsets
        return offsets

    def alignment_of(self, type: Type) -> int:
        return self._both_alignments(type)[0]

    def preferred_alignment_of(self, type: Type) -> int:
        return self._both_alignments(type)[1]

    def _both_alignments(self, type: Type) -> tuple[int, int]:
        if type not in self._alignments:
            self._alignments[type] = self._find_alignments(type)
        return self._alignments[type]

    def _find_alignments(self, type: Type) -> tuple[int, int]:
        specified = self._specified
        if isinstance(type, IntegerType):
            widths = sorted([width for letter, width in specified if letter == "i"])
            return specified["i", ([w for w in widths if w >= type.width] or widths[-1:])[0]]
        if isinstance(type, PointerType):
            return specified.get(("p", type.address_space), specified["p", 0])
        if isinstance(type, ArrayType):
            return self._both_alignments(type.element)
        if isinstance(type, StructType):
            members = [] if type.is_packed else [self.alignment_of(m) for m in type.elements]
            widest = max([1, *members])
            required, preferred = specified["a", 0]
            return 1 if type.is_packed else max(widest, required), max(widest, preferred)
        if type.name == "llvm.x86_amx":
            return 64, 64
        letter = "v" if isinstance(type, VectorType) else "f"
        return specified.get((letter, self.bits_of(type)), _natural(self.store_size_of(type)))


def is_sized(type: Type) -> bool:
    waiting, seen = [type], set[Type]()
    while waiting:
        part = waiting.pop()
        if part in seen:
            continue
        seen.add(part)
        if part.name in NOT_IN_MEMORY or (isinstance(part, StructType) and part.is_opaque):
            return False
        if isinstance(part, StructType):
            waiting += part.elements
        elif isinstance(part, ArrayType):
            waiting.append(part.element)
    return True


def layout_text(module: Operation) -> str:
    """The module's data layout string, given as such or through DLTI; empty if it has none."""
    written = module.attr("llvm.data_layout")
    if isinstance(written, StringAttr):
        return written.value
    settings: list[str] = []
    alignments: list[str] = []
    for spec in module.signature.attributes.values():
        if isinstance(spec, DialectAttr) and spec.name == "dlti.dl_spec":
            for entry in spec.get("entries"):
                key, value = entry.parameters
                if isinstance(key, TypeAttr):
                    alignments.append(_type_entry(module, key.value, value))
                else:
                    settings.append(_setting(module, key.value, value))
    others = module.signature.string(carried.LAYOUT_ENTRIES)
    return "-".join([entry for entry in [*settings, *alignments, others] if entry])


def _setting(module: Operation, key: str, value: Attribute) -> str:
    if key == "dlti.endianness" and isinstance(value, StringAttr):
        return "e" if value.value == "little" else "E"
    if key == "dlti.mangling_mode" and isinstance(value, StringAttr):
        return f"m:{value.value}"
    if key in _NUMBERED_KEYS and isinstance(value, IntegerAttr):
        return f"{_NUMBERED_KEYS[key]}{value.bits}" if value.value else ""
    if key == "dlti.legal_int_widths" and isinstance(value, DenseArrayAttr):
        return "n" + ":".join([str(width) for width in value.values])
    if isinstance(value, DialectAttr) and value.name == key == "dlti.function_pointer_alignment":
        alignment, is_dependent = value.parameters
        return f"F{'n' if is_dependent else 'i'}{alignment}" if alignment else ""
    raise module.error(f"has the data layout entry '{key}' = {value}, which LLVM does not have")


def _type_entry(module: Operation, type: Type, value: Attribute) -> str:
    if type is INDEX:
        return ""
    if isinstance(value, DenseElementsAttr):
        bits = value.numbers() * (value.type.count if value.is_splat else 1)
        if isinstance(type, PointerType) and len(bits) > 2:
            return ":".join([f"p{type.address_space}", *map(str, [*bits, bits[0]][:4])])
        name = f"i{type.width}" if isinstance(type, IntegerType) and type.prefix == "i" else ""
        if bits and (name or type.name in ("f16", "f32", "f64", "f80", "f128")):
            return ":".join([name or type.name, *map(str, dict.fromkeys(bits[:2]))])
    raise module.error(f"has a data layout entry for '{type}', which LLVM cannot express")
