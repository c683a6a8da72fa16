"""Each module has a `generate()` that writes the tables of one dialect, or of a few."""
