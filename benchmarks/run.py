"""Times every feature through the command line and the terminal: ``uv run python benchmarks/run.py``.

It prints the table of docs/benchmark.md. Seeds are fresh on each run, so nothing can be tuned to them.
"""

import os
import random
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median, quantiles
from time import perf_counter, process_time

from terminal import BARE_APP, Terminal

from toukei.bank.bank import BUNDLED, Bank
from toukei.render.question_data import question_data
from toukei.study import Record
from toukei.study.judging.verdict import judge_choice
from toukei.study.model.answer import make_answer

R_EXAMS = {"html": 15, "moodle": 16, "pdf": 25}
"""CPU seconds that R/exams 2.4 took for the same size of job: the baseline where it is not installed."""
EXERCISES = "anova boxplots boxhist confint2 fourfold regression relfreq scatterplot tstat2 ttest"
RUNS = 7
ASKED = "わからない"
"""In the key bar, which is the last line of a question to be drawn."""
TOUKEI = [sys.executable, "-m", "toukei"]
R = ["Rscript", "-e"]


def seed() -> str:
    return str(random.randrange(10**8))


def row(job: str, result: str) -> None:
    print(f"| {job} | {result} |", flush=True)


def cost(*args: object, program: list[str] = TOUKEI) -> tuple[float, float, float]:
    """CPU seconds, wall seconds and peak megabytes of one command, with the processes that it starts."""
    start = perf_counter()
    process = subprocess.Popen(
        [*program, *map(str, args)], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
    )
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise SystemExit(f"failed: {program} {args}")
    megabytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    return usage.ru_utime + usage.ru_stime, perf_counter() - start, megabytes


def peer(name: str, work: Path) -> tuple[float, str]:
    """R/exams' CPU seconds for 30 versions of ten of its statistics exercises, and where they come from."""
    if not shutil.which("Rscript") or subprocess.run([*R, "library(exams)"], capture_output=True).returncode:
        return R_EXAMS[name], "stated"
    files = ", ".join(f"'{exercise}.Rmd'" for exercise in EXERCISES.split())
    make = f"library(exams); exams2{name}(c({files}), n = 30, dir = '{tempfile.mkdtemp(dir=work)}')"
    return median(cost(make, program=R)[0] for _ in range(3)), "measured"


def waited(*args: object) -> str:
    return f"{median(cost(*args)[1] for _ in range(RUNS)):.2f} s"


def authoring(bank: Bank, work: Path) -> None:
    ids = random.sample(list(bank.entries), RUNS)
    row("`new`", f"{median(cost('new', work / seed())[1] for _ in ids):.2f} s")
    row("`show`", f"{median(cost('show', name)[1] for name in ids):.2f} s")
    row("`check`, one template", f"{median(cost('check', bank.entries[name].path)[1] for name in ids):.2f} s")
    row("`check`, the whole bank", f"{cost('check')[0]:.0f} CPU s")
    make = "import sys; from toukei.api import make_question; make_question(sys.argv[1], 1)"
    api = median(cost(make, name, program=[sys.executable, "-c"])[1] for name in ids)
    row("a first question from Python", f"{api:.2f} s")


def records(work: Path, *options: str) -> None:
    for command in ("list", "progress"):
        row(f"`{command}`, the same", waited(command, *options))
    row("`record export`, the same", waited("record", "export"))
    copy = work / "copy.sqlite"
    for command in ("backup", "restore"):
        row(f"`record {command}`, the same", f"{cost('record', command, copy)[1]:.2f} s")


def commands(work: Path) -> None:
    for args in (["--help"], ["list"], ["calc", "upper(t(9), 0.025)"], ["progress"], ["plan"]):
        row(f"`{args[0]}`", waited(*args))
    for args in (["learn", "sampling.clt"], ["search", "分散"]):
        row(f"`{args[0]}`", waited(*args))
    cpu, _, memory = cost("handbook", "--out", work / "handbook.pdf")
    row("`handbook`", f"{cpu:.1f} CPU s, {memory:.0f} MB")
    for name in ("html", "moodle", "pdf", "bundle", "qti", "anki", "markdown"):
        make = ("generate", "--count", 10, "--versions", 30, "--format", name, "--out")
        cpu = median(cost(*make, work / seed())[0] for _ in range(RUNS))
        result = f"{cpu:.2f} CPU s"
        if name in R_EXAMS:
            theirs, how = peer(name, work)
            result += f", {theirs / cpu:.1f} × R/exams' {theirs:.1f} s ({how})"
        row(f"30 × 10 as {name}", result)
    cpu, _, memory = cost("generate", "--count", 20_000, "--format", "json")
    row("20,000 questions as JSON", f"{20_000 / cpu:,.0f} a CPU s, {memory:.0f} MB")
    for versions in (30, 300):
        cpu, _, memory = cost("generate", "--exam", "--versions", versions, "--out", work / f"mock{versions}")
        row(f"{versions} versions of a mock as PDF", f"{cpu:.1f} CPU s, {memory:.0f} MB")
    row("reprinting 30 mocks as HTML", f"{cost('reprint', work / 'mock30', '--format', 'html')[0]:.1f} CPU s")
    cpu, _, memory = cost("reprint", work / "mock300", "--format", "bundle")
    row("reprinting 300 mocks as a bundle", f"{cpu:.0f} CPU s, {memory:.0f} MB")
    for students in (300, 3000):
        lines = [["name", "version", *map(str, range(1, 36))]]
        lines += [[f"s{i}", random.choice("ABCDE"), *random.choices("12345", k=35)] for i in range(students)]
        (work / "sheet.csv").write_text("\n".join(map(",".join, lines)), encoding="utf-8")
        cpu, _, memory = cost("grade", work / "mock30", work / "sheet.csv")
        row(f"marking {students:,} students", f"{cpu:.1f} CPU s, {memory:.0f} MB")


def slowest_template(bank: Bank) -> None:
    worst = {}
    for entry in bank.entries.values():
        bank.questions(entry, 0)
        times = []
        for _ in range(60):
            start = process_time()
            for question in bank.questions(entry, int(seed())):
                question_data(question)
            times.append(1000 * (process_time() - start))
        worst[entry.id] = quantiles(times, n=20)[-1]
    over = sum(ms > 10 for ms in worst.values())
    row(
        "the slowest template at p95",
        f"{max(worst.values()):.1f} ms (`{max(worst, key=worst.__getitem__)}`); {over} above 10 ms",
    )


def started(command: list[str], text: str, **env: str) -> float:
    with Terminal(command, {**os.environ, **env}) as terminal:
        return terminal.until(text)


def fresh_homes(work: Path) -> list[Path]:
    """Copies of the home, since a mock that has been started would only be resumed."""
    return [shutil.copytree(work / "home", work / seed()) for _ in range(RUNS)]


def screens(size: str, *options: str) -> None:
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


def enlarge(bank: Bank, folder: Path) -> None:
    """Nine more copies of the bank, and 100,000 answers in the record."""
    for copy in range(9):
        shutil.copytree(
            BUNDLED,
            folder / f"copy{copy}",
            ignore=shutil.ignore_patterns("lessons", "mistakes.*", "syllabus.*"),
        )
    questions = [bank.question(template, int(seed())) for template in bank.entries]
    with Record.open() as record, record.transaction(write=True):
        for number in range(100_000):
            question = random.choice(questions)
            verdict = judge_choice(question, random.choice([question.answer, random.randint(1, 5)]))
            now = 1.7e9 + 900 * number
            answer = make_answer(
                question, verdict, uid=str(number), run="", mode="today", seconds=60, now=now
            )
            record.answers.add(answer, record.questions.add(question))


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        work = Path(name)
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        os.environ |= {"TOUKEI_HOME": str(work / "home"), "TERM": "xterm-256color"}
        print("| Job | Result |\n|---|---|")
        row("`list` on the very first run", f"{cost('list')[1]:.2f} s")
        commands(work)
        bank = Bank()
        authoring(bank, work)
        slowest_template(bank)
        screens("bundled bank")
        mocks = (started([*TOUKEI, "exam"], "見直し", TOUKEI_HOME=str(home)) for home in fresh_homes(work))
        row("first question of a new mock exam", f"{median(mocks):.2f} s")
        enlarge(bank, work / "bank")
        row(
            f"first reading of {9 * len(bank.entries):,} own templates",
            f"{cost('list', '--bank', work / 'bank')[1]:.0f} s",
        )
        screens("ten times the bank and 100,000 answers", "--bank", str(work / "bank"))
        records(work, "--bank", str(work / "bank"))


if __name__ == "__main__":
    main()
