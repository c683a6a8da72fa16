"""What the grammar makes of LLVM IR.

A `Form` is a statement without its names, so the many lines that differ only in those share one.
Each name is a *hole*: a `Token` of the form that holds an index into the line's own list of names.
"""

from typing import Any, Final, final

from mypy_extensions import i64

from pytranslate.dialects.llvm.types import PTR, LLVMFunctionType, pointer_type
from pytranslate.dialects.llvm.verbatim import Constant, Node
from pytranslate.ir.entities import Type
from pytranslate.ir.operations import Block, Value
from pytranslate.ir.signatures import Signature
from pytranslate.readers.llvmir.parsing.names import bare

NO_HOLE: Final = -1
_BANG: Final = 33
_PERCENT: Final = 37

# By keyword. The key of a string attribute starts with `"`, and that of a group with `#`.
Attributes = dict[str, Any]
NO_ATTRIBUTES: Final[Attributes] = {}
_NO_WORDS: Final[frozenset[str]] = frozenset()


@final
class Name:
    """What can fill a hole: a name with its sigil, a number, or a string in metadata.

    Its text is `start`, and then `number` unless that is -1. A name has no quotes unless it would
    otherwise read as a number. Of a string, the text is only a quote.
    """

    def __init__(self, start: str, number: i64 = -1) -> None:
        self._start = start
        self.number = number
        first: i64 = ord(start[0]) if start else 0
        self.is_local = first == _PERCENT
        self.is_node = first == _BANG
        self.is_intrinsic = False
        self.is_valid = True
        self.is_defined = False
        # What it stands for in metadata: a Node, a number or a string.
        self.metadata: object = None
        # Of a number: the constant that it is, for each type that it has been used with.
        self.constants: dict[Type, Constant] | None = None
        self.symbol: Symbol | None = None
        # What it stands for in the function that is being imported.
        self.value: Value | None = None
        self.block: BasicBlock | None = None

    @property
    def text(self) -> str:
        return self._start if self.number < 0 else f"{self._start}{self.number}"


# What fills the holes of one statement.
Names = tuple[Name, ...]


@final
class Token:
    def __init__(self, name: Name, offset: i64, end: i64) -> None:
        self.name = name
        self.offset = offset
        self.end = end
        self.hole: i64 = NO_HOLE

    @property
    def text(self) -> str:
        return self.name.text

    def read(self, names: Names) -> Name:
        """The name that stands here on the line that has these names."""
        return self.name if self.hole == NO_HOLE else names[self.hole]


@final
class Operand:
    """A name, a constant, or for the type `metadata` what `parsing.metadata` makes."""

    def __init__(self, type: Type, offset: i64) -> None:
        self.type = type
        self.offset = offset
        self.name: Token | None = None
        self.constant: Constant | None = None
        # Where the constant is a plain integer, which may then become a hole.
        self.number: Token | None = None
        self.metadata: object = None
        self.attributes = NO_ATTRIBUTES
        # The op holds the value in an attribute.
        self.is_folded = False
        # That of its name or number.
        self.hole: i64 = NO_HOLE

    def folded(self) -> "Operand":
        self.is_folded = True
        return self


class Form:
    def __init__(self) -> None:
        self.holes: list[Token] = []


@final
class Assembly:
    def __init__(self, flags: list[str], text: str, constraints: str) -> None:
        self.flags = flags
        self.text = text
        self.constraints = constraints


@final
class Call:
    """What `call` and `invoke` have in common."""

    def __init__(self, type: LLVMFunctionType, convention: str, arguments: list[Operand]) -> None:
        self.type = type
        self.convention = convention
        self.arguments = arguments
        # Whether the arguments end in `...`, which passes on those of the caller.
        self.forwards = False
        self.callee: Operand | None = None
        self.assembly: Assembly | None = None
        self.result_attributes = NO_ATTRIBUTES
        self.attributes = NO_ATTRIBUTES
        self.bundles: list[tuple[str, list[Operand]]] = []


@final
class Instruction(Form):
    """`name` is that of the dialect's op, or PHI, or the intrinsic of a debug record.

    `attributes` are the op's, as the plain values that `ir.building.build` takes.
    """

    def __init__(
        self, name: str, operands: list[Operand], type: Type | None, attributes: dict[str, Any]
    ) -> None:
        super().__init__()
        self.name = name
        self.operands = operands
        self.type = type
        self.attributes = attributes
        self.result: Token | None = None
        self.labels: list[Token] = []
        self.call: Call | None = None
        # Each is a Token that names a node, or a Node. `location` is the one called `!dbg`.
        self.attachments: list[tuple[str, object]] = []
        self.location: object = None
        # Of a debug record: its variable and expression, or its label.
        self.described: list[object] = []
        self.is_terminator = False
        self.is_phi = False
        self.is_record = False
        # LLVM restricts where it may stand: a landing pad, or a call that must be a tail call.
        self.is_rare = name == "llvm.landingpad" or attributes.get("TailCallKind") == "musttail"
        self.has_listed_attachment = False
        self.has_promise = False
        # Where `importing` keeps what it has worked out.
        self.plans: object = None


@final
class Line:
    """`result` is the name or number of the value that the line defines."""

    def __init__(self, form: Instruction, names: Names, offset: i64) -> None:
        self.form = form
        self.names = names
        self.result: Name | None = None
        self.offset = offset


@final
class BasicBlock:
    def __init__(self, label: Name, number: i64, offset: i64) -> None:
        self.label = label
        self.number = number
        self.block = Block(offset)
        self.phis: list[Line] = []
        self.lines: list[Line] = []
        # The tag that a `blockaddress` knows it by; -1 if none names it.
        self.tag: i64 = -1
        self.has_rare_lines = False
        # The rest is filled in by `importing`.
        self.successors: list[BasicBlock] = []
        self.predecessors: list[BasicBlock] = []
        self.phi_types: tuple[Type, ...] = ()
        # For a predecessor's label, which operand of each phi comes from it.
        self.incoming: dict[Name, list[int]] | None = None
        self.successors_visited: i64 = 0
        self.is_reachable = False


@final
class Parameter:
    """`pointee` is what an old typed pointer points to."""

    def __init__(self, type: Type, pointee: Type | None) -> None:
        self.type = type
        self.pointee = pointee
        self.attributes = NO_ATTRIBUTES
        self.name: Token | None = None


@final
class Header(Form):
    """`clauses` holds the function's attributes along with its qualifiers, section and the like."""

    def __init__(
        self,
        name: Token,
        type: LLVMFunctionType,
        result: Parameter,
        parameters: list[Parameter],
        clauses: Attributes,
    ) -> None:
        super().__init__()
        self.name = name
        self.type = type
        self.result = result
        self.parameters = parameters
        self.clauses = clauses
        self.attachments: list[tuple[str, object]] = []
        self.has_body = False
        # Where `importing` keeps what it has worked out.
        self.converted: Signature | None = None


@final
class ComdatForm(Form):
    """Its one hole is the comdat's name."""

    def __init__(self, selection: str) -> None:
        super().__init__()
        self.selection = selection


@final
class NodeForm(Form):
    """Each slot is an operand of the node, or a Token that stands for one."""

    def __init__(self, kind: str, fields: dict[str, int], slots: list[object], offset: i64) -> None:
        super().__init__()
        self.kind = kind
        self.fields = fields
        self.slots = slots
        self.offset = offset
        self.is_distinct = False
        self.is_location = kind == "DILocation"


@final
class Symbol:
    """`kind` is "function", "global", "constant", "alias" or "ifunc"."""

    def __init__(self, name: str, kind: str, type: Type, clauses: Attributes, offset: i64) -> None:
        self.name = name
        self.kind = kind
        self.type = type
        self.clauses = clauses
        self.offset = offset
        self.pointer = pointer_type(space) if (space := clauses.get("addrspace")) else PTR
        # The name of its op.
        self.symbol = bare(name)
        self.initializer: Constant | None = None
        self.attachments: list[tuple[str, Node]] = []
        # Of a function.
        self.header: Header | None = None
        self.arguments: list[Name] = []
        self.has_body = False
        self.blocks: list[BasicBlock] = []
        # With its sigil; empty if it is in none.
        self.comdat = ""
        if "comdat" in clauses:
            named = clauses["comdat"]
            self.comdat = "$" + name[1:] if named is None else named.text
        # Set by `importing`: what it may do to each kind of memory, the attributes that a call
        # need not repeat, and a key that is equal for the functions that a call treats alike.
        self.accesses: tuple[int, ...] = ()
        self.call_words = _NO_WORDS
        self.call_key = ""
