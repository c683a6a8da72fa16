"""Linkage, the types of globals, aliases and module flags."""

from collections.abc import Iterator
from typing import Final

from pytranslate.dialects.llvm.export_rules.running import group_rule, op_rule, signature_rule
from pytranslate.dialects.llvm.rules.constants import is_zero
from pytranslate.dialects.llvm.type_facts import is_scalable, is_storable, types_within
from pytranslate.dialects.llvm.types import ArrayType
from pytranslate.errors import InputError
from pytranslate.ir.entities import Type
from pytranslate.ir.operations import Operation
from pytranslate.ir.parametric import DialectAttr
from pytranslate.ir.symbols import SymbolTables
from pytranslate.verifier.functions import declared_at

_INTERPOSABLE: Final = ("weak", "linkonce")
# The globals that the linker joins, and what they list.
_LISTS: Final = {
    **dict.fromkeys(("llvm.used", "llvm.compiler.used"), "llvm.ptr"),
    **dict.fromkeys(("llvm.global_ctors", "llvm.global_dtors"), "llvm.struct"),
}
# The kind of value that each way of merging a module flag needs.
_FLAG_VALUES: Final = {
    "max": "integer",
    "min": "integer",
    "append": "array",
    "append_unique": "array",
    "require": "pair",
}


@signature_rule("llvm.func", "llvm.mlir.global", "llvm.mlir.alias", "llvm.mlir.ifunc")
def _local_symbols_are_not_hidden(op: Operation) -> None:
    linkage, visibility = op.signature.case("linkage"), op.signature.case("visibility_")
    if visibility and linkage in ("private", "internal"):
        raise op.error(f"cannot be both '{linkage}' and '{visibility}'")


def is_declaration(op: Operation) -> bool:
    """Whether the linker has to find the function or global elsewhere."""
    linkage = op.signature.case("linkage")
    if linkage in ("extern_weak", "available_externally"):
        return True
    has_body = not op.regions or bool(op.regions[0].blocks)
    return linkage == "external" and not has_body and "value" not in op.signature.attributes


@op_rule("llvm.mlir.global")
def _global(op: Operation, _: SymbolTables) -> None:
    signature = op.signature
    type = signature.type("global_type")
    if type.name in ("llvm.func", "llvm.x86_amx") or any(map(is_scalable, types_within(type))):
        raise op.error(f"cannot have the type '{type}'")
    if signature.integer("addr_space") >> 24:
        raise op.error("needs an address space below 2^24")
    if is_declaration(op):
        if "comdat" in signature.attributes:
            raise op.error("is defined elsewhere, so it cannot be in a comdat")
    elif not is_storable(type):
        raise op.error(f"is defined here, so it needs a type with a size, not '{type}'")
    elif op.symbol in _LISTS:
        _check_list(op, type, _LISTS[op.symbol])
    if signature.case("linkage") == "common":
        if "constant" in signature.attributes or "comdat" in signature.attributes:
            raise op.error("has 'common' linkage, so it cannot be constant or in a comdat")
        if "value" not in signature.attributes and not _gives_zero(op):
            raise op.error("has 'common' linkage, so it needs the value zero")


def _check_list(op: Operation, type: Type, element: str) -> None:
    is_list = isinstance(type, ArrayType) and type.element.name == element
    if not is_list or op.signature.case("linkage") != "appending":
        raise op.error(f"is named @{op.symbol}, so it must be an 'appending' array of !{element}")


def _gives_zero(op: Operation) -> bool:
    parts = [part for block in op.regions[0].blocks for part in block.ops[:-1]]
    values = [part.signature.attributes.get("value") for part in parts]
    has_address = any(part.symbol is not None for part in parts)
    has_zero = any(part.name in ("llvm.mlir.zero", "llvm.mlir.constant") for part in parts)
    return has_zero and not has_address and all(map(is_zero, filter(None, values)))


def _aliased(alias: Operation, symbols: SymbolTables) -> list[Operation]:
    addresses = [op for op in alias.regions[0].blocks[0].ops if op.name == "llvm.mlir.addressof"]
    return list(filter(None, [symbols.find(op, op.symbol or "") for op in addresses]))


@group_rule("llvm.mlir.alias")
def _aliases(aliases: list[Operation], symbols: SymbolTables) -> Iterator[InputError]:
    targets = {alias: _aliased(alias, symbols) for alias in aliases}
    for alias in aliases:
        is_borrowed = alias.signature.case("linkage") == "available_externally"
        for target in targets[alias]:
            linkage = target.signature.case("linkage")
            if is_borrowed != is_declaration(target) or (is_borrowed and linkage == "external"):
                wanted = "'available_externally' too" if is_borrowed else "defined in this module"
                yield alias.error(f"needs @{target.symbol} to be {wanted}", declared_at(target))
            elif target in targets and linkage in _INTERPOSABLE:
                yield alias.error(f"cannot stand for a '{linkage}' alias", declared_at(target))
    is_open: dict[Operation, bool] = {}

    def is_cyclic(alias: Operation) -> bool:
        if alias in targets and alias not in is_open:
            is_open[alias] = True
            is_open[alias] = any(map(is_cyclic, targets[alias]))
        return is_open.get(alias, False)

    yield from [alias.error("leads to a cycle of aliases") for alias in aliases if is_cyclic(alias)]


@group_rule("llvm.module_flags")
def _module_flags(ops: list[Operation], _: SymbolTables) -> Iterator[InputError]:
    seen: set[tuple[object, str]] = set()
    for op in ops:
        for flag in op.signature.array("flags"):
            assert isinstance(flag, DialectAttr)
            key, behavior, kind = flag.string("key"), flag.case("behavior"), flag.get("value").name
            wanted = _FLAG_VALUES.get(behavior, kind)
            if (op.parent, key) in seen:
                yield op.error(f'sets the flag "{key}" twice')
            elif kind != wanted and not (wanted == "array" and kind == "llvm.profile_summary"):
                yield op.error(f"cannot merge the value of \"{key}\" by '{behavior}'")
            seen.add((op.parent, key))


@op_rule("llvm.mlir.addressof")
def _address_of_function(op: Operation, symbols: SymbolTables) -> None:
    if (op.symbol or "").startswith("llvm."):
        target = symbols.find(op, op.symbol or "")
        if target is not None and target.name == "llvm.func":
            raise op.error("cannot take the address of an intrinsic", declared_at(target))
