"""Refuses the ops, clauses and types that have no lowering, before anything is changed."""

from typing import Final

from pytranslate.dialects.llvm.constraints import is_llvm_type
from pytranslate.dialects.omp.clauses import bound_count
from pytranslate.errors import InputError
from pytranslate.ir.operations import Operation, enclosing

_FIRST_BY_FLANG: Final = "flang rewrites it into other constructs before it prints LLVM dialect ops"
_OPS: Final = {
    "omp.loop": _FIRST_BY_FLANG,
    "omp.workshare": _FIRST_BY_FLANG,
    "omp.workshare.loop_wrapper": _FIRST_BY_FLANG,
    "omp.workdistribute": _FIRST_BY_FLANG,
    "omp.allocate_dir": "call omp_alloc instead",
    "omp.scan": "write the scan as a loop",
}
# The field behind each refused clause. These are refused on every op.
_CLAUSES: Final = {
    "allocate_vars": "allocate",
    "in_reduction_vars": "in_reduction",
    "task_reduction_vars": "task_reduction",
    "bare": "ompx_bare",
    "par_level_simd": "par_level_simd",
}
_CLAUSES_BY_OP: Final = {
    "omp.distribute": {"order": "order"},
    "omp.wsloop": {"order": "order"},
    "omp.taskloop": {"reduction_vars": "reduction"},
    "omp.taskwait": {"depend_vars": "depend", "nowait": "nowait"},
    **{f"omp.{op}": {"private_vars": "private"} for op in ("sections", "single", "teams")},
}
# Lists that have one element for each operand of a clause.
_LISTS: Final = {
    "private_vars": "private_syms",
    "reduction_vars": "reduction_syms",
    "linear_vars": "linear_var_types",
}
# Their regions are copied for each use, so what is in them must not lead back to one.
_RECIPES: Final = ("omp.private", "omp.declare_reduction", "omp.declare_mapper")
_TAKE_OWN_ARGUMENTS: Final = ("omp.loop_nest", "omp.canonical_loop", "omp.atomic.update")


def signature_problem(op: Operation) -> InputError | None:
    signature, fields = op.signature, op.definition.fields
    if op.name in _OPS:
        return op.error(f"cannot be translated; {_OPS[op.name]}")
    for field, clause in (_CLAUSES | _CLAUSES_BY_OP.get(op.name, {})).items():
        if field in fields and (op.group(field) if "_vars" in field else op.attr(field)):
            return op.error(f"cannot be translated with the clause '{clause}'")
    if (modifier := signature.case("reduction_mod") if "reduction_mod" in fields else "") in (
        "inscan",
        "task",
    ):
        return op.error(f"cannot be translated with the reduction modifier '{modifier}'")
    for field, attribute in _LISTS.items():
        if field in fields and len(op.group(field)) > len(signature.array(attribute)):
            return op.error(f"needs an element in '{attribute}' for each of its '{field}'")
    if "linear_vars" in fields and len(op.group("linear_vars")) != len(
        op.group("linear_step_vars")
    ):
        return op.error("needs one step for each linear variable")
    for type in signature.operand_types + signature.result_types:
        if not is_llvm_type(type) and not type.name.startswith("omp."):
            return op.error(f"uses the type '{type}'; run mlir-opt --convert-openmp-to-llvm first")
    return None


def region_problem(op: Operation) -> InputError | None:
    names_others = any(name.endswith("_syms") for name in op.signature.attributes)
    if (names_others or "cancel" in op.name) and enclosing(op, *_RECIPES) is not None:
        return op.error("cannot be translated inside a privatizer, reduction or mapper")
    if not op.regions or op.definition.defines_symbol or op.name in _TAKE_OWN_ARGUMENTS:
        return None
    owner = op.parent_op if op.name == "omp.section" else op
    blocks = op.regions[0].blocks
    if blocks and owner is not None and len(blocks[0].arguments) != bound_count(owner):
        return op.error("has an argument in its region that none of its clauses gives a value")
    return None
