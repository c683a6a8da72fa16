"""The NVVM dialect's changes since MLIR 21 that its `older.toml` cannot state."""

from pytranslate.dialects.llvm.types import pointer_type, struct_type
from pytranslate.ir.attributes import FALSE, UNIT, dense_array_attr, type_attr
from pytranslate.ir.definitions import SEGMENT_SIZES
from pytranslate.ir.operations import Operation, Value
from pytranslate.ir.parametric import DialectAttr, dialect_attr
from pytranslate.ir.types import F16, F32, FLOAT_TYPES, vector_type
from pytranslate.upgrades.inserting import Inserter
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


def _map_address(op: Operation, _: Attributes) -> None:
    """Another block's shared memory now has its own address space."""
    if op.signature.result_types == (_SHARED,):
        new, address = Inserter(op), Value(_CLUSTER)
        new.add("llvm.addrspacecast", [address], _SHARED)
        new.put_after(address)


def _tensor_load(op: Operation, attributes: Attributes) -> None:
    """Offsets used to imply the mode, and a copy to the cluster took a pointer to shared memory."""
    if len(op.signature.numbers(SEGMENT_SIZES)) != len(op.definition.operands):
        return
    if op.group("im2colOffsets") and op.signature.case("mode") == "tile":
        attributes["mode"] = dialect_attr("nvvm.tma_load_mode", value="im2col")
    if op.signature.operand_types[:1] == (_SHARED,) and attributes.get("isCTAOnly") is FALSE:
        new = Inserter(op)
        op.set_operand(0, new.add("llvm.addrspacecast", [op.operands[0]], _CLUSTER))
        new.put_before()


def _tensor_map(op: Operation, attributes: Attributes) -> None:
    attributes["tensormap"] = UNIT


def _mixed_accumulator(op: Operation, attributes: Attributes) -> None:
    """C and the result now share a type. Where one was f16 and the other f32, both become f32."""
    sizes, shape = op.signature.numbers(SEGMENT_SIZES), attributes.get("shape")
    if not isinstance(shape, DialectAttr) or shape.parameters != (16, 8, 16) or sizes[:2] != (4, 2):
        return
    types, results, new = op.signature.operand_types, op.signature.result_types, Inserter(op)
    if types == (_PAIR,) * 8 and results == (_FOUR_FLOATS,):
        lanes = [(pair, new.constant(index)) for pair in op.operands[6:] for index in (0, 1)]
        halves = [new.add("llvm.extractelement", list(lane), F16) for lane in lanes]
        op.operands = (*op.operands[:6], *[new.add("llvm.fpext", [half], F32) for half in halves])
        attributes[SEGMENT_SIZES] = dense_array_attr((4, 2, 4))
        new.put_before()
    elif types == (_PAIR,) * 6 + (F32,) * 4 and results == (struct_type((_PAIR, _PAIR)),):
        wide, packed = Value(_FOUR_FLOATS), new.add("llvm.mlir.poison", [], results[0])
        for member in (0, 1):
            pair = new.add("llvm.mlir.poison", [], _PAIR)
            for index in (0, 1):
                number = new.add("llvm.extractvalue", [wide], F32, position=[2 * member + index])
                half = new.add("llvm.fptrunc", [number], F16)
                pair = new.add("llvm.insertelement", [pair, half, new.constant(index)], _PAIR)
            packed = new.add("llvm.insertvalue", [packed, pair], results[0], position=[member])
        new.put_after(wide)


_STEPS: dict[str, Step] = {
    "nvvm.ldmatrix": _matrix,
    "nvvm.stmatrix": _matrix,
    "nvvm.mapa": _map_address,
    "nvvm.cp.async.bulk.tensor.prefetch": _tensor_load,
    "nvvm.cp.async.bulk.tensor.shared.cluster.global": _tensor_load,
    "nvvm.prefetch.tensormap": _tensor_map,
    "nvvm.mma.sync": _mixed_accumulator,
}


def step_for(name: str) -> Step | None:
    return _conversion if name.startswith("nvvm.convert.") else _STEPS.get(name)
