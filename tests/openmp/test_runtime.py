"""What the lowering assumes of the runtimes agrees with LLVM's own headers."""

import re

import pytest
from support.judges import judge, library_folder, missing, run
from support.product import translated

from pytranslate.dialects.llvm.types import PTR, array_type, struct_type
from pytranslate.dialects.omp.clauses import RUNTIME_MAP_BITS
from pytranslate.ir.types import integer_type
from pytranslate.lowerings.openmp import runtime
from pytranslate.lowerings.openmp.offload import maps

WORDS = {"Void": "", "Int1": "i1", "Int8": "i8", "Int32": "i32", "Int64": "i64", "SizeTy": "size"}
# These are OpenMP's or C's own interface.
UNLISTED = re.compile(
    r"omp_target_|omp_get_(mapped|default)|kmp_get_|__atomic_|(m|aligned_)alloc|free"
)
# These are in a GPU's runtime, the C library or libatomic.
ELSEWHERE = re.compile(
    r"target_(de)?init|parallel_60|_shared|distribute|static_loop|hardware|warp|^(?!__kmpc|__tgt|.mp_)"
)


def header(name="OpenMP/OMPKinds.def"):
    path = library_folder().parent / "include/llvm/Frontend" / name
    return re.sub(r"/\*.*?\*/|//.*", "", path.read_text()) if path.exists() else missing(path)


def constants(name):
    """The enumerators and macros that are a number, or a shifted one."""
    found = re.findall(r"(\w+) (?:= \(?)?(0x\w+|-?\d+)(?: << (\d+))?\)?,?\s*\n", header(name))
    return {name: int(number, 0) << int(shift or 0) for name, number, shift in found}


def structures():
    """Those of OMPKinds.def, for a 64-bit target."""
    known = {"SizeTy": integer_type(64)} | {f"Int{n}": integer_type(n) for n in (8, 16, 32, 64)}
    for row in re.findall(r"(?ms)^__OMP_ARRAY_TYPE\((.*?)\)", header()):
        name, element, count = re.findall(r"\w+", row)
        known[name] = known[f"{name}Ty"] = array_type(int(count), known[element])
    for row in re.findall(r"(?ms)^__OMP_STRUCT_TYPE\((.*?)\)", header()):
        name, _, _, *members = re.findall(r"\w+", row)
        known[name] = struct_type(tuple(PTR if "Ptr" in word else known[word] for word in members))
    return known


def test_structures():
    known = structures()
    assert known["Ident"] is runtime.IDENT
    assert known["KmpCriticalName"] is runtime.LOCK
    assert known["Task"] is runtime.TASK
    assert known["DependInfo"] is runtime.dependence_type(integer_type(64))
    assert known["KernelArgs"] is runtime.KERNEL_ARGUMENTS
    assert known["ConfigurationEnvironment"] is runtime.CONFIGURATION
    assert known["DynamicEnvironment"] is runtime.DYNAMIC_ENVIRONMENT
    assert known["KernelEnvironment"] is runtime.KERNEL_ENVIRONMENT


def test_offload_entry():
    body = re.search(r"(?s)struct EntryTy \{(.*?)\}", header("Offloading/Utility.h"))[1]
    widths = re.findall(r"(?m)^ *(?:uint(\d+)_t |\w+ \*)", body)
    members = tuple(integer_type(int(width)) if width else PTR for width in widths)
    assert struct_type(members) is runtime.OFFLOAD_ENTRY


def test_doacross_dimension():
    source = "void f(int n) {\n#pragma omp for ordered(1)\nfor (int i = 0; i < n; ++i);\n}"
    text = run(judge("clang"), "-fopenmp", "-S", "-emit-llvm", "-xc", "-", "-o-", input=source)
    members = ", ".join(map(str, runtime.DIMENSION.elements))
    assert f"%struct.kmp_dim = type {{ {members} }}" in text


def test_map_types():
    known = constants("OpenMP/OMPConstants.h")
    ours = RUNTIME_MAP_BITS | {"ptr_and_obj": maps.PTR_AND_OBJ, "target_param": maps.TARGET_PARAM}
    ours["member_of"] = 0xFFFF << maps.MEMBER_SHIFT
    for word, bit in ours.items():
        name = {"del": "delete", "priv": "private"}.get(word, word)
        assert known[f"OMP_MAP_{name.upper()}"] == bit, word


def test_kernel_numbers():
    host = constants("OpenMP/OMPConstants.h")
    assert host["OMP_KERNEL_ARG_VERSION"] == runtime.KERNEL_ARGUMENTS_VERSION
    assert host["OMP_DEVICEID_UNDEF"] == runtime.DEFAULT_DEVICE
    device = constants("OpenMP/OMPDeviceConstants.h")
    assert device["OMP_TGT_EXEC_MODE_GENERIC"] == runtime.GENERIC_MODE
    assert device["OMP_TGT_EXEC_MODE_SPMD"] == runtime.SPMD_MODE


@pytest.mark.parametrize(
    ("clauses", "names"),
    [
        ("schedule(guided, monotonic, simd)", "BaseGuidedSimd ModifierUnordered ModifierMonotonic"),
        ("schedule(runtime, simd)", "BaseRuntimeSimd ModifierUnordered ModifierNonmonotonic"),
        ("ordered(0) schedule(dynamic)", "BaseDynamicChunked ModifierOrdered"),
        ("ordered(0) schedule(guided)", "BaseGuidedChunked ModifierOrdered"),
        ("ordered(0) schedule(runtime)", "BaseRuntime ModifierOrdered"),
        ("ordered(0) schedule(auto)", "BaseAuto ModifierOrdered"),
    ],
)
def test_schedules(clauses, names):
    """clang never asks for the simd ones, and marks the ordered ones as nonmonotonic."""
    known = constants("OpenMP/OMPConstants.h")
    text = translated(f"""llvm.func @f(%n: i32) {{
      omp.wsloop {clauses} {{
        omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) {{ omp.yield }}
      }}
      llvm.return
    }}""")
    number = sum(known[name] for name in names.split())
    assert re.search(rf"call void @__kmpc_dispatch_init_4u\([^,]+, [^,]+, i32 {number},", text)


def test_signatures():
    known = {}
    for row in re.findall(r"(?ms)^__OMP_RTL\((.*?)\)", header()):
        name, is_variadic, *types = re.findall(r"\w+", row)
        result, *parameters = [WORDS.get(type, "ptr") for type in types]
        known[name] = parameters + ["..."] * (is_variadic == "true"), result
    for name, words in runtime.FUNCTIONS.items():
        parameters, _, result = (
            words.replace("ident", "ptr").replace("thread", "i32").partition("->")
        )
        assert UNLISTED.match(name) or known[name] == (parameters.split(), result.strip()), name


def test_the_libraries_export_every_function_but_those_of_a_gpu():
    libraries = [library_folder() / f"lib{name}.so" for name in ("omp", "omptarget")]
    listing = run(judge("llvm-nm"), "--dynamic", "--defined-only", "--just-symbol-name", *libraries)
    exported = set(re.findall(r"(?m)^\w+", listing))
    assert {name for name in runtime.FUNCTIONS if not ELSEWHERE.search(name)} <= exported


def test_ident_flags():
    flags = {
        name: int(n, 16) for name, n in re.findall(r"__OMP_IDENT_FLAG\((\w+), (0x\w+)", header())
    }
    assert flags["KMPC"] == runtime.KMPC
    assert flags["ATOMIC_REDUCE"] == runtime.ATOMIC_REDUCE
    assert flags["BARRIER_EXPL"] == runtime.EXPLICIT_BARRIER
    assert flags["BARRIER_IMPL"] == runtime.IMPLICIT_BARRIER
    assert flags["BARRIER_IMPL_SECTIONS"] == runtime.SECTIONS_BARRIER
    assert flags["BARRIER_IMPL_SINGLE"] == runtime.SINGLE_BARRIER


def test_host_functions_are_in_libomp():
    names = list(runtime.FUNCTIONS)
    exported = run(judge("llvm-nm"), "-D", library_folder() / "libomp.so")
    for name in names[: names.index("__tgt_target_kernel")]:
        assert f" {name}@" in exported
