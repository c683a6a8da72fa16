"""Random nests of OpenMP constructs, with random clauses. They are valid, but compute nothing."""

import itertools
from dataclasses import dataclass, replace

END = "omp.terminator"
PTR = "!llvm.ptr"
DECLARATIONS = """
llvm.func @use(!llvm.ptr, !llvm.ptr)
omp.private {type = private} @private0 : i32
omp.private {type = firstprivate} @private1 : f64 init {
^bb0(%a: !llvm.ptr, %b: !llvm.ptr):
  llvm.br ^next
^next:
  omp.yield(%b : !llvm.ptr)
} copy {
^bb0(%a: !llvm.ptr, %b: !llvm.ptr):
  llvm.call @use(%a, %b) : (!llvm.ptr, !llvm.ptr) -> ()
  omp.yield(%b : !llvm.ptr)
} dealloc {
^bb0(%a: !llvm.ptr):
  llvm.call @use(%a, %a) : (!llvm.ptr, !llvm.ptr) -> ()
  omp.yield
}
omp.declare_reduction @by_value : f32 init {
^bb0(%a: f32):
  omp.yield(%a : f32)
} combiner {
^bb0(%a: f32, %b: f32):
  llvm.br ^next
^next:
  omp.yield(%b : f32)
}
omp.declare_reduction @by_reference : !llvm.ptr alloc {
  %one = llvm.mlir.constant(1 : i32) : i32
  %copy = llvm.alloca %one x i64 : (i32) -> !llvm.ptr
  omp.yield(%copy : !llvm.ptr)
} init {
^bb0(%a: !llvm.ptr, %b: !llvm.ptr):
  omp.yield(%b : !llvm.ptr)
} combiner {
^bb0(%a: !llvm.ptr, %b: !llvm.ptr):
  llvm.call @use(%a, %b) : (!llvm.ptr, !llvm.ptr) -> ()
  omp.yield(%a : !llvm.ptr)
}
"""
# `{p}` is a pointer, `{n}` an integer and `{c}` a condition.
DEPEND = "depend(taskdependinout -> {p} : !llvm.ptr)"
TASK = ("if({c})", "final({c})", "untied", "priority({n} : i32)")
CLAUSES = {
    "parallel": ("if({c})", "num_threads({n} : i32)", "private", "reduction"),
    "task": (*TASK, DEPEND, "detach({p} : !llvm.ptr)", "private"),
    "single": ("copyprivate({p} -> @use : !llvm.ptr)",),
    "masked": ("filter({n} : i32)",),
    "critical": (),
    "taskgroup": (),
    "wsloop": ("schedule(dynamic = {n} : i32)", "private", "reduction"),
    "simd": ("if({c})", "simdlen(4)", "reduction"),
    "taskloop": (*TASK, "grainsize({n} : i32)", "nogroup", "private"),
    "distribute": ("dist_schedule_static", "private"),
    "teams": ("reduction",),
    "target": (DEPEND, "if({c})", "nowait", "thread_limit({n} : i32)"),
}
RECIPES = {"private": ("@private0", "@private1"), "reduction": ("@by_value", "byref @by_reference")}
REGIONS = ("parallel", "parallel", "task", "task", "single", "masked", "critical", "taskgroup")
LOOPS = ("wsloop", "simd", "wsloop simd", "taskloop", "taskloop simd")
CANCELLED = {"parallel": "parallel", "wsloop": "loop", "task": "taskgroup"}


@dataclass(frozen=True)
class Scope:
    pointers: tuple[str, ...]
    integers: tuple[str, ...]
    condition: str
    depth: int
    parent: str = ""
    is_in_target: bool = False


class Constructs:
    def __init__(self, chance):
        self._chance = chance
        self._names = (f"v{number}" for number in itertools.count())

    def function(self, name):
        body = self._body(Scope(("%p",), ("%n",), "%c", 3), "llvm.return")
        return f"llvm.func @{name}(%p: {PTR}, %n: i32, %c: i1) {{\n{body}\n}}\n"

    def _value(self):
        return f"%{next(self._names)}"

    def _fill(self, text, scope):
        pick = self._chance.choice
        return text.format(p=pick(scope.pointers), n=pick(scope.integers), c=scope.condition)

    def _head(self, name, scope):
        """An op up to its region, and the scope of that."""
        text, inner = f"omp.{name}", replace(scope, parent=name)
        for clause in [clause for clause in CLAUSES[name] if self._chance.random() < 0.4]:
            if clause in ("private", "reduction"):
                copy = self._value()
                recipe = self._chance.choice(RECIPES[clause])
                clause = f"{clause}({recipe} {{p}} -> {copy} : {PTR})"
                inner = replace(inner, pointers=(*inner.pointers, copy))
            text += " " + self._fill(clause, scope)
        return text, inner

    def _body(self, scope, end=END):
        """Constructs, some of them behind a branch or in a loop."""
        slot = self._value()
        lines = [self._fill(f"{slot} = llvm.alloca {{n}} x i64 : (i32) -> {PTR}", scope)]
        scope = replace(scope, pointers=(*scope.pointers, slot), depth=scope.depth - 1)
        # A target holds at most one `omp.teams`.
        for _ in range(1 if scope.parent == "target" else self._chance.randint(1, 2)):
            taken, after = next(self._names), next(self._names)
            branch = f"llvm.cond_br {scope.condition}, ^{taken}, ^{after}"
            last = self._chance.choice([branch, f"llvm.br ^{after}", "llvm.unreachable", end])
            construct = self._construct(scope)
            is_plain = self._chance.random() < 0.6
            lines += (
                [construct] if is_plain else [branch, f"^{taken}:", construct, last, f"^{after}:"]
            )
        used = ", ".join(self._chance.choices(scope.pointers, k=2))
        return "\n".join([*lines, f"llvm.call @use({used}) : ({PTR}, {PTR}) -> ()", end])

    def _construct(self, scope):
        pick = self._chance.choice
        if scope.depth < 0:
            kind = CANCELLED.get(scope.parent)
            cancellations = [
                f"omp.{op} cancellation_construct_type({kind})"
                for op in ("cancel", "cancellation_point")
                if kind
            ]
            return pick(["omp.barrier", "omp.taskwait", *cancellations])
        if scope.parent in ("", "target") and self._chance.random() < 0.4:
            head, inner = self._head("teams", scope)
            wrappers = pick(["distribute", "distribute simd", "distribute wsloop"]).split()
            loop = self._loop(wrappers, inner, len(wrappers) > 1)
            if "wsloop" in wrappers:
                loop = f"omp.parallel {{\n{loop}\n{END} }} {{omp.composite}}"
            return f"{head} {{\n{loop}\n{END} }}"
        name = pick([*REGIONS, *LOOPS, *["target"] * (0 if scope.is_in_target else 6)])
        if name in LOOPS:
            return self._loop(name.split(), scope, " " in name)
        if name == "target":
            return self._target(scope)
        head, inner = self._head(name, scope)
        return f"{head} {{\n{self._body(inner)}\n}}"

    def _loop(self, wrappers, scope, is_composite):
        if wrappers:
            head, inner = self._head(wrappers[0], scope)
            loop = self._loop(wrappers[1:], inner, is_composite)
            return f"{head} {{\n{loop}\n}} {'{omp.composite}' * is_composite}"
        index = self._value()
        head = self._fill(f"omp.loop_nest ({index}) : i32 = ({{n}}) to ({{n}}) step ({{n}})", scope)
        body = self._body(replace(scope, integers=(*scope.integers, index)), "omp.yield")
        return f"{head} {{\n{body}\n}}"

    def _target(self, scope):
        map, pointer, integer, condition = [self._value() for _ in range(4)]
        capture = self._chance.choice(["ByRef", "ByCopy"])
        variable = self._fill(f"var_ptr({{p}} : {PTR}, i32)", scope)
        inner = Scope((pointer,), (integer,), condition, scope.depth + 1, "target", True)
        return f"""{map} = omp.map.info {variable} map_clauses(to) capture({capture}) -> {PTR}
            {self._head("target", scope)[0]} map_entries({map} -> {pointer} : {PTR}) {{
              {integer} = llvm.load {pointer} : {PTR} -> i32
              {condition} = llvm.load {pointer} : {PTR} -> i1
              {self._body(inner)}
            }}"""
