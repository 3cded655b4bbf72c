"""What the study core costs with an empty record and with 100,000 answers and a bank ten times the size.

python -m study.timing        (from the tests folder)
"""

import tempfile
import time
from datetime import date, timedelta
from pathlib import Path
from random import Random
from statistics import quantiles

from study.made_up import MadeUpBank

from toukei.i18n import Translator
from toukei.study import Record, StudySession
from toukei.study.judging.verdict import judge_choice
from toukei.study.model.answer import make_answer

SAMPLES = 100


def fill(path, bank, count):
    rng, entries, start = Random(0), bank.select(), time.time() - 900 * count
    with Record.open(path) as record, record.transaction(write=True):
        for number in range(count):
            question = bank.questions(rng.choice(entries), number)[0]
            verdict = judge_choice(question, rng.choice([question.answer, rng.randint(1, 5)]))
            now = start + 900 * number
            answer = make_answer(
                question, verdict, uid=str(number), run="", mode="today", seconds=60, now=now
            )
            record.answers.add(answer, record.questions.add(question))


def timed(times, name, job, *arguments):
    start = time.perf_counter()
    result = job(*arguments)
    times.setdefault(name, []).append(1000 * (time.perf_counter() - start))
    return result


def measure(path, bank):
    times = {}
    for seed in range(SAMPLES):
        with timed(times, "open", Record.open, path) as record:
            study = StudySession(bank, record, Translator("ja"))
            timed(times, "progress", study.progress)
            timed(times, "plan", study.plan, str(date.today() + timedelta(42)), 45)
            run = study.start_today(seed=seed)
            while not run.state.question:
                run.next()
            timed(times, "answer", run.choose, 1)
            timed(times, "next question", run.next)
            timed(times, "notebook page", study.notebook)
            timed(times, "habits", study.habits)
    for name, own in times.items():
        cuts = quantiles(own, n=20)
        print(f"  {name:14} median {cuts[9]:.1f} ms, p95 {cuts[18]:.1f} ms, first {own[0]:.1f} ms")


if __name__ == "__main__":
    for copies, count in ((1, 0), (10, 100_000)):
        with tempfile.TemporaryDirectory() as folder:
            bank, path = MadeUpBank(copies), Path(folder) / "record.sqlite"
            fill(path, bank, count)
            print(f"{len(bank.entries)} templates, {count} answers")
            measure(path, bank)
