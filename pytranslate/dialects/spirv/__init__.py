"""The SPIR-V dialect."""
