"""Data layout entries."""

from pytranslate.ir.parametric import DialectAttr
from pytranslate.spelling.pieces import Pieces


def attribute_dl_entry(out: Pieces, entry: DialectAttr) -> None:
    out += ["<", entry.get("key"), ", ", entry.get("value"), ">"]


def print_entry_list(out: Pieces, entries: tuple[DialectAttr, ...]) -> None:
    for at, entry in enumerate(entries):
        out += [", " if at else "", entry.get("key"), " = ", entry.get("value")]
