"""Tasks and taskloops.

A task's memory holds the runtime's header, and then the captures of its function. One of those is
the address of its `Context`.
"""

from typing import Final, final

from pytranslate.dialects.llvm.types import PTR, array_type, struct_type
from pytranslate.dialects.omp.clauses import depend_kinds, wrapped_op
from pytranslate.ir.operations import Block, Operation, Value
from pytranslate.ir.types import I32, I64
from pytranslate.lowerings.openmp.builder import Builder
from pytranslate.lowerings.openmp.counting import nest_of
from pytranslate.lowerings.openmp.loops import Wrappers
from pytranslate.lowerings.openmp.outliner import REGION, Captures, close, outline, type_of
from pytranslate.lowerings.openmp.privates import Private, create_on_stack, destroy_all, privates_of
from pytranslate.lowerings.openmp.runtime import TASK, dependence_type
from pytranslate.lowerings.openmp.task_context import Context

# A taskloop tells the runtime where in the task its bounds are.
_HEADER: Final = struct_type((*TASK.elements, I64, I64))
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


def _field(out: Builder, task: Value, index: int) -> Value:
    return out.member(_HEADER, task, index)


def _begin_tied_task(out: Builder) -> Value:
    """Makes what follows, until `__kmpc_omp_task_complete_if0`, an undeferred tied task."""
    task = out.ask("__kmpc_omp_task_alloc", _TIED, out.size_of(TASK), 0, 0)
    out.run("__kmpc_omp_task_begin_if0", task)
    return task


@final
class Task:
    """Fill `body`, then call `allocate`, and last `launch`.

    The code of a task always runs tied. libomp may start an untied task on top of an unrelated
    tied one, and then bars that thread from the untied task's tied children: once each thread
    waits for such children, the program hangs. Yet libomp also hangs on a tied task that it may
    not take from the front of its priority queues. So a task that is untied and has a priority
    waits there as untied, and starts a tied task for its code.
    """

    def __init__(self, parent: Builder, op: Operation, privates: list[Private]) -> None:
        self._parent, self._op = parent, op
        stored = [private for private in privates if private.reads_original]
        self._context = Context(stored)
        self._block = self._context.allocate(parent) if stored else None
        # Set by `allocate`: the type of the task's memory, and the block's index in the captures.
        self._type, self._block_index = _HEADER, 0
        # A GPU's runtime calls no destructor, but neither does it ever discard a task.
        self._has_destructor = bool(stored) and not parent.unit.is_gpu
        self._local = [private for private in privates if not private.reads_original]
        self.body = out = outline(parent, REGION, [I32, PTR], I32)
        out.thread_number = out.parameters[0]
        out.cancelled["taskgroup"] = Block()
        is_untied = "untied" in op.signature.attributes and _clause(op, "priority") is not None
        self._tied_part = _begin_tied_task(out) if is_untied and not out.unit.is_gpu else None
        create_on_stack(out, self._local)
        if self._block is not None:
            variables = self._context.variables(out, self._block)
            for private, variable in zip(stored, variables, strict=True):
                out.bind(private.argument, variable)

    def _block_in(self, out: Builder, task: Value) -> Value:
        """Where a task has the address of its context."""
        return out.member(self._type, task, 1, self._block_index)

    def _end_body(self) -> Captures:
        body = self.body
        body.join(body.cancelled["taskgroup"])
        destroy_all(body, self._local)
        if self._block is not None and not self._has_destructor:
            self._context.destroy(body, self._block)
        if self._tied_part is not None:
            body.run("__kmpc_omp_task_complete_if0", self._tied_part)
        return Captures(body, body.integer(0, I32))

    def allocate(self, device: Value | None = None) -> Value:
        """A task for a `device` may run on one of the runtime's helper threads."""
        body, out, op, context = self.body, self._parent, self._op, self._context
        captures = self._end_body()
        self._type = whole = struct_type((_HEADER, captures.type))
        captures.unpack(body.member(whole, body.parameters[1], 1))
        arguments = self._flags(), out.size_of(whole), 0, out.address(body.name)
        if device is None:
            task = out.ask("__kmpc_omp_task_alloc", *arguments)
        else:
            task = out.ask("__kmpc_omp_target_task_alloc", *arguments, device)
        if (event := _clause(op, "event_handle")) is not None:
            out.store(out.ask("__kmpc_task_allow_completion_event", task), event)
        if (priority := _clause(op, "priority")) is not None:
            out.store(out.convert(priority, I32), _field(out, task, _PRIORITY))
        if self._block is not None:
            self._block_index = captures.values.index(self._block)
            context.create(out, self._block, [private.original for private in context.privates])
        if self._has_destructor:
            out.store(out.address(self._destructor()), _field(out, task, _DESTRUCTOR))
        if captures.values:
            out.copy(out.member(whole, task, 1), captures.pack(out), out.size_of(captures.type))
        return task

    def _flags(self) -> Value:
        out, op = self._parent, self._op
        flags = _TIED if self._tied_part is None else 0
        flags |= _HAS_DESTRUCTOR if self._has_destructor else 0
        flags |= _HAS_PRIORITY if _clause(op, "priority") else 0
        flags |= _DETACHABLE if _clause(op, "event_handle") else 0
        is_final = _clause(op, "final")
        if is_final is None:
            return out.integer(flags, I32)
        return out.select(is_final, out.integer(flags | _FINAL, I32), flags)

    def _destructor(self) -> str:
        """The runtime calls it even for a task that is cancelled before it starts."""
        context, generated = self._context, self._parent.unit.generated
        # Those that only free the block differ in nothing but where they find it.
        is_plain = not any(private.is_destroyed for private in context.privates)
        key = (self._type, self._block_index) if is_plain else context
        if key not in generated:
            out = outline(self._parent, "..omp_destroy", [I32, PTR], I32)
            context.destroy(out, out.load(PTR, self._block_in(out, out.parameters[1])))
            generated[key] = close(out, out.integer(0, I32))
        return generated[key]

    def duplicator(self) -> Value | int:
        """What gives the runtime's byte-for-byte copy of a taskloop's task its own context."""
        if self._block is None:
            return 0
        out, context = outline(self._parent, "..omp_duplicate", [PTR, PTR, I32]), self._context
        place = self._block_in(out, out.parameters[0])
        originals, block = context.variables(out, out.load(PTR, place)), context.allocate(out)
        out.store(block, place)
        context.create(out, block, originals)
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
        """Two counted lists of kmp_depend_info, the second empty."""
        out, variables = self._parent, self._op.group("depend_vars")
        if not variables:
            return []
        size = out.unit.size_type
        entry = dependence_type(size)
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
    lower, upper = [body.load(I64, _field(body, body.parameters[1], f)) for f in (_LOWER, _UPPER)]
    wrappers.run(nest, body.apply("llvm.sub", lower, 1), upper)
    pattern = task.allocate()
    bounds = [_field(out, pattern, index) for index in (_LOWER, _UPPER)]
    out.store(out.integer(1, I64), bounds[0])
    out.store(nest.total, bounds[1])
    grainsize, count = op.operand("grainsize"), op.operand("num_tasks")
    attributes = op.signature.attributes
    # A GPU's runtime makes one task of the loop, and lacks the function that takes `strict`.
    is_strict = not out.unit.is_gpu and bool({"grainsize_mod", "num_tasks_mod"} & set(attributes))
    out.run(
        "__kmpc_taskloop_5" if is_strict else "__kmpc_taskloop",
        *(pattern, op.operand("if_expr") or 1, *bounds, 1, int("nogroup" in attributes)),
        _GRAINSIZE if grainsize else _NUM_TASKS if count else 0,
        grainsize or count or 0,
        *([1] if is_strict else []),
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
