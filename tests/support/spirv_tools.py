"""Makes and judges SPIR-V binaries with Khronos' own tools."""

import tempfile
from functools import cache
from pathlib import Path

from support.judges import judge, run


@cache
def compiled(glsl, stage="comp", environment="vulkan1.1", *flags):
    with tempfile.TemporaryDirectory() as folder:
        output = Path(folder, "shader.spv")
        choices = ["-V", "--stdin", "-S", stage, "--target-env", environment, *flags]
        run(judge("glslangValidator"), *choices, "-o", output, input=glsl)
        return output.read_bytes()


def optimized(binary, *passes):
    return run(judge("spirv-opt"), *(passes or ["-O"]), "-", "-o", "-", input=binary)


def assembled(text, environment="spv1.3"):
    flags = ["--preserve-numeric-ids", "--target-env", environment]
    return run(judge("spirv-as"), *flags, "-", "-o", "-", input=text.encode())


def validate(binary, environment="spv1.6"):
    run(judge("spirv-val"), "--target-env", environment, "-", input=binary)
