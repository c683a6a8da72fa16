"""Prints a whole file: aliases, the top-level op, and resources."""

from collections.abc import Iterable, Iterator, Mapping

from pytranslate.escapes import quoted
from pytranslate.ir.elements import Blob
from pytranslate.ir.operations import Module
from pytranslate.memory import hold
from pytranslate.options import Options
from pytranslate.source import as_bytes
from pytranslate.spelling.builtin import Limits
from pytranslate.spelling.elements import NO_LIMIT
from pytranslate.spelling.speller import Speller
from pytranslate.spelling.words import keyword_or_string
from pytranslate.writers.mlir.names import Namer
from pytranslate.writers.mlir.printer import Printer


def _speller_and_printer(module: Module, options: Options) -> tuple[Speller, Printer]:
    elide_above = options.mlir_elide_elementsattrs_if_larger
    hex_above = options.mlir_print_elementsattrs_with_hex_if_larger
    speller = Speller(Limits(hex_above, NO_LIMIT if elide_above is None else elide_above))
    is_generic = options.mlir_print_op_generic
    namer = Namer(is_generic, options.mlir_print_unique_ssa_ids)
    printer = Printer(module, speller, namer, is_generic, options.mlir_print_debuginfo)
    hold(printer)
    return speller, printer


def write_later_share(module: Module, options: Options) -> bytes:
    from pytranslate.writers.mlir.parts import packed, write_part

    return packed(write_part(module, *_speller_and_printer(module, options)))


def write_mlir(module: Module, options: Options, blank_line: bool) -> Iterator[bytes]:
    """`mlir-opt` ends its output with a blank line, and `mlir-translate` does not."""
    speller, printer = _speller_and_printer(module, options)
    if (share := module.source.share) is not None:
        from pytranslate.writers.mlir.joining import join
        from pytranslate.writers.mlir.parts import later_parts, write_part

        return join(write_part(module, speller, printer), later_parts(share), "\n" * blank_line)
    printer.write_module(has_aliases=not options.mlir_print_local_scope)
    if not options.mlir_print_local_scope:
        used = [key for key in speller.resources if key in module.resources]
        own = {"builtin": [(key, module.resources[key]) for key in used]}
        longest = options.mlir_elide_resource_strings_if_larger
        sections = {
            "dialect_resources": _groups(own, longest),
            "external_resources": _groups(module.external_resources, longest),
        }
        if listed := _dictionaries(sections, "  "):
            for text in ("\n{-#\n", ",\n".join(listed), "\n#-}\n"):
                printer.out.write(text)
        printer.out.write("\n" if blank_line else "")
    return map(as_bytes, printer.texts())


def _dictionaries(entries: dict[str, list[str]], indent: str) -> list[str]:
    """Leaves out those that are empty."""
    return [
        "".join([f"{indent}{keyword_or_string(name)}: {{\n", ",\n".join(lines), f"\n{indent}}}"])
        for name, lines in entries.items()
        if lines
    ]


def _groups(
    groups: Mapping[str, Iterable[tuple[str, Blob | bool | str]]], longest: int | None
) -> list[str]:
    lines: dict[str, list[str]] = {owner: [] for owner in groups}
    for owner, entries in groups.items():
        for key, value in entries:
            text = _resource_text(value)
            if longest is None or len(text) <= longest:
                lines[owner].append(f"      {keyword_or_string(key)}: {text}")
    return _dictionaries(lines, "    ")


def _resource_text(value: Blob | bool | str) -> str:
    if not isinstance(value, Blob):
        return quoted(value) if isinstance(value, str) else str(value).lower()
    return f'"0x{value.alignment.to_bytes(4, "little").hex().upper()}{value.data.hex().upper()}"'
