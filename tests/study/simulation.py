"""Simulated candidates follow the real study core's plan up to their exam, missing some days.

    python -m study.simulation LEARNERS SEED [KIND]        (from the tests folder)

It measures how often the expected range holds the next mock's score, whether any topic came before its
prerequisites, how the days' work compares with their minutes, and how many topics the plan said that it would
leave out beside how many it did.
"""

import sys
from datetime import datetime, timedelta
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple

from study.made_up import MadeUpBank, asked, paper_of
from study.simulated_learner import KINDS, Learner

from toukei.bank.mock_paper import choose_mock_templates
from toukei.i18n import Translator
from toukei.study import Record, StudySession
from toukei.study.flows.planned_steps import PlannedLesson
from toukei.study.model.plan import Planner
from toukei.study.model.snapshot import EXAMPLE_MINUTES, LESSON_MINUTES, PRIMER_MINUTES, READING_SECONDS

HORIZONS = (10, 42, 84)
MINUTES = (20, 30, 45, 60)
NEXT_MOCKS = 24
"""Each forecast is set against so many possible next mocks, none of which the study core sees."""
FIRST_MORNING = datetime(2030, 4, 1, 9)


class Check(NamedTuple):
    held: float
    error: float
    width: int


class Course:
    """One learner's days, from placement to the exam."""

    def __init__(self, kind, days, bank, papers, seed, misses_days=True):
        self.rng = rng = Random(f"{kind} {days} {seed}")
        self.bank, self.learner, self.minutes = bank, Learner(kind, bank, rng), rng.choice(MINUTES)
        self.checks, self.minutes_over, self.too_early, self.met = [], [], [], set()
        with Record.in_memory() as self.record:
            self.study = study = StudySession(bank, self.record, Translator("en"), self.now)
            study.set_exam_date(str(FIRST_MORNING.date() + timedelta(days)))
            study.set_daily_minutes(self.minutes)
            for day in range(days + 1):
                self.learner.wake(day)
                if day in (days // 4, days // 2, 3 * days // 4, days):
                    self.check_forecast(papers)
                if day == 0 or (day < days and (not misses_days or rng.random() < self.learner.attends)):
                    self.spend_day()
                if day == days // 4:
                    self.foreseen_left_out = len(study.plan().left_out)
            self.left_out = len(study.plan().left_out)

    def now(self):
        return FIRST_MORNING.timestamp() + 86400 * self.learner.day + self.learner.seconds

    def today(self):
        return Planner(self.study._context.snapshot()).today()

    def check_forecast(self, papers):
        if expected := self.study.progress().expected:
            scores = [self.learner.would_score(paper) for paper in self.rng.sample(papers, NEXT_MOCKS)]
            held = fmean(expected.low <= score <= expected.high for score in scores)
            error = (expected.low + expected.high) / 2 - fmean(scores)
            self.checks.append(Check(held, error, expected.high - expected.low))

    def spend_day(self):
        study, seed = self.study, self.rng.getrandbits(32)
        if self.learner.day == 0:
            self.play(study.start_placement(seed))
        if self.today().mock:
            self.sit_mock(seed)
        today = self.today()
        if today.learn or today.primers or today.review or today.practise:
            self.play(study.start_today(seed))
        self.minutes_over.append(self.learner.seconds / 60 - self.minutes)

    def sit_mock(self, seed):
        """As much of a half mock as the day's minutes allow."""
        mock = self.study.open_mock(None if self.record.mocks.unfinished() else seed, half=True)
        for place, question in enumerate(paper_of(mock, self.record)):
            if mock.view().chosen[place] is None:
                if self.learner.seconds + self.learner.pace > 60 * self.minutes:
                    return mock.pause()
                mock.go_to(place)
                mock.choose(self.learner.answer(question, False))
                if self.record.mocks.unfinished() is None:  # Its time ran out.
                    return None
        return mock.hand_in()

    def play(self, run):
        learner = self.learner
        while step := run.state.current:
            if isinstance(step, PlannedLesson):
                learner.read(step.id)
                learner.seconds += 60 * (LESSON_MINUTES if step.id in self.bank.topics else PRIMER_MINUTES)
                self.meet(step.id)
            elif question := asked(run):
                option = learner.answer(question, True, run.state.hints_shown)
                run.choose(option) if option else run.give_up()
                learner.seconds += READING_SECONDS
                if run.state.mode != "placement":
                    self.meet(question.topic)
            else:
                learner.seconds += 60 * EXAMPLE_MINUTES
            run.next()

    def meet(self, name):
        """A prerequisite must have been taught, or solved in placement or a mock. Two right answers there
        show that a topic is not new.
        """
        if name in self.bank.topics and name not in self.met:
            states = self.record.saved_state(0).topics
            solved = {topic for topic, state in states.items() if state.correct}
            shown_known = {topic for topic, state in states.items() if state.correct >= 2}
            if name not in shown_known and not set(self.bank.topics[name].requires) <= self.met | solved:
                self.too_early.append(name)
            self.met.add(name)


def simulate(kind, days, learners, seed, misses_days=True):
    bank = MadeUpBank(seed=seed)
    papers = [choose_mock_templates(bank, number) for number in range(60)]
    return [
        Course(kind, days, bank, papers, seed * 10**6 + number, misses_days) for number in range(learners)
    ]


def left_out(courses):
    """The mean number of topics that the plan left out after a quarter of the time, and in the end."""
    return fmean(course.foreseen_left_out for course in courses), fmean(course.left_out for course in courses)


def main(learners, seed, kinds):
    print("kind, days: ranges, held (SE), centre, width; topics too early; minutes over: mean, 95%, most;")
    print("topics left out, foreseen and in the end; the same for a third as many who miss no day")
    for kind in kinds or KINDS:
        for days in HORIZONS:
            courses = simulate(kind, days, learners, seed)
            checks = [check for course in courses for check in course.checks]
            own = [fmean(check.held for check in course.checks) for course in courses if course.checks]
            held, error, width = map(fmean, zip(*checks, strict=True))
            over = sorted(minutes for course in courses for minutes in course.minutes_over)
            print(
                f"{kind}, {days}: {len(checks)}, {held:.1%} ({stdev(own) / len(own) ** 0.5:.1%}), "
                f"{error:+.1f}, {width:.1f}; {sum(len(course.too_early) for course in courses)}; "
                f"{fmean(over):+.1f}, {over[len(over) * 95 // 100]:+.1f}, {over[-1]:+.1f};",
                *(f"{count:.1f}" for count in left_out(courses)),
                *(f"{count:.1f}" for count in left_out(simulate(kind, days, learners // 3, seed, False))),
                flush=True,
            )


if __name__ == "__main__":
    main(int(sys.argv[1]), int(sys.argv[2]), sys.argv[3:])
