"""The NVVM dialect: NVIDIA's GPUs."""
