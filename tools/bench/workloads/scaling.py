"""How time and memory grow. The "reference" here is our own run on ten times the input."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from tools.bench.setting import Bench, Workload

_BODY = "%{0} = llvm.add %{1}, %a : i32\n"


def _many_functions(count: int) -> str:
    body = "%0 = llvm.mul %a, %a : i32\n" + "".join(_BODY.format(n + 1, n) for n in range(8))
    function = "llvm.func @f{}(%a: i32) -> i32 {{\n" + body + "llvm.return %8 : i32\n}}\n"
    return "".join(map(function.format, range(count // 10)))


def _one_function(count: int) -> str:
    """A ladder of blocks, each of which may leave for the one exit."""
    step = "^b{0}:\n" + _BODY + "llvm.cond_br %c, ^b{2}, ^exit(%{0} : i32)\n"
    blocks = "".join(step.format(n, n - 1, n + 1) for n in range(1, count // 2))
    opening = "llvm.func @f(%a: i32, %0: i32, %c: i1) -> i32 {\nllvm.br ^b1\n"
    ending = f"^b{count // 2}:\nllvm.unreachable\n^exit(%r: i32):\nllvm.return %r : i32\n}}\n"
    return opening + blocks + ending


def _switch(count: int) -> str:
    cases = ",\n".join(f"{n}: ^b{n}" for n in range(count // 2))
    blocks = "".join(f"^b{n}:\nllvm.br ^exit\n" for n in range(count // 2))
    opening = "llvm.func @f(%a: i32) {\nllvm.switch %a : i32, ^exit [\n"
    return f"{opening}{cases}]\n{blocks}^exit:\nllvm.return\n}}\n"


def _metadata_chain(count: int) -> str:
    link = "#t{} = #llvm.di_derived_type<tag = DW_TAG_const_type, baseType = #t{}>\n"
    last = count // 4
    return (
        '#f = #llvm.di_file<"f" in "d">\n'
        + '#t0 = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "int">\n'
        + "".join(link.format(n + 1, n) for n in range(last))
        + '#v = #llvm.di_global_variable_expression<var = <name = "g", file = #f, line = 1, '
        + f"type = #t{last}>>"
        + "\nllvm.mlir.global @g() {dbg_exprs = [#v]} : i32\n"
    )


def _initializer(count: int) -> str:
    type = f"!llvm.array<{count // 4} x ptr>"
    steps = [f"%{n + 1} = llvm.insertvalue %p, %{n}[{n}] : {type}\n" for n in range(count // 4)]
    opening = f"%p = llvm.mlir.addressof @g : !llvm.ptr\n%0 = llvm.mlir.undef : {type}\n"
    ending = f"llvm.return %{count // 4} : {type}\n"
    return f"llvm.mlir.global @g() : {type} {{\n{opening}{''.join(steps)}{ending}}}\n"


def _write(make: Callable[[int], str], count: int, path: Path) -> None:
    path.write_text(make(count))


def workloads(bench: Bench) -> Iterator[Workload]:
    for make in (_many_functions, _one_function, _switch, _metadata_chain, _initializer):
        name = make.__name__.strip("_")
        paths = [
            bench.made(f"{name}-{n}.mlir", partial(_write, make, n)) for n in (36_000, 360_000)
        ]
        small, large = (bench.beside_mlir_translate("", path, "--mlir-to-llvmir") for path in paths)
        yield Workload(
            "Growth, beside our own run on ten times the input", name, small.ours, large.ours
        )
