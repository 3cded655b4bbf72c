"""Who and what a tutor should look at first."""

from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Callable, Iterator, Sequence

from toukei.classroom.grading.decisions import mistake_name
from toukei.classroom.grading.reports.set_tables import ReportTables
from toukei.classroom.grading.reports.table import (
    PERCENT,
    QUESTION,
    ReportTable,
    people_table,
    percent,
    points_cell,
)
from toukei.classroom.grading.results import PASS_MARK, QuestionResult, StudentResult
from toukei.i18n import Message

REASON = Message.in_context("for needing attention", "Why")
_HARD_BELOW = 0.3
_ENOUGH_STUDENTS = 20
"""In a smaller class, a negative discrimination is too often luck."""
_REVERSED_BELOW = -0.1
_ENOUGH_CHOOSERS = 3


def lowest_scorers(shares: Sequence[float]) -> Callable[[float], bool]:
    """A test of whether a share of the points is under the pass mark, and in the lowest fifth of these.

    Students who tie go together, by the middle of their ranks. The lowest score always counts.

    >>> shares = [0.1, 0.3, 0.3, 0.3, 0.3, 0.3, 0.5, 0.5, 0.7, 0.9]
    >>> list(filter(lowest_scorers(shares), shares))
    [0.1]
    """
    ranked = sorted(shares)

    def is_lowest(share: float) -> bool:
        below, up_to = bisect_left(ranked, share), bisect_right(ranked, share)
        return share < PASS_MARK and (not below or (below + up_to) / 2 <= len(ranked) / 5)

    return is_lowest


def students_to_help(report: ReportTables) -> ReportTable:
    """The lowest scorers, and those who left a third blank."""
    tr = report.tr
    ranked = sorted(report.results.students, key=lambda student: student.points)
    lowest = lowest_scorers([student.share for student in ranked])
    counted = [question.number - 1 for question in report.results.questions if not question.dropped]

    def reasons(student: StudentResult) -> Iterator[str]:
        if lowest(student.share):
            yield tr("Among the lowest scores")
        if 3 * (blank := sum(student.earned[index] is None for index in counted)) >= len(counted):
            yield tr("Left {count} blank", count=blank)

    rows = [
        (s.who, [points_cell(s.points), why, report.weak_areas(s, 2)])
        for s in ranked
        if (why := report.join(reasons(s)))
    ]
    return people_table(tr("Students who need help"), [tr("Score"), tr(REASON), tr("Weakest in")], rows, tr)


def questions_to_check(report: ReportTables) -> ReportTable:
    """The questions that may be faulty, or that need teaching again."""
    tr = report.tr
    rows = [
        (question.number, report.topic_of(question), percent(question.difficulty), why)
        for question in report.results.questions
        if question.template
        and not question.dropped
        and (why := report.join(_reasons_to_check(report, question)))
    ]
    header = [tr(QUESTION), tr("Topic"), tr(PERCENT), tr(REASON)]
    return ReportTable(tr("Questions to look at"), header, rows, label_columns=2)


def version_verdict(report: ReportTables) -> str:
    """Whether the versions were equally hard, in a sentence."""
    tr = report.tr
    if names := [version.name for version in report.results.versions if version.stands_out]:
        return tr(
            "The mean of these versions differs from the class's by more than chance explains: {versions}. "
            "Check who sat them, and their questions.",
            versions=Message.comma_list(names),
        )
    return tr("No version's mean differs from the class's by more than chance can explain.")


def _reasons_to_check(report: ReportTables, question: QuestionResult) -> Iterator[str]:
    tr, results, index = report.tr, report.results, question.number - 1
    if question.difficulty < _HARD_BELOW:
        yield tr("Few got it right")
    if mistake := question.commonest_mistake:
        count = Counter(student.mistakes[index] for student in results.students)[mistake]
        if count >= _ENOUGH_CHOOSERS and count > question.correct:
            name = mistake_name(report.marked.saved, mistake, tr.lang)
            yield tr("More made one mistake than were right: {mistake}", mistake=name)
    if len(results.students) >= _ENOUGH_STUDENTS and (question.discrimination or 0) < _REVERSED_BELOW:
        yield tr("Stronger students did worse, so check the key")
    for version in results.versions:
        if question.number in version.questions_that_stand_out:
            yield tr(
                "Version {version} differs from the rest, with {percent}% correct",
                version=version.name,
                percent=percent(version.difficulties[index]),
            )
