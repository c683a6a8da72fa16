"""A binary, indexed: where each id is defined, and its name and decorations.

Types and constants are read from this index on first use, so forward references need no care.
"""

from collections.abc import Callable
from typing import Final, final

from pytranslate.dialects.spirv.encoding import attribute_name
from pytranslate.errors import InputError
from pytranslate.ir.attributes import UNIT, ArrayAttr, array_attr, integer_attr, string_attr
from pytranslate.ir.definitions import enum_named
from pytranslate.ir.entities import Attribute
from pytranslate.ir.parametric import dialect_attr
from pytranslate.ir.types import I32
from pytranslate.spirv.grammar import Entry, enum_table
from pytranslate.spirv.operands import Decoder, Operand
from pytranslate.spirv.words import Words

WHOLE: Final = -1
_ENUM_ATTRIBUTES: Final = {"FPFastMathMode": "fastmath_mode", "FPRoundingMode": "fp_rounding_mode"}
_CACHE_CONTROLS: Final = {"CacheControlLoadINTEL": "load", "CacheControlStoreINTEL": "store"}
# These only describe the source to reflection tools, and the dialect cannot refer to an id.
_DROPPED: Final = ("CounterBuffer",)


def known(enum: str, number: int, at: int) -> int:
    """The number, if the dialect's enum has it."""
    definition = enum_named(f"spirv.{enum}")
    bits = [1 << bit for bit in range(number.bit_length()) if number >> bit & 1]
    for part in bits if definition.separator else [number]:
        if part not in definition.cases:
            raise InputError(at, f"the SPIR-V dialect has no {enum} numbered {part}")
    return number


def case_of(enum: str, number: int, at: int) -> str:
    return enum_named(f"spirv.{enum}").cases[known(enum, number, at)]


@final
class Decoration:
    def __init__(self, entry: Entry, parameters: list[Operand], at: int) -> None:
        self.entry = entry
        self.parameters = parameters
        self.at = at

    @property
    def name(self) -> str:
        return enum_named("spirv.Decoration").cases.get(self.entry.number, self.entry.name)


@final
class Binary:
    def __init__(self, words: Words) -> None:
        self.words = words
        self.decoder = Decoder(words)
        # By id, the position of its OpName. Most are of local values, and are never read.
        self.named: dict[int, int] = {}
        # By id, and then by member or WHOLE.
        self.decorations: dict[int, dict[int, list[Decoration]]] = {}
        # By the position of an instruction, the operands of those that continue it.
        self.continued: dict[int, list[int]] = {}

    def instruction(self, at: int) -> list[int]:
        words = self.words.between(at, at + (self.words[at] >> 16))
        return words + self.continued.get(at, []) if self.continued else words

    def add_name(self, at: int) -> None:
        words, end = self.words, at + (self.words[at] >> 16)
        if end <= at + 2 or words.string_end(at + 2, end) != end:
            self.decoder.operands(at)
        if words[at + 2] & 0xFF:
            self.named[words[at + 1]] = at

    def name_of(self, id: int) -> str:
        """Empty for an id without one."""
        at = self.named.get(id)
        return "" if at is None else self.string(at, 2)

    def string(self, at: int, start: int) -> str:
        return self.words.string(at + start, at + (self.words[at] >> 16))

    def find(self, id: int, user: int) -> tuple[str, int]:
        """The name and position of the instruction that defines an id."""
        at = self.decoder.position_of(id)
        if at is None:
            raise InputError(user, f"nothing defines the id %{id}")
        return self.decoder.entry_at(at).name, at

    def add_decoration(self, at: int, operands: list[Operand]) -> None:
        is_member = operands[1].kind != "Decoration"
        named = operands[1 + is_member]
        if named.entries[0].name not in _DROPPED:
            decoration = Decoration(named.entries[0], operands[2 + is_member :], at)
            self._listed(self.words[at + 1], self.words[at + 2] if is_member else WHOLE).append(
                decoration
            )

    def add_group(self, at: int, to_members: bool) -> None:
        _, group, *targets = self.instruction(at)
        members = targets[1::2] if to_members else [WHOLE] * len(targets)
        shared = self._listed(group, WHOLE).copy()
        for target, member in zip(targets[:: 1 + to_members], members, strict=True):
            listed = self._listed(target, member)
            listed += [decoration for decoration in shared if decoration not in listed]

    def _listed(self, id: int, member: int) -> list[Decoration]:
        return self.decorations.setdefault(id, {}).setdefault(member, [])

    def decorations_of(self, id: int, member: int = WHOLE) -> list[Decoration]:
        by_member = self.decorations.get(id)
        return [] if by_member is None else by_member.get(member, [])

    def plain_value(self, decoration: Decoration) -> Attribute:
        """Nothing, one string or an i32 for each number."""
        parts: list[Attribute] = []
        for operand in decoration.parameters:
            if operand.kind.startswith("Id"):
                problem = f"the SPIR-V dialect cannot hold the id that {decoration.name} takes"
                raise InputError(decoration.at, problem)
            if operand.kind == "LiteralString":
                parts.append(string_attr(self.words.string(operand.start, operand.end)))
            else:
                parts.append(integer_attr(self.words[operand.start], I32))
        return array_attr(tuple(parts)) if len(parts) > 1 else parts[0] if parts else UNIT

    def _value(self, decoration: Decoration, earlier: Attribute | None) -> Attribute:
        name, at = decoration.entry.name, decoration.at
        numbers = [self.words[operand.start] for operand in decoration.parameters]
        if name == "BuiltIn":
            standard = decoration.parameters[0].entries[0].name
            return string_attr(enum_named("spirv.BuiltIn").cases.get(numbers[0], standard))
        if name in _ENUM_ATTRIBUTES and _is_known(name, numbers[0]):
            return dialect_attr(f"spirv.{_ENUM_ATTRIBUTES[name]}", value=numbers[0])
        if name == "LinkageAttributes":
            type = dialect_attr("spirv.linkage_type", value=known("LinkageType", numbers[1], at))
            text = string_attr(self.string(at, decoration.parameters[0].start - at))
            return dialect_attr("spirv.linkage_attributes", linkage_name=text, linkage_type=type)
        if name in _CACHE_CONTROLS:
            kind = _CACHE_CONTROLS[name]
            control = {
                f"{kind}_cache_control": known(f"{kind.title()}CacheControl", numbers[1], at)
            }
            added = dialect_attr(f"spirv.{attribute_name(name)}", cache_level=numbers[0], **control)
            return array_attr(
                (*(earlier.elements if isinstance(earlier, ArrayAttr) else ()), added)
            )
        return self.plain_value(decoration)

    def attributes(
        self, id: int, wanted: Callable[[Decoration], bool] | None = None
    ) -> dict[str, Attribute]:
        """An id's decorations, as the attributes of an op."""
        found: dict[str, Attribute] = {}
        for decoration in self.decorations_of(id):
            if wanted is None or wanted(decoration):
                name = attribute_name(decoration.name)
                found[name] = self._value(decoration, found.get(name))
        return found


def _is_known(enum: str, number: int) -> bool:
    cases = enum_named(f"spirv.{enum}").cases
    return all(part in cases for part in enum_table(enum).split(number))


@final
class UniqueNames:
    def __init__(self) -> None:
        self._next: dict[str, int] = {}
        self.renamed = 0

    def __len__(self) -> int:
        return len(self._next)

    def claim(self, wanted: str) -> str:
        name = wanted
        while name in self._next:
            self._next[wanted] += 1
            name = f"{wanted}_{self._next[wanted]}"
        self._next[name] = 0
        self.renamed += name != wanted
        return name
