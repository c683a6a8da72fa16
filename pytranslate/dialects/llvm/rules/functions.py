"""Functions, returns, exception handling and block tags."""

from collections.abc import Iterator

from pytranslate.dialects.llvm.type_facts import (
    function_type_of,
    is_compatible,
    parameters_and_results,
    results_of,
)
from pytranslate.dialects.llvm.types import PTR, ArrayType
from pytranslate.errors import InputError
from pytranslate.ir.attributes import SymbolRefAttr
from pytranslate.ir.entities import Attribute
from pytranslate.ir.operations import Operation, origin
from pytranslate.ir.parametric import DialectAttr
from pytranslate.ir.symbols import SymbolTables
from pytranslate.verifier.functions import check_return, declared_at, find_symbol, function_like
from pytranslate.verifier.rules import group_rule, op_rule, signature_rule

function_like("llvm.func", parameters_and_results)


def enclosing_function(op: Operation) -> Operation | None:
    around = op.parent_op
    while around is not None and around.signature.name != "llvm.func":
        around = around.parent_op
    return around


def check_comdat(op: Operation, symbols: SymbolTables) -> None:
    comdat = op.signature.attributes.get("comdat")
    if isinstance(comdat, SymbolRefAttr):
        selector = symbols.find_path(op, comdat.path)
        if selector is None or selector.signature.name != "llvm.comdat_selector":
            raise op.error(f"needs its comdat {comdat} to name an 'llvm.comdat_selector'")


@signature_rule("llvm.func")
def _linkage_is_not_common(op: Operation) -> None:
    if op.signature.case("linkage") == "common":
        raise op.error("cannot have 'common' linkage, which is for variables")


@op_rule("llvm.func")
def _function(op: Operation, symbols: SymbolTables) -> None:
    check_comdat(op, symbols)
    attributes = op.signature.attributes
    if not op.regions[0].blocks:
        if op.signature.case("linkage") not in ("external", "extern_weak"):
            raise op.error("has no body, so its linkage must be 'external' or 'extern_weak'")
        return
    if "no_inline" in attributes and "always_inline" in attributes:
        raise op.error("cannot be both 'no_inline' and 'always_inline'")
    if "optimize_none" in attributes and "no_inline" not in attributes:
        raise op.error("needs 'no_inline' beside 'optimize_none'")
    for type in function_type_of(op).parameters:
        if type is not PTR and not is_compatible(type):
            raise op.error(f"cannot take '{type}', which LLVM does not have")


@op_rule("llvm.return")
def _return(op: Operation, _: SymbolTables) -> None:
    function = enclosing_function(op)
    if function is not None:
        check_return(op, function, results_of(function_type_of(function)))


@op_rule("llvm.landingpad")
def _landing_pad(op: Operation, _: SymbolTables) -> None:
    function = enclosing_function(op)
    if function is not None and function.attr("personality") is None:
        raise op.error("needs its function to have a 'personality'", declared_at(function))
    if not op.operands and op.attr("cleanup") is None:
        raise op.error("needs 'cleanup' or at least one clause")
    for index, clause in enumerate(op.operands):
        source = clause.op
        if source is not None and source.signature.name == "llvm.bitcast":
            is_constant = origin(source.operands[0]) == "llvm.mlir.addressof"
        else:
            is_constant = origin(clause) in ("llvm.mlir.zero", "llvm.mlir.addressof")
        if not is_constant and not isinstance(clause.type, ArrayType):
            notes = [] if source is None else [(source.offset, "the value is defined here")]
            raise op.error(f"needs clause {index} to be null or the address of a global", notes)


@group_rule("llvm.landingpad", "llvm.resume")
def _one_exception_type(ops: list[Operation], _: SymbolTables) -> Iterator[InputError]:
    firsts: dict[Operation, Operation] = {}
    for op in ops:
        function = enclosing_function(op)
        if function is None:
            continue
        first = firsts.setdefault(function, op)
        old, new = (first.results or first.operands)[0].type, (op.results or op.operands)[0].type
        if old is not new:
            notes = [(first.offset, f"this has '{old}'"), (op.offset, f"this has '{new}'")]
            yield function.error("needs one type for all its landing pads and resumes", notes)


@group_rule("llvm.blocktag", "llvm.blockaddress")
def _block_tags(ops: list[Operation], symbols: SymbolTables) -> Iterator[InputError]:
    tags: dict[tuple[Operation | None, Attribute | None], Operation] = {}
    for op in ops:
        if op.signature.name == "llvm.blocktag":
            function = enclosing_function(op)
            first = tags.setdefault((function, op.attr("tag")), op)
            if first is not op and function is not None:
                notes = [(first.offset, "it is first used here")]
                yield op.error("repeats a tag of the same function", notes)
    for op in ops:
        address = op.attr("block_addr")
        if not isinstance(address, DialectAttr):
            continue
        try:
            function = find_symbol(op, symbols, address.get("function").path[0], ["llvm.func"])
        except InputError as error:
            yield error
            continue
        if (function, address.get("tag")) not in tags:
            tag = address.get("tag").get("id")
            yield op.error(f"needs an 'llvm.blocktag' with the id {tag}", declared_at(function))
