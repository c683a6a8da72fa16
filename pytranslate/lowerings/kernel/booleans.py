"""SPIR-V's booleans are not numbers, so whatever takes an `i1` as one is done in 32 bits."""

from pytranslate.dialects.llvm.keywords import DIVISIONS, SHIFTS
from pytranslate.ir.entities import Type
from pytranslate.ir.operations import Operation, Value
from pytranslate.ir.signatures import Signature
from pytranslate.ir.types import I1, element_of
from pytranslate.lowerings.kernel.emitter import with_width
from pytranslate.lowerings.kernel.integers import reads_signs
from pytranslate.lowerings.kernel.lowering import Lowering

_LOGICAL = {"llvm.add": "xor", "llvm.sub": "xor", "llvm.mul": "and"}
# For each op, the operands that it takes as numbers.
_NUMBERS = {
    **dict.fromkeys(
        [f"llvm.{name}" for name in DIVISIONS + SHIFTS],
        slice(2),
    ),
    **dict.fromkeys(("llvm.uitofp", "llvm.sitofp", "llvm.inttoptr", "llvm.alloca"), slice(1)),
    **dict.fromkeys(("llvm.fptoui", "llvm.fptosi", "llvm.ptrtoint"), slice(0)),
    "llvm.icmp": slice(2),
    "llvm.switch": slice(1),
    "llvm.getelementptr": slice(1, None),
    "llvm.extractelement": slice(1, 2),
    "llvm.insertelement": slice(2, 3),
}
_NUMERIC_RESULTS = {name for name, numbers in _NUMBERS.items() if numbers.start is None} - {
    "llvm.icmp"
}


def _is_boolean(type: Type) -> bool:
    return element_of(type) is I1


def _gives_boolean_number(signature: Signature) -> bool:
    is_numeric = signature.name in _LOGICAL or signature.name in _NUMERIC_RESULTS
    return is_numeric and any(map(_is_boolean, signature.result_types))


def _has_boolean_number(signature: Signature) -> bool:
    name = signature.name
    if name == "llvm.icmp" and signature.case("predicate") in ("eq", "ne"):
        return False
    if _gives_boolean_number(signature):
        return True
    return name in _NUMBERS and any(map(_is_boolean, signature.operand_types[_NUMBERS[name]]))


class BooleanArithmetic(Lowering):
    def choose(self) -> None:
        booleans = set(filter(_is_boolean, self.survey.types))
        self.signatures = set(filter(_has_boolean_number, self.survey.mentioning(booleans)))

    def rewrite(self, op: Operation) -> Value | None:
        if op.name in _LOGICAL:
            return self.do(_LOGICAL[op.name], *op.operands)
        is_signed = reads_signs(op) or op.name == "llvm.getelementptr"
        numbers = range(len(op.operands))[_NUMBERS[op.name]]
        op.operands = tuple(
            self.resize(value, 32, is_signed)
            if at in numbers and _is_boolean(value.type)
            else value
            for at, value in enumerate(op.operands)
        )
        is_widened = _gives_boolean_number(op.signature)
        if is_widened:
            op.result.type = with_width(op.result.type, 32)
        op.update({})
        result = self.keep(op)
        return self.resize(op.result, 1) if is_widened else result
