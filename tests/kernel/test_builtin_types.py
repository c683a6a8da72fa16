"""A builtin that is declared with other types than its own is valid or refused."""

import re
import subprocess
from pathlib import Path
from random import Random

import pytest
from support.judges import judge
from support.llvm_kernels import TRIPLE, compiled, valid_binary, valid_text
from support.product import errors, translated

from pytranslate import TranslationError

KERNELS = Path(__file__).parent / "kernels"
IMAGE = 'target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0)'
TYPES = [
    *("i1", "i8", "i32", "i64", "float", "double", "<2 x i32>", "<4 x i32>", "<4 x float>"),
    *("ptr", "ptr addrspace(1)", "ptr addrspace(2)", IMAGE),
]


def calling(symbol, result, *types):
    named = ", ".join(f"{type} %a{at}" for at, type in enumerate(types))
    return (
        f"declare {result} @{symbol}({', '.join(types)})\n"
        f"define void @of{symbol}({named}) {{\ncall {result} @{symbol}({named})\nret void\n}}\n"
    )


@pytest.mark.parametrize(
    "call",
    [
        ("_Z4sqrtf", "double", "float"),
        ("_Z3fmafff", "float", "float", "i32", "float"),
        ("_Z6lengthDv8_f", "float", "<8 x float>"),
        ("_Z8upsampleih", "i32", "i32", "i8"),
        ("_Z5isnanf", "<2 x i32>", "float"),
        ("_Z10atomic_addPU3AS1Vii", "i32", "ptr addrspace(1)", "i64"),
        ("_Z11read_imagef14ocl_image2d_roi", "<4 x float>", IMAGE, "i32"),
        ("_Z26intel_sub_group_block_readj", "i32", "i32"),
        ("__spirv_IAdd", "float", "float", "float"),
        ("__spirv_Bitcast", "i64", "float"),
    ],
    ids=lambda call: call[0],
)
def test_other_types_are_refused_at_the_call(call):
    (error,) = errors(TRIPLE + calling(*call), "llvm-to-spirv", spirv_ext=("+all",))
    assert "cannot take" in error.message
    assert error.line == 4


def test_mutated_declarations_are_valid_or_refused():
    names = ("prelude.h", "mathematics.cl", "images.cl", "groups.cl", "beyond_pocl.cl")
    texts = [
        compiled((KERNELS / names[0]).read_text() + (KERNELS / n).read_text()) for n in names[1:]
    ]
    kinds = r"<\d+ x \w+>|target\([^)]*\)|ptr(?: addrspace\(\d\))?|\b(?:i\d+|float|double|void)\b"
    declared = {
        symbol: [*re.findall(kinds, before), *re.findall(kinds, after)]
        for before, symbol, after in re.findall(r"(?m)^declare (.*)@(_Z\w+)(.*)", "".join(texts))
        if "write_image" not in symbol and "sret" not in after
    }
    random, accepted = Random(0), []
    for symbol in sorted(declared):
        types = declared[symbol]
        types[random.randrange(len(types))] = random.choice(TYPES)
        try:
            translated(TRIPLE + calling(symbol, *types), "llvm-to-spirv", spirv_ext=("+all",))
        except TranslationError:
            continue
        accepted.append(calling(symbol, *types))
    assert 10 < len(accepted) < len(declared) * 0.8
    valid_binary(TRIPLE + "".join(accepted), spirv_ext=("+all",))


MIPMAPS = """
#pragma OPENCL EXTENSION cl_khr_mipmap_image_writes : enable
kernel void k(read_only image3d_t in, write_only image2d_t out, sampler_t s, float4 at, int level) {
  write_imagef(out, (int2)(1), LEVEL, read_imagef(in, s, at, at, at));
}
"""
PIPE_STORAGE = """
%spirv.ConstantPipeStorage = type { i32, i32, i32 }
@storage = addrspace(1) global %spirv.ConstantPipeStorage { i32 16, i32 16, i32 1 }
"""


def test_gradients_in_three_dimensions_and_a_write_to_the_first_level():
    assert " Grad " in valid_text(compiled(MIPMAPS, "-DLEVEL=0"))


@pytest.mark.parametrize(
    ("make", "complaint"),
    [
        (lambda: compiled(MIPMAPS, "-DLEVEL=level"), "Lod can only be used with ExplicitLod"),
        (lambda: TRIPLE + PIPE_STORAGE, "ConstantPipeStorage must appear in a block"),
    ],
)
def test_what_the_validator_refuses_against_the_specifications(make, complaint):
    """Once it stops, the flag can go."""
    source = make()
    assert "--spirv-allow-unvalidated" in errors(source, "llvm-to-spirv")[0].message
    binary = translated(source, "llvm-to-spirv", spirv_allow_unvalidated=True)
    done = subprocess.run([judge("spirv-val"), "-"], input=binary, capture_output=True)
    assert complaint in done.stderr.decode()
