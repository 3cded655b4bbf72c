"""The tables of a marked set, which its reports show."""

from collections.abc import Callable, Sequence
from statistics import median

from toukei.classroom.grading.decisions import mistake_name
from toukei.classroom.grading.kept_results import MarkedSet
from toukei.classroom.grading.marking import add_points, mark
from toukei.classroom.grading.reports.table import (
    MEAN,
    PERCENT,
    QUESTION,
    SEPARATOR,
    STUDENT_COUNT,
    STUDENTS_TITLE,
    Cell,
    ReportTable,
    area_label,
    people_table,
    percent,
    points_cell,
    rounded,
)
from toukei.classroom.grading.results import QuestionResult, StudentResult, share
from toukei.classroom.spreadsheets.people import Person
from toukei.i18n import Message, Translator

WEAK_AREAS_SHOWN = 3


class ReportTables:
    """A class's results as tables, in one language."""

    def __init__(self, marked: MarkedSet, tr: Translator) -> None:
        self.marked, self.results, self.tr = marked, mark(marked, tr), tr
        self._class_list = marked.answers.class_list
        self.title = tr("Results: {title}", title=self.results.title)
        self.join = tr(SEPARATOR).join
        self.scores = [student.points for student in self.results.students]
        self.max_points = self.results.students[0].max_points
        self.mean = rounded(add_points(self.scores) / len(self.scores), 1)
        self.absent = [who for who, place in self._class_list if place is None]

    def summary(self) -> list[str]:
        """The class's scores in a line, and who was absent."""
        tr, scores = self.tr, self.scores
        line = tr(
            "Students: {students}. Mean {mean} of {total}, median {median:g}, lowest {low}, highest {high}",
            students=len(scores),
            mean=self.mean,
            total=points_cell(self.max_points),
            median=median(scores),
            low=points_cell(min(scores)),
            high=points_cell(max(scores)),
        )
        absent = self.join(who.label for who in self.absent)
        return [line, tr("No answers, so not marked: {students}", students=absent)] if absent else [line]

    def workbook_tables(self) -> list[ReportTable]:
        """The tabs of ``marks.xlsx``."""
        tables = [self.students(areas=None, with_absent=True), self.questions(), self.mistakes()]
        tables += [self.topics(), self.marks(), self.chapters()]
        return tables + ([self.versions(), self.questions_by_version()] if self.results.versions else [])

    def students(self, areas: int | None = WEAK_AREAS_SHOWN, *, with_absent: bool = False) -> ReportTable:
        """Each student's score, and where they lost most points."""

        def cells(student: StudentResult) -> Sequence[Cell]:
            return points_cell(student.points), percent(student.share), self.weak_areas(student, areas)

        tr = self.tr
        header = [tr("Score"), tr(PERCENT), tr("Weakest in")]
        return self._student_table(tr(STUDENTS_TITLE), header, cells, with_absent=with_absent)

    def weak_areas(self, student: StudentResult, shown: int | None = WEAK_AREAS_SHOWN) -> str:
        """Where a student lost most points, each with the points earned there."""
        weak = [area_label(area) for area in student.weak_areas[:shown]]
        return self.join(weak) + (f" (+{rest})" if (rest := len(student.weak_areas) - len(weak)) else "")

    def marks(self) -> ReportTable:
        """Each student's points for each question. A blank and a dropped question have none."""
        questions = self.results.questions

        def cells(student: StudentResult) -> Sequence[Cell]:
            pairs = zip(questions, student.earned, strict=True)
            return [None if q.dropped or points is None else points_cell(points) for q, points in pairs]

        header = [self._note_dropped(q, self.tr("Q{number}", number=q.number)) for q in questions]
        return self._student_table(self.tr("Marks"), header, cells, with_absent=True)

    def topic_of(self, question: QuestionResult) -> str:
        """The name of a question's topic."""
        known = self.marked.saved.topics.get(question.topic)
        name = known.name(self.tr.lang) if known else question.topic or self.tr("Different for each student")
        return self._note_dropped(question, name)

    def questions(self) -> ReportTable:
        """Each question's difficulty and discrimination."""
        tr, saved = self.tr, self.marked.saved
        rows = [
            (
                question.number,
                self.topic_of(question),
                percent(question.difficulty),
                None if question.discrimination is None else rounded(question.discrimination, 2),
                question.blank,
                question.commonest_mistake and mistake_name(saved, question.commonest_mistake, tr.lang),
                question.template,
            )
            for question in self.results.questions
        ]
        header = [tr(QUESTION), tr("Topic"), tr(PERCENT), tr("Discrimination")]
        header += [
            tr(Message.in_context("how many gave no answer", "Blank")),
            tr("Commonest mistake"),
            tr("Template"),
        ]
        return ReportTable(
            tr(Message.in_context("title of a table of results", "Questions")), header, rows, label_columns=2
        )

    def versions(self) -> ReportTable:
        """Each version's mean score."""
        tr = self.tr
        rows = [
            (v.name, v.students, rounded(v.mean, 1), percent(share(v.mean, self.max_points)))
            for v in self.results.versions
        ]
        title = tr(Message.in_context("title of a table of results", "Versions"))
        return ReportTable(title, [tr("Version"), tr(STUDENT_COUNT), tr(MEAN), tr(PERCENT)], rows)

    def questions_by_version(self) -> ReportTable:
        """Each question's share of right answers in each version."""
        tr, versions = self.tr, self.results.versions
        rows: list[list[Cell]] = [
            [q.number, self.topic_of(q), *(percent(v.difficulties[q.number - 1]) for v in versions)]
            for q in (self.results.questions if versions else ())
        ]
        header = [tr(QUESTION), tr("Topic"), *(version.name for version in versions)]
        flagged = {
            (n - 1, column) for column, v in enumerate(versions, 2) for n in v.questions_that_stand_out
        }
        return ReportTable(tr("Correct (%) by version"), header, rows, label_columns=2, flagged=flagged)

    def mistakes(self) -> ReportTable:
        """The named mistakes, the most widespread first."""
        tr = self.tr
        rows = [
            (m.name, m.students, m.count, ", ".join(map(str, m.questions)), m.advice)
            for m in self.results.mistakes
        ]
        header = [tr("Mistake"), tr(STUDENT_COUNT), tr("Times"), tr(QUESTION), tr("What to teach")]
        return ReportTable(tr("Commonest mistakes"), header, rows)

    def topics(self) -> ReportTable:
        """The class's share of right answers in each topic, the weakest first."""
        tr = self.tr
        rows = [(topic.name, percent(topic.share)) for topic in self.results.topics]
        title = tr(Message.in_context("title of a table of results", "Topics"))
        return ReportTable(title, [tr("Topic"), tr(PERCENT)], rows)

    def chapters(self) -> ReportTable:
        """The same by chapter, which says more where each topic has one question."""
        tr = self.tr
        rows = [(chapter.name, percent(chapter.share)) for chapter in self.results.chapters]
        title = tr(Message.in_context("title of a table of results", "Chapters"))
        return ReportTable(title, [tr("Chapter"), tr(PERCENT)], rows)

    def _note_dropped(self, question: QuestionResult, text: str) -> str:
        return self.tr("{question} (dropped)", question=text) if question.dropped else text

    def _student_table(
        self,
        title: str,
        header: Sequence[str],
        cells: Callable[[StudentResult], Sequence[Cell]],
        *,
        with_absent: bool,
    ) -> ReportTable:
        """A row for each student, in the roster's order. With the absent too, it can be pasted beside it."""
        rows: list[tuple[Person, Sequence[Cell]]] = []
        for who, place in self._class_list:
            if place is not None:
                student = self.results.students[place]
                rows.append((who, [student.version, *cells(student)]))
            elif with_absent:
                rows.append((who, [None] * (1 + len(header))))
        return people_table(title, [self.tr("Version"), *header], rows, self.tr)
