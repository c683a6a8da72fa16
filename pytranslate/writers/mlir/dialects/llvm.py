"""The custom directives of the LLVM dialect."""

from pytranslate.dialects.llvm.types import DYNAMIC_INDEX, VOID, ArrayType, LLVMFunctionType
from pytranslate.ir.attributes import ArrayAttr, DenseArrayAttr, StringAttr, TypeAttr, wrapped
from pytranslate.ir.definitions import enum_named
from pytranslate.ir.elements import DenseElementsAttr
from pytranslate.ir.entities import Attribute, Type
from pytranslate.ir.operations import Block, Operation, Region, Value, types_of
from pytranslate.ir.parametric import DialectAttr, number_in
from pytranslate.ir.types import I1
from pytranslate.spelling.pieces import Pieces, add_list
from pytranslate.writers.mlir.functions import add_inputs, add_results
from pytranslate.writers.mlir.pieces import NEWLINE, Body


def print_llvm_linkage(out: Pieces, op: Operation, linkage: DialectAttr) -> None:
    out.append(linkage.case("linkage"))


def print_unnamed_addr(out: Pieces, op: Operation, kind: Attribute | None) -> None:
    if kind is not None and number_in(kind):
        out.append(" " + enum_named("llvm.UnnamedAddr").cases[number_in(kind)])


def print_global_type(
    out: Pieces, op: Operation, value: Attribute | None, type: TypeAttr, initializer: Region
) -> None:
    if not isinstance(value, StringAttr):
        out += [" : ", type.value]
        if initializer.blocks:
            out += [" ", Body(initializer, has_arguments=False)]


def print_llvm_signature(
    out: Pieces, op: Operation, type: TypeAttr, inputs: Attribute | None, results: Attribute | None
) -> None:
    function = type.value
    assert isinstance(function, LLVMFunctionType)
    add_inputs(out, function.parameters, inputs, op.regions[0], function.is_variadic)
    add_results(out, [] if function.result is VOID else [function.result], results)


def print_vscale_range(out: Pieces, op: Operation, bounds: DialectAttr) -> None:
    out.append(f"({number_in(bounds.get('minRange'))}, {number_in(bounds.get('maxRange'))})")


def print_gep_indices(
    out: Pieces, op: Operation, dynamic: list[Value], indices: DenseArrayAttr
) -> None:
    values = iter(dynamic)
    add_list(out, [next(values) if i == DYNAMIC_INDEX else str(i) for i in indices.values])


def print_insert_extract_value_element_type(out: Pieces, op: Operation, *implied: object) -> None:
    pass


def print_shuffle_type(out: Pieces, op: Operation, *implied: object) -> None:
    pass


def print_landing_clauses(
    out: Pieces, op: Operation, clauses: list[Value], types: list[Type]
) -> None:
    for clause in clauses:
        kind = "filter" if isinstance(clause.type, ArrayType) else "catch"
        out += [f"({kind} ", clause, " : ", clause.type, ") "]


def print_callee(
    out: Pieces, op: Operation, callee: Attribute | None, operands: list[Value]
) -> None:
    out.append(callee or operands[0])
    add_list(out, operands if callee else operands[1:], "(", ")")


def print_call_types(
    out: Pieces,
    op: Operation,
    types: list[Type],
    result: object,
    inputs: Attribute | None,
    results: Attribute | None,
) -> None:
    if op.symbol is None and "callee" in op.definition.fields:
        out += [types[0], ", "]
        types = types[1:]
    add_inputs(out, types, inputs)
    add_results(out, op.signature.result_types, results)
    if not op.results:
        out.append(" -> ()")


def _add_typed_values(out: Pieces, values: list[Value]) -> None:
    add_list(out, values, "(", " : ")
    add_list(out, types_of(values), "", ")")


def print_op_bundles(
    out: Pieces, op: Operation, bundles: list[list[Value]], types: object, tags: ArrayAttr | None
) -> None:
    if not bundles or tags is None:
        return
    for at, values in enumerate(bundles):
        out += [", " if at else "[", tags.elements[at]]
        if values:
            _add_typed_values(out, values)
        else:
            out.append("()")
    out.append("]")


def _add_destination(out: Pieces, block: Block, values: list[Value]) -> None:
    out.append(block)
    if values:
        _add_typed_values(out, values)


def print_indirect_br_op_sucessors(
    out: Pieces,
    op: Operation,
    type: Type,
    blocks: list[Block],
    passed: list[list[Value]],
    types: object,
) -> None:
    out.append("[")
    for at, block in enumerate(blocks):
        out += ["," if at else "", NEWLINE]
        _add_destination(out, block, passed[at])
    out += [NEWLINE, "]"] if blocks else ["]"]


def print_switch_op_cases(
    out: Pieces,
    op: Operation,
    type: Type,
    cases: DenseElementsAttr | None,
    blocks: list[Block],
    passed: list[list[Value]],
    types: object,
) -> None:
    out.append("[")
    numbers = [] if cases is None else cases.numbers()
    for at, block in enumerate(blocks):
        bits = numbers[at % len(numbers)]
        out += ["," if at else "", NEWLINE, f"  {-bits if type is I1 else wrapped(bits, type)}: "]
        _add_destination(out, block, passed[at])
    out += [NEWLINE, "]"]
