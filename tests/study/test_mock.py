import pytest
from rich.cells import cell_len
from study.made_up import play, rows, wrong

from toukei.bank.mock_paper import exam_paper
from toukei.bank.selection import derive_seeds
from toukei.errors import ToukeiError
from toukei.question.charts import Chart
from toukei.render.plain.blocks import plain_text
from toukei.render.terminal.blocks import lay_out
from toukei.study.coach import Coach
from toukei.study.progress_page import progress_blocks
from toukei.study.record import Record
from toukei.study.report_page import report_blocks, section_scores


def sit(coach, clock, right, answered=35):
    mock = coach.start_mock(3, "en")
    for place, question in enumerate(mock.questions[:answered]):
        mock.go(place)
        clock.wait(100 + place)
        mock.choose(question.answer if place < right else wrong(question))
    return mock


def test_the_paper_is_the_one_that_a_tutor_prints(coach, bank):
    paper, mock = exam_paper(bank, 2**64 - 1), coach.start_mock(2**64 - 1, "ja")
    codes = [f"{entry.id}@{seed}" for entry, seed in zip(paper, derive_seeds(paper, mock.seed), strict=True)]
    assert [question.code for question in mock.questions] == codes


def test_it_resumes_after_a_crash_with_its_answers_and_time(coach, bank, clock):
    mock = sit(coach, clock, 2, answered=3)
    mock.flag(), mock.go(1), mock.choose(None)
    for _ in range(12):
        clock.wait(1), mock.tick()
    left = mock.remaining
    assert left == 5400 - 303 - 12
    clock.wait(days=3)
    with Record.open() as record:
        resumed = Coach(bank, record, clock).unfinished_mock()
        clock.wait(500)  # on the home screen
        assert (resumed.questions, resumed.chosen, resumed.flagged) == (
            mock.questions,
            mock.chosen,
            mock.flagged,
        )
        assert resumed.place == 1 and resumed.flagged[2] and left <= resumed.remaining < left + 5
        assert record.overall().answered == 0


def test_leaving_stops_the_clock(coach, clock):
    mock = coach.start_mock(0, "ja")
    clock.wait(3), mock.save(), clock.wait(1000)
    assert mock.remaining == coach.unfinished_mock().remaining == 5397


def test_nothing_changes_once_time_is_up(coach, clock):
    mock = sit(coach, clock, 1, answered=1)
    clock.wait(9999.1)
    with pytest.raises(ToukeiError, match="Time is up"):
        mock.choose(2)
    report = mock.hand_in()
    assert (report.correct, report.seconds) == (1, 5400)


@pytest.mark.parametrize(("right", "score", "passed"), [(20, 57, False), (21, 60, True)])
def test_the_report(coach, bank, clock, right, score, passed):
    report = sit(coach, clock, right, answered=33).hand_in()
    assert (report.score, report.passed) == (score, passed)
    assert [row[1:] for row in section_scores(report, bank, "ja")] == [(9, 9), (11, 11), (right - 20, 15)]
    assert [item.seconds for item in report.items] == [*range(100, 133), 0, 0]
    page = plain_text(report_blocks(report, bank, "en"))
    assert ("reaches" if passed else "pass mark of 60: 1") in page and "unanswered: 2" in page
    progress = coach.progress("ja")
    assert (progress.answered, progress.correct, coach.record.misses()) == (33, right, 33 - right)
    assert coach.mock_report(progress.mocks[0].id) == report and coach.unfinished_mock() is None


def test_two_copies_hand_in_once(coach, clock):
    mock = sit(coach, clock, 5, answered=5)
    twin = coach.unfinished_mock()
    assert mock.hand_in() == twin.hand_in()
    with pytest.raises(ToukeiError, match="handed in"):
        twin.choose(1)
    twin.discard()
    assert coach.record.overall().answered == 5 and len(coach.progress("ja").mocks) == 1


def test_a_discarded_paper_leaves_nothing(coach, clock):
    sit(coach, clock, 5, answered=5).discard()
    assert coach.unfinished_mock() is None and rows(coach.record, "shown") == []


@pytest.mark.parametrize(
    ("lang", "caveat"), [("ja", "本試験の得点や合否の予測ではありません"), ("en", "not the real exam")]
)
def test_the_pages_fit_a_terminal(coach, bank, clock, lang, caveat):
    for day in range(15):
        play(coach.today(day, lang), lambda question: question.seed % 3)
        clock.wait(days=1)
    report = sit(coach, clock, 25).hand_in()
    blocks = progress_blocks(coach.progress(lang), lang, topics=True)
    assert caveat in plain_text(blocks) and any(isinstance(block, Chart) for block in blocks)
    lines = lay_out(blocks + report_blocks(report, bank, lang), 76)
    assert max(cell_len("".join(run for run, _ in line)) for line in lines) <= 76
