"""Which questions a remedial set asks."""

import json

import pytest
from classroom.conftest import BANK
from pypdf import PdfReader
from scan_simulator import filled_sheets, save_pdf

TEMPLATES = "sum tail marks"


@pytest.fixture
def sat(generate, run, tmp_path):
    """Makes and marks a set. Each student's text has `o` for a right answer and `x` for a wrong one."""

    def make(name, **students):
        folder = tmp_path / name
        generate(TEMPLATES, "--title", name, "--format", "json", "--out", folder)
        keys = [question["answer"] for question in versions(folder)[0]["questions"]]
        rows = [
            who + "," + "".join(str(k if m == "o" else k % 4 + 1) for k, m in zip(keys, marks, strict=False))
            for who, marks in students.items()
        ]
        (folder / "in.csv").write_text("\n".join(["name,answers", *rows]))
        run("grade", folder, folder / "in.csv")
        return folder

    return make


def versions(folder):
    return json.loads((folder / "set.json").read_bytes())["versions"]


@pytest.fixture
def remedial(run, tmp_path):
    def invoke(*arguments, refused=None):
        out = tmp_path / "again"
        options = ("--seed", 1, "--format", "json", "--out", out, "--lang", "en")
        result = run("remedial", *arguments, *options, refused=refused)
        return None if refused else (versions(out), result.stderr)

    return invoke


def test_each_student_gets_what_they_still_miss(sat, remedial):
    first = sat("first", a="xoo", b="oxx", c="ooo", d="oox")
    second = sat("second", a="ooo", b="oxo", c="", d="oox")
    made, notes = remedial(first, second, "--each", "--count", 1, "--bank", BANK)
    assert {v["student"]: v["questions"][0]["template"] for v in made} == {"b": "own/tail", "d": "own/marks"}
    assert "no paper: a, c" in notes


def test_the_class_gets_what_most_missed_and_not_a_dropped_question(sat, remedial, run):
    folder = sat("first", a="xxo", b="xxx", c="xoo")
    run("grade", folder, "--drop", 1)
    ((question,),) = (v["questions"] for v in remedial(folder, "--count", 1, "--bank", BANK)[0])
    assert question["template"] == "own/tail"
    assert question["given"] != versions(folder)[0]["questions"][1]["given"]


def test_written_work_asks_a_missed_chart_by_another_template_of_its_topic(run, remedial, tmp_path):
    run("generate", "--style", "chart", "--count", 1, "--seed", 1, "--format", "json", "--out", tmp_path)
    (tmp_path / "in.csv").write_text("name,1\na,-")
    run("grade", tmp_path, tmp_path / "in.csv")
    (version,), _ = remedial(tmp_path, "--count", 1, "--layout", "written")
    (asked,), (missed,) = version["questions"], versions(tmp_path)[0]["questions"]
    assert asked["topic"] == missed["topic"] and asked["style"] not in ("chart", "sentence")


def test_an_absent_student_gets_the_questions_that_they_did_not_sit(sat, remedial):
    made, _ = remedial(sat("first", a="ooo", b=""), "--each", "--count", 3, "--bank", BANK)
    assert [v["student"] for v in made] == ["b"]
    assert {q["template"] for q in made[0]["questions"]} == {f"own/{name}" for name in TEMPLATES.split()}


def test_without_misses_or_templates_there_is_nothing_to_ask(sat, remedial):
    remedial(sat("perfect", a="ooo"), "--bank", BANK, refused="nothing to ask again")
    remedial(sat("own", a="xoo"), refused="Your own need --bank DIR")


def test_papers_with_different_questions_are_scanned_marked_and_handed_back(sat, run, tmp_path):
    first, again = sat("first", a="xoo", b="oxo"), tmp_path / "again"
    asked = ("--each", "--count", 1, "--bank", BANK, "--seed", 1, "--format", "sheets")
    run("remedial", first, *asked, "--out", again)
    a, b = (version["questions"][0] for version in versions(again))
    run(
        "scan",
        again,
        save_pdf(filled_sheets(again, [[a["answer"]], [b["answer"] % 4 + 1]]), tmp_path / "in.pdf"),
    )
    results = json.loads(run("grade", again, again / "scanned.csv", "--hand-back", "--format", "json").stdout)
    assert [(s["name"], s["points"]) for s in results["students"]] == [("a", 1), ("b", 0)]
    assert results["questions"][0]["template"] == "" and results["students"][1]["weak_topics"] == [b["topic"]]
    assert b["code"] in "".join(PdfReader(again / "hand-back.pdf").pages[2].extract_text().split())
