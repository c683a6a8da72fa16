"""Writes one instruction of OpenCL.DebugInfo.100 or of NonSemantic.Shader.DebugInfo.100."""

from mypy_extensions import mypyc_attr

from pytranslate.dialects.llvm.types import VOID
from pytranslate.dialects.llvm.verbatim import Node
from pytranslate.spirv.grammar import OPCODES, enum_table, extended_set
from pytranslate.writers.kernel.code import Code
from pytranslate.writers.kernel.debug.lines import node_of, number_of, path_of, text_of
from pytranslate.writers.kernel.unit import Unit

_OPENCL = "OpenCL.DebugInfo.100"
_NON_SEMANTIC = "NonSemantic.Shader.DebugInfo.100"
_FLAGS = {
    **{
        f"DIFlag{name}": f"FlagIs{name}" for name in ("Public", "Protected", "Private", "EnumClass")
    },
    **{
        f"DIFlag{name}": f"Flag{name}"
        for name in (
            *("FwdDecl", "Artificial", "Explicit", "Prototyped", "ObjectPointer", "StaticMember"),
            *("LValueReference", "RValueReference", "TypePassByValue", "TypePassByReference"),
        )
    },
    **dict.fromkeys(("DISPFlagLocalToUnit", "isLocal"), "FlagIsLocal"),
    **dict.fromkeys(("DISPFlagDefinition", "isDefinition"), "FlagIsDefinition"),
    **dict.fromkeys(("DISPFlagOptimized", "isOptimized"), "FlagIsOptimized"),
}


def flags_of(node: Node) -> list[object]:
    return [*node.get("flags", ()), *node.get("spFlags", ())]


@mypyc_attr(allow_interpreted_subclasses=True)
class DebugSet:
    """The two sets have nearly the same operands, but the non-semantic one takes only ids."""

    def __init__(self, unit: Unit) -> None:
        self.unit = unit
        self.builder = unit.builder
        self.is_non_semantic = unit.settings.is_debug_non_semantic
        self._name = _NON_SEMANTIC if self.is_non_semantic else _OPENCL
        table = extended_set(self._name)
        assert table is not None
        self._numbers = table.numbers
        self._sources: dict[Node | None, int] = {}

    def _start(self, name: str) -> list[int]:
        return [self.builder.import_set(self._name), self._numbers[f"Debug{name}"]]

    def add(self, name: str, *operands: int) -> int:
        """Among the globals, once for equal operands."""
        words = [*self._start(name), *operands]
        return self.builder.constant(OPCODES["OpExtInst"], self.void(), words)

    def emit(self, section: list[int], id: int, name: str, *operands: int) -> int:
        """With a new id if `id` is 0."""
        id = id or self.builder.new_id()
        words = [self.void(), id, *self._start(name), *operands]
        self.builder.emit(section, OPCODES["OpExtInst"], words)
        return id

    def in_code(self, code: Code, name: str, *operands: int) -> None:
        code.emit(OPCODES["OpExtInst"], self.void(), self._start(name) + list(operands))

    def void(self) -> int:
        return self.unit.types.id(VOID)

    def none(self) -> int:
        return self.add("InfoNone")

    def literal(self, number: int) -> int:
        return self.builder.integer(number) if self.is_non_semantic else number & 0xFFFFFFFF

    def case(self, kind: str, name: str) -> int:
        return self.literal(enum_table(f"{_OPENCL}.Debug{kind}").numbers[name])

    def number(self, node: Node, field: str) -> int:
        return self.literal(number_of(node, field))

    def size(self, node: Node, field: str) -> int:
        value = node.get(field)
        bits = value if isinstance(value, int) else 0
        return self.builder.integer(bits, 64 if bits >> 32 and not self.is_non_semantic else 32)

    def text(self, node: Node, field: str = "name") -> int:
        return self.builder.string(text_of(node, field))

    def flags(self, node: Node, *more: str) -> int:
        names = [*flags_of(node), *(name for name in _FLAGS if node.get(name) is True), *more]
        numbers, mask = enum_table(f"{_OPENCL}.DebugInfoFlags").numbers, 0
        for name in names:
            mask |= numbers[_FLAGS[name]] if isinstance(name, str) and name in _FLAGS else 0
        return self.literal(mask)

    def source(self, node: Node) -> int:
        file = node_of(node, "file")
        if file not in self._sources:
            self._sources[file] = self.add("Source", self.builder.string(path_of(file)))
        return self._sources[file]

    def place(self, node: Node) -> list[int]:
        """The source, line and column."""
        return [self.source(node), self.number(node, "line"), self.number(node, "column")]
