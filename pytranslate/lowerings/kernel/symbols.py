"""Symbols that SPIR-V cannot use as LLVM does: aliases, called kernels and builtin variables."""

from pytranslate.dialects.llvm.types import VOID, LLVMFunctionType
from pytranslate.ir.attributes import SymbolRefAttr, array_attr, symbol_attr
from pytranslate.ir.building import build, clone_region
from pytranslate.ir.operations import Block, Operation, Region, Value, types_of
from pytranslate.ir.types import I64, VectorType, bit_width, element_of, lane_count, vector_type
from pytranslate.lowerings.kernel.addresses import byte_offset
from pytranslate.lowerings.kernel.facts import addressed_symbol, has_body, is_kernel, total_bits
from pytranslate.lowerings.kernel.lowering import Lowering
from pytranslate.lowerings.kernel.survey import INDIRECT

BUILTIN_PREFIX = "__spirv_BuiltIn"
# Each with the attribute that lists its functions.
STRUCTORS = {"llvm.mlir.global_ctors": "ctors", "llvm.mlir.global_dtors": "dtors"}


def _listed(op: Operation) -> list[str]:
    names = op.signature.array(STRUCTORS[op.name])
    return [name.path[0] for name in names if isinstance(name, SymbolRefAttr)]


def _forwarding_body(lowering: Lowering, function: Operation, callee: str) -> Region:
    type = function.signature.type("function_type")
    assert isinstance(type, LLVMFunctionType)
    block = Block()
    arguments = [block.add_argument(parameter) for parameter in type.parameters]
    lowering.ops = []
    lowering.finish(block, *lowering.call(callee, type.result, *arguments).results)
    return Region([block])


class Aliases(Lowering):
    """Uses of an alias become what it stands for. One that is exported becomes a function."""

    def choose(self) -> None:
        self._aliases = {
            symbol: op for symbol, op in self.survey.symbols.items() if op.name == "llvm.mlir.alias"
        }
        self.symbols = set(self._aliases)
        self._open: set[str] = set()
        for symbol, alias in self._aliases.items():
            del self.survey.symbols[symbol], self.survey.contents[alias]
        for symbol, alias in self._aliases.items():
            if alias.signature.case("linkage") not in ("internal", "private"):
                self.at = alias
                self._export(symbol, alias)

    def _export(self, symbol: str, alias: Operation) -> None:
        target = addressed_symbol(self._expand(symbol))
        function = self.survey.symbols.get(target)
        if function is None or function.name != "llvm.func":
            raise self.refusal(
                f"SPIR-V cannot export '{symbol}' as a second name for a variable; make it internal"
            )
        attributes = {
            name: function.attr(name) for name in ("function_type", "arg_attrs", "res_attrs")
        }
        twin = build(
            "llvm.func",
            attributes=attributes | {"sym_name": symbol, "linkage": alias.attr("linkage")},
            regions=[_forwarding_body(self, function, target)],
            at=alias,
        )
        self.survey.enter(self.module.op.regions[0].blocks[0].append(twin))

    def _expand(self, symbol: str) -> Value:
        if symbol in self._open:
            raise self.refusal(f"the alias '{symbol}' stands for itself")
        self._open.add(symbol)
        *ops, end = clone_region(self._aliases[symbol].regions[0], {}).blocks[0].ops
        inner: dict[Value, Value] = {}
        for op in ops:
            op.operands = tuple(inner.get(value, value) for value in op.operands)
            if op.symbol in self._aliases:
                inner[op.result] = self._expand(op.symbol)
            else:
                self.ops.append(op)
        self._open.remove(symbol)
        return inner.get(end.operands[0], end.operands[0])

    def rewrite(self, op: Operation) -> Value | None:
        assert op.symbol is not None
        if op.name != "llvm.mlir.addressof":
            raise op.error(f"cannot name the alias '{op.symbol}'; call it through its address")
        return self._expand(op.symbol)


class KnownCallees(Lowering):
    """A call through the address of a function is a plain call, if it passes the right types."""

    def choose(self) -> None:
        self.symbols = {INDIRECT}

    def wants(self, op: Operation) -> bool:
        return op.name == "llvm.call" and op.symbol is None

    def rewrite(self, op: Operation) -> Value | None:
        pointer, *arguments = op.group("callee_operands")
        symbol, result = addressed_symbol(pointer), op.result.type if op.results else VOID
        callee = self.survey.symbols.get(symbol)
        type = (
            callee.signature.type("function_type")
            if callee and callee.name == "llvm.func"
            else None
        )
        if not isinstance(type, LLVMFunctionType):
            return self.keep(op)
        if (type.result, type.parameters) != (result, types_of(arguments)):
            return self.keep(op)
        call = self.call(symbol, result, *arguments, arg_attrs=op.attr("arg_attrs"))
        return call.result if call.results else None


class CalledKernels(Lowering):
    """An entry point cannot be called, so the body of a called kernel moves to a function."""

    def choose(self) -> None:
        called = set().union(*(contents.callees for contents in self.survey.contents.values()))
        lists = [op for op in self.module.op.regions[0].blocks[0].ops if op.name in STRUCTORS]
        for op in lists:
            called.update(_listed(op))
        self._bodies: dict[str | None, str] = {}
        for symbol, kernel in list(self.survey.symbols.items()):
            if symbol in called and has_body(kernel) and is_kernel(kernel):
                self.at = kernel
                self._split(symbol, kernel)
        for op in lists:
            names = [symbol_attr(self._bodies.get(name, name)) for name in _listed(op)]
            op.update({STRUCTORS[op.name]: array_attr(tuple(names))})

    def _split(self, symbol: str, kernel: Operation) -> None:
        body = self.move_body(kernel, kernel.signature.type("function_type"))
        kernel.set_regions([_forwarding_body(self, kernel, body)])
        self.survey.enter(kernel)
        self._bodies[symbol] = body
        self.symbols.add(symbol)

    def rewrite(self, op: Operation) -> Value | None:
        if op.name == "llvm.call":
            op.symbol = self._bodies[op.symbol]
        return self.keep(op)


class BuiltinVariables(Lowering):
    """A pointer to an Input variable cannot be cast, so a load from one becomes a builtin call."""

    def choose(self) -> None:
        self.symbols = {
            symbol
            for symbol, op in self.survey.symbols.items()
            if symbol.startswith(BUILTIN_PREFIX) and op.name == "llvm.mlir.global"
        }
        # For each pointer into such a variable, its symbol and the offset in bytes.
        self._places: dict[Value, tuple[str, Value | int]] = {}

    def wants(self, op: Operation) -> bool:
        return op.symbol in self.symbols or any(value in self._places for value in op.operands)

    def rewrite(self, op: Operation) -> Value | None:
        if op.name == "llvm.mlir.addressof":
            self._places[op.result] = (op.symbol or "", 0)
        elif op.name in ("llvm.addrspacecast", "llvm.bitcast"):
            self._places[op.result] = self._places[op.operands[0]]
        elif op.name == "llvm.getelementptr":
            symbol, start = self._places[op.operands[0]]
            self._places[op.result] = (symbol, byte_offset(self, op, start))
        elif op.name == "llvm.load":
            return self._load(op, *self._places[op.operands[0]])
        elif op.name != "llvm.call_intrinsic" or "dbg" not in op.signature.string("intrin"):
            raise self.refusal("a builtin variable can only be loaded from; copy its value first")
        return None

    def _load(self, op: Operation, symbol: str, offset: Value | int) -> Value:
        declared, type = self.survey.symbols[symbol].signature.type("global_type"), op.result.type
        width = bit_width(element_of(type))
        if width < 8 or not total_bits(declared) or total_bits(declared) % width:
            raise self.refusal(f"'{symbol}' holds {declared}, which cannot be loaded as {type}")
        whole = self.call(symbol, declared).result
        if offset == 0 and total_bits(type) == total_bits(declared):
            return self.reinterpret(whole, type)
        count = total_bits(declared) // width
        whole = self.reinterpret(whole, vector_type((count,), element_of(type)))
        lanes = []
        for lane in range(lane_count(type)):
            if isinstance(offset, Value):
                index = self.do("add", self.do("udiv", offset, width // 8), lane)
            else:
                index = self.constant(I64, offset * 8 // width + lane)
            lanes.append(self.op("extractelement", element_of(type), whole, index))
        return self.assemble(type, lanes) if isinstance(type, VectorType) else lanes[0]
