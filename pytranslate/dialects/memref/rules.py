"""The memref dialect's checks that its table cannot state."""

from pytranslate.dialects.memref.layout import DYNAMIC_INDEX
from pytranslate.dialects.scf.rules import check_block
from pytranslate.errors import counted
from pytranslate.ir.attributes import ArrayAttr, IntegerAttr
from pytranslate.ir.elements import DenseElementsAttr
from pytranslate.ir.entities import Type
from pytranslate.ir.operations import Operation
from pytranslate.ir.symbols import SymbolTables
from pytranslate.ir.types import DYNAMIC, MemRefType, ShapedType
from pytranslate.verifier.functions import find_symbol
from pytranslate.verifier.rules import op_rule, signature_rule


def _named(names: str) -> list[str]:
    return [f"memref.{name}" for name in names.split()]


def as_shaped(type: Type) -> ShapedType:
    assert isinstance(type, ShapedType)
    return type


def check_indices(op: Operation, container: str, indices: str = "indices") -> None:
    type, count = as_shaped(op.signature.types(container)[0]), len(op.signature.types(indices))
    if count != len(type.shape):
        raise op.error(f"needs {len(type.shape)} indices for '{type}', not {count}")


def check_index_list(op: Operation, static: str, dynamic: str, count: int) -> None:
    numbers = op.signature.numbers(static)
    if len(numbers) != count:
        raise op.error(f"needs {counted(count, 'entry')} in '{dynamic}', not {len(numbers)}")
    if numbers.count(DYNAMIC_INDEX) != len(op.signature.types(dynamic)):
        raise op.error(f"needs a value in '{dynamic}' for each dynamic entry of '{static}'")


@signature_rule(*_named("load store atomic_rmw generic_atomic_rmw"))
def _access(op: Operation) -> None:
    check_indices(op, "memref")


@signature_rule("memref.atomic_rmw")
def _atomic_kind(op: Operation) -> None:
    kind = op.signature.case("kind")
    if kind != "assign" and kind.endswith("f") == (op.result.type.name == "integer"):
        raise op.error(f"cannot apply {kind} to '{op.result.type}'")


@op_rule("memref.generic_atomic_rmw")
def _atomic_body(op: Operation, _: SymbolTables) -> None:
    if not op.regions[0].blocks:
        raise op.error("needs a body")
    types = op.signature.result_types
    check_block(op, op.regions[0].blocks[0], types, "memref.atomic_yield", types)


@op_rule("memref.alloca_scope")
def _scope(op: Operation, _: SymbolTables) -> None:
    results = op.signature.result_types
    check_block(op, op.regions[0].blocks[0], (), "memref.alloca_scope.return", results)


@signature_rule(*_named("alloc alloca"))
def _allocation(op: Operation) -> None:
    wanted = as_shaped(op.result.type).shape.count(DYNAMIC)
    if len(op.signature.types("dynamicSizes")) != wanted:
        raise op.error(f"needs {counted(wanted, 'size')} for '{op.result.type}'")


@signature_rule(*_named("cast subview reinterpret_cast collapse_shape expand_shape"))
def _same_memory(op: Operation) -> None:
    source, result = op.operands[0].type, op.result.type
    assert isinstance(source, MemRefType)
    assert isinstance(result, MemRefType)
    if source.element is not result.element or source.memory_space is not result.memory_space:
        raise op.error(f"cannot view '{source}' as '{result}': the element or memory space differs")


def _agree(first: tuple[int, ...], second: tuple[int, ...]) -> bool:
    pairs = zip(first, second, strict=False)
    return len(first) == len(second) and all(a == b or DYNAMIC in (a, b) for a, b in pairs)


@signature_rule(*_named("cast memory_space_cast copy"))
def _same_shape(op: Operation) -> None:
    first, second = map(as_shaped, op.signature.operand_types + op.signature.result_types)
    if first.is_ranked and second.is_ranked and not _agree(first.shape, second.shape):
        raise op.error(f"needs '{first}' and '{second}' to have compatible shapes")


@signature_rule("memref.subview")
def _subview(op: Operation) -> None:
    for name in ("offsets", "sizes", "strides"):
        check_index_list(op, f"static_{name}", name, len(as_shaped(op.operands[0].type).shape))
    sizes = [DYNAMIC if n == DYNAMIC_INDEX else n for n in op.signature.numbers("static_sizes")]
    shape = as_shaped(op.result.type).shape
    remaining = iter(sizes)
    is_kept = [size for size in sizes if size != 1] == [size for size in shape if size != 1]
    if not is_kept or not all(size in remaining for size in shape):
        raise op.error(f"has sizes that do not give '{op.result.type}'")


@signature_rule("memref.reinterpret_cast")
def _reinterpret(op: Operation) -> None:
    check_index_list(op, "static_offsets", "offsets", 1)
    for name in ("sizes", "strides"):
        check_index_list(op, f"static_{name}", name, len(as_shaped(op.result.type).shape))


def reassociation(op: Operation) -> list[list[int]]:
    groups = [
        group for group in op.signature.array("reassociation") if isinstance(group, ArrayAttr)
    ]
    return [[n.value for n in group.elements if isinstance(n, IntegerAttr)] for group in groups]


@signature_rule(*_named("collapse_shape expand_shape"))
def _reshape(op: Operation) -> None:
    wide, narrow = as_shaped(op.operands[0].type), as_shaped(op.result.type)
    if op.name == "memref.expand_shape":
        wide, narrow = narrow, wide
        check_index_list(op, "static_output_shape", "output_shape", len(wide.shape))
    groups = reassociation(op)
    listed = [dimension for group in groups for dimension in group]
    covers = listed == list(range(len(wide.shape))) if groups else wide.count == 1
    if not covers or not all(groups) or len(groups) != len(narrow.shape):
        raise op.error(f"needs a group of the dimensions of '{wide}' for each of '{narrow}'")
    if wide.is_static and narrow.is_static and wide.count != narrow.count:
        raise op.error(f"needs '{wide}' and '{narrow}' to have as many elements")


@signature_rule("memref.extract_strided_metadata")
def _metadata(op: Operation) -> None:
    if len(op.results) != 2 + 2 * len(as_shaped(op.operands[0].type).shape):
        raise op.error("gives a size and a stride for each dimension")


@signature_rule("memref.global")
def _global(op: Operation) -> None:
    type, value = op.signature.type("type"), op.attr("initial_value")
    if not isinstance(type, MemRefType) or not type.is_static:
        raise op.error(f"needs a memref of static shape, not '{type}'")
    if isinstance(value, DenseElementsAttr) and (
        value.type.shape != type.shape or value.type.element is not type.element
    ):
        raise op.error(f"cannot initialize '{type}' with '{value.type}'")


@op_rule("memref.get_global")
def _get_global(op: Operation, symbols: SymbolTables) -> None:
    type = find_symbol(op, symbols, op.symbol or "", ("memref.global",)).signature.type("type")
    if type is not op.result.type:
        raise op.error(f"needs its result to be '{type}', not '{op.result.type}'")
