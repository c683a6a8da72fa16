"""Kernels as entry points, with their execution modes."""

from pytranslate.dialects.llvm.types import VOID, LLVMFunctionType, llvm_function_type
from pytranslate.dialects.llvm.verbatim import ADDRESS, Constant
from pytranslate.ir.attributes import SymbolRefAttr, TypeAttr
from pytranslate.ir.entities import Type
from pytranslate.ir.operations import Operation
from pytranslate.ir.parametric import DialectAttr, number_in
from pytranslate.ir.types import F16, F32, F64, I8, I16, I32, I64, element_of, lane_count
from pytranslate.lowerings.kernel.facts import has_body, is_kernel
from pytranslate.lowerings.kernel.symbols import STRUCTORS
from pytranslate.spirv.grammar import enum_table, enumerant, version_word
from pytranslate.writers.kernel.code import Code
from pytranslate.writers.kernel.decorations import stated
from pytranslate.writers.kernel.functions import close_function, open_function
from pytranslate.writers.kernel.metadata import attached, items, nodes, numbers
from pytranslate.writers.kernel.pointers import TypedPointer
from pytranslate.writers.kernel.types import INPUT
from pytranslate.writers.kernel.unit import Symbol, Unit

_SIZES = {"reqd_work_group_size": "LocalSize", "work_group_size_hint": "LocalSizeHint"}
_HINTED_TYPES: list[Type] = [I8, I16, I32, I64, F16, F32, F64]


class EntryPoint:
    def __init__(self, unit: Unit, name: str, function: Symbol) -> None:
        self.unit = unit
        self.name = name
        self.function = function
        self._modes: set[tuple[int, ...]] = set()
        self.reached = [function]
        seen = {function}
        for symbol in self.reached:
            self.reached += [used for used in symbol.uses if used not in seen]
            seen.update(symbol.uses)

    def add(self, words: list[int]) -> None:
        """Of two modes of one kind the first is kept, unless they are for floats of two widths."""
        entry = enum_table("ExecutionMode").find(words[0]) if words else None
        if entry is None:
            return
        is_by_width = entry.name.startswith(
            ("Denorm", "Signed", "Rounding", "FloatingPoint", "FPFast")
        )
        key = tuple(words[: 2 if is_by_width else 1])
        if key not in self._modes:
            self._modes.add(key)
            name = "ExecutionModeId" if "IdRef" in entry.operands else "ExecutionMode"
            builder, opcode = self.unit.builder, self.unit.features.opcode(name)
            builder.emit(builder.execution_modes, opcode, [self.function.id, *words])

    def has(self, name: str) -> bool:
        return any(key[0] == enumerant("ExecutionMode", name) for key in self._modes)

    def mode(self, name: str, *operands: int) -> None:
        self.add([self.unit.features.enumerant("ExecutionMode", name), *operands])

    def declare(self, version: int) -> None:
        """Before SPIR-V 1.4 the interface lists only the inputs."""
        unit, builder = self.unit, self.unit.builder
        interface = [
            symbol.id
            for symbol in self.reached
            if isinstance(symbol.type, TypedPointer)
            and (version >= version_word("1.4") or symbol.type.address_space == INPUT)
        ]
        words = [enumerant("ExecutionModel", "Kernel"), self.function.id, *builder.text(self.name)]
        builder.emit(builder.entry_points, unit.features.opcode("EntryPoint"), words + interface)


def _kernel_modes(entry: EntryPoint, op: Operation) -> None:
    signature = op.signature
    for name, mode in _SIZES.items():
        if sizes := numbers(attached(signature, name) + list(signature.numbers(name))):
            entry.mode(mode, *[*sizes, 1, 1][:3])
    name = "intel_reqd_sub_group_size"
    size = (numbers(attached(signature, name)) or [signature.integer(name)])[0]
    if 0 < size < 1 << 31:
        entry.mode("SubgroupSize", size)
    hints = [item for node in nodes(signature, "vec_type_hint") for item in node.operands[:1]]
    if isinstance(attribute := signature.attributes.get("vec_type_hint"), DialectAttr):
        hints.append(attribute.get("hint"))
    for hint in hints:
        type = hint.value if isinstance(hint, TypeAttr) else getattr(hint, "type", VOID)
        # The mode has 16 bits for the number of lanes.
        if element_of(type) in _HINTED_TYPES and lane_count(type) < 1 << 16:
            entry.mode(
                "VecTypeHint", lane_count(type) << 16 | _HINTED_TYPES.index(element_of(type))
            )
    contraction = entry.unit.settings.contraction
    is_forbidden = any(symbol.forbids_contraction for symbol in entry.reached)
    # SPV_KHR_float_controls2 says the same in its own mode, and forbids this one beside it.
    if entry.has("FPFastMathDefault"):
        return
    if contraction == "off" or (contraction == "on" and is_forbidden):
        entry.mode("ContractionOff")


def _stated_modes(unit: Unit, entries: dict[str, EntryPoint]) -> None:
    for node in nodes(unit.module.op.signature, "spirv.ExecutionMode"):
        target, *values = items(node) or [None]
        while isinstance(target, Constant) and target.kind != ADDRESS and target.parts:
            target = target.parts[0]
        if isinstance(target, Constant) and target.text in entries:
            unit.builder.offset = node.offset
            entries[target.text].add(stated(unit, "ExecutionMode", values))


def _argument_types(unit: Unit, name: str, op: Operation) -> None:
    """In the strings that llvm-spirv turns back into metadata."""
    for kind in ("kernel_arg_type", "kernel_arg_type_qual"):
        texts = [f"{text}," for text in attached(op.signature, kind)]
        if texts:
            unit.builder.string(f"{kind}.{name}.{''.join(texts)}")


def entry_points(unit: Unit) -> list[EntryPoint]:
    """Writes their modes. They are declared later, once the version is known."""
    entries: dict[str, EntryPoint] = {}
    for name, op in unit.ops.items():
        if op.name == "llvm.func" and has_body(op) and is_kernel(op):
            entries[name] = EntryPoint(unit, name, unit.function(name))
    _stated_modes(unit, entries)
    for name, entry in entries.items():
        op, type = unit.ops[name], entry.function.type
        unit.builder.offset = op.offset
        if not isinstance(type, LLVMFunctionType) or type.result is not VOID:
            raise unit.refusal("a kernel must return void")
        _kernel_modes(entry, op)
        if unit.settings.keeps_argument_types:
            _argument_types(unit, name, op)
        if unit.settings.extensions:
            from pytranslate.writers.kernel.intel import add_modes

            add_modes(entry, op)
    ops = unit.module.op.regions[0].blocks[0].ops
    return [*entries.values(), *(_structor(unit, op) for op in ops if op.name in STRUCTORS)]


def _structor(unit: Unit, op: Operation) -> EntryPoint:
    """An entry point that calls a module's constructors, or its destructors, in their order."""
    builder, field = unit.builder, STRUCTORS[op.name]
    mode = "Initializer" if field == "ctors" else "Finalizer"
    builder.offset = op.offset
    priorities = map(number_in, op.signature.array("priorities"))
    pairs = zip(priorities, op.signature.array(field), strict=True)
    code = Code(unit, Symbol(builder.new_id(), llvm_function_type(VOID, ()), None), False)
    header: list[int] = []
    open_function(code, header, 0)
    code.append(header)
    code.label(builder.new_id())
    for _, name in sorted(pairs, key=lambda pair: pair[0], reverse=mode == "Finalizer"):
        assert isinstance(name, SymbolRefAttr)
        function = unit.function(name.path[0])
        if function.type is not code.owner.type or not has_body(unit.ops[name.path[0]]):
            raise unit.refusal(
                f"'{name.path[0]}' must be defined here, as a void function of nothing"
            )
        code.make("FunctionCall", VOID, code.use(function))
    code.do("Return")
    close_function(code)
    entry = EntryPoint(unit, f"spirv.{mode.lower()}.{code.owner.id}", code.owner)
    entry.mode(mode)
    return entry
