"""Every op of the LLVM dialect is translated by some test."""

from support.judges import ROOT
from support.product import translated

from pytranslate.ir.building import ops_in
from pytranslate.ir.definitions import find_dialect
from pytranslate.readers.mlir.file import read_mlir
from pytranslate.source import source_of


def test_every_op_has_a_lit_test():
    """But for the intrinsics, of which targets/test_every_op.py builds a use from the table."""
    used = set()
    for path in (ROOT / "lit-tests" / "llvmir").glob("*.mlir"):
        assert translated(path.read_text())
        module = read_mlir(source_of(path.name, path.read_bytes()))
        used |= {op.name for op in ops_in(module.op.regions[0])}
    names = find_dialect("llvm").names("op")
    plain = {name for name in names if not name.startswith("llvm.intr.") or ".dbg." in name}
    assert plain - used == set()
