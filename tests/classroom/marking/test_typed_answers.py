"""Answers typed in one cell, marks for written work, doubts, and students who share versions."""

import io
import json

import pytest
from classroom.marking.sample_set import scores, write_set
from openpyxl import Workbook

LONG_KEY = "52341523415234152341"


def write_long_set(folder):
    questions = [{"template": "t/t", "topic": "x", "answer": int(n), "options": [{}] * 5} for n in LONG_KEY]
    write_set(folder, versions=[{"name": "A", "questions": questions}])


@pytest.mark.parametrize("header", ["name,version,1,2,3", "氏名,版,解答", "name,version,Answers,1,2,3"])
@pytest.mark.parametrize(
    ("typed", "answers"),
    [
        ("123", [1, 2, 3]),
        ("１２３", [1, 2, 3]),
        ("①②❺", [1, 2, 5]),
        ("'12 3", [1, 2, 3]),
        ("123.0", [1, 2, 3]),
        ('"1,2,3"', [1, 2, 3]),
        ("-2ー", [None, 2, None]),
        ("103", [1, None, 3]),
    ],
)
def test_answers_in_one_cell(grade, header, typed, answers):
    assert grade(f"{header}\n愛,A,{typed}")["students"][0]["answers"] == answers


@pytest.mark.parametrize(
    ("typed", "refused"),
    [
        ("12", "holds 2 answers, and the set has 3"),
        ("1 3", "holds 2 answers"),
        ("1234", "holds 4 answers"),
        ("163", "`6` is not an option of question 2"),
        ("1?3", "question 2 is in doubt"),
        ("1,？,3", "question 2 is in doubt"),
        ("123,2,3", "`123` is not an option of question 1"),
        ("#NAME?", "a spreadsheet has changed"),
        ("2001/2/3", "holds 8 answers"),
    ],
)
def test_nobody_is_marked_while_a_cell_is_in_doubt(grade, tmp_path, typed, refused):
    grade(f"name,version,1,2,3\n林,A,1,2,3\n愛,A,{typed}", refused=refused)
    assert not (tmp_path / "results").exists()


@pytest.mark.parametrize(
    "saved",
    [
        "5.23E+19",
        "5.23415E+19",
        "5.23415234152342E+019",
        "52341523415234100000",
        '"52,341,523,415,234,100,000"',
    ],
)
def test_a_long_run_that_a_spreadsheet_spoilt_is_refused(grade, tmp_path, saved):
    write_long_set(tmp_path)
    grade(f"name,answers\n愛,{saved}", refused="a spreadsheet has changed")


def test_a_long_run_is_read_as_text_and_refused_as_a_number(grade, tmp_path):
    def workbook(value):
        book = Workbook()
        for row in (["name", "answers"], ["愛", value]):
            book.active.append(row)
        book.save(buffer := io.BytesIO())
        return buffer.getvalue()

    write_long_set(tmp_path)
    assert scores(grade(workbook(LONG_KEY))) == [("愛", "A", 20, 20)]
    assert scores(grade("name,answers\n愛,52341 52341 52341 52300")) == [("愛", "A", 18, 20)]
    grade(workbook(float(LONG_KEY)), refused="a spreadsheet has changed")


def test_a_question_with_four_options_has_no_fifth(grade, tmp_path):
    questions = [{"template": "t/t", "topic": "x", "answer": 4, "options": [{}] * n} for n in (5, 4)]
    write_set(tmp_path, versions=[{"name": "A", "questions": questions}])
    assert scores(grade("name,1,2\n愛,5,4")) == [("愛", "A", 1, 2)]
    grade("name,1,2\n愛,5,5", refused="not an option of question 2; give 1 to 4")


def test_written_work_takes_part_marks(grade, tmp_path):
    write_set(tmp_path, layout="written", points=[5, 2.5, 10])
    results = grade('name,version,1,2,3\n愛,A,○,"1,5",７．２５点\n林,B,0,×,\n森,B,欠席')
    assert [(s["points"], s["max_points"], s["correct"]) for s in results["students"]] == [
        (13.75, 17.5, 1),
        (0, 17.5, 0),
    ]
    assert results["students"][1]["earned"] == [0, 0, None] and results["absent"] == ["森"]
    assert [q["difficulty"] for q in results["questions"]] == pytest.approx([0.5, 0.3, 0.3625])
    assert results["mistakes"] == []
    for mark in ("3", "-1", "△", "nan"):
        grade(f"name,version,1,2,3\n愛,A,1,{mark},1", refused="not a mark for question 2; give 0 to 2.5")
    grade("name,version,answers\n愛,A,121", refused="a column of marks for each question")


def test_marks_that_differ_by_next_to_nothing_give_no_discrimination(grade, tmp_path):
    write_set(tmp_path, layout="written", points=[5, 2.5, 10])
    results = grade(f"name,version,1,2,3\n愛,A,5,1,0.{'0' * 199}1\n林,B,0,2,0")
    assert results["questions"][2]["discrimination"] is None


def test_students_who_share_versions(grade, tmp_path):
    seats = [{"name": f"学生0{n}", "student_number": f"00{n}", "version": v} for n, v in enumerate("ABAB", 1)]
    (path := tmp_path / "set.json").write_text(
        path.read_text("utf-8").replace("{", '{"students": ' + json.dumps(seats) + ",", 1), "utf-8"
    )
    results = grade("学籍番号,氏名,版,解答\n3,,,123\n1,学生01,B,321\n2,別人,B,321")
    assert scores(results) == [("学生03", "A", 3, 3), ("学生01", "B", 3, 3), ("別人", "B", 3, 3)]
    assert results["absent"] == ["学生02", "学生04"] and len(results["notes"]) == 2
