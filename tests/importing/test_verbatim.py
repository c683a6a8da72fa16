"""What the reader keeps for a writer that needs everything."""

from pytranslate.dialects.llvm import verbatim
from pytranslate.ir.building import ops_in
from pytranslate.readers.llvmir.file import read_llvm_ir
from pytranslate.readers.llvmir.settings import Settings
from pytranslate.source import Source
from pytranslate.verifier.structure import verify

KERNEL = """
source_filename = "k.cl"
%image = type opaque
define spir_kernel void @k(%image addrspace(1)* "mode"="r" %in, float %x) !kernel_arg_type !0 {
entry:
  %root = call float @llvm.sqrt.f32(float %x), !fpmath !1, !dbg !3
    #dbg_value(float %root, !4, !DIExpression(DW_OP_plus_uconst, 4), !3)
  ret void
}
!spirv.ExecutionMode = !{!2}
!0 = !{!"image2d_t", !"float"}
!1 = !{float 2.5}
!2 = !{ptr @k, i32 -1, null}
!3 = !DILocation(line: 3, column: 9, scope: !5)
!4 = !DILocalVariable(name: "root", scope: !5, flags: DIFlagArtificial)
!5 = distinct !DISubprogram(name: "k", retainedNodes: !{!4})
"""


def _metadata(op, name):
    (node,) = op.attr(verbatim.METADATA).entries[name].elements
    return node


def test_everything_is_kept():
    module = read_llvm_ir(Source("k.ll", KERNEL.encode()), Settings(verbatim=True))
    verify(module)
    kernel, call, record, _, declaration = ops_in(module.op.regions[0])
    assert module.op.attr(verbatim.SOURCE_FILENAME).value == "k.cl"
    function, number, nothing = _metadata(module.op, "spirv.ExecutionMode").operands
    assert (function.text, number.bits, nothing) == ("k", 0xFFFFFFFF, None)

    assert _metadata(kernel, "kernel_arg_type").operands == ["image2d_t", "float"]
    image = kernel.signature.array("arg_attrs")[0].entries
    assert image[verbatim.POINTEE].value.identifier == "image"
    assert image[verbatim.OTHER_ATTRIBUTE + "mode"].value == "r"

    assert (call.name, call.symbol) == ("llvm.call", "llvm.sqrt.f32")
    assert declaration.symbol == "llvm.sqrt.f32"
    assert _metadata(call, "fpmath").operands[0].bits == 0x40200000
    assert module.op.attr(verbatim.LOCAL_NAMES).names[call.result] == "root"

    variable, expression = record.attr(verbatim.METADATA_ARGUMENTS).operands
    assert record.operands == (call.result,)
    assert expression.operands == ["DW_OP_plus_uconst", 4]
    assert variable.get("flags") == ("DIFlagArtificial",)
    assert variable.get("scope") is call.location.metadata.get("scope")
    assert variable.get("scope").get("retainedNodes").operands == [variable]
