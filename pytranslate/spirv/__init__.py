"""SPIR-V as words: what its readers and writers share. Nothing here knows of the IR."""
