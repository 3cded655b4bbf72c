"""The picture of a doubtful row, or of a student's name and number."""

from toukei.classroom.scanning.store import crop_path
from toukei.files import read_bytes
from toukei.web.tutor.set_folders import set_folder
from toukei.web.visit import Reply, Visit

_MAX_BYTES = 5_000_000


def get(visit: Visit) -> Reply:
    """The page gives the set's id, since reading ``set.json`` for each picture would be slow."""
    path = crop_path(
        set_folder(visit), visit.text("id"), visit.number("sheet") or 0, visit.number("row") or 0
    )
    return Reply(read_bytes(path, _MAX_BYTES), 200, {"Content-Type": "image/jpeg"})
