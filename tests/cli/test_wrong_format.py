"""An input for another translation is named as what it is."""

import pytest
from support.product import errors, translated

MLIR = "llvm.func @f()"
SPIRV = "spirv.module Logical GLSL450 requires #spirv.vce<v1.0, [Shader, Linkage], []> {}"
READERS = {
    "mlir-to-llvmir": "MLIR",
    "serialize-spirv": "MLIR",
    "import-llvm": "LLVM IR",
    "llvm-to-spirv": "LLVM IR",
    "deserialize-spirv": "SPIR-V",
}


@pytest.fixture(scope="module")
def inputs():
    return {
        "MLIR": [MLIR, f"\r\n// a\n{MLIR}", translated(MLIR, "mlir-to-mlir", emit_bytecode=True)],
        "LLVM IR": ["declare void @f()", translated(MLIR), translated(MLIR, emit_bitcode=True)],
        "SPIR-V": [translated(SPIRV, "serialize-spirv")],
    }


@pytest.mark.parametrize(("translation", "wanted"), READERS.items())
def test_the_error_names_both_languages(translation, wanted, inputs):
    for language in inputs.keys() - {wanted}:
        for source in inputs[language]:
            [error] = errors(source, translation)
            assert (
                f"the input looks like {language}, not {wanted}; read it with --" in error.message
            )


def test_spirv_assembly():
    text = translated(SPIRV, "serialize-spirv", emit_spirv_asm=True)
    assert "with spirv-as" in errors(text, "deserialize-spirv")[0].message


def test_a_fault_in_the_right_language_keeps_its_error():
    assert "did you mean 'llvm.func'" in errors("llvm.funcc @f()")[0].message
    assert errors("; a\ndeclare void @f(", "import-llvm")[0].line == 2
