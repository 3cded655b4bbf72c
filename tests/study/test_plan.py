"""The plan up to exam day."""

import json
from datetime import date, timedelta
from statistics import fmean

import pytest
from click.testing import CliRunner
from study.made_up import never, play, single

from toukei.cli import toukei
from toukei.errors import ToukeiError
from toukei.study.store.choice_table import LESSON_READ

TODAY = date(2030, 4, 1)


def in_days(days):
    return str(TODAY + timedelta(days))


def taught(plan):
    return [topic for day in plan.days for topic in day.learn]


@pytest.mark.parametrize("minutes", [10, 30, 90])
@pytest.mark.parametrize("days", [0, 1, 4, 10, 42, 84, 400])
def test_a_plan_keeps_to_prerequisites_minutes_and_the_exam(study, bank, days, minutes):
    plan = study.plan(in_days(days), minutes)
    order = taught(plan)
    assert all(set(bank.topics[name].requires) <= set(order[:place]) for place, name in enumerate(order))
    assert sorted([*order, *plan.left_out]) == sorted(bank.topics)
    assert plan.on_track == (not plan.left_out)
    assert all(day.minutes <= minutes and day.text for day in plan.days)
    assert not any(day.learn for day in plan.days if day.date >= TODAY + timedelta(days - 3))
    assert study.plan().exam_date is None


def test_six_weeks_at_an_hour_teach_everything_and_end_with_a_mock(study):
    plan = study.plan(in_days(42), 60)
    assert plan.on_track and any(day.mock for day in plan.days[-4:]) and not plan.days[-1].mock


def test_a_short_plan_keeps_the_marks_and_says_what_it_leaves_out(study, bank):
    plan = study.plan(in_days(30), 30)
    kept, left = (
        fmean(bank.topics[name].weight for name in names) for names in (taught(plan), plan.left_out)
    )
    assert kept > 1.3 * left and f"{len(plan.left_out)} of the topics" in plan.summary[0]


def test_what_is_left_out_is_never_said_to_be_worth_nothing(study, bank, record, clock):
    for name in bank.topics.keys() - {"testing.welch"}:
        record.choices.decide(LESSON_READ + name, "read", clock())
    plan = study.plan(in_days(2), 60)
    assert plan.left_out == ("testing.welch",) and "worth about 1 of the 100" in plan.summary[0]


def test_more_minutes_are_suggested_only_while_there_are_days_for_new_topics(study):
    more = "With more minutes a day, more will fit."
    assert more in study.plan(in_days(10), 30).summary and more not in study.plan(in_days(3), 30).summary


def test_a_long_day_is_named_after_its_first_topic_and_not_a_primer(study, bank):
    day = study.plan(in_days(42), 120).days[0]
    assert day.primers and day.text.startswith(f"learn {bank.topic_name(day.learn[0], 'en')} and ")


def test_the_eve_of_the_exam_has_no_new_topic(study, clock):
    study.set_exam_date(in_days(10))
    seen = set()
    for _ in range(9):
        seen |= {planned.question.topic for planned in play(study.start_today(0), clock=clock)}
        clock.wait(days=1)
    eve = {planned.question.topic for planned in play(study.start_today(0), clock=clock)}
    assert eve and eve <= seen


def test_exam_day_is_only_a_warm_up(study, clock):
    play(study.start_practice(count=80, seed=0), clock=clock)
    study.set_exam_date(in_days(5))
    study.set_daily_minutes(120)
    clock.wait(days=5)
    assert 0 < len(play(study.start_today(0), clock=clock)) <= 7


def test_the_mock_menu_leads_with_the_length_that_is_planned(study, clock):
    play(study.start_practice(count=150, seed=0))
    study.set_exam_date(in_days(3))
    clock.wait(days=1)
    for minutes, is_half in ((45, True), (120, False)):
        study.set_daily_minutes(minutes)
        assert study.plan().days[0].mock and study.mock_menu().is_half_planned == is_half


def test_a_mock_that_was_paused_overnight_takes_only_its_rest_from_the_next_day(study, clock):
    study.set_daily_minutes(45)
    mock = study.open_mock(0, half=True)
    for place in range(18):
        mock.go_to(place)
        for _ in range(24):
            clock.wait(5)
            mock.tick()
        mock.choose(1)
        if place == 15:
            mock.pause()
            clock.wait(days=1)
            mock = study.open_mock(None)
    mock.hand_in()
    # Two questions took 4 minutes, and 9 are allowed for the 18 solutions.
    assert study._context.snapshot().minutes_left == 45 - 4 - 9


def test_a_day_ends_and_says_so(study, clock):
    run = study.start_today(0)
    play(run, clock=clock)
    assert run.view().next_step.startswith("That is all for today. Tomorrow: ")
    assert study.plan().days[0].minutes == 0
    assert any("Done for today" in item.description for item in study.home().items)
    assert play(study.start_today(0))


def test_the_days_last_minutes_can_go_to_a_problem_of_several_parts(study, bank, clock):
    problem = next(entry for entry in bank.select() if entry.parts == 3 and not entry.beyond)
    play(study.start_practice(templates=[problem.id], count=3), never)
    clock.wait(days=1)
    study.set_daily_minutes(10)
    play(study.start_practice(templates=[single(bank).id], count=2), clock=clock, seconds=200)
    assert study.plan().days[0].review == (problem.topic,)
    assert [planned.question.template for planned in play(study.start_today(0))] == [problem.id] * 3


def test_missed_weeks_bring_no_mountain_of_reviews(study, clock):
    play(study.start_practice(count=150, seed=0), clock=clock)
    clock.wait(days=30)
    assert study.progress().reviews_due > 50
    days = study.plan().days
    assert any(day.review for day in days[:5]) and all(day.minutes <= study.plan().minutes for day in days)


@pytest.mark.parametrize("typed", ["", "0", "5000", "1.5", "たくさん"])
def test_impossible_minutes_are_refused(study, typed):
    with pytest.raises(ToukeiError, match="minutes a day"):
        study.set_daily_minutes(typed)


def test_minutes_are_read_as_they_are_typed(study):
    study.set_daily_minutes("４５分")
    assert study.plan().minutes == 45


def test_the_command_previews_and_stores_nothing(home):
    exam = date.today() + timedelta(10)
    result = CliRunner().invoke(toukei, f"plan --exam-date {exam} --minutes 40 --format json".split())
    plan = json.loads(result.stdout)
    assert plan["left_out"] and plan["days"][0]["learn"] and plan["days"][0]["mock"] is False
    assert plan["days"][-1]["date"] == str(exam - timedelta(1)) and not list(home.glob("*.sqlite"))
    assert (
        "時間が足りません" in CliRunner().invoke(toukei, f"--lang ja plan --exam-date {exam}".split()).stdout
    )
