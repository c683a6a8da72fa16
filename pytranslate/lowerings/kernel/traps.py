"""A trap ends the work-item, so nothing after it may run.

SPV_KHR_abort has an instruction for that. Without it, the trap sets a flag and returns, and each
caller that finds the flag set returns too. The flag is a parameter, since OpenCL has no private
globals, so the body of each function that may trap moves behind one of the old type.
"""

from pytranslate.dialects.llvm.types import VOID, LLVMFunctionType, llvm_function_type, pointer_type
from pytranslate.ir.operations import Block, Operation, Region, Value
from pytranslate.ir.types import I32
from pytranslate.lowerings.kernel.blocks import arrange_blocks
from pytranslate.lowerings.kernel.facts import has_body, is_kernel
from pytranslate.lowerings.kernel.limits import ABORT, PRIVATE
from pytranslate.lowerings.kernel.lowering import Lowering

_TRAPS = ("llvm.trap", "llvm.debugtrap", "llvm.ubsantrap")
_FLAG = pointer_type(PRIVATE)


def _type_of(function: Operation) -> LLVMFunctionType:
    type = function.signature.type("function_type")
    assert isinstance(type, LLVMFunctionType)
    return type


class Traps(Lowering):
    def run(self) -> None:
        defined = {symbol for symbol, op in self.survey.symbols.items() if has_body(op)}
        self._traps = {
            callee
            for contents in self.survey.contents.values()
            for callee in contents.callees
            if callee in _TRAPS or (ABORT in callee and callee not in defined)
        }
        if not self._traps:
            return
        functions = self._functions_that_trap()
        self._bodies: dict[str | None, str] = {}
        if not self.limits.has_abort:
            functions = [self._split(function) for function in functions]
        for function in functions:
            blocks = function.regions[0].blocks
            function.set_regions([Region([b for old in blocks for b in self._cut(function, old)])])
            arrange_blocks(function.regions[0])
            self.survey.enter(function)

    def _functions_that_trap(self) -> list[Operation]:
        """Directly, or, where callers have to pass the trap on, through any chain of calls."""
        callers: dict[str | None, list[Operation]] = {}
        for owner, contents in self.survey.contents.items():
            for callee in contents.callees:
                callers.setdefault(callee, []).append(owner)
        found: set[Operation] = set()
        waiting: list[str | None] = list(self._traps)
        while waiting:
            for caller in set(callers.get(waiting.pop(), ())) - found:
                found.add(caller)
                if not self.limits.has_abort:
                    waiting.append(caller.symbol)
        return [op for op in self.survey.contents if op in found and op.name == "llvm.func"]

    def _split(self, function: Operation) -> Operation:
        """Gives the function that now has the body, and takes the flag."""
        self.at, self.ops, type = function, [], _type_of(function)
        function.regions[0].blocks[0].add_argument(_FLAG)
        name = self.move_body(function, llvm_function_type(type.result, (*type.parameters, _FLAG)))
        self._bodies[function.symbol] = name
        entry, stuck, end = Block(), Block(), Block()
        arguments = [entry.add_argument(parameter) for parameter in type.parameters]
        flag = self.temporary(I32)
        self.store(self.constant(I32, 0), flag)
        results = self.call(name, type.result, *arguments, flag).results
        if is_kernel(function):
            self.finish(entry)
        else:
            # A caller in another module, or through a pointer, cannot be made to return.
            self.jump(entry, stuck)
            self.branch(stuck, self._is_set(flag, volatile_=True), stuck, [], end)
            self.finish(end, *results)
        function.set_regions([Region([entry] if is_kernel(function) else [entry, stuck, end])])
        self.survey.enter(function)
        return self.survey.symbols[name]

    def _is_set(self, flag: Value, **attributes: bool) -> Value:
        return self.compare("ne", self.load(I32, flag, **attributes), 0)

    def _leave(self, function: Operation, block: Block) -> None:
        result = _type_of(function).result
        self.finish(block, *([] if result is VOID else [self.op("mlir.undef", result)]))

    def _cut(self, function: Operation, block: Block) -> list[Block]:
        """Ends the block at a trap, and divides it after each call that may trap."""
        blocks, self.ops = [block], []
        for op in block.ops:
            self.at = op
            if op.name == "llvm.call" and op.symbol in self._traps:
                self._trap(function, op, blocks[-1])
                return blocks
            if op.name == "llvm.call" and op.symbol in self._bodies:
                blocks += self._pass_on(function, op, blocks[-1])
            else:
                self.ops.append(op)
        blocks[-1].set_ops(self.ops)
        return blocks

    def _pass_on(self, function: Operation, op: Operation, block: Block) -> list[Block]:
        flag, arguments = function.regions[0].blocks[0].arguments[-1], op.group("callee_operands")
        callee = self.survey.symbols[self._bodies[op.symbol]]
        call = self.call(self._bodies[op.symbol], _type_of(callee).result, *arguments, flag)
        call.set_results(op.results)
        trapped, rest = Block(), Block()
        self.branch(block, self._is_set(flag), trapped, [], rest)
        self._leave(function, trapped)
        return [trapped, rest]

    def _trap(self, function: Operation, op: Operation, block: Block) -> None:
        if op.symbol not in _TRAPS:
            self.ops.append(op)
        elif self.limits.has_abort:
            code = self.resize(op.operands[0], 32) if op.operands else self.constant(I32, -1)
            self.call(ABORT, VOID, code)
        else:
            self.store(self.constant(I32, 1), function.regions[0].blocks[0].arguments[-1])
            self._leave(function, block)
            return
        self.add("unreachable", [], VOID, {})
        block.set_ops(self.ops)
