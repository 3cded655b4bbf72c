"""Passing on to the tutor the notes that a piece of work has made."""

from collections.abc import Iterable

from toukei.i18n import Message
from toukei.web.visit import Visit


def notify_all(visit: Visit, notes: Iterable[Message]) -> None:
    """Have the next page show each note, in the reader's language."""
    for note in notes:
        visit.notify(visit.tr(note))
