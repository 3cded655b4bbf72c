"""What the parts of the benchmark share: timing a whole process, and printing a row."""

import os
import random
import subprocess
import sys
from collections.abc import Callable
from statistics import median
from time import clock_gettime, perf_counter
from typing import Any

RUNS = 7
TOUKEI = [sys.executable, "-m", "toukei"]


def seed() -> str:
    return str(random.randrange(10**8))


def row(job: str, result: str) -> None:
    print(f"| {job} | {result} |", flush=True)


def cost(*args: object, program: list[str] = TOUKEI, **env: object) -> tuple[float, float, float]:
    """CPU seconds and wall seconds of a command with the processes that it starts, and the largest's MB."""
    start, environment = perf_counter(), os.environ | {name: str(value) for name, value in env.items()}
    process = subprocess.Popen(
        [*program, *map(str, args)], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, env=environment
    )
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise SystemExit(f"failed: {program} {args}")
    megabytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    return usage.ru_utime + usage.ru_stime, perf_counter() - start, megabytes


def start_timed(command: list[str], **options: Any) -> tuple[subprocess.Popen[bytes], Callable[[], float]]:
    """Start a process. Give it, and a clock that counts seconds from its start.

    With ``BENCHMARK_CLOCK=cpu``, for a busy Linux machine, the clock counts that process's CPU time.
    """
    start, process = perf_counter(), subprocess.Popen(command, **options)
    if os.environ.get("BENCHMARK_CLOCK") == "cpu":
        return process, lambda: clock_gettime(~process.pid << 3 | 2)  # The id that clock_getcpuclockid gives.
    return process, lambda: perf_counter() - start


def job(name: str, *args: object) -> None:
    """The row of a long job, which is run once."""
    cpu, wall, memory = cost(*args)
    row(name, f"{cpu:.1f} CPU s, {wall:.1f} s on the clock, {memory:.0f} MB")


def waited(*args: object) -> str:
    return f"{median(cost(*args)[1] for _ in range(RUNS)):.2f} s"
