"""Converted types are mlir-opt's, over a grid of types and targets."""

import itertools
import re

import pytest
from support.judges import judge, run
from support.mlir_kernels import kernel
from support.product import errors, translated

from pytranslate import TranslationError

_STORAGE = "StorageBuffer8BitAccess, StorageBuffer16BitAccess, StorageUniform16"
_WIDE = "Int64, Float64"
_NARROW = "Int8, Int16, Float16"
TRIPLES = [
    f"v1.3, [Shader, {_WIDE}], []",
    f"v1.3, [Shader, {_WIDE}, {_NARROW}], []",
    f"v1.3, [Shader, {_WIDE}, {_STORAGE}], []",
    f"v1.3, [Shader, {_WIDE}, {_STORAGE}], [SPV_KHR_8bit_storage]",
    f"v1.5, [Shader, {_WIDE}, {_NARROW}, {_STORAGE}, StoragePushConstant8], []",
    f"v1.0, [Kernel, Addresses, {_WIDE}], []",
    f"v1.0, [Kernel, Addresses, {_WIDE}, {_NARROW}, Vector16], []",
]
SCALARS = ["i1", "i8", "i16", "i32", "i64", "index", "f16", "bf16", "f32", "f64"]
ELEMENTS = [
    *SCALARS,
    *["i2", "i4", "si8", "ui16", "complex<f32>", "complex<f64>"],
    *["vector<4xf32>", "vector<2xi64>", "vector<4xi8>", "vector<2xf16>", "vector<1xf32>"],
]
SHAPES = ["{}", "5x{}", "3x7x{}", "?x{}", "?x4x{}"]
STRIDED = [f"4x8x{e}, strided<[16, 2], offset: 5>" for e in ("i8", "i16", "f32", "vector<4xf32>")]
VALUES = [
    *SCALARS,
    *["i4", "complex<f32>", "vector<3xf32>", "vector<4xi8>", "vector<2xi1>", "vector<1xi16>"],
    *["vector<2xindex>", "tensor<2x3xf32>", "tensor<6xi16>", "tensor<4xindex>"],
]


def _target(triple):
    return f"spirv.target_env = #spirv.target_env<#spirv.vce<{triple}>, #spirv.resource_limits<>>"


def _theirs(triple, types):
    """What each type becomes as a function's input; None where mlir-opt leaves it."""
    functions = "".join(f"func.func @f(%x: {type}) {{ return }}\n" for type in types)
    functions = "\n".join(
        line.replace("@f", f"@f{n}") for n, line in enumerate(functions.split("\n"))
    )
    source = f"module attributes {{{_target(triple)}}} {{ {functions} }}"
    printed = run(judge("mlir-opt"), "--convert-func-to-spirv", input=source)
    if "Kernel" in triple:
        # mlir-opt keeps the signedness of an integer, which is not valid in an OpenCL kernel.
        printed = re.sub(r"\b[su]i(?=\d)", "i", printed)
    found = dict(re.findall(r"spirv.func @f(\d+)\(%arg0: (.*)\) \"None\"", printed))
    return [found.get(str(n)) for n in range(len(types))]


def _lowered(triple, arguments, body="", beside=""):
    source = kernel(arguments, body, beside=beside, around=_target(triple))
    return translated(source, "mlir-to-spirv", emit_mlir=True, index_width=32)


def _memory(triple, type):
    try:
        if "<Workgroup>" in type:
            text = _lowered(triple, "", f"%m = memref.alloc() : {type}")
        else:
            text = _lowered(triple, f"%m: {type}")
    except TranslationError:
        return None
    found = re.search(r"@(?:main_arg|main_push|__workgroup).* : (.*)|@main\(%arg0: (.*)\) ", text)
    return found[1] or found[2]


@pytest.mark.parametrize("triple", TRIPLES)
def test_memrefs(triple):
    is_opencl = "Kernel" in triple
    buffer = "CrossWorkgroup" if is_opencl else "StorageBuffer"
    others = ["Workgroup"] if is_opencl else ["Workgroup", "Uniform", "PushConstant"]
    bodies = [shape.format(e) for shape, e in itertools.product(SHAPES, ELEMENTS)] + STRIDED
    grid = [(body, buffer) for body in bodies]
    grid += [(f"6x{element}", other) for element in ELEMENTS for other in others]
    types = [f"memref<{body}, #spirv.storage_class<{place}>>" for body, place in grid]
    pairs = [pair for pair in zip(types, _theirs(triple, types), strict=True) if pair[1]]
    assert len(pairs) > 0.9 * len(types)
    assert [(type, _memory(triple, type)) for type, _ in pairs] == pairs


@pytest.mark.parametrize("triple", TRIPLES)
def test_values(triple):
    beside = "".join(f"func.func @f{n}(%x: {type}) {{ return }}\n" for n, type in enumerate(VALUES))
    body = "".join(
        f"%v{n} = ub.poison : {type}\nfunc.call @f{n}(%v{n}) : ({type}) -> ()\n"
        for n, type in enumerate(VALUES)
    )
    ours = re.findall(r"spirv.func @f\d+\(%arg0: (.*)\) ", _lowered(triple, "", body, beside))
    assert ours == _theirs(triple, VALUES)


@pytest.mark.parametrize(
    ("type", "capability"),
    [("i64", "Int64"), ("memref<4xf64>", "Float64"), ("memref<4xvector<8xf32>>", "Vector16")],
)
def test_a_type_that_the_target_lacks_is_an_error(type, capability):
    (error,) = errors(kernel(f"%x: {type}", ""), "mlir-to-spirv", target_env="vulkan1.1")
    assert f"needs the capability {capability}" in error.message
