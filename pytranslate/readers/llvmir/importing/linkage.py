"""What functions, variables and aliases have in common, and LLVM's rules for it."""

from typing import Any, Final

from pytranslate.errors import InputError
from pytranslate.ir.attributes import symbol_attr
from pytranslate.ir.entities import Attribute
from pytranslate.readers.llvmir.importing.carrying import carried_clauses
from pytranslate.readers.llvmir.importing.context import Importer
from pytranslate.readers.llvmir.parsing.names import bare
from pytranslate.readers.llvmir.parsing.records import Symbol

COMDATS: Final = "__llvm_global_comdat"
_LOCAL: Final = ("private", "internal")
_DECLARED: Final = ("external", "extern_weak")
_REFUSED: Final = ("prefix", "prologue")


def is_declaration(symbol: Symbol) -> bool:
    return symbol.initializer is None and not symbol.has_body


def linkage_attributes(symbol: Symbol) -> dict[str, Any]:
    clauses = symbol.clauses
    linkage = clauses["linkage"]
    visibility = clauses.get("visibility", "default").removeprefix("default")
    if is_declaration(symbol) and linkage not in _DECLARED:
        raise InputError(symbol.offset, f"a declaration cannot have '{linkage}' linkage")
    if linkage == "extern_weak" and not is_declaration(symbol):
        raise InputError(symbol.offset, "only a declaration can have 'extern_weak' linkage")
    if linkage in _LOCAL and visibility:
        raise InputError(symbol.offset, f"what has '{linkage}' linkage cannot be '{visibility}'")
    for word in _REFUSED:
        if word in clauses:
            raise InputError(symbol.offset, f"the LLVM dialect has no place for '{word}' data")
    is_implicitly_local = linkage in _LOCAL or bool(visibility and linkage != "extern_weak")
    return {
        **carried_clauses(clauses),
        "linkage": linkage,
        "visibility_": visibility,
        "unnamed_addr": clauses.get("unnamed_addr"),
        "dso_local": is_implicitly_local or clauses.get("preemption") == "dso_local",
    }


def comdat_of(importer: Importer, symbol: Symbol) -> Attribute | None:
    name = symbol.comdat
    if not name:
        return None
    if name not in importer.reader.comdats:
        raise InputError(symbol.offset, f"the comdat '{name}' is not defined")
    if is_declaration(symbol) or symbol.clauses["linkage"] in ("common", "available_externally"):
        raise InputError(
            symbol.offset, "only a definition that this module provides can be in a comdat"
        )
    return symbol_attr(COMDATS, bare(name))
