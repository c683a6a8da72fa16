"""Barriers, fences, atomic functions and clocks."""

from functools import cache

from pytranslate.dialects.llvm.type_facts import address_space_of
from pytranslate.ir.types import I1, I32, FloatType
from pytranslate.lowerings.kernel.facts import constant_bits
from pytranslate.writers.kernel.atomics import Atomic, covering, memory_of, scope, semantics
from pytranslate.writers.kernel.builtins.call import Call, Callee, Handler
from pytranslate.writers.kernel.builtins.table import Table

# By the numbers that clang's headers give to memory_scope, memory_order and cl_mem_fence_flags.
_SCOPES = dict(
    enumerate(map(scope, ("Invocation", "Workgroup", "Device", "CrossDevice", "Subgroup")))
)
_ORDERS = {2: "Acquire", 3: "Release", 4: "AcquireRelease", 5: "SequentiallyConsistent"}
_FENCES = {1: "WorkgroupMemory", 2: "CrossWorkgroupMemory", 4: "ImageMemory"}
_RELAXED, _SEQUENTIAL = 0, 5

_FENCE_ORDERS = {
    "mem_fence": "AcquireRelease",
    "read_mem_fence": "Acquire",
    "write_mem_fence": "Release",
}
_UPDATES = {
    "add": "IAdd",
    "sub": "ISub",
    "and": "And",
    "or": "Or",
    "xor": "Xor",
    "min": "SMin",
    "max": "SMax",
    "xchg": "Exchange",
    "exchange": "Exchange",
}
_FLOAT_UPDATES = {"IAdd": "FAddEXT", "ISub": "FAddEXT", "SMin": "FMinEXT", "SMax": "FMaxEXT"}
# OpenCL 2.0's functions are sequentially consistent unless told otherwise. The older are relaxed.
_NEWER = tuple(f"atomic_{s}" for s in ("fetch", "exchange", "load", "store", "compare", "flag"))
_BARRIERS = {
    "intel_work_group_barrier_arrive": ("ControlBarrierArriveINTEL", "Release"),
    "intel_work_group_barrier_wait": ("ControlBarrierWaitINTEL", "Acquire"),
}
_CLOCKS = {"device": "Device", "work_group": "Workgroup", "sub_group": "Subgroup"}
_TABLE = Table()


def _mapped(call: Call, index: int, words: dict[int, int], otherwise: int) -> int:
    """The word for an argument's value, chosen at run time unless the argument is a constant."""
    code, known = call.code, constant_bits(call.values[index])
    if known is not None:
        return code.word(words.get(known, otherwise))
    chosen, argument = code.word(otherwise), call.resized(index, I32)
    for number, word in words.items():
        is_this = code.make("IEqual", I1, argument, code.word(number))
        chosen = code.make("Select", I32, is_this, code.word(word), chosen)
    return chosen


def _scope(call: Call, index: int, default: str) -> int:
    if index >= call.count:
        return call.code.word(scope(default))
    return _mapped(call, index, _SCOPES, scope(default))


@cache
def _fence_words(order: str) -> dict[int, int]:
    """For each combination of flags. With none, nothing is ordered."""
    return {
        flags: semantics(order, *(name for bit, name in _FENCES.items() if flags & bit))
        for flags in range(1, 8)
    }


@_TABLE.row("barrier work_group_barrier sub_group_barrier", 1, 2)
@_TABLE.row(_BARRIERS, 1, 2)
def _barrier(call: Call) -> int:
    name, order = _BARRIERS.get(call.name, ("ControlBarrier", "SequentiallyConsistent"))
    group = "Subgroup" if call.name == "sub_group_barrier" else "Workgroup"
    fence = _mapped(call, 0, _fence_words(order), 0)
    return call.make(name, call.code.word(scope(group)), _scope(call, 1, group), fence)


@_TABLE.row(_FENCE_ORDERS, 1)
def _fence(call: Call) -> int:
    fence = _mapped(call, 0, _fence_words(_FENCE_ORDERS[call.name]), 0)
    return call.make("MemoryBarrier", call.code.word(scope("Workgroup")), fence)


@_TABLE.row("atomic_work_item_fence", 3)
def _work_item_fence(call: Call) -> int:
    known = constant_bits(call.values[1])
    if known is not None:
        fence = _mapped(call, 0, _fence_words(_ORDERS[known]) if known in _ORDERS else {}, 0)
    else:
        memories = _mapped(call, 0, _fence_words("None"), 0)
        order = _mapped(call, 1, {key: semantics(name) for key, name in _ORDERS.items()}, 0)
        fence = call.code.make("BitwiseOr", I32, memories, order)
    return call.make("MemoryBarrier", _scope(call, 2, "Device"), fence)


@cache
def _order_words(space: int, forbidden: str) -> dict[int, int]:
    allowed = {key: name for key, name in _ORDERS.items() if not forbidden or forbidden not in name}
    return {_RELAXED: 0} | {
        key: semantics(name) | memory_of(space) for key, name in allowed.items()
    }


def _order(call: Call, index: int, forbidden: str = "") -> int:
    """An order that the operation cannot have, being undefined, is taken as the strongest."""
    words = _order_words(address_space_of(call.types[0]), forbidden)
    if index >= call.count:
        return call.code.word(words[_SEQUENTIAL if call.name.startswith(_NEWER) else _RELAXED])
    return _mapped(call, index, words, words[_SEQUENTIAL])


def _exchange_orders(call: Call) -> tuple[int, int]:
    known = [bits for value in call.values[3:5] if (bits := constant_bits(value)) is not None]
    if len(known) < 2:
        return _order(call, 3), _order(call, 4, "Release")
    space = address_space_of(call.types[0])
    strongest = _order_words(space, "")[_SEQUENTIAL]
    success = _order_words(space, "").get(known[0], strongest)
    failure = _order_words(space, "Release").get(known[1], strongest)
    return call.code.word(covering(success, failure)), call.code.word(failure)


def _older(*names: str) -> list[str]:
    return [f"{prefix}_{name}" for prefix in ("atom", "atomic") for name in names]


def _newer(*names: str) -> list[str]:
    return [f"atomic_{name}{suffix}" for name in names for suffix in ("", "_explicit")]


@_TABLE.row(_older(*_UPDATES), 2)
@_TABLE.row(_newer("exchange", *(f"fetch_{name}" for name in _UPDATES)), 2, 4)
def _update(call: Call) -> int:
    name = _UPDATES[call.name.removesuffix("_explicit").rpartition("_")[2]]
    atomic = Atomic(call.code, call.values[0], call.type)
    value = atomic.operand(call.values[1])
    if isinstance(call.type, FloatType):
        value = call.make("FNegate", value) if name == "ISub" else value
        name = _FLOAT_UPDATES.get(name, name)
    elif name.startswith("S") and call.callee.is_unsigned(1):
        name = f"U{name[1:]}"
    return atomic.result(atomic.do(name, _scope(call, 3, "Device"), _order(call, 2), value))


@_TABLE.row(_older("inc", "dec"), 1)
def _step(call: Call) -> int:
    name = "IIncrement" if call.name.endswith("inc") else "IDecrement"
    atomic = Atomic(call.code, call.values[0], call.type)
    return atomic.do(name, _scope(call, 1, "Device"), _order(call, 1))


@_TABLE.row(_older("cmpxchg"), 3)
def _exchange_if_equal(call: Call) -> int:
    atomic, order = Atomic(call.code, call.values[0], call.type, True), _order(call, 3)
    values = map(atomic.operand, (call.values[2], call.values[1]))
    found = atomic.do("CompareExchange", _scope(call, 3, "Device"), order, order, *values)
    return atomic.result(found)


@_TABLE.row(_newer("compare_exchange_strong", "compare_exchange_weak"), 3, 6)
def _compare_exchange(call: Call) -> int:
    code, atomic = call.code, Atomic(call.code, call.values[0], call.types[2], True)
    slot = call.pointer(1, atomic.held)
    expected, desired = code.make("Load", atomic.held, slot), atomic.operand(call.values[2])
    orders = _exchange_orders(call)
    found = atomic.do("CompareExchange", _scope(call, 5, "Device"), *orders, desired, expected)
    code.do("Store", slot, found)
    return call.test("IEqual", found, expected)


@_TABLE.row(_newer("load"), 1, 3)
def _load(call: Call) -> int:
    atomic = Atomic(call.code, call.values[0], call.type)
    return atomic.result(atomic.do("Load", _scope(call, 2, "Device"), _order(call, 1, "Release")))


@_TABLE.row(_newer("store"), 2, 4)
def _store(call: Call) -> int:
    atomic = Atomic(call.code, call.values[0], call.types[1])
    order, value = _order(call, 2, "Acquire"), atomic.operand(call.values[1])
    return atomic.do("Store", _scope(call, 3, "Device"), order, value)


@_TABLE.row("atomic_init", 2)
def _initialize(call: Call) -> int:
    return call.make("Store", call.pointer(0, call.types[1]), call.id(1))


@_TABLE.row(_newer("flag_test_and_set", "flag_clear"), 1, 3)
def _flag(call: Call) -> int:
    operands = call.pointer(0, I32), _scope(call, 2, "Device")
    if "clear" in call.name:
        return call.make("AtomicFlagClear", *operands, _order(call, 1, "Acquire"))
    return call.test("AtomicFlagTestAndSet", *operands, _order(call, 1))


for _name, _reach in _CLOCKS.items():
    _TABLE.plain(f"clock_read_{_name} clock_read_hilo_{_name}", "ReadClockKHR", 0, scope(_reach))


def find(callee: Callee) -> Handler | None:
    takes_pointer = bool(callee.types) and callee.types[0].name == "llvm.ptr"
    is_atomic = callee.name.startswith("atom") and not callee.name.endswith("fence")
    return _TABLE.find(callee) if takes_pointer == is_atomic else None
