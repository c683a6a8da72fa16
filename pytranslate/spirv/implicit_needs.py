"""The capabilities and versions that depend on types and literals, which the grammar leaves out."""

from typing import Final, final

from pytranslate.spirv.grammar import OPCODES, Entry, enum_table, enumerant
from pytranslate.spirv.operands import Decoder

_INT: Final = OPCODES["OpTypeInt"]
_FLOAT: Final = OPCODES["OpTypeFloat"]
_VECTOR: Final = OPCODES["OpTypeVector"]
_POINTER: Final = OPCODES["OpTypePointer"]
_BOOL: Final = OPCODES["OpTypeBool"]
_IMAGE: Final = OPCODES["OpTypeImage"]
_STRUCT: Final = OPCODES["OpTypeStruct"]
_CONTAINERS: Final = [
    OPCODES[f"OpType{name}"] for name in ("Vector", "Matrix", "Array", "RuntimeArray")
]
_RULED: Final = {
    *(f"OpType{name}" for name in ("Int", "Float", "Vector", "Image", "Pointer", "RuntimeArray")),
    *("OpExtInstImport", "OpMemoryModel", "OpSelect", "OpPhi", "OpImageRead", "OpImageWrite"),
    *("OpControlBarrier", "OpMemoryBarrier", "OpDecorate", "OpVariable", "OpCopyMemory"),
    *("OpSDot", "OpUDot", "OpSUDot", "OpSDotAccSat", "OpUDotAccSat", "OpSUDotAccSat"),
}
_STRIDE: Final = enumerant("Decoration", "ArrayStride")
_READ_ONLY: Final = enumerant("Decoration", "NonWritable")
_OWN: Final = ("Function", "Private")
_DESCRIPTORS: Final = ("UniformConstant", "Uniform", "StorageBuffer")
_INTEGERS: Final = {
    4: "Int4TypeINTEL ArbitraryPrecisionIntegersINTEL",
    8: "Int8",
    16: "Int16",
    32: "",
    64: "Int64",
}
_FLOATS: Final = {16: "Float16", 64: "Float64"}
# What it takes to keep 8-bit and 16-bit numbers in each storage class.
_NARROW_STORAGE: Final = {
    "StorageBuffer": ("StorageBuffer8BitAccess", "StorageBuffer16BitAccess"),
    "PhysicalStorageBuffer": ("StorageBuffer8BitAccess", "StorageBuffer16BitAccess"),
    "Uniform": ("UniformAndStorageBuffer8BitAccess", "UniformAndStorageBuffer16BitAccess"),
    "PushConstant": ("StoragePushConstant8", "StoragePushConstant16"),
    "Input": ("", "StorageInputOutput16"),
    "Output": ("", "StorageInputOutput16"),
}
_STORAGE_IMAGES: Final = {"1D": "Image1D", "Rect": "ImageRect", "Buffer": "ImageBuffer"}
_FLOAT_ATOMICS: Final = {
    "OpAtomicFAddEXT": "AddEXT",
    "OpAtomicFMinEXT": "MinMaxEXT",
    "OpAtomicFMaxEXT": "MinMaxEXT",
}


def has_rule(entry: Entry) -> bool:
    return entry.name in _RULED or entry.name.startswith("OpAtomic")


def _case(kind: str, number: int) -> str:
    entry = enum_table(kind).find(number)
    return "" if entry is None else entry.name


@final
class ImplicitNeeds:
    def __init__(self, decoder: Decoder) -> None:
        self._decoder = decoder
        self._needs: dict[tuple[str, str, str], int] = {}
        self._at = 0
        self._is_kernel = False
        self._is_logical = False
        self._is_vulkan = False
        self._decorated: set[tuple[int, int]] = set()
        self._unstrided: set[int] = set()
        self._widths: dict[int, set[int]] = {}

    def _need(self, capabilities: str, extensions: str = "", version: str = "") -> None:
        self._needs.setdefault((capabilities, extensions, version), self._at)

    def finish(self) -> dict[Entry, int]:
        """Each need, with the position of the first instruction that has it."""
        return {
            Entry(self._decoder.entry_at(at).name, [0, "", *need]): at
            for need, at in self._needs.items()
        }

    def check(self, entry: Entry, at: int) -> None:
        decoder, name, self._at = self._decoder, entry.name, at
        words = decoder.words.between(at, at + (decoder.words[at] >> 16))
        if name in ("OpSelect", "OpPhi"):
            self._choice(name == "OpSelect", words)
        elif name == "OpDecorate":
            self._decorated.add((words[1], words[2]))
        elif name == "OpVariable":
            if (words[2], _READ_ONLY) in self._decorated and _case(
                "StorageClass", words[3]
            ) in _OWN:
                self._need("", "", "1.4")
        elif name == "OpCopyMemory":
            if sum([operand.kind == "MemoryAccess" for operand in decoder.operands(at)]) > 1:
                self._need("", "", "1.4")
        elif name.startswith("OpType"):
            self._type(name, words)
        elif name.startswith("OpAtomic"):
            first = 3 if entry.has_result else 1
            self._atomic(name, words[first], words[first + 1])
        elif name.endswith("Barrier"):
            self._scope(words[-2])
        elif name == "OpMemoryModel":
            self._is_logical = words[1] == enumerant("AddressingModel", "Logical")
            self._is_kernel = words[2] == enumerant("MemoryModel", "OpenCL")
            self._is_vulkan = words[2] == enumerant("MemoryModel", "Vulkan")
        elif name == "OpExtInstImport":
            if self._decoder.words.string(self._at + 2, self._at + len(words)).startswith(
                "NonSemantic."
            ):
                self._need("", "SPV_KHR_non_semantic_info", "1.6")
        elif name.startswith("OpImage"):
            self._image_access(name[len("OpImage") :], words[3 if entry.has_result else 1])
        else:
            self._dot_product(words[3])

    def _type_of(self, value: int) -> list[int]:
        return self._decoder.definition(self._decoder.type_of(value))

    def _type(self, name: str, words: list[int]) -> None:
        if name == "OpTypeInt":
            self._need(_INTEGERS.get(words[2], "ArbitraryPrecisionIntegersINTEL"))
        elif name == "OpTypeFloat":
            if len(words) == 3 and words[2] in _FLOATS:
                is_half = words[2] == 16
                self._need("Float16 Float16Buffer" if is_half else _FLOATS[words[2]])
        elif name == "OpTypeVector":
            if words[3] not in (2, 3, 4):
                self._need("Vector16" if words[3] in (8, 16) else "VectorAnyINTEL")
        elif name == "OpTypeRuntimeArray":
            if (words[1], _STRIDE) not in self._decorated:
                self._unstrided.add(words[1])
        elif name == "OpTypeImage":
            self._image(words)
        elif not self._is_kernel:
            is_descriptor = _case("StorageClass", words[2]) in _DESCRIPTORS
            if is_descriptor and words[3] in self._unstrided:
                self._need("RuntimeDescriptorArray")
            storage = _NARROW_STORAGE.get(_case("StorageClass", words[2]))
            if storage is not None:
                widths = self._widths_in(words[3])
                self._need(storage[0] if 8 in widths else "")
                self._need(storage[1] if 16 in widths else "")

    def _widths_in(self, type: int) -> set[int]:
        if type not in self._widths:
            words = self._decoder.definition(type)
            widths = self._widths[type] = {words[2]} if words[0] in (_INT, _FLOAT) else set()
            count = len(words) if words[0] == _STRUCT else 3 if words[0] in _CONTAINERS else 0
            for member in words[2:count]:
                widths.update(self._widths_in(member))
        return self._widths[type]

    def _image(self, words: list[int]) -> None:
        dimensions, is_arrayed, is_storage = _case("Dim", words[3]), words[5] == 1, words[7] == 2
        if self._is_kernel:
            self._need("ImageBasic")
            if len(words) > 9 and _case("AccessQualifier", words[9]) == "ReadWrite":
                self._need("ImageReadWrite")
            return
        if is_storage:
            self._need(_STORAGE_IMAGES.get(dimensions, ""))
        if is_arrayed and dimensions == "Cube":
            self._need("ImageCubeArray" if is_storage else "SampledCubeArray")
        if is_storage and words[6] == 1 and dimensions != "SubpassData":
            self._need("StorageImageMultisample")
            self._need("ImageMSArray" if is_arrayed else "")
        if 64 in self._widths_in(words[2]):
            self._need("Int64ImageEXT")

    def _image_access(self, access: str, image: int) -> None:
        type = self._type_of(image)
        if type[0] != _IMAGE or self._is_kernel or _case("Dim", type[3]) == "SubpassData":
            return
        if _case("ImageFormat", type[8]) == "Unknown":
            self._need(f"StorageImage{access}WithoutFormat")

    def _choice(self, is_select: bool, words: list[int]) -> None:
        type = self._decoder.definition(words[1])
        if type[0] == _POINTER and self._is_logical:
            in_buffer = _case("StorageClass", type[2]) == "StorageBuffer"
            self._need("VariablePointersStorageBuffer" if in_buffer else "VariablePointers")
        is_composite = type[0] == _STRUCT or type[0] in _CONTAINERS
        if is_select and is_composite and self._type_of(words[3])[0] == _BOOL:
            self._need("", "", "1.4")

    def _scope(self, scope: int) -> None:
        constant = self._decoder.definition(scope)
        if self._is_vulkan and constant[3:] == [enumerant("Scope", "Device")]:
            self._need("VulkanMemoryModelDeviceScope")

    def _atomic(self, name: str, pointer: int, scope: int) -> None:
        self._scope(scope)
        type = self._type_of(pointer)
        held = self._decoder.definition(type[3]) if type[0] == _POINTER else type
        if held[0] == _INT and held[2] == 64:
            self._need("Int64Atomics")
        elif held[0] == _FLOAT and name in _FLOAT_ATOMICS and held[2] in (16, 32, 64):
            self._need(f"AtomicFloat{held[2]}{_FLOAT_ATOMICS[name]}")

    def _dot_product(self, vector: int) -> None:
        type = self._type_of(vector)
        if type[0] != _VECTOR:
            self._need("DotProductInput4x8BitPacked")
        elif type[3] == 4 and 8 in self._widths_in(type[2]):
            self._need("DotProductInput4x8Bit")
        else:
            self._need("DotProductInputAll")
