"""The planners of the LLVM dialect's ops, by family."""
