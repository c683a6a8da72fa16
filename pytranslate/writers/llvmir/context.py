"""What the parts of the writer share while one module is written."""

from typing import final

from pytranslate.dialects.llvm.intrinsics import Intrinsic
from pytranslate.dialects.llvm.layout import DataLayout, layout_text
from pytranslate.errors import suggestion
from pytranslate.ir.entities import Attribute, Type
from pytranslate.ir.operations import Block, Module, Operation, Value
from pytranslate.options import CURRENT_RELEASE
from pytranslate.writers.llvmir.attribute_sets import AttributeSet
from pytranslate.writers.llvmir.bulk import Deferred
from pytranslate.writers.llvmir.constant_texts import ConstantTexts
from pytranslate.writers.llvmir.constants import Address, Constant
from pytranslate.writers.llvmir.debug.fields import DebugNode
from pytranslate.writers.llvmir.debug.locations import DebugLocations
from pytranslate.writers.llvmir.debug.nodes import DebugNodes
from pytranslate.writers.llvmir.metadata import Attachments, Node
from pytranslate.writers.llvmir.refusal import RefusalError
from pytranslate.writers.llvmir.types import TypeTable


def target_of(module: Module, triple: str | None, layout: str | None) -> tuple[str, DataLayout]:
    """`triple` and `layout` serve a module that has none."""
    op = module.op
    if len(op.regions) != 1 or len(op.regions[0].blocks) != 1 or not op.definition.is_symbol_table:
        raise op.error("is not a module, so it cannot be translated on its own")
    own_triple = op.signature.string("llvm.target_triple")
    return own_triple or triple or "", DataLayout(layout_text(op) or layout or "")


@final
class Header:
    """A function's declaration. `op` is None for one that the writer adds, such as an intrinsic."""

    def __init__(self, name: str, op: Operation | None, type: Type) -> None:
        self.name = name
        self.op = op
        self.type = type
        self.convention = ""
        # Headers share their sets, so change a copy.
        self.attributes = AttributeSet()
        # Each is empty or ends in a space.
        self.result_attributes = ""
        self.parameter_attributes: list[str] = []
        self.attribute_types: list[Type] = []
        self.attachments: Attachments = []
        self.subprogram: DebugNode | None = None
        # An earlier header whose convention and attributes stand for this one's.
        self.like: Header | None = None


@final
class Context:
    def __init__(
        self, module: Module, triple: str, layout: DataLayout, debug: DebugNodes, deferred: Deferred
    ) -> None:
        self.module = module
        self.triple = triple
        self.layout = layout
        # Of the LLVM that is to read the text.
        self.release = debug.release
        self.types = TypeTable()
        self.deferred = deferred
        self.constants = ConstantTexts(self.types, deferred, debug.release)
        self.metadata = debug.metadata
        self.debug = debug
        self.locations = DebugLocations(self.debug)
        self.addresses: dict[str, Address] = {}
        self.functions: dict[str, Header] = {}
        self.intrinsics: dict[tuple[str, Type, tuple[Type, ...]], Intrinsic] = {}
        # The node that was made for each attribute of aliasing, loops and so on.
        self.annotations: dict[Attribute, Node] = {}
        self.parameter_texts: dict[Attribute, tuple[str, list[Type]]] = {}
        # Blocks whose address can be taken, by their function and tag.
        self.tagged_blocks: dict[tuple[str, int], Block] = {}
        # Ops that refer to a symbol whose name starts with "llvm.".
        self.uses_of_reserved_names: list[Operation] = []
        self.attribute_groups: dict[str, str] = {}
        self.call_groups: dict[str, str] = {}
        # The ops with rules that only LLVM checks, each by the symbol that LLVM would name.
        self.doubtful: dict[str, Operation] = {}

    def address_of(self, symbol: str) -> Address:
        address = self.addresses.get(symbol)
        if address is None:
            hint = suggestion(symbol, self.addresses)
            raise RefusalError(f"refers to @{symbol}, which is no function or global{hint}")
        return address

    def text_of(self, value: Value) -> str:
        """A folded constant is spelt only if an instruction uses it."""
        if not value.text:
            constant = value.note
            assert isinstance(constant, Constant)
            value.text = self.constants.text(constant)
        return value.text

    def spelt(self, attributes: str) -> str:
        """A list of attributes as the release has them."""
        if self.release == CURRENT_RELEASE or not attributes:
            return attributes
        from pytranslate.writers.llvmir.older.attributes import older_attributes

        return older_attributes(attributes, self.release)

    def group(self, attributes: str) -> str:
        """The reference to an attribute group, with a space before it; empty for no attributes."""
        attributes = self.spelt(attributes)
        if not attributes:
            return ""
        found = self.attribute_groups.get(attributes)
        if found is None:
            found = self.attribute_groups[attributes] = f" #{len(self.attribute_groups)}"
        return found

    def call_group(self, attributes: str) -> str:
        """Those of calls are numbered last, when every intrinsic has been declared."""
        if attributes and attributes not in self.call_groups:
            self.call_groups[attributes] = self.deferred.blank()
        return self.call_groups.get(attributes, "")

    def number_call_groups(self, blanks: dict[str, str]) -> None:
        for attributes, blank in blanks.items():
            self.deferred.settle(blank, self.group(attributes))

    def doubt(self, op: Operation) -> None:
        self.doubtful.setdefault(op.symbol or "", op)

    def warn(self, op: Operation, message: str) -> None:
        self.module.source.warnings.append((op.offset, f"'{op.name}' {message}"))
