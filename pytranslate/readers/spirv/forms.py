"""Works out the op for an instruction, once for each distinct one."""

from typing import Any

from pytranslate.dialects.spirv import encoding
from pytranslate.dialects.spirv.encoding import Slot, access_parameters, op_for, slots_of
from pytranslate.errors import InputError
from pytranslate.ir.attributes import array_attr, integer_attr, type_attr
from pytranslate.ir.constraints import holds
from pytranslate.ir.definitions import MANY, ONE, OPERAND, RESULT, OpDefinition, find_op
from pytranslate.ir.entities import Attribute, Type
from pytranslate.ir.parametric import dialect_attr, enum_of, stored_as
from pytranslate.ir.signatures import Signature, split_signature
from pytranslate.ir.types import I32, NONE, IntegerType, element_of, integer_type, shaped_like
from pytranslate.readers.spirv.binary import known
from pytranslate.readers.spirv.instructions import Form, Layout
from pytranslate.readers.spirv.symbols import Symbols
from pytranslate.spirv.grammar import CORE, Entry, extended_set, find_enum

# Types that differ in a binary may be one in the dialect, which leaves these nothing to do.
_CONVERSIONS = ("OpBitcast", "OpCopyLogical", "OpImage", "OpSampledImage")
_NOT_IN_BLOCKS = ("spirv.Undef", "spirv.ConstantNull")


def _signless(type: Type) -> Type:
    element = element_of(type)
    is_integer = isinstance(element, IntegerType) and type.name in ("integer", "vector")
    return shaped_like(type, integer_type(getattr(element, "width", 0))) if is_integer else type


def _must_match(signature: Signature) -> list[list[int]]:
    """The groups of operands that the dialect wants of one type. -1 is the result."""
    operands, groups = list(range(len(signature.operand_types))), []
    for trait in signature.definition.traits:
        if trait.head in ("SameOperandsAndResultType", "SameTypeOperands"):
            groups.append(operands if trait.head == "SameTypeOperands" else [-1, *operands])
        elif trait.head == "same_type":
            fields = [signature.definition.fields[name] for name in trait.words]
            group = [-1 for field in fields if field.role == RESULT]
            spans = [signature.span(field) for field in fields if field.role == OPERAND]
            groups.append(group + [index for span in spans for index in range(*span)])
    return groups


def _agreeing_types(signature: Signature) -> list[Type]:
    """The operands' types and then the result's, with the signedness that the dialect wants.

    SPIR-V lets an instruction mix signed and unsigned integers where its op does not.
    """
    types = [*signature.operand_types, *signature.result_types]
    definition = signature.definition
    for field in definition.operands + definition.results:
        start = 0 if field.role == OPERAND else len(signature.operand_types)
        for index in range(*signature.span(field)):
            type = types[start + index]
            if not holds(field.constraint, type) and holds(field.constraint, _signless(type)):
                types[start + index] = _signless(type)
    for group in _must_match(signature):
        for index in group[1:]:
            if _signless(types[index]) is _signless(types[group[0]]):
                types[index] = types[group[0]]
    return types


class Forms:
    def __init__(self, symbols: Symbols) -> None:
        self._symbols = symbols
        self._binary = symbols.binary

    def _definition(self, at: int) -> tuple[OpDefinition, int]:
        """The op, and how many words come before its slots."""
        binary = self._binary
        entry: Entry | None = binary.decoder.entry_at(at)
        assert entry is not None
        name, set_name, skipped = entry.name, "", 1 + entry.has_type + entry.has_result
        if name == "OpSpecConstantOp":
            entry, skipped = CORE.find(binary.words[at + 3]), 4
        elif name == "OpExtInst":
            set_name, number = self.set_name(at), binary.words[at + 4]
            table = extended_set(set_name)
            entry, skipped = table and table.find(number), 5
            name = f"instruction {number} of '{set_name}'"
        definition = entry and op_for(entry, set_name)
        if definition is None or definition.name in _NOT_IN_BLOCKS:
            raise InputError(at, f"the SPIR-V dialect has no op for {name} inside a block")
        return definition, skipped

    def set_name(self, at: int) -> str:
        name, position = self._binary.find(self._binary.words[at + 3], at)
        if name != "OpExtInstImport" or position > at:
            raise InputError(at, f"OpExtInst needs an earlier OpExtInstImport, not an {name}")
        return self._binary.string(position, 2)

    def _divide(self, at: int) -> tuple[OpDefinition, list[tuple[Slot, int, int]]]:
        """Each slot with the words that it starts and ends at."""
        definition, skipped = self._definition(at)
        start, end = at + skipped, at + (self._binary.words[at] >> 16)
        spans = []
        for slot in slots_of(definition):
            field, size = slot.field, 1
            if field.count == MANY or field.constraint.main.head == "array":
                size = end - start
            elif start == end and field.count == ONE:
                raise InputError(at, f"'{definition.name}' needs its {field.name}")
            elif start == end:
                size = 0
            elif slot.holds == encoding.MEMORY_ACCESS:
                size += len(access_parameters(field, self._binary.words[start]))
            spans.append((slot, start, start + size))
            start += size
        if start != end:
            raise InputError(at, f"'{definition.name}' has no place for all of these operands")
        return definition, spans

    def layout(self, at: int) -> Layout:
        entry, count = self._binary.decoder.entry_at(at), self._binary.words[at] >> 16
        self._binary.decoder.operands(at)
        if entry.name == "OpFunctionCall":
            return Layout(True, list(range(4, count)), [1, 3])
        spans = [span for span in self._divide(at)[1] if span[0].holds == encoding.VALUES]
        values = [index - at for _, start, end in spans for index in range(start, end)]
        taken = {*values, 2 if entry.has_result else 0}
        return Layout(entry.has_result, values, [i for i in range(1, count) if i not in taken])

    def _attributes(self, slot: Slot, start: int, end: int, at: int) -> dict[str, Attribute]:
        field, types, words = (
            slot.field,
            self._symbols.types,
            self._binary.words.between(start, end),
        )
        if field.constraint.main.head == "array":
            return {field.name: array_attr(tuple(integer_attr(word, I32) for word in words))}
        if not words or slot.holds in (encoding.VALUES, encoding.STORAGE_CLASS):
            return {}
        if slot.holds == encoding.TYPE:
            return {field.name: type_attr(types.of_value(words[0], at))}
        number = types.number(words[0], at) if slot.holds == encoding.CONSTANT else words[0]
        if (enum := enum_of(field.constraint)) is not None:
            known(enum.name.removeprefix("spirv."), number, at)
            table = find_enum(enum.name.removeprefix("spirv."))
            if table is not None and not all(map(table.find, table.split(number))):
                raise InputError(at, f"{table.name} has nothing numbered {number}")
        found = {field.name: stored_as(field.constraint, number)}
        if slot.holds == encoding.MEMORY_ACCESS:
            for name, word in zip(access_parameters(field, number), words[1:], strict=True):
                found[name] = self._access_parameter(name, word, at)
        return found

    def _access_parameter(self, name: str, word: int, at: int) -> Attribute:
        if name.endswith("alignment"):
            return integer_attr(word, I32)
        scope = known("Scope", self._symbols.types.number(word, at), at)
        return dialect_attr("spirv.scope", value=scope)

    def _check_no_stride(self, pointer: int, at: int) -> None:
        if "array_stride" in self._binary.attributes(self._binary.decoder.type_of(pointer)):
            raise InputError(at, "the SPIR-V dialect cannot state the ArrayStride of a pointer")

    def form(self, at: int, operand_types: tuple[Type, ...]) -> Form:
        binary, words = self._binary, self._binary.words
        entry = binary.decoder.entry_at(at)
        binary.decoder.operands(at)
        attributes: dict[str, Any] = binary.attributes(words[at + 2]) if entry.has_result else {}
        type = self._symbols.types.any(words[at + 1], at) if entry.has_type else NONE
        results = () if type is NONE else (self._symbols.types.of_value(words[at + 1], at),)
        if entry.name == "OpFunctionCall":
            call = find_op("spirv.FunctionCall")
            assert call is not None
            signature = split_signature(call, attributes, operand_types, results)[0]
            return Form(signature, self._symbols.name(words[at + 3], at), False)
        definition, spans = self._divide(at)
        if entry.name.endswith("PtrAccessChain"):
            self._check_no_stride(words[at + 3], at)
        if len(results) != len(definition.results):
            raise InputError(
                at, f"'{definition.name}' cannot have the result type %{words[at + 1]}"
            )
        for name in definition.fields:
            attributes.pop(name, None)
        for slot, start, end in spans:
            attributes |= self._attributes(slot, start, end, at)
        given = split_signature(definition, attributes, operand_types, results)[0]
        types, count = tuple(_agreeing_types(given)), len(operand_types)
        signature = split_signature(definition, attributes, types[:count], types[count:])[0]
        form = Form(signature, None, signature is not given)
        form.result_type = type
        form.changes_nothing = entry.name in _CONVERSIONS and operand_types[0] is type
        return form
