"""Writing the workbook and the web page beside a set, over nothing."""

from pathlib import Path

from toukei.classroom.folder import numbered, staged
from toukei.classroom.reports.tables import Report
from toukei.classroom.reports.web import report_page


def save_reports(report: Report, folder: Path) -> tuple[Path, Path]:
    """Write ``report.html`` and ``marks.xlsx``, numbered if those names are taken. Gives their paths."""
    from toukei.classroom.reports.workbook import workbook

    content = report_page(report)
    pages, books = numbered(folder / "report.html"), numbered(folder / "marks.xlsx")
    with staged(folder, overwrite=False) as scratch:
        page, book = next(pages), next(books)
        while page.exists() or book.exists():
            page, book = next(pages), next(books)
        (scratch / page.name).write_bytes(content)
        (scratch / book.name).write_bytes(workbook(report))
    return page, book
