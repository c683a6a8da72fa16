"""Deserializes a SPIR-V binary into a `spirv.module`."""

# How the names of the instruction sets start that only describe the code, and are left out.
DESCRIPTIVE_SETS = ("NonSemantic.", "OpenCL.DebugInfo", "DebugInfo")
