"""The results as plain text."""

from collections.abc import Iterable

from toukei.classroom.grading.reports.attention import questions_to_check, students_to_help
from toukei.classroom.grading.reports.set_tables import ReportTables
from toukei.classroom.grading.reports.table import MISTAKES_SHOWN, ReportTable
from toukei.render.plain.inline import one_line
from toukei.render.terminal.table import table_lines


def report_text(report: ReportTables, width: int) -> str:
    """The summary, the students, the questions, the commonest mistakes, and what needs attention."""
    sections = [[report.title, *report.summary(), *report.results.decisions]]
    for table, columns, rows in (
        (report.students(), None, None),
        (report.questions(), 5, None),
        (report.versions(), None, None),
        (report.mistakes(), 4, MISTAKES_SHOWN),
        (students_to_help(report), None, None),
        (questions_to_check(report), None, None),
    ):
        if table.rows:
            sections.append(table_text(table, width, columns, rows))
    return join_sections(sections)


def table_text(
    table: ReportTable, width: int, columns: int | None = None, rows: int | None = None
) -> list[str]:
    """A table's lines under its title, cut to its first columns and rows."""
    return [table.title, *(line for line, _ in table_lines(table.as_block(columns, rows), width))]


def join_sections(sections: Iterable[Iterable[str]]) -> str:
    """Groups of lines, with a blank line between them."""
    return "\n\n".join("\n".join(map(one_line, lines)) for lines in sections)
