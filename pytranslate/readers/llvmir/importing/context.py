"""The state of importing one module."""

from typing import Any, final

from mypy_extensions import mypyc_attr

from pytranslate.dialects.llvm.carried import MODULE_FLAGS
from pytranslate.dialects.llvm.layout import DataLayout
from pytranslate.dialects.llvm.layout_strings import layout_problem
from pytranslate.dialects.llvm.verbatim import NUMBER, Constant, LocalNames, Node
from pytranslate.errors import InputError
from pytranslate.ir.attributes import UNIT, DistinctAttr, integer_attr
from pytranslate.ir.entities import Attribute, Type
from pytranslate.ir.locations import UNKNOWN_LOCATION, Location, file_location
from pytranslate.ir.signatures import Signature
from pytranslate.ir.types import I32, IntegerType
from pytranslate.readers.llvmir.parsing.reader import Reader
from pytranslate.readers.llvmir.parsing.records import Line, Names, Symbol, Token
from pytranslate.readers.llvmir.settings import Settings

_DEBUG_INFO_VERSION = 3


# A native subclass of an interpreted exception has a layout that crashes the cycle collector.
@mypyc_attr(native_class=False)
class BrokenDebugInfoError(InputError):
    """As in LLVM, it costs the module only its debug info."""


def integer_in(operand: object, width: int = 0) -> int | None:
    """The unsigned value of metadata such as `i32 4`, if it has the width that is asked for."""
    if isinstance(operand, Constant) and operand.kind == NUMBER:
        type = operand.type
        if isinstance(type, IntegerType) and width in (0, type.width):
            return operand.bits
    return None


@final
class Importer:
    def __init__(self, reader: Reader, settings: Settings, with_debug_info: bool) -> None:
        self.reader = reader
        self.settings = settings
        self.with_locations = settings.with_locations
        self.verbatim = settings.verbatim
        text, offset = reader.settings.get("datalayout", ("", 0))
        if text and (problem := layout_problem(text)):
            raise InputError(offset, f"the data layout is invalid: {problem}")
        self.layout = DataLayout(text)
        self.source_filename = reader.settings.get("source_filename", (reader.source.name, 0))[0]
        # That of an op with no debug info, and that of the module and its globals.
        self.no_location: Location | None = None if self.verbatim else UNKNOWN_LOCATION
        self.module_location = None if self.verbatim else file_location(self.source_filename, 0, 0)
        self.has_debug_info = self.verbatim or (with_debug_info and self._has_debug_version())
        self.by_op_name: dict[str, Symbol] = {s.symbol: s for s in reader.symbols.values()}
        self.local_names = LocalNames()
        # What has been made already, by the thing that it was made from.
        self.constant_signatures: dict[Constant, Signature | None] = {}
        self.insertions: dict[tuple[Type, Type, int], Signature] = {}
        self.parameter_attributes: dict[tuple[int, Type | None], Attribute] = {}
        self.scopes: dict[Node, tuple[str, Attribute | None]] = {}
        self.converted: dict[tuple[str, object], Any] = {}
        self.visited_locations: set[Node] = set()
        self.debug_nodes: object = None

    def _has_debug_version(self) -> bool:
        for flag in self.reader.named_metadata.get(MODULE_FLAGS, []):
            if len(flag.operands) == 3 and flag.operands[1] == "Debug Info Version":
                return integer_in(flag.operands[2]) == _DEBUG_INFO_VERSION
        return False

    def identity_of(self, node: Node) -> Attribute:
        """A new distinct attribute, for a node that gets only one."""
        identity = DistinctAttr(UNIT)
        if (share := self.reader.source.share) is not None:
            share.identities[identity] = node.offset
        return identity

    def unusual_space(self, function: Symbol) -> Attribute | None:
        """Its address space, if that is not the one of programs."""
        space = function.pointer.address_space
        return None if space == self.layout.spaces["P"] else integer_attr(space, I32)

    def warn(self, offset: int, message: str) -> None:
        """Each warning is about what the dialect lacks, which is kept when reading verbatim."""
        if not self.verbatim:
            self.reader.source.needs_every_body()  # Only one process gives warnings.
            self.reader.source.warnings.append((offset, message))

    def note_loss(self, offset: int, what: str) -> None:
        """For what does not change the program's meaning, and that the dialect has no place for."""
        if self.settings.emit_expensive_warnings:
            self.warn(offset, f"{what} is left out")

    def is_listed(self, wanted: object, attachments: tuple[str, ...]) -> bool:
        """Whether an instruction has the node under one of these names, or a list with it."""
        key = ("listed", attachments)
        if key not in self.converted:
            nodes: set[Node] = set()
            for line in self.reader.listing_lines:
                for name, reference in line.form.attachments:
                    if name in attachments:
                        nodes.add(node_at(reference, line))
            self.converted[key] = {part for node in nodes for part in [node, *node.operands]}
        if wanted in self.converted[key]:
            return True
        self.reader.source.needs_every_body()
        return False


def metadata_at(reference: object, names: Names) -> object:
    """What a reference of a form stands for on the line with these names."""
    return reference.read(names).metadata if isinstance(reference, Token) else reference


def node_at(reference: object, line: Line) -> Node:
    node = metadata_at(reference, line.names)
    if not isinstance(node, Node):
        raise InputError(line.offset, "expected a metadata node")
    return node
