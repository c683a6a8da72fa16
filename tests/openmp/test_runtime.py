"""What the lowering assumes of the runtimes agrees with LLVM's own list."""

import re

from support.judges import judge, library_folder, missing, run

from pytranslate.lowerings.openmp import runtime

WORDS = {"Void": "", "Int1": "i1", "Int8": "i8", "Int32": "i32", "Int64": "i64", "SizeTy": "size"}
# These are OpenMP's or C's own interface.
UNLISTED = re.compile(r"omp_target_|kmp_get_|__atomic_")


def listed():
    path = library_folder().parent / "include/llvm/Frontend/OpenMP/OMPKinds.def"
    return re.sub(r"/\*.*?\*/", "", path.read_text()) if path.exists() else missing(path)


def test_signatures():
    known = {}
    for row in re.findall(r"(?ms)^__OMP_RTL\((.*?)\)", listed()):
        name, is_variadic, *types = re.findall(r"\w+", row)
        result, *parameters = [WORDS.get(type, "ptr") for type in types]
        known[name] = parameters + ["..."] * (is_variadic == "true"), result
    for name, words in runtime.FUNCTIONS.items():
        parameters, _, result = (
            words.replace("ident", "ptr").replace("thread", "i32").partition("->")
        )
        assert UNLISTED.match(name) or known[name] == (parameters.split(), result.strip()), name


def test_ident_flags():
    flags = {
        name: int(n, 16) for name, n in re.findall(r"__OMP_IDENT_FLAG\((\w+), (0x\w+)", listed())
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
