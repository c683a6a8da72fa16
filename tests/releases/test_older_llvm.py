"""`--llvm-version=N` gives text that LLVM N reads, and that then does the same."""

import re
import subprocess
from itertools import product
from pathlib import Path

import pytest
from support.judges import judge, run, shared
from support.product import command, errors, translated

NEWEST = (Path(__file__).parent / "inputs" / "newest.mlir").read_text()
RELEASES = range(15, 23)


def assembled(text, release):
    """LLVM only warns of invalid debug info, so a warning is a failure too."""
    done = subprocess.run([judge("llvm-as", release)], input=text.encode(), capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"")
    return done.stdout


def in_function(body, arguments="%p: !llvm.ptr, %x: f32, %i: i32"):
    return f"llvm.func @f({arguments}) {{\n{body}\nllvm.return\n}}"


@pytest.mark.parametrize("release", RELEASES)
def test_each_release_runs_it(release):
    bitcode = assembled(translated(NEWEST, llvm_version=release), release)
    assert run(judge("lli", release), input=bitcode) == b"42 7 9 2\n"


def test_compiled_cpp_runs_on_older_releases(tmp_path):
    (tmp_path / "thrown.cpp").write_text("""
        extern "C" int printf(const char *, ...);
        struct Guard { int n; ~Guard() { printf("%d ", n); } };
        __attribute__((noinline)) int sum(const int *numbers, int count) {
          Guard guard{count};
          int total = 0;
          for (int i = 0; i < count; i++) total += numbers[i] > 9 ? 9 : numbers[i];
          if (total > 100) throw total;
          return total;
        }
        int main() {
          int numbers[40];
          for (int i = 0; i < 40; i++) numbers[i] = i;
          try { printf("%d ", sum(numbers, 5)); sum(numbers, 40); }
          catch (int total) { printf("%d", total); }
        }""")
    run(shared("tools/make-inputs"), tmp_path, tmp_path / "thrown.cpp")
    program, compiled = tmp_path / "program", tmp_path / "program.o"
    for mode, release in product(["O0", "O2", "g"], [15, 19]):
        text = translated((tmp_path / f"thrown-{mode}.mlir").read_text(), llvm_version=release)
        flags = ["-O0", "-relocation-model=pic", "-filetype=obj", "-o", compiled]
        run(judge("llc", release), *flags, input=assembled(text, release))
        run(judge("clang++"), compiled, "-o", program)
        assert run(program) == "5 10 40 315", (mode, release)


@pytest.mark.parametrize("release", RELEASES)
def test_the_reported_input(release):
    source = shared("reports/ir-too-new.mlir").read_text()
    assert assembled(translated(source, llvm_version=release), release)


@pytest.mark.parametrize("release", [15, 17, 18, 19])
def test_a_scalable_splat(release):
    source = in_function("""%s = llvm.mlir.constant(dense<3> : vector<[4]xi32>) : vector<[4]xi32>
        llvm.store %s, %p : vector<[4]xi32>, !llvm.ptr""")
    text = run(
        judge("llvm-dis"), input=assembled(translated(source, llvm_version=release), release)
    )
    assert b"splat (i32 3)" in text


@pytest.mark.parametrize(
    ("accesses", "release", "spelling"),
    [
        ("none read none none none none", 15, "readonly argmemonly"),
        ("none none none none none none", 15, "readnone"),
        ("none read write none none none", 15, "inaccessiblemem_or_argmemonly"),
        ("none none none write none none", 15, "writeonly"),
        (
            "none none none write none none",
            20,
            "memory(write, argmem: none, inaccessiblemem: none)",
        ),
        ("none none none write read none", 21, "memory(inaccessiblemem: read, errnomem: write)"),
    ],
)
def test_memory_effects_never_promise_more(accesses, release, spelling):
    kinds = ["other", "argMem", "inaccessibleMem", "errnoMem", "targetMem0", "targetMem1"]
    effects = ", ".join(map("{} = {}".format, kinds, accesses.split()))
    source = f"llvm.func @f() attributes {{memory_effects = #llvm.memory_effects<{effects}>}}"
    assert f"attributes #0 = {{ {spelling} }}" in translated(source, llvm_version=release)


def test_strings_are_left_alone():
    source = 'llvm.func @f() attributes {passthrough = [["range", "1"], "optdebug"]}'
    source = source.replace('"range"', '"a range(b) optdebug"')
    assert '{ "a range(b) optdebug"="1" }' in translated(source, llvm_version=15)


@pytest.mark.parametrize(
    ("line", "since"),
    [
        ("%0 = llvm.atomicrmw fmaximum %p, %x monotonic : !llvm.ptr, f32", 21),
        ("%0 = llvm.atomicrmw usub_sat %p, %i monotonic : !llvm.ptr, i32", 20),
        ("%0 = llvm.intr.tan(%x) : (f32) -> f32", 19),
        ("%0 = llvm.intr.ldexp(%x, %i) : (f32, i32) -> f32", 17),
        ("%0 = llvm.intr.stacksave : !llvm.ptr<5>", 18),
        ('%0 = llvm.load %p : !llvm.ptr -> !llvm.target<"spirv.Event">', 16),
    ],
)
def test_what_a_release_lacks_is_a_located_error(line, since):
    [error] = errors(in_function(line), llvm_version=since - 1)
    assert (error.line, f"LLVM {since}" in error.message) == (2, True)
    assert assembled(translated(in_function(line), llvm_version=since), since)


@pytest.mark.parametrize("flags", [["--llvm-version=14"], ["--llvm-version=19", "--emit-bitcode"]])
def test_impossible_requests(flags):
    done = command("--mlir-to-llvmir", *flags)
    assert (done.returncode != 0, done.stdout, "22" in done.stderr) == (True, "", True)


@pytest.mark.parametrize("release", RELEASES)
def test_the_release_knows_each_intrinsic(release):
    """It would take any other name for a function's, and give that no attributes."""
    source = in_function("""%0 = llvm.intr.eh.typeid.for %p : (!llvm.ptr) -> i32
        "llvm.intr.var.annotation"(%p, %p, %p, %i, %p)
            : (!llvm.ptr, !llvm.ptr, !llvm.ptr, i32, !llvm.ptr) -> ()
        %1 = llvm.call_intrinsic "llvm.thread.pointer"() : () -> !llvm.ptr
        %2 = llvm.intr.stepvector : vector<4xi32>
        llvm.intr.vacopy %p to %p : !llvm.ptr, !llvm.ptr""")
    bare = re.sub(r"(?m) #\d+$", "", translated(source, llvm_version=release))
    text = run(judge("llvm-dis", release), input=assembled(bare, release)).decode()
    assert len(re.findall(r"(?m)^declare .* #\d+$", text)) == 5
