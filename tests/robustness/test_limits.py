"""Input past a limit is refused at its place under a memory cap, and input within one is not."""

import resource

import pytest
from support.product import command, translated

from pytranslate.ir.attributes import array_attr, string_attr
from pytranslate.spelling.speller import Speller


def chain(sigil, first, step, length=60):
    """Each alias is `step` with the one before for every `@`. The last is named `last`."""
    names = [f"{sigil}a{n}" for n in range(length)] + [f"{sigil}last"]
    values = [first] + [step.replace("@", name).replace("$", name[1:]) for name in names[:-1]]
    return "".join(f"{name} = {value}\n" for name, value in zip(names, values, strict=True))


def capped(translation, source):
    def cap():
        resource.setrlimit(resource.RLIMIT_AS, (2 << 30, 2 << 30))

    return command(*translation.split(), input=source, preexec_fn=cap)


STRUCTS = (
    chain("!", f'!llvm.target<"{"x" * 1000}">', "!llvm.struct<(@, @)>") + "llvm.func @f(!last)"
)
PAST_A_LIMIT = {
    "regions": ("--mlir-to-mlir", "module {" * 9999, "nested too deeply"),
    "llvm brackets": ("--import-llvm", "@g = global " + "[1 x " * 9999, "nested too deeply"),
    "doubling lists": ("--mlir-to-mlir", chain("#", "1", "[@, @]"), "2097152 nested parts"),
    "doubling locations": (
        "--mlir-to-llvmir",
        chain("#", 'loc("a":1:1)', "loc(callsite(@ at @))"),
        "2097152 nested parts",
    ),
    "doubling types, printed": ("--mlir-to-mlir", STRUCTS, "too long to print"),
    "doubling types, as bytecode": ("--mlir-to-mlir --emit-bytecode", STRUCTS, "too long to print"),
    "doubling types, exported": ("--mlir-to-llvmir", STRUCTS, "over 16 MiB"),
    "deep types, exported": (
        "--mlir-to-llvmir",
        chain("!", "i8", "!llvm.array<1 x @>", 10_000) + "llvm.func @f(!last)",
        "over 256 MiB",
    ),
    "shape": ("--mlir-to-mlir", f"!t = tensor<{'1x' * 100_000}i8>", "at most 4096 characters"),
    "digits": ("--mlir-to-mlir", f"#a = {'1' * 100_001}", "at most 100000 digits"),
    "llvm digits": ("--import-llvm", f"@g = global i8 {'1' * 100_001}", "at most 100000 digits"),
    "llvm splat": ("--import-llvm", "@g = global <2000000 x i8> splat (i8 1)", "at most 1048576"),
    "wide elements": (
        "--mlir-to-llvmir",
        f"llvm.mlir.global @g(dense<{list(range(4000))}> : tensor<4000xi8000000>)",
        "more than 128 MiB",
    ),
    "widened elements": (
        "--mlir-to-llvmir",
        f"llvm.mlir.global @g(dense<{list(range(4000))}> : tensor<4000xi16>)"
        " : !llvm.array<4000 x i8000000>",
        "by over 512 MiB",
    ),
    "splat in bitcode": (
        "--mlir-to-llvmir --emit-bitcode",
        "llvm.mlir.global @g(dense<1> : vector<2000000000xi32>) : vector<2000000000xi32>",
        "too many for bitcode",
    ),
    "sparse": (
        "--mlir-to-llvmir",
        "llvm.mlir.global @g(sparse<[[1]], [2]> : tensor<4000000000xi8>)"
        " : !llvm.array<4000000000 x i8>",
        "more than 512 MiB",
    ),
}


@pytest.mark.parametrize("name", PAST_A_LIMIT)
def test_past_a_limit(name):
    translation, source, message = PAST_A_LIMIT[name]
    done = capped(translation, source)
    place, _, said = done.stderr.partition(": error: ")
    assert (done.returncode, done.stdout) == (1, "")
    assert place.count(":") == 2
    assert message in said.splitlines()[0]


@pytest.mark.parametrize(
    ("element", "opening", "zero", "one", "closing"),
    [("i32", "[i32 0", ", i32 0", ", i32 1", "]"), ("i8", 'c"\\00', "\\00", "\\01", '"')],
)
def test_an_insertion_into_many_members(element, opening, zero, one, closing):
    type = f"!llvm.array<1000000 x {element}>"
    source = f"""llvm.mlir.global @g() : {type} {{
      %zeros = llvm.mlir.zero : {type}
      %one = llvm.mlir.constant(1 : {element}) : {element}
      %all = llvm.insertvalue %one, %zeros[900000] : {type}
      llvm.return %all : {type}
    }}"""
    assert opening + zero * 899_999 + one + zero * 99_999 + closing in translated(source)


def test_named_structs_may_double():
    types = chain("!", "i8", '!llvm.struct<"$", (@, @)>', 50)
    assert "%a49 = type { %a48, %a48 }" in translated(types + "llvm.mlir.global @g() : !last")


def test_large_data_is_not_a_repetition():
    nested = array_attr((array_attr((string_attr("x" * (65 << 20)),)),))
    assert len(Speller().text(nested)) == (65 << 20) + len('[[""]]')


def test_very_wide_numbers_are_written_in_hexadecimal():
    digits = "7" * 80_000
    source = f"llvm.mlir.global @g(0x{digits} : i400000) : i400000"
    assert f"(0x{digits} : i400000)" in translated(source, "mlir-to-mlir")
    assert f"i400000 u0x{digits}" in translated(source)
