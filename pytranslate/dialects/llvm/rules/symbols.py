"""Globals, aliases, ifuncs and comdats, and the ops that refer to them."""

from typing import Final

from pytranslate.dialects.llvm.constraints import is_llvm_type
from pytranslate.dialects.llvm.rules.constants import check_string, is_zero
from pytranslate.dialects.llvm.rules.functions import check_comdat
from pytranslate.dialects.llvm.type_facts import (
    address_space_of,
    function_type_of,
    is_power_of_two,
    is_spirv_type,
)
from pytranslate.dialects.llvm.types import ArrayType, PointerType, TargetType, pointer_type
from pytranslate.errors import one_of
from pytranslate.ir.attributes import StringAttr, SymbolRefAttr
from pytranslate.ir.entities import Type
from pytranslate.ir.operations import Operation, Value
from pytranslate.ir.symbols import SymbolTables
from pytranslate.verifier.functions import declared_at, find_symbol
from pytranslate.verifier.rules import op_rule, signature_rule

_ADDRESSABLE: Final = ("llvm.mlir.global", "llvm.func", "llvm.mlir.alias", "llvm.mlir.ifunc")
_IFUNC_LINKAGES: Final = (
    "external", "private", "internal", "linkonce", "linkonce_odr", "weak", "weak_odr",
)  # fmt: skip
_VALUELESS: Final = ("llvm.void", "llvm.token", "llvm.metadata", "llvm.label")


def _check_value_type(op: Operation, type: Type) -> None:
    if type.name in _VALUELESS or not is_llvm_type(type):
        raise op.error(f"cannot have the type '{type}'")


def _check_linkage(op: Operation, allowed: tuple[str, ...]) -> None:
    linkage = op.signature.case("linkage")
    if linkage not in allowed:
        raise op.error(f"cannot have '{linkage}' linkage, only {one_of(allowed)}")


@op_rule("llvm.mlir.global", "llvm.linker_options", "llvm.module_flags")
def _stands_in_module(op: Operation, _: SymbolTables) -> None:
    parent = op.parent_op
    if parent and not (parent.definition.is_symbol_table and parent.definition.is_isolated):
        raise op.error(f"must stand directly in a module, not in '{parent.name}'")


@signature_rule("llvm.mlir.global")
def _global_signature(op: Operation) -> None:
    signature = op.signature
    type, value, linkage = (
        signature.type("global_type"),
        op.attr("value"),
        signature.case("linkage"),
    )
    _check_value_type(op, type)
    if isinstance(value, StringAttr):
        check_string(op, value, type)
    if isinstance(type, TargetType):
        if not is_spirv_type(type):
            raise op.error(f"cannot have the type '{type}'")
        if value is not None:
            raise op.error("has a target type, so only a region that gives zero can initialize it")
    if linkage == "common" and value is not None and not is_zero(value):
        raise op.error("has 'common' linkage, so its value must be zero")
    if linkage == "appending" and not isinstance(type, ArrayType):
        raise op.error(f"has 'appending' linkage, so it must be an array, not '{type}'")
    alignment = signature.integer("alignment", 1)
    if not is_power_of_two(alignment % (1 << 64)):
        raise op.error(f"needs its alignment to be a power of two, not {alignment}")


def initial_value(op: Operation) -> Value:
    """What the region of a global or an alias returns."""
    last = op.regions[0].blocks[0].ops[-1]
    if last.signature.name != "llvm.return" or not last.operands:
        raise op.error("needs its region to end with an 'llvm.return' of a value")
    return last.operands[0]


def _check_no_effects(owner: Operation) -> None:
    for op in owner.regions[0].blocks[0].ops:
        definition = op.signature.definition
        if not definition.is_registered or (
            definition.dialect == "llvm" and "pure" not in definition.row
        ):
            raise op.error(f"may have side effects, so it cannot help initialize @{owner.symbol}")


@op_rule("llvm.mlir.global")
def _global(op: Operation, symbols: SymbolTables) -> None:
    check_comdat(op, symbols)
    if op.regions[0].blocks:
        given, wanted = initial_value(op).type, op.signature.type("global_type")
        if given is not wanted:
            raise op.error(f"has the type '{wanted}', but its region returns '{given}'")
        _check_no_effects(op)
        if "value" in op.signature.attributes:
            raise op.error("cannot have both a value and a region")


@op_rule("llvm.mlir.alias")
def _alias(op: Operation, _: SymbolTables) -> None:
    _check_value_type(op, op.signature.type("alias_type"))
    _check_linkage(op, (*_IFUNC_LINKAGES, "available_externally"))
    type = initial_value(op).type
    if not isinstance(type, PointerType):
        raise op.error(f"needs its region to return a pointer, not '{type}'")
    _check_no_effects(op)


def _resolver_of(op: Operation, symbols: SymbolTables) -> Operation | None:
    """The function behind any aliases; None if one of them is more than a plain address."""
    reference = op.attr("resolver")
    assert isinstance(reference, SymbolRefAttr)
    target = find_symbol(op, symbols, reference.path[0], _ADDRESSABLE)
    seen: set[Operation] = set()
    while target.name == "llvm.mlir.alias" and target not in seen:
        seen.add(target)
        address = initial_value(target).op
        if address is None or address.name != "llvm.mlir.addressof":
            return None
        target = find_symbol(address, symbols, address.symbol or "", _ADDRESSABLE)
    if target.name != "llvm.func":
        raise op.error("needs a function as its resolver", declared_at(target))
    return target


@op_rule("llvm.mlir.ifunc")
def _ifunc(op: Operation, symbols: SymbolTables) -> None:
    _check_linkage(op, _IFUNC_LINKAGES)
    resolver = _resolver_of(op, symbols)
    if resolver is None:
        return
    notes = declared_at(resolver)
    if (
        not resolver.regions[0].blocks
        or resolver.signature.case("linkage") == "available_externally"
    ):
        raise op.error("needs its resolver to be defined in this module", notes)
    if not isinstance(function_type_of(resolver).result, PointerType):
        raise op.error("needs its resolver to return a pointer", notes)
    wanted = pointer_type(op.signature.integer("address_space"))
    if op.signature.type("resolver_type") is not wanted:
        raise op.error(f"needs the type of its resolver to be '{wanted}'")


@op_rule("llvm.mlir.addressof")
def _address(op: Operation, symbols: SymbolTables) -> None:
    target = find_symbol(op, symbols, op.symbol or "", _ADDRESSABLE)
    kind = target.signature.name
    if kind == "llvm.mlir.global":
        space = target.signature.integer("addr_space")
    elif kind == "llvm.mlir.alias":
        returned = target.regions[0].blocks[0].ops[-1].signature.operand_types
        if not returned or not isinstance(returned[0], PointerType):
            return
        space = address_space_of(returned[0])
    else:
        return
    if address_space_of(op.result.type) != space:
        message = f"needs the type '{pointer_type(space)}', for the address space of @{op.symbol}"
        raise op.error(message, declared_at(target))


@op_rule("llvm.dso_local_equivalent")
def _local_equivalent(op: Operation, symbols: SymbolTables) -> None:
    target = find_symbol(op, symbols, op.symbol or "", ["llvm.func", "llvm.mlir.alias"])
    for part in target.regions[0].blocks[0].ops if target.name == "llvm.mlir.alias" else []:
        if part.name == "llvm.mlir.addressof":
            named = symbols.find(part, part.symbol or "")
            if named is not None and named.name == "llvm.mlir.global":
                raise op.error(
                    "needs an alias of a function, not of a variable", declared_at(target)
                )
    if target.signature.case("linkage") == "extern_weak":
        raise op.error("cannot refer to an 'extern_weak' function", declared_at(target))


@op_rule("llvm.comdat")
def _only_selectors(op: Operation, _: SymbolTables) -> None:
    for inner in op.regions[0].blocks[0].ops:
        if inner.name != "llvm.comdat_selector":
            raise inner.error("cannot stand in an 'llvm.comdat', which holds only selectors")


@op_rule("llvm.mlir.global_ctors", "llvm.mlir.global_dtors")
def _structors(op: Operation, symbols: SymbolTables) -> None:
    field = op.name.rpartition("_")[2]
    functions, data = op.signature.array(field), op.signature.array("data")
    if not len(functions) == len(data) == len(op.signature.array("priorities")):
        raise op.error(f"needs '{field}', 'priorities' and 'data' to be equally long")
    for datum in data:
        is_symbol = isinstance(datum, SymbolRefAttr) and len(datum.path) == 1
        if not is_symbol and datum.name != "llvm.zero":
            raise op.error(f"needs each of its 'data' to be a symbol or #llvm.zero, not {datum}")
    for reference in functions:
        assert isinstance(reference, SymbolRefAttr)
        function = find_symbol(op, symbols, reference.path[0], ["llvm.func"])
        if not function.regions[0].blocks:
            raise op.error(f"needs {reference} to have a body", declared_at(function))
