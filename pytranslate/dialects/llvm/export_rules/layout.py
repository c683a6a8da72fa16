"""The data layout that the module ends up with, and the address space that it gives functions."""

from pytranslate.dialects.llvm.layout import DataLayout, layout_text
from pytranslate.dialects.llvm.layout_strings import layout_problem
from pytranslate.dialects.llvm.types import pointer_type
from pytranslate.errors import InputError
from pytranslate.ir.operations import Module, Operation
from pytranslate.ir.symbols import SymbolTables


def layout_errors(module: Module, fallback: str | None) -> list[InputError]:
    text = layout_text(module.op) or fallback or ""
    if problem := layout_problem(text):
        return [module.op.error(f'has the data layout "{text}", which is invalid: {problem}')]
    layout = DataLayout(text)
    functions = [signature for signature in module.census if signature.name == "llvm.func"]
    pointers = {pointer_type(space) for space in set(map(layout.function_space, functions))}
    doubtful: list[Operation] = []
    for signature, ops in module.census.items():
        if signature.name == "llvm.mlir.addressof" and pointers - {signature.result_types[0]}:
            doubtful += ops
    return _address_errors(doubtful, layout)


def _address_errors(addresses: list[Operation], layout: DataLayout) -> list[InputError]:
    symbols = SymbolTables()
    errors: list[InputError] = []
    for op in addresses:
        target = symbols.find(op, op.symbol or "")
        if target is not None and target.name == "llvm.func":
            wanted = pointer_type(layout.function_space(target.signature))
            if op.result.type is not wanted:
                message = f"needs the type '{wanted}', for the address space of functions"
                errors.append(op.error(message))
    return errors
