"""The terminal app and the record: with the bundled bank, and then with ten times as much."""

import os
import random
import shutil
import sys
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


def fresh_homes(work: Path) -> list[Path]:
    """Copies of the home, since a mock that has been started would only be resumed."""
    return [shutil.copytree(work / "home", work / seed()) for _ in range(RUNS)]


def screens(size: str, *options: str) -> float:
    """Print the rows, and give the seconds that a bare app takes."""
    cost("list", *options)
    bare = median(started([sys.executable, *BARE_APP], "①") for _ in range(RUNS))
    home = median(started([*TOUKEI, *options], "模擬試験") for _ in range(RUNS))
    row(f"home screen, {size}", f"{home:.2f} s, {home / bare:.1f} × a bare app's {bare:.2f} s")
    firsts = sorted(started([*TOUKEI, "practice", *options], ASKED) for _ in range(3 * RUNS))
    row(f"first question, {size}", f"median {median(firsts) / bare:.1f} ×, worst {firsts[-1] / bare:.1f} ×")
    with Terminal([*TOUKEI, "practice", "--count", "41", *options], dict(os.environ)) as terminal:
        terminal.until(ASKED)
        presses = [[terminal.press(key) for key in ("1", "\r", "\r")] for _ in range(40)]
    feedback, onward = (1000 * quantiles([times[i] for times in presses], n=20)[-1] for i in (1, 2))
    row(f"key press at p95, {size}", f"{feedback:.0f} ms to feedback, {onward:.0f} ms to the next question")
    return bare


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
    bank, bare = Bank(), screens("bundled bank")
    mocks = [started([*TOUKEI, "exam"], "見直し", TOUKEI_HOME=str(home)) for home in fresh_homes(work)]
    row(
        "first question of a new mock exam",
        f"median {median(mocks) / bare:.1f} ×, worst {max(mocks) / bare:.1f} ×",
    )
    enlarge(bank, work / "bank")
    first = cost("list", "--bank", work / "bank")[1]
    row(f"first reading of {9 * len(bank.entries):,} own templates", f"{first:.0f} s, with a progress bar")
    screens("ten times the bank and 100,000 answers", "--bank", str(work / "bank"))
    records(work, "--bank", str(work / "bank"))
