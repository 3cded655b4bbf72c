"""The rules of a mock exam, with no screen."""

from copy import copy

import pytest
from rich.cells import cell_len
from study.made_up import log_of, paper_of, play, wrong

from toukei.bank.mock_paper import choose_mock_templates
from toukei.bank.selection import derive_seeds
from toukei.errors import ToukeiError
from toukei.i18n import Translator
from toukei.question.charts import Chart
from toukei.render.plain.blocks import plain_text
from toukei.render.terminal.blocks import lay_out
from toukei.study import StudySession
from toukei.study.reports.progress_page import progress_blocks
from toukei.study.store.backup import back_up, merge_file, restore
from toukei.study.views.mock import MockReportView, MockStoppedView


@pytest.fixture
def sit(study, record, clock):
    def answer(right, answered=35):
        mock = study.open_mock(3)
        for place, question in enumerate(paper_of(mock, record)[:answered]):
            mock.go_to(place)
            clock.wait(100 + place)
            mock.choose(question.answer if place < right else wrong(question))
        return mock

    return answer


def test_the_paper_is_the_one_that_a_tutor_prints(study, record, bank):
    seed = 2**64 - 1
    paper = choose_mock_templates(bank, seed)
    mock = study.open_mock(seed)
    codes = [f"{entry.id}@{own}" for entry, own in zip(paper, derive_seeds(paper, seed), strict=True)]
    assert [question.code for question in paper_of(mock, record)] == codes


def test_a_crash_before_the_paper_is_drawn_changes_no_question(study, other_window, record):
    whole = paper_of(study.open_mock(5), record)
    study.discard_mock()
    study.open_mock(5)
    assert len(record.mocks.unfinished().question_rows) == 1
    resumed = other_window.open_mock()
    assert resumed.is_resumed and resumed.go_to(20).question.text == whole[20].text
    resumed.pause()
    assert [*map(record.questions.get, record.mocks.unfinished().question_rows)] == whole


def test_a_template_that_has_left_the_bank_gives_way_to_one_of_its_chapter(study, bank, record, clock):
    study.open_mock(5)
    gone = record.mocks.unfinished().undrawn[-1]
    smaller = copy(bank)
    smaller.entries = {name: entry for name, entry in bank.entries.items() if name != gone.template}
    paper = paper_of(StudySession(smaller, record, Translator("en"), clock).open_mock(), record)
    assert len({question.template for question in paper} - {gone.template}) == 35
    assert bank.chapter_of(paper[-1].topic) == bank.chapter_of(gone.topic)


def test_it_resumes_after_a_crash_with_its_answers_and_time(sit, other_window, clock):
    mock = sit(2, answered=3)
    mock.toggle_flag(), mock.go_to(1), mock.choose(None)
    for _ in range(12):
        clock.wait(1)
        before = mock.tick()
    assert before.seconds_left == 5400 - 303 - 12
    clock.wait(days=3)
    assert "2 answered" in other_window.mock_menu().resume_text
    resumed = other_window.open_mock()
    view = resumed.view()
    assert (view.question, view.chosen, view.flagged) == (before.question, before.chosen, before.flagged)
    assert resumed.is_resumed and view.place == 1 and view.flagged[2]
    assert before.seconds_left <= view.seconds_left < before.seconds_left + 5
    assert other_window.progress().answered == 0


def test_pausing_and_sleeping_stop_the_clock(study, clock):
    mock = study.open_mock()
    for seconds in (1, 3600, 2):
        mock.tick(), clock.wait(seconds)
    assert mock.pause() == mock.choose(1) == MockStoppedView()
    clock.wait(1000)
    view = study.open_mock().view()
    assert (view.seconds_left, view.time_left_text, view.chosen[0]) == (5397, "89:57 left", None)


def test_another_seed_starts_another_paper_and_keeps_the_first(study, clock):
    study.open_mock(1).choose(4)
    clock.wait(1)
    assert study.open_mock(2).hand_in().score == 0
    assert study.open_mock().view().chosen[0] == 4


@pytest.mark.parametrize("command", [lambda mock: mock.tick(), lambda mock: mock.choose(2)])
def test_the_paper_is_handed_in_when_time_is_up(sit, record, clock, command):
    mock = sit(1, answered=1)
    mock.go_to(1), clock.wait(9999.1)
    report = command(mock)
    assert "Time is up" in report.notice and "90:00 of 90" in plain_text(report.details)
    assert mock.choose(3) == mock.hand_in() == report and len(log_of(record)) == 1


def test_a_mark_that_is_refused_or_not_saved_changes_nothing(study, record):
    mock = study.open_mock()
    with pytest.raises(ToukeiError, match="no option 6"):
        mock.choose(6)
    record.database.connection.execute("PRAGMA query_only = 1")
    with pytest.raises(ToukeiError, match="read-only"):
        mock.choose(1)
    assert mock.view().chosen == (None,) * 35


@pytest.mark.parametrize(("right", "score", "passed"), [(20, 57, False), (21, 60, True)])
def test_the_report(sit, study, right, score, passed):
    report = sit(right, answered=33).hand_in()
    assert (report.score, report.passed) == (score, passed)
    assert [row.time for row in report.rows[31:]] == ["2:11", "2:12", "0:00", "0:00"]
    page = plain_text(report.details)
    assert all(section in page for section in ("9/9", "11/11", f"{right - 20}/15", "unanswered: 2"))
    assert ("reaches" if passed else "pass mark of 60: 1") in page
    progress, menu = study.progress(), study.mock_menu()
    assert (progress.answered, progress.correct, study.notebook().total) == (33, right, 33 - right)
    assert study.mock_report(menu.past[0].id) == report and not menu.resume_text
    results = [study.review_mock(report.id, index).view().solution.result for index in (0, 32, 34)]
    assert results == ["right", "wrong", "unanswered"]


def test_one_window_holds_a_mock(sit, other_window, record, clock):
    first = sit(5, answered=5)
    second = other_window.open_mock()
    left = second.view().seconds_left
    for _ in range(20):
        clock.wait(1)
        stopped, view = first.tick(), second.tick()
    assert "another window" in stopped.reason and view.seconds_left == left - 20
    assert first.choose(1) == first.hand_in() == first.discard() == stopped
    assert isinstance(second.hand_in(), MockReportView)
    assert [answer.correct for answer in log_of(record)] == [True] * 5


@pytest.mark.parametrize("backup_has", ["this paper", "another paper in its row", "no paper"])
def test_a_restore_stops_the_mock_and_says_why(study, record, tmp_path, backup_has):
    back_up(record.path, tmp_path / "empty")
    if backup_has == "another paper in its row":
        study.open_mock(1)
        back_up(record.path, tmp_path / "copy")
        restore(tmp_path / "empty", record.path)
    mock = study.open_mock(2)
    if backup_has == "this paper":
        back_up(record.path, tmp_path / "copy")
    restore(tmp_path / ("empty" if backup_has == "no paper" else "copy"), record.path)
    assert "restored" in mock.choose(3).reason
    assert not any(any(stored.sitting.chosen) for stored in record.mocks.all())


def test_a_discarded_paper_counts_for_nothing_and_no_merge_brings_it_back(sit, study, record, tmp_path):
    sit(5, answered=5)
    back_up(record.path, tmp_path / "copy")
    study.discard_mock()
    merge_file(tmp_path / "copy", record.path)
    menu = study.mock_menu()
    assert (menu.resume_text, menu.past, log_of(record)) == ("", (), [])


@pytest.mark.parametrize(
    ("lang", "caveat"), [("ja", "本試験の得点や合否の予測ではありません"), ("en", "not the real exam")]
)
def test_the_pages_fit_a_terminal(sit, study, clock, lang, caveat):
    study.set_translator(Translator(lang))
    for day in range(15):
        play(study.start_today(seed=day), lambda question: question.seed % 3)
        clock.wait(days=1)
    report = sit(25).hand_in()
    blocks = progress_blocks(study.progress(), Translator(lang), with_topics=True)
    assert caveat in plain_text(blocks) and any(isinstance(block, Chart) for block in blocks)
    lines = lay_out(blocks + report.details, 76)
    assert max(cell_len("".join(run for run, _ in line)) for line in lines) <= 76
