"""ROCDL's attributes, and its ops that call the device library."""

from functools import partial
from typing import Final

from pytranslate.dialects.llvm.export_rules.parameters import check_convention
from pytranslate.dialects.llvm.types import llvm_function_type
from pytranslate.ir.attributes import FALSE, TRUE, DenseArrayAttr, IntegerAttr, StringAttr
from pytranslate.ir.entities import Attribute
from pytranslate.ir.operations import Operation
from pytranslate.ir.types import I32, I64
from pytranslate.writers.llvmir.context import Context, Header
from pytranslate.writers.llvmir.instructions.calls import Call
from pytranslate.writers.llvmir.instructions.intrinsics import range_text
from pytranslate.writers.llvmir.plans import Plan, amends, plans
from pytranslate.writers.llvmir.refusal import RefusalError

_GROUP_SIZE: Final = "amdgpu-flat-work-group-size"
_UNIFORM: Final = "uniform-work-group-size"
# The string attribute that each becomes, and what goes before its value.
_STRINGS: Final = {
    "flat_work_group_size": (_GROUP_SIZE, ""),
    "max_flat_work_group_size": (_GROUP_SIZE, "1,"),
    "uniform_work_group_size": (_UNIFORM, ""),
    "unsafe_fp_atomics": ("amdgpu-unsafe-fp-atomics", ""),
    "waves_per_eu": ("amdgpu-waves-per-eu", ""),
}
_MARKS: Final = ("ignore_denormal_mode", "last_use", "no_fine_grained_memory", "no_remote_memory")
_GETTERS: Final = {"workgroup": "__ockl_get_local_size", "grid": "__ockl_get_num_groups"}


def _own_header(target: Plan | Header) -> Header:
    if not isinstance(target, Header):
        raise RefusalError("has an attribute of kernels, which only a function can have")
    target.attributes = target.attributes.copy()
    return target


@amends("rocdl.kernel")
def _kernel(context: Context, op: Operation, value: Attribute, target: Plan | Header) -> None:
    header = _own_header(target)
    check_convention(op, "amdgpu_kernel")
    header.convention = "amdgpu_kernel "
    for key, default in ((_GROUP_SIZE, "1,256"), (_UNIFORM, "true")):
        if not header.attributes.has_string(key):
            header.attributes.add_string(key, default)


def _string(
    name: str, context: Context, op: Operation, value: Attribute, target: Plan | Header
) -> None:
    assert isinstance(value, StringAttr | IntegerAttr)
    key, opening = _STRINGS[name]
    text = "true" if value is TRUE else "false" if value is FALSE else str(value.value)
    _own_header(target).attributes.add_string(key, opening + text)


@amends("rocdl.reqd_work_group_size")
def _group_size(context: Context, op: Operation, value: Attribute, target: Plan | Header) -> None:
    assert isinstance(value, DenseArrayAttr)
    attachments, kind = _own_header(target).attachments, "reqd_work_group_size"
    attachments[:] = [attachment for attachment in attachments if attachment[0] != kind]
    sizes = context.metadata.tuple_of([f"i32 {size}" for size in value.values])
    context.metadata.attach(attachments, kind, sizes)


def _mark(name: str, context: Context, op: Operation, _: Attribute, target: Plan | Header) -> None:
    if isinstance(target, Plan):
        kind = "amdgpu." + name.replace("_", ".")
        context.metadata.attach(target.attachments, kind, context.metadata.tuple_of([]))


for _name in _STRINGS:
    amends(f"rocdl.{_name}")(partial(_string, _name))
for _name in _MARKS:
    amends(f"rocdl.{_name}")(partial(_mark, _name))


@plans(*[f"rocdl.{level}.dim.{axis}" for level in _GETTERS for axis in "xyz"])
def _size(context: Context, op: Operation) -> Plan:
    _, level, _, axis = op.name.split(".")
    name, type = _GETTERS[level], llvm_function_type(I64, (I32,))
    if name not in context.functions:
        context.functions[name] = Header(name, None, type)
        context.functions[name].parameter_attributes = [""]
    if context.functions[name].type is not type:
        raise RefusalError(f"calls @{name}, which the module declares with another type")
    call = Call(context, op, [f"@{name}"])
    call.result_attributes = range_text(op)
    call.add_text(f"i32 {'xyz'.index(axis)}")
    return call.plan()
