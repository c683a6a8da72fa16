"""Intrinsics in terms of plainer ops, a family a module. Each has a table, `EXPANSIONS`."""
