"""Keeps the upkeep of memory out of the way of a translation.

The cycle collector takes longer over a module than translating it does, so it is off meanwhile. The
command then ends without freeing anything, and a process that goes on calls `release_held`.
"""

from collections.abc import Callable

# The largest object that Python takes from its own arenas, and how many of those fill an arena.
_SMALL = 512
_PER_ARENA = 2000

_held: list[tuple[object, Callable[[], None] | None]] = []


def hold(structure: object, take_apart: Callable[[], None] | None = None) -> None:
    """Puts off freeing a large structure, which would also scatter what is made next over the gaps.

    `take_apart` breaks its cycles, so that it can be freed without the collector.
    """
    _held.append((structure, take_apart))


def release_held() -> None:
    while _held:
        if take_apart := _held.pop()[1]:
            take_apart()


def map_ahead(size: int) -> None:
    """Uses a wait to take the page faults that the next `size` bytes of objects would."""
    content = _SMALL - b"".__sizeof__()
    filling = [bytes(content) for _ in range(size // _SMALL)]
    # An arena that is wholly empty would go back to the system.
    hold(filling[::_PER_ARENA])
