"""The dialect's attributes, and its settings for a whole module."""

from typing import Final

from pytranslate.ir.attributes import ArrayAttr, StringAttr
from pytranslate.ir.operations import Operation
from pytranslate.ir.parametric import DialectAttr
from pytranslate.verifier.rules import attribute_rule, signature_rule, value_rule

_PLAIN_FLAG_VALUES: Final = ("integer", "string")


@value_rule("llvm.alias_scope")
def _scope_identity(scope: DialectAttr) -> str | None:
    if scope.get("id").name not in ("string", "distinct"):
        return "needs a string or a distinct[...] as its 'id'"
    return None


@value_rule("llvm.target_features")
def _features(value: DialectAttr) -> str | None:
    for feature in value.get("features"):
        if not feature.value.startswith(("+", "-")):
            return f"needs each feature to start with '+' or '-', but has {feature}"
        if "," in feature.value:
            return f"needs a string for each feature, but {feature} has a ','"
    return None


@value_rule("llvm.mlir.module_flag")
def _flag_value(flag: DialectAttr) -> str | None:
    key, value = flag.string("key"), flag.get("value")
    if key == "CG Profile":
        entries = value.elements if isinstance(value, ArrayAttr) else ()
        if not entries or any(entry.name != "llvm.cgprofile_entry" for entry in entries):
            return f'needs an array of #llvm.cgprofile_entry for "{key}"'
    elif key == "ProfileSummary":
        if value.name != "llvm.profile_summary":
            return f'needs a #llvm.profile_summary for "{key}"'
    elif value.name not in _PLAIN_FLAG_VALUES:
        return f'needs an integer or a string for "{key}", not {value}'
    return None


@signature_rule("llvm.module_flags")
def _only_flags(op: Operation) -> None:
    for flag in op.signature.array("flags"):
        if flag.name != "llvm.mlir.module_flag":
            raise op.error(f"can list only #llvm.mlir.module_flag, not {flag}")


@attribute_rule("llvm.data_layout")
def _data_layout(op: Operation) -> None:
    from pytranslate.dialects.llvm.layout_strings import layout_problem

    layout = op.attr("llvm.data_layout")
    if not isinstance(layout, StringAttr):
        raise op.error(f"needs 'llvm.data_layout' to be a string, not {layout}")
    if problem := layout_problem(layout.value):
        raise op.error(f"has an invalid 'llvm.data_layout': {problem}")
