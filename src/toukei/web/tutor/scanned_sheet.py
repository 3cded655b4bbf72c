"""One scanned sheet, on which any answer or the student's number can be changed."""

from toukei.classroom.scanning.overview import make_overview
from toukei.classroom.scanning.pile import Pile
from toukei.web.templating import url
from toukei.web.tutor.set_folders import set_folder
from toukei.web.visit import Reply, Visit, redirect


def get(visit: Visit) -> Reply:
    folder, sheet = set_folder(visit), visit.number("sheet") or 0
    overview = make_overview(pile := Pile(folder), visit.tr)
    entry = next((entry for entry in overview.sheets if entry.sheet == sheet), None)
    if entry is None:
        return redirect(url("tutor.scan", set=folder.name))
    return visit.page(
        "tutor/scanned_sheet",
        set_name=folder.name,
        set_id=pile.saved.id,
        entry=entry,
        name=overview.describe_sheets(visit.tr)[sheet],
        option_counts=list(map(len, pile.geometry.bubbles)),
        cropped={n for n in range(pile.saved.count + 1) if pile.store.crop_path(sheet, n).is_file()},
    )
