"""Puts off an import that a library makes at once, but needs only for what we rarely ask of it."""

import sys
from importlib import import_module
from types import ModuleType
from typing import Any


def defer_import(name: str) -> None:
    """Unlike with `importlib.util.LazyLoader`, an `import` statement does not load the module."""

    def load(attribute: str) -> Any:
        if sys.modules.get(name) is stand_in:
            del sys.modules[name]
        return getattr(import_module(name), attribute)

    stand_in = ModuleType(name)
    vars(stand_in)["__getattr__"] = load
    sys.modules.setdefault(name, stand_in)
