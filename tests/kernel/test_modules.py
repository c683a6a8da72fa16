"""What cannot be run is at least valid, and holds the right instructions."""

import re
from array import array
from pathlib import Path

import numpy as np
import pytest
from support.judges import judge, run, shared
from support.llvm_kernels import TRIPLE, compiled, valid_binary, valid_text
from support.opencl import Launch, run_kernels
from support.product import translated

from pytranslate import Options
from pytranslate.readers.mlir.file import read_mlir
from pytranslate.source import Source
from pytranslate.spirv.builder import Triple
from pytranslate.spirv.grammar import HEADER_WORDS
from pytranslate.spirv.requirements import least_triple
from pytranslate.verifier.structure import verify
from pytranslate.writers.kernel.mangling import Demangled
from pytranslate.writers.kernel.module import write_kernels

KERNELS = Path(__file__).parent / "kernels"
BEYOND_POCL = """ReadPipe WritePipe ReservedReadPipe ReservedWritePipe ReserveReadPipePackets
    GroupReserveWritePipePackets GroupCommitReadPipe CommitReadPipe IsValidReserveId
    GetNumPipePackets GetMaxPipePackets EnqueueKernel EnqueueMarker BuildNDRange RetainEvent
    CaptureEventProfilingInfo GetKernelWorkGroupSize GetKernelNDrangeSubGroupCount ImageQueryLevels
    ImageQuerySamples ImageQuerySize ImageQuerySizeLod GroupNonUniformElect GroupNonUniformUMin
    GroupNonUniformLogicalXor GroupNonUniformFMul GenericCastToPtrExplicit GenericPtrMemSemantics
    AtomicFlagTestAndSet AtomicFlagClear MemoryBarrier"""


def declared(text, what):
    return set(re.findall(rf'Op{what} "?(\w+)', text))


@pytest.mark.parametrize(("level", "target"), [("-O0", "spir"), ("-O2", "spir64")])
def test_builtins_beyond_pocl(level, target):
    text = valid_text(compiled((KERNELS / "beyond_pocl.cl").read_text(), level, target=target))
    assert set(BEYOND_POCL.split()) <= set(re.findall(r"\bOp(\w+)", text))
    assert all("__spirv_BuiltIn" in name for name in re.findall(r'"(.*)" Import', text))
    assert f"Physical{'64' if target == 'spir64' else '32'}" in text


@pytest.mark.parametrize("level", ["-O0", "-O2"])
@pytest.mark.parametrize("set_name", ["ocl-100", "nonsemantic-shader-100"])
def test_debug_info(level, set_name):
    source = (KERNELS / "classes.clcpp").read_text()
    llvm_ir = compiled(source, level, "-g", "-x", "clcpp", "-cl-std=clc++2021")
    text = valid_text(llvm_ir, spirv_debug_info_version=set_name)
    wanted = {"CompilationUnit", "Function", "TypeComposite", "TypeMember", "TypePointer"}
    wanted |= {
        "TypeEnum",
        "TypeArray",
        "GlobalVariable",
        "LocalVariable",
        "Scope",
    }
    wanted |= {"Declare"} if level == "-O0" else {"Value", "InlinedAt"}
    wanted |= (
        {"TypeInheritance"} if set_name == "ocl-100" else {"FunctionDefinition", "ImportedEntity"}
    )
    assert wanted <= set(re.findall(r" Debug(\w+)", text))
    line = source.splitlines().index(next(x for x in source.splitlines() if "total +=" in x)) + 1
    assert re.search(rf"OpLine %\w+ {line} \d+\n(.*OpLoad.*\n)?.*OpFAdd", text)


def test_a_driver_reads_the_debug_info(tmp_path):
    llvm_ir = compiled(
        (KERNELS / "classes.clcpp").read_text(), "-g", "-x", "clcpp", "-cl-std=clc++2021"
    )
    (tmp_path / "in.spv").write_bytes(valid_binary(llvm_ir))
    run(judge("llvm-spirv-19"), "-r", tmp_path / "in.spv", "-o", tmp_path / "out.bc")
    back = run(judge("llvm-dis"), tmp_path / "out.bc", "-o", "-")
    assert 'DILocalVariable(name: "total"' in back
    assert 'name: "corners"' in back


def test_a_variable_that_holds_a_sampled_image():
    image = 'target("spirv.{}", float, 1, 0, 0, 0, 0, 0, 0)'.format
    sampled, inputs = image("SampledImage"), [image("Image"), 'target("spirv.Sampler")']
    arguments = f"{inputs[0]} %image, {inputs[1]} %sampler"
    source = f"""{TRIPLE}
    declare spir_func {sampled} @__spirv_SampledImage({", ".join(inputs)})
    define spir_kernel void @k({arguments}) {{
      %both = call spir_func {sampled} @__spirv_SampledImage({arguments})
      ret void
    }}"""
    described = run(judge("opt"), "-S", "-passes=debugify", input=source)
    assert "DebugValue" in valid_text(described)


def test_an_unused_declaration_need_not_fit_its_intrinsic():
    kernel = TRIPLE + "define spir_kernel void @k() { ret void }\n"
    assert valid_binary(kernel + "declare void @llvm.lifetime.start.i64(i64)") == valid_binary(
        kernel
    )


def test_reports():
    names = {"odd-int-width": "low", "repeated-phi-edge": "pick", "bitcode-too-new": "put"}
    texts = [shared(f"reports/{name}.ll").read_text() for name in names]
    bitcode = run(judge("llvm-as"), input=texts[2].encode())
    assert valid_binary(bitcode) == valid_binary(texts[2])
    together = TRIPLE + "".join(text.replace(TRIPLE, "") for text in texts)
    linked = run(judge("opt"), "-S", input=together)
    cases = [("low", [16], -16), ("pick", [20], 4), ("pick", [7], 7), ("put", [], 3)]
    launches = [Launch(k, [np.zeros(1, np.int32), *map(np.int32, xs)]) for k, xs, _ in cases]
    found = run_kernels(valid_binary(linked), launches).arrays
    assert [arrays[0][0] for arrays in found] == [wanted for *_, wanted in cases]
    for text in texts[:2]:
        valid_binary(text)


@pytest.mark.parametrize(
    ("body", "version", "capabilities"),
    [
        ("store i32 1, ptr addrspace(1) %p", "1.0", set()),
        ("%x = add nsw i64 1, 2", "1.0", {"Int64", "Int8"}),
        (
            "%x = call float @_Z10vload_halfjPU3AS1KDh(i32 0, ptr addrspace(1) %p)",
            "1.0",
            {"Float16Buffer"},
        ),
        ("store half 1.0, ptr addrspace(1) %p", "1.0", {"Float16"}),
        ("%x = atomicrmw add ptr addrspace(1) %p, i64 1 monotonic", "1.0", {"Int64Atomics"}),
        (
            "%x = call i32 @_Z15sub_group_electv()\nstore i32 %x, ptr addrspace(1) %p",
            "1.3",
            {"GroupNonUniform"},
        ),
    ],
)
def test_least_version_and_capabilities(body, version, capabilities):
    text = valid_text(
        'target triple = "spir"\n'
        "declare float @_Z10vload_halfjPU3AS1KDh(i32, ptr addrspace(1))\n"
        "declare i32 @_Z15sub_group_electv()\n"
        f"define spir_kernel void @k(ptr addrspace(1) %p) {{\n{body}\nret void\n}}"
    )
    assert f"Version: {version}" in text
    implied = {"Int64"} if "Int64Atomics" in capabilities else set()
    assert declared(text, "Capability") - implied == {"Addresses", "Kernel"} | capabilities
    assert not declared(text, "Extension")


OLD_HANDLES = """
%opencl.image2d_ro_t = type opaque
%spirv.ConstantPipeStorage = type { i32, i32, i32 }
@storage = addrspace(1) global %spirv.ConstantPipeStorage { i32 16, i32 16, i32 1 }
declare ptr addrspace(1) @_Z39__spirv_CreatePipeFromPipeStorage_writePU3AS1K19__spirv_PipeStorage(ptr addrspace(1))
declare <4 x float> @_Z11read_imagef14ocl_image2d_ro11ocl_samplerDv2_i(ptr addrspace(1), i32, <2 x i32>)
define <4 x float> @fetch(ptr addrspace(1) %image, i32 %sampler) {
  %slot = alloca ptr addrspace(1)
  store ptr addrspace(1) %image, ptr %slot
  %again = load ptr addrspace(1), ptr %slot
  %texel = call <4 x float> @_Z11read_imagef14ocl_image2d_ro11ocl_samplerDv2_i(ptr addrspace(1) %again, i32 %sampler, <2 x i32> zeroinitializer)
  ret <4 x float> %texel
}
define spir_kernel void @k(ptr addrspace(1) %image) {
  %texel = call <4 x float> @fetch(ptr addrspace(1) %image, i32 20)
  %pipe = call ptr addrspace(1) @_Z39__spirv_CreatePipeFromPipeStorage_writePU3AS1K19__spirv_PipeStorage(ptr addrspace(1) @storage)
  ret void
}
"""  # noqa: E501


def test_handles_as_pointers_and_integers():
    valid_binary(TRIPLE + re.sub(r"(?m)^.*@storage.*$", "", OLD_HANDLES))
    binary = translated(TRIPLE + OLD_HANDLES, "llvm-to-spirv", spirv_allow_unvalidated=True)
    text = run(judge("spirv-dis"), "-", input=binary).decode()
    assert re.search(r"OpTypeImage %void 2D 0 0 0 0 Unknown ReadOnly", text)
    assert re.search(r"OpConstantSampler %\w+ Clamp 0 Nearest", text)
    assert re.search(r"OpConstantPipeStorage %\w+ 16 16 1", text)
    assert "OpTypePipe WriteOnly" in text


GLOBALS = """
@table = addrspace(1) global [3 x i32] [i32 1, i32 2, i32 3]
@places = addrspace(1) global { ptr addrspace(1), ptr addrspace(4), i64 } {
  ptr addrspace(1) @table,
  ptr addrspace(4) addrspacecast (ptr addrspace(1) getelementptr (i32, ptr addrspace(1) @table, i64 2) to ptr addrspace(4)),
  i64 add (i64 ptrtoint (ptr addrspace(1) @table to i64), i64 4) }
@narrow = addrspace(1) global [2 x i5] [i5 -1, i5 3]
@wide = addrspace(1) global i128 18446744073709551617
@plain = global i32 6
@other = alias i32 (), ptr @get
define i32 @get() {
  %x = load i32, ptr @plain
  ret i32 %x
}
"""  # noqa: E501


def test_globals_and_constant_expressions():
    text = valid_text(TRIPLE + GLOBALS)
    for part in ("PtrAccessChain", "PtrCastToGeneric", "ConvertPtrToU", "IAdd"):
        assert re.search(rf"OpSpecConstantOp %\w+ {part}", text)
    assert "%uchar_31 %uchar_3" in text
    assert "%ulong_1 %ulong_1" in text
    assert '"other" Export' in text


def test_a_long_table_is_divided():
    entries = ", ".join(f"i16 {index % 7}" for index in range(65536))
    text = valid_text(f"{TRIPLE}@table = addrspace(2) constant [65536 x i16] [{entries}]")
    assert re.search(r"OpConstantComposite %\w+ %ushort_5 %ushort_6 %ushort_0 %ushort_1\n", text)
    assert not declared(text, "Extension")


LLVM_DIALECT = """
llvm.func spir_kernelcc @k(%out: !llvm.ptr<1>, %x: f32, %c: i1) attributes {reqd_work_group_size = array<i32: 4, 1, 1>} {
  %root = llvm.intr.sqrt(%x) : (f32) -> f32 loc("k.mlir":7:3)
  %n = llvm.fptosi %root : f32 to i32
  %zeros = "llvm.intr.ctlz"(%n) <{is_zero_poison = false}> : (i32) -> i32
  %swapped = llvm.intr.bswap(%n) : (i32) -> i32
  llvm.cond_br %c, ^end(%zeros : i32), ^end(%swapped : i32)
^end(%result: i32):
  llvm.store %result, %out : i32, !llvm.ptr<1>
  llvm.return
} loc("k.mlir":6:1)
"""  # noqa: E501


def test_a_module_from_mlir_text():
    module = read_mlir(
        Source("k.mlir", LLVM_DIALECT.encode()), allow_unregistered=False, implicit_module=True
    )
    verify(module)
    binary = write_kernels(module, Options())
    run(judge("spirv-val"), "-", input=binary)
    text = run(judge("spirv-dis"), "-", input=binary).decode()
    assert all(part in text for part in ("LocalSize 4 1 1", " sqrt ", " clz ", " 7 3\n"))
    assert re.search(r"OpPhi %uint( %\w+){4}\n", text)


def test_sampled_instructions_need_what_all_do():
    llvm_ir = compiled((KERNELS / "beyond_pocl.cl").read_text(), "-O0")
    words, sampled = array("I", valid_binary(llvm_ir)).tolist(), Triple()
    sampled.capabilities = sorted(declared(valid_text(llvm_ir), "Capability"))
    whole = least_triple(words[HEADER_WORDS:], sampled, set())
    assert whole.capabilities == sampled.capabilities
    assert whole.version <= words[1]


@pytest.mark.parametrize(
    ("symbol", "name", "unsigned"),
    [
        ("_Z3maxDv4_jS_", "max", [True, True]),
        ("_Z6selectDv2_iS_Dv2_j", "select", [False, False, True]),
        ("_Z16atomic_fetch_maxPU3AS4VU7_Atomicjj", "atomic_fetch_max", [True, True]),
        ("_Z13__spirv_IsNanIDv4_hDv4_fET_T0_", "__spirv_IsNan", [False]),
        ("_ZN2cl7__spirv9OpSNegateEi", "__spirv_SNegate", [False]),
        ("_ZN1a1bEv", "", []),
        ("_Z9min", "", []),
    ],
)
def test_demangling(symbol, name, unsigned):
    found = Demangled(symbol)
    assert (found.name, [p.is_unsigned for p in found.parameters]) == (name, unsigned)


@pytest.mark.parametrize("field", ["type", "unit", "inlinedAt"])
def test_debug_info_that_names_the_wrong_kind_of_node(field):
    source = "int twice(int x) { return 2 * x; } kernel void k(global int *p) { *p = twice(*p); }"
    llvm_ir = compiled(source, "-O2", "-g")
    wrong = re.search(r"(!\d+) = !DIBasicType", llvm_ir)[1]
    edited, count = re.subn(rf"(?<=, {field}: )!\d+", wrong, llvm_ir)
    assert count
    assert "DebugFunction" in valid_text(edited)
