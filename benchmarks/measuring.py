"""What the parts of the benchmark share: timing a whole process, and printing a row."""

import os
import random
import subprocess
import sys
from statistics import median
from time import perf_counter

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


def job(name: str, *args: object) -> None:
    """The row of a long job, which is run once."""
    cpu, wall, memory = cost(*args)
    row(name, f"{cpu:.1f} CPU s, {wall:.1f} s on the clock, {memory:.0f} MB")


def waited(*args: object) -> str:
    return f"{median(cost(*args)[1] for _ in range(RUNS)):.2f} s"
