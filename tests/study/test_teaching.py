"""Lessons in order, help when stuck, and what counts as learnt."""

from datetime import date

import pytest
from study.made_up import MISTAKES, MadeUpBank, asked, log_of, never, paper_of, play, single, wrong

from toukei.errors import ToukeiError
from toukei.i18n import Translator
from toukei.render.plain.blocks import plain_text
from toukei.study import StudySession
from toukei.study.views.pages import NotebookFilter
from toukei.study.views.practice import PracticeExampleView, PracticeLessonView, PracticeQuestionView

POWER = "testing.errors-power"


def topic_progress(study, name):
    return next(t for chapter in study.progress().chapters for t in chapter.topics if t.id == name)


def learnt(study):
    return [t.id for chapter in study.chapters() for t in chapter.topics if t.status == "learnt"]


def give_up(run, times):
    """The views of the questions, as they were first shown."""
    shown = []
    while len(shown) < times and run.state.current:
        if asked(run):
            shown.append((asked(run), run.view()))
            run.give_up()
        run.next()
    return shown


def test_a_new_topic_goes_from_its_lesson_to_exam_level(study):
    run = study.start_learning(POWER, seed=0)
    assert isinstance(run.view(), PracticeLessonView) and run.view().lesson.id == POWER
    assert isinstance(run.next(), PracticeExampleView)
    assert isinstance(run.next(), PracticeQuestionView)
    first, second = play(run)
    assert (first.question.level, second.question.level > 1) == (1, True)


def test_every_step_of_a_day_survives_a_restart(study, other_window):
    run, kinds = study.start_today(seed=0), set()
    while run.state.has_questions_left:
        assert other_window.resume_practice().view() == run.view()
        kinds.add(type(run.view()).__name__)
        run.choose(2) if asked(run) and not run.state.verdict else run.next()
    assert len(kinds) == 4


@pytest.mark.parametrize("knows", [True, False])
def test_testing_out_skips_the_lesson_only_after_a_right_answer(study, knows):
    run = study.start_learning(POWER, seed=0)
    run.test_out()
    assert asked(run).level > 1
    run.choose(asked(run).answer if knows else wrong(asked(run)))
    assert isinstance(run.next(), PracticeLessonView) != knows


def test_not_knowing_ten_times_brings_easier_questions_hints_and_a_prerequisite(study, bank):
    shown = give_up(study.start_practice([POWER], seed=0), 10)
    assert len(shown) == 10 and shown[1][0].level < 3
    assert all(question.level == 1 for question, _ in shown[2:])
    assert all(view.hints for question, view in shown[2:] if question.topic == POWER)
    assert {question.topic for question, _ in shown} == {POWER, *bank.topics[POWER].requires}


def test_after_two_misses_the_feedback_points_to_the_lesson(study):
    run = study.start_practice([POWER], seed=0)
    assert not run.give_up().advice
    run.next()
    assert "lesson" in run.give_up().advice


def test_a_newcomer_meets_each_topic_after_its_prerequisites(study, bank, clock):
    study.set_daily_minutes(120)
    order = []
    for day in range(25):
        played = play(study.start_today(seed=day), lambda question: question.seed % 2, clock)
        order += [planned.question.topic for planned in played]
        clock.wait(days=1)
    order = list(dict.fromkeys(order))
    assert order.index("testing.logic") < order.index("testing.two-means")
    assert order.index("bivariate.least-squares") < order.index("regression.coefficient-test")
    assert all(set(bank.topics[name].requires) <= set(order[:place]) for place, name in enumerate(order))


def test_two_of_nine_in_placement_starts_at_the_beginning_and_says_why(study, bank):
    run, rights = study.start_placement(0), iter([True, False, False, True, *[False] * 5])
    play(run, lambda question: next(rights))
    first = study.progress().study_next[0]
    assert not bank.topics[first.id].requires and first.name in run.view().next_step
    assert all(t.reason and not t.id.startswith(("chisq", "anova")) for t in study.progress().study_next)


def test_not_knowing_43_times_learns_nothing(study):
    assert len(give_up(study.start_practice(count=43, seed=0), 43)) == 43
    assert learnt(study) == []


def test_learnt_needs_right_answers_on_two_days(study, bank, clock):
    entry = single(bank)
    play(study.start_practice(templates=[entry.id], count=5))
    assert learnt(study) == []
    clock.wait(days=1)
    play(study.start_practice(templates=[entry.id], count=1))
    assert learnt(study) == [entry.topic]


@pytest.mark.parametrize("help_used", ["hint", "lesson", "guess"])
def test_a_helped_or_guessed_answer_counts_for_less_and_comes_back_sooner(
    study, bank, record, clock, help_used
):
    by_chapter = {bank.chapter_of(e.topic).id: e for e in bank.select() if (e.level, e.parts) == (2, 1)}
    alone, helped = by_chapter["testing"], by_chapter["anova"]
    play(study.start_practice(templates=[alone.id], count=1))
    run = study.start_practice(templates=[helped.id], count=1)
    {"hint": run.hint, "lesson": run.open_lesson, "guess": run.view}[help_used]()
    run.choose(asked(run).answer)
    if help_used == "guess":
        run.admit_guess()
    assert "counts for less" in run.view().advice and study.progress().answered == 2
    unaided, aided = topic_progress(study, alone.topic), topic_progress(study, helped.topic)
    assert aided.mastery < unaided.mastery
    assert (aided.due - date.fromtimestamp(clock())).days == 1 and aided.due < unaided.due


def test_hints_come_one_at_a_time_and_record_nothing(study, record):
    run = study.start_practice(count=1)
    assert [len(view.hints) for view in (run.view(), run.hint(), run.hint())] == [0, 1, 2]
    with pytest.raises(ToukeiError, match="no more hints"):
        run.hint()
    assert log_of(record) == [] and not run.view().has_more_hints


def test_only_a_right_answer_can_be_a_guess(study):
    run = study.start_practice(count=1)
    assert not run.give_up().can_admit_guess
    with pytest.raises(ToukeiError, match="Only a right answer"):
        run.admit_guess()


def test_any_answer_explains_the_other_options(study):
    run = study.start_drill(MISTAKES[0])
    question = asked(run)
    (other,) = run.choose(question.answer).solution.other_options
    assert (other.number, other.mistake_name) == (wrong(question), MISTAKES[0])


def test_a_mock_avoids_the_days_templates(study, record):
    met = {planned.question.template for planned in play(study.start_practice(count=40, seed=0))}
    mock = study.open_mock()
    # A template is repeated only where its topic, or the mix of styles, leaves no other.
    assert len(met & {question.template for question in paper_of(mock, record)}) <= 1


def test_a_half_mock_leads_into_practice_of_what_was_missed(study, record):
    play(study.start_practice(count=150, seed=0))
    mock = study.open_mock(3, half=True)
    assert (len(mock.view().chosen), mock.view().seconds_left) == (18, 45 * 60)
    paper = paper_of(mock, record)
    for place, question in enumerate(paper[6:], 6):
        mock.go_to(place), mock.choose(question.answer)
    report = mock.hand_in()
    assert report.score == 67 and report.next_step
    again = {planned.question.template for planned in play(study.practise_after_mock(report.id))}
    assert again and again <= {question.template for question in paper[:6]}


def test_a_notebook_of_67_is_whole_and_has_filters(study, bank, record):
    play(study.start_practice(templates=[e.id for e in bank.select() if e.parts == 1], count=67), never)
    rows = study.notebook(999).rows
    assert study.notebook().total == len(rows) == study.review_notebook(66).state.total == 67
    testing = NotebookFilter(topic="testing")
    count = study.notebook(only=testing).total
    retried = play(study.retry_notebook(testing))
    assert 0 < count == len(retried) and all(p.question.topic.startswith("testing.") for p in retried)
    assert study.notebook(only=NotebookFilter("unsolved")).total == 67 - count
    kinds = len({answer.template for answer in log_of(record)} - {p.question.template for p in retried})
    assert f"Missed: 67; kinds not yet solved: {kinds}" in [item.description for item in study.home().items]
    study.toggle_bookmark(rows[60].id)
    assert [row.id for row in study.notebook(only=NotebookFilter("bookmarked")).rows] == [rows[60].id]
    study.toggle_bookmark(rows[60].id)
    assert study.notebook(only=NotebookFilter("bookmarked")).total == 0


def test_a_drill_keeps_to_topics_that_have_been_studied(study):
    studied = {planned.question.topic for planned in play(study.start_practice(["descriptive"]), never)}
    assert {planned.question.topic for planned in play(study.start_drill(MISTAKES[0]))} <= studied


def test_five_spare_minutes_need_no_calculator_and_count_as_reviews(study, bank, clock):
    studied = {planned.question.topic for planned in play(study.start_practice(count=60, seed=0))}
    clock.wait(days=30)
    due = study.progress().reviews_due
    played = [planned.question for planned in play(study.start_quick(0))]
    assert len(played) == 5 and all(bank.entries[q.template].quick and q.topic in studied for q in played)
    assert study.progress().reviews_due == due - 5


def test_a_search_leads_to_a_lesson_and_previews_a_term(bundled, record):
    study = StudySession(bundled, record, Translator("en"))
    row = study.search("検出力")[0]
    assert (row.kind_name, study.lesson(row.lesson).id) == ("Term", POWER)
    assert study.search_preview("検出力", 0) and study.search_preview("検出力", 999) == ()


def test_finishing_yesterdays_run_leaves_todays_plan_to_do(study, clock):
    study.set_daily_minutes(30)
    run = study.start_today(seed=0)
    while run.state.source.items:
        run.choose(asked(run).answer) if asked(run) and not run.state.verdict else run.next()
    clock.wait(days=1)
    play(run := study.resume_practice())
    assert study.plan().days[0].learn
    assert "Today: learn" in run.view().next_step


def test_a_faulty_lesson_is_reported_in_its_place_and_the_day_goes_on(record, clock):
    bank = MadeUpBank()
    study = StudySession(bank, record, Translator("en"), clock)
    first = study.plan().days[0].learn[0]
    (bank.folders[-1] / "notes" / f"{first}.md").write_text(r"$\farc{1}{2}$", "utf-8")
    run = study.start_today(seed=0)
    assert r"unknown command \farc" in plain_text(run.view().lesson.sections[0].blocks)
    assert first in {step.question.topic for step in play(run)}


def test_a_bookmarked_right_answer_is_not_called_mended(study, bank):
    run = study.start_practice(templates=[single(bank).id], count=1, seed=0)
    study.toggle_bookmark(run.choose(asked(run).answer).answer_id)
    (row,) = study.notebook(only=NotebookFilter("bookmarked")).rows
    assert not row.solved_since
