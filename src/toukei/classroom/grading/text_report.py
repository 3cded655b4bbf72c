"""The results as plain text."""

from toukei.classroom.grading.report_tables import ReportTables
from toukei.render.plain.inline import one_line
from toukei.render.terminal.table import table_lines

MISTAKES_SHOWN = 10


def report_text(report: ReportTables, width: int) -> str:
    """The summary, the students, the questions and the commonest mistakes."""
    sections = [[f"{report.words['results']}: {report.results.title}", *report.summary()]]
    for listing, columns, rows in (
        (report.students(), None, None),
        (report.questions(), 5, None),
        (report.mistakes(), 4, MISTAKES_SHOWN),
    ):
        if listing.rows:
            sections.append(
                [listing.title, *(line for line, _ in table_lines(listing.table(columns, rows), width))]
            )
    return "\n\n".join("\n".join(map(one_line, lines)) for lines in sections)
