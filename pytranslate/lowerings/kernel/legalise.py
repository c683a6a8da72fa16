"""The lowerings, in their order. Each may leave work for those after it, never for one before."""

from pytranslate.dialects.llvm.export_rules.running import signature_rule
from pytranslate.ir.building import ops_in
from pytranslate.ir.operations import Module
from pytranslate.lowerings.kernel.allocas import check_allocas
from pytranslate.lowerings.kernel.arrays import EmptyArrays
from pytranslate.lowerings.kernel.atomics import AtomicLoops
from pytranslate.lowerings.kernel.blocks import arrange_blocks
from pytranslate.lowerings.kernel.booleans import BooleanArithmetic
from pytranslate.lowerings.kernel.constant_memory import CastConstants
from pytranslate.lowerings.kernel.facts import has_body
from pytranslate.lowerings.kernel.integers import OddWidths
from pytranslate.lowerings.kernel.intrinsics import Intrinsics
from pytranslate.lowerings.kernel.limits import Limits
from pytranslate.lowerings.kernel.survey import Survey
from pytranslate.lowerings.kernel.symbols import (
    STRUCTORS,
    Aliases,
    BuiltinVariables,
    CalledKernels,
    KnownCallees,
)
from pytranslate.lowerings.kernel.tables import divide_table
from pytranslate.lowerings.kernel.traps import Traps
from pytranslate.lowerings.kernel.vectors import OddVectors, PackedVectors
from pytranslate.lowerings.kernel.wide_integers import WideIntegers
from pytranslate.lowerings.kernel.wide_loops import WideLoops

_SYMBOLS = ("llvm.func", "llvm.mlir.global", "llvm.mlir.alias")
_TOP_LEVEL = (*_SYMBOLS, "llvm.comdat", "llvm.module_flags", *STRUCTORS)
_LOWERINGS = (
    Aliases,
    KnownCallees,
    CalledKernels,
    BuiltinVariables,
    CastConstants,
    Intrinsics,
    Traps,
    AtomicLoops,
    EmptyArrays,
    PackedVectors,
    OddVectors,
    WideLoops,
    WideIntegers,
    BooleanArithmetic,
    OddWidths,
)


def _check_instructions(module: Module) -> None:
    """The dialect's verifier lets through types that LLVM's does not, such as a lossy bitcast."""
    for signature, ops in module.census.items():
        if not ops[0].regions and signature.name != "llvm.call":
            for rule in signature_rule.get(signature.name, ()):
                rule(ops[0])


def _refuse_other_dialects(module: Module, survey: Survey) -> None:
    top = module.op.regions[0]
    refused = [op for op in top.blocks[0].ops if op.name not in _TOP_LEVEL]
    if any(signature.definition.dialect != "llvm" for signature in survey.signatures):
        refused += [op for op in ops_in(top) if op.definition.dialect != "llvm"]
    if refused:
        raise refused[0].error("has no counterpart in OpenCL; lower the module to the LLVM dialect")


def legalise(module: Module, limits: Limits) -> Survey:
    """Changes the module in place. It may then call builtins that it does not declare."""
    _check_instructions(module)
    survey = Survey()
    for op in module.op.regions[0].blocks[0].ops:
        if op.name == "llvm.func" and has_body(op):
            arrange_blocks(op.regions[0])
        if op.name in _SYMBOLS:
            survey.enter(op)
    _refuse_other_dialects(module, survey)
    for lowering in _LOWERINGS:
        lowering(module, limits, survey).run()
    check_allocas(survey)
    for op in survey.contents:
        if op.name == "llvm.mlir.global":
            divide_table(op)
    return survey
