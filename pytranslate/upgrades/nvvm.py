"""The NVVM dialect's changes since MLIR 21 that its `older.toml` cannot state."""

from pytranslate.dialects.llvm.types import pointer_type, struct_type
from pytranslate.ir.attributes import dense_array_attr, integer_attr, type_attr
from pytranslate.ir.building import build
from pytranslate.ir.definitions import SEGMENT_SIZES
from pytranslate.ir.entities import Type
from pytranslate.ir.operations import Operation, Value
from pytranslate.ir.parametric import DialectAttr, dialect_attr
from pytranslate.ir.types import F16, F32, FLOAT_TYPES, I32, vector_type
from pytranslate.upgrades.rewriting import Attributes, Step

_FLOATS = {
    "e2m3": "f6E2M3FN",
    "e3m2": "f6E3M2FN",
    "e4m3": "f8E4M3FN",
    "e5m2": "f8E5M2",
    "ue8m0": "f8E8M0FNU",
}
_SHARED, _CLUSTER = pointer_type(3), pointer_type(7)
_PAIR, _FOUR_FLOATS = vector_type((2,), F16), struct_type((F32,) * 4)


def _conversion(op: Operation, attributes: Attributes) -> None:
    kind = attributes.get("type")
    if isinstance(kind, DialectAttr) and kind.name.startswith("nvvm.convert_fp"):
        attributes["dstTy"] = type_attr(FLOAT_TYPES[_FLOATS[kind.case("value")]])


def _matrix(op: Operation, attributes: Attributes) -> None:
    attributes.setdefault("shape", dialect_attr("nvvm.ld_st_matrix_shape", m=8, n=8))


class _Inserter:
    """Adds ops beside one op."""

    def __init__(self, op: Operation) -> None:
        self._op = op
        self.ops: list[Operation] = []

    def add(self, name: str, operands: list[Value], type: Type, **attributes: object) -> Value:
        self.ops.append(build(name, operands, [type], attributes, at=self._op))
        return self.ops[-1].result

    def lane(self, index: int) -> Value:
        return self.add("llvm.mlir.constant", [], I32, value=integer_attr(index, I32))

    def put_before(self) -> None:
        self._put(0)

    def put_after(self, result: Value) -> None:
        """The op gives `result` instead, and the last new op gives what the op gave."""
        op, last = self._op, self.ops[-1]
        last.results, op.results = op.results, [result]
        last.result.op, result.op = last, op
        self._put(1)

    def _put(self, distance: int) -> None:
        block = self._op.parent
        assert block is not None
        at = block.ops.index(self._op) + distance
        block.ops[at:at] = self.ops
        for added in self.ops:
            added.parent = block


def _map_address(op: Operation, _: Attributes) -> None:
    """Another block's shared memory now has its own address space."""
    if op.signature.result_types == (_SHARED,):
        new, address = _Inserter(op), Value(_CLUSTER)
        new.add("llvm.addrspacecast", [address], _SHARED)
        new.put_after(address)


def _mixed_accumulator(op: Operation, attributes: Attributes) -> None:
    """C and the result now share a type. Where one was f16 and the other f32, both become f32."""
    sizes, shape = op.signature.numbers(SEGMENT_SIZES), attributes.get("shape")
    if not isinstance(shape, DialectAttr) or shape.parameters != (16, 8, 16) or sizes[:2] != (4, 2):
        return
    types, results, new = op.signature.operand_types, op.signature.result_types, _Inserter(op)
    if types == (_PAIR,) * 8 and results == (_FOUR_FLOATS,):
        lanes = [(pair, new.lane(index)) for pair in op.operands[6:] for index in (0, 1)]
        halves = [new.add("llvm.extractelement", list(lane), F16) for lane in lanes]
        op.operands[6:] = [new.add("llvm.fpext", [half], F32) for half in halves]
        attributes[SEGMENT_SIZES] = dense_array_attr((4, 2, 4))
        new.put_before()
    elif types == (_PAIR,) * 6 + (F32,) * 4 and results == (struct_type((_PAIR, _PAIR)),):
        wide, packed = Value(_FOUR_FLOATS), new.add("llvm.mlir.poison", [], results[0])
        for member in (0, 1):
            pair = new.add("llvm.mlir.poison", [], _PAIR)
            for index in (0, 1):
                number = new.add("llvm.extractvalue", [wide], F32, position=[2 * member + index])
                half = new.add("llvm.fptrunc", [number], F16)
                pair = new.add("llvm.insertelement", [pair, half, new.lane(index)], _PAIR)
            packed = new.add("llvm.insertvalue", [packed, pair], results[0], position=[member])
        new.put_after(wide)


_STEPS: dict[str, Step] = {
    "nvvm.ldmatrix": _matrix,
    "nvvm.stmatrix": _matrix,
    "nvvm.mapa": _map_address,
    "nvvm.mma.sync": _mixed_accumulator,
}


def step_for(name: str) -> Step | None:
    return _conversion if name.startswith("nvvm.convert.") else _STEPS.get(name)
