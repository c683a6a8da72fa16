"""Debug information: `OpLine`, and the instructions of a debug-info set."""
