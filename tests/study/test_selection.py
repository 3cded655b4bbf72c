"""What is asked, when it comes back, and what the answers are taken to show."""

from copy import copy
from datetime import date, datetime, timedelta
from itertools import pairwise
from statistics import fmean

import pytest
from msgspec.structs import replace
from study.made_up import MISTAKES, log_of, never, play, rows, single, wrong

from toukei.errors import ToukeiError
from toukei.i18n import Translator
from toukei.study import Record, StudySession
from toukei.study.model.schedule import LONGEST_INTERVAL

EN = Translator("en")


def due_dates(study):
    return {t.id: t.due for chapter in study.progress().chapters for t in chapter.topics if t.due}


def offers_placement(study):
    return study.home().items[0].action == "placement"


def test_placement_is_offered_once_and_spans_the_sections(study, bank):
    assert offers_placement(study)
    chapters = [bank.chapter_of(planned.question.topic) for planned in play(study.start_placement(0))]
    assert len(set(chapters)) == 9
    assert sorted(chapter.section for chapter in chapters) == sorted([*bank.sections] * 3)
    assert not offers_placement(study)


def test_placement_can_be_skipped(study):
    study.start_today(seed=0).finish()
    assert not offers_placement(study) and study.progress().answered == 0


def test_every_topic_is_reached_and_reviews_mix_the_chapters(study, bank, clock):
    study.set_daily_minutes(60)
    seen, pairs = set(), []
    for _ in range(45):
        clock.wait(days=1)
        played = play(study.start_today(seed=0), lambda question: question.seed % 3, clock)
        assert not any(bank.entries[planned.question.template].beyond for planned in played)
        reviewed = [planned.question.topic for planned in played if planned.reason == "review"]
        pairs += [bank.chapter_of(a) != bank.chapter_of(b) for a, b in pairwise(reviewed)]
        seen |= {planned.question.topic for planned in played}
    assert seen == set(bank.topics) and fmean(pairs) > 0.7


def test_a_lesson_that_no_question_followed_is_reviewed_the_next_day(study, bank, clock):
    topic = next(name for name in bank.topics if study.lesson(name).can_practise)
    flow = study.start_learning(topic, seed=0)
    while not flow.state.question:
        flow.next()
    flow.finish()
    clock.wait(days=1)
    assert study.plan().days[0].review == (topic,)


def test_a_seeded_run_steps_down_in_the_same_way_each_time(bank, clock):
    def codes():
        study = StudySession(bank, Record.in_memory(), EN, clock)
        run = study.start_practice([single(bank).topic], seed=0)
        return [planned.question.code for planned in play(run, never)]

    assert codes() == codes()


def test_the_level_follows_the_answers(bank, clock, tmp_path):
    levels = []
    for name, solves in (("strong", lambda question: True), ("weak", never)):
        with Record.open(tmp_path / name) as record:
            study = StudySession(bank, record, EN, clock)
            study.set_daily_minutes(90)
            levels.append(fmean(planned.question.level for planned in play(study.start_today(0), solves)))
    assert levels[0] > levels[1] + 0.5


def test_a_weak_chapter_gets_more_of_the_practice(study, clock):
    study.set_daily_minutes(60)
    for day in range(40):
        clock.wait(days=1)
        play(study.start_today(seed=day), lambda question: not question.topic.startswith("bivariate"), clock)
    progress = study.progress()
    weakest = min((c for c in progress.chapters if c.answered), key=lambda chapter: chapter.mastery)
    assert weakest.id == "bivariate" and weakest.answered > 1.3 * progress.answered * 3 / 35
    assert all(topic.id.startswith("bivariate") for topic in progress.study_next)


def test_a_day_follows_the_candidates_pace(bank, clock, tmp_path):
    sizes = []
    for seconds in (30, 150):
        with Record.open(tmp_path / str(seconds)) as record:
            study = StudySession(bank, record, EN, clock)
            play(study.start_practice(count=60, seed=0), clock=clock, seconds=seconds)
            clock.wait(days=1)
            sizes.append(len(play(study.start_today(seed=0), clock=clock, seconds=seconds)))
    assert sizes[0] > 2 * sizes[1] > 0


def test_a_missed_template_comes_back_the_next_day_with_new_numbers(study, bank, clock):
    (missed,) = play(study.start_practice(templates=[single(bank).id], count=1, seed=0), never)
    assert study.progress().reviews_due == 0
    clock.wait(days=1)
    (again,) = (planned for planned in play(study.start_today(seed=0)) if planned.reason == "missed")
    assert again.question.template == missed.question.template
    assert again.question.seed != missed.question.seed
    assert study.notebook().rows[0].solved_since


def test_intervals_grow_and_a_lapse_shortens_them(study, bank, clock):
    entry, gaps = single(bank), []
    for solves in (True, True, True, False):
        play(
            study.start_practice(templates=[entry.id], count=1, seed=len(gaps)),
            lambda question, solves=solves: solves,
        )
        gaps.append((due_dates(study)[entry.topic] - date.fromtimestamp(clock())).days)
        clock.wait(days=gaps[-1])
    assert 1 < gaps[0] < gaps[1] < gaps[2] and gaps[3] == 1


def test_no_review_falls_after_the_exam(study, clock):
    exam = date(2030, 5, 1)
    study.set_exam_date(str(exam))
    for day in range(31):
        play(study.start_today(seed=day), lambda question: question.seed % 9)
        dues = [t.due for chapter in study.progress().chapters for t in chapter.topics if t.due]
        assert max(dues, default=exam) <= exam
        clock.wait(days=1)
    progress = study.progress()
    assert progress.days_left is None
    assert any(
        t.due and t.due > exam + timedelta(20) for chapter in progress.chapters for t in chapter.topics
    )
    with pytest.raises(ToukeiError, match="passed"):
        study.set_exam_date(str(exam))
    study.set_exam_date(" ")
    assert study.plan().exam_date is None


def test_the_notebook_outlives_its_template(study, record, bank, clock):
    (planned,) = play(study.start_practice(templates=[single(bank).id], count=1), never)
    emptied = copy(bank)
    emptied.entries = {}
    later = StudySession(emptied, record, EN, clock)
    review = later.review_notebook(0)
    shown = review.view().solution
    assert (shown.question.text, shown.chosen) == (planned.question.text, wrong(planned.question))
    before = record.saved_state(0).topics
    assert play(review.retry_same())[0].question == planned.question
    assert record.saved_state(0).topics == before  # A remembered answer proves nothing.
    with pytest.raises(ToukeiError, match="No question could be made"):
        later.start_today()
    with pytest.raises(ToukeiError, match="no template"):
        review.retry_with_new_numbers()


def test_a_missed_part_is_solved_only_by_that_part(study, bank):
    entry = next(e for e in bank.select() if e.parts == 3)
    first = play(study.start_practice(templates=[entry.id], count=3), lambda question: question.part != 2)
    (row,) = study.notebook().rows
    assert not row.solved_since
    (planned,) = play(study.review_notebook(0).retry_with_new_numbers())
    assert planned.question.part == 2 and planned.question.seed != first[1].question.seed
    assert study.notebook().rows[0].solved_since


def test_a_day_with_the_clock_a_year_ahead_puts_no_review_out_of_reach(study, record, clock):
    clock.wait(days=365)
    topics = {planned.question.topic for planned in play(study.start_today(seed=0), lambda q: q.seed % 3)}
    clock.wait(days=-365)
    today = date.fromtimestamp(clock())
    assert due_dates(study) == dict.fromkeys(topics, today) and study.progress().days == []
    for _ in range(3):
        play(study.start_today(seed=1))
    assert all(today < due <= today + timedelta(LONGEST_INTERVAL) for due in due_dates(study).values())
    state = rows(record)
    record.answers.rebuild_state()
    assert rows(record) == state


def test_a_day_of_study_ends_at_four_in_the_morning(study, record, clock):
    for day, hour, minute in ((1, 23, 50), (2, 0, 10), (2, 3, 59), (2, 4, 0)):
        clock.now = datetime(2030, 4, day, hour, minute).timestamp()
        play(study.start_practice(count=1))
    assert [(day.day.day, day.answered) for day in study.progress().days] == [(1, 3), (2, 1)]
    assert len(log_of(record)) == 4


def test_the_countdown_follows_the_calendar(study, clock):
    study.set_exam_date("４月２日")
    clock.now = datetime(2030, 4, 2, 1).timestamp()
    assert study.progress().days_left == 0
    with pytest.raises(ToukeiError, match="`2/30` is not a date"):
        study.set_exam_date("2/30")


def test_a_habit_shows_across_topics_and_its_drill_cures_it(study):
    played = play(study.start_drill(MISTAKES[0], 4, seed=0), never)
    assert all(MISTAKES[0] in [option.mistake for option in planned.question.options] for planned in played)
    (habit,) = study.habits()
    assert (habit.name, habit.made, habit.offered, len(habit.topic_names)) == (
        "Square root forgotten",
        4,
        4,
        4,
    )
    assert habit.advice
    play(study.start_drill(MISTAKES[0], 6, seed=1))
    assert study.habits() == ()


def test_a_mistake_that_is_listed_but_never_offered_has_no_drill(record, bank, clock):
    listed = copy(bank)
    listed.entries = {"x": replace(single(bank), id="x", mistakes=(MISTAKES[0], "ghost"))}
    for mistake in ("ghost", "unknown"):
        with pytest.raises(ToukeiError, match="offers this mistake"):
            StudySession(listed, record, EN, clock).start_drill(mistake)


def test_the_forecast_waits_for_35_answers_over_all_sections(study, bank):
    play(study.start_practice(["descriptive", "probability"], count=40, seed=0))
    progress = study.progress()
    assert (progress.expected, progress.answers_wanted) == (None, 3)
    play(study.start_practice(["testing"], count=3, seed=0))
    assert study.progress().expected.low > 60


def test_lucky_guesses_are_not_mastery_and_old_answers_fade(study, bank, clock):
    play(study.start_practice(count=34, seed=0), lambda question: question.answer == 1)
    assert study.progress().expected is None
    play(study.start_practice(count=200, seed=1), lambda question: question.answer == 1)
    progress = study.progress()
    assert progress.expected.low <= 20 <= progress.expected.high < 40
    assert fmean(chapter.mastery for chapter in progress.chapters) < 0.1
    clock.wait(days=180)
    play(study.start_practice(count=60, seed=2))
    assert study.progress().expected.low > 60


def test_answers_stored_under_a_topics_name_count_for_that_topic(study, record, bank, clock):
    entry = single(bank)
    named = copy(bank)
    named.entries = {entry.id: replace(entry, topic=bank.topic_name(entry.topic, "ja"))}
    named.select = lambda *names: list(named.entries.values())
    play(StudySession(named, record, EN, clock).start_practice(count=2))
    play(study.start_practice(templates=[entry.id], count=1))
    topics = {topic.id: topic for chapter in study.progress().chapters for topic in chapter.topics}
    assert topics[entry.topic].answered == 3
