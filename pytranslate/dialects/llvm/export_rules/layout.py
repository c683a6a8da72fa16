"""The data layout that the module ends up with, and the address space that it gives functions."""

from pytranslate.dialects.llvm.layout import layout_text
from pytranslate.dialects.llvm.layout_strings import layout_problem
from pytranslate.dialects.llvm.types import pointer_type
from pytranslate.errors import InputError
from pytranslate.ir.operations import Module
from pytranslate.ir.symbols import SymbolTables


def layout_errors(module: Module, fallback: str | None) -> list[InputError]:
    text = layout_text(module.op) or fallback or ""
    if problem := layout_problem(text):
        return [module.op.error(f'has the data layout "{text}", which is invalid: {problem}')]
    spaces = [int(entry[1:]) for entry in text.split("-") if entry.startswith("P")]
    wanted, symbols = pointer_type(spaces[-1] if spaces else 0), SymbolTables()
    return [
        op.error(f"needs the type '{wanted}', for the address space of functions")
        for signature, ops in module.census.items()
        if signature.name == "llvm.mlir.addressof" and signature.result_types[0] is not wanted
        for op in ops
        if (target := symbols.find(op, op.symbol or "")) and target.name == "llvm.func"
    ]
