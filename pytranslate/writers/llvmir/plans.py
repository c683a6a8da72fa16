"""A plan says how every op of one signature is written. It is made once, by the op's planner."""

from collections.abc import Callable
from typing import Final, TypeVar, final

from librt.strings import StringWriter
from mypy_extensions import i64

from pytranslate.ir.entities import Attribute, Type
from pytranslate.ir.operations import Operation
from pytranslate.writers.llvmir.constants import Constant
from pytranslate.writers.llvmir.context import Context, Header
from pytranslate.writers.llvmir.metadata import Attachments, Node

# What an op becomes.
INSTRUCTION: Final = 0
CONSTANT: Final = 1  # `plan.constant`
ADDRESS: Final = 2  # the address of the op's symbol
SAME_VALUE: Final = 3  # its operand, unchanged
RECORD: Final = 4  # a debug record
NOTHING: Final = 5

# In an instruction's pieces, a number from 0 up is that operand, and these are other blanks.
SYMBOL: Final = -1
_FIRST_SUCCESSOR: Final = -2

Piece = str | int | Node
Fold = Callable[[list[Constant]], Constant | None]


def successor(index: int) -> int:
    return _FIRST_SUCCESSOR - index


@final
class Group:
    """A piece that is a reference to an attribute group."""

    def __init__(self, attributes: str) -> None:
        self.attributes = attributes


@final
class _Blank:
    """A blank to fill in for each op, and the text after it."""

    def __init__(self, slot: i64) -> None:
        self.slot = slot
        self.after = ""


@final
class Plan:
    def __init__(self, kind: i64, pieces: list[Piece | Group] | None = None) -> None:
        self.kind = kind
        self.pieces = pieces or []
        self.constant: Constant | None = None
        # Tried when every operand is a constant.
        self.fold: Fold | None = None
        # Picks another plan for an op, from what its operands are.
        self.choose: Callable[[Operation], Plan] | None = None
        # Whether the instruction has a value, which then takes a number.
        self.has_result = False
        self.types: list[Type] = []
        self.attachments: Attachments = []
        self._is_ready = False
        self._opening = ""
        self._blanks: list[_Blank] = []
        self._ending = ""

    def _prepare(self, context: Context) -> None:
        """At the first use in the printed module, which is when things get their numbers."""
        for type in self.types:
            context.types.mention(type)
        texts: list[str] = []
        runs = [texts]
        for piece in self.pieces:
            if isinstance(piece, str):
                texts.append(piece)
            elif isinstance(piece, int):
                self._blanks.append(_Blank(piece))
                texts = []
                runs.append(texts)
            elif isinstance(piece, Node):
                texts.append(context.metadata.label(piece))
            else:
                texts.append(context.call_group(piece.attributes))
        self._opening = (" = " if self.has_result else "") + "".join(runs[0])
        for index, blank in enumerate(self._blanks):
            blank.after = "".join(runs[index + 1])
        self._is_ready = True

    def write(self, context: Context, op: Operation, out: StringWriter) -> None:
        if not self._is_ready:
            self._prepare(context)
        out.write(self._opening)
        for blank in self._blanks:
            slot = blank.slot
            if slot >= 0:
                operand = op.operands[slot]
                out.write(operand.text or context.text_of(operand))
            elif slot == SYMBOL:
                out.write(context.addresses[op.symbol or ""].text)
            else:
                out.write(op.successors[_FIRST_SUCCESSOR - slot].text)
            out.write(blank.after)

    def ending(self, context: Context) -> str:
        """What follows the debug location, to the end of the line."""
        if not self._ending:
            self._ending = context.metadata.attachments_text(self.attachments, ", ") + "\n"
        return self._ending


def instruction(op: Operation, pieces: list[Piece | Group], *types: Type) -> Plan:
    """`types` are those that the instruction names besides its operands' and its result's."""
    plan = Plan(INSTRUCTION, pieces)
    signature = op.signature
    plan.has_result = bool(signature.result_types)
    plan.types = list(signature.result_types + signature.operand_types + types)
    return plan


def constant_plan(constant: Constant) -> Plan:
    plan = Plan(CONSTANT)
    plan.constant = constant
    return plan


def typed(context: Context, op: Operation, index: int, before: str = "") -> list[Piece | Group]:
    """The pieces of an operand with its type."""
    return [f"{before}{context.types.text(op.signature.operand_types[index])} ", index]


Planner = Callable[[Context, Operation], Plan]
# Applies a dialect's attribute to the plan of an op, or to the header of a function.
Amendment = Callable[[Context, Operation, Attribute, Plan | Header], None]
_Function = TypeVar("_Function")

PLANNERS: Final[dict[str, Planner]] = {}
AMENDMENTS: Final[dict[str, Amendment]] = {}


def _adder(table: dict[str, _Function], names: tuple[str, ...]) -> Callable[[_Function], _Function]:
    def add(function: _Function) -> _Function:
        table.update(dict.fromkeys(names, function))
        return function

    return add


def plans(*ops: str) -> Callable[[Planner], Planner]:
    """Registers a planner. It may read only `op.signature`, since other ops share its plan."""
    return _adder(PLANNERS, ops)


def amends(*attributes: str) -> Callable[[Amendment], Amendment]:
    return _adder(AMENDMENTS, attributes)
