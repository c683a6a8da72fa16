"""Checks the instructions that a builtin became, since a module may declare it with any types."""

from collections.abc import Callable

from pytranslate.dialects.llvm.types import VOID, TargetType
from pytranslate.ir.entities import Type
from pytranslate.ir.types import F16, F32, F64, I1, I16, I32, I64, bit_width
from pytranslate.lowerings.kernel.limits import DEVICE_AND_HOST, GLOBAL
from pytranslate.spirv.grammar import CORE, OPCODES, Entry, extended_set, find_enum
from pytranslate.writers.kernel.builtins.call import Call
from pytranslate.writers.kernel.builtins.conditions import CONDITIONS, parts_of
from pytranslate.writers.kernel.builtins.forms import FORMS
from pytranslate.writers.kernel.pointers import TypedPointer

_EXACT = {"i16": I16, "i32": I32, "i64": I64, "f16": F16, "f32": F32, "f64": F64, "void": VOID}
# The letters that a boolean, any other integer and a float answer to.
_BOOLEANS, _INTEGERS, _FLOATS = "bS", "iIJNS", "fFGNS"


class _Match:
    """Of one form against one instruction."""

    def __init__(self, size: Type) -> None:
        self._exact = _EXACT | {"size": size}
        self._bound: dict[str, object] = {}

    def _binds(self, letter: str, value: object) -> bool:
        return self._bound.setdefault(letter, value) == value

    def fits(self, term: str, type: Type) -> bool:
        if "|" in term:
            return any(self.fits(part, type) for part in term.split("|"))
        if term in ("_", "T"):
            return term == "_" or self._binds(term, type)
        if term[0] == "*":
            pointee, _, spaces = term[1:].partition("@")
            if not isinstance(type, TypedPointer):
                return False
            return (not spaces or str(_space(type)) in spaces) and self.fits(pointee, type.pointee)
        if term[0].isupper() and term[1:2] not in "x":
            return isinstance(type, TargetType) and type.identifier == f"spirv.{term}"
        name, _, lanes = term.partition("x")
        element, shape = parts_of(type)
        return self._has_element(name, element) and self._has_shape(lanes or "1", shape)

    def _has_element(self, name: str, type: Type) -> bool:
        if name in self._exact:
            return type is self._exact[name]
        letters = _BOOLEANS if type is I1 else _INTEGERS if type.name == "integer" else _FLOATS
        is_of_kind = bit_width(type) > 0 and name in letters
        return is_of_kind and (name.islower() or self._binds(name, type))

    def _has_shape(self, lanes: str, shape: object) -> bool:
        if lanes == "?" or lanes.isdigit():
            return lanes in ("?", str(shape))
        return (lanes == "n" or shape != 1) and self._binds(lanes, shape)


def _space(pointer: TypedPointer) -> int:
    return GLOBAL if pointer.address_space in DEVICE_AND_HOST else pointer.address_space


def _entry(opcode: int, operands: list[int]) -> tuple[Entry, list[int]]:
    """For one of OpenCL.std, its own entry and operands."""
    entry, table = CORE.find(opcode), extended_set("OpenCL.std")
    if opcode == OPCODES["OpExtInst"] and table is not None:
        entry, operands = table.find(operands[1]), operands[2:]
    assert entry is not None
    return entry, operands


def _sorted_operands(entry: Entry, words: list[int]) -> tuple[list[int], list[int]] | None:
    """The ids that are values, and the literals. None if there are too few or too many."""
    kinds = [kind for kind in entry.operands if not kind.startswith("IdResult")]
    ids: list[int] = []
    literals: list[int] = []
    for word in words:
        if not kinds:
            return None
        kind = (kinds[0] if kinds[0].endswith("*") else kinds.pop(0)).rstrip("?*")
        if kind == "IdRef" or not kind.startswith("Id"):
            (ids if kind == "IdRef" else literals).append(word)
        if (table := find_enum(kind)) is not None:
            entries = filter(None, map(table.find, table.split(word)))
            kinds[:0] = [operand for each in entries for operand in each.operands]
    return (ids, literals) if all(kind[-1] in "?*" for kind in kinds) else None


def _is_valid(instruction: list[int], type_of: Callable[[int], Type], size: Type) -> bool:
    opcode, type, id, *words = instruction
    entry, words = _entry(opcode, words)
    name, operands = entry.name.removeprefix("Op"), _sorted_operands(entry, words)
    if operands is None or (entry.name != name and entry.has_type != bool(type)):
        return False
    types = [type_of(each) for each in [id] * bool(type) + operands[0]]
    if not any(all(map(_Match(size).fits, form.split(), types)) for form in FORMS.get(name, [""])):
        return False
    return name not in CONDITIONS or CONDITIONS[name](operands[1], *types)


def check_expansion(call: Call, written: list[list[int]], result: int) -> None:
    """Each of `written` is an opcode, the ids of the type and the result or 0, and the operands."""
    unit = call.unit
    known = {value.note: value.type for value in call.values}
    known |= {words[2]: unit.types.with_id(words[1]) for words in written if words[1]}

    def type_of(id: int) -> Type:
        return unit.pointers.get(id) or known.get(id) or unit.constants.type_of(id)

    gives = call.type is VOID or _is_like(type_of(result), call.type)
    if not gives or not all(_is_valid(each, type_of, unit.limits.address_type) for each in written):
        raise call.mismatch()


def _is_like(found: Type, wanted: Type) -> bool:
    """A pointer or a handle keeps the type that it really has, and each use casts or refuses it."""
    return found is wanted or all(isinstance(t, TypedPointer | TargetType) for t in (found, wanted))
