"""Prints a whole file: aliases, the top-level op, and resources."""

from collections.abc import Iterator

from pytranslate.ir.elements import Blob
from pytranslate.ir.operations import Module
from pytranslate.options import Options
from pytranslate.spelling.builtin import Limits
from pytranslate.spelling.elements import NO_LIMIT
from pytranslate.spelling.speller import Speller
from pytranslate.spelling.words import keyword_or_string
from pytranslate.writers.mlir.aliases import Aliases
from pytranslate.writers.mlir.names import Namer
from pytranslate.writers.mlir.printer import Printer


def write_mlir(module: Module, options: Options, blank_line: bool) -> Iterator[bytes]:
    """`mlir-opt` ends its output with a blank line, and `mlir-translate` does not."""
    elide_above = options.mlir_elide_elementsattrs_if_larger
    hex_above = options.mlir_print_elementsattrs_with_hex_if_larger
    speller = Speller(Limits(hex_above, NO_LIMIT if elide_above is None else elide_above))
    is_generic = options.mlir_print_op_generic
    Namer(is_generic, options.mlir_print_unique_ssa_ids).name_all(module.op)
    printer = Printer(module, speller, is_generic, options.mlir_print_debuginfo)
    aliases = Aliases(speller)
    if not options.mlir_print_local_scope:
        printer.collect(module.op, aliases)
        aliases.assign()
    printer.write_aliases(aliases, deferred=False)
    printer.write_op(module.op, "", "builtin")
    printer.write_aliases(aliases, deferred=True)
    if not options.mlir_print_local_scope:
        blobs = {key: module.resources[key] for key in speller.resources if key in module.resources}
        _write_resources(blobs, options.mlir_elide_resource_strings_if_larger, printer.out)
        printer.out.append("\n" if blank_line else "")
    return iter(printer.chunks())


def _write_resources(blobs: dict[str, Blob], longest: int | None, out: list[str]) -> None:
    entries = []
    for key, blob in blobs.items():
        text = f'"0x{blob.alignment.to_bytes(4, "little").hex().upper()}{blob.data.hex().upper()}"'
        if longest is None or len(text) <= longest:
            entries.append(f"      {keyword_or_string(key)}: {text}")
    if entries:
        opening = "\n{-#\n  dialect_resources: {\n    builtin: {\n"
        out += [opening, ",\n".join(entries), "\n    }\n  }\n#-}\n"]
