"""The signature syntax that every function-like op shares."""

from collections.abc import Sequence

from pytranslate.ir.attributes import EMPTY_DICT, dictionary_at
from pytranslate.ir.entities import Attribute, Type
from pytranslate.ir.operations import Region
from pytranslate.ir.types import FunctionType
from pytranslate.spelling.pieces import Pieces
from pytranslate.writers.mlir.pieces import Argument


def _add_annotated(out: Pieces, types: Sequence[Type], dictionaries: Attribute | None) -> None:
    for index, type in enumerate(types):
        if index:
            out.append(", ")
        out.append(type)
        attributes = dictionary_at(dictionaries, index)
        if attributes is not EMPTY_DICT:
            out.append(" ")
            out.append(attributes)


def add_inputs(
    out: Pieces,
    types: Sequence[Type],
    dictionaries: Attribute | None,
    body: Region | None = None,
    is_variadic: bool = False,
) -> None:
    """They have names if the function has a body."""
    out.append("(")
    if body is None or not body.blocks:
        _add_annotated(out, types, dictionaries)
    else:
        for index in range(len(types)):
            if index:
                out.append(", ")
            out.append(Argument(body.blocks[0], index, dictionary_at(dictionaries, index)))
    if is_variadic:
        out.append(", ..." if types else "...")
    out.append(")")


def add_results(out: Pieces, types: Sequence[Type], dictionaries: Attribute | None) -> None:
    """The arrow and the results; nothing when there are none."""
    if not types:
        return
    is_plain = len(types) == 1 and not isinstance(types[0], FunctionType)
    if is_plain and dictionary_at(dictionaries, 0) is EMPTY_DICT:
        out += [" -> ", types[0]]
    else:
        out.append(" -> (")
        _add_annotated(out, types, dictionaries)
        out.append(")")
