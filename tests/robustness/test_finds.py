"""What the fuzzer has found, each at its smallest."""

import importlib
import subprocess
import sys
from pathlib import Path

from support.judges import ROOT
from support.product import errors, translated

import pytranslate


def test_a_float_reduction_of_integers():
    source = """define i32 @f(<8 x i32> %v) {
      %r = call i32 @llvm.vector.reduce.fmax.v8i32(<8 x i32> %v)
      ret i32 %r
    }"""
    [error] = errors(source, "llvm-to-spirv")
    assert error.line == 2
    assert "cannot combine values of type i32" in error.message


def test_a_node_for_the_number_of_a_decoration():
    source = "@g = addrspace(1) global i8 0, !spirv.Decorations !0\n!0 = !{!{!{}}}"
    assert "a metadata node" in errors(source, "llvm-to-spirv")[0].message


def test_a_type_hint_of_more_lanes_than_its_mode_holds():
    kernel = "define spir_kernel void @k() {} {{ ret void }}\n".format
    hinted = kernel("!vec_type_hint !0") + "!0 = !{<65536 x float> poison, i32 0}"
    assert translated(hinted, "llvm-to-spirv") == translated(kernel(""), "llvm-to-spirv")


def test_an_atomic_builtin_on_a_pointer():
    name = "@_Z16atomic_fetch_xorPVU3AS4U7_Atomicll"
    source = f"""define spir_func void @f(ptr addrspace(4) %object, ptr %value) {{
      %old = call spir_func ptr {name}(ptr addrspace(4) %object, ptr %value)
      ret void
    }}
    declare spir_func ptr {name}(ptr addrspace(4), ptr)"""
    [error] = errors(source, "llvm-to-spirv")
    assert error.line == 2
    assert "no atomic operations on a pointer" in error.message


def test_compiled_classes_are_safe_to_collect():
    """mypyc can put a subclass's dictionary where its base keeps weak references."""
    for path in Path(pytranslate.__file__).parent.rglob("*.py"):
        if "Error):" in path.read_text():
            parts = path.relative_to(Path(pytranslate.__file__).parents[1]).with_suffix("").parts
            for each in vars(importlib.import_module(".".join(parts))).values():
                if isinstance(each, type) and each.__weakrefoffset__ > 0:
                    assert each.__weakrefoffset__ != each.__dictoffset__, each


def test_the_fuzzer_reaches_the_writers(tmp_path):
    start = f"import sys; sys.path.append({str(ROOT)!r}); from tools.fuzz import main; main()"
    command = [sys.executable, "-P", "-c", start, "--count=150", f"--finds={tmp_path}"]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout + done.stderr
    rows = [line.split() for line in done.stdout.splitlines()]
    assert [(row[1], int(row[3]) > 0) for row in rows] == [("150", True)] * 4
