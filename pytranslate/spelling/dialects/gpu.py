"""The custom directives of the gpu dialect's types and attributes."""

from pytranslate.ir.definitions import enum_named
from pytranslate.ir.entities import Attribute
from pytranslate.spelling.pieces import Pieces


def print_matrix_shape(out: Pieces, sizes: tuple[int, ...]) -> None:
    out += [f"{size}x" for size in sizes]


def print_object(out: Pieces, format: int, data: Attribute) -> None:
    name = enum_named("gpu.CompilationTarget").cases[format]
    out += [data] if name == "fatbin" else [f"{name} = ", data]
