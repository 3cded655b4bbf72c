"""The gradebook as tables, and those as a web page and as text."""

from collections.abc import Iterable, Iterator
from decimal import Decimal

from toukei.classroom.grading.reports import html_parts
from toukei.classroom.grading.reports.attention import REASON, lowest_scorers
from toukei.classroom.grading.reports.html_parts import card, paragraphs, table_html
from toukei.classroom.grading.reports.saving import page_file, workbook_file
from toukei.classroom.grading.reports.table import (
    MEAN,
    MISTAKES_SHOWN,
    OUT_OF,
    PERCENT,
    SEPARATOR,
    STUDENT_COUNT,
    Cell,
    ReportTable,
    people_table,
    percent,
    points_cell,
    rounded,
)
from toukei.classroom.grading.reports.text import join_sections, table_text
from toukei.classroom.grading.results import PASS_MARK, share
from toukei.classroom.grading.term.gradebook import ChapterTrend, Gradebook, StudentTotals
from toukei.i18n import Message, Translator

_ABSENCES_TO_NOTE = 2
_CHAPTERS_SHOWN = 2
_ABSENCES = Message("Absences")
_LASTING = Message("Lasting mistakes")
_WHOLE_TERM = Message("All sets")


class GradebookTables:
    """A gradebook as tables, in one language. A set goes by its folder's name, since titles may be alike."""

    def __init__(self, book: Gradebook, tr: Translator) -> None:
        self.book, self.tr, self.title = book, tr, tr("Gradebook")
        self._join = tr(SEPARATOR).join
        names = [each.folder for each in book.sets]
        is_clear = all(names) and len(set(names)) == len(names)
        self._set_labels = names if is_clear else [f"{n} {name}" for n, name in enumerate(names, 1)]

    def files(self) -> dict[str, bytes]:
        """The workbook and the page, by their names."""
        tables = [self.totals(), self.sets(), self.chapters(), self.students_by_chapter()]
        tables += [self.student_trends(), self.mistakes(), self.student_mistakes()]
        page = page_file(self.title, self.tr.lang, self.html())
        return {"gradebook.xlsx": workbook_file(tables), "gradebook.html": page}

    def text(self, width: int) -> str:
        """The main tables, for a terminal."""
        tables = [(self.sets(), None), (self.totals(), None), (self.chapters(), None), (self.mistakes(), 2)]
        tables.append((self.students_to_help(), None))
        return join_sections(table_text(table, width, columns) for table, columns in tables if table.rows)

    def html(self) -> str:
        """All that stands under the page's title."""
        tr, students = self.tr, self.book.students
        points, most = sum(s.points for s in students), sum(s.max_points for s in students)
        headline = [
            (tr("Sets"), len(self.book.sets)),
            (tr(STUDENT_COUNT), len(students)),
            (tr(PERCENT), percent(share(points, most))),
            (tr(_ABSENCES), sum(len(student.absences) for student in students)),
        ]
        parts = [html_parts.figures(headline), paragraphs(self.book.notes, "note")]
        lasting = tr(
            "A mistake lasts if it was made in two sets or more, including the last that offered it."
        )
        shaded = tr("Percentages of the points. Those under 60, the exam's pass mark, are shaded.")
        for table, rows, remarks in (
            (self.sets(), None, []),
            (self.students_to_help(), None, []),
            (self.chapters(), None, [shaded]),
            (self.mistakes(), MISTAKES_SHOWN, [lasting]),
            (
                self.totals(),
                None,
                [tr("An absence is not a zero: a total is out of the sets that were sat.")],
            ),
            (self.students_by_chapter(), None, [shaded]),
            (self.student_mistakes(), None, []),
        ):
            if table.rows:
                parts.append(card(table.title, paragraphs(remarks, "quiet"), table_html(table, rows=rows)))
        return f'<div class="report">{"".join(parts)}</div>'

    def sets(self) -> ReportTable:
        """Each set, with its mean."""
        tr = self.tr
        rows = [
            (label, s.title, s.students, s.absent, rounded(s.mean, 1), points_cell(s.max_points))
            for label, s in zip(self._set_labels, self.book.sets, strict=True)
        ]
        header = [
            tr("Set"),
            tr("Title"),
            tr(STUDENT_COUNT),
            tr(_ABSENCES),
            tr(MEAN),
            tr(OUT_OF),
        ]
        return ReportTable(tr("Sets"), header, rows)

    def totals(self) -> ReportTable:
        """Each student's score in each set, and their total."""
        tr, absent = self.tr, self.tr(Message.in_context("in place of a score", "absent"))

        def cells(student: StudentTotals) -> Iterator[Cell]:
            for number, score in enumerate(student.scores, 1):
                yield absent if number in student.absences else None if score is None else points_cell(score)
            yield from (points_cell(student.points), points_cell(student.max_points))
            yield from (percent(student.share) if student.max_points else None, len(student.absences))

        header = [*self._set_labels, tr("Total"), tr(OUT_OF), tr(PERCENT), tr(_ABSENCES)]
        return people_table(tr("Totals"), header, [(s.who, list(cells(s))) for s in self.book.students], tr)

    def students_to_help(self) -> ReportTable:
        """The lowest scorers, and those who are often absent."""
        tr, ranked = self.tr, sorted(self.book.students, key=lambda student: student.share)
        lowest = lowest_scorers([student.share for student in ranked if student.max_points])

        def reasons(student: StudentTotals) -> Iterator[str]:
            if student.max_points and lowest(student.share):
                yield tr("Among the lowest scores")
            if len(student.absences) >= min(_ABSENCES_TO_NOTE, len(self.book.sets)):
                yield tr("Absences: {count}", count=len(student.absences))

        def weakest(student: StudentTotals) -> str:
            weak = sorted((c for c in student.chapters if c.share < PASS_MARK), key=lambda c: c.share)
            return self._join(f"{c.name} {percent(c.share)}%" for c in weak[:_CHAPTERS_SHOWN])

        rows = [
            (
                student.who,
                [percent(student.share) if student.max_points else None, why, weakest(student)],
            )
            for student in ranked
            if (why := self._join(reasons(student)))
        ]
        return people_table(
            tr("Students who need help"), [tr(PERCENT), tr(REASON), tr("Weakest in")], rows, tr
        )

    def chapters(self) -> ReportTable:
        """The class's trend in each chapter."""
        rows = [_trend_cells(chapter) for chapter in self.book.chapters]
        return _flag_low(ReportTable(self.tr("Trend by chapter"), self._trend_header(), rows))

    def students_by_chapter(self) -> ReportTable:
        """Each student's share in each chapter, over the whole term."""
        rows = []
        for student in self.book.students:
            own = {chapter.id: percent(chapter.share) for chapter in student.chapters}
            rows.append((student.who, [own.get(chapter.id) for chapter in self.book.chapters]))
        header = [chapter.name for chapter in self.book.chapters]
        return _flag_low(people_table(self.tr("Students by chapter"), header, rows, self.tr))

    def student_trends(self) -> ReportTable:
        """A row for each student and chapter, with their share in each set."""
        rows = [(s.who, _trend_cells(chapter)) for s in self.book.students for chapter in s.chapters]
        return people_table(self.tr("Trend by student"), self._trend_header(), rows, self.tr)

    def mistakes(self) -> ReportTable:
        """The lasting mistakes, the most widespread first."""
        tr = self.tr
        rows = [(mistake.name, mistake.students, mistake.advice) for mistake in self.book.lasting_mistakes]
        return ReportTable(tr(_LASTING), [tr("Mistake"), tr(STUDENT_COUNT), tr("What to teach")], rows)

    def student_mistakes(self) -> ReportTable:
        """Each student's lasting mistakes, with the sets that they were made in."""
        rows = [
            (
                s.who,
                [self._join(f"{m.name} ({self._labels_of(m.sets)})" for m in s.lasting_mistakes)],
            )
            for s in self.book.students
            if s.lasting_mistakes
        ]
        header = [self.tr("Mistakes, with their sets")]
        return people_table(self.tr("Lasting mistakes by student"), header, rows, self.tr)

    def _labels_of(self, numbers: Iterable[int]) -> str:
        return ", ".join(self._set_labels[number - 1] for number in numbers)

    def _trend_header(self) -> list[str]:
        return [self.tr("Chapter"), *self._set_labels, self.tr(_WHOLE_TERM)]


def _trend_cells(chapter: ChapterTrend) -> list[Cell]:
    return [chapter.name, *(None if s is None else percent(s) for s in (*chapter.by_set, chapter.share))]


def _flag_low(table: ReportTable) -> ReportTable:
    cells = ((row, column, cell) for row, line in enumerate(table.rows) for column, cell in enumerate(line))
    low = {
        (row, column)
        for row, column, cell in cells
        if isinstance(cell, Decimal) and cell < percent(PASS_MARK)
    }
    return table._replace(flagged=low)
