"""The process that opens files and reads pages. It answers pickled requests until its input closes."""

import pickle
import signal
import sys
from contextlib import suppress

from toukei.classroom.scanning.page_images import count_pages
from toukei.classroom.scanning.reading import read_page
from toukei.classroom.scanning.unread import Unreadable

_MAX_MEMORY = 900_000_000


def main() -> None:
    """Each reply is a job's result, or the ``Unreadable`` that it raised."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the parent to handle.
    if sys.platform == "linux":
        import resource

        with suppress(ValueError):  # There is a lower limit already.
            resource.setrlimit(resource.RLIMIT_DATA, (_MAX_MEMORY, _MAX_MEMORY))
    with suppress(EOFError, BrokenPipeError):
        while True:
            job, arguments = pickle.load(sys.stdin.buffer)
            try:
                reply: object = count_pages(*arguments) if job == "count" else read_page(*arguments)
            except Unreadable as failure:
                reply = failure
            except MemoryError:
                reply = Unreadable("too-large")
            pickle.dump(reply, sys.stdout.buffer)
            sys.stdout.flush()


if __name__ == "__main__":
    main()
