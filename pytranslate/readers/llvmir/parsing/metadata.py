"""Metadata nodes. Until it is settled, metadata is a Token, NodeForm, Operand or None."""

from typing import Any, Final

from mypy_extensions import i64

from pytranslate.dialects.llvm.verbatim import Node
from pytranslate.errors import InputError
from pytranslate.readers.llvmir.parsing.names import unescaped
from pytranslate.readers.llvmir.parsing.node_fields import FLAG_FIELDS, check_fields
from pytranslate.readers.llvmir.parsing.reader import Reader
from pytranslate.readers.llvmir.parsing.records import Names, NodeForm, Operand, Token
from pytranslate.readers.llvmir.parsing.values import constant_of

_NO_FIELDS: Final[dict[str, int]] = {}
# Half of all nodes are locations. Their operands start with these, to be read without a search.
_LOCATION_FIELDS: Final[dict[str, object]] = {
    "line": 0,
    "column": 0,
    "scope": None,
    "inlinedAt": None,
}
_BOOLEANS: Final = {"true": True, "false": False}


def on_metadata_name(reader: Reader, text: str) -> str:
    return unescaped(text[1:])


def settled(reader: Reader, metadata: object) -> object:
    """What a `Node` holds for this piece."""
    if isinstance(metadata, Token):
        return metadata.name.metadata
    if isinstance(metadata, Operand):
        return constant_of(reader, metadata)
    if isinstance(metadata, NodeForm):
        node = Node(metadata.offset)
        node.kind = metadata.kind
        node.fields = metadata.fields
        node.operands = [settled(reader, slot) for slot in metadata.slots]
        return node
    return metadata


def reference_to(reader: Reader, metadata: object) -> object:
    """Like `settled`, but the name of a node becomes a hole."""
    if isinstance(metadata, Token) and metadata.name.is_node:
        return reader.claim(metadata)
    return settled(reader, metadata)


def on_attachment(reader: Reader, name: str, node: object) -> tuple[str, object]:
    return "!" + name, node


def on_tuple_node(reader: Reader, *slots: object) -> NodeForm:
    return NodeForm("", _NO_FIELDS, list(slots), reader.rule_start)


def on_field(reader: Reader, label: str | None, value: Any) -> tuple[str, object]:
    name = "" if label is None else label[:-1]
    if isinstance(value, list):
        if name in FLAG_FIELDS:
            return name, tuple([settled(reader, word) for word in value])
        if len(value) > 1:
            raise reader.error("only flags can be joined by '|'")
        value = value[0]
    return name, _BOOLEANS.get(value, value) if isinstance(value, str) else value


def on_specialised_node(reader: Reader, kind: str, *entries: tuple[str, object]) -> NodeForm:
    check_fields(reader, kind, list(entries))
    given = list(entries)
    if kind == "DILocation":
        given = list({**_LOCATION_FIELDS, **dict(given)}.items())
    fields = {entry[0]: index for index, entry in enumerate(given) if entry[0]}
    return NodeForm(kind, fields, [entry[1] for entry in given], reader.rule_start)


def _must_be_distinct(form: NodeForm) -> bool:
    if form.kind == "DISubprogram" and "spFlags" in form.fields:
        flags = form.slots[form.fields["spFlags"]]
        return isinstance(flags, tuple) and "DISPFlagDefinition" in flags
    return form.kind in ("DIAssignID", "DICompileUnit")


def on_node_definition(reader: Reader, name: Token, distinct: object, form: NodeForm) -> NodeForm:
    reader.claim(name)
    form.is_distinct = distinct is not None
    if form.kind == "DIArgList":
        raise reader.error("'!DIArgList' can stand only in a debug record")
    if not form.is_distinct and _must_be_distinct(form):
        raise reader.error(f"this '!{form.kind}' must be 'distinct'")
    form.slots = [
        reader.claim(slot) if isinstance(slot, Token) else settled(reader, slot)
        for slot in form.slots
    ]
    return form


def define_node(names: Names, form: NodeForm, offset: i64) -> None:
    name = names[0]
    node = name.metadata
    assert isinstance(node, Node)
    if name.is_defined:
        notes = [(node.offset, "it is first defined here")]
        raise InputError(offset, f"'{name.text}' is defined twice", notes)
    name.is_defined = True
    node.offset = offset
    node.kind = form.kind
    node.fields = form.fields
    node.is_distinct = form.is_distinct
    node.operands = [
        slot.read(names).metadata if isinstance(slot, Token) else slot for slot in form.slots
    ]
    if form.is_location:
        line, column = node.operands[0], node.operands[1]
        if not isinstance(line, int) or not isinstance(column, int) or line >> 32 or column >> 16:
            raise InputError(offset, "a line is a number of 32 bits, and a column one of 16")


def on_named_metadata(reader: Reader, name: str, *parts: object) -> None:
    nodes = reader.named_metadata.setdefault(name, [])
    for part in parts:
        node = settled(reader, part)
        if not isinstance(node, Node):
            raise reader.error("named metadata can list only nodes")
        nodes.append(node)
