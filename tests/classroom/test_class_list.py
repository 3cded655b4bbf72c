"""Points, the layout, a set's id, and a class that shares a few versions."""

import csv
from itertools import pairwise

import pytest
from classroom.folders import contents, edit, stored

from toukei.classroom.sets.storage.set_file import read_set


def write_roster(path, numbers):
    path.write_text("\n".join(["学籍番号,氏名", *(f"{n},学生{n:02}" for n in numbers)]), encoding="utf-8")
    return path


def sheet_rows(folder):
    return list(csv.reader((folder / "responses.csv").read_text(encoding="utf-8-sig").splitlines()))[1:]


@pytest.fixture
def quiz(generate, tmp_path):
    roster, folder = write_roster(tmp_path / "roster.csv", range(1, 8)), tmp_path / "quiz"
    options = "--points", "２、0.5", "--layout", "compact", "--format", "markdown"
    generate("sum tail", "--roster", roster, "--versions", 3, *options, "--out", folder)
    return folder


def test_neighbours_get_different_versions(quiz):
    assert [row[:3] for row in sheet_rows(quiz)] == [
        [str(number), f"学生{number:02}", version] for number, version in enumerate("ABCABCA", 1)
    ]
    saved = read_set(quiz / "set.json")
    assert [seat.version for seat in saved.students] == list("ABCABCA")
    assert (len(saved.versions), saved.points, saved.layout) == (3, (2, 0.5), "compact")


def test_late_students_are_seated_and_nothing_else_changes(run, quiz, tmp_path):
    edit(quiz / "responses.csv", "学生01,A,,", "学生01,A,3,4")
    before, files = read_set(quiz / "set.json"), contents(quiz)
    numbers = [1, 2, 20, 3, 4, 5, 6, 7, 21, 22]
    run("reprint", quiz, "--roster", write_roster(tmp_path / "later.csv", numbers))
    after = read_set(quiz / "set.json")
    assert after.students[:7] == before.students
    assert (after.id, after.versions, after.points) == (before.id, before.versions, before.points)
    version_of = {int(person.number): version for person, version in after.students}
    assert all(version_of[left] != version_of[right] for left, right in pairwise(numbers))
    assert sheet_rows(quiz)[0][3:] == ["3", "4"]
    assert [(row[0], row[2]) for row in sheet_rows(quiz)[7:]] == [
        (str(n), version_of[n]) for n in (20, 21, 22)
    ]
    assert contents(quiz)["paper-A.md"] == files["paper-A.md"]
    files = contents(quiz)
    run("reprint", quiz, "--roster", tmp_path / "later.csv")
    assert contents(quiz) == files


def test_a_blueprints_line_gives_points_to_each_of_its_questions(generate, tmp_path):
    plan = tmp_path / "plan.yaml"
    plan.write_text(
        "questions: [{template: own/parts, points: 2.5}, {topic: own, count: 1}]", encoding="utf-8"
    )
    generate("", "--blueprint", plan, "--format", "json", "--out", tmp_path / "set")
    assert stored(tmp_path / "set")["points"] == [2.5, 2.5, 2.5, 1]
    edit(plan, "2.5", "-1")
    generate("", "--blueprint", plan, refused="plan.yaml:1")


@pytest.mark.parametrize("points", ["0", "nan", "1e3", "1001", "1,2,3", "1.234"])
def test_impossible_points_are_refused(generate, points):
    generate("sum tail", "--points", points, refused="points")


def test_a_fault_in_a_blueprints_instructions_is_placed(generate, tmp_path):
    plan = tmp_path / "plan.yaml"
    plan.write_text("questions: [{topic: own}]\ninstructions: Use $\\alhpa$.", encoding="utf-8")
    generate("", "--blueprint", plan, refused="plan.yaml:2")


def test_sets_with_other_questions_or_students_have_other_ids(generate, quiz, tmp_path):
    for name, templates in {"a": "sum tail", "b": "tail sum"}.items():
        generate(templates, "--versions", 3, "--format", "json", "--out", tmp_path / name)
    assert len({read_set(folder / "set.json").id for folder in (quiz, tmp_path / "a", tmp_path / "b")}) == 3


def test_a_student_with_a_version_that_is_gone_is_reported(run, quiz):
    edit(quiz / "set.json", '"version":"C"', '"version":"D"')
    run("reprint", quiz, refused="a student has a version that is not in the set")
