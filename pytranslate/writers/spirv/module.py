"""Serializes one `spirv.module`, phase by phase."""

from pytranslate.dialects.spirv.encoding import ENTRY_NAME
from pytranslate.dialects.spirv.types import PointerType
from pytranslate.errors import NO_OFFSET, InputError, counted
from pytranslate.ir.definitions import enum_named
from pytranslate.ir.operations import Module, Operation
from pytranslate.ir.parametric import DialectAttr, dialect_attr, number_in
from pytranslate.spirv.builder import Builder, Triple
from pytranslate.spirv.grammar import OPCODES, enum_table, version_text, version_word
from pytranslate.writers.spirv.functions import Functions
from pytranslate.writers.spirv.symbols import CALLABLE, VARIABLE, Symbols, name_in

# From this version on, an entry point lists every variable that it uses.
_FULL_INTERFACES = version_word("1.4")
_LONG_COMPOSITES = "LongCompositesINTEL"
_MODES = ("spirv.ExecutionMode", "spirv.ExecutionModeId")
# Constants that stand outside any function have no effect.
_UNUSED = ("spirv.Constant", "spirv.Undef", "spirv.EXT.ConstantCompositeReplicate")


def triple_in(attribute: DialectAttr) -> Triple:
    """Of a `#spirv.vce`."""
    triple = Triple(version_word(attribute.case("version")[1:]))
    capabilities = map(enum_table("Capability").find, attribute.get("capabilities"))
    names = enum_named("spirv.Extension").cases
    for number, capability in zip(attribute.get("capabilities"), capabilities, strict=True):
        if capability is None:
            name = enum_named("spirv.Capability").cases[number]
            raise InputError(NO_OFFSET, f"SPIR-V has no capability {name}")
        triple.capabilities.append(capability.name)
    triple.extensions = [names[number] for number in attribute.get("extensions")]
    return triple


class _ModuleWriter:
    def __init__(self, op: Operation, target: Triple | None, located: Module | None) -> None:
        self.builder = Builder()
        self.builder.origins = None if target is None else {}
        declared = op.attr("vce_triple")
        self.declared = triple_in(declared) if isinstance(declared, DialectAttr) else None
        self.builder.may_continue = _LONG_COMPOSITES in (self.declared or Triple()).capabilities
        self._target = target
        self._op = op
        self._symbols = Symbols(self.builder, op, located)
        self._functions = Functions(self._symbols)
        self._ops: dict[str, list[Operation]] = {}

    def _each(self, name: str) -> list[Operation]:
        return self._ops.get(name, [])

    def write(self) -> None:
        """Everything but the entry points, which depend on the version."""
        builder, signature = self.builder, self._op.signature
        builder.offset = self._op.offset
        models = [signature.integer("addressing_model"), signature.integer("memory_model")]
        builder.emit(builder.memory_model, OPCODES["OpMemoryModel"], models)
        for op in self._op.regions[0].blocks[0].ops:
            builder.offset = op.offset
            if op.name == "spirv.func":
                self._functions.write_function(op)
            elif op.name in _MODES:
                self._write_mode(op)
            elif op.name.endswith("EntryPoint") or op.name in CALLABLE:
                self._ops.setdefault(op.name, []).append(op)
            elif op.definition.defines_symbol and op.symbol is not None:
                self._symbols.id(op.symbol)
            elif op.name not in _UNUSED:
                raise op.error("cannot be serialized outside a function")
        for op in self._each("spirv.ARM.GraphEntryPoint"):
            interface = [name_in(part) for part in op.signature.array("interface")]
            builder.emit(builder.code, OPCODES["OpGraphEntryPointARM"], self._entry(op, interface))
        for op in self._each("spirv.ARM.Graph"):
            builder.offset = op.offset
            self._functions.write_graph(op)
        self._symbols.types.mark_blocks(self._symbols.variable_types)

    def _write_mode(self, op: Operation) -> None:
        values, by_id = op.signature.array("values"), op.name.endswith("Id")
        mode = enum_table("ExecutionMode").find(op.signature.integer("execution_mode"))
        if mode is None:
            raise op.error("names a mode that SPIR-V does not have")
        if len(values) != len(mode.operands):
            raise op.error(f"needs {counted(len(mode.operands), 'value')} for {mode.name}")
        if by_id:
            words = [self._symbols.id(name_in(value)) for value in values]
        else:
            words = [number_in(value) & 0xFFFFFFFF for value in values]
        if not by_id and any(kind.startswith("Id") for kind in mode.operands):
            by_id, words = True, [self.builder.integer(word) for word in words]
        words = [self._symbols.id(op.symbol or ""), mode.number, *words]
        opcode = OPCODES["OpExecutionModeId" if by_id else "OpExecutionMode"]
        self.builder.emit(self.builder.execution_modes, opcode, words)

    def _entry(self, op: Operation, interface: list[str]) -> list[int]:
        self.builder.offset, function = op.offset, op.symbol or ""
        name = self.builder.text(op.signature.string(ENTRY_NAME) or function)
        return [self._symbols.id(function), *name, *map(self._symbols.id, interface)]

    def _variables_used_by(self, function: str) -> list[str]:
        names, seen = [function], {function}
        for name in names:
            fresh = [used for used in self._functions.references.get(name, ()) if used not in seen]
            seen.update(fresh)
            names += fresh
        return [name for name in names if self._symbols.find(name).name == VARIABLE]

    def _is_input_or_output(self, variable: str) -> bool:
        type = self._symbols.find(variable).signature.type("type")
        return isinstance(type, PointerType) and type.storage_class in ("Input", "Output")

    def write_entry_points(self, version: int, is_declared: bool) -> None:
        """An interface is completed where the version, or the lack of one, calls for it."""
        self.builder.entry_points.clear()
        for op in self._each("spirv.EntryPoint"):
            interface = [name_in(part) for part in op.signature.array("interface")]
            if version >= _FULL_INTERFACES or not is_declared:
                used = self._variables_used_by(op.symbol or "")
                interface = list(dict.fromkeys(interface + used))
            if version < _FULL_INTERFACES and not is_declared:
                interface = list(filter(self._is_input_or_output, interface))
            words = [op.signature.integer("execution_model"), *self._entry(op, interface)]
            self.builder.emit(self.builder.entry_points, OPCODES["OpEntryPoint"], words)

    def least_triple(self) -> Triple:
        from pytranslate.spirv.requirements import least_triple, triple_within

        self.write_entry_points(0, is_declared=False)
        given = Triple()
        if not self._each("spirv.EntryPoint") and not self._each("spirv.ARM.GraphEntryPoint"):
            given.capabilities.append("Linkage")
        if self._target is None:
            return least_triple(self.builder.body(), given)
        return triple_within(self.builder, given, self._target)


def minimal_triple(op: Operation, target: Triple | None = None) -> Triple:
    """The least that a verified `spirv.module` needs. Needing more than `target` is an error."""
    writer = _ModuleWriter(op, target, None)
    writer.write()
    return writer.least_triple()


def declare_triple(op: Operation, target: Triple | None = None) -> None:
    """Gives a `spirv.module` its minimal triple, unless it has one."""
    if op.attr("vce_triple") is None:
        triple = minimal_triple(op, target)
        capabilities, extensions = enum_table("Capability"), enum_named("spirv.Extension")
        declared = dialect_attr(
            "spirv.vce",
            version=f"v{version_text(triple.version)}",
            capabilities=tuple(capabilities.numbers[name] for name in triple.capabilities),
            extensions=tuple(extensions.values[name] for name in triple.extensions),
        )
        op.update({"vce_triple": declared})


def serialize(op: Operation, target: Triple | None = None, located: Module | None = None) -> bytes:
    """A module that declares no triple gets the minimal one within `target`. With `located`, the
    file that holds the op, instructions get their source lines."""
    writer = _ModuleWriter(op, target, located)
    writer.write()
    triple = writer.declared or writer.least_triple()
    writer.write_entry_points(triple.version, is_declared=triple is writer.declared)
    return writer.builder.finish(triple)
