"""Data-sharing clauses, and the privatizers and reductions that they name."""

from pytranslate.dialects.llvm.types import LLVMFunctionType
from pytranslate.dialects.omp.clauses import bound_count, symbol_paths
from pytranslate.errors import counted
from pytranslate.ir.entities import Type
from pytranslate.ir.operations import Operation, Region, types_of
from pytranslate.ir.symbols import SymbolTables
from pytranslate.ir.types import FunctionType, MemRefType
from pytranslate.verifier.rules import op_rule, signature_rule

_REDUCTION_CLAUSES = {
    **dict.fromkeys(("omp.loop", "omp.parallel", "omp.sections"), ("reduction",)),
    **dict.fromkeys(("omp.teams", "omp.wsloop"), ("reduction",)),
    "omp.task": ("in_reduction",),
    "omp.taskgroup": ("task_reduction",),
    "omp.taskloop": ("reduction", "in_reduction"),
}


def check_parallel_lists(op: Operation, values: str, attribute: str) -> None:
    """An array attribute has an element for each value of an operand field."""
    signature = op.signature
    given = len(signature.array(attribute) or signature.numbers(attribute))
    wanted = len(signature.types(values))
    if given != wanted:
        raise op.error(
            f"has {counted(wanted, 'value')} as '{values}', but {given} in '{attribute}'"
        )


def check_distinct(op: Operation, *fields: str) -> None:
    values = [value for field in fields for value in op.group(field)]
    if len(set(values)) != len(values):
        raise op.error(f"lists one variable twice in '{' and '.join(fields)}'")


def declaration(
    op: Operation, symbols: SymbolTables, path: tuple[str, ...], *kinds: str
) -> Operation:
    found = symbols.find_path(op, path)
    if found is None or found.name not in kinds:
        raise op.error(f"names @{'::@'.join(path)}, but there is no '{kinds[0]}' of that name")
    return found


def _arguments(region: Region) -> tuple[Type, ...]:
    return types_of(region.blocks[0].arguments) if region.blocks else ()


def _variable_type(privatizer: Operation) -> Type | None:
    return next((type for region in privatizer.regions for type in _arguments(region)), None)


@signature_rule(
    *("omp.distribute", "omp.parallel", "omp.sections", "omp.single", "omp.taskloop", "omp.teams")
)
def _allocators(op: Operation) -> None:
    if len(op.signature.types("allocate_vars")) != len(op.signature.types("allocator_vars")):
        raise op.error("needs one allocator for each variable of its allocate clause")


@op_rule(*_REDUCTION_CLAUSES, "omp.distribute", "omp.section", "omp.simd", "omp.single")
@op_rule("omp.target", "omp.target_data")
def _region_arguments(op: Operation, _: SymbolTables) -> None:
    owner = op.parent_op if op.name == "omp.section" else op
    wanted = 0 if owner is None else bound_count(owner)
    if len(_arguments(op.regions[0])) < wanted:
        raise op.error(f"needs {counted(wanted, 'argument')} in its region, for its clauses")


@op_rule(*_REDUCTION_CLAUSES)
def _reductions(op: Operation, symbols: SymbolTables) -> None:
    for clause in _REDUCTION_CLAUSES[op.name]:
        check_parallel_lists(op, f"{clause}_vars", f"{clause}_syms")
        variables = op.group(f"{clause}_vars")
        if variables and f"{clause}_byref" in op.signature.attributes:
            check_parallel_lists(op, f"{clause}_vars", f"{clause}_byref")
        for variable, path in zip(variables, symbol_paths(op, clause), strict=True):
            reduction = declaration(op, symbols, path, "omp.declare_reduction")
            for type in _arguments(reduction.region("atomicReductionRegion"))[:1]:
                if type is not variable.type:
                    raise op.error(f"reduces a '{variable.type}', but @{path[-1]} takes '{type}'")
    check_distinct(op, *[f"{clause}_vars" for clause in _REDUCTION_CLAUSES[op.name]])


@op_rule("omp.parallel")
def _privates(op: Operation, symbols: SymbolTables) -> None:
    check_parallel_lists(op, "private_vars", "private_syms")
    for variable, path in zip(op.group("private_vars"), symbol_paths(op, "private"), strict=True):
        type = _variable_type(declaration(op, symbols, path, "omp.private"))
        if type is not None and type is not variable.type:
            raise op.error(f"makes a '{variable.type}' private, but @{path[-1]} takes '{type}'")


@op_rule("omp.simd")
def _simd_privates(op: Operation, symbols: SymbolTables) -> None:
    for path in symbol_paths(op, "private"):
        privatizer = declaration(op, symbols, path, "omp.private")
        if privatizer.signature.case("data_sharing_type") == "firstprivate":
            raise op.error(f"cannot have a firstprivate variable, which @{path[-1]} makes")


@op_rule("omp.single")
def _copy_functions(op: Operation, symbols: SymbolTables) -> None:
    check_parallel_lists(op, "copyprivate_vars", "copyprivate_syms")
    paths = symbol_paths(op, "copyprivate")
    for variable, path in zip(op.group("copyprivate_vars"), paths, strict=True):
        function = declaration(op, symbols, path, "llvm.func", "func.func")
        type = function.signature.type("function_type")
        assert isinstance(type, FunctionType | LLVMFunctionType)
        inputs = type.inputs if isinstance(type, FunctionType) else type.parameters
        if inputs != (variable.type, variable.type):
            raise op.error(f"needs @{path[-1]} to take two values of type '{variable.type}'")


def _check_takes(op: Operation, name: str, region: Region, type: Type | None, count: int) -> None:
    if _arguments(region) != (type,) * count:
        typed = "" if type is None else f" of type '{type}'"
        raise op.error(f"needs its {name} region to take {counted(count, 'argument')}{typed}")


def _check_exits(region: Region, types: tuple[Type | None, ...]) -> None:
    for block in region.blocks:
        last = block.ops[-1]
        if not last.successors and last.name != "omp.yield":
            raise last.error("cannot end a region of 'omp.private'; use 'omp.yield'")
        if not last.successors and types_of(last.operands) != types:
            raise last.error(f"must yield {f'one {types[0]}' if types else 'nothing'} here")


@op_rule("omp.private")
def _privatizer(op: Operation, _: SymbolTables) -> None:
    is_first = op.signature.case("data_sharing_type") == "firstprivate"
    if is_first != bool(op.region("copy_region").blocks):
        raise op.error("needs a copy region if it is firstprivate, and must have none otherwise")
    type = _variable_type(op)
    for name, count in (("init", 2), ("copy", 2), ("dealloc", 1)):
        region = op.region(f"{name}_region")
        if region.blocks:
            _check_takes(op, name, region, type, count)
            _check_exits(region, (type,) * (count - 1))


@op_rule("omp.declare_reduction")
def _reduction(op: Operation, _: SymbolTables) -> None:
    type = op.signature.type("type")
    alloc, initializer, combiner, atomic, cleanup, _data = op.regions
    _check_takes(op, "init", initializer, type, 2 if alloc.blocks else 1)
    _check_takes(op, "combiner", combiner, type, 2)
    if cleanup.blocks:
        _check_takes(op, "cleanup", cleanup, type, 1)
    for name, region in (("alloc", alloc), ("init", initializer), ("combiner", combiner)):
        for block in region.blocks:
            if block.ops[-1].name == "omp.yield" and types_of(block.ops[-1].operands) != (type,):
                raise op.error(f"needs its {name} region to yield one '{type}'")
    if atomic.blocks:
        pointer = next(iter(_arguments(atomic)), None)
        _check_takes(op, "atomic", atomic, pointer, 2)
        if pointer is None or not may_point_to(pointer, type):
            raise op.error(f"needs its atomic region to take pointers to '{type}'")


def may_point_to(pointer: Type, element: Type) -> bool:
    if isinstance(pointer, MemRefType):
        return pointer.element is element
    return pointer.name == "llvm.ptr"
