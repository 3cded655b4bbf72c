"""Large jobs on several cores."""

import os
import subprocess
import sys
import threading
from functools import partial
from itertools import count, repeat

import pytest

from toukei import workers
from toukei.classroom.sets import sharing
from toukei.classroom.sets.picking import drawing
from toukei.errors import ToukeiError


@pytest.fixture
def started(monkeypatch):
    """The worker processes that a test starts, on a machine with two cores."""
    processes, start = [], subprocess.Popen

    def start_and_note(*args, **settings):
        processes.append(start(*args, **settings))
        return processes[-1]

    monkeypatch.setattr(workers.subprocess, "Popen", start_and_note)
    monkeypatch.setattr(workers.os, "cpu_count", lambda: 2)
    return processes


def test_results_keep_their_order_in_a_thread_too(started):
    sizes, results = [120, 0, 3, *range(40)], []
    thread = threading.Thread(target=lambda: results.extend(workers.results_in_order(range, sizes, 8)))
    thread.start()
    thread.join()
    assert results == [number for size in sizes for number in range(size)]
    assert [process.poll() is not None for process in started] == [True, True]


def test_closing_stops_workers_in_the_middle_of_endless_work(started):
    results = workers.results_in_order(repeat, count(), 2)
    assert next(results) == 0
    results.close()
    assert [process.poll() is not None for process in started] == [True, True]


def test_a_workers_error_is_raised_in_its_turn(started):
    results = workers.results_in_order(partial(map, int), [["1"], ["x"]], 2)
    assert next(results) == 1
    with pytest.raises(ValueError, match="'x'"):
        next(results)


def test_a_worker_that_dies_gives_a_message(started):
    with pytest.raises(ToukeiError, match="has stopped"):
        list(workers.results_in_order(os._exit, [1, 1, 1], 2))


def test_a_script_without_a_main_guard_runs_once(tmp_path):
    (script := tmp_path / "script.py").write_text(
        "import os\nfrom toukei.workers import results_in_order\n"
        "os.cpu_count = lambda: 2\nprint(*results_in_order(range, [2, 3], 2))"
    )
    assert subprocess.check_output([sys.executable, script], text=True) == "0 1 0 1 2\n"


def test_several_cores_write_the_files_of_one(generate, started, tmp_path, monkeypatch):
    formats = ("html", "moodle", "mbz", "qti", "markdown", "docx")
    asked = (
        "sum parts charts",
        "--versions",
        3,
        *(word for f in formats for word in ("--format", f)),
        "--out",
    )
    generate(*asked, tmp_path / "one")
    assert not started
    monkeypatch.setattr(drawing, "MOST_DECODED", 0)
    monkeypatch.setattr(sharing, "QUESTIONS_FOR_A_WORKER", 1)
    generate(*asked, tmp_path / "two")
    assert len(started) > 2 * len(formats)
    for path in (tmp_path / "one").iterdir():
        assert path.read_bytes() == (tmp_path / "two" / path.name).read_bytes()
