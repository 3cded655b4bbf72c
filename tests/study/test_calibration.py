"""A small run of the simulation. ``docs/progress.md`` has the figures of a large one."""

from statistics import fmean

import pytest
from study.simulation import KINDS, left_out, simulate

LONGEST_QUESTION = 4
"""The minutes that the slowest learner can take over one question and its solution."""


@pytest.mark.parametrize("kind", KINDS)
def test_learners_keep_to_prerequisites_and_minutes_and_the_range_holds(kind):
    courses = [
        *simulate(kind, 10, 12, seed=2),
        *simulate(kind, 42, 8, seed=2),
        *simulate(kind, 84, 2, seed=2),
    ]
    checks = [check for course in courses for check in course.checks]
    assert not any(course.too_early for course in courses)
    # The first day is left out: the placement round has nine questions, whatever the minutes.
    assert max(minutes for course in courses for minutes in course.minutes_over[1:]) <= LONGEST_QUESTION
    assert len(checks) > 55
    assert 0.75 <= fmean(check.held for check in checks) <= 0.88
    assert abs(fmean(check.error for check in checks)) < 4


def test_the_plan_foresees_what_a_novice_who_misses_no_day_will_leave_out():
    foreseen, in_the_end = left_out(simulate("novice", 28, 6, seed=2, misses_days=False))
    assert in_the_end > 10 and abs(foreseen - in_the_end) < 5
