"""Modules that the dialect allows, but that take care to make valid SPIR-V of."""

import numpy
import pytest
from support.judges import judge, run, shared
from support.product import errors, translated
from support.spirv_tools import assembled, validate
from support.vulkan import run_compute

from pytranslate.errors import InputError
from pytranslate.readers.mlir.file import read_mlir
from pytranslate.source import Source
from pytranslate.spirv.builder import Triple
from pytranslate.spirv.grammar import version_text, version_word
from pytranslate.writers.spirv.module import minimal_triple
from tools.bench.workloads.spirv import module_text

BUFFER = "!spirv.ptr<!spirv.struct<(!spirv.rtarray<i32, stride=4> [0])>, StorageBuffer>"


def module(body):
    return f"spirv.module Logical GLSL450 {{\n{body}\n}}"


def function(body, parameters=""):
    return module(f'spirv.func @f({parameters}) "None" {{\n{body}\nspirv.Return\n}}')


def serialized(text, **options):
    return translated(text, "serialize-spirv", **options)


def computed(body, x):
    """`body` makes %y from %x, and %odd says whether %x is odd."""
    binary = serialized(
        module(f"""
        spirv.GlobalVariable @data bind(0, 0) : {BUFFER}
        spirv.func @main() "None" {{
          %zero = spirv.Constant 0 : i32
          %one = spirv.Constant 1 : i32
          %ten = spirv.Constant 10 : i32
          %data = spirv.mlir.addressof @data : {BUFFER}
          %p = spirv.AccessChain %data[%zero, %zero]
            : {BUFFER}, i32, i32 -> !spirv.ptr<i32, StorageBuffer>
          %x = spirv.Load "StorageBuffer" %p : i32
          %low = spirv.BitwiseAnd %x, %one : i32
          %odd = spirv.IEqual %low, %one : i32
          {body}
          spirv.Store "StorageBuffer" %p, %y : i32
          spirv.Return
        }}
        spirv.EntryPoint "GLCompute" @main
        spirv.ExecutionMode @main "LocalSize", 1, 1, 1""")
    )
    validate(binary, "vulkan1.0")
    return run_compute(binary, [numpy.array([x], numpy.uint32)])[0][0]


@pytest.mark.parametrize(
    "body",
    [
        "spirv.BranchConditional %odd, ^next(%one : i32), ^next(%ten : i32)\n^next(%y: i32):",
        """%y = spirv.mlir.selection -> i32 {
             spirv.BranchConditional %odd, ^end(%one : i32), ^end(%ten : i32)
           ^end(%v: i32):
             spirv.mlir.merge %v : i32
           }""",
        """%y = spirv.mlir.selection -> i32 {
             spirv.Switch %x : i32, [
               default: ^end(%ten : i32), 3: ^end(%one : i32), 5: ^end(%ten : i32)]
           ^end(%v: i32):
             spirv.mlir.merge %v : i32
           }""",
        """%y = spirv.mlir.selection -> i32 {
             spirv.Branch ^test
           ^last:
             spirv.Branch ^end(%defined : i32)
           ^unreached:
             spirv.Branch ^end(%zero : i32)
           ^test:
             %defined = spirv.IMul %ten, %one : i32
             spirv.BranchConditional %odd, ^end(%one : i32), ^last
           ^end(%v: i32):
             spirv.mlir.merge %v : i32
           }""",
    ],
)
def test_awkward_edges(body):
    assert (computed(body, 3), computed(body, 4)) == (1, 10)


def test_selections_in_the_header_and_continue_block_of_a_loop():
    def choice(name, then, otherwise):
        return f"""%{name} = spirv.mlir.selection -> i32 {{
             spirv.BranchConditional %odd, ^then, ^end({otherwise} : i32)
           ^then:
             spirv.Branch ^end({then} : i32)
           ^end(%v: i32):
             spirv.mlir.merge %v : i32
           }}"""

    body = f"""%y = spirv.mlir.loop -> i32 {{
        spirv.Branch ^head(%zero : i32)
      ^head(%i: i32):
        {choice("limit", "%ten", "%one")}
        %more = spirv.SLessThan %i, %limit : i32
        spirv.BranchConditional %more, ^next, ^done
      ^next:
        {choice("step", "%x", "%ten")}
        %j = spirv.IAdd %i, %step : i32
        spirv.Branch ^head(%j : i32)
      ^done:
        spirv.mlir.merge %i : i32
      }}"""
    assert (computed(body, 3), computed(body, 4)) == (12, 10)


def test_a_struct_within_a_block_is_no_block():
    inner = "!spirv.struct<(f32 [0])>"
    outer = f"!spirv.ptr<!spirv.struct<({inner} [0])>, StorageBuffer>"
    text = module(f"""
        spirv.GlobalVariable @data bind(0, 0) : {outer}
        spirv.func @f() "None" {{
          %zero = spirv.Constant 0 : i32
          %data = spirv.mlir.addressof @data : {outer}
          %p = spirv.AccessChain %data[%zero] : {outer}, i32 -> !spirv.ptr<{inner}, StorageBuffer>
          spirv.Return
        }}""")
    validate(serialized(text))
    assert serialized(text, emit_spirv_asm=True).count(" Block") == 1


def test_mutually_recursive_structs():
    def pointer(pointee):
        return f"!spirv.ptr<{pointee}, PhysicalStorageBuffer>"

    b = f"!spirv.struct<b, ({pointer('!spirv.struct<a>')} [0], {pointer('!spirv.struct<b>')} [8])>"
    a = f"!spirv.struct<a, ({pointer(b)} [0])>"
    text = module(f"spirv.GlobalVariable @g bind(0, 0) : !spirv.ptr<{a}, Uniform>")
    binary = serialized(text.replace("Logical", "PhysicalStorageBuffer64"))
    validate(binary)
    back = translated(binary, "deserialize-spirv")
    assert a.replace(")>", "), Block>") in back


def long_constant(value):
    return function(
        f"%c = spirv.Constant dense<{value}> : tensor<70000xi32> : !spirv.array<70000 x i32>\n"
        "%first = spirv.CompositeExtract %c[0 : i32] : !spirv.array<70000 x i32>"
    )


def test_a_long_constant_continues_only_where_the_module_allows():
    (error,) = errors(long_constant(7), "serialize-spirv")
    assert "OpConstantComposite of 70003 words" in error.message
    triple = "<v1.0, [Shader, LongConstantCompositeINTEL], [SPV_INTEL_long_constant_composite]>"
    text = long_constant(7).replace("GLSL450", f"GLSL450 requires #spirv.vce{triple}")
    assert serialized(text, emit_spirv_asm=True).count("OpConstantCompositeContinuedINTEL") == 1
    assert translated(text, "test-spirv-roundtrip").count("7 : i32") == 70_000


def test_a_long_constant_of_zeros_is_null():
    validate(serialized(long_constant(0)))


def test_a_long_instruction_that_cannot_continue_is_refused():
    members = ", ".join(["%x"] * 70_000)
    types = ", ".join(["i32"] * 70_000)
    body = f"%c = spirv.CompositeConstruct {members} : ({types}) -> !spirv.array<70000 x i32>"
    (error,) = errors(function(body, "%x: i32"), "serialize-spirv")
    assert error.line == 3
    assert "OpCompositeConstruct of 70003 words" in error.message


def test_a_long_name_is_cut():
    validate(serialized(module(f"spirv.SpecConstant @{'n' * 300_000} = 1 : i32")))


@pytest.mark.parametrize("type", ["f16", "bf16", "f32", "f64"])
def test_assembly_text_keeps_every_float(type):
    width = int(type[-2:])
    top = 1 << width - 1
    patterns = [0, top, 1, top | 5, top - 1, top // 2, top // 3, top - top // 256, top - top // 32]
    lines = [f"%c{bits} = spirv.Constant {bits:#x} : {type}" for bits in patterns]
    text = function("\n".join(lines))
    assert assembled(serialized(text, emit_spirv_asm=True))[12:] == serialized(text)[12:]


def triple_of(text, target=None):
    top = read_mlir(Source("<input>", text.encode()), implicit_module=False)
    triple = minimal_triple(top.op, target)
    return version_text(triple.version), set(triple.capabilities) - {"Linkage"}, triple.extensions


@pytest.mark.parametrize(
    ("parameters", "body", "expected"),
    [
        ("", "", ("1.0", {"Shader"}, [])),
        ("%a: i64, %b: f16", "", ("1.0", {"Shader", "Int64", "Float16"}, [])),
        (f"%p: {BUFFER}", "", ("1.0", {"Shader"}, ["SPV_KHR_storage_buffer_storage_class"])),
        (
            "%x: f32",
            "%y = spirv.GroupNonUniformFAdd <Subgroup> <Reduce> %x : f32 -> f32",
            ("1.3", {"Shader", "GroupNonUniformArithmetic"}, []),
        ),
        (
            "%c: i1, %v: vector<2xf32>",
            "%y = spirv.Select %c, %v, %v : i1, vector<2xf32>",
            ("1.4", {"Shader"}, []),
        ),
        (
            "%p: !spirv.ptr<i64, Workgroup>, %x: i64",
            "%y = spirv.AtomicIAdd <Workgroup> <None> %p, %x : !spirv.ptr<i64, Workgroup>",
            ("1.0", {"Shader", "Int64", "Int64Atomics"}, []),
        ),
    ],
)
def test_minimal_triple(parameters, body, expected):
    assert triple_of(function(body, parameters)) == expected


def test_a_target_decides_between_a_version_and_an_extension():
    target = Triple(version_word("1.3"))
    target.capabilities = ["Shader"]
    assert triple_of(function("", f"%p: {BUFFER}"), target) == ("1.3", {"Shader"}, [])


def test_a_need_beyond_the_target_is_located():
    target = Triple()
    target.capabilities = ["Shader"]
    text = function("%y = spirv.FConvert %x : f32 to f64", "%x: f32")
    with pytest.raises(InputError, match="capability Float64") as refusal:
        triple_of(text, target)
    assert refusal.value.offset == text.index("spirv.FConvert")


def test_report_of_a_nested_module():
    validate(serialized(shared("reports/nested-spirv-module.mlir").read_text()), "vulkan1.0")


def test_report_of_loop_controls():
    text = shared("reports/loop-control.mlir").read_text()
    validate(serialized(text))
    loops = [
        line for line in translated(text, "test-spirv-roundtrip").split("\n") if ".loop" in line
    ]
    assert [line.split()[1] for line in loops] == ["{", "control(DontUnroll)", "control(Unroll)"]


def test_agrees_with_the_reference_in_both_directions():
    def by_reference(flag, data):
        return run(judge("mlir-translate"), "--no-implicit-module", flag, input=data)

    def without_names_of_constants(text):
        return sorted(line.partition("%cst")[0] for line in text.strip().split("\n"))

    text = module_text(400)
    theirs = by_reference("--serialize-spirv", text.encode())
    expected = without_names_of_constants(by_reference("--deserialize-spirv", theirs).decode())
    ours = by_reference("--deserialize-spirv", serialized(text)).decode()
    assert without_names_of_constants(ours) == expected
    assert without_names_of_constants(translated(theirs, "deserialize-spirv")) == expected
