"""Reading pages in other processes, to use every core and to outlive a file that hangs its decoder."""

import os
import pickle
import subprocess
import sys
import threading
from collections import Counter
from collections.abc import Generator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from queue import LifoQueue
from typing import Any

from toukei.classroom.scanning.geometry import SheetGeometry
from toukei.classroom.scanning.readings import Crops, SheetReading
from toukei.classroom.scanning.unread import Unreadable

SECONDS_FOR_A_PAGE = 20
_PAGES_WORTH_A_WORKER = 10
"""Starting one takes about as long as reading half as many."""
_STOPS_FOR_A_FILE = 2
"""After so many of its pages have had to be stopped, a file is given up."""
_WORKER_SETTINGS = {"OPENBLAS_NUM_THREADS": "1", "MALLOC_TOP_PAD_": "64000000"}
"""One core each; and glibc keeps a page's memory for the next, which saves a fifth of the time."""


class _PageReader:
    """One process, started when it is first needed and again after it has been stopped."""

    def __init__(self) -> None:
        self._process: subprocess.Popen[bytes] | None = None

    def ask(self, job: str, *arguments: object) -> Any:
        """Its reply, or None if it died or ran out of time."""
        self._process = process = self._process or subprocess.Popen(
            [sys.executable, "-P", "-m", f"{__package__}.worker"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,  # The decoders write their own complaints there.
            env={**os.environ, **_WORKER_SETTINGS},
        )
        assert process.stdin and process.stdout
        (timer := threading.Timer(SECONDS_FOR_A_PAGE, process.kill)).start()
        try:
            pickle.dump((job, arguments), process.stdin)
            process.stdin.flush()
            return pickle.load(process.stdout)
        except (EOFError, OSError, pickle.UnpicklingError):
            self.close()
            return None
        finally:
            timer.cancel()

    def close(self) -> None:
        if process := self._process:
            with suppress(OSError), process:
                process.kill()
        self._process = None


class PageReaders:
    """The workers for one set. Close it to stop them."""

    def __init__(self, geometry: SheetGeometry, set_id: str) -> None:
        self._set = geometry, set_id
        self._workers = [_PageReader() for _ in range(os.cpu_count() or 1)]
        self._idle: LifoQueue[_PageReader] = LifoQueue()  # The last one used is already running.
        for worker in self._workers:
            self._idle.put(worker)
        self._stops: Counter[Path] = Counter()

    def count_pages(self, path: Path) -> int | Unreadable:
        """How many pages a file has."""
        count: int | Unreadable = self._ask("count", path)
        return count

    def read(
        self, pages: Sequence[tuple[Path, int]]
    ) -> Generator[tuple[SheetReading, Crops] | Unreadable, None, None]:
        """The pages' results, in order."""
        threads = ThreadPoolExecutor(max(1, min(len(self._workers), len(pages) // _PAGES_WORTH_A_WORKER)))
        try:
            yield from threads.map(lambda page: self._ask("read", *page, *self._set), pages)
        finally:
            threads.shutdown(cancel_futures=True)

    def close(self) -> None:
        """Stop the processes."""
        for worker in self._workers:
            worker.close()

    def _ask(self, job: str, path: Path, *arguments: object) -> Any:
        if self._stops[path] >= _STOPS_FOR_A_FILE:
            return Unreadable("stopped")
        worker = self._idle.get()
        reply = worker.ask(job, path, *arguments)
        self._idle.put(worker)
        self._stops[path] += reply is None
        return Unreadable("stopped") if reply is None else reply
