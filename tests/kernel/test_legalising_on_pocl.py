"""What has to be legalised computes on pocl what the same LLVM IR computes on the host."""

import ctypes
import re
from random import Random

import numpy as np
import pytest
from support.judges import judge, run
from support.llvm_kernels import TRIPLE, valid_binary
from support.opencl import run_kernel

ITEMS, INPUTS, OUTPUTS = 64, 16, 2048
KERNEL = f"""
declare i64 @_Z13get_global_idj(i32)
define spir_kernel void @test(ptr addrspace(1) %in, ptr addrspace(1) %out) {{
  %id = call i64 @_Z13get_global_idj(i32 0)
  %row = getelementptr [{INPUTS} x i64], ptr addrspace(1) %in, i64 %id
  %results = getelementptr [{OUTPUTS} x i64], ptr addrspace(1) %out, i64 %id
  call void @body(ptr addrspace(1) %row, ptr addrspace(1) %results)
  ret void
}}
"""
FLOAT_BITS = {"float": "i32", "double": "i64"}


def split(type):
    """The number of lanes, 0 for a scalar, and the type of each."""
    match = re.fullmatch(r"<(\d+) x (.*)>", type)
    return (int(match[1]), match[2]) if match else (0, type)


def like(type, element):
    return f"<{split(type)[0]} x {element}>" if split(type)[0] else element


def whole_words(type):
    return f"i{(int(type[1:]) + 63) // 64 * 64}"


class Program:
    """Straight-line code that records values, each with the instruction that made it."""

    def __init__(self):
        self.lines, self.recorded, self.next_input = [], [], 0

    def let(self, text):
        self.lines.append(f"%v{len(self.lines)} = {text}")
        return f"%v{len(self.lines) - 1}"

    def resize(self, value, old, new):
        name = "trunc" if int(new[1:]) < int(old[1:]) else "zext"
        return value if old == new else self.let(f"{name} {old} {value} to {new}")

    def input(self, type):
        count, element = split(type)
        if count:
            vector = "poison"
            for lane in range(count):
                scalar = self.input(element)
                vector = self.let(f"insertelement {type} {vector}, {element} {scalar}, i32 {lane}")
            return vector
        self.next_input = (self.next_input + 1) % (INPUTS - 2)
        pointer = self.let(f"getelementptr i64, ptr addrspace(1) %in, i64 {self.next_input}")
        bits = FLOAT_BITS.get(type, type)
        whole = whole_words(bits)
        value = self.resize(
            self.let(f"load {whole}, ptr addrspace(1) {pointer}, align 8"), whole, bits
        )
        return self.let(f"bitcast {bits} {value} to {type}") if bits != type else value

    def record(self, value, type, what):
        count, element = split(type)
        for lane in range(count):
            self.record(self.let(f"extractelement {type} {value}, i32 {lane}"), element, what)
        if type in FLOAT_BITS:
            is_nan, bits = self.let(f"fcmp uno {type} {value}, 0.0"), FLOAT_BITS[type]
            value = self.let(f"bitcast {type} {value} to {bits}")
            self.record(self.let(f"select i1 {is_nan}, {bits} -1, {bits} {value}"), bits, what)
        elif not count:
            whole = whole_words(type)
            pointer = self.let(
                f"getelementptr i64, ptr addrspace(1) %out, i64 {len(self.recorded)}"
            )
            value = self.resize(value, type, whole)
            self.lines.append(f"store {whole} {value}, ptr addrspace(1) {pointer}, align 8")
            self.recorded += [what] * (int(whole[1:]) // 64)

    def check(self, type, text):
        self.record(self.let(text), type, text)

    def call(self, type, name, *arguments):
        return f"call {type} @llvm.{name}({', '.join(arguments)})"

    def text(self):
        head = "define void @body(ptr addrspace(1) %in, ptr addrspace(1) %out) {"
        return "\n".join([head, *self.lines, "ret void", "}", ""])


def integers(p, type):
    a, b, width = p.input(type), p.input(type), int(split(type)[1][1:])
    both, truth = [f"{type} {a}", f"{type} {b}"], like(type, "i1")
    splat = (lambda n: f"splat ({split(type)[1]} {n})") if split(type)[0] else str
    count = p.let(f"and {type} {b}, {splat((1 << width.bit_length() - 1) - 1)}")
    for name in ("add", "sub", "mul", "xor"):
        p.check(type, f"{name} {type} {a}, {b}")
    for name in ("shl", "lshr", "ashr"):
        p.check(type, f"{name} {type} {a}, {count}")
    for predicate in ("eq", "slt", "sge", "ugt", "ule"):
        p.check(truth, f"icmp {predicate} {type} {a}, {b}")
    for name in ("smax", "umin", "sadd.sat", "ssub.sat", "uadd.sat", "usub.sat"):
        p.check(type, p.call(type, name, *both))
    for name in ("ctlz", "cttz", "abs"):
        p.check(type, p.call(type, name, both[0], "i1 false"))
    for name in ("ctpop", "bitreverse", *["bswap"] * (width % 16 == 0)):
        p.check(type, p.call(type, name, both[0]))
    p.check(like(type, "i8"), p.call(like(type, "i8"), "scmp", *both))
    for name in ("sadd", "usub", "ssub", "uadd", *["smul", "umul"] * (width <= 64)):
        pair = p.let(p.call(f"{{{type}, {truth}}}", f"{name}.with.overflow", *both))
        p.record(p.let(f"extractvalue {{{type}, {truth}}} {pair}, 1"), truth, f"{name} {type}")
    if width < 64:
        p.check(like(type, "i64"), f"sext {type} {a} to {like(type, 'i64')}")
    if 1 < width <= 64:
        p.check(like(type, "double"), f"sitofp {type} {a} to {like(type, 'double')}")
        for name in ("sdiv", "srem", "udiv"):
            p.check(type, f"{name} {type} {a}, {splat(3)}")
        for name in ("fshl", "fshr"):
            p.check(type, p.call(type, name, *both, f"{type} {p.input(type)}"))
        p.check(type, p.call(type, "fshl", *both, f"{type} {splat(width + 3)}"))
        p.check(type, p.call(type, "sshl.sat", both[0], f"{type} {count}"))


def scalars(p):
    for type in ("i1", "i5", "i24", "i32", "i33", "i65", "i128"):
        integers(p, type)


def wide(p):
    for type in ("i100", "i160"):
        a, b = p.input(type), p.input(type)
        count = p.let(f"and {type} {p.input(type)}, {127 if type == 'i160' else 63}")
        for name in ("add", "sub", "mul"):
            p.check(type, f"{name} {type} {a}, {b}")
        for name in ("shl", "lshr", "ashr"):
            for amount in (count, 1, 64, int(type[1:]) - 3):
                p.check(type, f"{name} {type} {a}, {amount}")
        p.check("i1", f"icmp slt {type} {a}, {b}")
        small = p.let(f"ashr {type} {b}, {count}")
        # Neither 0 nor -1.
        divisor = p.let(f"or {type} {p.let(f'and {type} {small}, -2')}, 2")
        for name in ("udiv", "sdiv", "urem", "srem"):
            p.check(type, f"{name} {type} {a}, {divisor}")
        for sign in "su":
            p.check("double", f"{sign}itofp {type} {small} to double")
            shift = "ashr" if sign == "s" else "lshr"
            fitting = p.let(f"{shift} {type} {small}, {int(type[1:]) - 98}")
            number = p.let(f"{sign}itofp {type} {fitting} to float")
            p.check(type, f"fpto{sign}i float {number} to {type}")


def vectors(p):
    for type in ("<1 x i16>", "<2 x i7>", "<5 x i8>"):
        integers(p, type)
    for old, new in [
        *(("<8 x i1>", "i8"), ("i6", "<6 x i1>"), ("<6 x i8>", "<3 x i16>"), ("<3 x i8>", "i24")),
        *(
            ("<4 x i32>", "i128"),
            ("i96", "<3 x i32>"),
            ("<2 x i4>", "i8"),
            ("<1 x i64>", "<2 x i32>"),
        ),
    ]:
        p.check(new, f"bitcast {old} {p.input(old)} to {new}")
    type, index = "<5 x i32>", p.let(f"and i32 {p.input('i32')}, 3")
    a, b = p.input(type), p.input(type)
    p.check("i32", f"extractelement {type} {a}, i32 {index}")
    p.check(type, f"insertelement {type} {a}, i32 7, i32 {index}")
    p.check("<2 x i32>", f"shufflevector {type} {a}, {type} {b}, <2 x i32> <i32 9, i32 2>")
    p.check(type, f"select <5 x i1> {p.input('<5 x i1>')}, {type} {a}, {type} {b}")
    p.check(type, f"select i1 {p.input('i1')}, {type} {a}, {type} {b}")
    for name in ("add", "mul", "xor", "smin", "umax"):
        p.check("i32", p.call("i32", f"vector.reduce.{name}", f"{type} {a}"))


def floats(p):
    for type in ("float", "double", "<2 x float>"):
        a, b = (f"{type} {p.input(type)}" for _ in range(2))
        for classes in (1, 2, 0x3C, 0x60, 0x108, 0x290):
            p.check(like(type, "i1"), p.call(like(type, "i1"), "is.fpclass", a, f"i32 {classes}"))
        for name in ("maximum", "minimum", "copysign"):
            p.check(type, p.call(type, name, a, b))
        for name, element in (("fptosi", "i5"), ("fptoui", "i12"), ("fptosi", "i32")):
            p.check(like(type, element), p.call(like(type, element), f"{name}.sat", a))
    number = p.let(f"sitofp i16 {p.input('i16')} to float")
    number = "float " + p.let(f"fmul float {number}, 0.25")
    p.check("i64", p.call("i64", "llround", number))
    p.check("i32", p.call("i32", "lrint", number))
    p.check("float", p.call("float", "ldexp", number, "i32 3"))
    pair = p.let(p.call("{float, i32}", "frexp", number))
    p.check("i32", f"extractvalue {{float, i32}} {pair}, 1")
    lanes = p.let(f"uitofp <5 x i8> {p.input('<5 x i8>')} to <5 x float>")
    p.check("float", p.call("float", "vector.reduce.fadd", number, f"<5 x float> {lanes}"))
    p.check("float", p.call("float", "vector.reduce.fmax", f"<5 x float> {lanes}"))
    pair = p.let(p.call("{<5 x float>, <5 x i32>}", "frexp", f"<5 x float> {lanes}"))
    p.check("<5 x i32>", f"extractvalue {{<5 x float>, <5 x i32>}} {pair}, 1")
    p.check("<5 x float>", p.call("<5 x float>", "sqrt", f"<5 x float> {lanes}"))


def memory(p):
    area = p.let("alloca [16 x i64], align 32")
    p.lines.append(
        p.call("void", "memcpy", f"ptr {area}", "ptr addrspace(1) %in", "i64 128", "i1 0")
    )
    near, far, size = (p.let(f"and i64 {p.input('i64')}, 31") for _ in range(3))
    one, other = (p.let(f"getelementptr i8, ptr {area}, i64 {offset}") for offset in (near, far))
    mask, values = f"<4 x i1> {p.input('<4 x i1>')}", f"<4 x i8> {p.input('<4 x i8>')}"
    offsets = p.let(f"and <4 x i8> {p.input('<4 x i8>')}, splat (i8 63)")
    spread = "<4 x ptr> " + p.let(f"getelementptr i8, ptr {area}, <4 x i8> {offsets}")
    padded = "{i8, <5 x i16>, i24, [0 x i32], i8}"
    member = p.let(f"getelementptr {padded}, ptr {area}, i64 1, i32 4")
    for effect in [
        p.call("void", "memmove", f"ptr {one}", f"ptr {other}", f"i64 {size}", "i1 0"),
        p.call("void", "memmove", f"ptr {other}", f"ptr {one}", "i64 40", "i1 0"),
        p.call("void", "memset", f"ptr {one}", f"i8 {p.input('i8')}", f"i64 {far}", "i1 0"),
        p.call("void", "memset", f"ptr {other}", "i8 7", "i64 5", "i1 0"),
        p.call("void", "masked.store", values, f"ptr {one}", mask),
        p.call("void", "masked.scatter", values, spread, mask),
        p.call("void", "masked.compressstore", values, f"ptr {other}", mask),
        f"store i8 9, ptr {member}",
        *(
            f"store {type} {p.input(type)}, ptr {one}, align 1"
            for type in ("i24", "i56", "i72", "<8 x i1>", "<5 x i16>", "<4 x i4>")
        ),
    ]:
        p.lines.append(effect)
        p.check("<16 x i64>", f"load <16 x i64>, ptr {area}, align 32")
    for type in ("i40", "i80", "<7 x i8>", "<16 x i1>"):
        p.check(type, f"load {type}, ptr {other}, align 1")
    p.check("<4 x i8>", p.call("<4 x i8>", "masked.gather", spread, mask, values))
    p.check("<4 x i8>", p.call("<4 x i8>", "masked.expandload", f"ptr {one}", mask, values))
    operations = [(name, "i32") for name in ("nand", "uinc_wrap", "udec_wrap", "usub_sat", "umax")]
    for name, type in [*operations, ("fadd", "float"), ("xchg", "float"), ("sub", "i64")]:
        p.check(type, f"atomicrmw {name} ptr addrspace(1) %in, {type} {p.input(type)} seq_cst")
    pair = p.let("cmpxchg ptr addrspace(1) %in, i32 0, i32 5 acq_rel monotonic")
    p.check("i1", f"extractvalue {{i32, i1}} {pair}, 1")
    p.check("i64", "load atomic i64, ptr addrspace(1) %in acquire, align 8")


def inputs():
    """Random bits, and often the values at which something wraps or is special."""
    random = Random(3)
    edges = [0, 1, -1, 0x7F800000, 0x7FC00000, 0x7FF << 52, 0x42280000, 0xC1A00000]
    edges += [(1 << width - 1) - less for width in (5, 8, 16, 24, 32, 33, 64) for less in (0, 1)]
    numbers = [
        random.choice([random.getrandbits(64), random.choice(edges)]) for _ in range(ITEMS * INPUTS)
    ]
    return np.array([number % 2**64 for number in numbers], np.uint64).reshape(ITEMS, INPUTS)


def on_host(text, folder):
    library = folder / "body.so"
    run(judge("clang"), "-w", "-x", "ir", "-", "-shared", "-fPIC", "-lm", "-o", library, input=text)
    rows, results = inputs(), np.zeros((ITEMS, OUTPUTS), np.uint64)
    for row, result in zip(rows, results, strict=True):
        ctypes.CDLL(library).body(row.ctypes, result.ctypes)
    return results


@pytest.mark.parametrize("family", [scalars, wide, vectors, floats, memory])
def test_same_results_as_on_the_host(family, tmp_path):
    program = Program()
    family(program)
    assert len(program.recorded) <= OUTPUTS
    # LLVM declares the intrinsics, and gives their names the suffixes of their types.
    text = run(judge("opt"), "-S", input=program.text())
    binary = valid_binary(TRIPLE + text + KERNEL, spirv_max_version="1.4")
    found = run_kernel(
        binary, "test", [inputs(), np.zeros((ITEMS, OUTPUTS), np.uint64)], (ITEMS,), (1,)
    )
    wanted = on_host(text, tmp_path)
    assert wanted.any()
    assert sorted({program.recorded[column] for _, column in np.argwhere(found[1] != wanted)}) == []


@pytest.mark.parametrize("seed", range(6))
def test_random_instructions_become_valid(seed):
    valid_binary(TRIPLE + run(judge("llvm-stress"), "-size=50", f"-seed={seed}"))
