"""What a later share hands to the first: its bodies as text, with blanks for all that is numbered.

Numbers follow the order of first use in the whole module, so only the first share can give them.
"""

from typing import Final, NamedTuple

from pytranslate.dialects.llvm.types import StructType
from pytranslate.share import Share
from pytranslate.writers.llvmir.context import Context
from pytranslate.writers.llvmir.functions import Headers

# A marked reference stands for a node's label. It is the index of the node among those of its kind,
# times `KINDS`, plus the kind.
DEBUG_NODE: Final = 0
PLACE: Final = 1
TUPLE: Final = 2
KINDS: Final = 4
# Line, column, the reference of the scope, and that of the place where it is inlined or else -1.
PLACE_SIZE: Final = 4 * 8
# The items; for a distinct one, its attribute; and whether it starts with itself.
Tuple = tuple[list[object], int | None, bool]


class Part(NamedTuple):
    """Every field is plain data, which `marshal` can carry. Attributes go by their alias."""

    findings: list[int]
    # By name, each struct's line, and each intrinsic's up to its attributes.
    definitions: dict[str, str]
    # By each function's name: its text, and the structs that it is the first to mention.
    bodies: dict[str, tuple[str, list[str]]]
    # The attributes of the debug nodes, in the order in which one process would convert them.
    debug_nodes: list[int]
    places: bytes
    tuples: list[Tuple]
    # The name and attributes of each intrinsic that the module does not declare itself.
    intrinsics: list[tuple[str, str]]
    # The blank for each list of attributes on a call.
    call_groups: dict[str, str]
    # The structs that only constant expressions mention.
    inner_structs: list[str]
    doubtful: list[str]


def definitions(context: Context, headers: Headers, share: Share) -> dict[str, str]:
    """What every share that has one of these names must agree on."""
    types = context.types
    structs = [type for type in share.identified.values() if isinstance(type, StructType)]
    found = {types.text(struct): types.definition(struct) for struct in structs}
    for header in context.functions.values():
        if header.op is None:
            found["@" + header.name] = headers.declaration(header)
    return found
