"""Keeps a checkout's tables in step with the files that they are built from."""

from pathlib import Path

from pytranslate.loading import PACKAGE, TABLES

_INPUTS = ("grammar/**/*.lark", "pytranslate/dialects/*/*.toml", "pytranslate/tablegen/*.py")


def rebuild_if_stale() -> None:
    root, stamp = Path(PACKAGE).parent, Path(TABLES, "dialects")
    newest = max(path.stat().st_mtime for pattern in _INPUTS for path in root.glob(pattern))
    if not stamp.exists() or stamp.stat().st_mtime < newest:
        from pytranslate.tablegen.build import build_tables

        build_tables(root, Path(TABLES))
