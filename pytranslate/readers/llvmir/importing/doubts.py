"""The rest of `parsing.unusual`: what shows only once the whole file is known."""

from typing import Final

from pytranslate.dialects.llvm.layout import is_sized
from pytranslate.dialects.llvm.type_facts import is_power_of_two, is_scalable, types_within
from pytranslate.dialects.llvm.types import X86_AMX, LLVMFunctionType
from pytranslate.dialects.llvm.verbatim import ADDRESS, NUMBER, Constant, Node
from pytranslate.ir.attributes import wrapped
from pytranslate.ir.entities import Type
from pytranslate.ir.types import F32, element_of
from pytranslate.readers.llvmir.importing.context import Importer, integer_in, node_at
from pytranslate.readers.llvmir.parsing.records import Instruction, Symbol

_LISTS: Final = ("@llvm.used", "@llvm.compiler.used")
_FIRM: Final = ("external", "internal", "private", "linkonce_odr", "weak_odr")
_PROVIDED: Final = (*_FIRM, "weak", "linkonce")
_ATTACHMENTS: Final = ("absolute_symbol", "kcfi_type", "prof")
_F32_INFINITY: Final = 0x7F800000


def find_doubts(importer: Importer) -> None:
    """To be called before the import, which frees the lines."""
    reader = importer.reader
    for type, offset in reader.sized_types.items():
        if not is_sized(type):
            reader.doubt(offset)
    seen: set[tuple[Instruction, Node]] = set()
    for line in reader.promising_lines:
        for name, reference in line.form.attachments:
            node = node_at(reference, line)
            if (line.form, node) not in seen:
                seen.add((line.form, node))
                if not _is_usual_promise(name, node.operands, line.form):
                    reader.doubt(line.offset)
    reader.promising_lines.clear()
    plain_types: set[Type] = set()
    for symbol in reader.symbols.values():
        if not _is_usual_symbol(importer, symbol):
            reader.doubt(symbol.offset)
        if symbol.type not in plain_types:
            plain_types.add(symbol.type)
            if _is_special(symbol.type):
                reader.doubt(symbol.offset)


def _is_special(type: Type) -> bool:
    if isinstance(type, LLVMFunctionType):
        return type.result is X86_AMX or X86_AMX in type.parameters
    return any(map(is_scalable, types_within(type)))


def _is_usual_promise(name: str, parts: list[object], form: Instruction) -> bool:
    first = parts[0] if parts else None
    if name == "nonnull":
        return not parts
    if name == "align":
        alignment = integer_in(first, 64) or 0
        return len(parts) == 1 and is_power_of_two(alignment) and alignment <= 1 << 32
    if name == "fpmath":
        is_real = isinstance(first, Constant) and first.type is F32 and len(parts) == 1
        return isinstance(first, Constant) and is_real and 0 < first.bits < _F32_INFINITY
    if name == "range":
        return form.type is not None and _are_ranges(parts, element_of(form.type))
    if name == "prof":
        weights = [part for part in parts[1:] if part != "expected"]
        if first != "branch_weights" or any(integer_in(weight) is None for weight in weights):
            return False
        return bool(form.labels) or len(weights) == (2 if form.name == "llvm.select" else 1)
    return True


def _are_ranges(parts: list[object], type: Type) -> bool:
    bounds = [
        wrapped(part.bits, type)
        for part in parts
        if isinstance(part, Constant) and part.kind == NUMBER and part.type is type
    ]
    if not parts or len(bounds) != len(parts) or len(bounds) % 2:
        return False
    return bounds[0] != bounds[1] if len(bounds) == 2 else bounds == sorted(set(bounds))


def _is_usual_symbol(importer: Importer, symbol: Symbol) -> bool:
    for name, _ in symbol.attachments:
        if name in _ATTACHMENTS:
            return False
    linkage, value = symbol.clauses["linkage"], symbol.initializer
    if symbol.kind == "alias":
        is_direct = value is not None and value.kind == ADDRESS
        target = importer.by_op_name[value.text] if value is not None and is_direct else None
        if target is None or linkage not in _PROVIDED:
            return False
        return target.clauses["linkage"] in (_FIRM if target.kind == "alias" else _PROVIDED)
    if value is not None and symbol.name in _LISTS:
        are_named = bool(value.parts) and all(part.kind == ADDRESS for part in value.parts)
        return are_named and linkage == "appending"
    return linkage != "private" or symbol.comdat[1:] != symbol.name[1:]
