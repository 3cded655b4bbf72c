"""Answers that belong to another version or another set."""

import json
import random
import re
import shutil
from pathlib import Path

import msgspec
import pytest
from classroom.marking.sample_set import scores

from toukei.classroom.grading.wrong_key import wrong_key_warnings
from toukei.classroom.sets.publish import find_marking_set
from toukei.classroom.sets.storage.set_file import SavedSet
from toukei.classroom.spreadsheets.people import Person
from toukei.classroom.spreadsheets.responses import StudentAnswers


def test_answers_to_a_replaced_set_are_still_marked_by_its_key(generate, run, tmp_path):
    generate("sum", "--count", 10, "--format", "json", "--out", tmp_path)
    keys = [q["answer"] for q in json.loads((tmp_path / "set.json").read_bytes())["versions"][0]["questions"]]
    sheet = tmp_path / "responses.csv"
    sheet.write_bytes(sheet.read_bytes().replace(b",A" + b"," * 10, f"Ai,A,{str(keys)[1:-1]}".encode()))
    replaced = generate("sum", "--count", 10, "--format", "json", "--out", tmp_path, "--force", "--seed", 8)
    assert "シード 7" in replaced.stderr
    shutil.copy(tmp_path / "responses-old.csv", tmp_path / "mine.csv")
    for arguments in (
        (tmp_path, tmp_path / "responses-old.csv"),
        (tmp_path / "set-old.json", tmp_path / "mine.csv"),
    ):
        assert scores(json.loads(run("grade", *arguments, "--format", "json").stdout)) == [
            ("Ai", "A", 10, 10)
        ]


def test_a_class_at_chance_is_queried(grade):
    def notes(answers):
        return grade("name,version,1,2,3\n" + "".join(f"s{n},A,{answers}\n" for n in range(20)))["notes"]

    assert "別の回" in notes("3,1,2")[0] and notes("1,1,2") == []


def test_only_a_sheet_kept_in_the_folder_is_paired_with_its_old_set(tmp_path):
    (tmp_path / "set-old-2.json").touch()
    (other := tmp_path / "other").mkdir()
    assert find_marking_set(tmp_path, tmp_path / "responses-old-2 - コピー.csv")[0].name == "set-old-2.json"
    assert find_marking_set(tmp_path, other / "responses-old-2.csv") == (tmp_path / "set.json", [])
    assert "was not kept" in str(find_marking_set(tmp_path, tmp_path / "responses-old.csv")[1][0])


def random_set(rng, versions=4, count=10):
    """What ``set.json`` holds, with random keys."""
    question = {"template": "t/t", "topic": "t", "options": [{}] * 5}
    papers = [
        {"name": name, "questions": [question | {"answer": rng.randint(1, 5)} for _ in range(count)]}
        for name in "ABCDEFGH"[:versions]
    ]
    return {"format": 1, "versions": papers}


def save_set(path, seed):
    """Write a random set, and give each version's key as CSV cells."""
    path.parent.mkdir(exist_ok=True)
    path.write_text(json.dumps(data := random_set(random.Random(seed))), encoding="utf-8")
    return {v["name"]: ",".join(str(q["answer"]) for q in v["questions"]) for v in data["versions"]}


@pytest.fixture
def notes_on(run, tmp_path):
    def mark(*rows):
        sheet = tmp_path / "answers.csv"
        sheet.write_text("\n".join(["name,version,1,2,3,4,5,6,7,8,9,10", *rows]), encoding="utf-8")
        result = run("grade", tmp_path / "week2", sheet, "--format", "json", "--lang", "en")
        return json.loads(result.stdout)["notes"]

    return mark


def test_a_perfect_b_paper_entered_as_d(notes_on, tmp_path):
    keys = save_set(tmp_path / "week2" / "set.json", 1)
    assert notes_on(f"a,A,{keys['A']}", f"b,B,{keys['B']}") == []
    (note,) = notes_on(f"a,A,{keys['A']}", f"b,D,{keys['B']}")
    assert re.match(r"b scores \d of 10 as version D, but would score 10 as version B", note)


@pytest.mark.parametrize(
    "place", ["week1/set.json", "week2/set-old.json", "week2/set-old-2.json", "set.json"]
)
def test_one_paper_of_another_set_names_that_set(notes_on, tmp_path, place):
    save_set(tmp_path / "week2" / "set.json", 1)
    save_set(tmp_path / "week3" / "set.json", 3)
    (tmp_path / "damaged").mkdir()
    (tmp_path / "damaged" / "set.json").write_text("{")
    (note,) = notes_on(f"a,B,{save_set(tmp_path / place, 2)['B']}")
    assert f"10 of 10 are right by {tmp_path / place}" in note


def test_a_few_papers_of_a_set_that_is_not_at_hand_are_queried(notes_on, tmp_path):
    save_set(tmp_path / "week2" / "set.json", 1)
    keys = save_set(tmp_path / "week1" / "set.json", 2)
    shutil.rmtree(tmp_path / "week1")
    assert "guessing" in notes_on(*(f"{name},{name},{key}" for name, key in keys.items()))[0]


def test_one_paper_that_fits_another_version_does_not_explain_a_class_at_chance(notes_on, tmp_path):
    keys = save_set(tmp_path / "week2" / "set.json", 1)
    all_wrong = ",".join(str(int(answer) % 5 + 1) for answer in keys["A"].split(","))
    first, second = notes_on(f"b,D,{keys['B']}", *(f"s{n},A,{all_wrong}" for n in range(5)))
    assert "as version B" in first and "guessing" in second


def test_false_alarms_are_rare_in_a_weak_class():
    rng, alarms = random.Random(1), 0
    for _ in range(300):
        saved, *others = (msgspec.convert(random_set(rng), SavedSet) for _ in range(4))
        students = []
        for version in rng.choices(saved.versions, k=20):
            knows = rng.uniform(0.1, 0.6)
            choices = [q.answer if rng.random() < knows else rng.randint(1, 5) for q in version.questions]
            students.append(StudentAnswers(Person("s"), version, choices))
        alarms += bool(wrong_key_warnings(saved, students, [(Path(str(i)), o) for i, o in enumerate(others)]))
    assert alarms <= 9
