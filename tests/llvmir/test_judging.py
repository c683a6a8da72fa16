"""No header, attribute or flag gives text that LLVM refuses, and the usual ones do not ask it."""

import pytest
from support.judges import is_valid_llvm_ir, judge, run
from support.product import errors, translated

from pytranslate import llvm_process


def passing(*entries, parameters="!llvm.ptr"):
    listed = str([list(e) if isinstance(e, tuple) else e for e in entries]).replace("'", '"')
    return f"llvm.func @f({parameters}) -> !llvm.ptr attributes {{passthrough = {listed}}}"


def kernel(target, header):
    return f"llvm.func @f{header} attributes {{{target}.kernel}}"


def body(line):
    return f"llvm.func @f(%p: !llvm.ptr) {{ {line} llvm.return }}"


def flag(behavior, key, value):
    return f'llvm.module_flags [#llvm.mlir.module_flag<{behavior}, "{key}", {value}>]'


INVALID = {
    kernel("rocdl", "() -> f32"): "'amdgpu_kernel' function cannot return a value",
    kernel("rocdl", "(!llvm.ptr {llvm.byval = i32})"): "cannot have a 'byval' parameter",
    kernel("nvvm", "(i32, ...)"): "'ptx_kernel' function cannot be variadic",
    "llvm.func spir_kernelcc @f(!llvm.ptr {llvm.sret = i8})": "cannot have a 'sret' parameter",
    "llvm.func amdgpu_cscc @f(i32, ...)": "cannot be variadic",
    "llvm.func x86_intrcc @f(!llvm.ptr)": "needs 'byval' on its first parameter",
    "llvm.func @f() attributes {arm_in_za, arm_out_za}": "both 'arm_in_za' and 'arm_out_za'",
    passing("noalias"): "an attribute of a parameter, not of a function",
    passing("builtin"): "an attribute of a call",
    passing("jumptable"): "requires 'unnamed_addr'",
    passing(("allocsize", "4294967295")): "the numbers of integer parameters",
    passing(("allocsize", "0"), parameters="i64"): "the same parameter",
    passing(("allockind", "3")): "exactly one of alloc, realloc, and free",
    passing(("alignstack", "0")): "cannot pass the attribute 'alignstack'",
    passing(("vscale_range", "3")): "minimum must be greater than 0",
    passing(("frame-pointer", "yes")): "invalid value for 'frame-pointer'",
    passing(("target-features", "avx")): "must start with a '+' or '-'",
    "llvm.func @f(i32 {llvm.alignstack = 3})": "a power of two",
    "llvm.func @f(i32 {llvm.allocptr})": "applies only to a pointer",
    "llvm.func @f(!llvm.ptr {llvm.allocptr = i32})": "to have no value",
    "llvm.func @f(!llvm.ptr {llvm.elementtype = i32})": "only be applied to intrinsics",
    "llvm.func @f(vector<4294967296xi1>)": "shorter than 2^32",
    "llvm.func @f(!llvm.x86_amx)": "isn't an intrinsic",
    "llvm.func @f(!llvm.array<2 x !llvm.x86_amx>)": "no arrays of tiles",
    'llvm.func @f(!llvm.target<"riscv.vector.tuple">)': "1 type and 1 number",
    body("%0 = llvm.call %p() : !llvm.ptr, () -> !llvm.token"): "cannot be token",
    body("%0 = llvm.call %p() : !llvm.ptr, () -> !llvm.label"): "cannot give a value",
    body("%0 = llvm.va_arg %p : (!llvm.ptr) -> !llvm.void"): "needs a type with a size",
    body('llvm.call %p() ["deopt"(), "deopt"()] : !llvm.ptr, () -> ()'): "Multiple deopt",
    body('llvm.call %p() ["kcfi"()] : !llvm.ptr, () -> ()'): "exactly one kcfi",
    body('llvm.inline_asm "", "=" %p : (!llvm.ptr) -> ()'): "which is not valid",
    flag("error", "wchar_size", '"4"'): "requires constant integer",
    flag("min", "level", "-1 : i32"): "non-negative",
    "llvm.mlir.global @llvm.used(1 : i32) : i32": "an 'appending' array of !llvm.ptr",
    "llvm.mlir.global @g(1 : i8) {addr_space = 16777216 : i32} : i8": "below 2^24",
}
USUAL = [
    kernel("rocdl", "(!llvm.ptr<4> {llvm.byref = i32})"),
    kernel("nvvm", "(!llvm.ptr {llvm.byval = i32})"),
    "llvm.func spir_kernelcc @f(!llvm.ptr {llvm.byval = i8})",
    "llvm.func amdgpu_lscc @f(!llvm.ptr {llvm.byval = i8}, ...)",
    "llvm.func x86_intrcc @f(!llvm.ptr {llvm.byval = i8})",
    "llvm.func @f() attributes {arm_streaming, arm_locally_streaming, arm_new_za}",
    "llvm.func @llvm.coro.save(!llvm.ptr) -> !llvm.token",
    passing(("allocsize", "1"), ("allockind", "17"), parameters="i64, i64"),
    passing(("vscale_range", str(1 << 32)), "nofree", "readonly"),
    passing(("frame-pointer", "non-leaf-no-reserve"), ("target-features", "+avx,-sse4a")),
    body('llvm.inline_asm operand_attrs = [{elementtype = i32}] "", "*m" %p : (!llvm.ptr) -> ()'),
    body('llvm.call %p() ["deopt"(%p : !llvm.ptr), "own"(), "own"()] : !llvm.ptr, () -> ()'),
    flag("min", "PIC Level", "2 : i32"),
]
RARE = [passing("naked"), "llvm.func @f(!llvm.ptr {llvm.preallocated = i32})"]


@pytest.fixture
def asked(monkeypatch):
    texts, start = [], llvm_process.LLVM

    def noting(text, **options):
        texts.append(text)
        return start(text, **options)

    monkeypatch.setattr(llvm_process, "LLVM", noting)
    return texts


@pytest.mark.parametrize(("source", "reason"), INVALID.items())
def test_it_is_refused_on_its_line(source, reason):
    [error] = errors(f"llvm.func @other()\n{source}")
    assert error.line == 2
    assert reason in error.message


@pytest.mark.parametrize("source", USUAL + RARE)
def test_what_is_valid_is_translated(source):
    assert is_valid_llvm_ir(translated(source))


@pytest.mark.parametrize("source", USUAL + RARE)
def test_llvm_is_asked_only_about_the_rare(source, asked):
    translated(source)
    assert bool(asked) == (source in RARE)


@pytest.mark.parametrize("target", ["x86_64-linux-gnu", "arm64-apple-macos", "aarch64-linux-gnu"])
def test_llvm_is_not_asked_about_an_ordinary_program(target, asked):
    program = """void *calloc(unsigned long, unsigned long);
    __attribute__((used)) static void *f(int n) { __asm__("" : "+m"(n)); return calloc(n, 4); }"""
    flags = ["-target", target, "-O2", "-fPIC", "-S", "-emit-llvm", "-xc", "-", "-o", "-"]
    module = run(judge("clang"), *flags, input=program)
    assert "calloc" in translated(run(judge("mlir-translate"), "--import-llvm", input=module))
    assert not asked
