"""The terminal app and the record: with the bundled bank, and then with ten times as much."""

import os
import random
import shutil
import sys
from collections.abc import Iterable
from pathlib import Path
from statistics import median, quantiles
from time import time

from measuring import RUNS, TOUKEI, cost, row, seed, waited
from terminal import BARE_APP, Terminal

from toukei.bank.bank import BUNDLED, Bank
from toukei.study import Record
from toukei.study.judging.verdict import judge_choice
from toukei.study.model.answer import make_answer

ASKED = "わからない"
"""In the key bar, which is the last line of a question to be drawn."""


def started(command: list[str], text: str, **env: str) -> float:
    with Terminal(command, {**os.environ, **env}) as terminal:
        return terminal.until(text)


def beside_bare_app(job: str, starts: Iterable[float]) -> None:
    """Print the row. A bare app is started after each of ours, so that both meet the same load."""
    pairs = [(seconds, started([sys.executable, *BARE_APP], "①")) for seconds in starts]
    ours, bare = map(median, zip(*pairs, strict=True))
    worst = max(pairs)[0]
    row(job, f"{ours:.2f} s, {ours / bare:.1f} × a bare app's {bare:.2f} s (worst {worst / bare:.1f} ×)")


def screens(size: str, *options: str) -> None:
    cost("list", *options)
    beside_bare_app(f"home screen, {size}", (started([*TOUKEI, *options], "模擬試験") for _ in range(RUNS)))
    practice = [*TOUKEI, "practice", *options]
    beside_bare_app(f"first question, {size}", (started(practice, ASKED) for _ in range(3 * RUNS)))
    with Terminal([*practice, "--count", "41"], dict(os.environ)) as terminal:
        terminal.until(ASKED)
        presses = [[terminal.press(key) for key in ("1", "\r", "\r")] for _ in range(40)]
    feedback, onward = (1000 * quantiles([times[i] for times in presses], n=20)[-1] for i in (1, 2))
    row(f"key press at p95, {size}", f"{feedback:.0f} ms to feedback, {onward:.0f} ms to the next question")


def enlarge(bank: Bank, folder: Path) -> None:
    """Nine more copies of the bank, and 100,000 answers in the record."""
    for copy in range(9):
        shutil.copytree(
            BUNDLED,
            folder / f"copy{copy}",
            ignore=shutil.ignore_patterns("lessons", "mistakes.*", "syllabus.*"),
        )
    fill_record(bank)


def fill_record(bank: Bank) -> None:
    """100,000 answers, up to today."""
    questions = [bank.question(template, int(seed())) for template in bank.entries]
    with Record.open() as record, record.transaction(write=True):
        for number in range(100_000):
            question = random.choice(questions)
            verdict = judge_choice(question, random.choice([question.answer, random.randint(1, 5)]))
            now = time() - 900 * (100_000 - number)
            answer = make_answer(
                question, verdict, uid=str(number), run="", mode="today", seconds=60, now=now
            )
            record.answers.add(answer, record.questions.add(question))


def records(work: Path, *options: str) -> None:
    for command in ("list", "progress"):
        row(f"`{command}`, the same", waited(command, *options))
    row("`record export`, the same", waited("record", "export"))
    copy = work / "copy.sqlite"
    for command in ("backup", "restore"):
        row(f"`record {command}`, the same", f"{cost('record', command, copy)[1]:.2f} s")


def main(work: Path) -> None:
    bank = Bank()
    screens("bundled bank")
    # Each has a copy of the home, since a mock that has been started would only be resumed.
    homes = [shutil.copytree(work / "home", work / seed()) for _ in range(RUNS)]
    mocks = (started([*TOUKEI, "exam"], "見直し", TOUKEI_HOME=str(home)) for home in homes)
    beside_bare_app("first question of a new mock exam", mocks)
    enlarge(bank, work / "bank")
    first = cost("list", "--bank", work / "bank")[1]
    row(f"first reading of {9 * len(bank.entries):,} own templates", f"{first:.0f} s, with a progress bar")
    screens("ten times the bank and 100,000 answers", "--bank", str(work / "bank"))
    records(work, "--bank", str(work / "bank"))
