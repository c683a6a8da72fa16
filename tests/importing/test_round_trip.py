"""A compiled program goes in and back out, and still prints the same."""

from pathlib import Path

import pytest
from support.judges import judge, run
from support.product import translated

PROGRAM = Path(__file__).parent / "program.cpp"


@pytest.mark.parametrize("flags", ["-O0 -g", "-O2", "-O2 -g"])
def test_program(flags, tmp_path):
    clang = judge("clang++")
    original = run(clang, *flags.split(), "-S", "-emit-llvm", PROGRAM, "-o", "-")
    exported = translated(translated(original, "import-llvm", mlir_print_debuginfo=True))
    printed = []
    for name, text in (("original", original), ("exported", exported)):
        (tmp_path / f"{name}.ll").write_text(text)
        run(clang, "-w", tmp_path / f"{name}.ll", "-o", tmp_path / name)
        printed.append(run(tmp_path / name))
    assert printed == ["area 40 of 3 shapes\ncaught 7\nsteps 111\n"] * 2
    if "-g" in flags:
        # Were the debug info invalid, LLVM would drop it here.
        reprinted = run(judge("opt"), "-S", input=exported)
        assert 'tag: DW_TAG_variable, name: "made"' in reprinted
