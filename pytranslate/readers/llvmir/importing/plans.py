"""Works out once, for each form of instruction, its op's signature and where its operands are."""

from typing import Any, Final, final

from mypy_extensions import i64

from pytranslate.dialects.llvm import verbatim
from pytranslate.dialects.llvm.layout import is_sized
from pytranslate.errors import InputError
from pytranslate.ir.building import build
from pytranslate.ir.definitions import GROUPS, find_op
from pytranslate.ir.entities import Attribute, Type
from pytranslate.ir.operations import Value
from pytranslate.ir.signatures import Signature, split_signature
from pytranslate.readers.llvmir.importing.annotations import annotate
from pytranslate.readers.llvmir.importing.attributes import verbatim_metadata
from pytranslate.readers.llvmir.importing.carrying import carry_attachments
from pytranslate.readers.llvmir.importing.context import Importer, node_at
from pytranslate.readers.llvmir.parsing.records import Instruction, Line, Operand
from pytranslate.readers.llvmir.parsing.types import spelled

# The operand field of a terminator that is not for a successor.
_OWN_FIELDS: Final = {
    "llvm.cond_br": "condition",
    "llvm.switch": "value",
    "llvm.indirectbr": "addr",
}


@final
class Plan:
    """`fields` divides the operands among the op's fields, where several vary in length."""

    def __init__(
        self, name: str, operands: list[Operand], type: Type | None, attributes: dict[str, Any]
    ) -> None:
        self.name = name
        self.operands = operands
        self.type = type
        self.attributes = attributes
        self.fields: dict[str, Any] | None = None
        self.signature: Signature | None = None
        # For a terminator, by the types that it passes to each successor.
        self.variants: dict[tuple[tuple[Type, ...], ...], Signature] = {}
        self._passing_nothing: Signature | None = None
        # How many operands come after those that a terminator passes on.
        self.trailing: i64 = 0
        self.is_conditional = name == "llvm.cond_br"
        self.names_callee = False
        # The callee is a function of another type, so the op calls its address.
        self.takes_address = False
        # For an intrinsic: whether each call has to be looked at, and whether it says nothing.
        self.has_rule = False
        self.is_needless = False
        # The operands, if the op takes just those, and nothing else has to be done about it.
        self.plain_operands: list[Operand] | None = None

    def signature_passing(self, passed: tuple[tuple[Type, ...], ...]) -> Signature:
        found = self.variants.get(passed)
        if found is None:
            found = self.variants[passed] = self._signature(passed)
        return found

    def signature_passing_nothing(self, successors: i64) -> Signature:
        if self._passing_nothing is None:
            nothing: list[tuple[Type, ...]] = [()]
            self._passing_nothing = self.signature_passing(tuple(nothing * successors))
        return self._passing_nothing

    def finish(self) -> "Plan":
        self.signature = self._signature(())
        return self

    def _signature(self, passed: tuple[tuple[Type, ...], ...]) -> Signature:
        results = [] if self.type is None else [self.type]
        if self.fields is None:
            operands = stand_ins([operand for operand in self.operands if not operand.is_folded])
            return build(self.name, operands, results, self.attributes).signature
        fields = self.fields.copy()
        definition = find_op(self.name)
        assert definition is not None
        groups = [[Value(type) for type in types] for types in passed]
        for index, name in enumerate(definition.row["passes"] if passed else ()):
            is_last = definition.fields[name].count == GROUPS
            fields[name] = groups[index:] if is_last else groups[index]
        return build(self.name, fields, results, self.attributes).signature


def signature_of(
    name: str,
    attributes: dict[str, Attribute],
    operands: tuple[Type, ...],
    results: tuple[Type, ...],
) -> Signature:
    """Quicker than `build`, for attributes that need no converting."""
    definition = find_op(name)
    assert definition is not None
    return split_signature(definition, attributes, operands, results)[0]


def stand_ins(operands: list[Operand]) -> list[Value]:
    return [Value(operand.type) for operand in operands]


def plain_plan(importer: Importer, form: Instruction, offset: i64) -> Plan:
    """For any instruction but a call, a phi or a debug record."""
    plan = Plan(form.name, form.operands, form.type, form.attributes.copy())
    if form.labels or form.name == "llvm.indirectbr":
        own = _OWN_FIELDS.get(form.name)
        plan.fields = {} if own is None else {own: stand_ins(form.operands)}
    held: Type | None = plan.attributes.get("elem_type")
    if held is None and "alignment" in plan.attributes:
        held = form.type if form.name == "llvm.load" else form.operands[-1].type
        held = form.operands[0].type if form.name == "llvm.store" else held
    if held is not None:
        if not _has_size(importer, held) and (
            len(form.operands) > 1 or "alignment" in plan.attributes
        ):
            raise InputError(
                offset, f"'{form.name[5:]}' needs a type with a size, not '{spelled(held)}'"
            )
        if plan.attributes.get("alignment", 1) is None:
            plan.attributes["alignment"] = _default_alignment(importer, form.name, held)
    return plan


def _has_size(importer: Importer, type: Type) -> bool:
    key = ("size", type)
    if key not in importer.converted:
        importer.converted[key] = is_sized(type)
    return bool(importer.converted[key])


def _default_alignment(importer: Importer, name: str, type: Type) -> int:
    layout = importer.layout
    if name == "llvm.alloca":
        return layout.preferred_alignment_of(type)
    return (
        layout.alignment_of(type)
        if name in ("llvm.load", "llvm.store")
        else layout.store_size_of(type)
    )


def attach(importer: Importer, plan: Plan, line: Line) -> None:
    form = line.form
    attachments = [(name, node_at(reference, line)) for name, reference in form.attachments]
    if importer.verbatim:
        plan.attributes[verbatim.METADATA] = verbatim_metadata(attachments)
        return
    definition = find_op(plan.name)
    assert definition is not None
    carry_attachments(plan.attributes, attachments)
    for name, node in attachments:
        annotate(importer, definition, plan.attributes, name, node, len(form.labels))
