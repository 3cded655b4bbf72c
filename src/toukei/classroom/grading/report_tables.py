"""The tables that every report shows."""

from collections.abc import Callable, Sequence
from decimal import ROUND_HALF_UP, Decimal
from statistics import median
from typing import NamedTuple, TypeAlias

from toukei.classroom.grading.marking import ClassResults, StudentResult
from toukei.classroom.spreadsheets.people import Person
from toukei.i18n import Message, Translator
from toukei.question.blocks import Table

WEAK_TOPICS_SHOWN = 3
STUDENT_COUNT = Message.in_context("how many students", "Students")
_PERCENT = Message("Correct (%)")
_QUESTION = Message.in_context("heading of a column of question numbers", "Q")
_SEPARATOR = Message.in_context("between names that may hold commas", "; ")

Cell: TypeAlias = str | int | Decimal | None


class ReportTable(NamedTuple):
    """Rows under a title and a header. Numbers stay numbers, for the workbook's sake."""

    title: str
    header: Sequence[str]
    rows: Sequence[Sequence[Cell]]
    label_columns: int = 1
    """How many columns at the left say what a row is about."""

    def as_block(self, columns: int | None = None, rows: int | None = None) -> Table:
        """The table for a screen or a page, cut to its first columns and rows."""
        lines = [self.header, *self.rows[:rows]]
        return Table(tuple(tuple(("" if c is None else str(c),) for c in line[:columns]) for line in lines))


class ReportTables:
    """A class's results as tables, in one language. ``class_list`` is that of ``ClassAnswers``."""

    def __init__(
        self, results: ClassResults, class_list: Sequence[tuple[Person, int | None]], tr: Translator
    ) -> None:
        self.results, self._class_list, self.tr = results, class_list, tr
        self.title = tr("Results: {title}", title=results.title)
        self._topic_names = {topic.id: topic.name for topic in results.topics}
        self._join = tr(_SEPARATOR).join

    def summary(self) -> list[str]:
        """The class's scores in a line, and who was absent."""
        tr, scores = self.tr, [student.correct for student in self.results.students]
        line = tr(
            "Students: {students}. Mean {mean} of {total}, median {median:g}, lowest {low}, highest {high}",
            students=len(scores),
            mean=_round(Decimal(sum(scores)) / len(scores), 1),
            total=len(self.results.questions),
            median=median(scores),
            low=min(scores),
            high=max(scores),
        )
        absent = self._join(who.label for who, place in self._class_list if place is None)
        return [line, tr("No answers, so not marked: {students}", students=absent)] if absent else [line]

    def students(self, topics: int | None = WEAK_TOPICS_SHOWN, *, with_absent: bool = False) -> ReportTable:
        """Each student's score and weakest topics."""

        def cells(student: StudentResult) -> Sequence[Cell]:
            weak = [self._topic_names.get(topic, topic) for topic in student.weak_topics[:topics]]
            more = f" (+{rest})" if (rest := len(student.weak_topics) - len(weak)) else ""
            return student.correct, _percent(student.correct, student.total), self._join(weak) + more

        tr = self.tr
        title = tr(Message.in_context("title of a table of results", "Students"))
        header = [tr("Score"), tr(_PERCENT), tr("Weak topics")]
        return self._student_table(title, header, cells, with_absent=with_absent)

    def marks(self) -> ReportTable:
        """For each student and question, 1 for a right answer, 0 for a wrong one, and nothing for a blank."""

        def cells(student: StudentResult) -> Sequence[Cell]:
            return [
                answer and int(right) for answer, right in zip(student.answers, student.marks, strict=True)
            ]

        header = [self.tr("Q{number}", number=question.number) for question in self.results.questions]
        return self._student_table(self.tr("Marks"), header, cells, with_absent=True)

    def questions(self) -> ReportTable:
        """Each question's difficulty and discrimination."""
        tr, names = self.tr, {mistake.id: mistake.name for mistake in self.results.mistakes}
        rows = [
            (
                question.number,
                self._topic_names[question.topic],
                _percent(question.correct, len(self.results.students)),
                None if question.discrimination is None else _round(Decimal(question.discrimination), 2),
                question.blank,
                names.get(question.commonest_mistake or ""),
                question.template,
            )
            for question in self.results.questions
        ]
        header = [tr(_QUESTION), tr("Topic"), tr(_PERCENT), tr("Discrimination")]
        header += [
            tr(Message.in_context("how many gave no answer", "Blank")),
            tr("Commonest mistake"),
            tr("Template"),
        ]
        return ReportTable(tr(Message.in_context("title of a table of results", "Questions")), header, rows)

    def mistakes(self) -> ReportTable:
        """The named mistakes, the most widespread first."""
        tr = self.tr
        rows = [
            (m.name, m.students, m.count, ", ".join(map(str, m.questions)), m.advice)
            for m in self.results.mistakes
        ]
        header = [tr("Mistake"), tr(STUDENT_COUNT), tr("Times"), tr(_QUESTION), tr("What to teach")]
        return ReportTable(tr("Commonest mistakes"), header, rows)

    def topics(self) -> ReportTable:
        """The class's share of right answers in each topic, the weakest first."""
        tr = self.tr
        rows = [(topic.name, _percent(topic.correct, topic.total)) for topic in self.results.topics]
        title = tr(Message.in_context("title of a table of results", "Topics"))
        return ReportTable(title, [tr("Topic"), tr(_PERCENT)], rows)

    def chapters(self) -> ReportTable:
        """The same by chapter, which says more where each topic has one question."""
        tr = self.tr
        rows = [(chapter.name, _percent(chapter.correct, chapter.total)) for chapter in self.results.chapters]
        title = tr(Message.in_context("title of a table of results", "Chapters"))
        return ReportTable(title, [tr("Chapter"), tr(_PERCENT)], rows)

    def _student_table(
        self,
        title: str,
        header: Sequence[str],
        cells: Callable[[StudentResult], Sequence[Cell]],
        *,
        with_absent: bool,
    ) -> ReportTable:
        """A row for each student, in the roster's order. With the absent too, it can be pasted beside it."""
        tr = self.tr
        rows: list[Sequence[Cell]] = []
        start = 0 if any(who.number for who, _ in self._class_list) else 1
        for who, place in self._class_list:
            if place is not None:
                student = self.results.students[place]
                rows.append([who.number, who.name, student.version, *cells(student)][start:])
            elif with_absent:
                rows.append([who.number, who.name, None, *[None] * len(header)][start:])
        labels = [tr("Student number"), tr(Message.in_context("of a student", "Name")), tr("Version")]
        return ReportTable(title, [*labels, *header][start:], rows, label_columns=2 - start)


def _percent(part: int, whole: int) -> Decimal:
    return _round(Decimal(100 * part) / whole, 1)


def _round(value: Decimal, digits: int) -> Decimal:
    return value.quantize(Decimal(10) ** -digits, ROUND_HALF_UP) + 0  # Adding 0 turns −0.00 into 0.00.
