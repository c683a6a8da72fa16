"""How many processes are worth starting."""

import os
import sys

# Linux counts the tasks that are running or ready to, before the slash of the fourth field.
_LOAD = "/proc/loadavg"


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


def free_cores() -> int:
    """This process's own included. In a parallel build, the others have better things to do."""
    if not os.path.exists(_LOAD):
        return usable_cores()
    with open(_LOAD, "rb") as load:
        running = int(load.read().split()[3].split(b"/")[0])
    return min(usable_cores(), max(1, (os.cpu_count() or 1) - running + 1))
