"""The tables behind interned objects, and how a long-lived process gets their memory back."""

import gc
import sys
from typing import Any

from pytranslate.ir.entities import Noted
from pytranslate.memory import release_held

_tables: list[dict[Any, Any]] = []
_SMALLEST_SWEEP = 50_000
_next_sweep = _SMALLEST_SWEEP


def new_table() -> dict[Any, Any]:
    _tables.append({})
    return _tables[-1]


def _sweep(table: dict[Any, Any]) -> int:
    """Drops what only the table holds: newest first, so that a whole chain goes in one pass."""
    unreferenced = sys.getrefcount({0: object()}.copy()[0]) + 1
    before = len(table)
    keys = list(table)
    while keys:
        key = keys.pop()
        if sys.getrefcount(table[key]) <= unreferenced:
            del table[key]
    return before - len(table)


def _sweep_all() -> None:
    while sum(map(_sweep, _tables)):
        pass


def release_unused() -> None:
    """Call between translations. It sweeps only once the tables have doubled, to stay linear."""
    global _next_sweep
    release_held()
    if sum(map(len, _tables)) < _next_sweep:
        return
    for table in _tables:
        for entity in table.values():
            if isinstance(entity, Noted):
                entity.note = entity.noted_by = None
    _sweep_all()
    # Cycles may hold on to more. Most of what the collector would have had to visit is gone now.
    if sum(map(len, _tables)) > _next_sweep // 4:
        gc.collect()
        _sweep_all()
    _next_sweep = max(_SMALLEST_SWEEP, 2 * sum(map(len, _tables)))
