"""The figures, and the reports that show them."""

import json

import numpy as np
import pytest
from classroom.marking.sample_set import SCORES, SHEET, scores, write_set
from openpyxl import load_workbook


def test_students_questions_and_mistakes(grade):
    results = grade(SHEET)
    assert scores(results) == SCORES
    assert [student["weak_topics"] for student in results["students"]] == [[], ["y", "x"], ["x"], ["x", "y"]]
    marks = np.array([[1, 1, 1], [1, 0, 0], [0, 0, 1], [0, 0, 0]])
    for item, column in zip(results["questions"], marks.T, strict=True):
        assert item["difficulty"] == column.mean()
        assert item["discrimination"] == pytest.approx(np.corrcoef(column, marks.sum(axis=1) - column)[0, 1])
    assert [item["blank"] for item in results["questions"]] == [0, 0, 1]
    assert results["mistakes"] == [
        {
            "id": "five",
            "name": "五を選ぶ",
            "advice": "選ばない。",
            "students": 2,
            "count": 3,
            "questions": [1, 2],
        }
    ]


def test_one_student_gives_no_discrimination(grade):
    assert [item["discrimination"] for item in grade("name,version,1,2,3\na,A,1,1,1")["questions"]] == [
        None
    ] * 3


def test_reports_keep_names_as_text_and_overwrite_nothing(grade, tmp_path):
    (tmp_path / "marks.xlsx").write_bytes(b"mine")
    text = grade(SHEET + "\x1b[2Jesc,A,1,1,1", "--lang", "en").stdout
    assert "Chose five" in text and "=1+1" in text and "Mean 1.2 of 3" in text and "\x1b" not in text
    assert (tmp_path / "marks.xlsx").read_bytes() == b"mine"
    sheet = load_workbook(tmp_path / "marks-2.xlsx")["Students"]
    assert [(cell.value, cell.data_type) for cell in sheet[3][:4]] == [
        ("=1+1", "s"),
        ("B", "s"),
        (1, "n"),
        (33.3, "n"),
    ]
    assert sheet["A5"].value == "007"
    page = (tmp_path / "report-2.html").read_text(encoding="utf-8")
    assert page.count("<svg") == 3 and "&lt;b&gt;髙橋" in page and "<b>" not in page


def test_from_generate_to_grade_without_the_bank(generate, run, tmp_path):
    generate("sum parts", "--versions", 3, "--format", "json", "--out", tmp_path)
    questions = json.loads((tmp_path / "set.json").read_bytes())["versions"][1]["questions"]
    wrong, option = next((n, o) for n, o in enumerate(questions[0]["options"], 1) if o["mistake"])
    answers = ",".join(map(str, [wrong, *(question["answer"] for question in questions[1:])]))
    sheet = tmp_path / "responses.csv"
    sheet.write_bytes(sheet.read_bytes().replace(b",B,,,,", f"Ai,B,{answers}".encode()))
    results = json.loads(run("grade", tmp_path, sheet, "--format", "json", "--lang", "en").stdout)
    assert scores(results) == [("Ai", "B", 3, 4)] and results["topics"][0]["name"] == "Sums"
    assert [(c["id"], c["correct"], c["total"]) for c in results["chapters"]] == [("own", 3, 4)]
    wording = {"own-subtracted": ("Subtracted", "Add a²."), "own-doubled": ("Doubled", "Add it once.")}
    assert [(m["name"], m["advice"]) for m in results["mistakes"]] == [wording[option["mistake"]]]


@pytest.mark.parametrize(
    ("changes", "message"), [({"format": 3, "versions": 0}, "Upgrade"), ({"versions": []}, "not a set")]
)
def test_a_newer_or_damaged_set_is_refused(grade, tmp_path, changes, message):
    write_set(tmp_path, **changes)
    grade(SHEET, refused=message)
