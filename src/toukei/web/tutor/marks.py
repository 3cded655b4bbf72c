"""A set's marks: taking its answers in, its report, and its files."""

from collections.abc import Callable
from pathlib import Path

from markupsafe import Markup

from toukei.classroom.grading.kept_results import results_path
from toukei.classroom.grading.reports import hand_back
from toukei.classroom.grading.reports.page import report_html
from toukei.classroom.grading.reports.saving import report_files, save_files
from toukei.classroom.grading.reports.set_tables import ReportTables
from toukei.classroom.grading.set_marker import SetMarker
from toukei.classroom.scanning import SCANNED_NAME
from toukei.errors import ToukeiError
from toukei.i18n import Message
from toukei.web.templating import url
from toukei.web.tutor.job import run_job
from toukei.web.tutor.notes import notify_all
from toukei.web.tutor.own_bank import tutor_bank
from toukei.web.tutor.set_folders import set_folder
from toukei.web.visit import Reply, Visit, download, redirect

_HAND_BACK_NAMES = (hand_back.NAME, hand_back.SOLUTIONS_NAME)


def get(visit: Visit) -> Reply:
    marker = open_marker(visit)
    folder = marker.path.parent
    if wanted := visit.text("file"):
        return download(f"{folder.name}-{wanted}", _file(visit, marker, wanted))
    report = ReportTables(marker.marked, visit.tr) if marker.is_marked else None
    return visit.page(
        "tutor/marks",
        set_name=folder.name,
        saved=marker.saved,
        has_scans=(folder / SCANNED_NAME).exists(),
        changed=[sheet.name for sheet in marker.changed_sheets()],
        results=report and report.results,
        report=report and Markup(report_html(report)),
        hand_back_files=[name for name in _HAND_BACK_NAMES if _fresh_file(marker, name)],
    )


def post(visit: Visit) -> Reply:
    """Mark the scanned answers or an uploaded sheet, or make the pages to hand back."""
    marker = open_marker(visit)
    match visit.text("do"):
        case "hand-back":
            return _make_hand_back(visit, marker)
        case "scanned":
            marker.read_sheet(marker.path.with_name(SCANNED_NAME), add=True)
        case "changed":
            marker.read_changed_sheets()
        case _:
            with visit.uploads("file") as paths:
                if not paths:
                    raise ToukeiError(Message("Choose a file first."))
                marker.read_sheet(paths[0], visit.text("tab").strip() or None, add=not visit.text("replace"))
    return keep_and_go(visit, marker, marks_address(marker))


def open_marker(visit: Visit) -> SetMarker:
    """The set that the field ``set`` names, with its results."""
    return SetMarker(set_folder(visit), visit.tr.lang)


def marks_address(marker: SetMarker) -> str:
    """The address of this page for a set."""
    return url("tutor.marks", set=marker.path.parent.name)


def keep_and_go(visit: Visit, marker: SetMarker, address: str) -> Reply:
    """Store the results, and go to a page."""
    notify_all(visit, marker.keep())
    return redirect(address)


def _file(visit: Visit, marker: SetMarker, name: str) -> bytes:
    if name in _HAND_BACK_NAMES and (path := _fresh_file(marker, name)):
        return path.read_bytes()
    if (content := report_files(ReportTables(marker.marked, visit.tr)).get(name)) is None:
        raise ToukeiError(Message("This set has no such file."))
    return content


def _fresh_file(marker: SetMarker, name: str) -> Path | None:
    """The latest file that was saved under a name, unless the results have changed since."""
    made = marker.path.parent.glob(f"{Path(name).stem}*.pdf")
    latest = max(made, key=lambda path: path.stat().st_mtime_ns, default=None)
    changed = results_path(marker.path, marker.saved).stat().st_mtime_ns if marker.is_marked else None
    return latest if latest and changed and latest.stat().st_mtime_ns > changed else None


def _make_hand_back(visit: Visit, marker: SetMarker) -> Reply:
    report, here = ReportTables(marker.marked, visit.tr), marks_address(marker)
    pages = visit.number("pages") or hand_back.DEFAULT_PAGES
    title = visit.tr("Making the pages to hand back")

    def work(show: Callable[[str, float], None]) -> str:
        files, notes = hand_back.hand_back_files(
            report, lambda: tutor_bank(visit).bank, pages, lambda _, share: show(title, share)
        )
        save_files(files, marker.path.parent)
        notify_all(visit, notes)
        return here

    return run_job(visit, title, work, back=here)
