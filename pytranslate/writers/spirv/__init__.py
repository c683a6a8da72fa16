"""Serializes a `spirv.module`."""
