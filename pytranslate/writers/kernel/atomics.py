"""LLVM's atomic instructions, and what the atomic builtins share with them."""

from functools import cache
from typing import final

from pytranslate.dialects.llvm.type_facts import address_space_of
from pytranslate.dialects.llvm.types import PointerType
from pytranslate.ir.entities import Type
from pytranslate.ir.operations import Operation, Value
from pytranslate.ir.types import I1, FloatType, IntegerType, bit_width, integer_type
from pytranslate.lowerings.kernel.limits import GENERIC, GLOBAL, LOCAL
from pytranslate.spirv.grammar import enumerant
from pytranslate.writers.kernel.code import Code
from pytranslate.writers.kernel.memory import check_writable
from pytranslate.writers.kernel.plans import Plan


@cache
def scope(name: str) -> int:
    return enumerant("Scope", name)


@cache
def semantics(*names: str) -> int:
    return sum(enumerant("MemorySemantics", name) for name in names)


_ORDERINGS = {
    "acquire": "Acquire",
    "release": "Release",
    "acq_rel": "AcquireRelease",
    "seq_cst": "SequentiallyConsistent",
}
_SCOPES = {
    **dict.fromkeys(("singlethread", "work_item"), "Invocation"),
    **dict.fromkeys(("subgroup", "sub_group", "wavefront"), "Subgroup"),
    **dict.fromkeys(("workgroup", "work_group"), "Workgroup"),
    **dict.fromkeys(("device", "agent"), "Device"),
}
_UPDATES = {
    "xchg": "Exchange",
    "add": "IAdd",
    "sub": "ISub",
    "_and": "And",
    "_or": "Or",
    "_xor": "Xor",
    "max": "SMax",
    "min": "SMin",
    "umax": "UMax",
    "umin": "UMin",
    "fadd": "FAddEXT",
    "fsub": "FAddEXT",
    "fmax": "FMaxEXT",
    "fmin": "FMinEXT",
}
FLOAT_CAPABILITIES = {"FAddEXT": "AddEXT", "FMaxEXT": "MinMaxEXT", "FMinEXT": "MinMaxEXT"}


@cache
def memory_of(space: int) -> int:
    """The memory that an atomic operation in that address space orders."""
    local = semantics("WorkgroupMemory") if space in (LOCAL, GENERIC) else 0
    return local | (semantics("CrossWorkgroupMemory") if space in (GLOBAL, GENERIC) else 0)


def covering(success: int, failure: int) -> int:
    """SPIR-V lets no failed exchange order more than one that succeeds, though LLVM does."""
    if not success or failure & semantics("SequentiallyConsistent"):
        return failure
    if failure and success & semantics("Release"):
        return success ^ semantics("Release", "AcquireRelease")
    return success


def need_float_atomic(code: Code, name: str, type: Type) -> None:
    if name in FLOAT_CAPABILITIES:
        if type.name not in ("f16", "f32", "f64"):
            raise code.unit.refusal(f"SPIR-V has no atomic arithmetic on {type}")
        capability = f"AtomicFloat{bit_width(type)}{FLOAT_CAPABILITIES[name]}"
        code.unit.features.need(capability, f"atomic arithmetic on {type}")


@final
class Atomic:
    """Memory that holds `type`. A pointer, and a float that is compared, go as their bits."""

    def __init__(self, code: Code, pointer: Value, type: Type, compares: bool = False) -> None:
        check_writable(code.unit, pointer.type)
        self.code = code
        self.type = self.held = type
        if isinstance(type, PointerType):
            self.held = code.unit.limits.address_type
        elif isinstance(type, FloatType) and compares:
            self.held = integer_type(type.width)
        elif type is I1 or not isinstance(type, (IntegerType, FloatType)):
            raise code.unit.refusal(f"SPIR-V has no atomic operations on {type}")
        self.pointer = code.pointer(pointer, self.held)

    def operand(self, value: Value) -> int:
        id = self.code.id(value)
        if self.held is self.type:
            return id
        name = "ConvertPtrToU" if isinstance(self.type, PointerType) else "Bitcast"
        return self.code.make(name, self.held, id)

    def do(self, name: str, *operands: int) -> int:
        need_float_atomic(self.code, name, self.held)
        if name == "Store":
            return self.code.do("AtomicStore", self.pointer, *operands)
        return self.code.make(f"Atomic{name}", self.held, self.pointer, *operands)

    def result(self, id: int) -> int:
        if self.held is self.type or not id:
            return id
        name = "ConvertUToPtr" if isinstance(self.type, PointerType) else "Bitcast"
        return self.code.make(name, self.type, id)


def write_atomic(code: Code, op: Operation, plan: Plan) -> int:
    signature, operands = op.signature, op.operands
    name = signature.name.removeprefix("llvm.")
    reach = code.word(scope(_SCOPES.get(signature.string("syncscope"), "CrossDevice")))
    pointer = None if name == "fence" else operands[1 if name == "store" else 0]

    def order(field: str) -> int:
        ordering = _ORDERINGS.get(signature.case(field))
        memory = memory_of(GENERIC if pointer is None else address_space_of(pointer.type))
        return semantics(ordering) | memory if ordering else 0

    if pointer is None:
        return code.do("MemoryBarrier", reach, code.word(order("ordering")))
    values = operands[:1] if name == "store" else operands[1:]
    atomic = Atomic(code, pointer, values[0].type if values else plan.result, name == "cmpxchg")
    ids = [atomic.operand(value) for value in values]
    if name == "cmpxchg":
        failure = order("failure_ordering")
        orders = code.word(covering(order("success_ordering"), failure)), code.word(failure)
        found = atomic.do("CompareExchange", reach, *orders, ids[1], ids[0])
        succeeded = code.make("IEqual", I1, found, ids[0])
        return code.make("CompositeConstruct", plan.result, atomic.result(found), succeeded)
    operation = name.capitalize()
    if name == "atomicrmw":
        operation = _UPDATES[signature.case("bin_op")]
        if signature.case("bin_op") == "fsub":
            ids = [code.make("FNegate", plan.result, ids[0])]
    return atomic.result(atomic.do(operation, reach, code.word(order("ordering")), *ids))
