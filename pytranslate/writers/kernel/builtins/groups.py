"""Work-group and sub-group functions, and asynchronous copies."""

import re

from pytranslate.dialects.llvm.types import TargetType
from pytranslate.ir.types import FloatType, element_of, vector_type
from pytranslate.lowerings.kernel.facts import constant_bits
from pytranslate.spirv.grammar import enumerant
from pytranslate.writers.kernel.atomics import scope
from pytranslate.writers.kernel.builtins.call import Call, Callee, Handler
from pytranslate.writers.kernel.builtins.table import Table
from pytranslate.writers.kernel.handles import EVENT

_COLLECTIVE = re.compile(
    r"(?:work|sub|intel_sub)_group_(non_uniform_|clustered_)?(reduce|scan_inclusive|scan_exclusive)"
    r"_(add|mul|min|max|(?:logical_)?(?:and|or|xor))"
)
_INTEL_BLOCK = re.compile(r"intel_sub_group_(media_)?block_(read|write)(_u[csil])?\d*")
_OPERATIONS = {
    **dict.fromkeys(("reduce", "bit_count"), "Reduce"),
    **dict.fromkeys(("scan_inclusive", "inclusive_scan"), "InclusiveScan"),
    **dict.fromkeys(("scan_exclusive", "exclusive_scan"), "ExclusiveScan"),
}
_VOTES = {
    **{f"{g}_group_{v.lower()}": f"Group{v}" for g in ("work", "sub") for v in ("All", "Any")},
    **{f"sub_group_non_uniform_{v.lower()}": f"GroupNonUniform{v}" for v in ("All", "Any")},
}
_TESTS = {
    "elect": ("Elect", 0),
    "non_uniform_all_equal": ("AllEqual", 1),
    "inverse_ballot": ("InverseBallot", 1),
    "ballot_bit_extract": ("BallotBitExtract", 2),
}
_PLAIN = {
    "broadcast_first": ("BroadcastFirst", 1),
    "shuffle": ("Shuffle", 2),
    "shuffle_xor": ("ShuffleXor", 2),
    "shuffle_up": ("ShuffleUp", 2),
    "shuffle_down": ("ShuffleDown", 2),
    "rotate": ("RotateKHR", 2),
    "clustered_rotate": ("RotateKHR", 3),
    "ballot_find_lsb": ("BallotFindLSB", 1),
    "ballot_find_msb": ("BallotFindMSB", 1),
}
_TABLE = Table()
for _name, (_instruction, _count) in _PLAIN.items():
    _TABLE.plain(f"sub_group_{_name}", f"GroupNonUniform{_instruction}", _count, scope("Subgroup"))
for _name, _count in {"": 2, "_xor": 2, "_up": 3, "_down": 3}.items():
    _instruction = f"SubgroupShuffle{_name[1:].capitalize()}INTEL"
    _TABLE.plain(f"intel_sub_group_shuffle{_name}", _instruction, _count)


def _group(call: Call) -> int:
    return call.code.word(scope("Subgroup" if "sub_" in call.name else "Workgroup"))


def _test(call: Call) -> int:
    name = _TESTS[call.name.removeprefix("sub_group_")][0]
    return call.test(f"GroupNonUniform{name}", _group(call), *call.ids())


for _name, (_, _count) in _TESTS.items():
    _TABLE.add(f"sub_group_{_name}", _test, _count)


@_TABLE.row(_VOTES, 1)
def _vote(call: Call) -> int:
    return call.test(_VOTES[call.name], _group(call), call.predicate(0))


@_TABLE.row("sub_group_ballot", 1)
def _ballot(call: Call) -> int:
    return call.make("GroupNonUniformBallot", _group(call), call.predicate(0))


@_TABLE.row([f"sub_group_ballot_{n}" for n in ("bit_count", "inclusive_scan", "exclusive_scan")], 1)
def _count_ballot(call: Call) -> int:
    operation = enumerant(
        "GroupOperation", _OPERATIONS[call.name.removeprefix("sub_group_ballot_")]
    )
    return call.make("GroupNonUniformBallotBitCount", _group(call), operation, call.id(0))


@_TABLE.row("work_group_broadcast sub_group_broadcast intel_sub_group_broadcast", 2, 4)
def _broadcast(call: Call) -> int:
    place = call.id(1)
    if call.count > 2:
        type = vector_type((call.count - 1,), call.types[1])
        place = call.code.make("CompositeConstruct", type, *call.ids(1))
    return call.make("GroupBroadcast", _group(call), call.id(0), place)


@_TABLE.row("sub_group_non_uniform_broadcast", 2)
def _broadcast_among_some(call: Call) -> int:
    if constant_bits(call.values[1]) is None:
        call.unit.features.need_version("1.5", "a broadcast from a varying index")
    return call.make("GroupNonUniformBroadcast", _group(call), *call.ids())


@_TABLE.row("async_work_group_copy async_work_group_strided_copy", 4, 5)
def _copy(call: Call) -> int:
    code, size = call.code, call.unit.limits.address_type
    target = call.id(0)
    source = call.pointer(1, code.type_of(target).pointee)
    stride = call.resized(3, size) if call.count == 5 else code.constants.number(size, 1)
    operands = target, source, call.resized(2, size), stride, call.id(call.count - 1)
    return call.make("GroupAsyncCopy", _group(call), *operands)


@_TABLE.row("wait_group_events", 2)
def _wait(call: Call) -> int:
    return call.make("GroupWaitEvents", _group(call), call.id(0), call.pointer(1, EVENT))


_PREFETCHES = {
    f"intel_sub_group_block_prefetch_{type}{count}": size * int(count or 1)
    for type, size in {"uc": 1, "us": 2, "ui": 4, "ul": 8}.items()
    for count in ("", "2", "4", "8", "16")
}


@_TABLE.row(_PREFETCHES, 1)
def _prefetch(call: Call) -> int:
    return call.make(
        "SubgroupBlockPrefetchINTEL", call.id(0), call.code.word(_PREFETCHES[call.name])
    )


def _combiner(name: str, callee: Callee) -> str:
    is_float = isinstance(element_of(callee.result), FloatType)
    if name.startswith("logical_"):
        return name.title().replace("_", "")
    if name in ("add", "mul"):
        return "IF"[is_float] + name.capitalize()
    if name in ("min", "max"):
        return ("F" if is_float else "SU"[callee.is_unsigned(0)]) + name.capitalize()
    return f"Bitwise{name.capitalize()}"


def _collective(callee: Callee, kind: str | None, operation: str, name: str) -> Handler | None:
    is_clustered, combiner = kind == "clustered_", _combiner(name, callee)
    number = enumerant(
        "GroupOperation", "ClusteredReduce" if is_clustered else _OPERATIONS[operation]
    )
    instruction = f"GroupNonUniform{combiner}" if kind else f"Group{combiner}"
    if not kind and name not in ("add", "min", "max"):
        instruction += "KHR"

    def write(call: Call) -> int:
        cluster = [call.code.word(call.constant(1))] if is_clustered else []
        if name.startswith("logical_"):
            return call.test(instruction, _group(call), number, call.predicate(0), *cluster)
        return call.make(instruction, _group(call), number, call.id(0), *cluster)

    return write if len(callee.types) == 1 + is_clustered else None


def _block_transfer(call: Call) -> int:
    match = _INTEL_BLOCK.fullmatch(call.name)
    assert match is not None
    direction, operands = match[2].capitalize(), call.ids()
    if match[1]:
        # The image comes last in OpenCL C, and first in SPIR-V.
        return call.make(f"SubgroupImageMediaBlock{direction}INTEL", operands[-1], *operands[:-1])
    is_image = isinstance(call.unit.pointers.get(operands[0]), TargetType)
    return call.make(f"Subgroup{'Image' * is_image}Block{direction}INTEL", *operands)


def find(callee: Callee) -> Handler | None:
    if match := _COLLECTIVE.fullmatch(callee.name):
        return _collective(callee, match[1], match[2], match[3])
    if _INTEL_BLOCK.fullmatch(callee.name) and callee.types:
        return _block_transfer
    return _TABLE.find(callee)
