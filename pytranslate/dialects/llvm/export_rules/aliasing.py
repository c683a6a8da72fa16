"""Type-based alias tags."""

from pytranslate.dialects.llvm.alias_paths import path_problem
from pytranslate.dialects.llvm.export_rules.running import signature_rule
from pytranslate.ir.operations import Operation
from pytranslate.ir.parametric import DialectAttr


@signature_rule("llvm.load", "llvm.store", "llvm.atomicrmw", "llvm.cmpxchg", "llvm.call")
def _tag(op: Operation) -> None:
    """Of several tags, none is written."""
    tags = op.signature.array("tbaa")
    if len(tags) == 1 and isinstance(tags[0], DialectAttr) and (problem := path_problem(tags[0])):
        raise op.error(f"has a 'tbaa' tag {problem}")
