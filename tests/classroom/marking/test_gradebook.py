"""Several sets joined by student."""

import json

import pytest
from classroom.marking.sample_set import write_set
from openpyxl import load_workbook

from toukei.classroom.grading.same_student import StudentRegister
from toukei.classroom.spreadsheets.people import Person

HEADER = "student number,name,version,answers\n"


@pytest.fixture
def weeks(run, tmp_path):
    """Marks a set for each sheet, and gives their folders."""

    def make(*sheets):
        folders = []
        for number, sheet in enumerate(sheets, 1):
            (folder := tmp_path / f"week{number}").mkdir()
            write_set(folder, title=f"第{number}回", seed=number, points=[1, 1, 2])
            (folder / "responses.csv").write_text(HEADER + sheet, "utf-8")
            run("grade", folder, folder / "responses.csv")
            folders.append(folder)
        return folders

    return make


def test_totals_trends_absences_and_lasting_mistakes(weeks, run, tmp_path):
    folders = weeks(
        "007,髙橋,A,523\n008,=1+1,A,553\n009,<b>森,A,123",
        "7,高橋,B,521\n8,=1+1,B,525\n9,<b>森,,欠席",
        ",髙橋,A,153\n8,=1+1,A,123\n10,林,A,124",
    )
    run("grade", folders[2], "--drop", 1)
    book = json.loads(run("gradebook", *folders, "--format", "json", "--lang", "en").stdout)
    assert [
        (s["name"], s["scores"], s["points"], s["max_points"], s["absences"]) for s in book["students"]
    ] == [
        ("髙橋", [3, 3, 2], 8, 11, []),
        ("=1+1", [2, 1, 3], 6, 11, []),
        ("<b>森", [4, None, None], 4, 4, [2]),
        ("林", [None, None, 1], 1, 3, []),
    ]
    # The second student made the mistake twice too, but not when it was last offered.
    assert [[m["sets"] for m in s["lasting_mistakes"]] for s in book["students"]] == [[[1, 2, 3]], [], [], []]
    assert [(m["name"], m["students"]) for m in book["lasting_mistakes"]] == [("Chose five", 1)]
    assert book["chapters"][1]["by_set"] == pytest.approx([1, 0.5, 2 / 3]) and book["notes"] == []
    totals = load_workbook(tmp_path / "gradebook.xlsx")["Totals"]
    assert list(totals.values)[3] == ("009", "<b>森", 4, "absent", None, 4, 4, 100, 1)
    assert totals["B3"].data_type == "s"
    page = (tmp_path / "gradebook.html").read_text("utf-8")
    assert "&lt;b&gt;森" in page and "<b>" not in page


def test_what_is_not_a_marked_set_is_left_out_and_named(weeks, run, tmp_path):
    first, second = weeks("1,林,A,123", "1,林,A,124")
    next(second.glob("results/*.json")).unlink()
    (unmarked := tmp_path / "next").mkdir()
    write_set(unmarked)
    result = run("gradebook", first, first, second, unmarked, first / "marks.xlsx", "--lang", "en")
    for words in ("given twice", "taken from", "has not been marked", "is not a set"):
        assert words in result.stderr
    assert list(load_workbook(tmp_path / "gradebook.xlsx")["Totals"].values)[1][:5] == ("1", "林", 4, 2, 6)
    run("gradebook", unmarked, refused="there is no marked set")


@pytest.mark.parametrize(
    ("first", "second", "places", "doubts"),
    [
        ([("林", "1"), ("林", "2")], [("林", "2"), ("林", "1")], [1, 0], 0),
        ([("林", "1"), ("林", "2")], [("林", "")], [2], 1),
        ([("林", "")], [("林", "1"), ("林", "2")], [1, 2], 1),
        ([("林", "1")], [("森", "1")], [1], 1),
        ([("林", "1")], [("林", "2")], [1], 1),
        ([("髙橋", "")], [("高橋", "")], [1], 1),
        ([("001", "")], [("林", "1")], [0], 0),
        ([("林 愛", "1")], [("1", "1")], [0], 0),
        ([("林 愛", "")], [("林　愛", "5")], [0], 0),
    ],
)
def test_people_are_joined_only_when_nothing_speaks_against_it(first, second, places, doubts):
    register = StudentRegister()
    register.enrol([Person(*who) for who in first])
    assert register.enrol([Person(*who) for who in second]) == places
    assert len(list(register.possible_duplicates())) == doubts
