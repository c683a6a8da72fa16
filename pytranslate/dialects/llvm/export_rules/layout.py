"""The data layout that the module ends up with, and the address space that it gives functions."""

from pytranslate.dialects.llvm.layout import DataLayout, layout_text
from pytranslate.dialects.llvm.layout_strings import layout_problem
from pytranslate.dialects.llvm.types import pointer_type
from pytranslate.errors import InputError
from pytranslate.ir.operations import Module
from pytranslate.ir.symbols import SymbolTables


def layout_errors(module: Module, fallback: str | None) -> list[InputError]:
    text = layout_text(module.op) or fallback or ""
    if problem := layout_problem(text):
        return [module.op.error(f'has the data layout "{text}", which is invalid: {problem}')]
    layout, symbols = DataLayout(text), SymbolTables()
    errors: list[InputError] = []
    for signature, ops in module.census.items():
        for op in ops if signature.name == "llvm.mlir.addressof" else ():
            target = symbols.find(op, op.symbol or "")
            if target is not None and target.name == "llvm.func":
                wanted = pointer_type(layout.function_space(target.signature))
                if signature.result_types[0] is not wanted:
                    errors.append(
                        op.error(f"needs the type '{wanted}', for the address space of functions")
                    )
    return errors
