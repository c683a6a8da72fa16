"""Names every value and block, in their `text`."""

import re
from collections.abc import Callable
from typing import Any, Final, final

from mypy_extensions import i64

from pytranslate.ir.by_signature import BySignature
from pytranslate.ir.definitions import OpDefinition
from pytranslate.ir.operations import Operation, Region
from pytranslate.ir.signatures import Signature
from pytranslate.spelling.formats import hook

_ODD_CHARACTER: Final = re.compile(r"[^a-zA-Z0-9$._-]")


def _sanitized(hint: str) -> str:
    name = _ODD_CHARACTER.sub(lambda m: "_" if m[0] == " " else f"{ord(m[0]):X}", hint)
    return "_" + name if name[0].isdigit() else name


@final
class _Hints:
    """The names that dialects' functions of one kind suggest. The generic form has none."""

    def __init__(self, kind: str, is_generic: bool) -> None:
        self._kind = kind
        self._is_generic = is_generic
        self._functions: dict[OpDefinition, Callable[..., Any]] = {}
        self._lacking: set[OpDefinition] = set()

    def of(self, op: Operation) -> str:
        definition = op.signature.definition
        if self._is_generic or not definition.is_registered or definition in self._lacking:
            return ""
        function = self._functions.get(definition) or hook(
            "writers.mlir", definition.dialect, self._kind, definition.name.partition(".")[2]
        )
        if function is None:
            self._lacking.add(definition)
            return ""
        self._functions[definition] = function
        return str(function(op))


@final
class Namer:
    """A region goes on from the counts of the region around it, unless all names must differ.

    Each function of a module is named just before it is printed, which finds it in the cache.
    """

    def __init__(self, is_generic: bool, is_unique: bool) -> None:
        self._is_unique = is_unique or is_generic
        self._values: i64 = 0
        self._arguments: i64 = 0
        self._conflicts: i64 = 0
        self._numbered: list[str] = []
        self._labels: list[str] = []
        # The names in scope, oldest first.
        self._taken: dict[str, None] = {}
        # For each op that was entered: the three counts, and how many names were taken.
        self._scopes: list[tuple[i64, i64, i64, int]] = []
        self._depth_in_named: i64 = 0
        self._result_hints = _Hints("hint", is_generic)
        self._argument_hints = _Hints("argument_hint", is_generic)
        self._wanted: BySignature[str] = BySignature()
        self._wanted_for_symbol: dict[tuple[Signature, str], str] = {}

    def enter(self, op: Operation) -> None:
        """Names what the op holds, but in a module only what it holds directly."""
        if not self._depth_in_named:
            self._scopes.append((self._values, self._arguments, self._conflicts, len(self._taken)))
            if op.definition.is_symbol_table and len(op.regions) == 1 and not self._is_unique:
                self._name_region(op.regions[0])
                return
            self._name_regions(list(op.regions))
        self._depth_in_named += 1

    def leave(self) -> None:
        self._depth_in_named = max(0, self._depth_in_named - 1)
        if not self._depth_in_named:
            self._values, self._arguments, self._conflicts, taken = self._scopes.pop()
            self._forget_after(taken)

    def _forget_after(self, count: int) -> None:
        while len(self._taken) > count:
            self._taken.popitem()

    def _name_regions(self, regions: list[Region]) -> None:
        counts = self._values, self._arguments, self._conflicts
        taken = len(self._taken)
        for region in reversed(regions):
            if not self._is_unique:
                self._values, self._arguments, self._conflicts = counts
            self._name_regions(self._name_region(region))
            self._forget_after(taken)

    def _name_region(self, region: Region) -> list[Region]:
        """Returns the regions directly inside it."""
        nested: list[Region] = []
        for number, block in enumerate(region.blocks):
            if number == len(self._labels):
                self._labels.append(f"^bb{number}")
            block.text = self._labels[number]
            block.number = number
            for argument in block.arguments:
                if number:
                    argument.text = self._next_number()
                elif region.parent and (hint := self._argument_hints.of(region.parent)):
                    argument.text = self._unused("%" + _sanitized(hint))
                else:
                    argument.text = self._unused(f"%arg{self._arguments}")
                    self._arguments += 1
            for op in block.ops:
                self.name_results(op)
                for inner in op.regions:
                    if inner.blocks:
                        nested.append(inner)
        return nested

    def _next_number(self) -> str:
        number = self._values
        self._values += 1
        if number == len(self._numbered):
            self._numbered.append(f"%{number}")
        return self._numbered[number]

    def _unused(self, wanted: str) -> str:
        name = wanted
        while name in self._taken:
            name = f"{wanted}_{self._conflicts}"
            self._conflicts += 1
        self._taken[name] = None
        return name

    def _wanted_name(self, op: Operation) -> str:
        """Whether there is a hint follows from the signature. So does a constant's hint, and with
        the symbol, that of an op which names one."""
        wanted = None
        if op.symbol is not None:
            wanted = self._wanted_for_symbol.get((op.signature, op.symbol))
        if wanted is None:
            hint = self._result_hints.of(op)
            wanted = "%" + _sanitized(hint) if hint else ""
            if hint and op.symbol is not None:
                self._wanted_for_symbol[op.signature, op.symbol] = wanted
            elif not hint or op.signature.name.lower().endswith("constant"):
                self._wanted.add(op.signature, wanted)
        return wanted

    def name_results(self, op: Operation) -> None:
        first = op.first_result
        if first is None:
            return
        wanted = self._wanted.get(op.signature)
        if wanted is None:
            wanted = self._wanted_name(op)
        name = first.text = self._unused(wanted) if wanted else self._next_number()
        if first.next_result is not None:
            for index, result in enumerate(op.results):
                result.text = f"{name}#{index}"
