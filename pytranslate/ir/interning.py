"""The tables behind interned objects, and how a long-lived process gets their memory back."""

import gc
import sys
from operator import itemgetter
from typing import Any

from pytranslate.ir.entities import Noted
from pytranslate.memory import release_held

_Entry = tuple[int, dict[Any, Any], object, object]

_tables: list[dict[Any, Any]] = []
_SMALLEST_SWEEP = 50_000
_next_sweep = _SMALLEST_SWEEP


def new_table() -> dict[Any, Any]:
    _tables.append({})
    return _tables[-1]


def _entries(tables: list[dict[Any, Any]]) -> list[_Entry]:
    """What has no depth, such as a signature, is part of no entity."""
    return [
        (getattr(value, "depth", sys.maxsize), table, key, value)
        for table in tables
        for key, value in table.items()
    ]


def _sweep() -> int:
    """Drops what only its table holds: deepest first, so that a whole chain goes in one pass."""
    probe = [{0: object()}]
    entries = _entries(probe)
    unreferenced = sys.getrefcount(entries[-1][3])
    entries = sorted(_entries(_tables), key=itemgetter(0))
    dropped = 0
    while entries:
        if sys.getrefcount(entries[-1][3]) <= unreferenced:
            del entries[-1][1][entries[-1][2]]
            dropped += 1
        entries.pop()
    return dropped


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
    _sweep()
    if sum(map(len, _tables)) > _next_sweep // 2:
        # Cycles may be holding on to the rest.
        gc.collect()
        while _sweep():
            pass
    _next_sweep = max(_SMALLEST_SWEEP, 2 * sum(map(len, _tables)))
