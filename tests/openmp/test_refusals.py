"""An op or clause is refused only where the reference has no lowering for it either."""

import subprocess

import pytest
from support.judges import judge
from support.product import translated

from pytranslate import TranslationError

END = "{ omp.terminator }"
NEST = "{ omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) { omp.yield } }"
ALLOCATE = "allocate(%n : i32 -> %p : !llvm.ptr)"
PRIVATE = "private(@own %p -> %copy : !llvm.ptr)"
SUM = "(@sum %p -> %copy : !llvm.ptr)"
SCAN = """{ omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) {
  omp.scan inclusive(%copy : !llvm.ptr)
  omp.yield
} }"""
BODIES = {
    **dict.fromkeys(
        ("parallel", "teams", "sections", "single", "task", "taskgroup", "target"), END
    ),
    **dict.fromkeys(("wsloop", "simd", "distribute", "taskloop", "loop"), NEST),
}


def constructs(names, clause):
    return [f"omp.{name} {clause} {BODIES[name]}" for name in names.split()]


# What the message names, and the constructs that it is given for.
REFUSED = {
    "'allocate'": constructs(
        "parallel teams sections single task taskgroup target wsloop distribute taskloop", ALLOCATE
    ),
    "'in_reduction'": constructs("task taskloop target", f"in_reduction{SUM}"),
    "'task_reduction'": constructs("taskgroup", f"task_reduction{SUM}"),
    "'reduction'": constructs("taskloop", f"reduction{SUM}"),
    "'private'": constructs("teams sections single", PRIVATE),
    "'order'": constructs("wsloop distribute", "order(concurrent)"),
    "'task'": constructs("parallel wsloop sections", f"reduction(mod: task, {SUM[1:]}"),
    "'inscan'": [f"omp.{op} reduction(mod: inscan, {SUM[1:]} {SCAN}" for op in ("wsloop", "simd")],
    "'depend'": ["omp.taskwait depend(taskdependin -> %p : !llvm.ptr)"],
    "'nowait'": ["omp.taskwait nowait"],
    "'par_level_simd'": [f"omp.ordered.region par_level_simd {END}"],
    "'ompx_bare'": [f"omp.target ompx_bare {{ omp.teams {END} omp.terminator }}"],
    "flang rewrites": [
        *constructs("loop", ""),
        f"omp.workshare {END}",
        f"omp.teams {{ omp.workdistribute {END} omp.terminator }}",
    ],
    "omp_alloc": ["omp.allocate_dir (%p : !llvm.ptr)"],
}
DECLARATIONS = """
omp.private {type = private} @own : i32
omp.declare_reduction @sum : i32 init {
^bb0(%first: i32):
  omp.yield(%first : i32)
} combiner {
^bb0(%left: i32, %right: i32):
  omp.yield(%left : i32)
}"""


@pytest.mark.parametrize("word", REFUSED)
def test_the_reference_refuses_it_too(word):
    for construct in REFUSED[word]:
        source = f"llvm.func @f(%p: !llvm.ptr, %n: i32) {{\n{construct}\nllvm.return }}"
        source += DECLARATIONS
        with pytest.raises(TranslationError) as refusal:
            translated(source)
        first = refusal.value.diagnostics[0]
        assert first.line == 2 and word in first.message, construct
        command = [judge("mlir-translate"), "--mlir-to-llvmir"]
        done = subprocess.run(command, input=source, capture_output=True, text=True, timeout=60)
        assert done.returncode and "not yet implemented" in done.stderr, construct
