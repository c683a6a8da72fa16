"""The debug instruction of each type."""

from pytranslate.dialects.llvm.verbatim import Node
from pytranslate.writers.kernel.debug.entities import Entities, listed
from pytranslate.writers.kernel.debug.lines import node_of, number_of, text_of
from pytranslate.writers.kernel.debug.sets import flags_of
from pytranslate.writers.kernel.metadata import items, plain
from pytranslate.writers.kernel.unit import Unit

_ENCODINGS = {
    "address": "Address",
    "boolean": "Boolean",
    "float": "Float",
    "signed": "Signed",
    "signed_char": "SignedChar",
    "unsigned": "Unsigned",
    "unsigned_char": "UnsignedChar",
}
_QUALIFIERS = {
    f"{name.lower()}_type": f"{name}Type" for name in ("Const", "Volatile", "Restrict", "Atomic")
}
_POINTERS = {
    "pointer_type": (),
    "reference_type": ("DIFlagLValueReference",),
    "rvalue_reference_type": ("DIFlagRValueReference",),
}
_RECORDS = {"class_type": "Class", "structure_type": "Structure", "union_type": "Union"}
_CLASSES = ("class_type", "structure_type")
_TYPES = ("DIBasicType", "DIDerivedType", "DICompositeType", "DISubroutineType", "DIStringType")
_MOST_MEMBERS = 0x7F00


def _tag(node: Node) -> str:
    return str(node.get("tag")).removeprefix("DW_TAG_")


def _underlying(node: Node | None) -> Node | None:
    seen = set()
    while node is not None and node not in seen and _tag(node) == "typedef":
        seen.add(node)
        node = node_of(node, "baseType")
    return node


class TypedEntities(Entities):
    """The non-semantic set cannot refer forward: there a record meets itself as a declaration."""

    def __init__(self, unit: Unit) -> None:
        super().__init__(unit)
        self.writers |= {
            "DIBasicType": self._basic,
            "DIStringType": self._basic,
            "DIDerivedType": self._derived,
            "DICompositeType": self._composite,
            "DISubroutineType": self._subroutine,
        }
        self._unfinished: list[tuple[Node, Node, int]] = []
        self._basic_ids: set[int] = set()
        self._retried: set[Node] = set()

    def type(self, node: Node | None) -> int:
        """A type stands in for void, and for what the sets cannot describe."""
        if node is None or node.kind not in _TYPES:
            return self._unspecified("void", self.builder.integer(0))
        if self.ids.get(node) == 0 and _tag(node) in _RECORDS:
            return self._record(node, [], "DIFlagFwdDecl")
        if self.ids.get(node) == 0 and node.kind == "DIDerivedType" and node not in self._retried:
            self._retried.add(node)
            return self._derived(node)
        return self.id(node) or self._unspecified(text_of(node, "name"), self.size(node, "size"))

    def _unspecified(self, name: str, size: int, encoding: str = "Unspecified") -> int:
        words = [self.builder.string(name), size, self.case("BaseTypeAttributeEncoding", encoding)]
        id = self.add("TypeBasic", *words, *[self.literal(0)] * self.is_non_semantic)
        self._basic_ids.add(id)
        return id

    def _basic(self, node: Node) -> int:
        encoding = _ENCODINGS.get(str(node.get("encoding")).removeprefix("DW_ATE_"), "Unspecified")
        return self._unspecified(text_of(node, "name"), self.size(node, "size"), encoding)

    def _subroutine(self, node: Node) -> int:
        result, *parameters = items(node.get("types")) or [None]
        first = self.type(result) if isinstance(result, Node) else self.void()
        rest = [self.type(parameter) for parameter in parameters if isinstance(parameter, Node)]
        return self.add("TypeFunction", self.flags(node), first, *rest[:_MOST_MEMBERS])

    def _derived(self, node: Node) -> int:
        tag, base = _tag(node), self.type(node_of(node, "baseType"))
        if tag in _POINTERS:
            space = number_of(node, "dwarfAddressSpace")
            storage = self.literal(self.unit.types.storage_class(space if space < 5 else 0))
            return self.add("TypePointer", base, storage, self.flags(node, *_POINTERS[tag]))
        if tag in _QUALIFIERS:
            return self.add("TypeQualifier", base, self.case("TypeQualifier", _QUALIFIERS[tag]))
        # spirv-val lets a typedef name only a basic type.
        if tag == "typedef" and base in self._basic_ids:
            return self.add("Typedef", self.text(node), base, *self.place(node), self.parent(node))
        if tag == "ptr_to_member_type":
            return self.add("TypePtrToMember", base, self.type(node_of(node, "extraData")))
        return base

    def _composite(self, node: Node) -> int:
        tag = _tag(node)
        if tag == "array_type":
            return self._array(node)
        if tag == "enumeration_type":
            return self._enumeration(node)
        if tag not in _RECORDS:
            return 0
        parts = [
            part for part in listed(node, "elements") if _tag(part) in ("member", "inheritance")
        ]
        parts = parts[:_MOST_MEMBERS]
        if self.is_non_semantic:
            return self._record(node, [self._member(part, node, 0) for part in parts])
        members = [self.builder.new_id() for _ in parts]
        self._unfinished += [(part, node, id) for part, id in zip(parts, members, strict=True)]
        return self._record(node, members)

    def finish_records(self) -> None:
        """In OpenCL's set, members follow their record."""
        while self._unfinished:
            self._member(*self._unfinished.pop())

    def _record(self, node: Node, members: list[int], *flags: str) -> int:
        words = [
            self.text(node),
            self.case("CompositeType", _RECORDS[_tag(node)]),
            *self.place(node),
        ]
        words += [self.parent(node), self.text(node, "identifier"), self.size(node, "size")]
        return self.add("TypeComposite", *words, self.flags(node, *flags), *members)

    def _member(self, node: Node, record: Node, id: int) -> int:
        owner = [] if self.is_non_semantic else [self.id(record)]
        type = self.type(node_of(node, "baseType"))
        extent = [self.size(node, "offset"), self.size(node, "size"), self.flags(node)]
        # spirv-val takes no inheritance in the non-semantic set, so there a base is a member.
        base = _underlying(node_of(node, "baseType"))
        if _tag(node) == "inheritance" and owner and base and _tag(base) in _CLASSES:
            return self.emit(self.builder.globals, id, "TypeInheritance", *owner, type, *extent)
        words = [self.text(node), type, *self.place(node), *owner, *extent]
        return self.emit(self.builder.globals, id, "TypeMember", *words)

    def _array(self, node: Node) -> int:
        element = node_of(node, "baseType")
        # OpenCL's set has no length for an array that is open at its end.
        lengths = [_length(subrange) for subrange in listed(node, "elements")] or [0]
        lengths = [max(length, int(not self.is_non_semantic)) for length in lengths]
        if "DIFlagVector" in flags_of(node) and 1 < lengths[0] <= 4:
            lane = self.type(_underlying(element))
            if lane in self._basic_ids:
                return self.add("TypeVector", lane, self.literal(lengths[0]))
        return self.add("TypeArray", self.type(element), *map(self.builder.integer, lengths))

    def _enumeration(self, node: Node) -> int:
        base = node_of(node, "baseType")
        words = [
            self.text(node),
            self.none() if base is None else self.type(base),
            *self.place(node),
        ]
        size = self.builder.integer(number_of(node, "size") or 32)
        words += [self.parent(node), size, self.flags(node)]
        for case in listed(node, "elements")[:_MOST_MEMBERS]:
            words += [self.builder.integer(number_of(case, "value")), self.text(case)]
        return self.add("TypeEnum", *words)


def _length(subrange: Node) -> int:
    """0 if it is not a constant."""
    count, lower, upper = (plain(subrange.get(f)) for f in ("count", "lowerBound", "upperBound"))
    if not isinstance(count, int) and isinstance(upper, int):
        count = upper - (lower if isinstance(lower, int) else 1) + 1
    return count if isinstance(count, int) and 0 < count < 1 << 32 else 0
