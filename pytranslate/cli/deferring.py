"""Puts off imports that a library makes at once, but needs only for what we rarely ask of it."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from types import ModuleType
from typing import Any


@contextmanager
def deferring(**classes: tuple[str, ...]) -> Iterator[None]:
    """Within it, an `import` of one of these modules gives a stand-in, which loads it on first use.

    Each comes with the classes that the library names in its type hints. Those stay mere names.
    """
    stand_ins = {name: _stand_in(name, classes[name]) for name in classes.keys() - sys.modules}
    sys.modules.update(stand_ins)
    try:
        yield
    finally:
        for name, stand_in in stand_ins.items():
            _withdraw(name, stand_in)


def _stand_in(name: str, classes: tuple[str, ...]) -> ModuleType:
    """Unlike with `importlib.util.LazyLoader`, an `import` statement does not load the module."""

    def load(attribute: str) -> Any:
        _withdraw(name, stand_in)
        return getattr(import_module(name), attribute)

    stand_in = ModuleType(name)
    vars(stand_in).update(dict.fromkeys(classes, object), __getattr__=load, __path__=[])
    return stand_in


def _withdraw(name: str, stand_in: ModuleType) -> None:
    if sys.modules.get(name) is stand_in:
        del sys.modules[name]
