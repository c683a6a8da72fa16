"""The module being lowered: its symbols, its target, and what its functions share."""

from collections.abc import Callable
from typing import Any, Final, final

from pytranslate.dialects.llvm.layout import DataLayout
from pytranslate.dialects.llvm.types import (
    PTR,
    VOID,
    LLVMFunctionType,
    array_type,
    llvm_function_type,
    pointer_type,
)
from pytranslate.errors import InputError
from pytranslate.ir.attributes import FALSE, TRUE, string_attr
from pytranslate.ir.building import build
from pytranslate.ir.entities import Type
from pytranslate.ir.operations import Module, Operation, Region, Value
from pytranslate.ir.signatures import Signature
from pytranslate.ir.symbols import SymbolTables
from pytranslate.ir.types import I8, I32, integer_type, scalar_type
from pytranslate.lowerings.openmp.runtime import FUNCTIONS

_DERIVED_ADDRESSES: Final = ("llvm.getelementptr", "llvm.addrspacecast")
# Lowers one op, given the `Builder` that has met it.
Handler = Callable[[Any, Operation], None]


@final
class Unit:
    def __init__(self, module: Module, layout: DataLayout, handlers: dict[str, Handler]) -> None:
        self.module = module
        self.handlers = handlers
        self.body = module.op.regions[0].blocks[0]
        self.symbols = SymbolTables().table(module.op)
        self.layout = layout
        self.size_type = integer_type(layout.pointer_bits())
        self.architecture = module.op.signature.string("llvm.target_triple").partition("-")[0]
        # AMDGPU's stack is in this address space even where the module has no layout to say so.
        self.stack_pointer = pointer_type(
            5 if self.architecture == "amdgcn" else layout.spaces["A"]
        )
        attributes = module.op.signature.attributes
        self.is_device = attributes.get("omp.is_target_device") is TRUE
        self.is_gpu = self.is_device and attributes.get("omp.is_gpu") is not FALSE
        self.offloads = bool(module.op.signature.array("omp.target_triples"))
        # What stands for each result and region argument of an OpenMP op.
        self.bindings: dict[Value, Value] = {}
        # The constructs that a cancellation names.
        self.cancellable: set[Operation | None] = set()
        # The parallel regions around the loops and sections among those.
        self.with_cancellable_work: set[Operation | None] = set()
        # The op that transforms the loop behind each handle.
        self.consumers: dict[Value, Operation] = {}
        # The facts of each kernel and declare-target global, and how many kernels share a line.
        self.offload_info: list[list[int | str]] = []
        self.kernel_counts: dict[str, int] = {}
        # The `llvm.intr.dbg.declare` ops of each address.
        self.declarations: dict[Value, list[Operation]] = {}
        self.signatures: dict[tuple[object, ...], Signature] = {}
        # Generated functions and globals, by whatever decides their contents.
        self.generated: dict[object, str] = {}
        self._runtime: dict[str, LLVMFunctionType] = {}
        self._suffixes: dict[str, int] = {}

    def resolve(self, value: Value) -> Value:
        while (bound := self.bindings.get(value)) is not None:
            value = bound
        return value

    def root_of(self, address: Value) -> Value:
        """The pointer that an address is an offset from."""
        address = self.resolve(address)
        while address.op is not None and address.op.name in _DERIVED_ADDRESSES:
            address = self.resolve(address.op.operands[0])
        return address

    def known(self, value: Value) -> int | None:
        """The value of an integer constant."""
        op = self.resolve(value).op
        if op is None or op.signature.name != "llvm.mlir.constant":
            return None
        return (
            op.signature.integer("value")
            if op.signature.attributes["value"].name == "integer"
            else None
        )

    def declaration(self, user: Operation, path: tuple[str, ...], kind: str) -> Operation:
        found = self.symbols.get(path[0]) if len(path) == 1 else None
        if found is None or found.name != kind:
            raise user.error(f"names @{'::@'.join(path)}, but there is no '{kind}' of that name")
        return found

    def unused_name(self, stem: str) -> str:
        name = stem
        while name in self.symbols:
            number = self._suffixes[stem] = self._suffixes.get(stem, 0) + 1
            name = f"{stem}.{number}"
        return name

    def add(self, op: Operation) -> Operation:
        assert op.symbol is not None
        known = self.symbols.setdefault(op.symbol, op)
        if known is not op:
            raise InputError(known.offset, f"OpenMP needs the name @{op.symbol} for itself")
        return self.body.append(op)

    def add_global(self, name: str, type: Type, linkage: str, **attributes: Any) -> Operation:
        attributes.update(sym_name=name, global_type=type, linkage=linkage)
        attributes["addr_space"] = self.layout.spaces["G"]
        return self.add(build("llvm.mlir.global", attributes=attributes, regions=[Region()]))

    def text(self, text: str) -> str:
        """The name of a constant C string."""
        name = self.generated.get(text)
        if name is None:
            name = self.generated[text] = self.unused_name(".omp.text")
            type, value = array_type(len(text) + 1, I8), string_attr(text + "\0")
            self.add_global(name, type, "private", constant=True, unnamed_addr=2, value=value)
        return name

    def runtime_type(self, name: str) -> LLVMFunctionType:
        """The type of a function of the runtime, which it declares unless the module has."""
        type = self._runtime.get(name)
        if type is None:
            words, _, result = FUNCTIONS[name].partition("->")
            named = {"ident": PTR, "ptr": PTR, "thread": I32, "size": self.size_type, "": VOID}
            types = [
                named.get(word) or scalar_type(word)
                for word in [result.strip(), *words.removesuffix("...").split()]
            ]
            type = llvm_function_type(types[0], tuple(types[1:]), words.endswith("..."))
            self._runtime[name] = type
            if name not in self.symbols:
                attributes = {"sym_name": name, "function_type": type, "convergent": self.is_gpu}
                attributes["no_unwind"] = "fork" not in name
                self.add(build("llvm.func", attributes=attributes, regions=[Region()]))
        return type
