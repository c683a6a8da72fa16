"""Matrices and cooperative matrices."""

from pytranslate.dialects.spirv.rules.common import as_pointer, bits_of, expect_type, named
from pytranslate.dialects.spirv.rules.memory import check_alignment
from pytranslate.dialects.spirv.types import CooperativeMatrixType, MatrixType, is_scalar
from pytranslate.ir.entities import Type
from pytranslate.ir.operations import Operation
from pytranslate.ir.types import IntegerType, ShapedType, VectorType
from pytranslate.verifier.rules import signature_rule


def _element(type: Type) -> Type:
    assert isinstance(type, MatrixType | ShapedType)
    return type.element


def _size(type: Type, is_row: bool = False) -> tuple[int, int]:
    """Rows and columns. A vector counts as one row or one column."""
    if isinstance(type, VectorType):
        return (1, type.count) if is_row else (type.count, 1)
    assert isinstance(type, MatrixType | CooperativeMatrixType)
    return type.rows, type.columns


def _check_product(op: Operation) -> None:
    left, right = op.signature.operand_types[:2]
    is_row = isinstance(left, VectorType)
    (rows, inner), (depth, columns) = _size(left, is_row), _size(right)
    if inner != depth:
        raise op.error(f"cannot multiply {rows}x{inner} by {depth}x{columns} (rows x columns)")
    if _size(op.result.type, is_row) != (rows, columns):
        raise op.error(f"gives {rows}x{columns} (rows x columns), not '{op.result.type}'")


@signature_rule(*named("MatrixTimesMatrix MatrixTimesVector VectorTimesMatrix"))
def _product(op: Operation) -> None:
    _check_product(op)
    for factor in op.signature.operand_types:
        expect_type(op, "its operands' elements", _element(factor), _element(op.result.type))


@signature_rule("spirv.MatrixTimesScalar")
def _scale(op: Operation) -> None:
    matrix, scalar = op.signature.operand_types
    expect_type(op, "its scalar", scalar, _element(matrix))


@signature_rule("spirv.Transpose")
def _transpose(op: Operation) -> None:
    source, result = op.operands[0].type, op.result.type
    if _size(source) != _size(result)[::-1]:
        raise op.error(f"cannot give '{result}', which is not the transpose of '{source}'")
    expect_type(op, "its result's elements", _element(result), _element(source))


@signature_rule(*named("KHR.CooperativeMatrixLoad KHR.CooperativeMatrixStore"))
def _cooperative_access(op: Operation) -> None:
    pointee = as_pointer(op.operands[0].type).pointee
    if not (is_scalar(pointee) or isinstance(pointee, VectorType)):
        raise op.error(f"needs a pointer to a scalar or a vector, not to '{pointee}'")
    barred = "MakePointerAvailable" if op.results else "MakePointerVisible"
    if op.signature.integer("memory_operand") & bits_of("MemoryAccess", barred):
        raise op.error(f"cannot have the memory operand {barred}")
    check_alignment(op, "memory_operand", "alignment")


@signature_rule("spirv.KHR.CooperativeMatrixMulAdd")
def _multiply_add(op: Operation) -> None:
    matrices = [t for t in op.signature.operand_types if isinstance(t, CooperativeMatrixType)]
    for matrix, use in zip(matrices, ("MatrixA", "MatrixB", "MatrixAcc"), strict=True):
        if matrix.use != use:
            raise op.error(f"needs a {use} in place of '{matrix}'")
        if matrix.scope != matrices[0].scope:
            raise op.error("needs all its matrices to have the same scope")
        if "matrix_operands" in op.signature.attributes and not isinstance(
            matrix.element, IntegerType
        ):
            raise op.error("can have matrix operands only when every matrix holds integers")
    _check_product(op)
