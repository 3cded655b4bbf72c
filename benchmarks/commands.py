"""The short commands, and writing templates."""

import random
import sys
from pathlib import Path
from statistics import median, quantiles
from time import process_time

from measuring import RUNS, cost, job, row, seed, waited

from toukei.bank.bank import Bank
from toukei.render.json_and_text import question_data

SHORT = (
    ["--help"],
    ["list"],
    ["list", "信頼区間", "--preview"],
    ["calc", "upper(t(9), 0.025)"],
    ["progress"],
    ["plan"],
    ["learn", "sampling.clt"],
    ["search", "分散"],
)


def authoring(bank: Bank, work: Path) -> None:
    ids = random.sample(list(bank.entries), RUNS)
    row("`new`", f"{median(cost('new', work / seed())[1] for _ in ids):.2f} s")
    row("`show`", f"{median(cost('show', name)[1] for name in ids):.2f} s")
    row("`check`, one template", f"{median(cost('check', bank.entries[name].path)[1] for name in ids):.2f} s")
    job("`check`, the whole bank at 100 seeds", "check", "--seeds", 100)
    make = "import sys; from toukei.api import make_question; make_question(sys.argv[1], 1)"
    api = median(cost(make, name, program=[sys.executable, "-c"])[1] for name in ids)
    row("a first question from Python", f"{api:.2f} s")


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


def main(work: Path) -> None:
    for args in SHORT:
        cold = median(cost(*args, TOUKEI_HOME=work / seed())[1] for _ in range(3))
        cost(*args)
        row(f"`{' '.join(args[:1] + args[2:])}`", f"{waited(*args)}; {cold:.2f} s on a first run")
    job("`handbook`", "handbook", "--out", work / "handbook.pdf")
    bank = Bank()
    authoring(bank, work)
    slowest_template(bank)
