"""What `omp.simd` promises to the vectorizer."""

from pytranslate.ir.attributes import FALSE, TRUE, UNIT, DistinctAttr, array_attr, integer_attr
from pytranslate.ir.building import ops_in
from pytranslate.ir.entities import Attribute
from pytranslate.ir.operations import Operation
from pytranslate.ir.parametric import dialect_attr, number_in
from pytranslate.ir.types import I32, I64
from pytranslate.lowerings.openmp.builder import Builder
from pytranslate.lowerings.openmp.instructions import Facts
from pytranslate.lowerings.openmp.sharing import Sharing


def assume_alignments(out: Builder, op: Operation) -> None:
    """Each operand of `aligned` is the address of a pointer, as in the reference."""
    for address, given in zip(
        op.group("aligned_vars"), op.signature.array("alignments"), strict=True
    ):
        alignment = number_in(given)
        if alignment & (alignment - 1) == 0:
            pointer = out.compute("llvm.ptrtoint", [out.load(address.type, address)], I64)
            is_aligned = out.compare("eq", out.apply("llvm.and", pointer, alignment - 1), 0)
            out.emit("llvm.intr.assume", [is_aligned], None, (("op_bundle_sizes", ()),))


def _group_accesses(out: Builder, op: Operation, sharings: list[Sharing]) -> tuple[Attribute, ...]:
    """Marks the loads and stores of different iterations as independent.

    All lanes share one private copy, so its accesses stay unmarked: the promise then holds only
    once the optimizer has put it in registers.
    """
    copies = {out.unit.resolve(p.argument) for sharing in sharings for p in sharing.privates}
    for sharing in sharings:
        if any(r.by_reference for r in sharing.reductions):
            return ()
        if not all(private.is_in_place for private in sharing.privates):
            return ()
        copies.update([reduction.private for reduction in sharing.reductions])
    group = dialect_attr("llvm.access_group", id=DistinctAttr(UNIT))
    for access in ops_in(op.regions[0]):
        if (
            access.name in ("llvm.load", "llvm.store")
            and out.unit.root_of(access.operands[-1]) not in copies
        ):
            groups = (*access.signature.array("access_groups"), group)
            access.update({"access_groups": array_attr(groups)})
    return (group,)


def annotation(out: Builder, op: Operation, sharings: list[Sharing]) -> Facts:
    """For the loop's branch. A condition that is known only at run time promises nothing."""
    condition = op.operand("if_expr")
    is_wanted = 1 if condition is None else out.unit.known(condition)
    if is_wanted is None:
        return ()
    safe_length = op.signature.integer("safelen")
    width = op.signature.integer("simdlen") or safe_length
    vectorize = dialect_attr(
        "llvm.loop_vectorize",
        disable=FALSE if is_wanted else TRUE,
        width=integer_attr(width, I32) if width and is_wanted else None,
    )
    is_independent = is_wanted and (not safe_length or op.attr("order") is not None)
    groups = _group_accesses(out, op, sharings) if is_independent else ()
    loop = dialect_attr("llvm.loop_annotation", vectorize=vectorize, parallelAccesses=groups)
    return (("loop_annotation", loop),)
