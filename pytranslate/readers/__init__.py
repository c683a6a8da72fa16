"""One package for each input format. None imports another."""
