"""The results as plain text."""

from toukei.classroom.grading.report_tables import ReportTables
from toukei.render.plain.inline import one_line
from toukei.render.terminal.table import table_lines

MISTAKES_SHOWN = 10


def report_text(report: ReportTables, width: int) -> str:
    """The summary, the students, the questions and the commonest mistakes."""
    sections = [[report.title, *report.summary()]]
    for table, columns, rows in (
        (report.students(), None, None),
        (report.questions(), 5, None),
        (report.mistakes(), 4, MISTAKES_SHOWN),
    ):
        if table.rows:
            sections.append(
                [table.title, *(line for line, _ in table_lines(table.as_block(columns, rows), width))]
            )
    return "\n\n".join("\n".join(map(one_line, lines)) for lines in sections)
