"""Embeds each `gpu.binary`, and launches kernels through MLIR's `mgpu` runtime functions."""

from collections.abc import Sequence
from typing import Any, Final, final

from pytranslate.dialects.llvm.types import PTR, VOID, StructType, array_type, llvm_function_type
from pytranslate.ir.attributes import (
    UNIT,
    IntegerAttr,
    SymbolRefAttr,
    array_attr,
    integer_attr,
    string_attr,
    symbol_attr,
)
from pytranslate.ir.building import build
from pytranslate.ir.entities import Type
from pytranslate.ir.operations import Block, Module, Operation, Region, Value, types_of
from pytranslate.ir.parametric import DialectAttr, dialect_attr
from pytranslate.ir.symbols import SymbolTables
from pytranslate.ir.types import I8, I32, I64
from pytranslate.lowerings.targets.expansion import Run, expand
from pytranslate.options import Options

_STARTUP_PRIORITY: Final = 123
_IN_BOUNDS_NO_WRAP: Final = 7


def lower(module: Module, options: Options) -> None:
    if not module.op.regions or not module.op.regions[0].blocks:
        return
    body = module.op.regions[0].blocks[0]
    host = _Host(module.op)
    for op in body.ops:
        if op.name == "gpu.binary":
            host.embed(op)
    expand(module, {"gpu.launch_func": host.launch}.get)
    body.set_ops([op for op in body.ops if op.name != "gpu.binary"] + host.added)


def _selected_object(binary: Operation) -> DialectAttr:
    handler = binary.attr("offloadingHandler") or dialect_attr("gpu.select_object")
    if not isinstance(handler, DialectAttr) or handler.name != "gpu.select_object":
        raise binary.error(f"needs a #gpu.select_object as its handler, not {handler}")
    choice = handler.get("target") or integer_attr(0)
    objects = [
        found for found in binary.signature.array("objects") if isinstance(found, DialectAttr)
    ]
    if isinstance(choice, IntegerAttr):
        chosen = objects[choice.value : choice.value + 1]
    else:
        chosen = [found for found in objects if found.get("target") is choice]
    if not chosen:
        raise binary.error(f"has no object for the choice {choice}")
    return chosen[-1]


@final
class _Host:
    def __init__(self, top: Operation) -> None:
        self.added: list[Operation] = []
        self._symbols = dict(SymbolTables().table(top))
        self._kernel_names: set[tuple[str, str]] = set()

    def _define(self, at: Operation, name: str, body: Region, /, **attributes: Any) -> None:
        symbol = attributes["sym_name"]
        if symbol in self._symbols:
            taken = [(self._symbols[symbol].offset, "it is taken here")]
            raise at.error(f"needs the name @{symbol} for itself", taken)
        self._symbols[symbol] = build(name, attributes=attributes, regions=[body], at=at)
        self.added.append(self._symbols[symbol])

    def _constant(self, at: Operation, symbol: str, data: str, /, **attributes: Any) -> None:
        attributes |= {"global_type": array_type(len(data), I8), "value": string_attr(data)}
        self._define(at, "llvm.mlir.global", Region(), sym_name=symbol, constant=True, **attributes)

    def _call(
        self, run: Run, name: str, arguments: Sequence[Value], result: Type = VOID
    ) -> Operation:
        type = llvm_function_type(result, types_of(tuple(arguments)))
        if name not in self._symbols:
            self._define(run.op, "llvm.func", Region(), sym_name=name, function_type=type)
        declared = self._symbols[name]
        if declared.name != "llvm.func" or declared.signature.type("function_type") is not type:
            raise run.op.error(f"needs @{name} to be a '{type}'", [(declared.offset, "it is here")])
        results = [] if result is VOID else [result]
        return run.add("llvm.call", {"callee_operands": arguments}, results, callee=name)

    def embed(self, binary: Operation) -> None:
        """The program loads the chosen object when it starts, and unloads it when it ends."""
        name, chosen = binary.symbol, _selected_object(binary)
        is_text = chosen.case("format") == "assembly"
        data = chosen.string("object") + "\0" * is_text
        properties = chosen.get("properties").entries if chosen.get("properties") else {}
        section = properties.get("section")
        section = section if section is not None and section.name == "string" else None
        self._constant(
            binary, f"{name}_binary", data, linkage="internal", alignment=8, section=section
        )
        null = Run(binary)
        null.add("llvm.return", [null.value("llvm.mlir.zero", (), PTR)])
        facts = {"sym_name": f"{name}_module", "global_type": PTR, "linkage": "internal"}
        self._define(binary, "llvm.mlir.global", _region_of(null), **facts)

        load, body = Run(binary), self._startup_function(binary, "ctors", f"{name}_load")
        level = properties.get("O")
        second = load.integer(len(data), I64)
        if is_text:
            second = load.integer(level.value if isinstance(level, IntegerAttr) else 0, I32)
        arguments = [_address(load, f"{name}_binary"), second]
        handle = self._call(load, "mgpuModuleLoad" + "JIT" * is_text, arguments, PTR).result
        load.add("llvm.store", [handle, _address(load, f"{name}_module")])
        body.set_ops([*load.ops, build("llvm.return", at=binary)])

        unload, body = Run(binary), self._startup_function(binary, "dtors", f"{name}_unload")
        self._call(unload, "mgpuModuleUnload", [_loaded_module(unload, f"{name}")])
        body.set_ops([*unload.ops, build("llvm.return", at=binary)])

    def _startup_function(self, at: Operation, kind: str, name: str) -> Block:
        body = Block()
        facts = {"linkage": "internal", "section": ".text.startup", "gpu.labels_entry": UNIT}
        type = llvm_function_type(VOID, ())
        self._define(at, "llvm.func", Region([body]), sym_name=name, function_type=type, **facts)
        columns = {
            kind: symbol_attr(name),
            "priorities": integer_attr(_STARTUP_PRIORITY, I32),
            "data": dialect_attr("llvm.zero"),
        }
        lists = {key: array_attr((value,)) for key, value in columns.items()}
        self.added.append(build(f"llvm.mlir.global_{kind}", attributes=lists, at=at))
        return body

    def launch(self, run: Run) -> None:
        op = run.op
        fields = {
            f.name: run.operands[slice(*op.signature.span(f))] for f in op.definition.operands
        }
        if op.results or fields["asyncDependencies"]:
            raise op.error("has async tokens; mlir-opt --gpu-to-llvm turns them into a stream")
        if types_of(fields["asyncObject"]) not in ((), (PTR,)):
            raise op.error("needs its stream to be an !llvm.ptr")
        sizes = [
            run.converted(size, I64)
            for level in ("cluster", "grid", "block")
            for axis in "XYZ"
            for size in fields[f"{level}Size{axis}"]
        ]
        parameters = _parameter_list(run, fields["kernelOperands"])
        kernel = self._kernel(run)
        stream = fields["asyncObject"] or self._call(run, "mgpuStreamCreate", [], PTR).results
        shared = fields["dynamicSharedMemorySize"] or [run.integer(0, I32)]
        arguments = [kernel, *sizes, *shared, *stream, parameters]
        arguments.append(run.value("llvm.mlir.zero", (), PTR))
        if fields["clusterSizeX"]:
            self._call(run, "mgpuLaunchClusterKernel", arguments)
        else:
            count = run.integer(len(fields["kernelOperands"]), I64)
            self._call(run, "mgpuLaunchKernel", [*arguments, count])
        if not fields["asyncObject"]:
            self._call(run, "mgpuStreamSynchronize", stream)
            self._call(run, "mgpuStreamDestroy", stream)

    def _kernel(self, run: Run) -> Value:
        reference = run.op.attr("kernel")
        assert isinstance(reference, SymbolRefAttr)
        binary, kernel = reference.path[0], reference.path[-1]
        if binary not in self._symbols or self._symbols[binary].name != "gpu.binary":
            advice = "mlir-opt --gpu-module-to-binary compiles it"
            raise run.op.error(f"launches from @{binary}, which is no 'gpu.binary' yet; {advice}")
        text = f"{binary}_{kernel}_name"
        if (binary, kernel) not in self._kernel_names:
            self._kernel_names.add((binary, kernel))
            facts = {"linkage": "private", "unnamed_addr": 2, "gpu.kernel_name": UNIT}
            self._constant(run.op, text, kernel + "\0", alignment=1, **facts)
        arguments = [_loaded_module(run, binary), _address(run, text)]
        return self._call(run, "mgpuModuleGetFunction", arguments, PTR).result


def _region_of(run: Run) -> Region:
    block = Block()
    block.set_ops(run.ops)
    return Region([block])


def _address(run: Run, symbol: str) -> Value:
    return run.value("llvm.mlir.addressof", (), PTR, global_name=symbol)


def _loaded_module(run: Run, binary: str) -> Value:
    return run.value("llvm.load", [_address(run, f"{binary}_module")], PTR)


def _parameter_list(run: Run, values: list[Value]) -> Value:
    """An array of pointers to copies of the values, which is how a GPU's driver takes them."""
    struct = StructType("").set_body(types_of(values), False)
    copies = run.value("llvm.alloca", [run.integer(1, I32)], PTR, elem_type=struct)
    pointers = run.value("llvm.alloca", [run.integer(len(values), I64)], PTR, elem_type=PTR)
    for index, value in enumerate(values):
        place = {"elem_type": struct, "rawConstantIndices": [0, index]}
        copy = run.value(
            "llvm.getelementptr", [copies], PTR, noWrapFlags=_IN_BOUNDS_NO_WRAP, **place
        )
        run.add("llvm.store", [value, copy])
        slot = run.value(
            "llvm.getelementptr", [pointers], PTR, elem_type=PTR, rawConstantIndices=[index]
        )
        run.add("llvm.store", [copy, slot])
    return pointers
