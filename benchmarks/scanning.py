"""How well and how fast simulated mark sheets are read.

Run as ``python benchmarks/scanning.py FAMILY FIRST_SEED COUNT``, such as ``second_family 0 1050``.
"""

import subprocess
import sys
import tempfile
from importlib import import_module
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))


def make_sets(root: Path) -> list[Path]:
    """Mock exams with and without names, two short quizzes, and the longest sheet."""
    (roster := root / "roster.txt").write_text("学生01\n", encoding="utf-8")
    named = ["--roster", str(roster)]
    choices = [
        ["--exam", *named],
        ["--exam"],
        ["--count", "5", *named],
        ["--count", "10"],
        ["--count", "100"],
    ]
    folders = [root / f"set-{index}" for index in range(len(choices))]
    for folder, choice in zip(folders, choices, strict=True):
        command = ["generate", *choice, "--seed", "1", "--format", "sheets", "--out", str(folder)]
        subprocess.run([sys.executable, "-m", "toukei", *command], check=True, capture_output=True)
    return folders


def main(family: str, first_seed: str, count: str) -> None:
    """Print each fault, and then the counts."""
    from scan_simulator.trial import run_trial

    seeds = range(int(first_seed), int(first_seed) + int(count))
    with tempfile.TemporaryDirectory() as root:
        spoiling = import_module(f"scan_simulator.{family}")
        counts = run_trial(spoiling, make_sets(Path(root)), seeds, Path(root), print)
    for name, value in counts.items():
        print(f"{name}: {value:g}")


if __name__ == "__main__":
    main(*sys.argv[1:])
