"""The ops of the Arm SME dialect that are intrinsics."""
