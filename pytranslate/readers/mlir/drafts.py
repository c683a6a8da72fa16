"""The parts of an op that its form has parsed so far, and how they become a statement."""

from typing import Any, Final, final

from mypy_extensions import i64

from pytranslate.errors import InputError, counted
from pytranslate.ir.attributes import dense_array_attr
from pytranslate.ir.constraints import DERIVATIONS, implied_type
from pytranslate.ir.definitions import (
    GROUPS,
    RESULT_SEGMENT_SIZES,
    SEGMENT_SIZES,
    Field,
    OpDefinition,
)
from pytranslate.ir.entities import Attribute, Type
from pytranslate.ir.locations import Location
from pytranslate.ir.operations import Region
from pytranslate.ir.signatures import Signature, even_span, split_signature
from pytranslate.readers.mlir.names import Name

ALL_OPERANDS: Final = "<operands>"
ALL_OPERAND_TYPES: Final = "type(<operands>)"
ALL_RESULT_TYPES: Final = "type(<results>)"
# A statement's lists are replaced, never changed, so the empty ones can be shared.
_NONE: Final[list[Any]] = []


@final
class Argument:
    """`%name: type loc(...)`. An input of a function that is only declared has no name."""

    def __init__(self, name: Name | None, type: Type, location: Location | None = None) -> None:
        self.name = name
        self.type = type
        self.location = location


@final
class Statement:
    """An op or a block label as the text gives it, before its names are looked up."""

    def __init__(self, signature: Signature | None) -> None:
        # None for a label, which has its name in `blocks`.
        self.signature = signature
        self.results: list[Name] = _NONE
        # How many results each name stands for.
        self.result_counts: list[int] = _NONE
        # Those of a label, or those that an op names for the first block of its body.
        self.arguments: list[Argument] = _NONE
        self.operands: list[Name] = _NONE
        self.blocks: list[Name] = _NONE
        self.symbol: str | None = None
        # The alias in its `loc(...)`, if that is all there is in it.
        self.location: list[Name] = _NONE
        self.regions: list[Region] = _NONE
        # Where the body opens, if the op is just a header and that one region; otherwise 0.
        self.opening: i64 = 0
        # Where the op's name is, and where its text ends.
        self.offset: i64 = 0
        self.end: i64 = 0
        # The kinds of token that could have made it longer.
        self.continuations: i64 = -1
        # Whether the same text means the same anywhere else.
        self.is_portable = True


@final
class Draft:
    """`parts` holds operands, types, successors and regions, under "x" or "type(x)"."""

    def __init__(self, definition: OpDefinition | None, offset: i64) -> None:
        self._definition = definition
        self.offset = offset
        self.attributes: dict[str, Attribute] = {}
        self.parts: dict[str, Any] = {}
        # The arguments of the next region's first block, where the form names them beforehand.
        self.entry_arguments: list[Argument] = []
        # Of the last region: those arguments, and where its text starts and ends.
        self.body_arguments: list[Argument] = _NONE
        self.opening: i64 = 0
        self.closing: i64 = 0

    @property
    def definition(self) -> OpDefinition:
        assert self._definition is not None
        return self._definition

    def listed(self, target: str) -> list[Any]:
        part = self.parts.get(target)
        return part if isinstance(part, list) else [] if part is None else [part]

    def error(self, message: str) -> InputError:
        return InputError(self.offset, f"'{self.definition.name}' {message}")

    def statement(
        self, operands: list[Name], operand_types: tuple[Type, ...], result_types: tuple[Type, ...]
    ) -> Statement:
        if len(operands) != len(operand_types):
            given = counted(len(operand_types), "operand type")
            raise self.error(f"has {counted(len(operands), 'operand')}, but {given}")
        signature, symbol = split_signature(
            self.definition, self.attributes, operand_types, result_types
        )
        statement = Statement(signature)
        statement.symbol = symbol
        statement.operands = operands
        statement.offset = self.offset
        return statement

    def finish(self) -> Statement:
        """After a custom form: works out the types and sizes that the form leaves implicit."""
        definition = self.definition
        operands = self._operands()
        self._share_out(ALL_OPERAND_TYPES, definition.operands)
        self._share_out(ALL_RESULT_TYPES, definition.results)
        operand_types: list[Type] = []
        for field in definition.operands:
            lone = self.parts.get(field.type_key)
            if isinstance(lone, Type) and isinstance(self.parts.get(field.name), Name):
                operand_types.append(lone)
            else:
                operand_types += self._types(field, len(self._flat(field, field.name)))
        result_types: list[Type] = []
        result_sizes: list[int] = []
        for field in definition.results:
            types = self._types(field, int(field.is_single))
            result_types += types
            result_sizes.append(len(types))
        if definition.has_result_sizes:
            self.attributes[RESULT_SEGMENT_SIZES] = dense_array_attr(tuple(result_sizes))
        statement = self.statement(operands, tuple(operand_types), tuple(result_types))
        if definition.successors:
            statement.blocks = self.listed("<successors>")
            for field in definition.successors:
                statement.blocks += self.listed(field.name)
        if definition.regions:
            statement.regions = self.listed("<regions>")
            for field in definition.regions if not statement.regions else ():
                statement.regions += self.listed(field.name) or ([] if field.count else [Region()])
        return statement

    def _flat(self, field: Field, target: str) -> list[Any]:
        listed = self.listed(target)
        return [item for group in listed for item in group] if field.count == GROUPS else listed

    def _operands(self) -> list[Name]:
        definition = self.definition
        self._share_out(ALL_OPERANDS, definition.operands)
        operands: list[Name] = []
        sizes: list[int] = []
        for field in definition.operands:
            if isinstance(lone := self.parts.get(field.name), Name):
                operands.append(lone)
                sizes.append(1)
                continue
            names = self._flat(field, field.name)
            operands += names
            sizes.append(len(names))
            if field.count == GROUPS:
                group_sizes = dense_array_attr(tuple([len(g) for g in self.listed(field.name)]))
                self.attributes[definition.row["group_sizes"][field.name]] = group_sizes
        if definition.has_operand_sizes:
            self.attributes.setdefault(SEGMENT_SIZES, dense_array_attr(tuple(sizes)))
        return operands

    def _share_out(self, target: str, fields: list[Field]) -> None:
        """Hands a list that the form gives for all the fields together to each of them."""
        if target not in self.parts:
            return
        items = self.listed(target)
        follows_operands = target == ALL_OPERAND_TYPES
        end = 0
        for field in fields:
            if follows_operands:
                start, end = end, end + len(self._flat(field, field.name))
            else:
                start, end = even_span(fields, field, len(items))
            key = field.name if target == ALL_OPERANDS else field.type_key
            self.parts[key] = [items[start:end]] if field.count == GROUPS else items[start:end]
        required = len([field for field in fields if field.is_single])
        if end != len(items) or len(items) < required:
            noun = {ALL_OPERANDS: "operand", ALL_OPERAND_TYPES: "operand type"}.get(
                target, "result"
            )
            raise self.error(f"takes {counted(max(end, required), noun)}, not {len(items)}")

    def _types(self, field: Field, count: int) -> list[Type]:
        key = field.type_key
        if key in self.parts:
            types: list[Type] = self._flat(field, key)
            if len(types) != count and (field in self.definition.operands or field.is_single):
                given = counted(len(types), "type")
                raise self.error(f"has {counted(count, 'value')} as '{field.name}', but {given}")
            return types
        if count == 0:
            return []
        inferred = self._infer(field.name, [])
        if inferred is None:
            raise self.error(f"needs a type for '{field.name}'")
        return [inferred] * count

    def _infer(self, name: str, asking: list[str]) -> Type | None:
        """The type of a field, from the text, a trait or its constraint."""
        definition = self.definition
        given = self.listed(definition.fields[name].type_key)
        if given:
            first: Type = given[0]
            return first
        if name in self.attributes:
            typed: Type | None = getattr(self.attributes[name], "type", None)
            return typed
        if name in asking:
            return None
        for trait in definition.traits:
            peers: list[str] = []
            if trait.head == "same_type":
                peers = trait.words
            elif trait.head == "SameTypeOperands":
                peers = [field.name for field in definition.operands]
            elif trait.head == "SameOperandsAndResultType":
                peers = [field.name for field in definition.results + definition.operands]
            elif trait.head == "derived" and trait.words[0] == name:
                source = self._infer(trait.words[2], [*asking, name])
                if source is not None:
                    return DERIVATIONS[trait.words[1]](source)
            for peer in peers if name in peers else []:
                if peer != name and (found := self._infer(peer, [*asking, name])) is not None:
                    return found
        return implied_type(definition.fields[name].constraint)
