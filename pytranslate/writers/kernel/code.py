"""The instructions of one function, or the constants of one initializer, as they are written."""

from collections.abc import Sequence
from typing import Final, final

from librt.strings import BytesWriter, write_u32_le
from mypy_extensions import u32

from pytranslate.dialects.llvm.type_facts import address_space_of
from pytranslate.dialects.llvm.types import LLVMFunctionType, PointerType, TargetType
from pytranslate.ir.entities import Type
from pytranslate.ir.operations import Operation, Value
from pytranslate.ir.types import I1, I32, VectorType, bit_width, element_of, shaped_like
from pytranslate.lowerings.kernel.facts import constant_bits, member_count
from pytranslate.lowerings.kernel.limits import CONSTANT, DEVICE_AND_HOST, GENERIC, GLOBAL, PRIVATE
from pytranslate.spirv.grammar import CORE, MAX_WORDS, OPCODES, enumerant
from pytranslate.spirv.words import write_words
from pytranslate.writers.kernel.handles import SAMPLER
from pytranslate.writers.kernel.pointees import BLANKS
from pytranslate.writers.kernel.pointers import TypedPointer, typed, typed_pointer
from pytranslate.writers.kernel.types import CODE
from pytranslate.writers.kernel.unit import Symbol, Unit

_BITCAST: Final = OPCODES["OpBitcast"]
_LABEL: Final = OPCODES["OpLabel"]
_VARIABLE: Final = OPCODES["OpVariable"]
_EXT_INST: Final = OPCODES["OpExtInst"]
_FUNCTION_STORAGE: Final = enumerant("StorageClass", "Function")
# What OpSpecConstantOp may do in a kernel.
_CONSTANT_OPCODES: Final = {
    OPCODES[f"Op{name}"]
    for name in """SConvert UConvert FConvert SNegate Not IAdd ISub IMul UDiv SDiv UMod SRem SMod
    ShiftRightLogical ShiftRightArithmetic ShiftLeftLogical BitwiseOr BitwiseXor BitwiseAnd
    VectorShuffle CompositeExtract CompositeInsert LogicalOr LogicalAnd LogicalNot LogicalEqual
    LogicalNotEqual Select IEqual INotEqual ULessThan SLessThan UGreaterThan SGreaterThan
    ULessThanEqual SLessThanEqual UGreaterThanEqual SGreaterThanEqual ConvertFToS ConvertSToF
    ConvertFToU ConvertUToF ConvertPtrToU ConvertUToPtr GenericCastToPtr PtrCastToGeneric Bitcast
    FNegate FAdd FSub FMul FDiv FRem FMod AccessChain InBoundsAccessChain PtrAccessChain
    InBoundsPtrAccessChain""".split()  # noqa: SIM905
}


@final
class Code:
    """A value's `note` is its id. Constants, addresses and casts of them have none until used.

    Instructions are named without their "Op".
    """

    def __init__(self, unit: Unit, owner: Symbol, is_constant: bool) -> None:
        self.unit = unit
        self.builder = unit.builder
        self.types = unit.types
        self.constants = unit.constants
        self.owner = owner
        self.body = BytesWriter()
        self.variables: list[int] = []
        self.local_ids: set[int] = set()
        # Unless it is None, this gathers each instruction: opcode, type, result and operands.
        self.audit: list[list[int]] | None = None
        self._is_constant = is_constant

    def emit(self, opcode: int, type: int, operands: list[int]) -> int:
        if self._is_constant:
            return self._fold(opcode, type, operands)
        id = self.builder.new_id()
        if self.audit is not None:
            self.audit.append([opcode, type, id] + operands)
        self._start(opcode, len(operands) + 2)
        write_u32_le(self.body, u32(type))
        write_u32_le(self.body, u32(id))
        self.append(operands)
        return id

    def _start(self, opcode: int, count: int) -> None:
        if count >= MAX_WORDS:
            raise self.builder.too_long(opcode, count + 1)
        write_u32_le(self.body, u32((count + 1) << 16 | opcode))

    def append(self, words: list[int]) -> None:
        write_words(self.body, words)

    def label(self, id: int) -> None:
        self._start(_LABEL, 1)
        write_u32_le(self.body, u32(id))

    def _fold(self, opcode: int, type: int, operands: list[int]) -> int:
        if opcode not in _CONSTANT_OPCODES:
            entry = CORE.find(opcode)
            assert entry is not None
            raise self.unit.refusal(f"an initializer in SPIR-V cannot use {entry.name}")
        id = self.builder.constant(OPCODES["OpSpecConstantOp"], type, [opcode] + operands)
        self.unit.specialized.add(id)
        return id

    def emit_void(self, opcode: int, operands: list[int]) -> None:
        if self._is_constant:
            raise self.unit.refusal("an initializer in SPIR-V cannot have effects")
        if self.audit is not None:
            self.audit.append([opcode, 0, 0] + operands)
        self._start(opcode, len(operands))
        self.append(operands)

    def make(self, name: str, type: Type, *operands: int) -> int:
        id = self.emit(self.unit.features.opcode(name), self.types.id(type), list(operands))
        return self.known(id, typed(type))

    def do(self, name: str, *operands: int) -> int:
        """An instruction without a result, for which it gives 0."""
        self.emit_void(self.unit.features.opcode(name), list(operands))
        return 0

    def standard(self, number: int, type: Type, operands: list[int]) -> int:
        words = [self.builder.import_set("OpenCL.std"), number] + operands
        return self.emit(_EXT_INST, self.types.id(type), words)

    def known(self, id: int, type: Type) -> int:
        """Remembers the type of an id, if it is a pointer or a handle."""
        if isinstance(type, (TypedPointer, TargetType)):
            self.unit.pointers.set(id, type)
        return id

    def word(self, number: int) -> int:
        return self.constants.number(I32, number)

    def variable(self, type: Type) -> int:
        pointer = typed_pointer(type, PRIVATE)
        type_id = self.types.id(pointer)
        id = self.builder.result(self.variables, _VARIABLE, type_id, [_FUNCTION_STORAGE])
        self.local_ids.add(id)
        return self.known(id, pointer)

    def id(self, value: Value) -> int:
        note = value.note
        if isinstance(note, int):
            return note
        op = value.op
        assert op is not None
        name = op.signature.name
        if name == "llvm.mlir.constant":
            id = self.constants.of_op(op.signature)
        elif name in BLANKS:
            id = self._blank(op, typed(value.type))
        elif name == "llvm.mlir.addressof":
            id = self._address(op)
        else:
            # Made anew each time, as this use need not dominate the next.
            return self.change_space(op)
        value.note = id
        return id

    def ids(self, values: tuple[Value, ...]) -> list[int]:
        return [self.id(value) for value in values]

    def _blank(self, op: Operation, type: Type) -> int:
        has_null = not isinstance(type, TargetType) or not type.identifier.endswith(
            ("Image", "Sampler", "Pipe")
        )
        is_null = has_null and op.signature.name == "llvm.mlir.zero"
        id = self.constants.null(type) if is_null else self.constants.undefined(type)
        return self.known(id, type)

    def _address(self, op: Operation) -> int:
        unit, name = self.unit, op.symbol or ""
        if unit.ops[name].signature.name != "llvm.func":
            return self.use(unit.variable(name))
        if "_block_invoke" in name and not unit.settings.allows("SPV_INTEL_function_pointers"):
            # OpenCL C calls a block's function directly, so nothing reads it from the literal.
            null = typed(op.result.type)
            return self.known(self.constants.null(null), null)
        function = unit.function(name)
        unit.features.need("FunctionPointersINTEL", "taking the address of a function")
        space = CODE if unit.settings.has_code_section else address_space_of(op.result.type)
        type = typed_pointer(function.type, space)
        opcode = OPCODES["OpConstantFunctionPointerINTEL"]
        id = self.builder.constant(opcode, self.types.id(type), [self.use(function)])
        return self.known(id, type)

    def use(self, symbol: Symbol) -> int:
        self.owner.uses[symbol] = None
        return symbol.id

    def type_of(self, id: int) -> TypedPointer:
        found = self.unit.pointers.get(id)
        if not isinstance(found, TypedPointer):
            raise self.unit.refusal(f"{found or 'a number'} cannot be used as a pointer")
        return found

    def coerce(self, value: Value, wanted: Type) -> int:
        """The value as `wanted`, which differs from its own type only in what it points to."""
        op = value.op
        if wanted is value.type and not isinstance(wanted, PointerType):
            return self.id(value)
        if op is not None and op.signature.name in BLANKS:
            return self._blank(op, typed(wanted))
        if wanted is SAMPLER and (bits := constant_bits(value)) is not None:
            return self.known(self.constants.sampler(bits), SAMPLER)
        return self.cast(self.id(value), typed(wanted))

    def arguments(self, values: Sequence[Value], type: LLVMFunctionType) -> list[int]:
        if len(values) != len(type.parameters):
            raise self.unit.refusal("SPIR-V has no variadic functions other than printf")
        return [self.coerce(value, type.parameters[index]) for index, value in enumerate(values)]

    def pointer(self, value: Value, pointee: Type) -> int:
        """The pointer, as one to that type in whichever address space it really is."""
        op = value.op
        if op is not None and op.signature.name in BLANKS:
            return self._blank(op, typed_pointer(pointee, address_space_of(value.type)))
        return self.repoint(self.id(value), pointee)

    def repoint(self, id: int, pointee: Type) -> int:
        actual = self.type_of(id)
        if actual.pointee is pointee:
            return id
        return self.cast(id, typed_pointer(pointee, actual.address_space))

    def cast(self, id: int, wanted: Type) -> int:
        actual = self.unit.pointers.get(id)
        if actual is wanted:
            return id
        if not isinstance(wanted, TypedPointer) or not isinstance(actual, TypedPointer):
            if actual is not None and self.types.id(actual) == self.types.id(wanted):
                return id
            wanted_text = "a pointer" if isinstance(wanted, TypedPointer) else wanted
            actual_text = "a pointer" if isinstance(actual, TypedPointer) else actual or "a number"
            raise self.unit.refusal(
                f"{actual_text} is used as {wanted_text}; SPIR-V cannot cast it"
            )
        if actual.address_space != wanted.address_space:
            return self._cast_across(id, actual.address_space, wanted)
        return self.known(self.emit(_BITCAST, self.types.id(wanted), [id]), wanted)

    def _cast_across(self, id: int, space: int, wanted: TypedPointer) -> int:
        if CODE in (space, wanted.address_space):
            address = self.make("ConvertPtrToU", self.unit.limits.address_type, id)
            return self.make("ConvertUToPtr", wanted, address)
        if self.types.storage_class(space) == self.types.storage_class(wanted.address_space):
            return self.make("Bitcast", wanted, id)
        raise self.unit.refusal(
            "this takes the address of a global as a private pointer; "
            "put the global in address space 1, or in 2 if it is constant"
        )

    def change_space(self, op: Operation) -> int:
        """An addrspacecast, or a bitcast of a pointer."""
        source, target = op.operands[0], address_space_of(op.result.type)
        if source.op is not None and source.op.signature.name in BLANKS:
            return self._blank(source.op, self.unit.pointees.of_value(op.result))
        id = self.id(source)
        if op.signature.name == "llvm.bitcast" or isinstance(
            self.unit.pointers.get(id), TargetType
        ):
            return id
        return self.in_space(id, target)

    def in_space(self, id: int, target: int) -> int:
        actual = self.type_of(id)
        source, type = actual.address_space, typed_pointer(actual.pointee, target)
        storages = self.types.storage_class(source), self.types.storage_class(target)
        if storages[0] == storages[1] or CODE in (source, target):
            return self.cast(id, type)
        if source in DEVICE_AND_HOST and storages[0] != self.types.storage_class(GLOBAL):
            plain = typed_pointer(actual.pointee, GLOBAL)
            return self.in_space(self.make("PtrCastToCrossWorkgroupINTEL", plain, id), target)
        if target in DEVICE_AND_HOST and storages[1] != self.types.storage_class(GLOBAL):
            return self.make("CrossWorkgroupCastToPtrINTEL", type, self.in_space(id, GLOBAL))
        if GENERIC not in (source, target) or CONSTANT in (source, target):
            raise self.unit.refusal(
                f"OpenCL cannot cast a pointer from address space {source} to {target}"
            )
        return self.make("PtrCastToGeneric" if target == GENERIC else "GenericCastToPtr", type, id)

    def spread(self, id: int, type: Type, model: Type) -> int:
        """A scalar of that type in each lane of the model, if that is a vector."""
        if isinstance(type, VectorType) or not isinstance(model, VectorType):
            return id
        lanes = [id] * member_count(model)
        return self.make("CompositeConstruct", shaped_like(model, type), *lanes)

    def resize(self, id: int, old: Type, new: Type, is_signed: bool = False) -> int:
        """Converts between integers, booleans among them. True is -1 if `is_signed`."""
        if old is new:
            return id
        number = self.constants.number
        if element_of(old) is I1:
            return self.make("Select", new, id, number(new, -1 if is_signed else 1), number(new, 0))
        if element_of(new) is I1:
            return self.make("INotEqual", new, id, number(old, 0))
        extends_sign = is_signed and bit_width(element_of(new)) > bit_width(element_of(old))
        return self.make("SConvert" if extends_sign else "UConvert", new, id)
