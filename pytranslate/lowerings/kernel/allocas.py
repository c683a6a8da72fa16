"""An `alloca` in a loop gives new memory each time, and a variable of SPIR-V only once a call.

That shows only if an address is kept into a later turn, so such an `alloca` is refused.
"""

from pytranslate.ir.control_flow import reverse_postorder
from pytranslate.ir.operations import Block, Operation, Value
from pytranslate.lowerings.kernel.facts import constant_bits
from pytranslate.lowerings.kernel.survey import Survey

_DERIVING = ("llvm.getelementptr", "llvm.addrspacecast", "llvm.bitcast", "llvm.select")
_KEEPING = ("llvm.ptrtoint", "llvm.insertvalue", "llvm.insertelement")
# In a function with one of these, the memory of one turn is given back before the next.
_RELEASING = ("llvm.stackrestore", "llvm.lifetime.end")


def check_allocas(survey: Survey) -> None:
    for owner, contents in survey.contents.items():
        late = [op for op in contents.late_allocas if constant_bits(op.operands[0]) is not None]
        if late and not any(callee.startswith(_RELEASING) for callee in contents.callees):
            _check(owner.regions[0].blocks, late)


def _check(blocks: list[Block], allocas: list[Operation]) -> None:
    origins: dict[Value, Operation] = {op.result: op for op in allocas}
    kept: dict[Block | None, Operation] = {}
    for block in blocks:
        for op in block.ops:
            for index, value in enumerate(op.operands):
                if value in origins and op.name in _DERIVING:
                    origins[op.result] = origins[value]
                elif value in origins and _keeps(op, index):
                    kept.setdefault(origins[value].parent, origins[value])
    for home, alloca in kept.items():
        assert home is not None
        if any(home in reverse_postorder(successor) for successor in home.successors):
            raise alloca.error(
                "is in a loop and its address is kept, but SPIR-V allocates once for each "
                "call; allocate an array before the loop"
            )


def _keeps(op: Operation, index: int) -> bool:
    return bool(op.successors) or op.name in _KEEPING or (op.name == "llvm.store" and index == 0)
