"""The walk over a function's ops, and what each source value has become."""

from collections.abc import Callable, Sequence
from typing import Any, Final, final

from pytranslate.dialects.spirv.types import ArrayType
from pytranslate.errors import InputError
from pytranslate.ir.attributes import IntegerAttr
from pytranslate.ir.building import build
from pytranslate.ir.entities import Type
from pytranslate.ir.operations import Block, Module, Operation, Value
from pytranslate.ir.symbols import SymbolTables
from pytranslate.ir.types import MemRefType
from pytranslate.lowerings.gpu_to_spirv.emitter import Emitter, Signatures, Values
from pytranslate.lowerings.gpu_to_spirv.types import (
    CannotLowerError,
    Storage,
    TypeConverter,
    scalar_of,
)
from pytranslate.verifier.rules import Rules

# An index that is a number while it is known.
Extent = int | Value
WorkgroupSize = tuple[int, ...] | None

_ADVICE: Final = {
    "gpu.launch": "run --gpu-kernel-outlining first",
    "scf.forall": "run --scf-forall-to-for first",
    "vector.contract": "lower it to one-dimensional vector ops first",
}


@final
class View:
    """A memref: a window on the array that `path` leads to from the pointer `base`.

    SPIR-V for Vulkan has no pointer arithmetic, so a view exists only while lowering. Where
    `is_bare`, the base points to the first slot itself.
    """

    def __init__(self, storage: Storage, base: Value, path: Values, is_bare: bool = False) -> None:
        self.storage = storage
        self.base = base
        self.path = path
        self.is_bare = is_bare
        self.offset: Extent = 0
        self.sizes: list[Extent] = []
        self.strides: list[Extent] = []

    def window(self, offset: Extent, sizes: list[Extent], strides: list[Extent]) -> "View":
        view = View(self.storage, self.base, self.path, self.is_bare)
        view.offset, view.sizes, view.strides = offset, sizes, strides
        return view


Lowered = Value | View


@final
class Program:
    """The `spirv.module` that is being built, as its functions share it."""

    def __init__(self, source: Module, types: TypeConverter) -> None:
        self.source = source
        self.types = types
        self.symbols = SymbolTables()
        self.signatures: Signatures = {}
        self.variables: list[Operation] = []
        self.functions: list[Operation] = []
        # The name and type of the variable behind a built-in's name or a `memref.global`.
        self.shared: dict[object, tuple[str, Type]] = {}
        # The name of each lowered callee, and the built-in variables that it reads.
        self.callees: dict[tuple[Operation, WorkgroupSize], tuple[str, dict[str, None]]] = {}
        self.call_stack: list[Operation] = []
        self.inlined_ops = 0
        self._uses: dict[str, int] = {}

    def unique_name(self, wanted: str) -> str:
        name = wanted
        while name in self._uses:
            self._uses[wanted] += 1
            name = f"{wanted}_{self._uses[wanted]}"
        self._uses[name] = 0
        return name

    def add_variable(self, wanted: str, type: Type, at: Operation, **attributes: Any) -> str:
        name = self.unique_name(wanted)
        attributes.update(sym_name=name, type=type)
        self.variables.append(build("spirv.GlobalVariable", attributes=attributes, at=at))
        return name


@final
class Lowering(Emitter):
    """Of one `spirv.func`. `op` is the source op that is being lowered."""

    def __init__(self, program: Program, function: Operation, size: WorkgroupSize) -> None:
        super().__init__(program.signatures)
        self.program = program
        self.types = program.types
        self.target = program.types.target
        self.workgroup_size = size
        self.built_ins: dict[str, None] = {}
        self.op = function
        self.lowered: dict[Value, Lowered] = {}
        self.enter(function)

    def enter(self, op: Operation) -> None:
        self.op = op
        self.offset = op.offset
        self.location = op.location

    def get(self, source: Value) -> Value:
        found = self.lowered[source]
        if isinstance(found, View):
            self.types.register(source.type)
        assert isinstance(found, Value)
        return found

    def get_all(self, sources: Sequence[Value]) -> Values:
        return [self.get(source) for source in tuple(sources)]

    def view(self, source: Value) -> View:
        found = self.lowered[source]
        if not isinstance(found, View):
            raise CannotLowerError(f"needs a memref in place of '{source.type}'")
        return found

    def define(self, sources: Sequence[Value], values: list[Any]) -> None:
        for index in range(len(sources)):
            self.lowered[sources[index]] = values[index]

    def result_type(self) -> Type:
        return self.types.register(self.op.result.type)

    def run(self, block: Block, arguments: list[Any]) -> Operation:
        """Lowers all of a block but its terminator, which it returns."""
        around, ops = self.op, block.ops
        self.define(block.arguments, arguments)
        try:
            for index in range(len(ops) - 1):
                self._lower(ops[index])
        except CannotLowerError as refusal:
            raise self.op.error(str(refusal)) from None
        self.enter(around)
        return ops[-1]

    def evaluate(self, block: Block, arguments: Values) -> Values:
        """Lowers a block, and gives the operands of its terminator."""
        return self.get_all(self.run(block, arguments).operands)

    def _lower(self, op: Operation) -> None:
        self.enter(op)
        name = op.signature.name
        computations = elementwise.get(name)
        if computations is not None:
            self.lowered[op.result] = self.by_lane(computations[0], op.result.type)
            return
        handlers = lowers.get(name)
        if handlers is None:
            raise unsupported(op)
        result = handlers[0](self, op)
        if isinstance(result, list):
            self.define(op.results, result)
        elif result is not None:
            self.lowered[op.result] = result

    def by_lane(self, compute: Callable[..., Value], result: Type) -> Value:
        """Applies a function of scalars or vectors to the op's operands, which may be arrays."""
        type = self.types.register(result)
        scalar = scalar_of(self.op.operands[0].type)
        values = self.get_all(self.op.operands)
        if not isinstance(type, ArrayType):
            return compute(self, scalar, *values)
        rows = zip(*[self.lanes(value) for value in values], strict=True)
        return self.assemble(type, [compute(self, scalar, *row) for row in rows])

    # ---- Indices

    def extent(self, source: int | Value) -> Extent:
        if isinstance(source, int):
            return source
        value = self.get(source)
        known = value.op.signature.attributes.get("value") if value.op is not None else None
        return known.value if isinstance(known, IntegerAttr) and self.is_constant(value) else value

    def index(self, extent: Extent) -> Value:
        return self.constant(self.types.index, extent) if isinstance(extent, int) else extent

    def add(self, left: Extent, right: Extent) -> Extent:
        if isinstance(left, int):
            return left + right if isinstance(right, int) else self.add(right, left)
        return left if isinstance(right, int) and right == 0 else self.binary("IAdd", left, right)

    def multiply(self, left: Extent, right: Extent) -> Extent:
        if isinstance(left, int):
            return left * right if isinstance(right, int) else self.multiply(right, left)
        if isinstance(right, int) and right in (0, 1):
            return left if right else 0
        return self.binary("IMul", left, right)

    def row_major_strides(self, sizes: list[Extent]) -> list[Extent]:
        strides: list[Extent] = [1] if sizes else []
        for size in reversed(sizes[1:]):
            strides.append(self.multiply(strides[-1], size))
        return strides[::-1]

    def linear_index(
        self, start: Extent, indices: Sequence[Value], strides: list[Extent]
    ) -> Extent:
        for at in range(len(indices)):
            start = self.add(start, self.multiply(self.extent(indices[at]), strides[at]))
        return start


def as_memref(type: Type) -> MemRefType:
    assert isinstance(type, MemRefType)
    return type


def unsupported(op: Operation) -> InputError:
    advice = _ADVICE.get(op.name)
    return op.error("has no lowering to SPIR-V" + (f"; {advice}" if advice else ""))


# Gets the lowering and the op. It returns what the result has become, a list for several, or None.
lowers: Final[Rules[Callable[[Lowering, Operation], Any]]] = Rules()
# Gets the lowering, the scalar type of the first operand, and the operands as scalars or vectors.
elementwise: Final[Rules[Callable[..., Value]]] = Rules()
