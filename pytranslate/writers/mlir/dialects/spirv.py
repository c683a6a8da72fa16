"""The custom directives of the SPIR-V dialect. One that may print nothing adds its own space."""

from pytranslate.dialects.spirv.types import PointerType
from pytranslate.ir.attributes import ArrayAttr, IntegerAttr, StringAttr, TypeAttr
from pytranslate.ir.definitions import enum_named
from pytranslate.ir.elements import DenseElementsAttr
from pytranslate.ir.entities import Attribute, Type
from pytranslate.ir.operations import Block, Operation, Region, Value, types_of
from pytranslate.ir.parametric import DialectAttr, number_in
from pytranslate.ir.types import I1, FloatType, IntegerType, TensorType, VectorType, bit_width
from pytranslate.spelling import spell
from pytranslate.spelling.pieces import Pieces, add_list
from pytranslate.spelling.words import case_text
from pytranslate.writers.mlir.dialects import func
from pytranslate.writers.mlir.generic import generic_layout
from pytranslate.writers.mlir.pieces import NEWLINE, add_attributes


def _cases(attribute: DialectAttr) -> str:
    enum = enum_named(attribute.definition.parameters[0].constraint.words[0])
    return case_text(enum, number_in(attribute))


def _pointer(value: Value) -> PointerType:
    assert isinstance(value.type, PointerType)
    return value.type


def print_module_models(out: Pieces, op: Operation, *models: DialectAttr) -> None:
    out.append(" ".join([_cases(model) for model in models]))


def print_signature(
    out: Pieces, op: Operation, type: TypeAttr, inputs: Attribute | None, results: Attribute | None
) -> None:
    func.print_signature(out, op, type, inputs, results)


def print_interface(out: Pieces, op: Operation, variables: ArrayAttr) -> None:
    for variable in variables.elements:
        out += [", ", variable]


def print_constituents(out: Pieces, op: Operation, constituents: ArrayAttr) -> None:
    add_list(out, constituents.elements)


def print_mode_values(out: Pieces, op: Operation, values: ArrayAttr) -> None:
    out += [f", {number_in(value)}" for value in values.elements]


def print_variable_decorations(out: Pieces, op: Operation, rest: dict[str, Attribute]) -> None:
    if "descriptor_set" in rest and "binding" in rest:
        place = number_in(rest.pop("descriptor_set")), number_in(rest.pop("binding"))
        out.append(f" bind({place[0]}, {place[1]})")
    if isinstance(rest.get("built_in"), StringAttr):
        out += [" built_in(", rest.pop("built_in"), ")"]
    add_attributes(out, rest)


def print_spec_id(out: Pieces, op: Operation) -> None:
    number = op.attr("spec_id")
    if isinstance(number, IntegerAttr):
        out.append(f" spec_id({number.value})")


def print_constant_type(out: Pieces, op: Operation, value: Attribute, type: Type) -> None:
    own = getattr(value, "type", None)
    if own is not type or isinstance(own, TensorType):
        out += [" : ", type]


def print_wrapped_operation(out: Pieces, op: Operation, body: Region, type: Type) -> None:
    out += generic_layout(body.blocks[0].ops[0])


def print_extracted_type(out: Pieces, op: Operation, *implied: object) -> None:
    pass


def print_pair_type(out: Pieces, op: Operation, *types: Type) -> None:
    out.append(types[-1])


def print_image_operands(out: Pieces, op: Operation, operands: DialectAttr | None) -> None:
    if operands is not None:
        out.append(f'["{_cases(operands)}"]')


def print_variable_type(out: Pieces, op: Operation, pointer: Type, *implied: object) -> None:
    out.append(pointer)


def print_storage_class(out: Pieces, op: Operation) -> None:
    out.append(f'"{_pointer(op.operands[0]).storage_class}"')


def print_source_storage_class(out: Pieces, op: Operation) -> None:
    out.append(f'"{_pointer(op.operands[1]).storage_class}"')


def print_memory_access(
    out: Pieces, op: Operation, access: DialectAttr | None, alignment: IntegerAttr | None
) -> None:
    if access is not None:
        out.append(f' ["{_cases(access)}"' + ("]" if alignment is None else f", {alignment.bits}]"))


def print_source_memory_access(
    out: Pieces, op: Operation, access: DialectAttr | None, alignment: IntegerAttr | None
) -> None:
    out.append(", ")
    print_memory_access(out, op, access, alignment)


def print_accessed_pointer(out: Pieces, op: Operation, *implied: object) -> None:
    pass


def print_copied_type(out: Pieces, op: Operation, *implied: object) -> None:
    out.append(_pointer(op.operands[0]).pointee)


def print_branch_weights(out: Pieces, op: Operation, weights: ArrayAttr) -> None:
    add_list(out, [str(number_in(weight)) for weight in weights.elements], "[", "]")


def _add_destination(out: Pieces, block: Block, values: list[Value]) -> None:
    out.append(block)
    if values:
        add_list(out, values, "(", " : ")
        add_list(out, types_of(values), "", ")")


def print_switch_op_cases(
    out: Pieces,
    op: Operation,
    type: Type,
    default: Block,
    default_values: list[Value],
    default_types: object,
    literals: DenseElementsAttr | None,
    blocks: list[Block],
    passed: list[list[Value]],
    types: object,
) -> None:
    out.append("  default: ")
    _add_destination(out, default, default_values)
    numbers = [] if literals is None else literals.numbers()
    for at, block in enumerate(blocks):
        out += [",", NEWLINE, f"  {numbers[at % len(numbers)] % (1 << bit_width(type))}: "]
        _add_destination(out, block, passed[at])
    if blocks:
        out.append(NEWLINE)


def print_control(out: Pieces, op: Operation, control: DialectAttr) -> None:
    if number_in(control):
        out.append(f" control({_cases(control)})")


def print_result_types(out: Pieces, op: Operation, types: list[Type]) -> None:
    if types:
        add_list(out, types, " -> ")


def hint_constant(op: Operation) -> str:
    type, value = op.results[0].type, op.signature.attributes["value"]
    if isinstance(value, IntegerAttr):
        if type is I1:
            return "true" if value.value else "false"
        return f"cst{value.value}_{spell(type)}"
    if isinstance(type, VectorType):
        return f"cst_vec_{type.count}x{spell(type.element)}"
    return f"cst_{spell(type)}" if isinstance(type, IntegerType | FloatType) else "cst"


def hint_mlir_addressof(op: Operation) -> str:
    return f"{op.symbol}_addr"
