"""How often the expected range holds the next mock's score, for simulated learners under the real study core.

    python -m study.simulation LEARNERS SEED        (from the tests folder)

The learners are unlike the estimator: logistic rather than normal, with hidden template difficulties, a gap
between levels of their own, strengths by style, good and bad days, informed guesses, a memory of templates,
and learning that saturates and is partly forgotten.
"""

import sys
from collections import defaultdict
from datetime import datetime
from math import exp
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple

from study.made_up import MadeUpBank, asked, paper_of, wrong

from toukei.bank.mock_paper import choose_mock_templates
from toukei.i18n import Translator
from toukei.study import Record, StudySession
from toukei.study.model.forecast import mock_score

KINDS = ("steady", "improving", "gaps")
CHECK_DAYS = (5, 10, 20, 30, 45, 60)
NEXT_MOCKS = 12
"""Each forecast is set against so many possible next mocks, none of which the study core sees."""


class Check(NamedTuple):
    day: int
    held: float
    error: float
    width: int


class Learner:
    def __init__(self, kind, bank, rng):
        self.rng, self.bank = rng, bank
        self.day = self.form = self.seconds = 0
        improving = kind == "improving"
        self.base = rng.uniform(-2, 0) if improving else rng.uniform(-1.2, 1.8) + 0.5 * (kind == "gaps")
        self.growth = rng.uniform(0.3, 1.5) if improving else 0
        self.topic_gain = rng.uniform(0.5, 2) if improving else 0
        self.level_gap, self.guess = rng.uniform(0.4, 1.1), rng.uniform(0.2, 0.33)
        self.admits = rng.choice([0, 0, 0.5])
        self.attends, self.pace = rng.uniform(0.65, 1), rng.uniform(50, 140)
        self.quirks = {}
        gaps = rng.sample(sorted(bank.chapters), rng.randint(2, 5)) if kind == "gaps" else []
        for chapter in bank.chapters.values():
            shift = rng.gauss(0, 0.4) - 3.5 * (chapter.id in gaps)
            for topic in chapter.topics:
                self.quirks[topic.id] = (
                    shift + rng.gauss(0, 0.6) - 3 * (kind == "gaps" and rng.random() < 0.1)
                )
        self.quirks |= {name: rng.gauss(0, 0.6) for name in bank.entries}
        self.quirks |= {
            style: rng.gauss(0, 0.3) for style in sorted({e.style for e in bank.entries.values()})
        }
        self.practice, self.met = defaultdict(float), {}

    def wake(self, day):
        self.day, self.seconds, self.form = day, 0, self.rng.gauss(0, 0.2)
        for topic in self.practice:
            self.practice[topic] *= 0.5 ** (1 / 45)

    def knows(self, template, form):
        entry = self.bank.entries[template]
        skill = (
            self.base + form + self.growth * (1 - exp(-self.day / 35)) - self.level_gap * (entry.level - 2)
        )
        skill += self.topic_gain * (1 - exp(-self.practice[entry.topic] / 3))
        skill += self.quirks[entry.topic] + self.quirks[template] + self.quirks[entry.style]
        if template in self.met:
            skill += 0.5 * 0.5 ** ((self.day - self.met[template]) / 5)
        return self.rng.random() < 0.97 / (1 + exp(-skill))

    def answer(self, question, may_admit):
        """The option chosen, or None for "I don't know"."""
        knew = self.knows(question.template, self.form)
        self.practice[question.topic] += 1
        self.met[question.template] = self.day
        if not knew and may_admit and self.rng.random() < self.admits:
            return None
        return question.answer if knew or self.rng.random() < self.guess else wrong(question)

    def would_score(self, paper):
        form = self.rng.gauss(0, 0.2)
        return mock_score(
            sum(self.knows(entry.id, form) or self.rng.random() < self.guess for entry in paper)
        )


def follow(kind, bank, papers, seed, last_day):
    """One learner's checks, from placement through daily practice; every other learner also sits mocks."""
    rng = Random(f"{kind} {seed}")
    learner, sits_mocks = Learner(kind, bank, rng), seed % 2
    record = Record.in_memory()
    morning = datetime(2030, 4, 1, 9).timestamp()
    study = StudySession(
        bank, record, Translator("en"), lambda: morning + 86400 * learner.day + learner.seconds
    )
    checks = []
    for day in range(last_day + 1):
        learner.wake(day)
        if day in CHECK_DAYS and (expected := study.progress().expected):
            scores = [learner.would_score(paper) for paper in rng.sample(papers, NEXT_MOCKS)]
            held = fmean(expected.low <= score <= expected.high for score in scores)
            error = (expected.low + expected.high) / 2 - fmean(scores)
            checks.append(Check(day, held, error, expected.high - expected.low))
        if sits_mocks and day % 14 == 13:
            mock = study.open_mock(rng.getrandbits(32))
            for place, question in enumerate(paper_of(record)):
                mock.go_to(place)
                mock.choose(learner.answer(question, False))
            mock.hand_in()
        elif day == 0 or rng.random() < learner.attends:
            run = study.start_today(seed=seed) if day else study.start_placement(seed)
            while run.state.current:
                option = learner.answer(asked(run), True)
                learner.seconds += learner.pace * rng.uniform(0.5, 1.5)
                run.choose(option) if option else run.give_up()
                run.next()
    record.close()
    return checks


def simulate(kind, learners, seed, last_day=CHECK_DAYS[-1]):
    """The checks of each learner."""
    bank = MadeUpBank(seed=seed)
    papers = [choose_mock_templates(bank, number) for number in range(60)]
    return [follow(kind, bank, papers, seed * 10**6 + number, last_day) for number in range(learners)]


def main(learners, seed):
    for kind in KINDS:
        followed = simulate(kind, learners, seed)
        checks = [check for own in followed for check in own]
        doubt = stdev(fmean(check.held for check in own) for own in followed) / learners**0.5
        held, error, width = (fmean(column) for column in list(zip(*checks, strict=True))[1:])
        print(f"{kind}: {len(checks)} forecasts held {held:.1%} (SE {doubt:.1%})", end=", ")
        print(f"centre {error:+.1f}, width {width:.1f}")
        for day in CHECK_DAYS:
            own = [check for check in checks if check.day == day]
            print(f"  day {day}: {fmean(c.held for c in own):.0%} {fmean(c.error for c in own):+.1f}", end="")
        print(flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
