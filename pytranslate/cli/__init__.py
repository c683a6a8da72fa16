"""The `pytranslate` command."""
