"""Reports as files, and writing them into a folder, without overwriting any file."""

from collections.abc import Iterable, Mapping
from pathlib import Path

from toukei.classroom.grading.reports.page import report_html
from toukei.classroom.grading.reports.set_tables import ReportTables
from toukei.classroom.grading.reports.table import ReportTable
from toukei.classroom.sets.storage.output_folder import numbered_paths, write_together
from toukei.classroom.web_page import html_page
from toukei.i18n import Lang


def report_files(report: ReportTables) -> dict[str, bytes]:
    """A marked set's workbook and page, by their names."""
    page = page_file(report.title, report.tr.lang, report_html(report))
    return {"marks.xlsx": workbook_file(report.workbook_tables()), "report.html": page}


def page_file(title: str, lang: Lang, body: str) -> bytes:
    """A web page that needs no other file."""
    return html_page(title, lang, body, style="grading/reports/report.css")


def workbook_file(tables: Iterable[ReportTable]) -> bytes:
    """A workbook with a tab for each table."""
    from toukei.classroom.grading.reports.workbook import workbook  # late: openpyxl is slow to import

    return workbook(tables)


def save_files(files: Mapping[str, bytes], folder: Path) -> list[Path]:
    """Write files by their names or, if any name is taken, all with the same number. Gives their paths."""
    with write_together(folder) as scratch:
        tries = zip(*(numbered_paths(folder / name) for name in files), strict=False)
        paths = next(paths for paths in tries if not any(path.exists() for path in paths))
        for path, content in zip(paths, files.values(), strict=True):
            (scratch / path.name).write_bytes(content)
    return list(paths)
