"""Hints about loops: unrolling, dependences, and Intel's controls for FPGAs."""

from pytranslate.ir.attributes import IntegerAttr
from pytranslate.ir.control_flow import Dominance
from pytranslate.ir.operations import Block
from pytranslate.ir.parametric import DialectAttr
from pytranslate.ir.signatures import Signature
from pytranslate.spirv.grammar import OPCODES, enum_table
from pytranslate.writers.kernel.metadata import attached, items, numbers, text_at
from pytranslate.writers.kernel.unit import Unit

_CONTROLS = {
    "unroll.disable": "DontUnroll",
    "unroll.full": "Unroll",
    "unroll.enable": "Unroll",
    "unroll.count": "PartialCount",
    "ivdep.enable": "DependencyInfinite",
    "ivdep.safelen": "DependencyLength",
    "ii.count": "InitiationIntervalINTEL",
    "max_concurrency.count": "MaxConcurrencyINTEL",
    "fusion.disable": "NoFusionINTEL",
    "intel.pipelining.enable": "PipelineEnableINTEL",
    "coalesce.count": "LoopCoalesceINTEL",
    "max_interleaving.count": "MaxInterleavingINTEL",
    "intel.speculated.iterations.count": "SpeculatedIterationsINTEL",
    "intel.max_reinvocation_delay.count": "MaxReinvocationDelayINTEL",
}


def _requests(signature: Signature) -> dict[str, list[int]]:
    found = {}
    for option in map(items, attached(signature, "llvm.loop")):
        if control := _CONTROLS.get(text_at(option, 0).removeprefix("llvm.loop.")):
            found[control] = numbers(option)
    annotation = signature.attributes.get("loop_annotation")
    unroll = annotation.get("unroll") if isinstance(annotation, DialectAttr) else None
    if isinstance(unroll, DialectAttr):
        disable, count = unroll.get("disable"), unroll.get("count")
        if isinstance(count, IntegerAttr):
            found["PartialCount"] = [count.bits & 0xFFFFFFFF]
        elif isinstance(disable, IntegerAttr) or unroll.get("full"):
            found["DontUnroll" if getattr(disable, "value", 0) else "Unroll"] = []
    if found.get("PartialCount") == [1] or "DontUnroll" in found:
        found["DontUnroll"] = []
        found.pop("PartialCount", None)
        found.pop("Unroll", None)
    return found


def _control_words(unit: Unit, signature: Signature) -> list[int]:
    table = enum_table("LoopControl")
    chosen = {}
    for name, operands in _requests(signature).items():
        entry = table.named(name)
        if len(operands) == len(entry.operands) and not unit.features.lack(entry):
            chosen[entry.number] = operands
    return (
        [sum(chosen)] + [word for bit in sorted(chosen) for word in chosen[bit]] if chosen else []
    )


def loop_merges(unit: Unit, latches: list[Block]) -> dict[Block, list[int]]:
    """The instruction to put before the branch of each loop's header, for the loops with hints."""
    hinted = {b: words for b in latches if (words := _control_words(unit, b.ops[-1].signature))}
    merges: dict[Block, list[int]] = {}
    if not hinted:
        return merges
    assert latches[0].parent is not None
    dominance, taken = Dominance(latches[0].parent), set[Block]()
    for latch, words in hinted.items():
        header = next((to for to in latch.successors if dominance.dominates(to, latch)), None)
        if header is None or header in merges:
            continue
        exits = [
            block
            for block in latch.successors + header.successors
            if block not in taken and not dominance.dominates(block, latch)
        ]
        is_simple = len(latch.successors) == 2 or len(header.successors) == 2
        if exits and is_simple:
            taken.add(exits[0])
            operands = [exits[0].number, latch.number, *words]
            unit.builder.emit(merges.setdefault(header, []), OPCODES["OpLoopMerge"], operands)
        elif unit.settings.allows("SPV_INTEL_unstructured_loop_controls"):
            unit.builder.emit(merges.setdefault(header, []), OPCODES["OpLoopControlINTEL"], words)
    return merges
