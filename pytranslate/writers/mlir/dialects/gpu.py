"""The custom directives of the gpu dialect."""

from pytranslate.ir.attributes import TypeAttr, dictionary_at
from pytranslate.ir.entities import Attribute, Type
from pytranslate.ir.operations import Operation, Region, Value
from pytranslate.ir.parametric import DialectAttr, dialect_attr
from pytranslate.ir.types import INDEX, FunctionType
from pytranslate.spelling.pieces import Pieces, add_list
from pytranslate.writers.mlir.dialects.func import print_signature
from pytranslate.writers.mlir.pieces import Argument, Body

# Where the ids and the sizes of each level are among the arguments of a gpu.launch's body.
_LEVELS = (("clusters", 12, 15), ("blocks", 0, 6), ("threads", 3, 9))

print_kernel_signature = print_signature


def print_offloading_handler(out: Pieces, op: Operation, handler: Attribute | None) -> None:
    if handler is not None and handler is not dialect_attr("gpu.select_object"):
        out += ["<", handler, ">"]


def print_all_reduce_operation(out: Pieces, op: Operation, kind: DialectAttr | None) -> None:
    if kind is not None:
        out.append(kind.case("value"))


def print_async_dependencies(
    out: Pieces, op: Operation, token: Type | None, dependencies: list[Value]
) -> None:
    if token is not None:
        out.append("async " if dependencies else "async")
    if dependencies:
        add_list(out, dependencies, "[", "]")


def _add_memory(out: Pieces, op: Operation, start: int, *dictionaries: Attribute | None) -> None:
    block = op.regions[0].blocks[0]
    middle = start + op.signature.integer("workgroup_attributions")
    spans = {"workgroup": range(start, middle), "private": range(middle, len(block.arguments))}
    lead = ""
    for (keyword, span), listed in zip(spans.items(), dictionaries, strict=True):
        arguments = []
        for at, index in enumerate(span):
            arguments.append(Argument(block, index, dictionary_at(listed, at)))
            arguments[-1].colon = " : "
        if arguments:
            add_list(out, arguments, f"{lead}{keyword}(", ")")
            lead = " "


def print_attributions(
    out: Pieces, op: Operation, _: object, workgroup: Attribute | None, private: Attribute | None
) -> None:
    type = op.attr("function_type")
    assert isinstance(type, TypeAttr) and isinstance(type.value, FunctionType)
    if len(op.regions[0].blocks[0].arguments) > len(type.value.inputs):
        out.append(" ")
        _add_memory(out, op, len(type.value.inputs), workgroup, private)


def print_launch_sizes(out: Pieces, op: Operation, *sizes: Value | None) -> None:
    names = op.regions[0].blocks[0].arguments
    for level, (keyword, ids, counts) in enumerate(_LEVELS):
        if sizes[3 * level] is not None:
            add_list(out, names[ids : ids + 3], f"{keyword}(", ") in (")
            for axis in range(3):
                out += [names[counts + axis], " = ", sizes[3 * level + axis], ", "]
            out[-1] = ")" if keyword == "threads" else ") "


def print_launch_body(out: Pieces, op: Operation, _: object, body: Region) -> None:
    size = len(out)
    _add_memory(out, op, 18 if op.group("clusterSizeX") else 12, None, None)
    out += [" " * (len(out) > size), Body(body, has_arguments=False)]


def print_launch_dim_type(out: Pieces, op: Operation, type: Type, *_: object) -> None:
    if type is not INDEX:
        out += [": ", type]


def print_launch_func_operands(out: Pieces, op: Operation, values: list[Value], _: object) -> None:
    for index, value in enumerate(values):
        out += [", " if index else "args(", value, " : ", value.type]
    if values:
        out.append(")")


def _hint_dimension(op: Operation) -> str:
    return f"{op.name.removeprefix('gpu.')}_{op.signature.case('dimension')}"


hint_thread_id = hint_block_id = hint_global_id = hint_block_dim = hint_grid_dim = _hint_dimension
hint_cluster_id = hint_cluster_dim = _hint_dimension
hint_cluster_block_id = hint_cluster_dim_blocks = _hint_dimension
