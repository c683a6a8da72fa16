"""Bad input gets a located error, and whatever is accepted is valid."""

import re
from pathlib import Path
from random import Random

import pytest
from support.llvm_kernels import TRIPLE, compiled, valid_binary
from support.product import errors

from pytranslate import TranslationError, TranslationWarning

KERNELS = Path(__file__).parent / "kernels"
DECLARATIONS = """
declare void @variadic(...)
declare i32 @_Z15sub_group_electv()
declare i64 @_Z20__spirv_ReadClockKHRi(i32)
declare i32 @_Z12__spirv_IAddi(i32)
declare ptr @__translate_sampler_initializer(i32)
@plain = global i32 0
"""


def function(body):
    head = "define void @f(i32 %n, ptr %p, ptr addrspace(2) %c) {"
    return f"{TRIPLE}{DECLARATIONS}{head}\n{body}\nret void\n}}\n"


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("%x = alloca i8, i32 %n", "needs --spirv-ext=+SPV_INTEL_variable_length_array"),
        ("call void %p()", "needs --spirv-ext=+SPV_INTEL_function_pointers"),
        ("%x = call i64 @_Z20__spirv_ReadClockKHRi(i32 3)", "+SPV_KHR_shader_clock"),
        ("%x = call i32 @_Z15sub_group_electv()", "needs --spirv-max-version=1.3"),
        ("%x = call i32 @_Z12__spirv_IAddi(i32 3)", "OpIAdd needs more operands"),
        ("%x = call i64 @llvm.readcyclecounter()", "--spirv-allow-unknown-intrinsics"),
        ("%x = call ptr @__translate_sampler_initializer(i32 %n)", "must be a constant"),
        ("call void (...) @variadic(i32 1)", "no variadic functions"),
        ("%x = addrspacecast ptr addrspace(2) %c to ptr", "from address space 2 to 0"),
        ("%x = fpext float 1.0 to fp128", "no type like f128"),
        ("%x = fptrunc float 1.0 to bfloat", "+SPV_KHR_bfloat16"),
        ("%x = zext i32 %n to i600", "+SPV_INTEL_arbitrary_precision_integers"),
        ("%x = bitcast i32 %n to double", "of one size"),
        ("store i8 1, ptr addrspace(2) %c", "cannot be changed"),
        ("%x = load atomic i128, ptr %p monotonic, align 16", "i128 atomically"),
        ('call void (...) @variadic() ["deopt"(i32 %n)]', "the operand bundle 'deopt'"),
        (
            "%x = call float @llvm.experimental.constrained.sin.f32(float 1.0,"
            ' metadata !"round.upward", metadata !"fpexcept.ignore")',
            "cannot round 'sin' in the mode 'upward'",
        ),
        ("%x = va_arg ptr %p, i32", "no counterpart"),
        ("store ptr @plain, ptr %p", "put the global in address space 1"),
    ],
)
def test_refused_on_its_line(line, message):
    source = function(line)
    (error,) = errors(source, "llvm-to-spirv", spirv_max_version="1.2")
    assert message in error.message
    assert error.line == source.splitlines().index(line) + 1


@pytest.mark.parametrize(
    ("source", "options", "message"),
    [
        ('target triple = "x86_64-linux"', {}, "is not SPIR"),
        ("@a = addrspace(1) global ptr addrspace(1) @a", {}, "cannot refer back"),
        ("@a = global i32 0\n@b = alias i32, ptr @a", {}, "cannot export 'b'"),
        (
            "declare i32 @llvm.fshl.i32(i32)\n"
            "define void @f() { call i32 @llvm.fshl.i32(i32 1) ret void }",
            {},
            "takes 3 arguments",
        ),
        ("", {"spirv_max_version": "2.0"}, "takes 1.0, 1.1"),
        ("", {"spirv_ext": ("SPV_KHR_fma",)}, "needs a + or a -"),
        ("", {"spirv_ext": ("+SPV_INTEL_joint_matrix",)}, "'SPV_INTEL_joint_matrix'"),
    ],
)
def test_refused_modules_and_options(source, options, message):
    assert message in errors(source, "llvm-to-spirv", **options)[0].message


@pytest.mark.parametrize(
    ("mode", "message"),
    [
        ("i32 4463, i32 32", "RoundingModeRTZ needs --spirv-ext=+SPV_KHR_float_controls"),
        ("i32 99999", "no ExecutionMode numbered 99999"),
    ],
)
def test_a_mode_that_may_change_results_is_never_left_out(mode, message):
    source = "define spir_kernel void @k() { ret void }\n!spirv.ExecutionMode = !{!0}\n"
    (error,) = errors(f"{source}!0 = !{{ptr @k, {mode}}}", "llvm-to-spirv", spirv_max_version="1.3")
    assert message in error.message
    assert error.line == 3


LOOP = """
br label %loop
loop:
%node = alloca ptr
%last = load ptr, ptr %p
store ptr %last, ptr %node
store ptr KEPT, ptr %p
%again = icmp eq ptr %last, null
br i1 %again, label %NEXT, label %end
end:"""


def test_an_alloca_whose_address_outlives_a_turn_of_its_loop():
    def source(kept, next):
        return function(LOOP.replace("KEPT", kept).replace("NEXT", next))

    valid_binary(source("%last", "loop"))
    valid_binary(source("%node", "end"))
    assert "allocates once" in errors(source("%node", "loop"), "llvm-to-spirv")[0].message


@pytest.mark.parametrize(
    ("callee", "is_kept"),
    [
        ("store ptr %a, ptr %b\nret ptr null", True),
        ("ret ptr %a", True),
        ("%r = call ptr @same(ptr %a)\nret ptr %r", True),
        ("store ptr %b, ptr %a\nret ptr null", False),
        ("%r = call ptr @same(ptr %a)\nret ptr %b", False),
    ],
)
def test_an_alloca_whose_address_goes_through_a_callee(callee, is_kept):
    call = "%given = call ptr @callee(ptr %node, ptr %p)\nstore ptr %given"
    source = function(LOOP.replace("store ptr KEPT", call).replace("NEXT", "loop"))
    source += f"\ndefine ptr @callee(ptr %a, ptr %b) {{\n{callee}\n}}"
    source += "\ndefine ptr @same(ptr %a) { ret ptr %a }"
    if is_kept:
        assert "allocates once" in errors(source, "llvm-to-spirv")[0].message
    else:
        valid_binary(source)


@pytest.mark.parametrize(
    ("name", "result", "operands"),
    [
        ("matrix.transpose.v6f32", "<6 x float>", ["<6 x float> undef", "i32 2", "i32 3"]),
        (
            "matrix.multiply.v5f32.v5f32.v1f32",
            "<5 x float>",
            ["<5 x float> undef", "<1 x float> undef", "i32 5", "i32 1", "i32 1"],
        ),
    ],
)
def test_an_intrinsic_that_mixes_lanes_is_not_split_by_lane(name, result, operands):
    call = f"%v = call {result} @llvm.{name}({', '.join(operands)})\nstore {result} %v, ptr %p"
    (error,) = errors(function(call), "llvm-to-spirv", spirv_allow_unknown_intrinsics="")
    assert "on a vector of this length" in error.message


def test_a_hint_that_is_left_out_is_warned_of():
    source = function("%x = add i32 %n, 1, !spirv.Decorations !{!{i32 4469}}")
    with pytest.warns(TranslationWarning, match="NoSignedWrap is left out"):
        valid_binary(source, spirv_max_version="1.3")


_FAMILIES = [
    ["i1", "i3", "i8", "i24", "i32", "i64", "i72"],
    ["<1 x", "<2 x", "<4 x", "<5 x"],
    ["addrspace(1)", "addrspace(2)", "addrspace(3)", "addrspace(4)", "addrspace(0)"],
    ["float", "half", "double"],
]


@pytest.mark.filterwarnings("ignore::pytranslate.TranslationWarning")
def test_retyped_kernels_are_valid_or_refused():
    source = (KERNELS / "prelude.h").read_text() + (KERNELS / "language.cl").read_text()
    original, random, accepted = compiled(source, "-O1"), Random(5), 0
    for _ in range(24):
        old, new = random.sample(random.choice(_FAMILIES), 2)
        try:
            valid_binary(re.sub(rf"(?<=[ (\[]){re.escape(old)}(?![\w.])", new, original))
        except TranslationError:
            continue
        accepted += 1
    assert accepted > 3
