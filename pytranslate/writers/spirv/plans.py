"""Works out the words of an instruction once for each distinct op."""

from pytranslate.dialects.spirv import encoding
from pytranslate.dialects.spirv.encoding import Slot, access_parameters, instruction_of, slots_of
from pytranslate.dialects.spirv.types import PointerType
from pytranslate.ir.attributes import ArrayAttr, IntegerAttr
from pytranslate.ir.definitions import SEGMENT_SIZES
from pytranslate.ir.operations import Operation
from pytranslate.ir.parametric import number_in
from pytranslate.ir.types import NONE
from pytranslate.spirv.grammar import OPCODES, enum_table
from pytranslate.writers.spirv import body
from pytranslate.writers.spirv.body import Plan
from pytranslate.writers.spirv.decorations import decorations_of
from pytranslate.writers.spirv.symbols import Symbols
from pytranslate.writers.spirv.types import storage_class

_KINDS = {
    "spirv.mlir.addressof": body.SYMBOL,
    "spirv.mlir.referenceof": body.SYMBOL,
    "spirv.mlir.selection": body.SELECTION,
    "spirv.mlir.loop": body.LOOP,
    "spirv.SpecConstantOperation": body.WRAPPER,
}


def _constant(symbols: Symbols, op: Operation) -> int:
    """The id of an op that is the same global instruction wherever it stands, or 0."""
    constants, attributes = symbols.constants, op.signature.attributes
    match op.name:
        case "spirv.Constant":
            return constants.id(attributes["value"], op.result.type)
        case "spirv.EXT.ConstantCompositeReplicate":
            return constants.replicated(attributes["value"], op.result.type)
        case "spirv.Undef" | "spirv.ConstantNull":
            return constants.add(op.name.replace("spirv.", "Op"), op.result.type, [])
        case "spirv.ARM.GraphConstant":
            number = op.signature.integer("graph_constant_id") & 0xFFFFFFFF
            return constants.add("OpGraphConstantARM", op.result.type, [number])
    return 0


def plan_of(symbols: Symbols, op: Operation) -> Plan:
    symbols.builder.offset = op.offset
    if op.name in _KINDS:
        return Plan(_KINDS[op.name])
    if constant := _constant(symbols, op):
        plan = Plan(body.CONSTANT)
        plan.constant = constant
        return plan
    entry = instruction_of(op.definition)
    if (
        entry is None
        or op.successors
        or op.definition.defines_symbol
        or "fn" in op.definition.fields
    ):
        raise op.error("has no instruction that can stand in a SPIR-V function")
    is_call = op.name == "spirv.FunctionCall"
    plan = Plan(body.CALL if is_call else body.VARIABLE if op.name == "spirv.Variable" else 0)
    extended = op.definition.row.get("extended")
    plan.opcode = OPCODES["OpExtInst"] if extended else entry.number
    plan.has_result = entry.has_result or extended is not None
    if plan.has_result:
        plan.words += [symbols.types.id(op.result.type if op.results else NONE), 0]
    if extended:
        plan.words += [symbols.builder.import_set(extended[0]), entry.number]
    used: list[str] = [SEGMENT_SIZES]
    if is_call:
        plan.words.append(0)
        plan.add_operands(0, len(op.operands))
    else:
        used += _add_slots(symbols, op, plan)
    if op.results:
        plan.decorations = decorations_of(symbols.builder, op, tuple(used), not is_call)
    return plan


def _add_slots(symbols: Symbols, op: Operation, plan: Plan) -> list[str]:
    """Gives the names of the attributes that are the parameters of memory accesses."""
    signature, parameters = op.signature, []
    for slot in slots_of(op.definition):
        value = signature.attributes.get(slot.field.name)
        if slot.holds == encoding.VALUES:
            plan.add_operands(*signature.span(slot.field))
        elif slot.holds == encoding.STORAGE_CLASS:
            assert isinstance(op.result.type, PointerType)
            plan.words.append(storage_class(op.result.type))
        elif slot.holds == encoding.MEMORY_ACCESS:
            parameters += _add_memory_access(symbols, op, slot, plan)
        elif slot.holds == encoding.TYPE:
            plan.words.append(symbols.types.id(signature.type(slot.field.name)))
        elif value is not None and slot.holds == encoding.CONSTANT:
            plan.words.append(symbols.builder.integer(number_in(value)))
        elif value is not None:
            listed = value.elements if isinstance(value, ArrayAttr) else (value,)
            plan.words += [number_in(number) & 0xFFFFFFFF for number in listed]
    if "operand_arguments" in op.definition.fields:
        _check_image_operands(op)
    return parameters


def _check_image_operands(op: Operation) -> None:
    table = enum_table("ImageOperands")
    bits = map(table.find, table.split(op.signature.integer("image_operands")))
    wanted, given = sum(len(bit.operands) for bit in bits if bit), op.group("operand_arguments")
    if wanted != len(given):
        raise op.error(f"has image operands that take {wanted} of its values, not {len(given)}")


def _add_memory_access(symbols: Symbols, op: Operation, slot: Slot, plan: Plan) -> list[str]:
    attributes = op.signature.attributes
    if slot.field.name not in attributes and "source_memory_access" not in attributes:
        return []
    mask = op.signature.integer(slot.field.name)
    plan.words.append(mask)
    names = access_parameters(slot.field, mask)
    table = enum_table("MemoryAccess")
    if len(names) != sum(len(bit.operands) for bit in map(table.find, table.split(mask)) if bit):
        raise op.error("has a memory access whose alias scopes the dialect cannot state")
    for name in names:
        value = attributes.get(name)
        if isinstance(value, IntegerAttr) and name.endswith("alignment"):
            plan.words.append(value.bits)
        elif value is not None and value.name == "spirv.scope":
            plan.words.append(symbols.builder.integer(number_in(value)))
        else:
            wanted = "an i32" if name.endswith("alignment") else "a #spirv.scope"
            raise op.error(f"needs the attribute '{name}', {wanted}, for its memory access")
    return names
