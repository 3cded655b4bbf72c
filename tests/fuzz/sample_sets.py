"""Small sets that have been sat, scanned and marked, with all the files that this leaves."""

from pathlib import Path

from PIL import Image
from scan_simulator import blank_sheet, fill_sheet

from toukei.bank.bank import Bank
from toukei.classroom.grading.decisions import DecisionChanges
from toukei.classroom.grading.set_marker import SetMarker
from toukei.classroom.scanning.pile import open_pile
from toukei.classroom.scanning.readings import SheetReading
from toukei.classroom.scanning.store import ScannedPage, UnreadPage
from toukei.classroom.sets.publish import publish
from toukei.classroom.sets.request import QuestionFilter, SetRequest
from toukei.classroom.sets.storage.set_file import read_set
from toukei.classroom.spreadsheets.people import Person

ROSTER = (
    "学籍番号,氏名,フリガナ\n1,学生01,ガクセイ\n2,学生02,ガクセイ\n3,学生03,ガクセイ\n4,学生04,ガクセイ\n"
)
ANSWERS = "student number,name,version,1,2,3\n1,学生01,A,1,②,3\n2,学生02,B,-,4,選択肢 5\n3,学生03,A,欠席,,\n"
FORM_ANSWERS = """タイムスタンプ,学籍番号,解答
2030/04/01 9:00:00,1,12 3
2030/04/01 9:05:00,1,1-3
2030/04/01 9:06:00,2,555
"""
WRITTEN_MARKS = "氏名,問1,問2,問3\n学生01,○,0.5,2点\n学生02,×,1,\n"
CELLS = (
    *("", "A", "B", "Ｂ版", "Z", "?", "-", "欠席", "123", "1-3"),
    *("1 2 3", "1.23E+02", "#NAME?", "❸", "(2)", "○", "×"),
    *("1,5", "2点", "合計", "記入例", "学生01", "学生04", "'1", "氏名"),
    *("姓", "名", "学籍番号", "出席番号", "版", "解答", "問1"),
    *("Q3", "sheet", "メール", "タイムスタンプ", "2030/13/45 25:00"),
    *("4/1/30 9:00 PM", "0001/01/01 0:00 GMT+9", "47574.5"),
)
"""What the cells of rosters and response sheets may hold."""

_TEMPLATES = ("regression/adjusted-r2-from-r2", "testing/power-of-z-test", "regression/adjusted-r2-from-r2")


def make_marked_set(bank: Bank, folder: Path, *, written: bool = False) -> None:
    """Three students share two versions. Unless the work is written, three sheets have been scanned too."""
    request = SetRequest(
        seed=1,
        picks=(QuestionFilter(templates=_TEMPLATES),),
        students=tuple(Person(f"学生0{number}", str(number)) for number in (1, 2, 3)),
        versions=2,
        points=(1, 1, 2),
        layout="written" if written else "standard",
    )
    publish(bank, request, folder, ["markdown" if written else "sheets"])
    (sheet := folder / "answers.csv").write_text(WRITTEN_MARKS if written else ANSWERS, "utf-8")
    marker = SetMarker(folder, "ja")
    marker.read_sheet(sheet)
    marker.decide(DecisionChanges(drop=[1], accept=[] if written else ["2=A1"], undo=[]))
    marker.keep()
    if not written:
        _add_scans(folder)


def filled_sheet(folder: Path, dpi: int) -> Image.Image:
    """The first student's sheet, with a double mark and a blank."""
    return fill_sheet(blank_sheet(folder, 0, dpi), read_set(folder / "set.json").sheet, [1, (2, 3), None])


def _add_scans(folder: Path) -> None:
    first = SheetReading("A", 1, None, [1, "?", None])
    with open_pile(folder) as pile:
        for page, reading in enumerate((first, SheetReading("B", 0, None, [2, 2, 2]), first), 1):
            pile.store.add(ScannedPage("pile.pdf", page, "digest", reading), {2: b"picture"})
        pile.store.state.unread = [UnreadPage("pile.pdf", 4, "blank")]
        pile.enter_new_sheets()
