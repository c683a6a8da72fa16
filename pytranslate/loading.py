"""Finds what is loaded on first use: built tables, and each dialect's optional modules."""

import marshal
import os
from functools import cache
from importlib import import_module
from types import ModuleType
from typing import Any

PACKAGE = os.path.dirname(__file__)
TABLES = os.path.join(PACKAGE, "_tables")


@cache
def _refresh_checkout() -> None:
    """An installed package has the grammars inside it, and tables that never go stale."""
    if not os.path.isdir(os.path.join(PACKAGE, "grammar")):
        import_module("pytranslate.tablegen.freshness").rebuild_if_stale()


def load_table(name: str) -> Any:
    """A table that `tablegen` built."""
    _refresh_checkout()
    with open(os.path.join(TABLES, name), "rb") as file:
        return marshal.loads(file.read())


@cache
def optional_module(name: str) -> ModuleType | None:
    try:
        return import_module(name)
    except ModuleNotFoundError as missing:
        if not f"{name}.".startswith(f"{missing.name}."):
            raise
        return None
