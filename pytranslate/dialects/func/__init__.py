"""Functions, calls and returns before they are lowered."""
