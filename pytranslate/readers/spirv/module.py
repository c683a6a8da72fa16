"""Reads a whole binary: the header, the index, and then the module's ops in their order."""

from collections import defaultdict
from typing import Any, Final, final

from pytranslate.dialects.spirv.encoding import ENTRY_NAME
from pytranslate.errors import InputError
from pytranslate.ir.attributes import string_attr
from pytranslate.ir.building import build
from pytranslate.ir.definitions import enum_named
from pytranslate.ir.elements import DenseElementsAttr
from pytranslate.ir.entities import Attribute
from pytranslate.ir.locations import Location
from pytranslate.ir.operations import Module, Operation, Region
from pytranslate.ir.parametric import dialect_attr
from pytranslate.readers.spirv import DESCRIPTIVE_SETS
from pytranslate.readers.spirv.binary import Binary, known
from pytranslate.readers.spirv.blocks import line_at
from pytranslate.readers.spirv.functions import Functions
from pytranslate.readers.spirv.symbols import Symbols
from pytranslate.share import IndivisibleError
from pytranslate.source import Source
from pytranslate.spirv.grammar import HEADER_WORDS, OPCODES, enumerant, version_text
from pytranslate.spirv.words import module_words

# The bound on ids that every consumer supports. Only a larger file may exceed it.
_USUAL_BOUND: Final = 0x3FFFFF
_ENDS: Final = {"OpFunction": "OpFunctionEnd", "OpGraphARM": "OpGraphEndARM"}
_DECORATIONS: Final = (
    *("OpDecorate", "OpDecorateId", "OpDecorateString"),
    *("OpMemberDecorate", "OpMemberDecorateString"),
)
_MODES: Final = ("OpExecutionMode", "OpExecutionModeId")
_SYMBOLS: Final = (
    *("OpVariable", "OpSpecConstant", "OpSpecConstantTrue", "OpSpecConstantFalse"),
    *("OpSpecConstantComposite", "OpSpecConstantCompositeReplicateEXT"),
)
# By how their names start: what is read on first use or in a later phase, or means nothing.
_OTHER_GLOBALS: Final = (
    *("OpType", "OpConstant", "OpSpecConstant", "OpGraphConstant", "OpUndef", "OpCapability"),
    *("OpExtension", "OpExtInst", "OpMemoryModel", "OpEntryPoint", "OpGraphEntryPoint", "OpNop"),
    *("OpSource", "OpString", "OpMemberName", "OpModuleProcessed", "OpLine", "OpNoLine"),
    *("OpDecorationGroup", *_MODES, *_SYMBOLS),
)
_BY_ID: Final = {"LocalSizeId": "LocalSize", "LocalSizeHintId": "LocalSizeHint"}


@final
class _ModuleReader:
    def __init__(self, source: Source) -> None:
        self._source = source
        self._binary = Binary(module_words(source.data))
        self._symbols = Symbols(self._binary)
        # The position of each instruction outside a function, in order and by name.
        self._globals: list[tuple[str, int]] = []
        self._positions: dict[str, list[int]] = defaultdict(list)
        self._ends: dict[int, int] = {}
        # The latest instruction that does not continue another.
        self._continuable = "", 0

    def read(self) -> Module:
        self._index()
        attributes = self._models() | {"vce_triple": self._triple()}
        for at in self._positions["OpEntryPoint"]:
            self._name_entry_point(at, 2)
        for at in self._positions["OpGraphEntryPointARM"]:
            self._name_entry_point(at, 1)
        self._read_symbols()
        self._read_entry_points()
        op = build("spirv.module", attributes=attributes, regions=[Region([self._symbols.body])])
        op.offset = 0
        return Module(op, self._source)

    def _index(self) -> None:
        words, decoder, at = self._binary.words, self._binary.decoder, HEADER_WORDS
        while at < words.count:
            name = decoder.enter(at).name
            if name == "OpName":
                self._binary.add_name(at)
            else:
                self._index_global(name, at)
            self._globals.append((name, at))
            if not name.endswith("ContinuedINTEL"):
                self._continuable = name, at
            self._positions[name].append(at)
            if name in _ENDS:
                self._ends[at] = decoder.enter_until(at, OPCODES[_ENDS[name]])
                at = self._ends[at]
            at += words[at] >> 16
        bound = min(words[3], max(_USUAL_BOUND, words.count))
        for id in [0, int(decoder.highest_id)]:
            position = decoder.position_of(id)
            if position is not None and not 0 < id < bound:
                problem = f"the id %{id} is not between 0 and the module's bound of {bound}"
                raise InputError(position, problem)

    def _index_global(self, name: str, at: int) -> None:
        binary = self._binary
        operands = [] if name == "OpExtInst" else binary.decoder.operands(at)
        if name in _DECORATIONS:
            binary.add_decoration(at, operands)
        elif name in ("OpGroupDecorate", "OpGroupMemberDecorate"):
            binary.add_group(at, "Member" in name)
        elif name.endswith("ContinuedINTEL"):
            first, start = self._continuable
            if name != f"{first}ContinuedINTEL":
                raise InputError(at, f"{name} does not follow the instruction that it continues")
            binary.continued.setdefault(start, []).extend(binary.instruction(at)[1:])
        elif name not in _ENDS and not name.startswith(_OTHER_GLOBALS):
            raise InputError(at, f"the SPIR-V dialect has no op for {name} outside a function")

    def _models(self) -> dict[str, Any]:
        found, words = self._positions["OpMemoryModel"], self._binary.words
        if len(found) != 1:
            at = found[1] if found else words.count
            raise InputError(at, f"a module needs one OpMemoryModel, not {len(found)}")
        return {
            "addressing_model": known("AddressingModel", words[found[0] + 1], found[0]),
            "memory_model": known("MemoryModel", words[found[0] + 2], found[0]),
        }

    def _triple(self) -> Attribute:
        binary, extensions = self._binary, enum_named("spirv.Extension").values
        version = f"v{version_text(binary.words[1])}"
        if version not in enum_named("spirv.Version").values:
            raise InputError(1, f"SPIR-V {version[1:]} is not a version from 1.0 to 1.6")
        listed = self._positions["OpCapability"]
        capabilities = [known("Capability", binary.words[at + 1], at) for at in listed]
        names = {binary.string(at, 1): at for at in self._positions["OpExtension"]}
        for name, at in names.items():
            if name not in extensions:
                raise InputError(at, f"the SPIR-V dialect does not know the extension '{name}'")
        return dialect_attr(
            "spirv.vce",
            version=version,
            capabilities=tuple(dict.fromkeys(capabilities)),
            extensions=tuple(extensions[name] for name in names),
        )

    def _name_entry_point(self, at: int, index: int) -> dict[str, Any]:
        """Its function takes its name, if it can. Gives the attributes that name them both."""
        name = self._binary.string(at, index + 1)
        function = self._symbols.name(self._binary.words[at + index], at, name)
        return {"fn": function} | ({} if function == name else {ENTRY_NAME: string_attr(name)})

    def _add_entry_point(self, name: str, at: int, index: int, attributes: dict[str, Any]) -> None:
        start = index + 2 + len(self._binary.string(at, index + 1)) // 4
        variables = self._binary.instruction(at)[start:]
        attributes["interface"] = self._references(variables, at)
        self._symbols.add(name, attributes | self._name_entry_point(at, index), at)

    def _references(self, ids: list[int], user: int) -> Attribute:
        """Unlike a constant's operands, these may be defined later."""
        last = max((self._binary.find(id, user)[1] for id in ids), default=0)
        return self._symbols.references(ids, max(user, last + 1))

    def _unread_sets(self) -> set[int]:
        unread = set()
        for at in self._positions["OpExtInstImport"]:
            name = self._binary.string(at, 2)
            if name.startswith(DESCRIPTIVE_SETS):
                unread.add(self._binary.words[at + 1])
                self._source.warnings.append((at, f"the instructions of '{name}' are left out"))
        return unread

    def _read_symbols(self) -> None:
        binary, symbols, words = self._binary, self._symbols, self._binary.words
        functions = Functions(symbols, min(self._ends, default=words.count), self._unread_sets())
        graphs = {words[at + 1]: at for at in self._positions["OpGraphEntryPointARM"]}
        location: Location | None = None
        for name, at in self._globals:
            if name in ("OpLine", "OpNoLine"):
                location = line_at(binary, at) if name == "OpLine" else None
            elif name == "OpFunction":
                self._read_function(functions, at).location = location
                location = None
            elif name == "OpGraphARM":
                if words[at + 2] in graphs:
                    self._add_entry_point("spirv.ARM.GraphEntryPoint", graphs[words[at + 2]], 1, {})
                functions.read_graph(at, self._ends[at], words[at + 2] in graphs)
            elif name in _SYMBOLS:
                symbols.define(words[at + 2], at + 1)
                symbols.body.ops[-1].location = location

    def _read_function(self, functions: Functions, at: int) -> Operation:
        share, before = self._source.share, self._symbols.footprint()
        op = functions.read_function(at, self._ends[at], share is None or share.has(at))
        if share is not None and self._symbols.footprint() != before:
            raise IndivisibleError
        return op

    def _fixed_workgroup_size(self) -> list[int]:
        """A constant with the built-in WorkgroupSize overrides each entry point's LocalSize."""
        binary = self._binary
        for at in self._positions["OpConstantComposite"]:
            if "built_in" in binary.attributes(binary.words[at + 2]):
                size = self._symbols.constants.attribute(binary.words[at + 2], at + 1)
                if not isinstance(size, DenseElementsAttr) or size.type.count != 3:
                    raise InputError(at, "the workgroup size must be a vector of three integers")
                return (size.numbers() * 3)[:3]
        return []

    def _read_entry_points(self) -> None:
        words, size = self._binary.words, self._fixed_workgroup_size()
        local_size, sized = enumerant("ExecutionMode", "LocalSize"), set()
        for name, at in self._globals:
            if name == "OpEntryPoint":
                model = {"execution_model": known("ExecutionModel", words[at + 1], at)}
                self._add_entry_point("spirv.EntryPoint", at, 2, model)
            elif name in _MODES:
                op_name, mode, values = self._mode(at)
                if mode == local_size or op_name.endswith("Id"):
                    sized.add(words[at + 1])
                values = size if size and mode == local_size else values
                self._add_mode(op_name, words[at + 1], mode, values, at)
        for at in self._positions["OpEntryPoint"] if size else ():
            is_compute = words[at + 1] == enumerant("ExecutionModel", "GLCompute")
            if is_compute and words[at + 2] not in sized:
                self._add_mode("spirv.ExecutionMode", words[at + 2], local_size, size, at)

    def _mode(self, at: int) -> tuple[str, int, Any]:
        """The op, the mode and its values."""
        _, mode, *operands = self._binary.decoder.operands(at)
        values = self._binary.instruction(at)[3:]
        number, end = known("ExecutionMode", mode.entries[0].number, at), self._binary.words.count
        if not any(operand.kind.startswith("Id") for operand in operands):
            return "spirv.ExecutionMode", number, values
        names = [self._binary.find(id, at)[0] for id in values]
        if mode.entries[0].name in _BY_ID and set(names) == {"OpConstant"}:
            sizes = [self._symbols.types.number(id, end) for id in values]
            return (
                "spirv.ExecutionMode",
                enumerant("ExecutionMode", _BY_ID[mode.entries[0].name]),
                sizes,
            )
        return "spirv.ExecutionModeId", number, self._references(values, at)

    def _add_mode(self, name: str, function: int, mode: int, values: Any, at: int) -> None:
        if self._binary.find(function, at)[0] != "OpFunction":
            raise InputError(at, f"an execution mode needs a function, which %{function} is not")
        symbol = self._symbols.name(function, at)
        self._symbols.add(name, {"fn": symbol, "execution_mode": mode, "values": values}, at)


def read_spirv(source: Source) -> Module:
    source.unit = "word"
    return _ModuleReader(source).read()
