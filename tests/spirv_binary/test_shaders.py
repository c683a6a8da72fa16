"""What glslang and spirv-opt emit goes to the dialect and back, and computes the same."""

import re
from pathlib import Path

import numpy
import pytest
from support.judges import judge, run, shared
from support.product import translated
from support.random_shaders import random_shader
from support.spirv_tools import assembled, compiled, optimized, validate
from support.vulkan import run_compute

OWN = Path(__file__).parent / "shaders"
NEED_VULKAN_1_1 = ("layouts.comp", "subgroups.comp")
SHARED = [
    *(f"shaders/{name}.comp" for name in ("and", "atomic", "break", "call", "for", "if", "image")),
    *(f"shaders/{name}.comp" for name in ("len", "plain", "shared", "spec", "switch")),
    *("shaders/mvp.vert", "reports/loop-break.comp", "reports/bufferblock.comp"),
]


def binary_of(path, environment="vulkan1.1", *flags):
    return compiled(path.read_text(), path.suffix[1:], environment, *flags)


def round_trip(binary):
    return translated(translated(binary, "deserialize-spirv"), "serialize-spirv")


def inputs():
    generator = numpy.random.default_rng(0)
    floats = generator.uniform(-4, 4, 64).astype(numpy.float32)
    floats[:2] = 1.5, 0.5
    return [floats, generator.integers(0, 1 << 20, 64, dtype=numpy.uint32)]


def assert_same_results(before, after, arrays, **options):
    expected = [array.tobytes() for array in run_compute(before, arrays, **options)]
    assert expected != [array.tobytes() for array in arrays]
    assert [array.tobytes() for array in run_compute(after, arrays, **options)] == expected


@pytest.mark.parametrize("environment", ["vulkan1.0", "vulkan1.1"])
@pytest.mark.parametrize("name", SHARED)
def test_shared_shader(name, environment):
    before = binary_of(shared(name), environment)
    after = round_trip(before)
    validate(after, environment)
    if "image" in name:
        assert_same_results(before, after, [inputs()[0], numpy.zeros((2, 16, 4), "u1")], images=[1])
    elif name.endswith(".comp"):
        assert_same_results(before, after, inputs())


@pytest.mark.parametrize("name", sorted(path.name for path in OWN.iterdir()))
def test_stays_valid_for_each_vulkan(name):
    first = "vulkan1.1" if name in NEED_VULKAN_1_1 else "vulkan1.0"
    validate(round_trip(binary_of(OWN / name, first)), first)
    validate(round_trip(optimized(binary_of(OWN / name, "vulkan1.3"))), "vulkan1.3")


@pytest.mark.parametrize("name", sorted(path.name for path in OWN.iterdir()))
def test_worked_out_triple_is_enough(name):
    text = translated(binary_of(OWN / name), "deserialize-spirv")
    bare, count = re.subn(r"requires #spirv.vce<.*?>", "", text)
    assert count == 1
    validate(translated(bare, "serialize-spirv"), "vulkan1.1")


@pytest.mark.parametrize("prepare", [bytes, optimized])
@pytest.mark.parametrize("name", ["aggregates", "exits", "maths", "specialized", "subgroups"])
def test_computes_the_same(name, prepare):
    before = prepare(binary_of(OWN / f"{name}.comp"))
    push = numpy.float32(1.25).tobytes() + numpy.int32(1).tobytes()
    assert_same_results(before, round_trip(before), inputs(), push=push)


def test_specialization_still_sets_sizes():
    before = binary_of(OWN / "specialized.comp")
    constants = {0: 8, 1: 5, 2: 1}
    assert_same_results(before, round_trip(before), inputs(), constants=constants)
    assert (
        run_compute(before, inputs(), constants=constants)[0] != run_compute(before, inputs())[0]
    ).any()


@pytest.mark.parametrize("seed", range(12))
def test_random_control_flow(seed):
    before = compiled(random_shader(seed))
    if seed % 3:
        before = optimized(
            before, *["-O"] if seed % 3 == 1 else ["--ssa-rewrite", "--redundancy-elimination"]
        )
    after = round_trip(before)
    validate(after, "vulkan1.1")
    assert_same_results(before, after, inputs()[1:])


def test_early_exits_need_no_op_that_mlir_lacks():
    text = translated(binary_of(OWN / "exits.comp"), "deserialize-spirv")
    assert "spirv.mlir.loop" in run(judge("mlir-opt"), input=text)


def test_either_byte_order():
    little = binary_of(OWN / "skinning.vert")
    big = numpy.frombuffer(little, "<u4").astype(">u4").tobytes()
    assert translated(big, "deserialize-spirv") == translated(little, "deserialize-spirv")


def test_debug_instructions_are_left_out_with_a_warning():
    binary = binary_of(OWN / "exits.comp", "vulkan1.1", "-gVS")
    with pytest.warns(UserWarning, match="NonSemantic.Shader.DebugInfo.100' are left out"):
        validate(round_trip(binary), "vulkan1.1")


@pytest.mark.parametrize(
    "name", ["layouts.comp", "maths.comp", "specialized.comp", "textures.frag"]
)
def test_assembly_text_assembles_to_the_binary(name):
    text = translated(binary_of(OWN / name), "deserialize-spirv")
    assembly = translated(text, "serialize-spirv", emit_spirv_asm=True)
    assert assembled(assembly)[12:] == translated(text, "serialize-spirv")[12:]
