"""A pool of forked workers in which a death costs only the task that was running.

`concurrent.futures` would fail every waiting task too, and leave its workers behind when the parent
is killed. These end as soon as their pipe closes.
"""

import os
import resource
import signal
import sys
import traceback
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from multiprocessing.connection import Connection, Pipe, wait
from typing import NoReturn, TypeVar

_Task = TypeVar("_Task")
_Result = TypeVar("_Result")
# A worker frees nothing. Starting another, once it has grown so much, is far quicker than that.
_MOST_GROWTH = 32 << 20
_BYTES_PER_UNIT = 1 if sys.platform == "darwin" else 1024


class Death:
    """Stands for the result of a task whose worker died."""

    def __init__(self, pid: int) -> None:
        self.pid = pid
        status = os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1])
        self.cause = f"was killed: {signal.strsignal(-status)}" if status < 0 else "failed"


def _peak_bytes() -> int:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * _BYTES_PER_UNIT


def _serve(work: Callable[[_Task], object], tasks: Sequence[_Task], pipe: Connection) -> NoReturn:
    """Sends each result, and whether it takes another task."""
    limit = _peak_bytes() + _MOST_GROWTH
    try:
        with suppress(EOFError, ConnectionError):
            while True:
                pipe.send((work(tasks[pipe.recv()]), _peak_bytes() < limit))
    except Exception:
        traceback.print_exc()
    finally:
        os._exit(1)


def in_workers(
    work: Callable[[_Task], _Result], tasks: Sequence[_Task], count: int
) -> Iterator[_Result | Death]:
    """The result of each task, in order."""
    waiting = list(reversed(range(len(tasks))))
    # The process behind each pipe, and the task that it is on.
    busy: dict[Connection, tuple[int, int]] = {}
    finished: dict[int, _Result | Death] = {}

    def hand_out(pipe: Connection, pid: int, has_room: bool = True) -> None:
        if waiting and has_room:
            busy[pipe] = pid, waiting.pop()
            with suppress(ConnectionError):
                pipe.send(busy[pipe][1])
        else:
            pipe.close()
            os.waitpid(pid, 0)

    for index in range(len(tasks)):
        while index not in finished:
            while waiting and len(busy) < count:
                ours, theirs = Pipe()
                if (pid := os.fork()) == 0:
                    for inherited in (ours, *busy):
                        inherited.close()
                    _serve(work, tasks, theirs)
                theirs.close()
                hand_out(ours, pid)
            for pipe in set(busy).intersection(wait(list(busy))):
                pid, task = busy.pop(pipe)
                try:
                    finished[task], has_room = pipe.recv()
                except (EOFError, OSError):
                    finished[task] = Death(pid)
                else:
                    hand_out(pipe, pid, has_room)
        yield finished.pop(index)
