"""The numbers that the runtimes get are those that clang gives them for the same directive."""

import re

import pytest
from support.fortran import llvm_dialect, llvm_ir
from support.judges import judge, run

OFFLOADS = "-fopenmp-targets=x86_64-pc-linux-gnu"
SCHEDULES = ("static", "static, 3", "dynamic", "guided", "runtime", "auto")


def call(name, *arguments):
    """A pattern that captures the arguments at those places; the first is the ident_t's flags."""
    fields = [r"\w+ (-?\d+)" if at in arguments else "[^,]+" for at in range(1 + max(arguments))]
    return rf"@{name}u?\(" + ", ".join(fields)


STATIC, DYNAMIC = call("__kmpc_for_static_init_4", 0, 2), call("__kmpc_dispatch_init_4", 2)
BARRIER, TASK = call("__kmpc_barrier", 0), call("__kmpc_omp_task_alloc", 2)
DEPENDENCE = r"store i8 (\d+)"
# Each directive, and what to compare of its code. A second line is in the construct's body.
CASES = {
    **{f"for schedule({kind})": [STATIC, BARRIER] for kind in SCHEDULES[:2]},
    **{f"for schedule({kind})": [DYNAMIC] for kind in (*SCHEDULES[2:], "monotonic: dynamic")},
    **{f"for ordered schedule({kind})": [DYNAMIC] for kind in SCHEDULES[:2]},
    "teams distribute": [STATIC],
    "teams distribute dist_schedule(static, 3)": [STATIC],
    "taskloop shared(n)": [TASK, call("__kmpc_taskloop", 3, 8, 9)],
    "taskloop nogroup num_tasks(5)": [call("__kmpc_taskloop", 3, 7, 8, 9)],
    "taskloop nogroup grainsize(strict: 7)": [call("__kmpc_taskloop_5", 3, 7, 8, 9, 10)],
    "single": [BARRIER],
    "parallel\nbarrier": [BARRIER],
    "sections": [STATIC, BARRIER],
    **{
        f"parallel proc_bind({kind})": [call("__kmpc_push_proc_bind", 2)]
        for kind in ("master", "close", "spread")
    },
    **{
        f"{kind.removesuffix('group')}\ncancel {kind}": [call("__kmpc_cancel", 2)]
        for kind in ("parallel", "for", "sections", "taskgroup")
    },
    **{
        f"task {clauses}": [TASK]
        for clauses in ("final(1 > 0)", "priority(2)", "untied priority(2)", "detach(event)")
    },
    **{
        f"task depend({kind}: n)": [DEPENDENCE]
        for kind in ("in", "out", "inout", "mutexinoutset", "inoutset")
    },
    "target": [call("__tgt_target_kernel", 1, 2, 3)],
    "target teams num_teams(3) thread_limit(5)": [call("__tgt_target_kernel", 1, 2, 3)],
}


def is_loop(directive):
    return bool(re.search(r"^for|distribute|taskloop", directive))


def in_c(name, directive):
    outer, *inner = [f"#pragma omp {line}\n" for line in directive.splitlines()]
    loop = "for (int i = 0; i < n; ++i)" * is_loop(directive)
    body = f"{outer}{loop} {{ {{\n{''.join(inner)}; }} }}"
    return f"void {name}_(int n) {{ omp_event_handle_t event;\n{body} }}\n"


def in_fortran(name, directive):
    outer, *inner = [f"!$omp {line}\n" for line in re.sub(r"\bfor\b", "do", directive).split("\n")]
    construct = re.match(r"target teams|\w+", directive)[0]
    body = "".join(inner) + "call work()\n"
    start = "do i = 1, n\n" * is_loop(directive)
    end = "end do" if start else f"!$omp end {construct}"
    return f"subroutine {name}(n)\ninteger(8) :: event\n{outer}{start}{body}{end}\nend\n"


def code_of(module, name):
    """A function and those that it names, with the flags in the place of each ident_t."""
    functions = dict(re.findall(r"(?ms)^define [^@]*@([\w.]+)(\(.*?^})", module))
    flags = dict(re.findall(r"(?m)^(@\S+) = .* \{ i32 0, i32 (\d+), i32 0, i32 \d+, ptr", module))
    pending, code = [f"{name}_"], ""
    while pending:
        text = functions.pop(pending.pop(), "")
        pending += re.findall(r"@([\w.]+)", text)
        code += re.sub(r"@[\w.]+", lambda found: flags.get(found[0], found[0]), text)
    return code


@pytest.fixture(scope="module")
def modules(tmp_path_factory):
    source = tmp_path_factory.mktemp("numbers") / "cases.f90"
    named = [(f"case{number}", directive) for number, directive in enumerate(CASES)]
    source.write_text("".join(in_fortran(*case) for case in named))
    ours = llvm_ir(llvm_dialect(source, source.parent, OFFLOADS))
    text = "#include <omp.h>\n" + "".join(in_c(*case) for case in named)
    flags = ("-fopenmp", "-fopenmp-version=52", OFFLOADS, "--offload-host-only", "-S", "-emit-llvm")
    theirs = run(judge("clang"), *flags, "-xc", "-", "-o", "-", input=text)
    return run(judge("opt"), "-S", "-passes=instsimplify", input=ours), theirs


@pytest.mark.parametrize(("number", "directive"), list(enumerate(CASES)))
def test_arguments(number, directive, modules):
    for pattern in CASES[directive]:
        ours, theirs = [re.search(pattern, code_of(m, f"case{number}")).groups() for m in modules]
        assert ours == theirs, pattern


def test_kernel_entries(modules):
    """All but their addresses."""
    pattern = r"\{ i64 (\d+), i16 (\d+), i16 (\d+), i32 (\d+), ptr .*, i64 (\d+), i64 (\d+),"
    ours, theirs = [re.findall(pattern, module) for module in modules]
    assert len(ours) == 2 and ours == theirs
