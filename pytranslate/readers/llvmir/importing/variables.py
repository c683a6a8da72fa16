"""Global variables, aliases and ifuncs."""

from typing import Any, Final

from pytranslate.dialects.llvm import carried, verbatim
from pytranslate.dialects.llvm.layout import is_sized
from pytranslate.dialects.llvm.types import ArrayType, LLVMFunctionType
from pytranslate.dialects.llvm.verbatim import ADDRESS, NUMBER, ZERO, Constant
from pytranslate.errors import InputError
from pytranslate.ir.attributes import UNIT, array_attr, symbol_attr
from pytranslate.ir.building import build
from pytranslate.ir.entities import Attribute
from pytranslate.ir.operations import Block, Operation, Region
from pytranslate.ir.parametric import dialect_attr
from pytranslate.readers.llvmir.importing.attributes import (
    passthrough,
    verbatim_metadata,
    with_groups,
)
from pytranslate.readers.llvmir.importing.carrying import carry_attachments
from pytranslate.readers.llvmir.importing.constants import ConstantOps, attribute_of
from pytranslate.readers.llvmir.importing.context import Importer
from pytranslate.readers.llvmir.importing.debug_nodes import debug_attribute_of
from pytranslate.readers.llvmir.importing.linkage import (
    comdat_of,
    is_declaration,
    linkage_attributes,
)
from pytranslate.readers.llvmir.parsing.records import Symbol
from pytranslate.readers.llvmir.parsing.types import spelled
from pytranslate.readers.llvmir.parsing.values import is_zero

_OWN_CLAUSES: Final = (
    "code_model",
    "externally_initialized",
    "thread_local",
    *carried.SANITIZERS,
)
_STRUCTORS: Final = {"@llvm.global_ctors": "ctors", "@llvm.global_dtors": "dtors"}


def _region(importer: Importer, symbol: Symbol, constant: Constant | None) -> Region:
    if constant is None:
        return Region()
    constants = ConstantOps(importer)
    end = build("llvm.return", [constants.value_of(constant, symbol.offset)])
    end.offset = symbol.offset
    end.location = importer.module_location
    block = Block(symbol.offset)
    block.set_ops([*constants.ops, end])
    return Region([block])


def variable_op(importer: Importer, symbol: Symbol) -> Operation:
    if symbol.name in _STRUCTORS:
        return _structors_op(symbol, _STRUCTORS[symbol.name])
    clauses, initializer = symbol.clauses, symbol.initializer
    if isinstance(symbol.type, LLVMFunctionType) or (initializer and not is_sized(symbol.type)):
        raise InputError(symbol.offset, f"a global cannot be of type '{spelled(symbol.type)}'")
    is_zeroed = symbol.kind == "global" and initializer is not None and is_zero(initializer)
    if clauses["linkage"] == "common" and not is_zeroed:
        raise InputError(symbol.offset, "only a variable that starts as zero can be 'common'")
    if (share := importer.reader.source.share) is not None and not share.is_first:
        initializer = None
    value = None if initializer is None else attribute_of(initializer)
    given = with_groups(importer, clauses)
    for_target = {k: v for k, v in given.items() if k[0] != "!" and k not in _OWN_CLAUSES}
    attributes = {
        **linkage_attributes(symbol),
        **_attachments(importer, symbol),
        **{name: UNIT for word, name in carried.SANITIZERS.items() if word in clauses},
        "sym_name": symbol.symbol,
        "global_type": symbol.type,
        "constant": symbol.kind == "constant",
        "value": value,
        "thread_local_": "thread_local" in clauses,
        "externally_initialized": "externally_initialized" in clauses,
        "alignment": clauses.get("align"),
        "addr_space": symbol.pointer.address_space,
        "section": clauses.get("section"),
        "comdat": comdat_of(importer, symbol),
        "target_specific_attrs": passthrough(for_target, symbol.offset),
    }
    region = _region(importer, symbol, initializer if value is None else None)
    return build("llvm.mlir.global", [], [], attributes, regions=[region])


def _attachments(importer: Importer, symbol: Symbol) -> dict[str, Any]:
    if importer.verbatim:
        return {verbatim.METADATA: verbatim_metadata(symbol.attachments)}
    attributes: dict[str, Any] = {}
    carry_attachments(attributes, symbol.attachments)
    expressions: list[Attribute] = []
    for name, node in symbol.attachments:
        if name == "associated":
            attributes[carried.ASSOCIATED] = _associated(symbol, node.operands, node.offset)
        elif name in carried.ATTACHMENTS:
            continue
        elif name != "dbg":
            importer.note_loss(node.offset, f"the '!{name}' of a global")
        elif importer.has_debug_info and (
            made := debug_attribute_of(importer, node, "DIGlobalVariableExpression")
        ):
            expressions.append(made)
    return {**attributes, "dbg_exprs": array_attr(tuple(expressions)) if expressions else None}


def _associated(symbol: Symbol, operands: list[object], offset: int) -> Attribute | None:
    target = operands[0] if len(operands) == 1 else None
    while isinstance(target, Constant) and target.text == "llvm.addrspacecast" and target.parts:
        target = target.parts[0]
    if isinstance(target, Constant) and target.kind == ZERO:
        return None
    if not isinstance(target, Constant) or target.kind != ADDRESS or target.text == symbol.symbol:
        raise InputError(offset, "'!associated' names one other global")
    return symbol_attr(target.text)


def _structors_op(symbol: Symbol, field: str) -> Operation:
    whole, type = symbol.initializer, symbol.type
    entries = [] if whole is None else [entry.parts for entry in whole.parts]
    is_list = isinstance(type, ArrayType) and type.count == len(entries)
    shapes = ((NUMBER, ADDRESS, ZERO), (NUMBER, ADDRESS, ADDRESS))
    if (
        symbol.clauses["linkage"] != "appending"
        or not is_list
        or any(tuple(part.kind for part in entry) not in shapes for entry in entries)
    ):
        message = "must be an 'appending' array of a priority, a function and a global or null"
        raise InputError(symbol.offset, f"'{symbol.name}' {message}")
    data = [
        symbol_attr(e[2].text) if e[2].kind == ADDRESS else dialect_attr("llvm.zero")
        for e in entries
    ]
    attributes = {
        field: array_attr(tuple(symbol_attr(entry[1].text) for entry in entries)),
        "priorities": [entry[0].bits for entry in entries],
        "data": array_attr(tuple(data)),
    }
    return build(f"llvm.mlir.global_{field}", [], [], attributes)


def _check_aliasee(
    importer: Importer, alias: Symbol, constant: Constant, path: set[Symbol]
) -> None:
    for part in constant.parts:
        _check_aliasee(importer, alias, part, path)
    if constant.kind != ADDRESS:
        return
    target = importer.by_op_name[constant.text]
    if target in path:
        raise InputError(alias.offset, f"'{alias.name}' leads to a cycle of aliases")
    if is_declaration(target):
        raise InputError(
            alias.offset, f"'{alias.name}' needs a definition, and '{target.name}' is none"
        )
    if (
        target.kind == "alias"
        and target.initializer
        and ("aliasee", target) not in importer.converted
    ):
        path.add(target)
        _check_aliasee(importer, alias, target.initializer, path)
        path.remove(target)
        importer.converted["aliasee", target] = True


def alias_op(importer: Importer, symbol: Symbol) -> Operation:
    assert symbol.initializer is not None
    _check_aliasee(importer, symbol, symbol.initializer, {symbol})
    attributes = {
        **linkage_attributes(symbol),
        "sym_name": symbol.symbol,
        "alias_type": symbol.type,
        "thread_local_": "thread_local" in symbol.clauses,
    }
    region = _region(importer, symbol, symbol.initializer)
    return build("llvm.mlir.alias", [], [], attributes, regions=[region])


def ifunc_op(importer: Importer, symbol: Symbol) -> Operation:
    resolver = symbol.initializer
    if resolver is None or resolver.kind != ADDRESS:
        raise InputError(symbol.offset, "the resolver of an ifunc must be a function or an alias")
    attributes = {
        **linkage_attributes(symbol),
        "sym_name": symbol.symbol,
        "i_func_type": symbol.type,
        "resolver": resolver.text,
        "resolver_type": resolver.type,
        "address_space": symbol.pointer.address_space,
    }
    return build("llvm.mlir.ifunc", [], [], attributes)
