"""From printing the sheets to marking the class."""

import json
import shutil
from pathlib import Path

import pytest
import zxingcpp
from PIL import Image
from scan_simulator import blank_sheet, fill_sheet, filled_sheets, save_pdf

from toukei.classroom.scanning import workers
from toukei.classroom.scanning.pile import Pile, open_pile
from toukei.classroom.scanning.reading import read_picture
from toukei.classroom.scanning.readings import SheetReading
from toukei.classroom.scanning.store import ScannedPage
from toukei.classroom.sets.storage.set_file import read_set

ANSWERS = [1, 2, 3, 4, 5]


def store(folder, *sheets):
    """Keep sheets of version A, as a killed run does: each a seat or a number, and its answers."""
    pile = Pile(folder)
    for who, answers in sheets:
        seat, number = (who, None) if isinstance(who, int) else (0, who)
        pile.store.add(ScannedPage("pile.pdf", 1, "", SheetReading("A", seat, number, answers)), {})


def answers_of(result):
    return [sheet["answers"] for sheet in result["sheets"]]


def test_a_class_is_scanned_in_two_goes_decided_and_marked(run, scan, named, printed, tmp_path):
    pages = [*filled_sheets(named, [ANSWERS, [5, (1, 2), None, 1, 1]])]
    pages += [Image.new("L", (1240, 1754), 255), blank_sheet(printed / "unnamed", 0)]
    (broken := tmp_path / "broken.pdf").write_bytes(b"%PDF-1.4")
    result = scan(named, broken, first := save_pdf(pages, tmp_path / "first.pdf"))
    assert [(s["version"], s["student_number"]) for s in result["sheets"]] == [
        ("A", "24A-001"),
        ("B", "24A-002"),
    ]
    assert answers_of(result) == [ANSWERS, [5, "?", None, 1, 1]]
    unread = [(page["file"], page["page"], page["reason"]) for page in result["unread"]]
    assert unread == [
        ("broken.pdf", None, "damaged"),
        ("first.pdf", 3, "blank"),
        ("first.pdf", 4, "other-set"),
    ]
    assert [each["student"] for each in result["missing_students"]] == ["学生03", "学生04"]
    with Image.open(result["doubts"][0]["crop"]) as crop:
        assert crop.width > 3 * crop.height
    run("grade", named, refused="question 2")

    assert "toukei grade" in run("scan", named, "--answer", "２：２＝②").stdout
    (photos := tmp_path / "photos").mkdir()
    for index, page in enumerate(filled_sheets(named, [None, [5, (1, 2), None, 1, 1], ANSWERS])):
        page.save(photos / f"{index}.jpg")
    result = scan(named, first, photos)
    assert answers_of(result) == [ANSWERS, [5, 2, None, 1, 1], ANSWERS]
    assert [(r["sheets"], r["counted_once"]) for r in result["repeats"]] == [([2, 3], True)]
    marked = json.loads(run("grade", named, result["responses"], "--format", "json").stdout)
    assert [student["answers"] for student in marked["students"]] == answers_of(result)
    assert len(marked["absent"]) == 1


def test_what_a_killed_run_had_read_is_kept(scan, named):
    store(named, (1, ANSWERS), (3, [None] * 5))
    result = scan(named)
    assert answers_of(result) == [ANSWERS, [None] * 5]
    assert "学生03" in [each["student"] for each in result["missing_students"]]


def test_edits_in_a_spreadsheet_outlast_further_scans(scan, named):
    store(named, (1, [1, "?", 3, 4, 5]), (3, ANSWERS))
    scan(named)
    header, first, _deleted = (named / "scanned.csv").read_text("utf-8-sig").splitlines()
    typed = ["第3回", f"{header},備考", first.replace("?", "４") + ",再試験", "24A-004,学生04,B,1,1,1,1,1"]
    (named / "scanned.csv").write_bytes("\r\n".join(typed).encode("cp932"))
    store(named, ("99", ANSWERS), (1, ANSWERS))
    result = scan(named)
    assert answers_of(result) == [[1, 4, 3, 4, 5], ANSWERS] and result["left_out"] == [2]
    assert [each["sheet"] for each in result["unknown_numbers"]] == [3]
    lines = (named / "scanned.csv").read_text("utf-8-sig").splitlines()
    assert [line.rstrip(",") for line in lines[:4]] == typed


def test_a_better_scan_settles_a_doubt(scan, named):
    store(named, (1, [1, "?", 3, 4, 5]), (1, ANSWERS))
    assert answers_of(scan(named)) == [ANSWERS]


def test_a_missing_number_and_differing_sheets_stop_the_marking(run, scan, named):
    store(named, ("24A001", ANSWERS), (None, [2] * 5))
    result = scan(named)
    assert [sheet["student"] for sheet in result["sheets"]] == ["学生01", None]
    assert result["missing_numbers"][0]["sheet"] == 2 and not result["ready"]
    run("grade", named, named / "scanned.csv", refused="no name")
    result = scan(named, "--number", "2=24a-001")
    assert result["repeats"] == [{"student": "学生01 (24A-001)", "sheets": [1, 2], "counted_once": False}]
    run("grade", named, named / "scanned.csv", refused="repeated")
    result = scan(named, "--leave-out", 1)
    assert result["ready"] and answers_of(result) == [[2] * 5]
    assert answers_of(scan(named, "--put-back", 1, "--leave-out", 2)) == [ANSWERS]


@pytest.mark.parametrize(
    ("decision", "words"),
    [
        ("9:1=1", "no sheet 9"),
        ("1:6=1", "no question 6"),
        ("1:1=6", "give 1 to 5"),
        ("1=2", "not written like"),
    ],
)
def test_a_wrong_decision_changes_nothing(run, scan, named, decision, words):
    store(named, (1, ANSWERS))
    run("scan", named, "--answer", "1:2=5", "--answer", decision, refused=words)
    assert answers_of(scan(named)) == [ANSWERS]


def test_a_file_that_hangs_its_decoder_is_stopped(run, named, monkeypatch):
    monkeypatch.setattr(workers, "SECONDS_FOR_A_PAGE", 0)
    run("scan", named, named / "sheets.pdf", refused="took too long")


def test_two_runs_do_not_write_at_once(run, named):
    with open_pile(named):
        run("scan", named, refused="another toukei")


def test_scans_of_a_replaced_set_stay_with_it(run, scan, named):
    store(named, (1, ANSWERS))
    scan(named)
    run("generate", "--count", 5, "--seed", 2, "--format", "sheets", "--out", named, "--force")
    assert scan(named)["sheets"] == []
    assert "set-old.json" in run("grade", named, named / "scanned-old.csv").stderr


def test_the_codes_name_the_sheet_and_nothing_else(named):
    texts = sorted(code.text for code in zxingcpp.read_barcodes(blank_sheet(named, 3)))
    assert texts == [f"TK{read_set(named / 'set.json').id}{corner}B4" for corner in range(4)]


def test_a_released_set_and_its_late_student_get_sheets(run, tmp_path):
    folder = shutil.copytree(Path(__file__).parents[2] / "released" / "files" / "set", tmp_path / "set")
    run("scan", folder, refused="--format sheets")
    run("reprint", folder, "--format", "sheets")
    before = read_set(folder / "set.json")
    (roster := tmp_path / "late.txt").write_text("学生99\n", encoding="utf-8")
    run("reprint", folder, "--roster", roster, "--format", "sheets")
    answers = [2] * before.count
    page = fill_sheet(blank_sheet(folder, len(before.versions)), before.sheet, answers)
    reading, _ = read_picture(page, before.sheet, before.id)
    assert reading.answers == answers
    assert Pile(folder).seats[reading.seat - 1].person.name == "学生99"


def test_a_paper_ends_with_a_sheet_that_can_be_scanned(run, tmp_path):
    run(
        "generate",
        "--template",
        "regression/adjusted-r2-from-r2",
        "--count",
        2,
        "--seed",
        1,
        "--out",
        tmp_path,
    )
    saved = read_set(tmp_path / "set.json")
    page = fill_sheet(blank_sheet(tmp_path, -1, file="paper-A.pdf"), saved.sheet, [4, 1], "7")
    assert read_picture(page, saved.sheet, saved.id)[0] == SheetReading("A", 0, "7", [4, 1])


def test_a_question_with_four_options_has_four_bubbles(run, named):
    content = json.loads((named / "set.json").read_bytes())
    for version in content["versions"]:
        for question in (version["questions"][1], content["full_questions"][version["name"]][1]):
            question.update(options=question["options"][:4], answer=1)
    del content["sheet"]
    (named / "set.json").write_text(json.dumps(content))
    run("reprint", named, "--format", "sheets")
    saved = read_set(named / "set.json")
    assert list(map(len, saved.sheet.bubbles)) == [5, 4, 5, 5, 5]
    [page] = filled_sheets(named, [[5, 4, 3, 2, 1]])
    assert read_picture(page, saved.sheet, saved.id)[0].answers == [5, 4, 3, 2, 1]


def test_a_set_too_long_for_a_sheet_is_refused(run, tmp_path):
    asked = (
        "--template",
        "regression/adjusted-r2-from-r2",
        "--count",
        101,
        "--seed",
        1,
        "--format",
        "sheets",
    )
    run("generate", *asked, "--out", tmp_path / "set", refused="limit of 100")
