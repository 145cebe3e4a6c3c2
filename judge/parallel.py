"""Doing work in several processes while keeping its order.

Workers are forks, or threads where there is no fork, so `work` may be a closure. It must not
change what threads share, such as the working directory. Each worker has a pipe of its own:
multiprocessing.Pool shares locks between them, and can hang when it is stopped early.
"""

from __future__ import annotations

import contextlib
import functools
import math
from collections.abc import Callable, Generator, Iterable, Iterator
from typing import TYPE_CHECKING, Any, TypeVar

from judge import platforms
from judge.message import HarnessError, say

if TYPE_CHECKING:  # it is slow to load, and a plain `test` needs only the shares of memory
    from multiprocessing.connection import Connection

Item = TypeVar("Item")
Answer = TypeVar("Answer")

_AHEAD_PER_JOB = 8
_LEAST_SHARE_MB = 1024  # any job may call a compiler
_running: list[int] = []  # the jobs of each `in_processes` that is under way, one inside another


def memory_share_mb() -> int:
    """What one job may use. All together leave a quarter of the machine's memory alone."""
    return platforms.memory_mb() * 3 // 4 // math.prod(_running)


def jobs_that_fit(jobs: int, each_mb: int) -> int:
    return max(1, min(jobs, memory_share_mb() // each_mb))


def in_processes(
    work: Callable[[Item], Answer], items: Iterable[Item], jobs: int
) -> Generator[Answer, None, None]:
    """Like `map`, and as lazy: only a few items run ahead. Closing it stops the workers."""
    jobs = jobs_that_fit(jobs, _LEAST_SHARE_MB)
    if jobs == 1:
        yield from map(work, items)
        return
    from multiprocessing.connection import wait

    waiting = enumerate(items)
    busy: dict[Any, int] = {}  # from a worker's pipe to the place of its item
    ready: dict[int, tuple[Answer, Exception | None]] = {}
    due = 0
    with _workers(work, jobs) as pipes:
        while True:
            idle = [
                pipe for pipe in pipes if pipe not in busy and len(ready) < _AHEAD_PER_JOB * jobs
            ]
            for pipe, (place, item) in zip(idle, waiting):
                with contextlib.suppress(ConnectionError):  # the missing answer shows it
                    pipe.send(item)
                busy[pipe] = place
            if due in ready:
                answer, error = ready.pop(due)
                if error:
                    raise error
                yield answer
                due += 1
            elif busy:
                ready.update((busy.pop(done), _receive(done)) for done in wait(list(busy)))
            else:
                return


@contextlib.contextmanager
def _workers(work: Callable[[Any], Any], jobs: int) -> Iterator[list[Connection]]:
    import multiprocessing

    pipes: list[Connection] = []
    with contextlib.ExitStack() as stops:
        _running.append(jobs)
        stops.callback(_running.remove, jobs)
        for _ in range(jobs):
            ends: tuple[Any, Any] = multiprocessing.Pipe()  # its class differs between systems
            ours, theirs = ends
            pipes.append(ours)
            serve = functools.partial(_serve, work, theirs)
            stops.callback(platforms.start_worker(serve, theirs, pipes))
            stops.callback(ours.close)
        yield pipes


def _serve(work: Callable[[Any], Any], pipe: Connection) -> None:
    with pipe, contextlib.suppress(EOFError, ConnectionError):
        while True:
            item = pipe.recv()
            try:
                answer = work(item)
            except Exception as error:  # raised again in the parent, in its turn
                pipe.send((None, error))
            else:
                pipe.send((answer, None))


def _receive(pipe: Any) -> Any:
    try:
        return pipe.recv()
    except (EOFError, ConnectionError) as error:
        raise HarnessError(say("running.process-ended")) from error
