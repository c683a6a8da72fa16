"""Readies kernels in the LLVM dialect for the writer of OpenCL's SPIR-V."""

from pytranslate.ir.operations import Module
from pytranslate.lowerings.gpu_to_spirv.target import target_named
from pytranslate.lowerings.llvm_export import prepare_for_llvm
from pytranslate.options import Options
from pytranslate.spirv.grammar import version_text


def prepare_llvm_kernels(module: Module, options: Options) -> Options:
    """Narrows the module to its device code, and gives the options for the writer."""
    devices = [op for s, ops in module.census.items() if s.name == "gpu.module" for op in ops]
    if options.module is None and devices:
        if len(devices) > 1:
            raise devices[1].error("is not the only device module; pick one with --module=NAME")
        options = options.replace(module=devices[0].symbol)
    if options.target_env is not None:
        target = target_named(options.target_env)
        if not target.is_opencl:
            raise module.op.error("is in the LLVM dialect, which translates only for OpenCL")
        options = options.replace(spirv_max_version=version_text(target.triple.version))
    prepare_for_llvm(module, options)
    return options
