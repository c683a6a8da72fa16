"""ROCDL's barrier, which also orders memory."""

from pytranslate.ir.operations import Module
from pytranslate.lowerings.targets.expansion import Run, expand
from pytranslate.options import Options


def lower(module: Module, options: Options) -> None:
    expand(module, {"rocdl.barrier": _barrier}.get)


def _barrier(run: Run) -> None:
    run.add("llvm.fence", ordering="release", syncscope="workgroup")
    run.add("rocdl.s.barrier")
    run.add("llvm.fence", ordering="acquire", syncscope="workgroup")
