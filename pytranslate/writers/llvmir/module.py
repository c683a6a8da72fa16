"""The phases of writing a module."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import chain
from typing import TYPE_CHECKING, Final, final

from pytranslate.errors import MAX_ERRORS, InputError, InputErrors
from pytranslate.escapes import quoted
from pytranslate.ir.attributes import StringAttr
from pytranslate.ir.building import ops_in
from pytranslate.ir.operations import Module, Operation
from pytranslate.ir.parametric import DialectAttr
from pytranslate.memory import hold
from pytranslate.writers.llvmir import named_metadata, variables
from pytranslate.writers.llvmir.bodies import write_body
from pytranslate.writers.llvmir.bulk import Chunks, Deferred
from pytranslate.writers.llvmir.carrying import add_carried_named_metadata
from pytranslate.writers.llvmir.context import Context, target_of
from pytranslate.writers.llvmir.debug.nodes import DebugNodes
from pytranslate.writers.llvmir.functions import Headers
from pytranslate.writers.llvmir.linkage import (
    ALIAS,
    FUNCTION,
    IFUNC,
    SYMBOL_OPS,
    VARIABLE,
    add_address,
    comdat_of,
)
from pytranslate.writers.llvmir.metadata import Metadata
from pytranslate.writers.llvmir.planning import Plans
from pytranslate.writers.llvmir.plans import INSTRUCTION
from pytranslate.writers.llvmir.refusal import RefusalError
from pytranslate.writers.llvmir.spelling import identifier
from pytranslate.writers.llvmir.variables import Variable

if TYPE_CHECKING:
    from pytranslate.writers.llvmir.joining import LaterParts

_OPENING: Final = "; ModuleID = 'LLVMDialectModule'\nsource_filename = \"LLVMDialectModule\"\n"
_COMDAT: Final = "llvm.comdat"
_MODULES: Final = ("builtin.module", "gpu.module")
_STRUCTORS: Final = ("llvm.mlir.global_ctors", "llvm.mlir.global_dtors")


def write_llvm_ir(
    module: Module, triple: str | None, layout: str | None, release: int
) -> Iterator[bytes]:
    """This call raises every error. The chunks that it gives are spelt as they are asked for."""
    triple, data_layout = target_of(module, triple, layout)
    warnings = len(module.source.warnings)
    units: list[DialectAttr] = []
    while True:
        context = Context(module, triple, data_layout, DebugNodes(Metadata(), release), Deferred())
        writer = _ModuleWriter(context)
        hold(writer, writer.take_apart)
        writer.declare(units)
        declared = len(context.debug.units)
        chunks = context.deferred.expanded(writer.write())
        # Compile units are numbered before any body, so one that only a body names means redoing.
        if units or len(context.debug.units) == declared:
            break
        units = context.debug.units
        del module.source.warnings[warnings:]
    if context.doubtful:
        from pytranslate.writers.llvmir.verification import ask_llvm

        text = b"".join(chunks)
        ask_llvm(context, text)
        return iter([text])
    return chunks


@final
class _ModuleWriter:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._plans = Plans(context)
        self._headers = Headers(context)
        self._errors: list[InputError] = []
        kinds = (*SYMBOL_OPS, _COMDAT, *_STRUCTORS)
        self._ops: dict[str, list[Operation]] = {name: [] for name in kinds}
        self._others: list[Operation] = []
        for op in context.module.op.regions[0].blocks[0].ops:
            self._ops.get(op.name, self._others).append(op)
        self._comdats: dict[str, Operation] = {}
        self._lines: dict[str, list[Variable]] = {VARIABLE: [], ALIAS: [], IFUNC: []}
        self._chunks = Chunks()
        self._later: LaterParts | None = None

    def take_apart(self) -> None:
        self._plans.take_apart()
        self._context.metadata.take_apart()

    def declare(self, units: list[DialectAttr]) -> None:
        """Converts everything but the bodies of functions."""
        context, ops = self._context, self._ops
        self._each([op for name in SYMBOL_OPS for op in ops[name]], partial(add_address, context))
        self._each(ops[_COMDAT], self._add_comdats)
        self._each(ops[FUNCTION], self._headers.declare)
        # The names of kernels come last, as in MLIR's output.
        last = [op for op in ops[VARIABLE] if "gpu.kernel_name" in op.signature.attributes]
        first = [op for op in ops[VARIABLE] if "gpu.kernel_name" not in op.signature.attributes]
        self._each(first + ops[ALIAS] + ops[IFUNC], self._add_line)
        variables.list_in_compile_units(context, ops[VARIABLE])
        structors = [op for name in _STRUCTORS for op in ops[name][:1]]
        self._each(sorted(structors, key=lambda op: op.offset), self._add_structors)
        self._each(last, self._add_line)
        named_metadata.add_module_attributes(context, context.module.op)
        self._each(self._others, self._convert_other)
        self._each([context.module.op], partial(add_carried_named_metadata, context))
        for unit in units:
            context.debug.node(unit)
        named_metadata.add_debug_flags(context, context.triple)

    def _each(self, ops: list[Operation], step: Callable[[Operation], object]) -> None:
        """Reports the errors of all the ops together, and goes no further if there are any."""
        for op in ops:
            try:
                step(op)
            except RefusalError as refusal:
                self._errors.append(op.error(str(refusal)))
            except InputError as error:
                self._errors.append(error)
            if len(self._errors) > MAX_ERRORS:
                break
        if self._errors:
            raise InputErrors(self._errors)

    def _add_comdats(self, op: Operation) -> None:
        for selector in op.regions[0].blocks[0].ops:
            first = self._comdats.setdefault(selector.symbol or "", selector)
            if first is not selector:
                notes = [(first.offset, "the other is here")]
                raise selector.error("has the name of a selector in another comdat", notes)

    def _add_line(self, op: Operation) -> None:
        if op.name == IFUNC:
            line = variables.indirect_function(self._context, op)
        elif op.name == ALIAS:
            line = variables.alias(self._context, self._plans, op)
        else:
            line = variables.variable(self._context, self._plans, op)
        self._lines[op.name].append(line)

    def _add_structors(self, first: Operation) -> None:
        kind = first.name.removeprefix("llvm.mlir.global_")
        line = variables.structor_list(self._context, kind, self._ops[first.name])
        self._lines[VARIABLE].append(line)

    def _convert_other(self, op: Operation) -> None:
        if op.name == "llvm.module_flags":
            named_metadata.add_module_flags(self._context, op)
        elif op.name == "llvm.linker_options":
            named_metadata.add_linker_options(self._context, op)
        elif op.name == "builtin.module":
            if any(inner.name not in _MODULES for inner in ops_in(op.regions[0])):
                raise RefusalError(
                    "is nested in another, but LLVM IR has one module; "
                    "move its contents out, or give it a name and pick it with --module=NAME"
                )
        elif self._plans.of(op).kind == INSTRUCTION:
            raise RefusalError("is an instruction, so it has to stand in a function")

    def write(self) -> Iterator[str]:
        context, functions = self._context, self._ops[FUNCTION]
        # Each step numbers what it meets, so this order is LLVM's rather than the text's.
        sections = [
            "".join([line.line(context) for line in lines]) for lines in self._lines.values()
        ]
        context.metadata.named_text()
        self._each(functions, self._write_function)
        if context.uses_of_reserved_names:
            from pytranslate.writers.llvmir.verification import check_declared_intrinsics

            check_declared_intrinsics(context)
        out, later = self._chunks.writer(), self._later
        for header in context.functions.values():
            if header.op is None:
                self._headers.write(header, False, out)
        if later is not None:
            later.declare_intrinsics(out)
        context.number_call_groups(context.call_groups)
        if later is not None:
            later.number_call_groups()
        if groups := context.attribute_groups.items():
            out.write("\n")
            out.write("".join([f"attributes{number} = {{ {text} }}\n" for text, number in groups]))
        out.write("\n" + context.metadata.named_text())
        for type in context.constants.inner_types:
            context.types.mention(type)
        if later is not None:
            later.mention_inner_types()
        sections = [self._assembly(), context.types.definitions(), self._comdat_text(), *sections]
        opening = self._target() + "".join(["\n" + section for section in sections if section])
        return chain([opening], self._chunks.all(), context.metadata.node_chunks())

    def _write_function(self, op: Operation) -> None:
        header, has_body = self._context.functions[op.symbol or ""], bool(op.regions[0].blocks)
        out, share = self._chunks.writer(), self._context.module.source.share
        self._headers.write(header, has_body, out)
        if not has_body:
            return
        if share is None or share.has(op.offset):
            write_body(self._context, self._plans, op, header.subprogram, out)
            return
        if self._later is None:
            from pytranslate.writers.llvmir.joining import LaterParts

            self._later = LaterParts(self._context, self._headers, share)
        self._later.write_body(op, out)

    def _target(self) -> str:
        layout, triple = self._context.layout.text, self._context.triple
        text = _OPENING + (f'target datalayout = "{layout}"\n' if layout else "")
        return text + (f"target triple = {quoted(triple)}\n" if triple else "")

    def _assembly(self) -> str:
        entries = self._context.module.op.signature.array("llvm.module_asm")
        texts = [entry.value for entry in entries if isinstance(entry, StringAttr) and entry.value]
        lines = [line for text in texts for line in text.removesuffix("\n").split("\n")]
        return "".join([f"module asm {quoted(line)}\n" for line in lines])

    def _comdat_text(self) -> str:
        users = self._ops[FUNCTION] + self._ops[VARIABLE]
        names = dict.fromkeys([name for op in users if (name := comdat_of(op)) is not None])
        kinds = [self._comdats[name].signature.case("comdat") for name in names]
        pairs = zip(names, kinds, strict=True)
        return "\n".join([f"{identifier('$', name)} = comdat {kind}\n" for name, kind in pairs])
