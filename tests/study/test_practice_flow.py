"""The rules of a practice run, with no screen."""

from concurrent.futures import ThreadPoolExecutor
from copy import copy

import pytest
from study.made_up import MISTAKES, asked, log_of, never, play, single, wrong

from toukei.errors import ToukeiError
from toukei.i18n import Message, Translator
from toukei.study import StudySession
from toukei.study.views.practice import PracticeClosedView, PracticeFeedbackView, PracticeQuestionView


def test_a_run_keeps_the_score_and_times_each_question(study, bank, clock):
    run = study.start_practice(templates=[single(bank).id], count=3)
    for seconds, option in ((10, lambda q: q.answer), (75, wrong), (5, lambda q: q.answer)):
        clock.wait(seconds)
        header = run.choose(option(asked(run))).header
        clock.wait(500)  # Reading the solution is not answering.
        summary = run.next()
    assert (header.title, header.right, header.wrong) == ("Practice  3 of 3", 2, 1)
    assert (summary.score_text, summary.time_text) == ("2 of 3 right", "Time 1:30")
    assert [(row.correct, row.time) for row in summary.rows] == [
        (True, "0:10"),
        (False, "1:15"),
        (True, "0:05"),
    ]
    assert study.review_practice(run, 1).view().solution.result == "wrong"
    assert study.review_practice(run, 1).turn(2).index == 0


def test_sleep_is_not_counted(study, record, clock):
    run = study.start_practice()
    for seconds in (1, 1, 8 * 3600, 1):
        run.tick(), clock.wait(seconds)
    run.give_up()
    assert log_of(record)[0].seconds == 3


def test_a_question_is_answered_once_and_never_skipped(study):
    run = study.start_drill(MISTAKES[0])
    for command, message in (
        (lambda: run.choose(0), "no option 0"),
        (run.next, "first"),
        (run.again, "first"),
    ):
        with pytest.raises(ToukeiError, match=message):
            command()
    solution = run.give_up().solution
    assert (solution.result, solution.mistake_name, solution.remark) == ("unanswered", "", "")
    with pytest.raises(ToukeiError, match="no question waiting"):
        run.choose(1)
    assert study.notebook().total == 1 and study.habits() == ()


def test_a_named_mistake_is_told_and_a_filler_gets_no_diagnosis(study):
    run = study.start_drill(MISTAKES[0])
    named = run.choose(wrong(asked(run))).solution
    assert (named.mistake_name, named.remark) == (MISTAKES[0], "")
    run.next()
    filler = run.choose(wrong(asked(run)) % 5 + 1).solution
    assert filler.mistake_name == "" and "No named mistake" in filler.remark


def test_a_typed_answer_that_cannot_be_judged_is_asked_for_again(study, bank):
    entry = next(e for e in bank.select() if e.style == "number" and e.parts == 1)
    run = study.start_practice(templates=[entry.id])
    assert run.view().typing_hint == "Give a whole number."
    with pytest.raises(ToukeiError, match="not a number"):
        run.type_answer("5*8")
    assert study.progress().answered == 0
    assert run.type_answer(f"約{10 * asked(run).answer}").solution.result == "right"


def test_again_is_an_extra_question_and_the_run_goes_on_where_it_was(study, record):
    plain = [planned.question.code for planned in play(study.start_practice(count=2, seed=5))]
    run = study.start_practice(count=2, seed=5)
    first = asked(run)
    run.give_up(), run.draw_ahead()
    assert "1, once more" in run.again().header.title
    assert (asked(run).template, asked(run).part) == (first.template, first.part) and asked(run) != first
    run.choose(asked(run).answer)
    assert run.next().header.number == 2 and [first.code, asked(run).code] == plain
    assert [answer.mode for answer in log_of(record)[2:]] == ["chosen", "fresh"]


def test_the_missed_are_retried_with_new_numbers(study):
    run = study.start_placement(1)
    missed = [p.question for p in play(run, lambda question: question.answer > 2) if p.question.answer <= 2]
    assert missed and run.view().can_retry_missed
    retry = run.retry_missed()
    again = [planned.question for planned in play(retry)]
    assert sorted(q.template for q in again) == sorted(q.template for q in missed)
    assert not {q.code for q in again} & {q.code for q in missed} and not retry.view().can_retry_missed


def test_there_is_no_summary_of_nothing_or_of_one_retry(study):
    assert study.start_practice().finish() == PracticeClosedView()
    play(study.start_practice(count=1), never)
    retry = study.review_notebook(0).retry_same()
    retry.give_up()
    assert retry.next() == PracticeClosedView()


@pytest.mark.parametrize(
    "start",
    [
        lambda study: study.start_quick(seed=3),
        lambda study: study.start_placement(3),
        lambda study: study.start_practice(["regression"], count=12, seed=3),
        lambda study: study.start_drill(MISTAKES[1], seed=3),
    ],
)
def test_a_run_survives_a_restart_at_every_step(study, other_window, record, start):
    run = start(study)
    total = run.state.total
    for number in range(1, total + 1):
        shown, run = run.view(), other_window.resume_practice()
        assert run.view() == shown and isinstance(shown, PracticeQuestionView)
        assert shown.header.number == number and study.home().items[0].action == "resume"
        shown = run.choose(2)
        if number < total:
            run = study.resume_practice()
            assert run.view() == shown and isinstance(shown, PracticeFeedbackView)
        run.next()
    assert len(run.view().rows) == len({(a.template, a.seed) for a in log_of(record)}) == total
    with pytest.raises(ToukeiError, match="no unfinished practice"):
        study.resume_practice()


def test_a_retry_from_the_notebook_leaves_the_unfinished_run_to_resume(study):
    run = study.start_practice()
    run.give_up(), run.next()
    play(study.review_notebook(0).retry_same())
    assert study.resume_practice().view() == run.view()


def test_two_windows_cannot_answer_one_question_twice(study, other_window, record):
    run = study.start_practice()
    twin = other_window.resume_practice()
    shown = run.choose(1)
    with pytest.raises(ToukeiError, match="another window"):
        twin.choose(2)
    assert twin.view() == shown and [answer.chosen for answer in log_of(record)] == [1]


def test_the_notebook_review_does_not_shift_under_new_misses(study):
    play(study.start_practice(count=3), never)
    review = study.review_notebook(1)
    before = review.view()
    play(review.retry_with_new_numbers(), never)
    assert review.view() == study.review(review.state).view() == before and study.notebook().total == 4


def test_the_language_changes_in_the_middle_of_a_question(bundled, record, clock):
    study = StudySession(bundled, record, Translator("ja"), clock)
    template = "regression/adjusted-r2-from-r2"
    run = study.start_practice(templates=[template])
    english = bundled.question(template, asked(run).seed, "en")
    assert run.view().header.title.startswith("練習")
    study.set_translator(Translator("en"))
    assert run.view().question.text == english.text
    assert run.choose(english.answer).solution.solution == english.solution


@pytest.mark.parametrize("kind", ["today", "practice", "mock"])
def test_a_template_that_fails_is_left_out_and_told(bank, record, clock, kind):
    broken = {name for index, name in enumerate(bank.entries) if index % 4 == 0}
    faulty = copy(bank)

    def questions(entry, seed, lang):
        if entry.id in broken:
            raise ToukeiError(Message.verbatim(f"{entry.id} is broken"))
        return bank.questions(entry, seed, lang)

    faulty.questions = questions
    study = StudySession(faulty, record, Translator("en"), clock)
    if kind == "mock":
        assert len(study.open_mock(1).hand_in().rows) == 35
    elif kind == "today":
        study.set_daily_minutes(240)
        assert len(play(study.start_today(seed=1))) >= 20
    else:
        assert len(play(study.start_practice(count=20, seed=1))) == 20
    told = {fault.split()[0] for fault in study.template_faults()}
    assert told and told <= broken <= set(bank.entries)


def test_threads_can_share_a_session_and_a_flow(study, record):
    shared = study.start_practice(count=200)

    def work(number):
        own = len(play(study.start_practice(count=5)))
        study.home(), study.notebook()
        try:
            shared.choose(1)
        except ToukeiError:
            return own
        shared.next()
        return own + 1

    with ThreadPoolExecutor(8) as pool:
        answered = sum(pool.map(work, range(16)))
    assert answered == len(log_of(record)) == record.overall().answered > 80
