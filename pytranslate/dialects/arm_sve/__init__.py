"""The ops of the Arm SVE dialect that are intrinsics."""
