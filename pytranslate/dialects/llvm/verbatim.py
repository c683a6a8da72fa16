"""What LLVM IR says and the dialect has no place for.

The LLVM IR reader keeps it, when asked to, in the attributes named here. They have no MLIR
spelling: they are for writers that need everything in the input, such as that of OpenCL kernels.
"""

from typing import Any, Final, final

from mypy_extensions import i64

from pytranslate.ir.entities import Attribute, Type

# A dictionary from a name to an array of `Node`: the named metadata of a module, or the
# attachments of a function, global or instruction. An instruction's `!dbg` is in its location.
METADATA: Final = "verbatim.metadata"
# On the module: a string, and the `LocalNames`.
SOURCE_FILENAME: Final = "verbatim.source_filename"
LOCAL_NAMES: Final = "verbatim.local_names"
# On `llvm.call_intrinsic`: a tuple `Node` of the call's metadata arguments.
METADATA_ARGUMENTS: Final = "verbatim.metadata_arguments"
# Among the attributes of a parameter or result: the type that an old typed pointer points to.
POINTEE: Final = "verbatim.pointee"
# The prefix of any other attribute of a parameter or result that the dialect does not know.
OTHER_ATTRIBUTE: Final = "verbatim.attribute."

# The kinds of `Constant`, and where each keeps its value.
NUMBER: Final = "number"  # `bits`: an integer or a float
ZERO: Final = "zero"  # null, none and zeroinitializer
UNDEF: Final = "undef"
POISON: Final = "poison"
ADDRESS: Final = "address"  # `text`: the name of a global, as the symbol of its op
BYTES: Final = "bytes"  # `text`
AGGREGATE: Final = "aggregate"  # `parts`
SPLAT: Final = "splat"  # `parts`: the one element of a scalable vector
EXPRESSION: Final = "expression"  # `text`: the name of an op; `parts`: its operands
BLOCK_ADDRESS: Final = "blockaddress"  # `parts`: the function; `text`: the label
LOCAL_EQUIVALENT: Final = "dso_local_equivalent"  # `parts`: the function

_NO_FIELDS: Final[dict[str, int]] = {}
_NO_OPERANDS: Final[list[object]] = []


@final
class Constant:
    """Within a module, equal constants are one object."""

    def __init__(
        self, kind: str, type: Type, bits: int, text: str, parts: tuple["Constant", ...]
    ) -> None:
        self.kind = kind
        self.type = type
        self.bits = bits
        self.text = text
        self.parts = parts


@final
class Node(Attribute):
    """A metadata node. Nodes form cycles, and are compared by identity.

    `kind` is empty for a tuple, and otherwise as in the text: "DIFile". An operand is a Node, a
    Constant, a string, None for `null`, or in a specialised node also an int, a bool, a keyword
    as a string ("DW_TAG_member"), or flags as a tuple of such strings and ints.
    """

    def __init__(self, offset: int) -> None:
        super().__init__("llvm.node")
        self.offset = offset
        self.kind = ""
        self.is_distinct = False
        # To be replaced, not changed.
        self.operands = _NO_OPERANDS
        # The index in `operands` of each field that the text gives.
        self.fields = _NO_FIELDS
        # The location or debug attribute that the reader has made of it.
        self.converted: Attribute | None = None
        # While it is being converted: how many recursive nodes were open when that began.
        self.entered_at: i64 = -1

    def __repr__(self) -> str:
        return "a metadata node"

    def get(self, field: str, default: object = None) -> Any:
        index = self.fields.get(field)
        return default if index is None else self.operands[index]


@final
class LocalNames(Attribute):
    """The name of each Value and Block that has one other than a number."""

    def __init__(self) -> None:
        super().__init__("llvm.local_names")
        self.names: dict[object, str] = {}
