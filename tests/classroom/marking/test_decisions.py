"""Points, dropping a question, accepting a second option, and what is kept with the set."""

import json

import pytest
from classroom.marking.sample_set import SHEET, scores, write_set
from openpyxl import load_workbook


@pytest.fixture
def again(run, tmp_path):
    """Marks again, without a response sheet."""

    def invoke(*arguments, refused=None):
        result = run("grade", tmp_path, "--format", "json", *arguments, refused=refused)
        return result if refused else json.loads(result.stdout) | {"stderr": result.stderr}

    return invoke


def points(results):
    return [(student["points"], student["max_points"]) for student in results["students"]]


def test_a_dropped_question_counts_for_nobody_until_that_is_undone(grade, again, tmp_path):
    write_set(tmp_path, points=[0.1, 0.2, 5])
    assert points(grade(SHEET)) == [(5.3, 5.3), (0.1, 5.3), (5, 5.3), (0, 5.3)]
    dropped = again("--drop", 3, "--lang", "en")
    assert points(dropped) == [(0.3, 0.3), (0.1, 0.3), (0, 0.3), (0, 0.3)]
    assert scores(dropped)[0] == ("山田　花子", "A", 2, 2) and [t["id"] for t in dropped["topics"]] == ["x"]
    assert dropped["decisions"] == ["Q3 is dropped, and counts for nobody."] and "--undo" in dropped["stderr"]
    marks = list(load_workbook(tmp_path / "marks-2.xlsx")["Marks"].values)
    assert marks[0][2:] == ("Q1", "Q2", "Q3 (dropped)") and marks[1][2:] == (0.1, 0.2, None)
    assert points(grade(SHEET)) == points(dropped)
    assert points(again("--undo", 3))[0] == (5.3, 5.3)
    again("--drop", 4, refused="the set has no question 4")
    again("--drop", 1, "--drop", 2, "--drop", 3, refused="at least one question")
    assert again()["decisions"] == []


def write_shuffled_set(folder, style="number"):
    """The key is option 1. The mistake `m` gives option 2 in A, 3 in B, none in C, and both in D."""
    places = {"A": [2], "B": [3], "C": [], "D": [2, 3]}

    def option(version, number, own):
        feedback = f"Used {ord(version)}.5 for n." + " And added." * (version == "D" and number == 2)
        return {"text": str(number), "mistake": "m" if number in own else None, "feedback": feedback}

    versions = [
        {
            "name": name,
            "questions": [
                {
                    "code": "t/t@1",
                    "template": "t/t",
                    "level": 1,
                    "text": "",
                    "topic": "x",
                    "style": style,
                    "answer": 1,
                    "options": [option(name, n, own) for n in range(1, 6)],
                }
            ],
        }
        for name, own in places.items()
    ]
    write_set(folder, versions=versions)
    return "name,version,1\n" + "".join(f"{name}{n},{name},{n}\n" for name in places for n in (2, 3))


def right(results):
    return [student["name"] for student in results["students"] if student["points"]]


def test_an_option_is_accepted_in_its_own_version_or_by_its_mistake(grade, again, tmp_path):
    grade(write_shuffled_set(tmp_path))
    assert "1=like-D2" in again("--accept", "1=2", refused="name the version too").stderr
    one = again("--accept", "問１＝ｂ③")
    assert right(one) == ["B3"] and "--accept 1=like-B3" in one["stderr"]
    assert right(again("--accept", "1=like-B3")) == ["A2", "B3"]
    every = again("--undo", 1, "--accept", "1=m", "--lang", "en")
    assert right(every) == ["A2", "B3"] and every["mistakes"][0]["count"] == 2
    assert "(A ②, B ③)" in every["decisions"][0] and "or several: C, D" in every["decisions"][0]
    assert right(again("--undo", 1)) == []
    for text, refused in (("1=A1", "not a wrong option"), ("1=A6", "not a wrong"), ("x", "names no option")):
        again("--accept", text, refused=refused)


def test_an_option_that_may_hold_several_mistakes_is_matched_by_its_feedback(grade, again, tmp_path):
    grade(write_shuffled_set(tmp_path, "blanks"))
    again("--accept", "1=m", refused="name the version too")
    alike = again("--accept", "1=like-A2", "--lang", "en")
    assert right(alike) == ["A2", "B3", "D3"] and "A ②, B ③, D ③" in alike["decisions"][0]
    assert "in these versions: C." in alike["decisions"][0]
    assert right(again("--undo", 1, "--accept", "1=like-A3")) == ["A3"]  # A filler is like nothing.


def test_the_folders_own_sheets_are_marked_without_being_named(again, tmp_path):
    write_set(tmp_path)
    (tmp_path / "scanned.csv").write_text("name,version,answers\n愛,A,123", "utf-8")
    (typed := tmp_path / "responses.csv").write_text("name,version,answers\n林,A,121", "utf-8")
    assert scores(again()) == [("愛", "A", 3, 3), ("林", "A", 2, 3)]
    typed.write_text("name,version,answers\n林,A,111", "utf-8")
    assert scores(again()) == [("愛", "A", 3, 3), ("林", "A", 1, 3)]


def test_what_is_scanned_or_typed_later_is_marked_too(again, run, tmp_path):
    write_set(tmp_path, students=("愛", "林"))
    (scanned := tmp_path / "scanned.csv").write_text("name,answers\n愛,123", "utf-8")
    (typed := tmp_path / "responses.csv").write_text("name,answers\n愛,\n林,", "utf-8")
    assert again()["absent"] == ["林"]
    scanned.write_text("name,answers\n愛,123\n林,311", "utf-8")
    book = json.loads(run("gradebook", tmp_path, "--format", "json", "--out", tmp_path).stdout)
    assert [student["scores"] for student in book["students"]] == [[3], [2]]
    assert scores(again("--drop", 3)) == [("愛", "A", 2, 2), ("林", "B", 1, 2)]
    typed.write_text("name,answers\n愛,321\n林,", "utf-8")  # In the wrong student's row.
    assert scores(again()) == [("愛", "A", 1, 2), ("林", "B", 1, 2)]
    typed.write_text("name,answers\n愛,\n林,321", "utf-8")
    assert scores(again()) == [("愛", "A", 2, 2), ("林", "B", 2, 2)]


def test_the_folders_own_sheets_do_not_come_back_once_another_has_replaced_them(grade, again, tmp_path):
    (tmp_path / "responses.csv").write_text("name,version,answers\n林,A,121", "utf-8")
    assert scores(grade("name,version,answers\n愛,A,123")) == scores(again()) == [("愛", "A", 3, 3)]


def test_more_students_are_added_and_replaced_answers_are_kept(grade, run, tmp_path):
    write_set(tmp_path, students=("愛", "林"))
    grade("name,answers\n愛,123")
    added = json.loads(grade("name,answers\n林,3-1", "--add", "--format", "json").stdout)
    assert scores(added) == [("愛", "A", 3, 3), ("林", "B", 2, 3)] and not list(
        tmp_path.glob("results/*.csv")
    )
    assert grade("name,answers\n林,111")["absent"] == ["愛"]
    (earlier,) = tmp_path.glob("results/*.csv")
    assert scores(json.loads(run("grade", tmp_path, earlier, "--format", "json").stdout)) == scores(added)


def test_a_set_that_replaces_another_does_not_inherit_its_results(grade, again, tmp_path):
    again(refused="has not been marked yet")
    grade(SHEET)
    write_set(tmp_path, seed=2)
    again(refused="has not been marked yet")


@pytest.mark.parametrize(
    ("old", "new"),
    [("{", "["), ('"A"', '"Z"'), ("[1,2,3]", "[1,2,9]"), ('"dropped":[]', '"dropped":[7]'), ('t":1', 't":2')],
)
def test_damaged_results_are_refused_and_left_as_they_are(grade, tmp_path, old, new):
    grade(SHEET)
    (kept,) = tmp_path.glob("results/*.json")
    kept.write_text(damaged := kept.read_text("utf-8").replace(old, new, 1), "utf-8")
    grade(SHEET, refused="Move it away")
    assert kept.read_text("utf-8") == damaged


def test_scanning_again_replaces_what_was_scanned_but_not_what_was_given_by_hand(grade, again, tmp_path):
    def add_scanned(rows):
        (sheet := tmp_path / "scanned.csv").write_text(f"name,version,answers\n{rows}", "utf-8")
        return again(sheet, "--add", "--lang", "en")

    add_scanned("misread,A,123\n林,A,111")
    grade("name,version,answers\n林,A,121\n森,B,321", "--add")
    results = add_scanned("愛,A,123\n林,A,111")
    assert scores(results) == [("愛", "A", 3, 3), ("林", "A", 2, 3), ("森", "B", 3, 3)]
    assert results["absent"] == [] and "林 is marked by the answers that you gave" in results["notes"][0]
