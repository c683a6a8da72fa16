"""Constants and specialization constants."""

from typing import Final

from pytranslate.dialects.spirv.rules.common import expect_type, named
from pytranslate.dialects.spirv.types import (
    ArrayType,
    CooperativeMatrixType,
    is_composite,
    is_scalar,
    member_count,
    member_type,
)
from pytranslate.errors import counted
from pytranslate.ir.attributes import ArrayAttr, FloatAttr, IntegerAttr, SymbolRefAttr
from pytranslate.ir.elements import DenseElementsAttr
from pytranslate.ir.entities import Attribute, Type
from pytranslate.ir.operations import Operation
from pytranslate.ir.symbols import SymbolTables
from pytranslate.verifier.functions import find_symbol
from pytranslate.verifier.rules import op_rule, signature_rule

SPEC_CONSTANTS: Final = named(
    "SpecConstant SpecConstantComposite EXT.SpecConstantCompositeReplicate SpecConstantOp"
)
_CONSTANT_VALUES: Final = named("Constant mlir.referenceof SpecConstantOperation")


def type_of_spec_constant(op: Operation) -> Type:
    value = op.signature.attributes.get("default_value")
    return value.type if isinstance(value, IntegerAttr | FloatAttr) else op.signature.type("type")


def _check_dense(op: Operation, value: DenseElementsAttr, type: Type) -> None:
    if isinstance(type, CooperativeMatrixType) and not value.is_splat:
        raise op.error("needs one value for every element of a cooperative matrix")
    if value.type is type:
        return
    element: Type = type
    count = 1
    while isinstance(element, ArrayType):
        count *= element.count
        element = element.element
    if element is type or not is_scalar(element):
        raise op.error(f"cannot make '{type}' from a value of type '{value.type}'")
    expect_type(op, "its value's elements", value.type.element, element)
    if value.type.count != count:
        raise op.error(f"needs {counted(count, 'element')} for '{type}', not {value.type.count}")


def _check_value(op: Operation, value: Attribute, type: Type) -> None:
    if isinstance(value, IntegerAttr | FloatAttr):
        expect_type(op, "its value", value.type, type)
    elif isinstance(value, DenseElementsAttr):
        _check_dense(op, value, type)
    elif not isinstance(value, ArrayAttr):
        raise op.error(f"needs a number, dense elements or a list as its value, not {value}")
    elif not isinstance(type, ArrayType):
        raise op.error(f"has a list as its value, so it needs a !spirv.array, not '{type}'")
    else:
        for element in value.elements:
            _check_value(op, element, type.element)


@signature_rule("spirv.Constant")
def _constant(op: Operation) -> None:
    _check_value(op, op.signature.attributes["value"], op.result.type)


def _fits(value: Attribute, type: Type) -> bool:
    if not isinstance(value, ArrayAttr):
        return getattr(value, "type", None) is type
    if not isinstance(type, ArrayType) or type.count != len(value.elements):
        return False
    return all(_fits(element, type.element) for element in value.elements)


@signature_rule("spirv.EXT.ConstantCompositeReplicate")
def _replicate(op: Operation) -> None:
    """The value may be a member at any depth."""
    value = op.signature.attributes["value"]
    member = member_type(op.result.type, 0)
    while member is not None and not _fits(value, member):
        member = member_type(member, 0)
    if member is None:
        raise op.error(f"cannot fill '{op.result.type}' with {value}")


@signature_rule("spirv.SpecConstant")
def _spec_constant(op: Operation) -> None:
    number, value = op.attr("spec_id"), op.attr("default_value")
    if isinstance(number, IntegerAttr) and number.value < 0:
        raise op.error("cannot have a negative spec_id")
    if not isinstance(value, IntegerAttr | FloatAttr) or not is_scalar(value.type):
        raise op.error(f"needs a bool, integer or float that SPIR-V has, not {value}")


@op_rule(*SPEC_CONSTANTS[1:3])
def _spec_composite(op: Operation, symbols: SymbolTables) -> None:
    type = op.signature.type("type")
    if not is_composite(type):
        raise op.error(f"needs a composite type, not '{type}'")
    replicated = op.attr("constituent")
    parts = op.signature.array("constituents") if replicated is None else (replicated,)
    count = member_count(type)
    if replicated is None and count is None:
        raise op.error(f"cannot list the members of '{type}'")
    if replicated is None and count != len(parts):
        raise op.error(f"needs {counted(count or 0, 'member')} for '{type}', not {len(parts)}")
    for index, part in enumerate(parts):
        assert isinstance(part, SymbolRefAttr)
        given = type_of_spec_constant(find_symbol(op, symbols, part.path[0], SPEC_CONSTANTS))
        expect_type(op, f"member {index}", given, member_type(type, index) or type)


@op_rule("spirv.SpecConstantOp")
def _spec_op(op: Operation, symbols: SymbolTables) -> None:
    from pytranslate.spirv.grammar import CORE

    operation, parts = op.signature.string("operation"), op.signature.array("constituents")
    entry = CORE.find(CORE.numbers.get(f"Op{operation}", -1))
    if entry is None or not entry.has_type:
        raise op.error(f"needs the name of an instruction with a result, not '{operation}'")
    kinds = entry.operands[2:]
    least = kinds.count("IdRef")
    if len(parts) < least or (len(parts) > least and "IdRef*" not in kinds):
        raise op.error(f"needs {counted(least, 'operand')} for {operation}, not {len(parts)}")
    takes_literals = "LiteralInteger*" in kinds
    if takes_literals != bool(op.signature.array("literals")):
        raise op.error(f"{'needs' if takes_literals else 'cannot have'} literals for {operation}")
    if not {"IdRef", "IdRef*", "LiteralInteger*"}.issuperset(kinds):
        raise op.error(f"cannot be {operation}, which specialization does not evaluate")
    for part in parts:
        assert isinstance(part, SymbolRefAttr)
        find_symbol(op, symbols, part.path[0], [*SPEC_CONSTANTS, "spirv.GlobalVariable"])


@op_rule("spirv.mlir.referenceof")
def _reference(op: Operation, symbols: SymbolTables) -> None:
    constant = find_symbol(op, symbols, op.symbol or "", SPEC_CONSTANTS)
    expect_type(op, "its result", op.result.type, type_of_spec_constant(constant))


@op_rule("spirv.SpecConstantOperation")
def _spec_operation(op: Operation, _: SymbolTables) -> None:
    ops = op.regions[0].blocks[0].ops
    if len(ops) != 2 or ops[1].operands != ops[0].results:
        raise op.error("must hold one op, and yield its result")
    if "UsableInSpecConstantOp" not in ops[0].definition.trait_names:
        raise op.error(f"cannot wrap '{ops[0].name}', which specialization cannot evaluate")
    expect_type(op, "its result", op.result.type, ops[0].result.type)
    for operand in ops[0].operands:
        if operand.op is None or operand.op.name not in _CONSTANT_VALUES:
            raise op.error("needs constants as the operands of the op that it wraps")
