"""What every part of the writer shares about the module being written."""

from collections.abc import Callable
from typing import Final, final

from pytranslate.dialects.llvm.types import LLVMFunctionType
from pytranslate.errors import InputError
from pytranslate.ir.entities import Type
from pytranslate.ir.operations import Module, Operation
from pytranslate.lowerings.kernel.limits import Limits
from pytranslate.spirv.builder import Builder
from pytranslate.spirv.grammar import OPCODES, enumerant
from pytranslate.writers.kernel.constants import Constants
from pytranslate.writers.kernel.features import Features
from pytranslate.writers.kernel.finished_code import FinishedCode
from pytranslate.writers.kernel.pointees import Pointees
from pytranslate.writers.kernel.pointers import TypesById
from pytranslate.writers.kernel.settings import Settings
from pytranslate.writers.kernel.types import Types

_DECORATE: Final = OPCODES["OpDecorate"]
_ALIGNMENT: Final = enumerant("Decoration", "Alignment")
# A target may have these more than once, with different operands.
_REPEATABLE: Final = {
    enumerant("Decoration", name)
    for name in (
        *("FuncParamAttr", "UserSemantic", "CacheControlLoadINTEL", "CacheControlStoreINTEL"),
        *[f"Function{kind}ModeINTEL" for kind in ("Rounding", "Denorm", "FloatingPoint")],
    )
}


@final
class Symbol:
    """A function or a variable. `uses` are those that its body or its initializer names."""

    def __init__(self, id: int, type: Type, op: Operation | None) -> None:
        self.id = id
        self.type = type
        self.op = op
        self.uses: dict[Symbol, None] = {}
        self.forbids_contraction = False


@final
class Hint:
    """A decoration that helps a driver, and is not worth a later version to the module."""

    def __init__(self, words: list[int], version: int, extension: str = "") -> None:
        self.words = words
        self.version = version
        self.extension = extension
        self.targets: list[int] = []


@final
class Unit:
    """`pointers` has the typed pointer or handle that each id of such a type really has."""

    def __init__(
        self,
        module: Module,
        ops: dict[str, Operation],
        settings: Settings,
        limits: Limits,
        define_variable: Callable[["Unit", str], Symbol],
    ) -> None:
        self.module = module
        self.ops = ops
        self.settings = settings
        self.limits = limits
        self.builder = Builder()
        self.finished = FinishedCode(self.builder)
        self.features = Features(self.builder, settings)
        self.pointees = Pointees(ops)
        self.types = Types(self.builder, self.features, self.pointees)
        self.constants = Constants(module, self.types)
        self.pointers = TypesById()
        self.functions: dict[str, Symbol] = {}
        self.variables: dict[str, Symbol] = {}
        self.variable_ids: set[int] = set()
        # The variables whose initializers are being written.
        self.open_variables: set[str] = set()
        # The ids of specialization constants, which an ordinary constant cannot hold.
        self.specialized: set[int] = set()
        self.hints: dict[tuple[int, ...], Hint] = {}
        self.alias_ids: dict[object, int] = {}
        self._define_variable = define_variable
        self._decorated: set[tuple[int, ...]] = set()

    def refusal(self, message: str) -> InputError:
        return InputError(self.builder.offset, message)

    def warn(self, message: str) -> None:
        self.module.source.warnings.append((self.builder.offset, message))

    def function(self, name: str) -> Symbol:
        """A declaration is written only if this is asked of it."""
        found = self.functions.get(name)
        if found is None:
            type = self.pointees.of_function(name)
            found = self.functions[name] = Symbol(self.builder.new_id(), type, self.ops[name])
        return found

    def import_function(self, name: str, type: LLVMFunctionType) -> Symbol:
        """One that the module calls and does not declare."""
        if name not in self.functions:
            self.functions[name] = Symbol(self.builder.new_id(), type, None)
        return self.functions[name]

    def variable(self, name: str) -> Symbol:
        return self.variables.get(name) or self._define_variable(self, name)

    def decorate(self, target: int, words: list[int]) -> None:
        """`words` start with the decoration. Of two of one kind, the first is kept."""
        operands = [target] + words
        key = tuple(operands if words[0] in _REPEATABLE else operands[:2])
        if key not in self._decorated:
            self._decorated.add(key)
            self.builder.emit(self.builder.annotations, _DECORATE, operands)

    def decorate_as(self, target: int, name: str, *operands: int) -> None:
        self.decorate(target, [self.features.enumerant("Decoration", name), *operands])

    def align(self, pointer: int, alignment: int) -> None:
        if alignment:
            self.decorate(pointer, [_ALIGNMENT, min(alignment, 1 << 31)])

    def hint(self, words: list[int], version: int, extension: str = "") -> Hint:
        return self.hints.setdefault(tuple(words), Hint(words, version, extension))

    def link(self, target: int, name: str, linkage: str) -> None:
        words = self.builder.text(name) + [enumerant("LinkageType", linkage)]
        self.decorate_as(target, "LinkageAttributes", *words)
