"""One package for each output format. None imports another."""
