"""Makes the LLVM dialect's ops from what `parsing` found."""
