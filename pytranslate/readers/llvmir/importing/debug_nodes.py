"""Turns the graph of debug nodes into attributes, which cannot have cycles.

Where a path leads back to a composite type or subprogram that is still *open*, a stub stands for
it. What contains a stub is valid only inside that open node, and is forgotten when it closes.
"""

from typing import Any, Final, final

from mypy_extensions import i64

from pytranslate.dialects.llvm.verbatim import Constant, Node
from pytranslate.ir.attributes import UNIT, DistinctAttr, integer_attr, string_attr, wrapped
from pytranslate.ir.constraints import holds
from pytranslate.ir.entities import MAX_DEPTH, Attribute
from pytranslate.ir.locations import Location
from pytranslate.ir.parametric import attr_of, dialect_attr
from pytranslate.readers.llvmir.importing import debug_fields as fields
from pytranslate.readers.llvmir.importing.context import BrokenDebugInfoError, Importer, integer_in
from pytranslate.readers.llvmir.importing.debug_layouts import (
    BOUND,
    CASE,
    FLAG,
    LIST,
    NUMBER,
    TEXT,
    Layout,
    Slot,
)

_VECTOR_FLAG: Final = "DIFlagVector"
LOCAL_SCOPES: Final = frozenset(("DISubprogram", "DILexicalBlock", "DILexicalBlockFile"))
_LOCAL: Final = frozenset(("DILexicalBlock", "DILexicalBlockFile", "DILocalVariable", "DILabel"))
# Nodes that the dialect lacks, and that a field may name all the same.
_LOST: Final = (
    *("DIEnumerator", "DITemplateTypeParameter", "DITemplateValueParameter", "DIObjCProperty"),
    *("DIFixedPointType", "DISubrangeType", "GenericDINode"),
)
# Fields that hold a node only sometimes, or nodes of several kinds of which the dialect takes one.
_LOOSE: Final = ("extraData", "dataLocation", "rank", "allocated", "associated", "stringLength")


@final
class _Open:
    """A node that can recur, and is being converted."""

    def __init__(self, depth: i64) -> None:
        self.depth = depth
        self.dependents: list[Node] = []
        self.stub: Attribute | None = None


@final
class _Converter:
    def __init__(self, drops_elements: bool) -> None:
        self._drops_elements = drops_elements
        self._lost: set[Node] = set()
        # What holds a stub, with the depth of the innermost open node that it depends on.
        self._provisional: dict[Node, tuple[Attribute | None, int]] = {}
        self._open: dict[Node, _Open] = {}
        self._stack: list[_Open] = []
        # One bit for the depth of each open node that the node in hand depends on.
        self._depends = 0
        self._nesting: i64 = 0
        self._layouts: dict[str, Layout] = {}
        self._identities: dict[tuple[Node, str], Attribute] = {}

    def _layout(self, kind: str) -> Layout | None:
        found = self._layouts.get(kind)
        if found is None and kind in fields.NODES:
            found = self._layouts[kind] = Layout(kind)
        return found

    def _identity(self, node: Node, role: str) -> Attribute:
        return self._identities.setdefault((node, role), DistinctAttr(UNIT))

    def convert(self, node: Node) -> Attribute | None:
        made = node.converted
        if made is not None:
            return None if isinstance(made, Location) else made
        if self._lost and node in self._lost:
            return None
        provisional = self._provisional.get(node)
        if provisional is not None:
            self._depends |= 1 << provisional[1]
            return provisional[0]
        layout = self._layout(node.kind)
        if layout is None:
            if node.kind == "DIExpression":
                made = fields.expression_of(node, node.operands)
            self._settle(node, made)
            return made
        opened = self._open.get(node) if layout.can_recur else None
        if opened is None:
            return self._enter(node, layout)
        self._depends |= 1 << opened.depth
        if opened.stub is None:
            identity = self._identity(node, "recId")
            opened.stub = attr_of(
                layout.definition, (identity, True, *layout.definition.defaults[2:])
            )
        return opened.stub

    def _settle(self, node: Node, made: Attribute | None) -> None:
        if made is None:
            self._lost.add(node)
        else:
            node.converted = made

    def _enter(self, node: Node, layout: Layout) -> Attribute | None:
        depth, before = len(self._stack), node.entered_at
        self._nesting += 1
        if before == depth or self._nesting > MAX_DEPTH // 4:
            raise BrokenDebugInfoError(
                node.offset, "this node contains itself, or is nested too deeply"
            )
        outer, self._depends = self._depends, 0
        if layout.can_recur:
            opened = self._open[node] = _Open(depth)
            self._stack.append(opened)
        else:
            node.entered_at = depth
        parameters = self._parameters(node, layout)
        if layout.can_recur:
            del self._open[node]
            for dependent in self._stack.pop().dependents:
                self._provisional.pop(dependent, None)
            if self._depends >> depth:
                self._depends ^= 1 << depth
                if parameters is not None:
                    parameters[0] = self._identity(node, "recId")
        node.entered_at = before
        made = None if parameters is None else attr_of(layout.definition, tuple(parameters))
        if self._depends:
            innermost = self._depends.bit_length() - 1
            self._provisional[node] = (made, innermost)
            self._stack[innermost].dependents.append(node)
        else:
            self._settle(node, made)
        self._depends |= outer
        self._nesting -= 1
        return made

    def _parameters(self, node: Node, layout: Layout) -> list[object] | None:
        definition = layout.definition
        parameters = definition.defaults.copy()
        for slot, index in layout.slots_for(node.fields):
            given = slot.default if index < 0 else node.operands[index]
            if index < 0 and slot.name == "spFlags":
                given = fields.old_subprogram_flags(node)
            value = None if given is None else self._value(node, slot, given)
            if value is None and (slot.is_required or (slot.is_vital and given is not None)):
                value = None if slot.is_vital else _placeholder(slot)
                if value is None:
                    return None
            if value is not None:
                parameters[slot.index] = value
        kind = node.kind
        if kind in _LOCAL and node.get("scope").kind not in LOCAL_SCOPES:
            raise BrokenDebugInfoError(node.offset, "its scope must be a function or a block")
        if kind == "DICompileUnit" or (kind == "DISubprogram" and node.is_distinct):
            parameters[definition.fields["id"].index] = self._identity(node, "id")
        needed: tuple[str, ...] = ("count", "upperBound") if kind.endswith("Subrange") else ()
        if kind == "DICompositeType" and node.get("tag") == "DW_TAG_array_type":
            needed = ("baseType",)
        if needed and all(parameters[definition.fields[name].index] is None for name in needed):
            return None
        return parameters

    def _value(self, node: Node, slot: Slot, given: object) -> object:
        reading = slot.reading
        if reading == TEXT:
            return string_attr(given) if isinstance(given, str) and given else None
        if reading == NUMBER:
            number = given if isinstance(given, int) else integer_in(given)
            if number is not None and (number < 0 or number.bit_length() > 64):
                raise BrokenDebugInfoError(node.offset, f"the field '{slot.name}' is out of range")
            return number
        if reading == FLAG:
            return given
        if reading == CASE:
            case = slot.cases.get(given)
            if case is None:
                case = fields.case_value(node, slot.field.constraint.words[0], given)
                slot.cases[given] = case
            return case
        if reading == LIST:
            return self._list(node, slot, given)
        if reading == BOUND:
            return self._bound(node, given)
        return self._checked(node, slot, given)

    def _checked(self, node: Node, slot: Slot, given: object) -> Attribute | None:
        field = slot.field
        made = self.convert(given) if isinstance(given, Node) else None
        if made is None:
            if isinstance(given, Node) and (given.kind in fields.NODES or given.kind in _LOST):
                return None
        elif made.name in field.accepted:
            return made
        elif holds(
            field.constraint.arguments[0] if slot.reading == LIST else field.constraint, made
        ):
            field.accepted.add(made.name)
            return made
        if slot.name in _LOOSE:
            return None
        raise BrokenDebugInfoError(
            node.offset, f"the field '{slot.name}' holds the wrong kind of node"
        )

    def _bound(self, node: Node, given: object) -> Attribute | None:
        if isinstance(given, Node):
            return self.convert(given) if given.kind.endswith(("Variable", "Expression")) else None
        if isinstance(given, Constant) and integer_in(given) is not None:
            given = wrapped(given.bits, given.type)
        if not isinstance(given, int):
            return None
        is_generic = node.kind == "DIGenericSubrange"
        return (
            fields.expression_of(node, ["DW_OP_consts", given])
            if is_generic
            else integer_attr(given)
        )

    def _list(self, node: Node, slot: Slot, given: object) -> tuple[Attribute, ...] | None:
        if not isinstance(given, Node) or given.kind:
            raise BrokenDebugInfoError(node.offset, f"the field '{slot.name}' holds a list")
        if slot.name == "annotations":
            return _annotations(given)
        is_droppable = self._drops_elements and node.kind == "DICompositeType"
        if is_droppable and _VECTOR_FLAG not in node.get("flags", ()):
            return ()
        made: list[Attribute] = []
        for operand in given.operands:
            if operand is None and slot.name == "types":
                made.append(dialect_attr("llvm.di_null_type"))
            elif (element := self._checked(node, slot, operand)) is not None:
                made.append(element)
        return tuple(made) if len(made) == len(given.operands) else None


def _annotations(given: Node) -> tuple[Attribute, ...]:
    pairs: list[Any] = [pair.operands for pair in given.operands if isinstance(pair, Node)]
    return tuple(
        [
            dialect_attr(
                "llvm.di_annotation", name=string_attr(pair[0]), value=string_attr(pair[1])
            )
            for pair in pairs
            if len(pair) == 2 and isinstance(pair[0], str) and isinstance(pair[1], str)
        ]
    )


def _placeholder(slot: Slot) -> object:
    """For a field that LLVM can do without and the dialect cannot; None if nothing will do."""
    if slot.reading in (NUMBER, CASE, FLAG):
        return False if slot.reading == FLAG else 0
    if slot.reading == TEXT:
        return string_attr("")
    if slot.name == "file":
        return dialect_attr("llvm.di_file", name=string_attr(""), directory=string_attr(""))
    return dialect_attr("llvm.di_null_type") if slot.name == "type" else None


def debug_attribute(importer: Importer, node: Node) -> Attribute | None:
    """None for what the dialect cannot express."""
    converter = importer.debug_nodes
    if not isinstance(converter, _Converter):
        # Where a recursive type is cut depends on what was converted before it.
        importer.reader.source.needs_every_body()
        converter = importer.debug_nodes = _Converter(
            importer.settings.drop_di_composite_type_elements
        )
    return converter.convert(node)


def debug_attribute_of(importer: Importer, node: Node, kind: str) -> Attribute | None:
    if node.kind != kind:
        raise BrokenDebugInfoError(node.offset, f"expected a '!{kind}' here")
    return debug_attribute(importer, node)
