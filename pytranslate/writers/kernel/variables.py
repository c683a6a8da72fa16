"""Global variables and their initializers."""

from collections import Counter

from pytranslate.ir.attributes import ArrayAttr
from pytranslate.ir.entities import Type
from pytranslate.ir.operations import Operation, Value
from pytranslate.ir.parametric import number_in
from pytranslate.lowerings.kernel.facts import (
    constant_bits,
    has_body,
    inserted_members,
    member_count,
)
from pytranslate.lowerings.kernel.limits import CONSTANT, GENERIC, GLOBAL, PRIVATE
from pytranslate.spirv.grammar import OPCODES
from pytranslate.writers.kernel.code import Code
from pytranslate.writers.kernel.constants import MOST_MEMBERS
from pytranslate.writers.kernel.decorations import stated_decorations
from pytranslate.writers.kernel.functions import link
from pytranslate.writers.kernel.handles import SAMPLER
from pytranslate.writers.kernel.instructions import Instructions
from pytranslate.writers.kernel.metadata import attached
from pytranslate.writers.kernel.pointees import BLANKS
from pytranslate.writers.kernel.pointers import TypedPointer
from pytranslate.writers.kernel.unit import Symbol, Unit

_UNDEFINED = ("llvm.mlir.undef", "llvm.mlir.poison")


class _Aggregate:
    """`base`, with some members replaced."""

    def __init__(self, base: "Part") -> None:
        self.base = base
        self.members: dict[int, Part] = {}


Part = Value | _Aggregate


class _Initializer:
    """Chains of insertions become composite constants; other ops become OpSpecConstantOp."""

    def __init__(self, code: Code, ops: list[Operation]) -> None:
        self.code = code
        self.aggregates: dict[Value, _Aggregate] = {}
        self.ids: dict[tuple[Part, Type], int] = {}
        self.uses = Counter(value for op in ops for value in op.operands)
        instructions = Instructions(code.unit)
        for op in ops[:-1]:
            if op.name == "llvm.insertvalue":
                self._insert(op, op.signature.numbers("position"))
            elif op.name == "llvm.insertelement" and constant_bits(op.operands[2]) is not None:
                self._insert(op, (constant_bits(op.operands[2]) or 0,))
            else:
                for value in op.operands:
                    if value in self.aggregates:
                        value.note = self.id(value, value.type)
                instructions.write(code, op)

    def _insert(self, op: Operation, path: tuple[int, ...]) -> None:
        base = op.operands[0]
        whole = self.aggregates.get(base)
        if whole is None or self.uses[base] > 1:
            whole = _Aggregate(whole or base)
        self.aggregates[op.result] = whole
        for index in path[:-1]:
            inner = whole.members.get(index)
            if not isinstance(inner, _Aggregate):
                inner = whole.members[index] = _Aggregate(self._member(whole, index))
            whole = inner
        whole.members[path[-1]] = op.operands[1]

    def _member(self, whole: "Part", index: int) -> "Part":
        """A blank value serves for any of its members."""
        while True:
            if isinstance(whole, Value) and whole in self.aggregates:
                whole = self.aggregates[whole]
            if not isinstance(whole, _Aggregate):
                break
            if index in whole.members:
                return whole.members[index]
            whole = whole.base
        if whole.op is not None and whole.op.name not in BLANKS:
            raise self.code.unit.refusal(
                "an initializer can insert only into undef, poison or zero"
            )
        return whole

    def id(self, part: "Part", type: Type) -> int:
        if isinstance(part, Value) and part not in self.aggregates:
            return self.code.coerce(part, type)
        if (part, type) not in self.ids:
            self.ids[part, type] = self._composite(part, type)
        return self.ids[part, type]

    def _composite(self, part: Part, type: Type) -> int:
        code, unit = self.code, self.code.unit
        if member_count(type) > MOST_MEMBERS:
            raise unit.refusal(f"{type} has too many members to be written one by one")
        members = []
        for index in range(member_count(type)):
            member, wanted = self._member(part, index), unit.pointees.of_member(type, index)
            id = self.id(member, wanted)
            if id in unit.variable_ids:
                # A composite holds only constants, and the address of a variable is not one.
                id = code.make("Bitcast", wanted, id)
            members.append(id)
        if unit.specialized.isdisjoint(members):
            return code.constants.composite(type, members)
        id = code.builder.constant(OPCODES["OpSpecConstantComposite"], code.types.id(type), members)
        unit.specialized.add(id)
        return id


def _three_numbers(op: Operation) -> list[int]:
    value = op.attr("value")
    found = [number_in(member) for member in value.elements] if isinstance(value, ArrayAttr) else []
    if has_body(op):
        members = inserted_members(op.regions[0].blocks[0].ops[-1].operands[0])
        found = [constant_bits(member) or 0 for member in members]
    return [number & 0xFFFFFFFF for number in [*found, 0, 0, 0][:3]]


def _define_handle(unit: Unit, op: Operation, type: Type) -> int:
    """A global of the type `%spirv.ConstantSampler` or `%spirv.ConstantPipeStorage`."""
    name = "ConstantSampler" if type is SAMPLER else "ConstantPipeStorage"
    if type is not SAMPLER:
        unit.features.need_unvalidated("a pipe storage that the module defines")
    opcode, numbers = unit.features.opcode(name), _three_numbers(op)
    return unit.builder.result(unit.builder.globals, opcode, unit.types.id(type), numbers)


def _initializer(unit: Unit, symbol: Symbol, op: Operation, type: Type) -> list[int]:
    value = op.attr("value")
    if value is not None:
        return [unit.constants.attribute(value, type)]
    ops = op.regions[0].blocks[0].ops if has_body(op) else []
    result = ops[-1].operands[0] if ops else None
    if result is None:
        return []
    if result.op is not None and result.op.name in _UNDEFINED:
        # Drivers take a constant without an initializer for an import.
        return [unit.constants.null(type)] if op.signature.integer("addr_space") == CONSTANT else []
    return [_Initializer(Code(unit, symbol, True), ops).id(result, type)]


def define_variable(unit: Unit, name: str) -> Symbol:
    """Global memory stands in for address space 0, which in SPIR-V only functions have."""
    op, builder = unit.ops[name], unit.builder
    if name in unit.open_variables:
        raise unit.refusal(f"in SPIR-V the initializer of '{name}' cannot refer back to it")
    outer, builder.offset = builder.offset, op.offset
    signature = op.signature
    space = signature.integer("addr_space")
    if space == GENERIC or "thread_local_" in signature.attributes:
        raise unit.refusal("in OpenCL a global is neither generic nor local to a thread")
    type = unit.pointees.of_global(name, GLOBAL if space == PRIVATE else space)
    symbol = Symbol(0, type, op)
    if isinstance(type, TypedPointer):
        unit.open_variables.add(name)
        operands = [unit.types.storage_class(type.address_space)]
        operands += _initializer(unit, symbol, op, type.pointee)
        unit.open_variables.remove(name)
        builder.offset = op.offset
        symbol.id = builder.result(
            builder.globals, OPCODES["OpVariable"], unit.types.id(type), operands
        )
        unit.variable_ids.add(symbol.id)
        _decorate(unit, symbol.id, op)
    else:
        symbol.id = _define_handle(unit, op, type)
    unit.pointers.set(symbol.id, type)
    unit.variables[name] = symbol
    builder.offset = outer
    return symbol


def is_defined(op: Operation) -> bool:
    linkage = op.signature.case("linkage")
    has_value = has_body(op) or op.attr("value") is not None
    return has_value or linkage not in ("external", "extern_weak")


def _decorate(unit: Unit, id: int, op: Operation) -> None:
    signature = op.signature
    for words in stated_decorations(unit, attached(signature, "spirv.Decorations")):
        unit.decorate(id, words)
    link(unit, id, op, is_defined(op))
    unit.align(id, signature.integer("alignment"))
    if "constant" in signature.attributes:
        unit.decorate_as(id, "Constant")
    if unit.settings.extensions:
        from pytranslate.writers.kernel.intel import decorate_variable

        decorate_variable(unit, op, id)
