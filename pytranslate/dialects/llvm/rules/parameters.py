"""The attributes of parameters and results, such as `llvm.byval`."""

from typing import Final

from pytranslate.dialects.llvm.type_facts import is_compatible
from pytranslate.ir.entities import Attribute, Type
from pytranslate.ir.operations import Operation
from pytranslate.verifier.rules import parameter_rule

_WORDING: Final = {
    "unit": "no value",
    "type": "a type as its value",
    "integer": "an integer as its value",
}
# The kind of value that the attributes take, and the kind of type that they need to be on.
_KINDS: Final = {
    ("unit", "llvm.ptr"): "noalias readonly readnone writeonly nest nocapture nofree nonnull",
    ("type", "llvm.ptr"): "sret byval byref elementtype inalloca preallocated",
    ("integer", "llvm.ptr"): "align dereferenceable dereferenceable_or_null",
    ("unit", "integer"): "signext zeroext",
    ("unit", ""): "noundef inreg returned",
    ("integer", ""): "alignstack",
}
KINDS: Final = {f"llvm.{name}": kinds for kinds, names in _KINDS.items() for name in names.split()}
_INPUTS_ONLY: Final = """allocalign allocptr byval byref inalloca nest nocapture nofree preallocated
    readnone readonly returned alignstack sret writeonly"""
INPUTS_ONLY: Final = {f"llvm.{name}" for name in _INPUTS_ONLY.split()}


@parameter_rule("llvm")
def check_parameter(
    op: Operation, name: str, value: Attribute, type: Type, is_result: bool
) -> None:
    if is_result and name in INPUTS_ONLY:
        raise op.error(f"cannot have '{name}' on a result")
    kinds = KINDS.get(name)
    if kinds is None:
        return
    value_kind, type_kind = kinds
    if value.name != value_kind:
        raise op.error(f"needs '{name}' to have {_WORDING[value_kind]}, not {value}")
    # Any other type has yet to be lowered, and may become the right one.
    if type_kind and type.name != type_kind and is_compatible(type):
        wanted = "an integer" if type_kind == "integer" else "a pointer"
        raise op.error(f"can have '{name}' only on {wanted}, not on '{type}'")
