"""Collects a module's instructions, section by section, and joins them in the required order.

Types and constants are deduplicated by their words. The capabilities, extensions and version come
last: `finish` takes them as given, or as `requirements.least_triple` works them out from `body`.
"""

from typing import Final, final

from pytranslate.errors import NO_OFFSET, InputError
from pytranslate.spirv.grammar import CORE, FIRST_VERSION, MAGIC, MAX_WORDS, OPCODES, enumerant
from pytranslate.spirv.words import number_words, packed, string_words

_CONTINUED: Final = {
    OPCODES[name]: OPCODES[f"{name}ContinuedINTEL"]
    for name in ("OpTypeStruct", "OpConstantComposite", "OpSpecConstantComposite")
}
_LONGEST_NAME: Final = 4 * (MAX_WORDS - 3) - 1
_TYPE_INT: Final = OPCODES["OpTypeInt"]
_CONSTANT: Final = OPCODES["OpConstant"]
_DECORATE: Final = OPCODES["OpDecorate"]
_NAME: Final = OPCODES["OpName"]


@final
class Triple:
    """A version, with the names of the capabilities and extensions."""

    def __init__(self, version: int = FIRST_VERSION) -> None:
        self.version = version
        self.capabilities: list[str] = []
        self.extensions: list[str] = []


@final
class Builder:
    """`offset` is the place in the input that an error of the builder's is reported at."""

    def __init__(self) -> None:
        self.bound = 1
        self.offset = NO_OFFSET
        # Whether a long struct or constant may go on in Intel's continued instructions.
        self.may_continue = True
        # Unless it is None, this gathers the offset of each instruction, by opcode and operands.
        self.origins: dict[tuple[int, ...], int] | None = None
        # The sections, in their order.
        self.imports: list[int] = []
        self.memory_model: list[int] = []
        self.entry_points: list[int] = []
        self.execution_modes: list[int] = []
        self.sources: list[int] = []
        self.names: list[int] = []
        self.processes: list[int] = []
        self.annotations: list[int] = []
        self.globals: list[int] = []
        self.declarations: list[int] = []
        self.code: list[int] = []
        self._known: dict[tuple[object, ...], int] = {}
        self._strings: dict[str, int] = {}
        self._sets: dict[str, int] = {}

    def new_id(self) -> int:
        self.bound += 1
        return self.bound - 1

    def emit(self, section: list[int], opcode: int, operands: list[int]) -> None:
        """`operands` are all the words after the first, the result's type and id included."""
        count = len(operands) + 1
        if self.origins is not None:
            self.origins.setdefault((opcode, *operands), self.offset)
        if count > MAX_WORDS:
            self._emit_in_parts(section, opcode, operands)
        else:
            section.append(count << 16 | opcode)
            section.extend(operands)

    def too_long(self, opcode: int, count: int) -> InputError:
        entry = CORE.find(opcode)
        assert entry is not None
        return InputError(
            self.offset,
            f"this needs an {entry.name} of {count} words, "
            f"but a SPIR-V instruction holds at most {MAX_WORDS}",
        )

    def _emit_in_parts(self, section: list[int], opcode: int, operands: list[int]) -> None:
        if opcode not in _CONTINUED or not self.may_continue:
            raise self.too_long(opcode, len(operands) + 1)
        for start in range(0, len(operands), MAX_WORDS - 1):
            part = operands[start : start + MAX_WORDS - 1]
            self.emit(section, _CONTINUED[opcode] if start else opcode, part)

    def result(self, section: list[int], opcode: int, type: int, operands: list[int]) -> int:
        """Emits an instruction that has a typed result, and gives the result's id."""
        result = self.new_id()
        self.emit(section, opcode, [type, result] + operands)
        return result

    def type(self, opcode: int, operands: list[int], variant: object = None) -> int:
        """Aggregates and pointers with the same words stay apart if their `variant` differs.

        The type is new, and so yet to be decorated, if its id is at least the `bound` before.
        """
        key: tuple[object, ...] = (opcode, variant, *operands)
        found = self._known.get(key, 0)
        if not found:
            found = self._known[key] = self.new_id()
            self.emit(self.globals, opcode, [found] + operands)
        return found

    def constant(self, opcode: int, type: int, operands: list[int]) -> int:
        """Any global instruction whose words alone say what its typed result is."""
        key: tuple[object, ...] = (opcode, type, *operands)
        found = self._known.get(key, 0)
        if not found:
            found = self._known[key] = self.result(self.globals, opcode, type, operands)
        return found

    def integer_type(self, width: int, is_signed: bool = False) -> int:
        return self.type(_TYPE_INT, [width, int(is_signed)])

    def integer(self, value: int, width: int = 32, is_signed: bool = False) -> int:
        type = self.integer_type(width, is_signed)
        return self.constant(_CONSTANT, type, number_words(value, width, is_signed))

    def text(self, text: str) -> list[int]:
        """The words of a string that means something, so that it cannot be cut."""
        if "\0" in text:
            raise InputError(self.offset, "a string in SPIR-V cannot hold a NUL character")
        return string_words(text)

    def string(self, text: str) -> int:
        """The id of an `OpString`."""
        return self._named(self._strings, self.sources, "OpString", text)

    def import_set(self, name: str) -> int:
        return self._named(self._sets, self.imports, "OpExtInstImport", name)

    def _named(self, known: dict[str, int], section: list[int], opname: str, text: str) -> int:
        if text not in known:
            known[text] = self.new_id()
            self.emit(section, OPCODES[opname], [known[text]] + self.text(text))
        return known[text]

    def name(self, target: int, text: str) -> None:
        """A name only helps debugging, so one that cannot be held is cut."""
        self.emit(self.names, _NAME, [target] + _name_words(text))

    def decorate(self, target: int, decoration: str, operands: list[int]) -> None:
        words = [target, enumerant("Decoration", decoration)] + operands
        self.emit(self.annotations, _DECORATE, words)

    def decorate_member(
        self, struct: int, member: int, decoration: str, operands: list[int]
    ) -> None:
        words = [struct, member, enumerant("Decoration", decoration)] + operands
        self.emit(self.annotations, OPCODES["OpMemberDecorate"], words)

    def set_memory_model(self, addressing: str, memory: str) -> None:
        models = [enumerant("AddressingModel", addressing), enumerant("MemoryModel", memory)]
        self.emit(self.memory_model, OPCODES["OpMemoryModel"], models)

    def _sections(self) -> list[list[int]]:
        return [
            *(self.imports, self.memory_model, self.entry_points, self.execution_modes),
            *(self.sources, self.names, self.processes, self.annotations, self.globals),
            *(self.declarations, self.code),
        ]

    def body(self) -> list[int]:
        """Every instruction but the capabilities and extensions."""
        words: list[int] = []
        for section in self._sections():
            words.extend(section)
        return words

    def finish(self, triple: Triple, generator: int = 0) -> bytes:
        head = [MAGIC, triple.version, generator, self.bound, 0]
        for capability in triple.capabilities:
            self.emit(head, OPCODES["OpCapability"], [enumerant("Capability", capability)])
        for extension in triple.extensions:
            self.emit(head, OPCODES["OpExtension"], self.text(extension))
        return packed(head, *self._sections())


def _name_words(text: str) -> list[int]:
    return string_words(text.partition("\0")[0][:_LONGEST_NAME])
