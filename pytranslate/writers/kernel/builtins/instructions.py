"""`__spirv_Name`, which is the instruction `OpName`. The grammar says what its arguments are."""

from pytranslate.dialects.llvm.types import VOID, PointerType, StructType, TargetType
from pytranslate.ir.entities import Type
from pytranslate.ir.types import BF16, I1, I32, bit_width, element_of
from pytranslate.lowerings.kernel.facts import addressed_symbol, constant_bits, member_count
from pytranslate.spirv.grammar import CORE, OPCODES, Entry, enumerant, find_enum
from pytranslate.spirv.words import number_words
from pytranslate.writers.kernel.atomics import need_float_atomic, semantics
from pytranslate.writers.kernel.builtins.call import Call, Callee, Handler
from pytranslate.writers.kernel.builtins.conversions import conversion_decorations
from pytranslate.writers.kernel.builtins.images import UNSAMPLED_LEVEL, image_operands
from pytranslate.writers.kernel.builtins.table import Table
from pytranslate.writers.kernel.handles import EVENT
from pytranslate.writers.kernel.pointers import TypedPointer, typed_pointer

# What gives a module its shape cannot be had through a call.
_STRUCTURAL = (
    *("Type", "Function", "Branch", "Switch", "Return", "Label", "Phi", "Variable", "Decorat"),
    *("Member", "Entry", "Execution", "Ext", "Constant", "Spec", "Loop", "Selection", "Source"),
    *("Name", "String", "Line", "Capability", "MemoryModel", "Unreachable", "Kill"),
)
# Nor can what works on types that no LLVM type stands for, or is no part of a function.
_UNUSABLE = (
    *("Transpose", "OuterProduct", "VectorTimesMatrix", "MatrixTimesVector", "MatrixTimesMatrix"),
    *("ImageTexelPointer", "ImageFetch", "CopyLogical", "UntypedVariableKHR", "UntypedArray"),
    *("UntypedPtr", "UntypedInBoundsPtr", "GroupDecorate", "GroupMember", "ModuleProcessed"),
    *("Asm", "Alias", "Abort", "CompositeConstructContinued"),
    *("ReadPipeBlocking", "WritePipeBlocking"),
)
_VARYING_INDEX = (
    "GroupNonUniformBroadcast",
    "GroupNonUniformQuadBroadcast",
    "GroupNonUniformQuadSwap",
)
_SUBGROUP, _LAST_SCOPE = enumerant("Scope", "Subgroup"), enumerant("Scope", "Invocation")
_ORDERS = semantics("Acquire", "Release", "AcquireRelease", "SequentiallyConsistent")
_FOR_SHADERS = semantics(
    "UniformMemory", "OutputMemory", "MakeAvailable", "MakeVisible", "Volatile"
)
_ACQUIRING = semantics("Acquire", "AcquireRelease")
_GIVING_BOOLEANS = (
    *("FOrd", "FUnord", "Is", "SignBitSet", "Ordered", "Unordered", "LessOrGreater", "Any", "All"),
    *("IEqual", "INotEqual", "SLess", "ULess", "SGreater", "UGreater", "Logical", "PtrEqual"),
    *("PtrNotEqual", "GroupAll", "GroupAny", "GroupLogical", "GroupNonUniformLogical"),
    *("GroupNonUniformAll", "GroupNonUniformAny", "GroupNonUniformElect", "AtomicFlagTestAndSet"),
    *("GroupNonUniformInverseBallot", "GroupNonUniformBallotBitExtract"),
)
# Each with the index of the argument that is a boolean.
_TAKING_BOOLEANS = {
    **dict.fromkeys(("Any", "All", "Select"), 0),
    **dict.fromkeys(("GroupAll", "GroupAny", "GroupNonUniformBallot"), 1),
    **dict.fromkeys(("GroupNonUniformAll", "GroupNonUniformAny"), 1),
    **{f"GroupLogical{name}KHR": 2 for name in ("And", "Or", "Xor")},
    **{f"GroupNonUniformLogical{name}": 2 for name in ("And", "Or", "Xor")},
}
_TAKING_FUNCTIONS = ("EnqueueKernel", "GetKernel", "TaskSequenceCreate")
_KEEPING_POINTEES = ("PtrCast", "GenericCast", "CrossWorkgroupCast", "CopyObject", "FPGAReg")
# Each with the index of the first of two pointers to one type.
_PAIRING = {"PtrEqual": 0, "PtrNotEqual": 0, "PtrDiff": 0, "CopyMemory": 0, "GroupAsyncCopy": 1}
_RENAMED = {
    "AtomicCompareExchangeWeak": "AtomicCompareExchange",
    "LessOrGreater": "FOrdNotEqual",
    **{f"Untyped{kind}AccessChainKHR": f"{kind}AccessChain" for kind in ("", "InBounds")},
}
_TEXELS = ("ImageRead", "ImageWrite", "ImageSampleExplicitLod")
_TABLE = Table()


def _name_of(callee: Callee) -> str:
    name = callee.name.removeprefix("__spirv_").partition("_")[0].partition(".")[0]
    if name.startswith("CompositeConstruct") and f"Op{name}" not in OPCODES:
        return "CompositeConstruct"
    return _RENAMED.get(name, name)


@_TABLE.row("SpecConstant", 2)
def _specialization_constant(call: Call) -> int:
    unit, builder, default = call.unit, call.unit.builder, call.constant(1)
    if not bit_width(call.type):
        raise unit.refusal("a specialization constant is a boolean, an integer or a float")
    name, words = "OpSpecConstant", number_words(default, bit_width(call.type))
    if call.type is I1:
        name, words = "OpSpecConstantTrue" if default else "OpSpecConstantFalse", []
    id = builder.result(builder.globals, OPCODES[name], unit.types.id(call.type), words)
    unit.decorate_as(id, "SpecId", call.constant(0) & 0xFFFFFFFF)
    unit.specialized.add(id)
    return id


@_TABLE.row("SpecConstantComposite", 0, 0xFFF0)
def _specialization_composite(call: Call) -> int:
    unit, hidden = call.unit, call.callee.passed_type(0, "llvm.sret")
    type, members = hidden or call.type, call.ids(int(hidden is not None))
    if len(members) != member_count(type):
        raise unit.refusal(f"{type} does not have {len(members)} members")
    values = call.values[int(hidden is not None) :]
    if all(
        id in unit.specialized or (value.op is not None and value.op.name.startswith("llvm.mlir."))
        for id, value in zip(members, values, strict=True)
    ):
        id = unit.builder.constant(OPCODES["OpSpecConstantComposite"], unit.types.id(type), members)
        unit.specialized.add(id)
    else:
        id = call.code.make("CompositeConstruct", type, *members)
    return id if hidden is None else call.code.do("Store", call.pointer(0, type), id)


@_TABLE.row("AccessChain InBoundsAccessChain", 2, 0xFF)
def _access_chain(call: Call) -> int:
    base = call.code.id(call.values[0])
    pointer = call.code.type_of(base)
    type = pointer.pointee
    for value in call.values[1 : call.count]:
        if isinstance(type, TargetType) and type.types:
            type = type.types[0]
        elif type.name in ("llvm.struct", "llvm.array", "vector"):
            index = min(constant_bits(value) or 0, member_count(type) - 1)
            type = call.unit.pointees.of_member(type, index)
        else:
            raise call.unit.refusal(f"this indexes into {type}, which has no members")
    result = typed_pointer(type, pointer.address_space)
    return call.code.make(_name_of(call.callee), result, base, *call.ids(1))


@_TABLE.row("AbortKHR", 1)
def _abort(call: Call) -> int:
    """It ends its block, so the `unreachable` that the lowering put after it gets another."""
    code, message = call.code, call.id(0)
    code.do("AbortKHR", code.types.id(call.unit.pointers.get(message) or call.types[0]), message)
    code.label(code.builder.new_id())
    return 0


@_TABLE.row("CooperativeMatrixLengthKHR", 1)
def _matrix_length(call: Call) -> int:
    if getattr(call.types[0], "identifier", "") != "spirv.CooperativeMatrixKHR":
        raise call.mismatch()
    return call.make("CooperativeMatrixLengthKHR", call.code.types.id(call.types[0]))


@_TABLE.row("GenericCastToPtrExplicit", 1, 2)
def _explicit_cast(call: Call) -> int:
    code, pointer = call.code, call.id(0)
    space = getattr(call.type, "address_space", 0)
    type = typed_pointer(code.type_of(pointer).pointee, space)
    return code.make("GenericCastToPtrExplicit", type, pointer, code.types.storage_class(space))


def _passed_type(call: Call, index: int, attribute: str) -> Type | None:
    """C++ wraps a half or a vector in a class, which goes through memory."""
    type = call.callee.passed_type(index, attribute)
    while isinstance(type, StructType) and len(type.elements) == 1:
        type = type.elements[0]
    return type


class _Operands:
    """Takes a call's arguments as an instruction's operands."""

    def __init__(self, call: Call, name: str, result: Type, start: int) -> None:
        self.call = call
        self.name = name
        self.result = result
        self.next = self.start = start
        self.words: list[int] = []

    def take_all(self, kinds: list[str]) -> None:
        call = self.call
        for kind in kinds:
            if kind[-1] not in "?*" and self.next == call.count:
                raise call.unit.refusal(f"Op{self.name} needs more operands than this call has")
            for _ in range(call.count if kind.endswith("*") else 1):
                if self.next < call.count:
                    self.next += 1
                    self._take(kind.rstrip("?*"), self.next - 1)

    def _take(self, kind: str, index: int) -> None:
        call, table = self.call, find_enum(kind)
        if kind.startswith("Id"):
            self.words.append(self._id(kind, index))
            return
        number = call.constant(index) & 0xFFFFFFFF
        self.words.append(number)
        for part in table.split(number) if table is not None else ():
            entry = table.find(part) if table is not None else None
            if entry is None:
                raise call.unit.refusal(f"no {kind} is numbered {part}")
            call.unit.features.require(entry)
            self.take_all(entry.operands)

    def _id(self, kind: str, index: int) -> int:
        call = self.call
        if kind != "IdRef":
            self._check_constant(kind, constant_bits(call.values[index]))
            return call.resized(index, I32)
        if _TAKING_BOOLEANS.get(self.name) == index - self.start:
            return call.predicate(index)
        if not isinstance(call.types[index], PointerType):
            return call.id(index)
        function = call.unit.ops.get(addressed_symbol(call.values[index]))
        if self.name.startswith(_TAKING_FUNCTIONS) and function and function.name == "llvm.func":
            return call.code.use(call.unit.function(function.symbol or ""))
        by_value = _passed_type(call, index, "llvm.byval")
        if by_value is not None and bit_width(element_of(by_value)):
            return call.code.make("Load", by_value, call.pointer(index, by_value))
        pointee = self._pointee(index)
        return call.id(index) if pointee is None else call.pointer(index, pointee)

    def _check_constant(self, kind: str, bits: int | None) -> None:
        refusal, name = self.call.unit.refusal, self.name
        if bits is None:
            return
        if kind == "IdMemorySemantics" and (
            (bits & _ORDERS).bit_count() > 1
            or bits & _FOR_SHADERS
            or (name == "AtomicFlagClear" and bits & _ACQUIRING)
        ):
            raise refusal(f"in OpenCL, Op{name} cannot have the memory semantics {bits:#x}")
        needs_subgroup = name.startswith("GroupNonUniform") and "Rotate" not in name
        if kind == "IdScope" and (bits != _SUBGROUP if needs_subgroup else bits > _LAST_SCOPE):
            raise refusal(f"in OpenCL, Op{name} has no scope numbered {bits}")

    def _pointee(self, index: int) -> Type | None:
        """What the instruction needs a pointer to, whatever the callee's name says."""
        call, name = self.call, self.name
        if name.startswith("AtomicFlag"):
            return I32
        if name == "GroupWaitEvents":
            return EVENT
        if index == self.start and name in ("Store", "AtomicStore", "PredicatedStoreINTEL"):
            stored = call.count - 1 if name == "AtomicStore" else min(1, call.count - 1)
            return call.unit.pointers.get(call.id(stored)) or call.types[stored]
        if index == self.start and name.startswith(("Load", "PredicatedLoad", "Atomic")):
            return self.result
        if name in _PAIRING and index == self.start + _PAIRING[name] + 1:
            return call.code.type_of(self.words[-1]).pointee
        return None


def _extend_texels(call: Call, entry: Entry, words: list[int]) -> list[int]:
    is_write = not entry.has_result
    is_unsigned = call.callee.is_unsigned(2) if is_write else "_Ru" in call.name
    if "_R" not in call.name and not is_write:
        is_unsigned = call.callee.prototype.is_result_unsigned
    extension = image_operands(call, is_unsigned, "None", [])
    position = 3 if is_write else 2
    if len(words) <= position:
        return words + extension
    if words[position] & enumerant("ImageOperands", "Lod") and "Sample" not in entry.name:
        call.unit.features.need_unvalidated(UNSAMPLED_LEVEL)
    if extension and not words[position] & enumerant("ImageOperands", "SignExtend"):
        words[position] |= extension[0]
    return words


def _write(call: Call) -> int:
    code, name = call.code, _name_of(call.callee)
    entry, hidden = CORE.named(f"Op{name}"), _passed_type(call, 0, "llvm.sret")
    if name.startswith(_UNUSABLE):
        raise call.unit.refusal(f"Op{name} cannot be made of this call")
    call.unit.features.require(entry)
    result = hidden or call.type
    operands = _Operands(call, name, result, int(hidden is not None))
    operands.take_all(entry.operands[entry.has_type + entry.has_result :])
    if operands.next < call.count:
        raise call.unit.refusal(f"Op{name} takes fewer operands than this call has")
    words = _extend_texels(call, entry, operands.words) if name in _TEXELS else operands.words
    if not entry.has_result:
        code.do(name, *words)
        return 0 if result is VOID else code.constants.undefined(result)
    if result is VOID:
        raise call.unit.refusal(f"Op{name} has a result, but this function returns nothing")
    if name.startswith(_GIVING_BOOLEANS) and hidden is None:
        return call.test(name, *words)
    if name.startswith(_KEEPING_POINTEES) and isinstance(result, TypedPointer):
        result = typed_pointer(code.type_of(words[0]).pointee, result.address_space)
    need_float_atomic(code, name.removeprefix("Atomic"), result)
    if name == "Select" and call.types[0] is I1 and member_count(result) > 1:
        call.unit.features.need_version("1.4", "selecting a composite by one condition")
    if name in _VARYING_INDEX and constant_bits(call.values[call.count - 1]) is None:
        call.unit.features.need_version("1.5", "a broadcast from a varying index")
    if name == "Dot" and element_of(result) is BF16:
        call.unit.features.need("BFloat16DotProductKHR", "a dot product of bfloat")
    id = code.make(name, result, *words)
    for decoration in conversion_decorations(call.name, name):
        if "Convert" not in name:
            raise call.unit.refusal(f"Op{name} takes no rounding mode; use a constrained intrinsic")
        call.unit.decorate(id, decoration)
    return id if hidden is None else code.do("Store", call.pointer(0, hidden), id)


def find(callee: Callee) -> Handler | None:
    name = _name_of(callee)
    handler = _TABLE.find(callee, name or "_")
    if handler is not None or f"Op{name}" not in OPCODES:
        return handler
    return None if name.startswith(_STRUCTURAL) and "Barrier" not in name else _write
