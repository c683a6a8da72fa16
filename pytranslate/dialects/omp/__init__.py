"""The OpenMP dialect."""
