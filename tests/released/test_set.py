"""A set in format 1.

Its questions 1 to 4 are from the tutor's templates. The rest are from bundled ones, which are free to change.
"""

import json
import re

import pytest
from classroom.folders import contents
from pypdf import PdfReader

from toukei.classroom.formats import FORMATS


def test_it_is_marked_as_it_was(released, toukei, assert_holds):
    folder = released / "set"
    result = toukei("grade", folder, folder / "responses.csv", "--format", "json", "--lang", "en")
    assert_holds(json.loads(result.stdout), json.loads((released / "set-expected-marks.json").read_bytes()))


def versions(folder):
    return json.loads((folder / "set.json").read_bytes())["versions"]


def printed_from_text(result):
    """The numbers of the tutor's own questions that the note says were printed from their text."""
    note = next((line for line in result.stderr.splitlines() if "stored text" in line), "")
    return re.findall("[1-4]", note)


def test_its_seed_still_makes_the_same_set(released, toukei, assert_holds):
    tutor = released / "tutor"
    asked = (
        "--bank",
        tutor / "bank",
        "--blueprint",
        tutor / "blueprint.yaml",
        "--roster",
        tutor / "roster.csv",
    )
    result = toukei("generate", *asked, "--seed", 7, "--format", "json")
    for new, old in zip(json.loads(result.stdout)["versions"], versions(released / "set"), strict=True):
        assert_holds(new["questions"][:4], old["questions"][:4])


def test_with_its_bank_it_is_reprinted_as_it_was(released, toukei):
    folder = released / "set"
    before = contents(folder)
    (folder / "paper-A.md").unlink()
    result = toukei(
        "reprint", folder, "--bank", released / "tutor/bank", "--format", "markdown", "--lang", "en"
    )
    assert result.exit_code == 0 and not printed_from_text(result)
    new, old = (files["paper-A.md"].decode().partition("## 問5") for files in (contents(folder), before))
    assert new[:2] == old[:2] and old[1]


@pytest.mark.parametrize(("bank", "from_text"), [("changed", "23"), ("absent", "1234")])
def test_without_its_templates_it_is_printed_from_its_text(released, toukei, assert_holds, bank, from_text):
    folder, file = released / "set", released / "tutor/bank/mine/parts.yaml"
    file.write_text(file.read_text("utf-8").replace("標準偏差は", "標準偏差の値は"), "utf-8")
    before, questions = contents(folder), versions(folder)
    asked = [word for name in FORMATS if name != "json" for word in ("--format", name)]
    asked += ["--bank", released / "tutor/bank"] if bank == "changed" else []
    result = toukei("reprint", folder, *asked, "--lang", "en")
    assert result.exit_code == 0 and printed_from_text(result) == list(from_text)
    assert "print as boxes" not in result.stderr and versions(folder) == questions
    assert all((folder / name).read_bytes() == before[name] for name in before if name != "set.json")
    paper = "".join("".join(page.extract_text() for page in PdfReader(folder / "paper-A.pdf").pages).split())
    assert "標準偏差はいくらか" in paper and paper.count("に従う。問2") == 1 and "0.4960" in paper
    for name in ("paper-A-new.md", "quiz.html", "moodle.xml"):
        text = (folder / name).read_text("utf-8")
        assert "標準偏差はいくらか" in text and ("⣿" in text or bank == "changed")
    test_it_is_marked_as_it_was(released, toukei, assert_holds)


@pytest.mark.parametrize("has_bank", [True, False])
def test_a_late_student_is_added_and_marked(released, toukei, has_bank):
    folder, roster = released / "set", released / "tutor/roster.csv"
    before, earlier = contents(folder), versions(folder)
    roster.write_text("学籍番号,氏名\n001,学生 一\n004,学生 四\n002,学生 二\n003,学生 三\n", "utf-8")
    bank = ("--bank", released / "tutor/bank") if has_bank else ()
    assert toukei("reprint", folder, "--roster", roster, *bank).exit_code == 0
    *same, late = versions(folder)
    assert same == earlier and (late["name"], late["student_number"]) == ("D", "004")
    assert set(contents(folder)) - set(before) == {"paper-D.md", "key-D.md"}
    repeats = [
        any(question["given"] == version["questions"][index]["given"] for version in earlier)
        for index, question in enumerate(late["questions"][:4])
    ]
    assert repeats == [not has_bank] * 4
    sheet = folder / "responses.csv"
    assert sheet.read_bytes() == before["responses.csv"] + "学生 四,D,,,,,,,,,\r\n".encode()
    answers = ",".join(str(question["answer"]) for question in late["questions"])
    sheet.write_bytes(before["responses.csv"] + f"学生 四,D,{answers}".encode())
    assert (
        json.loads(toukei("grade", folder, sheet, "--format", "json").stdout)["students"][3]["correct"] == 9
    )


def test_force_keeps_all_its_files_since_any_may_have_been_edited(released, toukei):
    folder = released / "set"
    before = contents(folder)
    assert toukei("generate", "--count", 1, "--format", "markdown", "--out", folder, "--force").exit_code == 0
    assert {name: (folder / name.replace(".", "-old.")).read_bytes() for name in before} == before
