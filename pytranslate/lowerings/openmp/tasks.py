"""Tasks and taskloops.

A task's memory holds the runtime's header, the copies of the private variables that are made
when the task is created, and then the captures of its function.
"""

from typing import Final, final

from pytranslate.dialects.llvm.types import PTR, array_type, struct_type
from pytranslate.dialects.omp.clauses import depend_kinds, wrapped_op
from pytranslate.ir.entities import Type
from pytranslate.ir.operations import Block, Operation, Value
from pytranslate.ir.types import I8, I32, I64
from pytranslate.lowerings.openmp.builder import Builder
from pytranslate.lowerings.openmp.counting import nest_of
from pytranslate.lowerings.openmp.loops import Wrappers
from pytranslate.lowerings.openmp.outliner import REGION, Captures, close, outline, type_of
from pytranslate.lowerings.openmp.privates import Private, create_on_stack, destroy_all, privates_of

# kmp_task_t: shareds, routine, part, destructor and priority; then a taskloop's bounds.
_HEADER: Final = (PTR, PTR, I32, PTR, PTR, I64, I64)
_DESTRUCTOR, _PRIORITY, _LOWER, _UPPER = 3, 4, 5, 6
# kmp_tasking_flags_t.
_TIED, _FINAL, _HAS_DESTRUCTOR, _HAS_PRIORITY, _DETACHABLE = 0x1, 0x2, 0x8, 0x20, 0x40
_DEPENDENCES: Final = {
    "taskdependin": 0x1,
    "taskdependout": 0x3,
    "taskdependinout": 0x3,
    "taskdependmutexinoutset": 0x4,
    "taskdependinoutset": 0x8,
}
_GRAINSIZE, _NUM_TASKS = 1, 2


def _clause(op: Operation, name: str) -> Value | None:
    return op.operand(name) if name in op.definition.fields else None


@final
class Task:
    """Fill `body`, then call `allocate`, and last `launch`."""

    def __init__(self, parent: Builder, op: Operation, privates: list[Private]) -> None:
        self._parent, self._op = parent, op
        self._stored = [private for private in privates if private.reads_original]
        self._local = [private for private in privates if not private.reads_original]
        # Each stored variable has its storage, and what its privatizer made of that.
        pairs = [struct_type((private.type, private.argument.type)) for private in self._stored]
        self._members: tuple[Type, ...] = (*_HEADER, *pairs)
        self._type = struct_type(self._members)
        self.body = out = outline(parent, REGION, [I32, PTR], I32)
        out.thread_number = out.parameters[0]
        out.cancelled["taskgroup"] = Block()
        create_on_stack(out, self._local)
        for index, private in enumerate(self._stored):
            out.bind(private.argument, self._private(out, out.parameters[1], index))

    def field(self, out: Builder, task: Value, index: int) -> Value:
        return out.member(self._type, task, index)

    def _private(self, out: Builder, task: Value, index: int) -> Value:
        private = self._stored[index]
        if private.is_in_place:
            return out.member(self._type, task, len(_HEADER) + index, 0)
        return out.load(
            private.argument.type, out.member(self._type, task, len(_HEADER) + index, 1)
        )

    def _create(self, out: Builder, task: Value, originals: list[Value]) -> None:
        for index, private in enumerate(self._stored):
            place = len(_HEADER) + index
            made = private.create(out, originals[index], out.member(self._type, task, place, 0))
            if not private.is_in_place:
                out.store(made, out.member(self._type, task, place, 1))

    def allocate(self, device: Value | None = None) -> Value:
        """A task for a `device` may run on one of the runtime's helper threads."""
        body, out, op = self.body, self._parent, self._op
        body.join(body.cancelled["taskgroup"])
        destroy_all(body, self._local)
        captures = Captures(body, body.integer(0, I32))
        whole = struct_type((*self._members, captures.type))
        captures.unpack(body.member(whole, body.parameters[1], len(self._members)))
        arguments: list[Value | int] = [
            self._flags(),
            out.size_of(whole),
            0,
            out.address(body.name),
        ]
        if device is None:
            task = out.ask("__kmpc_omp_task_alloc", *arguments)
        else:
            task = out.ask("__kmpc_omp_target_task_alloc", *arguments, device)
        if (event := _clause(op, "event_handle")) is not None:
            out.store(out.ask("__kmpc_task_allow_completion_event", task), event)
        if (priority := _clause(op, "priority")) is not None:
            out.store(out.convert(priority, I32), self.field(out, task, _PRIORITY))
        if any(private.is_destroyed for private in self._stored):
            out.store(out.address(self._destructor()), self.field(out, task, _DESTRUCTOR))
        self._create(out, task, [private.original for private in self._stored])
        if captures.values:
            place = out.member(whole, task, len(self._members))
            out.copy(place, captures.pack(out), out.size_of(captures.type))
        return task

    def _flags(self) -> Value:
        out, op = self._parent, self._op
        flags = 0 if "untied" in op.signature.attributes else _TIED
        flags |= _HAS_DESTRUCTOR if any(private.is_destroyed for private in self._stored) else 0
        flags |= _HAS_PRIORITY if _clause(op, "priority") else 0
        flags |= _DETACHABLE if _clause(op, "event_handle") else 0
        is_final = _clause(op, "final")
        if is_final is None:
            return out.integer(flags, I32)
        return out.select(is_final, out.integer(flags | _FINAL, I32), flags)

    def _destructor(self) -> str:
        """The runtime calls it even for a task that is cancelled before it starts."""
        out = outline(self._parent, "..omp_destroy", [I32, PTR], I32)
        for index, private in enumerate(self._stored):
            private.destroy(out, self._private(out, out.parameters[1], index))
        return close(out, out.integer(0, I32))

    def duplicator(self) -> Value | int:
        """What completes the runtime's byte-for-byte copy of a taskloop's task."""
        if not self._stored:
            return 0
        out = outline(self._parent, "..omp_duplicate", [PTR, PTR, I32])
        target, source, _ = out.parameters
        originals = [self._private(out, source, index) for index in range(len(self._stored))]
        self._create(out, target, originals)
        return self._parent.address(close(out))

    def launch(self, task: Value, is_deferred: Value | bool) -> None:
        out = self._parent
        dependences = self._dependences()
        otherwise = out.open_if(is_deferred) if isinstance(is_deferred, Value) else None
        if is_deferred and dependences:
            out.run("__kmpc_omp_task_with_deps", task, *dependences)
        elif is_deferred:
            out.run("__kmpc_omp_task", task)
        after = None if otherwise is None else out.open_else(otherwise)
        if is_deferred is not True:
            if dependences:
                out.run("__kmpc_omp_wait_deps", *dependences)
            out.run("__kmpc_omp_task_begin_if0", task)
            out.call(self.body.name, type_of(self.body), [out.thread(), task])
            out.run("__kmpc_omp_task_complete_if0", task)
        if after is not None:
            out.join(after)

    def _dependences(self) -> list[Value | int]:
        """Two counted lists of kmp_depend_info (address, length, kind), the second empty."""
        out, variables = self._parent, self._op.group("depend_vars")
        if not variables:
            return []
        size = out.unit.size_type
        entry = struct_type((size, size, I8))
        type = array_type(len(variables), entry)
        entries = out.slot(type)
        for index, kind in enumerate(depend_kinds(self._op)):
            address = out.compute("llvm.ptrtoint", [variables[index]], size)
            members: list[Value | int] = [address, out.size_of(PTR), _DEPENDENCES[kind]]
            out.fill(entry, out.member(type, entries, index), members)
        return [len(variables), entries, 0, 0]


def lower_task(out: Builder, op: Operation) -> None:
    task = Task(out, op, privates_of(out, op))
    task.body.inline(op.regions[0], runs_once=True)
    task.launch(task.allocate(), op.operand("if_expr") or True)


def lower_taskloop(out: Builder, op: Operation) -> None:
    task = Task(out, op, privates_of(out, op))
    body = task.body
    wrappers = Wrappers(body, wrapped_op(op))
    # The bounds are needed before any private copy exists.
    originals = {private.argument: private.original for private in privates_of(out, op)}
    nest = nest_of(out, wrappers.loop, [originals.get(v, v) for v in wrappers.loop.operands])
    lower, upper = [
        body.load(I64, task.field(body, body.parameters[1], f)) for f in (_LOWER, _UPPER)
    ]
    wrappers.run(nest, body.apply("llvm.sub", lower, 1), upper)
    pattern = task.allocate()
    bounds = [task.field(out, pattern, index) for index in (_LOWER, _UPPER)]
    out.store(out.integer(1, I64), bounds[0])
    out.store(nest.total, bounds[1])
    grainsize, count = op.operand("grainsize"), op.operand("num_tasks")
    attributes = op.signature.attributes
    out.run(
        "__kmpc_taskloop_5",
        *(pattern, op.operand("if_expr") or 1, *bounds, 1, int("nogroup" in attributes)),
        _GRAINSIZE if grainsize else _NUM_TASKS if count else 0,
        grainsize or count or 0,
        int("grainsize_mod" in attributes or "num_tasks_mod" in attributes),
        task.duplicator(),
    )


def lower_taskgroup(out: Builder, op: Operation) -> None:
    out.run("__kmpc_taskgroup")
    out.inline(op.regions[0])
    out.run("__kmpc_end_taskgroup")


def lower_taskwait(out: Builder, op: Operation) -> None:
    out.run("__kmpc_omp_taskwait")


def lower_taskyield(out: Builder, op: Operation) -> None:
    out.run("__kmpc_omp_taskyield", 0)
