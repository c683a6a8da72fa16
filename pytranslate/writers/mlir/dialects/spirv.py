"""The custom directives of the SPIR-V dialect. One that may print nothing adds its own space."""

from functools import lru_cache

from pytranslate.dialects.spirv.types import PointerType
from pytranslate.ir.attributes import ArrayAttr, IntegerAttr, StringAttr
from pytranslate.ir.definitions import enum_named
from pytranslate.ir.entities import Attribute, Type
from pytranslate.ir.operations import Operation, Region, Value
from pytranslate.ir.parametric import DialectAttr, number_in
from pytranslate.ir.types import I1, FloatType, IntegerType, TensorType, VectorType
from pytranslate.spelling import spell
from pytranslate.spelling.pieces import Pieces, add_list
from pytranslate.spelling.words import case_text
from pytranslate.writers.mlir.dialects import cf, func
from pytranslate.writers.mlir.generic import generic_layout
from pytranslate.writers.mlir.pieces import add_attributes

print_signature = func.print_signature
print_switch_op_cases = cf.print_switch_op_cases
_type_text = lru_cache(maxsize=32)(spell)


def _cases(attribute: DialectAttr) -> str:
    enum = enum_named(attribute.definition.parameters[0].constraint.words[0])
    return case_text(enum, number_in(attribute))


def _pointer(value: Value) -> PointerType:
    assert isinstance(value.type, PointerType)
    return value.type


def print_module_models(out: Pieces, op: Operation, *models: DialectAttr) -> None:
    out.append(" ".join([_cases(model) for model in models]))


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
    out: Pieces, op: Operation, access: Attribute | None, alignment: Attribute | None
) -> None:
    if isinstance(access, DialectAttr):
        out.append(f' ["{_cases(access)}"')
        out.append(f", {alignment.bits}]" if isinstance(alignment, IntegerAttr) else "]")


def print_source_memory_access(
    out: Pieces, op: Operation, access: Attribute | None, alignment: Attribute | None
) -> None:
    """Without its own, the source has the target's memory access."""
    out.append(", ")
    if access is None:
        print_memory_access(out, op, op.attr("memory_access"), op.attr("alignment"))
    else:
        print_memory_access(out, op, access, alignment)


def print_accessed_pointer(out: Pieces, op: Operation, *implied: object) -> None:
    pass


def print_copied_type(out: Pieces, op: Operation, *implied: object) -> None:
    out.append(_pointer(op.operands[0]).pointee)


def print_branch_weights(out: Pieces, op: Operation, weights: ArrayAttr) -> None:
    add_list(out, [str(number_in(weight)) for weight in weights.elements], "[", "]")


def print_control(out: Pieces, op: Operation, control: DialectAttr) -> None:
    if number_in(control):
        out.append(f" control({_cases(control)})")


def print_result_types(out: Pieces, op: Operation, types: list[Type]) -> None:
    if types:
        add_list(out, types, " -> ")


def hint_constant(op: Operation) -> str:
    type, value = op.result.type, op.signature.attributes["value"]
    if isinstance(value, IntegerAttr):
        if type is I1:
            return "true" if value.value else "false"
        return f"cst{value.value}_{_type_text(type)}"
    if isinstance(type, VectorType):
        return f"cst_vec_{type.count}x{_type_text(type.element)}"
    return f"cst_{_type_text(type)}" if isinstance(type, IntegerType | FloatType) else "cst"


def hint_mlir_addressof(op: Operation) -> str:
    return f"{op.symbol}_addr"
