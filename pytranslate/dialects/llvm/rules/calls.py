"""Calls, invokes and operand bundles."""

from typing import Final

from pytranslate.dialects.llvm.rules.functions import enclosing_function
from pytranslate.dialects.llvm.type_facts import function_type_of, results_of
from pytranslate.dialects.llvm.types import LLVMFunctionType, PointerType
from pytranslate.errors import counted
from pytranslate.ir.attributes import StringAttr
from pytranslate.ir.entities import Type
from pytranslate.ir.locations import (
    UNKNOWN_LOCATION,
    CallSiteLocation,
    FusedLocation,
    Location,
    NameLocation,
)
from pytranslate.ir.operations import Operation
from pytranslate.ir.parametric import DialectAttr
from pytranslate.ir.symbols import SymbolTables
from pytranslate.verifier.functions import check_call, declared_at, find_symbol, mismatch
from pytranslate.verifier.rules import op_rule, signature_rule

CALLABLE: Final = ("llvm.func", "llvm.mlir.ifunc")


def argument_types(op: Operation) -> tuple[Type, ...]:
    """Of a call or an invoke, without the pointer that an indirect one calls."""
    types = op.signature.types("callee_operands")
    return types[1:] if op.symbol is None else types


def subprogram_in(location: Location | None) -> DialectAttr | None:
    """The first `#llvm.di_subprogram` that a part of the location is fused with."""
    waiting = [location]
    while waiting:
        part = waiting.pop()
        if isinstance(part, FusedLocation):
            metadata = part.metadata
            if isinstance(metadata, DialectAttr) and metadata.name == "llvm.di_subprogram":
                return metadata
            waiting.extend(reversed(part.parts))
        elif isinstance(part, NameLocation):
            waiting.append(part.child)
        elif isinstance(part, CallSiteLocation):
            waiting += [part.caller, part.callee]
    return None


@signature_rule("llvm.call", "llvm.invoke", "llvm.call_intrinsic", "llvm.intr.assume")
def _bundle_tags(op: Operation) -> None:
    tags = op.signature.array("op_bundle_tags")
    bundles = len(op.signature.group_sizes("op_bundle_operands"))
    if not all(isinstance(tag, StringAttr) for tag in tags):
        raise op.error("needs each of its 'op_bundle_tags' to be a string")
    if len(tags) != bundles:
        raise op.error(f"has {counted(bundles, 'operand bundle')}, but {counted(len(tags), 'tag')}")


@signature_rule("llvm.call_intrinsic")
def _intrinsic_name(op: Operation) -> None:
    if not op.signature.string("intrin").startswith("llvm."):
        raise op.error("needs the name of its intrinsic to start with 'llvm.'")


@signature_rule("llvm.inline_asm")
def _asm_is_not_musttail(op: Operation) -> None:
    if op.signature.case("tail_call_kind") == "musttail":
        raise op.error("cannot be 'musttail'")


def _check_variadic_type(op: Operation) -> None:
    if "var_callee_type" not in op.signature.attributes:
        return
    type = function_type_of(op, "var_callee_type")
    if not type.is_variadic:
        raise op.error(f"needs a type that ends in '...' in 'vararg', not '{type}'")
    fixed = argument_types(op)[: len(type.parameters)]
    problem = mismatch(fixed, type.parameters, "argument") or mismatch(
        op.signature.result_types, results_of(type), "result"
    )
    if problem:
        raise op.error(f"does not fit its 'vararg' type '{type}': it has {problem}")


def check_callee(op: Operation, symbols: SymbolTables) -> Operation | None:
    """Checks a call or an invoke against what it calls, and returns that if it is a symbol."""
    name = op.symbol
    if name is None:
        types = op.signature.types("callee_operands")
        if not types or not isinstance(types[0], PointerType):
            raise op.error("needs a symbol or a pointer to call")
        return None
    callee = find_symbol(op, symbols, name, CALLABLE)
    is_function = callee.signature.name == "llvm.func"
    type = callee.signature.type("function_type" if is_function else "i_func_type")
    if type is op.signature.fitted_type:
        return callee
    if not isinstance(type, LLVMFunctionType):
        raise op.error(f"cannot call @{name}, whose type is '{type}'", declared_at(callee))
    arguments = op.signature.operand_types
    if op.successors or "op_bundle_tags" in op.signature.attributes:
        arguments = argument_types(op)
    if type.is_variadic:
        if "var_callee_type" not in op.signature.attributes:
            message = f"calls a variadic function, so it needs 'vararg({type})'"
            raise op.error(message, declared_at(callee))
        arguments = arguments[: len(type.parameters)]
    check_call(op, callee, arguments, type.parameters, results_of(type))
    op.signature.fitted_type = type
    return callee


@op_rule("llvm.call")
def _call(op: Operation, symbols: SymbolTables) -> None:
    _check_variadic_type(op)
    check_located_call(op, check_callee(op, symbols))


def check_located_call(op: Operation, callee: Operation | None) -> None:
    if op.location is not UNKNOWN_LOCATION or callee is None:
        return
    caller = enclosing_function(op)
    is_defined = bool(callee.regions and callee.regions[0].blocks)
    if is_defined and caller and subprogram_in(caller.location) and subprogram_in(callee.location):
        raise op.error("needs a location, since both its function and its callee have debug info")


@op_rule("llvm.invoke")
def _invoke(op: Operation, _: SymbolTables) -> None:
    _check_variadic_type(op)
    pad = op.successors[1]
    if not pad.ops or pad.ops[0].signature.name != "llvm.landingpad":
        notes = [(pad.offset, "this is the block")]
        raise op.error("needs its unwind block to start with an 'llvm.landingpad'", notes)
