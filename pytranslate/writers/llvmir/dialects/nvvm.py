"""NVVM's attributes of kernels. `lowerings/targets` rewrites the ops that need it."""

from functools import partial
from typing import Final

from pytranslate.dialects.llvm.export_rules.parameters import check_convention
from pytranslate.ir.attributes import DenseArrayAttr, IntegerAttr
from pytranslate.ir.entities import Attribute
from pytranslate.ir.operations import Operation
from pytranslate.writers.llvmir.context import Context, Header
from pytranslate.writers.llvmir.plans import Plan, amends, plans
from pytranslate.writers.llvmir.refusal import RefusalError

_BOUNDS: Final = {
    "nvvm.maxntid": "nvvm.maxntid",
    "nvvm.reqntid": "nvvm.reqntid",
    "nvvm.cluster_dim": "nvvm.cluster_dim",
    "nvvm.cluster_max_blocks": "nvvm.maxclusterrank",
    "nvvm.minctasm": "nvvm.minctasm",
    "nvvm.maxnreg": "nvvm.maxnreg",
    "nvvm.blocksareclusters": "nvvm.blocksareclusters",
}


@amends("nvvm.kernel")
def _kernel(context: Context, op: Operation, value: Attribute, target: Plan | Header) -> None:
    assert isinstance(target, Header)
    check_convention(op, "ptx_kernel")
    target.convention = "ptx_kernel "


def _launch_bound(
    key: str, context: Context, op: Operation, value: Attribute, target: Plan | Header
) -> None:
    if not isinstance(target, Header):
        raise RefusalError("has a launch bound, which only a function can have")
    numbers = value.values if isinstance(value, DenseArrayAttr) else ()
    numbers = (value.value,) if isinstance(value, IntegerAttr) else numbers
    target.attributes = target.attributes.copy()
    target.attributes.add_string(key, ",".join(map(str, numbers)))


for _name, _key in _BOUNDS.items():
    amends(_name)(partial(_launch_bound, _key))


@plans("nvvm.barrier.arrive", "nvvm.inline_ptx", "nvvm.mbarrier.try_wait.parity")
@plans("nvvm.wgmma.mma_async")
def _only_as_assembly(context: Context, op: Operation) -> Plan:
    raise RefusalError("has no intrinsic; mlir-opt --convert-nvvm-to-llvm turns it into assembly")
