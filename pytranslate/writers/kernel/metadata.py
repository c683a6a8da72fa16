"""Plain values out of the metadata that the LLVM IR reader keeps. It may hold anything."""

from pytranslate.dialects.llvm.verbatim import METADATA, NUMBER, ZERO, Constant, Node
from pytranslate.ir.attributes import ArrayAttr, DictAttr, StringAttr
from pytranslate.ir.signatures import Signature


def attachments(signature: Signature) -> list[str]:
    found = signature.attributes.get(METADATA)
    return list(found.entries) if isinstance(found, DictAttr) else []


def nodes(signature: Signature, name: str) -> list[Node]:
    """A module's named metadata, or an op's attachments, of that name."""
    found = signature.attributes.get(METADATA)
    array = found.entries.get(name) if isinstance(found, DictAttr) else None
    elements = array.elements if isinstance(array, ArrayAttr) else ()
    return [node for node in elements if isinstance(node, Node)]


def items(node: object) -> list[object]:
    """The operands of a node, with numbers as ints."""
    return [plain(operand) for operand in node.operands] if isinstance(node, Node) else []


def plain(operand: object) -> object:
    if isinstance(operand, Constant) and operand.kind in (NUMBER, ZERO):
        return operand.bits
    return operand


def attached(signature: Signature, name: str) -> list[object]:
    """The items of the first node of that name."""
    found = nodes(signature, name)
    return items(found[0]) if found else []


def numbers(values: list[object]) -> list[int]:
    return [value & 0xFFFFFFFF for value in values if isinstance(value, int)]


def item_at(values: list[object], index: int) -> object:
    return values[index] if index < len(values) else None


def text_at(values: list[object], index: int) -> str:
    found = item_at(values, index)
    return found if isinstance(found, str) else ""


def named_attributes(signature: Signature) -> dict[str, str]:
    """The attributes of a function, call or global that the dialect keeps as text."""
    found: dict[str, str] = {}
    for entry in signature.array("passthrough") + signature.array("target_specific_attrs"):
        parts = entry.elements if isinstance(entry, ArrayAttr) else (entry,)
        texts = [part.value for part in parts if isinstance(part, StringAttr)]
        if texts:
            found[texts[0]] = "".join(texts[1:])
    return found
