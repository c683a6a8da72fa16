"""What LLVM's verifier asks of a call of an intrinsic, beyond its signature.

The rules of the common intrinsics are here. A module that calls one of the others that have rules
is handed to LLVM itself, in `verification.py`.
"""

import re
from collections.abc import Callable
from typing import Final, final

from pytranslate.dialects.llvm.intrinsics import Intrinsic
from pytranslate.dialects.llvm.types import LLVMFunctionType, PointerType, pointer_type
from pytranslate.ir.entities import Type
from pytranslate.ir.operations import Operation, Value
from pytranslate.ir.types import I1, IntegerType, VectorType, bit_width, element_of, shaped_like
from pytranslate.writers.llvmir.constants import Address, Constant, Number, Undefined
from pytranslate.writers.llvmir.context import Context
from pytranslate.writers.llvmir.metadata import Node
from pytranslate.writers.llvmir.refusal import RefusalError

# The index of one of the op's operands, a constant, or metadata as a node or as text.
Argument = int | Constant | Node | str

_FOR_LLVM: Final = r"""(?x) llvm\.(
    experimental\.(?!noalias) | coro\.id | gc | local | call | preserve | dbg | eh\.exc
    | stackprotector | init\.trampoline | fptrunc\.round | sponentry | get\.dynamic | reloc
    | [su](mul|div)\.fix | mem\w+\.element | vector\.(splice|partial)
    | vp\.([if]cmp|is\.|ll?rint)
    | (arm|aarch64)\.(ldrex|ldaex|strex|stlex|lda?xr|stl?xr|prefetch|range)
    | amdgcn\.(cs\.|call|init\.exec|set\.inactive\.chain|s\.prefetch|cooperative|.*f8f6f4)
)"""


@final
class Use:
    """One call. Rules may assume that its immediate arguments are numbers."""

    def __init__(
        self, context: Context, op: Operation, intrinsic: Intrinsic, arguments: list[Argument]
    ) -> None:
        self.context = context
        self.op = op
        self.base = intrinsic.base
        self.arguments = arguments
        self.result = intrinsic.type.result
        self.types = intrinsic.type.parameters

    def constant(self, position: int) -> object:
        argument = self.arguments[position]
        return self.op.operands[argument].note if isinstance(argument, int) else argument

    def number(self, position: int) -> int:
        constant = self.constant(position)
        assert isinstance(constant, Number)
        return constant.bits

    def value(self, position: int) -> Value:
        """An operand, seen through the casts that change nothing."""
        index = self.arguments[position]
        assert isinstance(index, int)
        value = self.op.operands[index]
        while (cast := value.op) is not None and cast.name.endswith("cast"):
            if cast.operands[0].type is not value.type:
                break
            value = cast.operands[0]
        return value


def _same_lanes(one: Type, other: Type) -> bool:
    return shaped_like(one, I1) is shaped_like(other, I1)


def _has_integers(type: Type) -> bool:
    return isinstance(element_of(type), IntegerType)


def _has_floats(type: Type) -> bool:
    return not isinstance(element_of(type), IntegerType | PointerType)


def _has_pointers(type: Type) -> bool:
    return isinstance(element_of(type), PointerType)


def _is_on_stack(use: Use) -> bool:
    origin, constant = use.value(0).op, use.constant(0)
    is_poison = isinstance(constant, Undefined) and constant.is_poison
    return is_poison or (origin is not None and origin.name == "llvm.alloca")


def _is_thread_local(use: Use) -> bool:
    address = use.constant(0)
    return isinstance(address, Address) and address.is_thread_local


def _is_in_variadic_function(use: Use) -> bool:
    function = use.op.parent_op
    type = function and function.name == "llvm.func" and function.signature.type("function_type")
    return isinstance(type, LLVMFunctionType) and type.is_variadic


def _masks_an_address(use: Use) -> bool:
    pointer = element_of(use.result)
    if not isinstance(pointer, PointerType) or not _same_lanes(use.result, use.types[1]):
        return False
    width = bit_width(element_of(use.types[1]))
    return width == use.context.layout.index_bits(pointer.address_space)


def _is_part(part: Type, whole: Type, start: int) -> bool:
    assert isinstance(part, VectorType) and isinstance(whole, VectorType)
    fits = part.is_scalable != whole.is_scalable or start + part.count <= whole.count
    return fits and part.element is whole.element and start % part.count == 0


def _is_cast(use: Use) -> bool:
    source, result = element_of(use.types[0]), element_of(use.result)
    has_source, has_result, growth = _CASTS[use.base.rpartition(".")[2]]
    change = bit_width(result) - bit_width(source)
    grows_right = not growth or change * growth > 0
    is_alike = _same_lanes(use.types[0], use.result)
    return is_alike and has_source(source) and has_result(result) and grows_right


def _is_matrix(type: Type, rows: int, columns: int) -> bool:
    is_fixed = isinstance(type, VectorType) and not type.is_scalable
    return is_fixed and getattr(type, "count", 0) == rows * columns and not _has_pointers(type)


def _is_product(use: Use) -> bool:
    rows, inner, columns = use.number(2), use.number(3), use.number(4)
    shapes = zip(
        (*use.types[:2], use.result), (rows, inner, rows), (inner, columns, columns), strict=True
    )
    is_uniform = element_of(use.types[0]) is element_of(use.types[1]) is element_of(use.result)
    return is_uniform and all(_is_matrix(*shape) for shape in shapes)


def _is_strided(use: Use) -> bool:
    last = len(use.types) - 1
    rows, stride = use.number(last - 1), use.constant(last - 3)
    is_wide = not isinstance(stride, Number) or stride.bits >= rows
    matrix = use.types[0] if last == 5 else use.result
    fits = bit_width(use.types[last - 3]) <= 64
    return is_wide and fits and _is_matrix(matrix, rows, use.number(last))


# What the source and the result hold, and whether the result is wider (1) or narrower (-1).
_CASTS: Final = {
    "trunc": (_has_integers, _has_integers, -1),
    "zext": (_has_integers, _has_integers, 1),
    "sext": (_has_integers, _has_integers, 1),
    "fptrunc": (_has_floats, _has_floats, -1),
    "fpext": (_has_floats, _has_floats, 1),
    "fptosi": (_has_floats, _has_integers, 0),
    "fptoui": (_has_floats, _has_integers, 0),
    "sitofp": (_has_integers, _has_floats, 0),
    "uitofp": (_has_integers, _has_floats, 0),
    "ptrtoint": (_has_pointers, _has_integers, 0),
    "inttoptr": (_has_integers, _has_pointers, 0),
}
_MATRIX: Final = "vectors of numbers whose lengths are their rows times their columns"
_PART: Final = "a part that has the same elements, fits, and starts at a multiple of its length"
# For the intrinsics named, a test and what it asks for.
_LISTED: Final[dict[str, tuple[Callable[[Use], bool], str]]] = {
    "lifetime.start lifetime.end": (_is_on_stack, "the result of an 'llvm.alloca'"),
    "threadlocal.address": (_is_thread_local, "the address of a thread-local global"),
    "va_start": (_is_in_variadic_function, "to stand in a variadic function"),
    "ptrmask": (_masks_an_address, "for each pointer a mask as wide as its index"),
    "thread.pointer": (
        lambda u: u.result is pointer_type(u.context.layout.spaces["G"]),
        "to give a pointer in the address space of globals",
    ),
    "bswap": (lambda u: bit_width(element_of(u.result)) % 16 == 0, "an even number of bytes"),
    "is.fpclass": (lambda u: u.number(1) < 1024, "a mask below 1024"),
    "invariant.start": (lambda u: (u.number(0) + 1) % 2**64 <= 2**63, "a size of at least -1"),
    "prefetch": (
        lambda u: u.number(1) < 2 and u.number(2) < 4 and u.number(3) < 2,
        "an access of 0 or 1, a locality of 0 to 3, and a cache of 0 or 1",
    ),
    "scmp ucmp": (
        lambda u: bit_width(element_of(u.result)) > 1 and _same_lanes(u.result, u.types[0]),
        "a result of at least 2 bits for each element",
    ),
    "lround llround lrint llrint": (
        lambda u: _same_lanes(u.result, u.types[0]),
        "a result for each element",
    ),
    "stepvector": (
        lambda u: _has_integers(u.result) and bit_width(element_of(u.result)) >= 8,
        "integers of at least 8 bits",
    ),
    "get.active.lane.mask": (lambda u: element_of(u.result) is I1, "a result of i1 elements"),
    "vector.insert": (lambda u: _is_part(u.types[1], u.result, u.number(2)), _PART),
    "vector.extract": (lambda u: _is_part(u.result, u.types[0], u.number(1)), _PART),
    "vector.reduce.add vector.reduce.mul vector.reduce.and vector.reduce.or vector.reduce.xor "
    "vector.reduce.smax vector.reduce.smin vector.reduce.umax vector.reduce.umin": (
        lambda u: _has_integers(u.result),
        "a vector of integers",
    ),
    "vector.reduce.fadd vector.reduce.fmul vector.reduce.fmax vector.reduce.fmin": (
        lambda u: _has_floats(u.result),
        "a vector of floats",
    ),
    " ".join(f"{kind}.{cast}" for kind in ("vp", "experimental.constrained") for cast in _CASTS): (
        _is_cast,
        "types that suit the cast, of one length",
    ),
    "matrix.transpose": (lambda u: _is_matrix(u.result, u.number(1), u.number(2)), _MATRIX),
    "matrix.multiply": (_is_product, _MATRIX),
    "matrix.column.major.load matrix.column.major.store": (
        _is_strided,
        f"{_MATRIX}, and a stride of at least the rows",
    ),
    "nvvm.setmaxnreg.inc.sync.aligned.u32 nvvm.setmaxnreg.dec.sync.aligned.u32": (
        lambda u: u.number(0) % 8 == 0 and 24 <= u.number(0) <= 256,
        "a multiple of 8 from 24 to 256",
    ),
}
_RULES: Final = {f"llvm.{name}": rule for names, rule in _LISTED.items() for name in names.split()}
_ABOUT_OPERANDS: Final = (
    "llvm.lifetime.",
    "llvm.matrix.column",
    "llvm.threadlocal.",
    "llvm.va_start",
    "llvm.assume",
)


def is_for_llvm(base: str) -> bool:
    return base not in _RULES and re.match(_FOR_LLVM, base) is not None


def varies_by_op(intrinsic: Intrinsic, arguments: list[Argument]) -> bool:
    """Whether one op of a signature may be valid and another not."""
    has_operands = any(isinstance(arguments[position], int) for position in intrinsic.immediates)
    return has_operands or intrinsic.base.startswith(_ABOUT_OPERANDS)


def check_use(
    context: Context, op: Operation, intrinsic: Intrinsic, arguments: list[Argument]
) -> None:
    use = Use(context, op, intrinsic, arguments)
    for position in intrinsic.immediates:
        _check_immediate(use, intrinsic, position)
    rule = _RULES.get(intrinsic.base)
    if rule is not None:
        if not rule[0](use):
            raise RefusalError(f"calls '{intrinsic.base}', which needs {rule[1]}")
    elif intrinsic.base == "llvm.assume":
        _check_assumption(use)
    elif is_for_llvm(intrinsic.base):
        context.doubtful.setdefault(intrinsic.name, op)


def _check_immediate(use: Use, intrinsic: Intrinsic, position: int) -> None:
    constant = use.constant(position)
    needs = f"calls '{intrinsic.base}', whose argument {position + 1} must be"
    if not isinstance(constant, Number):
        raise RefusalError(f"{needs} a constant")
    if bounds := intrinsic.parameter_attributes[position].partition("range(")[2]:
        low, high = [int(word.strip(",)")) for word in bounds.split()[1:]]
        size = 1 << bit_width(constant.type)
        if (constant.bits - low) % size >= (high - low) % size:
            raise RefusalError(f"{needs} from {low} to {high - 1}, not {constant.signed}")


def _check_assumption(use: Use) -> None:
    signature = use.op.signature
    tags = [getattr(tag, "value", "") for tag in signature.array("op_bundle_tags")]
    condition = use.constant(0)
    if tags and not (isinstance(condition, Number) and condition.bits):
        raise RefusalError("has operand bundles, so its condition must be the constant true")
    kinds = [type.name for type in signature.operand_types[1:]]
    if tags and (tags, kinds) != (["align"], ["llvm.ptr", "integer"]):
        use.context.doubtful.setdefault("llvm.assume", use.op)
