"""Deserializes a SPIR-V binary into a `spirv.module`."""
