"""An `alloca` in a loop gives new memory each time, and a variable of SPIR-V only once a call.

That shows only if an address is kept into a later turn, so such an `alloca` is refused.
"""

from pytranslate.ir.control_flow import reverse_postorder
from pytranslate.ir.operations import Operation, Value
from pytranslate.lowerings.kernel.facts import constant_bits, has_body
from pytranslate.lowerings.kernel.survey import Survey

_DERIVING = ("llvm.getelementptr", "llvm.addrspacecast", "llvm.bitcast", "llvm.select")
_KEEPING = ("llvm.ptrtoint", "llvm.insertvalue", "llvm.insertelement")
# In a function with one of these, the memory of one turn is given back before the next.
_RELEASING = ("llvm.stackrestore", "llvm.lifetime.end")

_Fates = tuple[set[Value], set[Value]]


def check_allocas(survey: Survey) -> None:
    keeping = _Keeping(survey.symbols)
    for owner, contents in survey.contents.items():
        late = [op for op in contents.late_allocas if constant_bits(op.operands[0]) is not None]
        if not late or any(callee.startswith(_RELEASING) for callee in contents.callees):
            continue
        kept = keeping.kept_of([op.result for op in late], owner)[0]
        for home, alloca in {op.parent: op for op in reversed(late) if op.result in kept}.items():
            assert home is not None
            if any(home in reverse_postorder(successor) for successor in home.successors):
                raise alloca.error(
                    "is in a loop and its address is kept, but SPIR-V allocates once for each "
                    "call; allocate an array before the loop"
                )


class _Keeping:
    """Follows addresses through a function and into those of the module that it calls."""

    def __init__(self, symbols: dict[str, Operation]) -> None:
        self._symbols = symbols
        self._fates: dict[Operation, _Fates] = {}

    def kept_of(self, addresses: list[Value], function: Operation) -> _Fates:
        """Those that the function keeps, and those that it returns."""
        origins = {address: {address} for address in addresses}
        kept: set[Value] = set()
        returned: set[Value] = set()
        for block in function.regions[0].blocks:
            for op in block.ops:
                for index, value in enumerate(op.operands):
                    if value not in origins:
                        continue
                    is_kept, is_result = self._fate(op, index)
                    if is_kept:
                        kept |= origins[value]
                    if is_result:
                        origins.setdefault(op.result, set()).update(origins[value])
                    if op.name == "llvm.return":
                        returned |= origins[value]
        return kept, returned

    def _fate(self, op: Operation, index: int) -> tuple[bool, bool]:
        """Whether the op keeps that operand, and whether its result may be derived from it."""
        callee = self._symbols.get(op.symbol or "") if op.name == "llvm.call" else None
        if callee is None or not has_body(callee):
            is_stored = op.name == "llvm.store" and index == 0
            return bool(op.successors) or is_stored or op.name in _KEEPING, op.name in _DERIVING
        parameters = callee.regions[0].blocks[0].arguments
        if callee not in self._fates:
            self._fates[callee] = set(), set()  # For a recursion to find.
            self._fates[callee] = self.kept_of(parameters, callee)
        kept, returned = self._fates[callee]
        given = parameters[index : index + 1]
        return not kept.isdisjoint(given), not returned.isdisjoint(given)
