"""`--llvm-to-spirv` on about 100,000 instructions of optimised OpenCL kernels."""

import random
import re
from collections.abc import Iterator
from pathlib import Path

from tools.bench.setting import Bench, Workload

_KERNELS = 440
_STATEMENTS = (
    "x = mad(in[i + {n}], {f}f, y);",
    "y = sqrt(fabs(x * y)) + in[j ^ {n}];",
    "j = (j * {n} + table[j & 255]) >> 3;",
    "v = v.yzwx * {f}f + vload4(i + {n}, in);",
    "if (j > {n}) x = fmin(x, v.z); else out[j + {n}] = exp(y);",
    "for (int k = 0; k < n; k++) y += in[k * {n} + i] * x;",
    "tile[lane] = x; barrier(CLK_LOCAL_MEM_FENCE); x += tile[(lane + {n}) & 63];",
    "j += convert_int_sat(y * {f}f) + atomic_add(table + {n}, j);",
    "x = j < {n} ? x - {f}f : dot(v, v) / y;",
)
# What LLVM 22 prints and LLVM 19 cannot read.
_TOO_NEW = re.compile(
    r" (captures|initializes)\(\(?[^()]*\)(, \([^()]*\))*\)?| nocreateundeforpoison| samesign"
)


def _write_source(path: Path) -> None:
    generator = random.Random(0)
    kernels = []
    for index in range(_KERNELS):
        body = "\n".join(
            statement.format(n=generator.randrange(1, 200), f=round(generator.uniform(1, 9), 2))
            for statement in generator.choices(_STATEMENTS, k=14)
        )
        kernels.append(
            f"kernel void k{index}(global const float *in, global float *out, global int *table,"
            " local float *tile, int n) {\n"
            "size_t i = get_global_id(0), lane = get_local_id(0); int j = table[i];\n"
            "float x = in[i], y = out[i]; float4 v = vload4(i, in);\n"
            f"{body}\nout[i] = x + y + v.x + j; }}\n"
        )
    path.write_text("".join(kernels))


def workloads(bench: Bench) -> Iterator[Workload]:
    source = bench.made("opencl.cl", _write_source)

    def compile_source(path: Path) -> None:
        flags = ["-target", "spir64", "-cl-std=CL1.2", "-O2", "-S", "-emit-llvm"]
        bench.run(bench.tool("clang"), *flags, source, "-o", path)
        path.write_text(_TOO_NEW.sub("", path.read_text()))

    text = bench.made("opencl.ll", compile_source)
    assembler = "/usr/lib/llvm-19/bin/llvm-as"
    bitcode = bench.made("opencl.bc", lambda path: bench.run(assembler, text, "-o", path))
    # llvm-spirv reads only bitcode.
    reference: list[str | Path] = [bench.tool("llvm-spirv-19"), bitcode, "-o", bench.output]
    for path in text, bitcode:
        ours: list[str | Path] = [bench.pytranslate, "--llvm-to-spirv", path, "-o", bench.output]
        yield Workload(f"Kernels from {path.suffix}, beside llvm-spirv", path.name, ours, reference)
