"""The ROCDL dialect: AMD's GPUs."""
