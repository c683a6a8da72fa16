"""Random ops on constants fold to the reference's bytes."""

import struct
from random import Random

import pytest
from support.judges import judge, run
from support.product import translated

INTEGERS = {"i1": 1, "i8": 8, "i32": 32, "i64": 64, "i70": 70}
FLOATS = {"f16": 16, "bf16": 16, "f32": 32, "f64": 64, "f128": 128}
INTEGER_OPS = "add sub mul udiv sdiv urem srem and or xor shl lshr ashr"
FLOAT_OPS = "fadd fsub fmul fdiv frem"
INTEGER_TESTS = "eq ne slt sle sgt sge ult ule ugt uge"
FLOAT_TESTS = "_false oeq ogt oge olt ole one ord ueq ugt uge ult ule une uno _true"
POINTERS = ["zero", "addressof @a", "addressof @b", "addressof @w"]
GLOBALS = """
llvm.mlir.global @a() : !llvm.array<8 x i32>
llvm.mlir.global internal @b(0 : i64) : i64
llvm.mlir.global extern_weak @w() : i64
"""


class Program:
    """Each value is stored, so that the output shows what it folded to."""

    def __init__(self, seed):
        self.random = Random(seed)
        self.lines = []

    def add(self, text, type):
        name = f"%{len(self.lines)}"
        self.lines += [f"{name} = llvm.{text}", f"llvm.store {name}, %p : {type}, !llvm.ptr"]
        return name

    def word(self, words):
        return self.random.choice(words.split() if isinstance(words, str) else list(words))

    def number(self, type):
        width = (INTEGERS | FLOATS)[type]
        top, any_bits = 1 << (width - 1), self.random.getrandbits(width)
        bits = self.word([0, 1, 2, 3, top, top - 1, 2 * top - 1, any_bits, any_bits]) % (2 * top)
        if type in INTEGERS:
            return str(bits)
        return self.word(
            [f"0x{bits:X}", f"0x{any_bits:X}", "1.0", "-0.0", "0.1", "-7.5", "1.0e300"]
        )

    def constant(self, element, lanes):
        type = f"vector<{lanes}x{element}>" if lanes else element
        if self.random.random() < 0.12:
            return self.add(f"mlir.{self.word('undef poison zero')} : {type}", type)
        numbers = ", ".join(self.number(element) for _ in range(lanes or 1))
        return self.add(
            f"mlir.constant({f'dense<[{numbers}]>' if lanes else numbers} : {type}) : {type}", type
        )

    def arithmetic(self):
        element, lanes = self.word(INTEGERS | FLOATS), self.word([0, 0, 0, 2])
        type, mask = (f"vector<{lanes}x{each}>" if lanes else each for each in (element, "i1"))
        a, b = self.constant(element, lanes), self.constant(element, lanes)
        is_integer = element in INTEGERS
        self.add(f"{self.word(INTEGER_OPS if is_integer else FLOAT_OPS)} {a}, {b} : {type}", type)
        test = (
            f'icmp "{self.word(INTEGER_TESTS)}"'
            if is_integer
            else f'fcmp "{self.word(FLOAT_TESTS)}"'
        )
        condition = self.add(f"{test} {a}, {b} : {type}", mask)
        self.add(f"select {condition}, {a}, {b} : {mask}, {type}", type)
        if lanes:
            mask = f"[{self.random.randrange(-1, 4)}, {self.random.randrange(4)}]"
            self.add(f"shufflevector {a}, {b} {mask} : {type}", type)
            index = self.constant("i8", 0)
            lane = self.add(f"extractelement {a}[{index} : i8] : {type}", element)
            self.add(f"insertelement {lane}, {b}[{index} : i8] : {type}", type)

    def cast(self):
        widths = INTEGERS | FLOATS
        source, target = self.random.sample(list(widths), 2)
        grows = widths[source] < widths[target]
        choices = {
            (True, True): "zext sext" if grows else "trunc",
            (True, False): "sitofp uitofp",
            (False, True): "fptosi fptoui",
            (False, False): "fpext" if grows else "fptrunc",
        }[source in INTEGERS, target in INTEGERS]
        opcode = "bitcast" if widths[source] == widths[target] else self.word(choices)
        self.add(f"{opcode} {self.constant(source, 0)} : {source} to {target}", target)

    def pointer(self):
        pointer = self.add(
            f"mlir.{self.word(POINTERS)} : !llvm.ptr",
            "!llvm.ptr",
        )
        for _ in range(self.random.randrange(3)):
            flags, index = self.word(["", "inbounds", "nusw", "nuw"]), self.random.randrange(-2, 5)
            type = self.word(["i8", "i32", "!llvm.struct<(i8, i16)>"])
            pointer = self.add(
                f"getelementptr {flags} {pointer}[{index}] : (!llvm.ptr) -> !llvm.ptr, {type}",
                "!llvm.ptr",
            )
        return pointer

    def addresses(self):
        pointers = [self.pointer(), self.pointer()]
        self.add(f'icmp "{self.word("eq ne")}" {pointers[0]}, {pointers[1]} : !llvm.ptr', "i1")
        a, b = (self.add(f"ptrtoint {p} : !llvm.ptr to i64", "i64") for p in pointers)
        self.add(f"sub {a}, {b} : i64", "i64")
        self.add(f"trunc {a} : i64 to i32", "i32")
        self.add(f"inttoptr {a} : i64 to !llvm.ptr", "!llvm.ptr")

    def text(self):
        return GLOBALS + "\n".join(
            ["llvm.func @f(%p: !llvm.ptr) {", *self.lines, "llvm.return", "}"]
        )


def assert_same_as_reference(source):
    expected = run(judge("mlir-translate"), "--mlir-to-llvmir", input=source)
    assert translated(source).splitlines() == expected.splitlines()


@pytest.mark.parametrize("kind", ["arithmetic", "cast", "addresses"])
def test_folding(kind):
    program = Program(kind)
    for _ in range(600):
        getattr(program, kind)()
    assert_same_as_reference(program.text())


def test_short_decimals_are_chosen_as_llvm_chooses_them():
    random = Random(0)
    numbers = [
        f"{random.randrange(10 ** random.randrange(1, 8))}.0e{random.randrange(-320, 300)}"
        for _ in range(4000)
    ]
    assert_same_as_reference(
        f"llvm.mlir.global @g(dense<[{', '.join(numbers)}]> : vector<4000xf64>) : vector<4000xf64>"
    )


@pytest.mark.parametrize(("type", "code"), [("f32", "f"), ("f64", "d"), ("f16", "e"), ("i16", "h")])
def test_bulk_data_is_spelt_as_single_numbers_are(type, code):
    random = Random(type)
    round_numbers = [
        random.randrange(-999, 999) * 2.0 ** random.randrange(-12, 5) for _ in range(3000)
    ]
    data = struct.pack(f"<3000{code}", *(map(int, round_numbers) if code == "h" else round_numbers))
    data += random.randbytes(len(data))
    assert_same_as_reference(
        f'llvm.mlir.global @g(dense<"0x{data.hex()}"> : tensor<6000x{type}>)'
        f" : !llvm.array<6000 x {type}>"
    )


SCALABLE = "vector<[4]xi32>"
OF_ADDRESSES = "vector<[4]x!llvm.ptr>"


@pytest.mark.parametrize(
    ("ops", "type"),
    [
        ("%r = llvm.add %number, %zero overflow<nsw> : i64", "i64"),
        ("%r = llvm.add %number, %number overflow<nsw, nuw> : i64", "i64"),
        (f"%r = llvm.insertelement %seven, %one[%zero : i64] : {SCALABLE}", SCALABLE),
        (f"%r = llvm.extractelement %one[%zero : i64] : {SCALABLE}", "i32"),
        (f"%r = llvm.add %all, %all : {SCALABLE}", SCALABLE),
        (
            f"""%p = llvm.mlir.poison : {OF_ADDRESSES}
            %i = llvm.insertelement %address, %p[%zero : i64] : {OF_ADDRESSES}
            %r = llvm.shufflevector %i, %p [0, 0, 0, 0] : {OF_ADDRESSES}""",
            OF_ADDRESSES,
        ),
    ],
)
def test_expressions_of_addresses_and_scalable_vectors(ops, type):
    source = f"""
    llvm.mlir.global @g(0 : i32) : i32
    llvm.mlir.alias external @alias {{dso_local}} : i32 {{
      %address = llvm.mlir.addressof @g : !llvm.ptr
      llvm.return %address : !llvm.ptr
    }}
    llvm.func @f() -> {type} {{
      %address = llvm.mlir.addressof @g : !llvm.ptr
      %number = llvm.ptrtoint %address : !llvm.ptr to i64
      %zero = llvm.mlir.constant(0 : i64) : i64
      %seven = llvm.mlir.constant(7 : i32) : i32
      %none = llvm.mlir.poison : {SCALABLE}
      %one = llvm.insertelement %seven, %none[%zero : i64] : {SCALABLE}
      %all = llvm.shufflevector %one, %none [0, 0, 0, 0] : {SCALABLE}
      {ops}
      llvm.return %r : {type}
    }}"""
    assert_same_as_reference(source)
