"""Builds what the package loads from `_tables`, out of `grammar/` and the dialects' TOML tables.

It runs when the package is built. In a checkout it also runs on import, after any of those files
has changed.
"""
