"""Data layout and target information."""
