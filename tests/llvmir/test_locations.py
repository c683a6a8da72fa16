"""Random locations give the reference's DILocation nodes."""

from random import Random

import pytest
from support.judges import judge, run
from support.product import translated

SCOPES = """
#file = #llvm.di_file<"a.c" in "">
#unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_C, file = #file,
  isOptimized = true, emissionKind = Full>
#own = #llvm.di_subprogram<id = distinct[1]<>, compileUnit = #unit, name = "f", file = #file,
  subprogramFlags = Definition>
#inlined = #llvm.di_subprogram<id = distinct[2]<>, compileUnit = #unit, name = "g", file = #file,
  subprogramFlags = Definition>
#own_block = #llvm.di_lexical_block<scope = #own, file = #file, line = 2>
#inlined_block = #llvm.di_lexical_block<scope = #inlined, file = #file, line = 3>
"""


class Locations:
    def __init__(self, seed):
        self.random = Random(seed)
        self.aliases = []

    def point(self):
        line, column, more = (self.random.randrange(1, 4) for _ in range(3))
        rest = ["", f":{column}", f":{column} to :{more}", f":{column} to {line + more}:{column}"]
        return f'"a.c":{line}{self.random.choice(rest)}'

    def within(self, function, depth):
        """An alias, so that the shapes of definitions recur."""
        kind = self.random.randrange(7 if depth else 1)
        if kind < 2:
            text = self.point()
        elif kind == 2:
            text = self.random.choice(["unknown", f'"name"({self.within(function, depth - 1)})'])
        elif kind == 3:
            text = f"fused<#{function}_block>[{self.within(function, depth - 1)}]"
        elif kind == 4:
            text = f"fused[{self.within(function, depth - 1)}, {self.within(function, depth - 1)}]"
        else:
            callee = self.random.choice(["fused<#inlined>[{}]"] * 3 + ["{}"]).format(self.point())
            text = f"callsite({callee} at {self.within(function, depth - 1)})"
        self.aliases.append(f"#loc{len(self.aliases)} = loc({text})")
        return f"#loc{len(self.aliases) - 1}"


@pytest.mark.parametrize("seed", range(3))
def test_locations(seed):
    locations = Locations(seed)
    fences = [f"llvm.fence seq_cst loc({locations.within('own', 3)})" for _ in range(300)]
    function = ["llvm.func @f() {", *fences, "llvm.return", '} loc(fused<#own>["a.c":1:1])']
    source = "\n".join([SCOPES, *locations.aliases, *function])
    expected = run(judge("mlir-translate"), "--mlir-to-llvmir", input=source)
    assert translated(source).splitlines() == expected.splitlines()
    printed = run(judge("mlir-opt"), "--mlir-print-debuginfo", input=source)
    ours = translated(source, "mlir-to-mlir", mlir_print_debuginfo=True)
    assert ours == printed.replace("<stdin>", "<input>")
