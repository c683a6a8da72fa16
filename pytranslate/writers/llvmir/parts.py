"""What a later share hands to the first: its bodies as text, with blanks for all that is numbered.

Numbers follow the order of first use in the whole module, so only the first share can give them.
"""

from typing import Any, Final, final

from pytranslate.dialects.llvm.types import StructType
from pytranslate.share import Share
from pytranslate.writers.llvmir.context import Context
from pytranslate.writers.llvmir.functions import Headers

# A node is a tuple that starts with one of these. It names other nodes by their index.
DEBUG_NODE: Final = 0  # the alias of its attribute
PLACE: Final = 1  # line, column, scope, where it is inlined or None
TUPLE: Final = 2  # items
DISTINCT_TUPLE: Final = 3  # items, the alias of its attribute, whether it starts with itself

# The text, the structs and nodes that it is the first to mention, and the blanks for those nodes.
Body = tuple[str, list[str], list[int], list[str]]


@final
class Part:
    """Every field is plain data, which `marshal` can carry."""

    def __init__(self, fields: tuple[Any, ...]) -> None:
        self.findings: list[int] = fields[0]
        # By its name in LLVM IR, each struct's line, and each intrinsic's up to its attributes.
        self.definitions: dict[str, str] = fields[1]
        # Each stands after those that it names, and debug nodes in the order of their conversion.
        self.nodes: list[tuple[Any, ...]] = fields[2]
        self.bodies: dict[str, Body] = fields[3]
        # The name and attributes of each intrinsic that the module does not declare itself.
        self.intrinsics: list[tuple[str, str]] = fields[4]
        # The blank for each list of attributes on a call.
        self.call_groups: dict[str, str] = fields[5]
        # The structs that only constant expressions mention.
        self.inner_structs: list[str] = fields[6]
        self.doubtful: list[str] = fields[7]


def definitions(context: Context, headers: Headers, share: Share) -> dict[str, str]:
    """What every share that has one of these names must agree on."""
    types = context.types
    structs = [type for type in share.named_types if isinstance(type, StructType)]
    found = {types.text(struct): types.definition(struct) for struct in structs}
    for header in context.functions.values():
        if header.op is None:
            found["@" + header.name] = headers.declaration(header)
    return found
