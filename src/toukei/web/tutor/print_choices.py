"""The formats and layouts that the tutor's pages offer, and how progress in making them is worded."""

from collections.abc import Callable

from toukei.classroom.sets.problem_set import Layout, ProgressCallback, progress_label
from toukei.errors import ToukeiError
from toukei.i18n import Message
from toukei.web.visit import Visit

OFFERED_FORMATS = {
    "bundle": (Message("One PDF"), Message("Everyone's paper in one file, for the copier.")),
    "pdf": (Message("A PDF for each version"), Message("A paper and a key for each.")),
    "sheets": (Message("Mark sheets alone"), Message("To be filled in and scanned.")),
    "docx": (Message.verbatim("Word"), Message("With equations that you can edit.")),
    "html": (Message("A web page for self-study"), Message("It marks itself, so it holds the answers.")),
    "mbz": (Message("A Moodle quiz"), Message("A backup to restore into your course.")),
    "moodle": (Message.verbatim("Moodle XML"), Message("Questions for its question bank.")),
    "qti": (Message.verbatim("Canvas (QTI)"), Message("A quiz to import.")),
    "anki": (Message.verbatim("Anki"), Message("A deck of cards.")),
    "markdown": (Message.verbatim("Markdown"), Message("Plain text with LaTeX.")),
}
"""Each with its name and what it is for."""

LAYOUTS: dict[Layout, tuple[Message, Message]] = {
    "standard": (Message.in_context("a layout", "Standard"), Message("Like the real exam.")),
    "compact": (
        Message.in_context("a layout", "Compact"),
        Message("A short quiz and its answers on one side."),
    ),
    "written": (Message.in_context("a layout", "Written"), Message("No options, and room to work.")),
}


def chosen_formats(visit: Visit) -> list[str]:
    """The formats that are ticked in a form."""
    return [name for name in OFFERED_FORMATS if name in visit.texts("format")]


def require_formats(formats: list[str]) -> list[str]:
    """The formats, unless there are none."""
    if not formats:
        raise ToukeiError(Message("Choose at least one format."))
    return formats


def chosen_layout(visit: Visit) -> Layout:
    """The layout that is chosen in a form."""
    return next((name for name in LAYOUTS if name == visit.text("layout")), "standard")


def set_progress(visit: Visit, report: Callable[[str, float], None]) -> ProgressCallback:
    """Passes the progress of making a set on to a job."""

    def progress(what: str, share: float) -> None:
        name = visit.tr(OFFERED_FORMATS[what][0]) if what in OFFERED_FORMATS else what
        report(visit.tr(progress_label(name)), share)

    return progress
