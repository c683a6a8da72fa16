"""Modules, functions, global variables, entry points, and the dialect's attributes on any op."""

from collections.abc import Iterator
from typing import Final

from pytranslate.dialects.spirv.rules.common import expect_type, named
from pytranslate.dialects.spirv.rules.constants import SPEC_CONSTANTS
from pytranslate.dialects.spirv.rules.memory import is_physical_pointer
from pytranslate.dialects.spirv.types import ArrayType, PointerType, TensorArmType
from pytranslate.errors import InputError, one_of, suggestion
from pytranslate.ir.attributes import SymbolRefAttr, dictionary_at
from pytranslate.ir.entities import Attribute, Type
from pytranslate.ir.operations import Block, Operation
from pytranslate.ir.parametric import DialectAttr
from pytranslate.ir.symbols import SymbolTables
from pytranslate.ir.types import bit_width
from pytranslate.verifier.functions import find_symbol, function_like, inputs_and_results
from pytranslate.verifier.rules import (
    attribute_rule,
    group_rule,
    op_rule,
    parameter_rule,
    signature_rule,
)

_GLOBAL: Final = ("spirv.GlobalVariable",)
_ON_OPS: Final = named("entry_point_abi target_env")
_ON_PARAMETERS: Final = named("interface_var_abi decoration")

function_like("spirv.func")
function_like("spirv.ARM.Graph")


@op_rule(
    *_GLOBAL, *SPEC_CONSTANTS, *named("func EntryPoint ExecutionMode ARM.Graph ARM.GraphEntryPoint")
)
def _in_module(op: Operation, _: SymbolTables) -> None:
    parent = op.parent_op
    if parent is None or not parent.signature.definition.is_symbol_table:
        raise op.error("must stand directly in a module")


def _check_dialect(block: Block) -> None:
    for op in block.ops:
        if op.signature.definition.dialect != "spirv":
            raise op.error("cannot stand in a 'spirv.module', which holds only SPIR-V ops")


def _is_imported(op: Operation) -> bool:
    linkage = op.attr("linkage_attributes")
    return (
        isinstance(linkage, DialectAttr) and linkage.get("linkage_type").case("value") == "Import"
    )


@op_rule("spirv.module")
def _module(module: Operation, _: SymbolTables) -> None:
    if not module.regions[0].blocks:
        raise module.error("needs a block")
    body = module.regions[0].blocks[0]
    _check_dialect(body)
    for op in body.ops:
        if op.signature.name != "spirv.func":
            continue
        if not op.regions[0].blocks and not _is_imported(op):
            raise op.error("needs a body, or linkage_attributes whose linkage_type is Import")
        for block in op.regions[0].blocks:
            _check_dialect(block)


def _is_in_spirv_module(op: Operation) -> bool:
    return op.parent_op is not None and op.parent_op.name == "spirv.module"


@op_rule("spirv.EntryPoint")
def _entry_point(op: Operation, symbols: SymbolTables) -> None:
    if not _is_in_spirv_module(op):
        return
    find_symbol(op, symbols, op.symbol or "", ("spirv.func",))
    for variable in op.signature.array("interface"):
        assert isinstance(variable, SymbolRefAttr)
        find_symbol(op, symbols, "::".join(variable.path), _GLOBAL)


@group_rule("spirv.EntryPoint")
def _distinct_entry_points(ops: list[Operation], _: SymbolTables) -> Iterator[InputError]:
    seen: dict[tuple[object, ...], Operation] = {}
    for op in ops:
        model = op.signature.case("execution_model")
        first = seen.setdefault((op.parent, op.symbol, model), op)
        if first is not op and _is_in_spirv_module(op):
            note = [(first.offset, "it is first made one here")]
            yield op.error(f"makes @{op.symbol} a {model} entry point twice", note)


def aliasing_choices(type: Type) -> tuple[str, ...]:
    """The decorations of which a parameter that leads to a physical pointer needs one."""
    if not isinstance(type, PointerType):
        return ()
    if isinstance(type.pointee, PointerType):
        return ("AliasedPointer", "RestrictPointer") if is_physical_pointer(type.pointee) else ()
    pointer = type.pointee.element if isinstance(type.pointee, ArrayType) else type
    return ("Aliased", "Restrict") if is_physical_pointer(pointer) else ()


@signature_rule("spirv.func")
def _function(op: Operation) -> None:
    inputs, results = inputs_and_results(op.signature.type("function_type"))
    if len(results) > 1:
        raise op.error("can have at most one result")
    for index in range(len(inputs)):
        choices = aliasing_choices(inputs[index])
        given = dictionary_at(op.attr("arg_attrs"), index).entries.get("spirv.decoration")
        if choices and not (isinstance(given, DialectAttr) and given.case("value") in choices):
            wanted = f"the spirv.decoration {one_of(choices)}"
            raise op.error(f"needs {wanted} on argument {index}, for its physical pointer")


@op_rule("spirv.ARM.Graph")
def _graph(op: Operation, _: SymbolTables) -> None:
    inputs, results = inputs_and_results(op.signature.type("function_type"))
    if not results:
        raise op.error("needs at least one result")
    for type in inputs + results:
        if not isinstance(type, TensorArmType):
            raise op.error(f"can take and give only !spirv.arm.tensor, not '{type}'")


@op_rule(*_GLOBAL)
def _global_variable(op: Operation, symbols: SymbolTables) -> None:
    type = op.signature.type("type")
    if not isinstance(type, PointerType):
        raise op.error(f"needs a !spirv.ptr as its type, not '{type}'")
    if type.storage_class in ("Generic", "Function"):
        raise op.error(f"cannot be in the storage class {type.storage_class}")
    initializer = op.attr("initializer")
    if isinstance(initializer, SymbolRefAttr):
        find_symbol(op, symbols, initializer.path[0], [*SPEC_CONSTANTS, *_GLOBAL])


@op_rule("spirv.mlir.addressof")
def _address(op: Operation, symbols: SymbolTables) -> None:
    variable = find_symbol(op, symbols, op.symbol or "", _GLOBAL)
    expect_type(op, "its result", op.result.type, variable.signature.type("type"))


def _check_attribute(op: Operation, name: str, value: Attribute, known: list[str]) -> None:
    if name not in known:
        raise op.error(f"cannot have the attribute '{name}' here{suggestion(name, known)}")
    if value.name != name:
        raise op.error(f"needs '{name}' to be a #{name}<...>, not {value}")


@attribute_rule("spirv")
def _op_attributes(op: Operation) -> None:
    for name, value in op.signature.attributes.items():
        if name.startswith("spirv."):
            _check_attribute(op, name, value, _ON_OPS)


@parameter_rule("spirv")
def _parameter(op: Operation, name: str, value: Attribute, type: Type, is_result: bool) -> None:
    if is_result and op.name != "spirv.ARM.Graph":
        raise op.error(f"cannot have '{name}' on a result")
    _check_attribute(op, name, value, _ON_PARAMETERS)
    assert isinstance(value, DialectAttr)
    has_class = name == "spirv.interface_var_abi" and value.get("storage_class") is not None
    if has_class and not bit_width(type):
        raise op.error(f"can give a storage class in '{name}' only to a scalar, not to '{type}'")
