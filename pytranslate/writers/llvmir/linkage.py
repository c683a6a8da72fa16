"""What variables, functions and aliases say about how they are linked."""

from typing import Final

from pytranslate.dialects.llvm import carried
from pytranslate.dialects.llvm.types import PointerType, pointer_type
from pytranslate.escapes import quoted
from pytranslate.ir.attributes import SymbolRefAttr
from pytranslate.ir.operations import Operation
from pytranslate.ir.signatures import Signature
from pytranslate.writers.llvmir.carrying import clause
from pytranslate.writers.llvmir.constants import Address
from pytranslate.writers.llvmir.context import Context
from pytranslate.writers.llvmir.instructions.memory import alignment_text
from pytranslate.writers.llvmir.refusal import RefusalError
from pytranslate.writers.llvmir.spelling import identifier

FUNCTION: Final = "llvm.func"
VARIABLE: Final = "llvm.mlir.global"
ALIAS: Final = "llvm.mlir.alias"
IFUNC: Final = "llvm.mlir.ifunc"
SYMBOL_OPS: Final = (FUNCTION, VARIABLE, ALIAS, IFUNC)
_LOCAL: Final = ("private", "internal")
_REPLACEABLE: Final = ("weak", "linkonce", "common", "extern_weak")


def linkage_words(signature: Signature) -> str:
    """Linkage, preemption, visibility, storage and thread locality, each with a space after it."""
    linkage, visibility = signature.case("linkage"), signature.case("visibility_")
    words = [] if linkage == "external" else [linkage]
    is_implied = linkage in _LOCAL or (visibility != "" and linkage != "extern_weak")
    if "dso_local" in signature.attributes and not is_implied:
        words.append("dso_local")
    if visibility:
        words.append(visibility)
    if storage := clause(signature, carried.DLL_STORAGE):
        words.append(storage)
    if "thread_local_" in signature.attributes:
        model = clause(signature, carried.THREAD_LOCAL_MODEL)
        words.append(f"thread_local({model})" if model else "thread_local")
    return "".join([word + " " for word in words])


def comdat_of(op: Operation) -> str | None:
    reference = op.signature.attributes.get("comdat")
    return reference.path[-1] if isinstance(reference, SymbolRefAttr) else None


def partition_clause(signature: Signature, separator: str) -> str:
    partition = clause(signature, carried.PARTITION)
    return f"{separator}partition {quoted(partition)}" if partition else ""


def placement(op: Operation, separator: str) -> str:
    """Where it goes in the object file: all from the section to the alignment."""
    signature = op.signature
    words: list[str] = []
    if section := signature.string("section"):
        words.append(f"section {quoted(section)}")
    if partition := partition_clause(signature, ""):
        words.append(partition)
    if op.name == VARIABLE:
        if model := clause(signature, carried.CODE_MODEL):
            words.append(f'code_model "{model}"')
        words += [word for word, name in carried.SANITIZERS.items() if name in signature.attributes]
    if (comdat := comdat_of(op)) is not None:
        words.append("comdat" if comdat == op.symbol else f"comdat({identifier('$', comdat)})")
    if alignment := signature.integer("alignment"):
        words.append(alignment_text(alignment))
    return "".join([separator + word for word in words])


def add_address(context: Context, op: Operation) -> None:
    """For one of the `SYMBOL_OPS`."""
    if "\0" in (op.symbol or ""):
        raise RefusalError("has a NUL character in its name, which LLVM does not allow")
    attributes = op.signature.attributes
    if carried.DLL_STORAGE in attributes or carried.ADDRESS_SPACE in attributes:
        context.doubt(op)
    if op.name == FUNCTION:
        space = context.layout.function_space(op.signature)
    elif op.name == ALIAS:
        aliasee = op.regions[0].blocks[0].ops[-1].operands[0].type
        space = aliasee.address_space if isinstance(aliasee, PointerType) else 0
    else:
        space = op.signature.integer("addr_space") + op.signature.integer("address_space")
    context.addresses[op.symbol or ""] = _address(op, space)


def _address(op: Operation, address_space: int) -> Address:
    signature = op.signature
    linkage = signature.case("linkage")
    address = Address(pointer_type(address_space), identifier("@", op.symbol or ""))
    is_alias = op.name == ALIAS
    address.may_be_null = linkage == "extern_weak" or address_space != 0 or is_alias
    address.is_thread_local = "thread_local_" in signature.attributes
    is_unnamed = signature.case("unnamed_addr") == "unnamed_addr"
    address.may_be_shared = linkage in _REPLACEABLE or is_unnamed or is_alias
    if op.name == VARIABLE and linkage != "extern_weak":
        address.value_type = signature.type("global_type")
    return address
