"""The scf dialect's checks: what each region takes and gives."""

from pytranslate.errors import counted
from pytranslate.ir.entities import Type
from pytranslate.ir.operations import Block, Operation, types_of
from pytranslate.ir.symbols import SymbolTables
from pytranslate.ir.types import I1, INDEX
from pytranslate.verifier.functions import mismatch
from pytranslate.verifier.rules import op_rule

Types = tuple[Type, ...]


def _expect(op: Operation, given: Types, wanted: Types, noun: str) -> None:
    if problem := mismatch(given, wanted, noun):
        raise op.error(f"has {problem}")


def check_block(op: Operation, block: Block, takes: Types, terminator: str, gives: Types) -> None:
    _expect(op, types_of(block.arguments), takes, "block argument")
    last = block.ops[-1]
    if last.signature.name != terminator:
        raise op.error(f"needs its region to end in '{terminator}', not in '{last.name}'")
    if problem := mismatch(last.signature.operand_types, gives, "operand"):
        raise last.error(f"does not fit the '{op.name}' around it: it has {problem}")


@op_rule("scf.for")
def _for(op: Operation, _: SymbolTables) -> None:
    operands, results = op.signature.operand_types, op.signature.result_types
    _expect(op, operands[3:], results, "initial value")
    check_block(op, op.regions[0].blocks[0], operands[2:], "scf.yield", results)


@op_rule("scf.if", "scf.index_switch")
def _choice(op: Operation, _: SymbolTables) -> None:
    for region in op.regions:
        if region.blocks:
            check_block(op, region.blocks[0], (), "scf.yield", op.signature.result_types)
        elif op.results:
            raise op.error("has results, so it needs an else region")


@op_rule("scf.index_switch")
def _cases(op: Operation, _: SymbolTables) -> None:
    cases = op.signature.numbers("cases")
    if len(cases) != len(op.regions) - 1 or len(set(cases)) != len(cases):
        raise op.error("needs one region for each case, and no case twice")


@op_rule("scf.while")
def _while(op: Operation, _: SymbolTables) -> None:
    inputs, results = op.signature.operand_types, op.signature.result_types
    check_block(op, op.regions[0].blocks[0], inputs, "scf.condition", (I1, *results))
    check_block(op, op.regions[1].blocks[0], results, "scf.yield", inputs)


@op_rule("scf.execute_region")
def _execute(op: Operation, _: SymbolTables) -> None:
    blocks = op.regions[0].blocks
    if not blocks or blocks[0].arguments:
        raise op.error("needs a region whose first block has no arguments")
    for block in blocks:
        if block.ops[-1].name == "scf.yield":
            takes = types_of(block.arguments)
            check_block(op, block, takes, "scf.yield", op.signature.result_types)


@op_rule("scf.parallel")
def _parallel(op: Operation, _: SymbolTables) -> None:
    count, results = len(op.group("step")), op.signature.result_types
    if not count or count != len(op.group("lowerBound")) or count != len(op.group("upperBound")):
        raise op.error("needs a lower bound, an upper bound and a step for each dimension")
    _expect(op, op.signature.types("initVals"), results, "initial value")
    check_block(op, op.regions[0].blocks[0], (INDEX,) * count, "scf.reduce", results)


@op_rule("scf.reduce")
def _reduce(op: Operation, _: SymbolTables) -> None:
    if len(op.regions) != len(op.operands):
        raise op.error(f"needs {counted(len(op.operands), 'region')}, one for each operand")
    for type, region in zip(op.signature.operand_types, op.regions, strict=True):
        if not region.blocks:
            raise op.error("cannot have an empty region")
        check_block(op, region.blocks[0], (type, type), "scf.reduce.return", (type,))
