"""A term's results by student, as ``gradebook --format json`` prints them.

Every list of scores or shares has an entry for each set, which is None where there is nothing to show.
"""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from statistics import fmean

from msgspec import Struct

from toukei.bank.loading.syllabus import BilingualName
from toukei.classroom.grading.marking import MarkedAnswer, add_points, chapter_scores
from toukei.classroom.grading.results import share
from toukei.classroom.grading.term.joined_sets import StudentWork, Term
from toukei.classroom.spreadsheets.people import Person
from toukei.i18n import Lang, Translator


class SetSummary(Struct, frozen=True):
    """One set of the term."""

    title: str
    folder: str
    max_points: float
    students: int
    absent: int
    mean: float


class ChapterTrend(Struct, frozen=True):
    """The share of a chapter's points that was earned, over the term and in each set."""

    id: str
    name: str
    share: float
    by_set: list[float | None]


class LastingMistake(Struct, frozen=True):
    """A mistake that a student keeps making."""

    id: str
    name: str
    sets: list[int]
    """The sets that it was made in, counted from 1."""


class StudentTotals(Struct, frozen=True):
    """One student's term."""

    name: str
    student_number: str | None
    scores: list[float | None]
    points: float
    max_points: float
    """Of the sets that they sat. An absence is not a zero."""
    absences: list[int]
    """The sets that they were listed for and did not sit, counted from 1."""
    chapters: list[ChapterTrend]
    lasting_mistakes: list[LastingMistake]

    @property
    def who(self) -> Person:
        """Whose term it is."""
        return Person(self.name, self.student_number or "")

    @property
    def share(self) -> float:
        """The part of the points that was earned."""
        return share(self.points, self.max_points)


class ClassMistake(Struct, frozen=True):
    """A mistake, and how many students keep making it."""

    id: str
    name: str
    advice: str
    students: int


class Gradebook(Struct, frozen=True):
    """One class across several marked sets."""

    sets: list[SetSummary]
    students: list[StudentTotals]
    chapters: list[ChapterTrend]
    lasting_mistakes: list[ClassMistake]
    """The most widespread first."""
    notes: list[str]


def make_gradebook(term: Term, tr: Translator) -> Gradebook:
    """The term's totals and trends, with names and notes in the reader's language."""
    lang, count = tr.lang, len(term.sets)
    chapters = {id_: name for marked in term.sets for id_, name in marked.saved.chapters.items()}
    mistakes = {id_: known for marked in term.sets for id_, known in marked.saved.mistakes.items()}
    names = {id_: known.name.name(lang) for id_, known in mistakes.items()}
    students = [_student_totals(work, count, chapters, names, lang) for work in term.students]
    everyone = {i: [a for work in term.students for a in work.papers.get(i, ())] for i in range(count)}
    lasting = Counter(mistake.id for student in students for mistake in student.lasting_mistakes)
    return Gradebook(
        [_set_summary(term, index, students) for index in range(count)],
        students,
        _chapter_trends(everyone, count, chapters, lang),
        [
            ClassMistake(
                id_, names.get(id_, id_), mistakes[id_].advice.name(lang) if id_ in mistakes else "", n
            )
            for id_, n in lasting.most_common()
        ],
        [tr(note) for note in term.notes],
    )


def _set_summary(term: Term, index: int, students: Sequence[StudentTotals]) -> SetSummary:
    marked = term.sets[index]
    scores = [score for student in students if (score := student.scores[index]) is not None]
    points = (most for n, most in enumerate(marked.saved.points, 1) if n not in marked.decisions.dropped)
    absent = sum(index + 1 in student.absences for student in students)
    folder = marked.path.resolve().parent.name
    return SetSummary(marked.saved.title, folder, add_points(points), len(scores), absent, fmean(scores))


def _student_totals(
    work: StudentWork,
    count: int,
    chapters: Mapping[str, BilingualName],
    mistake_names: Mapping[str, str],
    lang: Lang,
) -> StudentTotals:
    scores = {index: add_points(answer.earned for answer in paper) for index, paper in work.papers.items()}
    return StudentTotals(
        work.who.name,
        work.who.number or None,
        [scores.get(index) for index in range(count)],
        add_points(scores.values()),
        add_points(answer.max_points for paper in work.papers.values() for answer in paper),
        [index + 1 for index in work.absences],
        _chapter_trends(work.papers, count, chapters, lang),
        [
            LastingMistake(id_, mistake_names.get(id_, id_), [index + 1 for index in sets])
            for id_, sets in work.lasting_mistakes().items()
        ],
    )


def _chapter_trends(
    papers: Mapping[int, Sequence[MarkedAnswer]], count: int, names: Mapping[str, BilingualName], lang: Lang
) -> list[ChapterTrend]:
    """The chapters in the order that they were first asked."""
    by_set: dict[str, list[float | None]] = defaultdict(lambda: [None] * count)
    for index, paper in papers.items():
        for score in chapter_scores(paper, names, lang):
            by_set[score.id][index] = score.share
    whole = chapter_scores((answer for paper in papers.values() for answer in paper), names, lang)
    return [ChapterTrend(score.id, score.name, score.share, by_set[score.id]) for score in whole]
