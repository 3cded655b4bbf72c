"""Sharing a large job between processes, one for each core.

A worker is a fresh ``python -m toukei.workers`` on every system. ``multiprocessing`` would either fork, which
is unsafe in a server's thread, or run a user's script again in each worker.
"""

import gc
import os
import pickle
import subprocess
import sys
import traceback
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from itertools import islice
from queue import SimpleQueue
from typing import Any, TypeAlias, TypeVar

from toukei.errors import ToukeiError
from toukei.i18n import Message

Task = TypeVar("Task")
Result = TypeVar("Result")

_MOST_WORKERS = 16
_RESULTS_IN_A_REPLY = 50
_TASKS_AHEAD = 8
"""For each worker, the tasks that may be done before their results are read. This bounds the memory."""

_Reply: TypeAlias = list[Any] | Exception
"""Some of a task's results, or why it failed. An empty list ends the task."""


def results_in_order(
    work: Callable[[Task], Iterable[Result]], tasks: Iterable[Task], most_workers: int
) -> Generator[Result, None, None]:
    """All that ``work`` gives for each task in turn. Closing the generator stops the workers at once.

    ``work`` is pickled once for each worker. On a single core none is started.
    """
    if (count := min(most_workers, os.cpu_count() or 1, _MOST_WORKERS)) < 2:
        for task in tasks:
            yield from work(task)
        return
    with ExitStack() as stack:
        threads = ThreadPoolExecutor(count)
        stack.callback(threads.shutdown, cancel_futures=True)
        idle: SimpleQueue[_Worker] = SimpleQueue()
        pickled_work = pickle.dumps(work)
        for _ in range(count):
            worker = _Worker(pickled_work)
            stack.callback(worker.stop)
            idle.put(worker)
        started: deque[SimpleQueue[_Reply]] = deque()
        for task in tasks:
            started.append(SimpleQueue())
            threads.submit(_pass_on, pickle.dumps(task), idle, started[-1])
            if len(started) > count * _TASKS_AHEAD:
                yield from _read_results(started.popleft())
        while started:
            yield from _read_results(started.popleft())


class _Worker:
    """One process, as its parent sees it. It ends by itself if the parent dies."""

    def __init__(self, pickled_work: bytes) -> None:
        self._unsent = pickled_work
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", __name__],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,  # Ctrl+C reaches it too, and is the parent's to report.
            env={**os.environ, "PYTHONPATH": os.pathsep.join(map(str, sys.path))},
        )

    def run(self, pickled_task: bytes) -> Iterator[_Reply]:
        """Its replies to a task, without the empty one."""
        assert self._process.stdin and self._process.stdout
        self._process.stdin.write(self._unsent + pickled_task)
        self._process.stdin.flush()
        self._unsent = b""
        while reply := pickle.load(self._process.stdout):
            yield reply

    def stop(self) -> None:
        """End the process and wait for it."""
        with suppress(OSError), self._process:
            self._process.kill()


def _pass_on(pickled_task: bytes, idle: SimpleQueue[_Worker], replies: SimpleQueue[_Reply]) -> None:
    """Have an idle worker do a task, and queue its replies."""
    worker = idle.get()
    try:
        for reply in worker.run(pickled_task):
            replies.put(reply)
    except (EOFError, OSError, pickle.UnpicklingError):
        message = Message("a process that shared this job has stopped. The memory may have run out.")
        replies.put(ToukeiError(message))
    except Exception as error:  # The reader must hear of it, or it would wait for ever.
        replies.put(error)
    replies.put([])
    idle.put(worker)


def _read_results(replies: SimpleQueue[_Reply]) -> Iterator[Any]:
    while reply := replies.get():
        if isinstance(reply, Exception):
            raise reply
        yield from reply


def _serve() -> None:
    """Be a worker: read the work and then task after task, and write the replies."""
    gc.set_threshold(100_000)  # Questions make many objects and few cycles.
    requests, replies = sys.stdin.buffer, sys.stdout.buffer
    work = pickle.load(requests)
    while True:
        task = pickle.load(requests)  # If the parent has died, EOFError ends the process.
        try:
            results = iter(work(task))
            while some := list(islice(results, _RESULTS_IN_A_REPLY)):
                replies.write(pickle.dumps(some))
                replies.flush()
        except Exception as error:
            error.add_note(traceback.format_exc())
            replies.write(pickle.dumps(error))
        replies.write(pickle.dumps([]))
        replies.flush()


if __name__ == "__main__":
    _serve()
