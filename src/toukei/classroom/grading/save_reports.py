"""Writing the workbook and the web page into a folder, without overwriting any file."""

from pathlib import Path

from toukei.classroom.grading.html_report import report_page
from toukei.classroom.grading.report_tables import ReportTables
from toukei.classroom.sets.output_folder import numbered, staged


def save_reports(report: ReportTables, folder: Path) -> tuple[Path, Path]:
    """Write ``report.html`` and ``marks.xlsx``, numbered if those names are taken. Gives their paths."""
    from toukei.classroom.grading.workbook_report import workbook

    content = report_page(report)
    pages, books = numbered(folder / "report.html"), numbered(folder / "marks.xlsx")
    with staged(folder, overwrite=False) as scratch:
        page, book = next(pages), next(books)
        while page.exists() or book.exists():
            page, book = next(pages), next(books)
        (scratch / page.name).write_bytes(content)
        (scratch / book.name).write_bytes(workbook(report))
    return page, book
