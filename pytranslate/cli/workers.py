"""A pool of forked workers in which a death costs only the task that was running.

`concurrent.futures` would fail every waiting task too, and leave its workers behind when the parent
is killed. These end as soon as their pipe closes.
"""

import gc
import os
import signal
import traceback
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from multiprocessing.connection import Connection, Pipe, wait
from typing import NoReturn, TypeVar

_Task = TypeVar("_Task")
_Result = TypeVar("_Result")


class Death:
    """Stands for the result of a task whose worker died."""

    def __init__(self, pid: int) -> None:
        self.pid = pid
        status = os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1])
        self.cause = f"was killed: {signal.strsignal(-status)}" if status < 0 else "failed"


def _serve(work: Callable[[_Task], object], tasks: Sequence[_Task], pipe: Connection) -> NoReturn:
    gc.freeze()
    gc.enable()
    try:
        with suppress(EOFError, ConnectionError):
            while True:
                pipe.send(work(tasks[pipe.recv()]))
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

    def hand_out(pipe: Connection, pid: int) -> None:
        if waiting:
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
                    finished[task] = pipe.recv()
                except (EOFError, OSError):
                    finished[task] = Death(pid)
                else:
                    hand_out(pipe, pid)
        yield finished.pop(index)
