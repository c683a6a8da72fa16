"""The attributes of parameters and results, and calling conventions."""

from typing import Final

from pytranslate.dialects.llvm import carried
from pytranslate.dialects.llvm.keywords import CONVENTIONS, PARAMETER_WORDS
from pytranslate.ir.attributes import DictAttr, IntegerAttr, TypeAttr
from pytranslate.ir.entities import Attribute, Type
from pytranslate.ir.operations import Operation
from pytranslate.ir.parametric import DialectAttr
from pytranslate.ir.signatures import Signature
from pytranslate.ir.types import integer_type
from pytranslate.writers.llvmir.attribute_sets import AttributeSet
from pytranslate.writers.llvmir.carrying import passed_entries
from pytranslate.writers.llvmir.constants import integer
from pytranslate.writers.llvmir.context import Context
from pytranslate.writers.llvmir.instructions.memory import alignment_text

# The others are spelt in a way of their own.
_NAMES: Final = {f"llvm.{word}": word for word in PARAMETER_WORDS - {"align", "nocapture", "range"}}


def convention(signature: Signature) -> str:
    """Empty, or ends in a space."""
    if not signature.integer("CConv"):
        return ""
    spelling = signature.case("CConv")
    return CONVENTIONS.get(spelling, spelling) + " "


def parameter_set(context: Context, attributes: DictAttr) -> AttributeSet:
    found = AttributeSet()
    for key, value in attributes.entries.items():
        if key == "llvm.nocapture":
            found.add("captures", "(none)")
        elif key == "nvvm.grid_constant":
            found.add_string(key)
        elif key == carried.PASSTHROUGH:
            found.pass_through(passed_entries(value), ())
        elif key == "llvm.align" and isinstance(value, IntegerAttr):
            found.add("align", alignment_text(value.bits).removeprefix("align"))
        elif key == "llvm.range" and isinstance(value, DialectAttr):
            width, lower, upper = value.parameters
            bounds = [integer(integer_type(width), bound).signed for bound in (lower, upper)]
            found.add("range", f"(i{width} {bounds[0]}, {bounds[1]})")
        elif key in _NAMES and isinstance(value, TypeAttr):
            found.add(_NAMES[key], f"({context.types.text(value.value)})")
        elif key in _NAMES and not isinstance(value, IntegerAttr):
            found.add(_NAMES[key])
        elif key in _NAMES and isinstance(value, IntegerAttr) and value.bits:
            found.add(_NAMES[key], f"({value.bits})")
    return found


def parameter_text(
    context: Context,
    op: Operation,
    dictionaries: tuple[Attribute, ...],
    index: int,
    types: list[Type],
) -> str:
    """Empty, or ends in a space. Adds the types that the attributes name to `types`."""
    if index >= len(dictionaries):
        return ""
    attributes = dictionaries[index]
    found = context.parameter_texts.get(attributes)
    if found is None:
        assert isinstance(attributes, DictAttr)
        text = context.spelt(parameter_set(context, attributes).text())
        if "llvm.elementtype" in attributes.entries or "llvm.preallocated" in attributes.entries:
            context.doubt(op)
        named = [
            v.value
            for k, v in attributes.entries.items()
            if k in _NAMES and isinstance(v, TypeAttr)
        ]
        found = context.parameter_texts[attributes] = (text + " " if text else "", named)
    types += found[1]
    return found[0]
