"""Seeded random loops, constructs and mutations."""

import itertools
import random
import re
from pathlib import Path

import pytest
from support.fortran import linked, llvm_ir, output
from support.judges import judge, run
from support.product import translated
from support.random_constructs import DECLARATIONS, Constructs

from pytranslate import TranslationError

DIRECT = Path(__file__).parent / "programs" / "direct.mlir"
SCHEDULES = [
    "",
    "schedule(dynamic)",
    "schedule(guided = %c3 : i32)",
    "schedule(static = %c3 : i32)",
]


def random_loop(generator, number):
    """A function that sums a hash of each iteration's variables, and the sum."""
    depth, type = generator.randint(1, 3), generator.choice(["i8", "i16", "i32", "i64", "i128"])
    inclusive = generator.random() < 0.5
    lowers, uppers = [[generator.randint(-9, 9) for _ in range(depth)] for _ in "lu"]
    steps = [generator.choice([1, 2, 5]) for _ in range(depth)]
    steps = [
        -s if (u < low) != (generator.random() < 0.1) else s
        for low, u, s in zip(lowers, uppers, steps, strict=True)
    ]
    lines = [
        f"llvm.func @loop{number}(%sum: !llvm.ptr) {{",
        "%c3 = llvm.mlir.constant(3 : i32) : i32",
    ]
    lists = []
    for kind, values in (("l", lowers), ("u", uppers), ("s", steps)):
        for at, value in enumerate(values):
            lines.append(f"%{kind}{at}c = llvm.mlir.constant({value} : {type}) : {type}")
            lines.append(f"%{kind}{at} = llvm.freeze %{kind}{at}c : {type}")
        suffix = generator.choice(["", "c"])
        lists.append(", ".join(f"%{kind}{at}{suffix}" for at in range(depth)))
    tiles = ", ".join(str(generator.randint(1, 4)) for _ in range(generator.randint(0, depth)))
    lines += [
        f"omp.parallel {{ omp.wsloop {generator.choice(SCHEDULES)} {{",
        f"omp.loop_nest ({', '.join(f'%i{at}' for at in range(depth))}) : {type} = ({lists[0]})",
        f"to ({lists[1]}) {'inclusive' * inclusive} step ({lists[2]})",
        f"collapse({generator.randint(1, depth)}) {f'tiles({tiles})' * bool(tiles)} {{",
        "%h0 = llvm.mlir.constant(1 : i32) : i32",
    ]
    cast = (
        "llvm.bitcast" if type == "i32" else "llvm.sext" if type in ("i8", "i16") else "llvm.trunc"
    )
    for at in range(depth):
        lines += [
            f"%v{at} = {cast} %i{at} : {type} to i32",
            f"%m{at} = llvm.mul %h{at}, %c3 : i32",
            f"%h{at + 1} = llvm.xor %m{at}, %v{at} : i32",
        ]
    lines.append(f"llvm.call @add(%sum, %h{depth}) : (!llvm.ptr, i32) -> ()")
    lines.append("omp.yield } } omp.terminator } llvm.call @show(%sum) : (!llvm.ptr) -> ()")
    ranges = [
        range(lower, upper + inclusive * step // abs(step), step)
        for lower, upper, step in zip(lowers, uppers, steps, strict=True)
    ]
    total = 0
    for point in itertools.product(*ranges):
        value = 1
        for variable in point:
            value = value * 3 ^ variable
        total += value
    return "\n".join([*lines, "llvm.return }\n"]), total


def test_random_loop_nests(tmp_path):
    generator = random.Random(4)
    loops, totals = zip(*[random_loop(generator, number) for number in range(80)], strict=True)
    calls = "".join(f"llvm.call @loop{n}(%sum) : (!llvm.ptr) -> ()\n" for n in range(len(loops)))
    main = f"""llvm.func @main() -> i32 {{
      %sum = llvm.mlir.addressof @alive : !llvm.ptr
      %zero = llvm.mlir.constant(0 : i32) : i32
      {calls} llvm.return %zero : i32 }}"""
    helpers = DIRECT.read_text().partition("omp.declare_reduction")[0]
    program = linked(llvm_ir(helpers + "".join(loops) + main), tmp_path / "loops")
    for threads in (1, 2, 7):
        assert tuple(map(int, output(program, threads=threads).split())) == totals


def random_nest(generator, depth, counter):
    parts = []
    for _ in range(generator.choice([1, 1, 1, 2]) if depth else 0):
        inner = random_nest(generator, depth - generator.choice([1, 1, depth]), counter)
        loop = (
            f"omp.canonical_loop %i{next(counter)} : i32 in range(%n) {{ {inner} omp.terminator }}"
        )
        other = random_nest(generator, min(1, depth - 1), counter)
        end = '"test.end"() : () -> ()'
        regions = f'"test.two"() ({{ {inner} {end} }}, {{ {other} {end} }}) : () -> ()'
        parts.append(
            generator.choice([loop, loop, f"omp.parallel {{ {inner} omp.terminator }}", regions])
        )
    return "\n".join(parts)


def test_names_of_loop_variables_are_those_of_mlir_opt():
    generator, counter = random.Random(1), itertools.count()
    source = "".join(
        f"llvm.func @f{number}(%n: i32) {{ {random_nest(generator, 5, counter)} llvm.return }}\n"
        for number in range(150)
    )
    wanted = run(judge("mlir-opt"), "--allow-unregistered-dialect", input=source)
    printed = translated(source, "mlir-to-mlir", allow_unregistered_dialect=True)
    assert printed.rstrip().splitlines() == wanted.rstrip().splitlines()


@pytest.mark.parametrize(
    "side",
    [
        "",
        'omp.target_triples = ["nvptx64-nvidia-cuda"]',
        'llvm.target_triple = "nvptx64-nvidia-cuda", omp.is_target_device = true',
    ],
    ids=["host", "offloading", "device"],
)
def test_random_constructs_give_valid_ir(side):
    constructs = Constructs(random.Random(side))
    functions = "".join(constructs.function(f"f{number}") for number in range(12))
    text = translated(f"module attributes {{{side}}} {{{DECLARATIONS}{functions}}}")
    assert text.count("..omp_par") > 50
    run(judge("opt"), "-disable-output", input=text)


def mutated(generator, source):
    """With one op, value, symbol or number of an OpenMP line replaced by another of its kind."""
    lines = source.splitlines()
    at = generator.choice([at for at, line in enumerate(lines) if re.search(r"omp\..*%", line)])
    word = generator.choice(list(re.finditer(r"(omp\.|%|@|(?<=[ (])(?=\d))[\w.]+", lines[at])))
    nearby = "\n".join(lines[max(0, at - 12) : at + 1]) if word[1] == "%" else source
    others = re.findall(re.escape(word[1]) + r"[\w.]+", nearby) if word[1] else ["0", "1", "3"]
    lines[at] = lines[at][: word.start()] + generator.choice(others) + lines[at][word.end() :]
    return "\n".join(lines)


def test_mutations_translate_or_are_refused():
    generator = random.Random(2)
    accepted = set()
    for _ in range(60):
        try:
            accepted.add(llvm_ir(mutated(generator, DIRECT.read_text())))
        except TranslationError as refusal:
            assert refusal.diagnostics[0].line
    assert len(accepted) > 5
    for text in accepted:
        run(judge("opt"), "-disable-output", input=text)
