"""What a `musttail` call needs of its function and of what follows it."""

from pytranslate.dialects.llvm.rules.calls import argument_types
from pytranslate.dialects.llvm.rules.functions import enclosing_function
from pytranslate.dialects.llvm.type_facts import function_type_of, results_of
from pytranslate.ir.operations import Operation
from pytranslate.verifier.functions import declared_at


def check_must_tail(op: Operation) -> None:
    function, block = enclosing_function(op), op.parent
    assert block is not None
    *between, last = block.ops[block.ops.index(op) + 1 :] or [op]
    is_direct = all("ConstantLike" in other.definition.trait_names for other in between)
    returned = [
        value for value in last.operands if value.op is None or value.op.name != "llvm.mlir.undef"
    ]
    if (
        function is None
        or last.name != "llvm.return"
        or not is_direct
        or returned not in ([], list(op.results))
    ):
        raise op.error("is 'musttail', so a return of its result must follow it")
    type, convention = function_type_of(function), op.signature.case("CConv")
    is_variadic = "var_callee_type" in op.signature.attributes
    parameters = (
        function_type_of(op, "var_callee_type").parameters if is_variadic else argument_types(op)
    )
    if (
        convention != function.signature.case("CConv")
        or (is_variadic, op.signature.result_types) != (type.is_variadic, results_of(type))
        or (parameters != type.parameters and convention not in ("tailcc", "swifttailcc"))
    ):
        message = "is 'musttail', so it needs the type and calling convention of its function"
        raise op.error(message, declared_at(function))
