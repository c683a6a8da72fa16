"""The ops of the Arm Neon dialect that are intrinsics."""
