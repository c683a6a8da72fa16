"""`--serialize-spirv` and `--deserialize-spirv` on a module of 100,000 ops."""

import random
from collections.abc import Iterator

from tools.bench.setting import Bench, Workload

_BUFFER = "!spirv.ptr<!spirv.struct<(!spirv.rtarray<f32, stride=4> [0]), Block>, StorageBuffer>"
_ELEMENT = "!spirv.ptr<f32, StorageBuffer>"
_OPERATIONS = ("FAdd", "FSub", "FMul", "FDiv", "GL.FMax", "GL.FMin")
_LOOP = """\
    %sum{n} = spirv.mlir.loop -> f32 {{
      spirv.Branch ^head(%zero, %sum{previous} : i32, f32)
    ^head(%i: i32, %x0: f32):
      %more = spirv.SLessThan %i, %count : i32
      spirv.BranchConditional %more, ^body, ^done
    ^body:
      %buffer = spirv.mlir.addressof @data : {buffer}
      %at = spirv.AccessChain %buffer[%zero, %i] : {buffer}, i32, i32 -> {element}
      %x1 = spirv.Load "StorageBuffer" %at : f32
      %x2 = spirv.Constant {constant}.5 : f32
{arithmetic}
      %large = spirv.FOrdGreaterThan %x{last}, %x1 : f32
      spirv.mlir.selection {{
        spirv.BranchConditional %large, ^keep, ^join
      ^keep:
        spirv.Store "StorageBuffer" %at, %x{last} : f32
        spirv.Branch ^join
      ^join:
        spirv.mlir.merge
      }}
      spirv.Branch ^next
    ^next:
      %step = spirv.IAdd %i, %one : i32
      spirv.Branch ^head(%step, %x{last} : i32, f32)
    ^done:
      spirv.mlir.merge %x0 : f32
    }}
"""
_ARITHMETIC = 32
_LOOPS = 4
_OPS_IN_FUNCTION = _LOOPS * (_ARITHMETIC + 18) + 4


def _loop(generator: random.Random, number: int) -> str:
    last = _ARITHMETIC + 2
    arithmetic = "\n".join(
        f"      %x{n} = spirv.{generator.choice(_OPERATIONS)} "
        f"%x{n - 1}, %x{generator.randrange(n)} : f32"
        for n in range(3, last + 1)
    )
    return _LOOP.format(
        n=number,
        previous=number - 1,
        buffer=_BUFFER,
        element=_ELEMENT,
        constant=generator.randrange(500),
        arithmetic=arithmetic,
        last=last,
    )


def module_text(ops: int) -> str:
    """Functions of loops, selections, memory accesses and arithmetic."""
    generator = random.Random(0)
    parts = [
        "spirv.module Logical GLSL450 requires #spirv.vce<v1.3, [Shader, Linkage], []> {\n",
        f"  spirv.GlobalVariable @data bind(0, 0) : {_BUFFER}\n",
    ]
    for index in range(-(-ops // _OPS_IN_FUNCTION)):
        parts += [
            f'  spirv.func @f{index}(%count: i32, %sum0: f32) -> f32 "None" {{\n',
            "    %zero = spirv.Constant 0 : i32\n    %one = spirv.Constant 1 : i32\n",
            *(_loop(generator, number + 1) for number in range(_LOOPS)),
            f"    spirv.ReturnValue %sum{_LOOPS} : f32\n  }}\n",
        ]
    return "".join(parts) + "}\n"


def workloads(bench: Bench) -> Iterator[Workload]:
    flags = ("--no-implicit-module", "--serialize-spirv")
    text = bench.made("spirv-100k.mlir", lambda path: path.write_text(module_text(100_000)))
    binary = bench.made(
        "spirv-100k.spv",
        lambda path: bench.run(bench.tool("mlir-translate"), *flags, text, "-o", path),
    )
    yield bench.beside_mlir_translate("SPIR-V dialect to binary", text, *flags)
    yield bench.beside_mlir_translate("SPIR-V binary to dialect", binary, "--deserialize-spirv")
