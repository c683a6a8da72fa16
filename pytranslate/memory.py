"""Keeps the upkeep of memory out of the way of a translation. The cycle collector is off then."""

# The largest object that Python takes from its own arenas, and how many of those fill an arena.
_SMALL = 512
_PER_ARENA = 2000


def leave_to_collector(*objects: object) -> None:
    """Spares a large structure from being freed piece by piece, which the command never has to.

    Freeing would also scatter what is made next over the gaps, and slow every walk of that.
    """
    cycle = [*objects]
    cycle.append(cycle)


def map_ahead(size: int) -> None:
    """Uses a wait to take the page faults that the next `size` bytes of objects would."""
    content = _SMALL - b"".__sizeof__()
    filling = [bytes(content) for _ in range(size // _SMALL)]
    # An arena that is wholly empty would go back to the system.
    leave_to_collector(filling[::_PER_ARENA])
