"""Writing the workbook and the web page into a folder, without overwriting any file."""

from pathlib import Path

from toukei.classroom.grading.html_report import report_page
from toukei.classroom.grading.report_tables import ReportTables
from toukei.classroom.sets.output_folder import numbered_paths, write_together


def save_reports(report: ReportTables, folder: Path) -> tuple[Path, Path]:
    """Write ``report.html`` and ``marks.xlsx``, numbered if those names are taken. Gives their paths."""
    from toukei.classroom.grading.workbook_report import workbook

    content = report_page(report)
    pages, books = numbered_paths(folder / "report.html"), numbered_paths(folder / "marks.xlsx")
    with write_together(folder) as scratch:
        page, book = next(pages), next(books)
        while page.exists() or book.exists():
            page, book = next(pages), next(books)
        (scratch / page.name).write_bytes(content)
        (scratch / book.name).write_bytes(workbook(report))
    return page, book
