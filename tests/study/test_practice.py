from copy import copy
from datetime import date, timedelta
from itertools import pairwise
from statistics import fmean

import pytest
from msgspec.structs import replace
from study.made_up import SLIPS, never, play, wrong

from toukei.errors import ToukeiError
from toukei.study.coach import Coach
from toukei.study.record import Record


def single(bank, level=2):
    return next(e for e in bank.select() if e.parts == 1 and e.level == level and not e.beyond)


def standing(coach, topic):
    return next(t for t in coach.look().topics if t.id == topic)


def test_placement_is_offered_once_and_spans_the_sections(coach, bank):
    assert coach.needs_placement
    chapters = [bank.chapter_of(turn.question.topic) for turn in play(coach.placement(0, "ja"))]
    assert len(set(chapters)) == 9
    assert sorted(chapter.section for chapter in chapters) == sorted([*bank.sections] * 3)
    assert not coach.needs_placement


def test_placement_can_be_skipped(coach):
    coach.skip_placement()
    assert not coach.needs_placement and len(play(coach.today(0, "ja"))) == 10


def test_topics_are_interleaved_and_all_are_reached(coach, bank, clock):
    seen = set()
    for _ in range(30):
        clock.wait(days=1)
        run = coach.today(0, "ja")
        questions = [turn.question for turn in play(run, lambda question: question.seed % 2)]
        assert len(questions) == run.total
        assert not any(bank.entries[question.template].beyond for question in questions)
        last = questions[-1]
        assert last.part in (0, bank.entries[last.template].parts)
        topics = [question.topic for question in questions if question.part <= 1]
        assert len(set(topics)) == len(topics)
        assert all(bank.chapter_of(a) != bank.chapter_of(b) for a, b in pairwise(topics))
        seen |= set(topics)
    assert seen == set(bank.topics)


def test_heavy_topics_come_first(coach, bank):
    weights = [bank.topics[turn.question.topic].weight for turn in play(coach.today(0, "ja"))]
    assert fmean(weights) > 1.4 * fmean(topic.weight for topic in bank.topics.values())


def test_a_run_adapts_to_its_own_answers(bank, clock, tmp_path):
    levels = []
    for name, solves in (("strong", lambda question: True), ("weak", never)):
        with Record.open(tmp_path / name) as record:
            turns = play(Coach(bank, record, clock).today(0, "ja", 30), solves)
        levels.append(fmean(turn.question.level for turn in turns[5:]))
    assert levels[0] > levels[1] + 0.6


def test_a_weak_chapter_gets_more_of_the_practice(coach, clock):
    for day in range(30):
        clock.wait(days=1)
        play(coach.today(day, "ja"), lambda question: not question.topic.startswith("bivariate"))
    progress = coach.progress("en")
    weakest = min(progress.chapters, key=lambda chapter: chapter.mastery)
    assert weakest.id == "bivariate" and weakest.answered > 1.3 * progress.answered * 3 / 35
    assert all(topic.id.startswith("bivariate") for topic in progress.study_next)


@pytest.mark.parametrize(("seconds", "size"), [(30, 19), (150, 7), (10**6, 6)])
def test_a_session_follows_the_candidates_pace(coach, bank, seconds, size):
    play(coach.chosen(bank.select(), 60, 0, "ja"), seconds=seconds)
    assert coach.today(0, "ja").total == size


def test_a_missed_template_comes_back_the_next_day_with_new_numbers(coach, bank, clock):
    (missed,) = play(coach.chosen([single(bank)], 1, 0, "ja"), never)
    assert coach.progress("ja").reviews_due == 0
    clock.wait(days=1)
    again = play(coach.today(0, "ja"))[0]
    assert (again.reason, again.question.template) == ("missed", missed.question.template)
    assert again.question.seed != missed.question.seed
    assert coach.notebook()[0].mended


def test_intervals_grow_and_a_lapse_shortens_them(coach, bank, clock):
    entry, gaps = single(bank), []
    for solves in (True, True, True, False):
        play(coach.chosen([entry], 1, len(gaps), "ja"), lambda question, solves=solves: solves)
        gaps.append(standing(coach, entry.topic).due - coach.look().today)
        clock.wait(days=gaps[-1])
    assert 1 < gaps[0] < gaps[1] < gaps[2] and gaps[3] == 1


def test_no_review_falls_after_the_exam(coach, clock):
    exam = date(2030, 5, 1)
    coach.set_exam_date(exam)
    for day in range(31):
        play(coach.today(day, "ja"), lambda question: question.seed % 9)
        dues = [t.due for chapter in coach.progress("ja").chapters for t in chapter.topics if t.due]
        assert max(dues, default=exam) <= exam
        clock.wait(days=1)
    progress = coach.progress("ja")
    assert progress.days_left is None
    assert any(
        t.due and t.due > exam + timedelta(20) for chapter in progress.chapters for t in chapter.topics
    )
    with pytest.raises(ToukeiError, match="passed"):
        coach.set_exam_date(exam)
    coach.set_exam_date(None)
    assert coach.exam_date is None


def test_the_notebook_outlives_its_template(coach, bank, clock):
    (turn,) = play(coach.chosen([single(bank)], 1, 0, "ja"), never)
    emptied = copy(bank)
    emptied.entries = {}
    later = Coach(emptied, coach.record, clock)
    (note,) = later.notebook()
    assert (note.question, note.chosen, note.mended) == (turn.question, wrong(turn.question), False)
    before = later.look()
    assert play(later.retry(note.question))[0].question == turn.question
    assert later.look().topics == before.topics  # A remembered answer proves nothing.
    assert later.today(0, "ja").next() is None
    with pytest.raises(ToukeiError, match="no template"):
        later.retry_fresh(note.question, 0, "ja")


def test_a_missed_part_is_mended_only_by_that_part(coach, bank):
    entry = next(e for e in bank.select() if e.parts == 3)
    play(coach.chosen([entry], 3, 0, "ja"), lambda question: question.part != 2)
    (note,) = coach.notebook()
    assert not note.mended
    (turn,) = play(coach.retry_fresh(note.question, 0, "ja"))
    assert turn.question.part == 2 and turn.question.seed != note.question.seed
    assert coach.notebook()[0].mended


def test_a_habit_shows_across_topics_and_its_drill_cures_it(coach):
    turns = play(coach.drill(SLIPS[0], 0, "en", 4), never)
    assert all(SLIPS[0] in [option.mistake for option in turn.question.options] for turn in turns)
    (habit,) = coach.habits("en")
    assert (habit.name, habit.made, habit.offered, len(habit.topics)) == ("Square root forgotten", 4, 4, 4)
    assert habit.advice
    play(coach.drill(SLIPS[0], 1, "en", 6))
    assert coach.habits("en") == []


def test_a_mistake_that_is_listed_but_never_offered_has_no_drill(coach, bank, clock):
    listed = copy(bank)
    listed.entries = {"x": replace(single(bank), id="x", mistakes=(SLIPS[0], "ghost"))}
    for mistake in ("ghost", "unknown"):
        with pytest.raises(ToukeiError, match="offers this mistake"):
            Coach(listed, coach.record, clock).drill(mistake, 0, "en")


def test_dont_know_is_a_miss_without_a_mistake_and_is_taken_once(coach):
    run = coach.drill(SLIPS[0], 0, "ja")
    run.next()
    with pytest.raises(ToukeiError, match="no option 0"):
        run.choose(0, 1)
    assert not run.dont_know(3).correct
    with pytest.raises(ToukeiError, match="no question waiting"):
        run.choose(1, 1)
    assert coach.record.misses() == 1 and coach.notebook()[0].chosen is None and coach.habits("ja") == []


def test_the_forecast_waits_for_35_answers_over_all_sections(coach, bank):
    play(coach.chosen(bank.select(["descriptive", "probability"]), 40, 0, "ja"))
    progress = coach.progress("ja")
    assert (progress.expected, progress.answers_wanted) == (None, 3)
    play(coach.chosen(bank.select(["testing"]), 3, 0, "ja"))
    assert coach.progress("ja").expected.low > 60


def test_lucky_guesses_are_not_mastery_and_old_answers_fade(coach, bank, clock):
    play(coach.chosen(bank.select(), 34, 0, "ja"), lambda question: question.answer == 1)
    assert coach.progress("ja").expected is None
    play(coach.chosen(bank.select(), 200, 1, "ja"), lambda question: question.answer == 1)
    progress = coach.progress("ja")
    assert progress.expected.low <= 20 <= progress.expected.high < 40
    assert fmean(chapter.mastery for chapter in progress.chapters) < 0.1
    clock.wait(days=180)
    play(coach.chosen(bank.select(), 60, 2, "ja"))
    assert coach.progress("ja").expected.low > 60
