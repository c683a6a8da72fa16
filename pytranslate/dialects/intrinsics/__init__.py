"""LLVM's intrinsics, as a table. `dialects/llvm/intrinsics.py` reads it."""
