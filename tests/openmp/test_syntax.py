"""Every op is read and printed as mlir-opt does, in its own syntax and in the generic one."""

import re
from pathlib import Path

import pytest
from support.judges import judge, run
from support.product import translated

from pytranslate.ir.definitions import find_dialect

HERE = Path(__file__).parent
SOURCES = [HERE / "programs" / "ops.mlir", HERE.parents[1] / "lit-tests" / "openmp" / "syntax.mlir"]


def generic(source):
    return run(judge("mlir-opt"), "--mlir-print-op-generic", source)


def test_the_sources_have_every_op():
    used = {
        name for source in SOURCES for name in re.findall(r'"(omp\.[\w.]+)"\(', generic(source))
    }
    assert len(used) == 54 and used == set(find_dialect("omp").names("op"))


@pytest.mark.parametrize("source", SOURCES, ids=lambda path: path.stem)
def test_printed_as_by_mlir_opt(source):
    custom = run(judge("mlir-opt"), source).rstrip()
    for text in (source.read_text(), generic(source)):
        assert translated(text, "mlir-to-mlir").rstrip() == custom
    printed = translated(custom, "mlir-to-mlir", mlir_print_op_generic=True)
    assert printed.rstrip() == generic(source).rstrip()
