"""The module itself: its attributes, and its ops in the order that `mlir-translate` gives them."""

from typing import Any, Final

from pytranslate.dialects.llvm import carried, verbatim
from pytranslate.dialects.llvm.verbatim import Node
from pytranslate.errors import NO_OFFSET, InputError
from pytranslate.ir.attributes import array_attr, string_attr
from pytranslate.ir.building import build
from pytranslate.ir.entities import Attribute
from pytranslate.ir.operations import Block, Module, Operation, Region
from pytranslate.ir.signatures import Signature
from pytranslate.readers.llvmir.importing.attributes import verbatim_metadata
from pytranslate.readers.llvmir.importing.carrying import carry_metadata
from pytranslate.readers.llvmir.importing.context import Importer
from pytranslate.readers.llvmir.importing.functions import function_op, functions_to_import
from pytranslate.readers.llvmir.importing.layouts import layout_attributes
from pytranslate.readers.llvmir.importing.linkage import COMDATS
from pytranslate.readers.llvmir.importing.module_flags import module_flags
from pytranslate.readers.llvmir.importing.variables import alias_op, ifunc_op, variable_op
from pytranslate.readers.llvmir.parsing.names import bare

_GLOBAL_VALUES: Final = (
    (("global", "constant"), variable_op),
    (("alias",), alias_op),
    (("ifunc",), ifunc_op),
)


def import_module(importer: Importer) -> Module:
    attributes = _verbatim_attributes(importer) if importer.verbatim else _attributes(importer)
    functions = functions_to_import(importer)
    ops = _comdats(importer)
    for kinds, make in _GLOBAL_VALUES:
        for symbol in importer.reader.symbols.values():
            if symbol.kind in kinds:
                ops.append(make(importer, symbol))
                ops[-1].offset = symbol.offset
    if not importer.verbatim:
        ops += _metadata_ops(importer, attributes)
    for op in ops:
        op.location = importer.module_location
    block = Block()
    block.set_ops(ops + [function_op(importer, function) for function in functions])
    module = build("builtin.module", [], [], attributes, regions=[Region([block])])
    module.location = importer.module_location
    return Module(module, importer.reader.source)


def _comdats(importer: Importer) -> list[Operation]:
    """Only those that are used: first by variables, then by functions."""
    selections = importer.reader.comdats
    symbols = importer.reader.symbols.values()
    used = [symbol.comdat for symbol in symbols if symbol.kind != "function"]
    used += [symbol.comdat for symbol in symbols if symbol.kind == "function"]
    block = Block()
    signatures: dict[str, Signature] = {}
    for name in dict.fromkeys(used):
        if selection := selections.get(name):
            if selection not in signatures:
                signatures[selection] = build(
                    "llvm.comdat_selector", [], [], {"comdat": selection}
                ).signature
            op = Operation(signatures[selection], bare(name), (), None, NO_OFFSET)
            block.append(op).location = importer.module_location
    table = build("llvm.comdat", [], [], {"sym_name": COMDATS}, regions=[Region([block])])
    return [table] if block.ops else []


def _strings(node: Node, name: str) -> list[Attribute]:
    strings: list[Attribute] = [
        string_attr(part) for part in node.operands if isinstance(part, str)
    ]
    if len(strings) < len(node.operands) or (len(strings) != 1 and name != "llvm.linker.options"):
        raise InputError(node.offset, f"an entry of '!{name}' holds a string")
    return strings


def _metadata_ops(importer: Importer, module_attributes: dict[str, Any]) -> list[Operation]:
    name = "llvm.linker.options"
    ops = [
        build("llvm.linker_options", [], [], {"options": array_attr(tuple(_strings(node, name)))})
        for node in importer.reader.named_metadata.get(name, [])
    ]
    if flags := module_flags(importer, module_attributes):
        ops.append(build("llvm.module_flags", [], [], {"flags": array_attr(tuple(flags))}))
    return ops


def _attributes(importer: Importer) -> dict[str, Any]:
    reader = importer.reader
    lines = [line for text in reader.assembly for line in text.split("\n") if line]
    attributes: dict[str, Any] = {
        **layout_attributes(importer.layout.text),
        "llvm.module_asm": array_attr(tuple(map(string_attr, lines))),
        "llvm.target_triple": string_attr(reader.settings.get("triple", ("", 0))[0]),
    }
    for name in ("llvm.ident", "llvm.commandline", "llvm.dependent-libraries"):
        strings = [_strings(node, name)[0] for node in reader.named_metadata.get(name, [])]
        if strings and name == "llvm.dependent-libraries":
            attributes["llvm.dependent_libraries"] = array_attr(tuple(strings))
        elif len(strings) == 1:
            attributes[name] = strings[0]
    for name, nodes in reader.named_metadata.items():
        if name in carried.NAMED_METADATA and name != carried.MODULE_FLAGS:
            carry_metadata(attributes, [(name, node) for node in nodes])
    return attributes


def _verbatim_attributes(importer: Importer) -> dict[str, Any]:
    reader = importer.reader
    named = [(name, node) for name, nodes in reader.named_metadata.items() for node in nodes]
    return {
        "llvm.data_layout": string_attr(importer.layout.text) if importer.layout.text else None,
        "llvm.module_asm": array_attr(tuple(map(string_attr, reader.assembly))),
        "llvm.target_triple": string_attr(reader.settings.get("triple", ("", 0))[0]),
        verbatim.SOURCE_FILENAME: string_attr(importer.source_filename),
        verbatim.LOCAL_NAMES: importer.local_names,
        verbatim.METADATA: verbatim_metadata(named),
    }
