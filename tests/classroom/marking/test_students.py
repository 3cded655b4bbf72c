"""One student is one row, and is known by name and number."""

import json
import re

import pytest
from classroom.marking.sample_set import scores, write_set
from openpyxl import load_workbook
from pypdf import PdfReader

from toukei.classroom.sets.storage.set_file import read_set


def test_the_roster_finds_the_missing_and_the_unknown(grade, tmp_path):
    write_set(tmp_path, students=("佐藤 翔太", "愛"))
    results = grade("氏名,版,1,2,3\n佐藤 翔汰,A,1,2,3")
    assert results["absent"] == ["佐藤 翔太", "愛"]
    assert results["notes"] == ["2 行目の A 列: 佐藤 翔汰 は名簿にないか、同姓同名で特定できません"]
    assert results["notes"][0] in (tmp_path / "report.html").read_text(encoding="utf-8")


def test_student_numbers_go_from_the_roster_to_the_marks(generate, run, tmp_path):
    (roster := tmp_path / "名簿.csv").write_text(
        "学籍番号,氏名\n007,佐藤\n008,林\n009,佐藤\n010,髙橋\n合計,4名", encoding="cp932"
    )
    generate("sum", "--roster", roster, "--out", out := tmp_path / "set")
    assert "009" in PdfReader(out / "paper-C.pdf").pages[0].extract_text()
    keys = [v["questions"][0]["answer"] for v in json.loads((out / "set.json").read_bytes())["versions"]]
    (sheet := tmp_path / "in.csv").write_text(
        f"学籍番号,氏名,問1,版\n10,高橋,{keys[3]},D\n9,佐藤,{keys[2]}\n7,,{keys[0] % 5 + 1}", encoding="utf-8"
    )
    results = json.loads(run("grade", out, sheet, "--format", "json").stdout)
    assert scores(results) == [("髙橋", "D", 1, 1), ("佐藤", "C", 1, 1), ("佐藤", "A", 0, 1)]
    assert len(results["notes"]) == 1 and "高橋 (10) は、名簿の 髙橋 (010)" in results["notes"][0]
    rows = list(load_workbook(out / "marks.xlsx")["受験者"].iter_rows(min_row=2, max_col=4, values_only=True))
    assert rows == [
        ("007", "佐藤", "A", 0),
        ("008", "林", None, None),
        ("009", "佐藤", "C", 1),
        ("010", "髙橋", "D", 1),
    ]
    sheet.write_text("学籍番号,氏名,版,問1\n8,木村,A,1\n99,髙橋,,1\n77,佐藤,C,1", encoding="utf-8")
    results = json.loads(run("grade", out, sheet, "--format", "json").stdout)
    assert [(s["name"], s["student_number"]) for s in results["students"]] == [
        ("木村", "8"),
        ("髙橋", "010"),
        ("佐藤", "77"),
    ]
    assert len(results["notes"]) == 3 and results["absent"] == ["佐藤", "林", "佐藤"]
    sheet.write_text("氏名,問1\n佐藤,1", encoding="utf-8")
    run("grade", out, sheet, refused="there is no version for 佐藤, who is not on the roster")


def test_a_roster_of_numbers_survives_a_spreadsheet(grade, tmp_path):
    write_set(tmp_path, students=("001", "002"))
    results = grade("name,version,1,2,3\n1,A,1,2,3\n2,B,,,")
    assert (scores(results), results["absent"]) == ([("001", "A", 3, 3)], ["002"])
    results = grade("学籍番号,氏名,1,2,3\n2,愛,3,2,1")
    assert (scores(results), results["notes"]) == ([("愛", "B", 3, 3)], [])


NUMBERED = "学籍番号,氏名,版,1,2,3\n003,髙橋一郎,A,1,2,3\n"


@pytest.mark.parametrize("who", ["003,高橋一郎", "3,髙橋 一郎", "3.0,"])
def test_one_number_is_one_student(grade, who):
    results = grade(f"{NUMBERED}{who},A,1,2,3")
    assert scores(results) == [("髙橋一郎", "A", 3, 3)] and "2 行目で採点した" in results["notes"][0]
    grade(f"{NUMBERED}{who},A,1,2,2", refused="is repeated from row 2")
    grade(f"{NUMBERED}{who},B,1,2,3", refused="is repeated from row 2")


def test_two_names_under_one_number_are_refused_unless_it_is_a_seat(grade):
    sheet = f"{NUMBERED}003,林,A,1,2,3"
    grade(sheet, refused="has the number or the paper of 髙橋一郎 (003) in row 2")
    assert scores(grade(sheet.replace("学籍", "出席"))) == [("髙橋一郎", "A", 3, 3), ("林", "A", 3, 3)]


def test_namesakes_need_numbers_of_their_own(grade):
    assert [s["student_number"] for s in grade(f"{NUMBERED}4,髙橋一郎,A,1,2,3")["students"]] == ["003", "4"]
    grade(f"{NUMBERED},髙橋一郎,A,1,2,3", refused="is repeated from row 2")
    grade("氏名,版,1,2,3\n林,A,1,2,3\n林,A,1,2,3", refused="is repeated from row 2")


def test_two_spellings_without_a_number_are_queried(grade):
    results = grade("氏名,版,1,2,3\n渡邊,A,1,2,3\n渡辺,B,3,2,2")
    assert scores(results) == [("渡邊", "A", 3, 3), ("渡辺", "B", 2, 3)]
    assert "渡辺 は 2 行目と同じ学生かもしれません" in results["notes"][0]


def test_a_make_up_row_counts_over_an_absence(grade):
    results = grade("氏名,版,1,2,3\n林,A,欠席\n林,B,3,2,1")
    assert (scores(results), results["absent"], len(results["notes"])) == ([("林", "B", 3, 3)], [], 1)


@pytest.fixture
def numbered_set(generate, tmp_path):
    """The folder of a set for three students with numbers, and the right answer of each."""
    (roster := tmp_path / "roster.csv").write_text(
        "学籍番号,氏名\n007,佐藤\n008,林\n009,佐藤", encoding="utf-8"
    )
    generate("sum", "--roster", roster, "--format", "json", "--out", out := tmp_path / "set")
    return out, [version.questions[0].answer for version in read_set(out / "set.json").versions]


def test_numbers_are_shown_with_names_though_a_spreadsheet_drops_their_zeros(run, numbered_set):
    out, keys = numbered_set
    sheet = out / "responses.csv"
    blank = ["student number,name,version,1", "007,佐藤,A,", "008,林,B,", "009,佐藤,C,"]
    assert sheet.read_text(encoding="utf-8-sig").splitlines() == blank
    sheet.write_text(f"{blank[0]}\n7,佐藤,A,\n8,林,C,{keys[2]}\n9,佐藤,,{keys[2]}", encoding="cp932")
    result = run("grade", out, sheet, "--lang", "en")
    assert re.search(r"008 +林 +C +1 ", result.stdout) and re.search(r"009 +佐藤 +C +1 ", result.stdout)
    assert "not marked: 佐藤 (007)" in result.stdout and "林 (008) was given B" in result.stderr
    page = (out / "report.html").read_text(encoding="utf-8")
    assert re.search("009</td><td[^>]*>佐藤", page) and "佐藤 (007)" in page
    for tab in ("Students", "Marks"):
        rows = load_workbook(out / "marks.xlsx")[tab].iter_rows(min_row=2, max_col=2, values_only=True)
        assert list(rows) == [("007", "佐藤"), ("008", "林"), ("009", "佐藤")]


def test_numbers_that_a_spreadsheet_rounded_join_nobody(run, grade, numbered_set):
    out, keys = numbered_set
    rows = f"2.03E+11,佐藤,A,{keys[0]}\n2.03E+11,佐藤,C,{keys[2]}"
    (sheet := out / "responses.csv").write_text(f"student number,name,version,1\n{rows}", encoding="utf-8")
    results = json.loads(run("grade", out, sheet, "--format", "json").stdout)
    assert [(s["student_number"], s["correct"]) for s in results["students"]] == [("007", 1), ("009", 1)]
    results = grade("学籍番号,氏名,版,1,2,3\n2.03E+11,愛,A,1,2,3\n2.03E+11,林,A,1,2,3")
    assert [s["student_number"] for s in results["students"]] == [None, None] and len(results["notes"]) == 2
