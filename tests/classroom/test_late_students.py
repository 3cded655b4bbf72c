"""Adding papers for students who join after the set was made."""

import json
import shutil

import pytest
from classroom.folders import BANK, contents, edit, perfect_row, stored

from toukei.classroom.sets.late_students import find_late_students
from toukei.classroom.spreadsheets.people import Person


@pytest.fixture
def bank(tmp_path):
    return shutil.copytree(BANK, tmp_path / "bank")


@pytest.fixture
def out(run, bank, tmp_path):
    """A set for Ai and 千恵, in Markdown and as a web page."""
    (roster := tmp_path / "first.txt").write_text("Ai\n千恵\n", encoding="utf-8")
    asked = [word for name in ("sum", "few", "parts") for word in ("--template", f"own/{name}")]
    asked += ["--count", 4, "--format", "markdown", "--format", "html", "--seed", 7]
    run("generate", "--bank", bank, *asked, "--roster", roster, "--out", tmp_path / "set")
    return tmp_path / "set"


@pytest.fixture
def add(run, out, bank, tmp_path):
    """`reprint --roster` with these names. Gives what the tutor is told."""

    def invoke(*names, options=()):
        (roster := tmp_path / "later.txt").write_text("\n".join(names), encoding="utf-8")
        return run("reprint", out, "--roster", roster, "--bank", bank, "--lang", "en", *options).stderr

    return invoke


def scores(run, out):
    results = json.loads(run("grade", out, out / "responses.csv", "--format", "json").stdout)
    return {student["name"]: student["correct"] for student in results["students"]}


def test_new_names_get_papers_wherever_they_stand_and_no_version_changes(out, add):
    before, versions = contents(out), stored(out)["versions"]
    assert "Added 2 versions: C 文, D Dai" in add("文", "千恵", "Dai", "Ai")
    after, data = contents(out), stored(out)
    assert data["versions"][:2] == versions
    assert set(after) - set(before) == {"paper-C.md", "key-C.md", "paper-D.md", "key-D.md"}
    assert {name for name in before if after[name] != before[name]} == {
        "set.json",
        "responses.csv",
        "quiz.html",
    }
    assert after["responses.csv"] == before["responses.csv"] + "文,C,,,,\r\nDai,D,,,,\r\n".encode()
    assert len({tuple(q["template"] for q in version["questions"]) for version in data["versions"]}) == 1
    assert "Dai" in after["paper-D.md"].decode() and "版 D" in after["quiz.html"].decode()
    assert "already has a version" in add("Dai", "Ai", "文")
    assert contents(out) == after


def test_new_versions_use_every_number_before_any_returns(out, add):
    for name in "CDEF":
        assert "repeat" not in add(name)
    assert len({version["questions"][1]["given"]["a"] for version in stored(out)["versions"]}) == 6
    assert "some repeat: own/few" in add("G")


def test_a_format_that_is_new_to_the_folder_is_written_for_everyone(out, add):
    add("Dai", options=("--format", "pdf"))
    assert sorted(path.name for path in out.glob("paper-*.pdf")) == [
        "paper-A.pdf",
        "paper-B.pdf",
        "paper-C.pdf",
    ]


@pytest.mark.parametrize(
    ("encoding", "ending"), [("utf-8-sig", "\r\n"), ("utf-8", ""), ("cp932", "\r\n"), ("ascii", "\n")]
)
def test_a_filled_sheet_loses_nothing_and_the_late_student_is_marked(run, out, add, encoding, ending):
    sheet = out / "responses.csv"
    typed = f"version,name,1,2,3,4,memo\nA,Ai,{perfect_row(stored(out)['versions'][0])},ok{ending}"
    if encoding != "ascii":
        typed = typed.replace("ok", "遅刻")
    sheet.write_bytes(typed.encode(encoding))
    add("Ai", "文", "千恵")
    assert typed.encode(encoding) in sheet.read_bytes() and not list(out.glob("*-old*"))
    late = f"C,文,{perfect_row(stored(out)['versions'][2])},"
    codec = "cp932" if encoding == "cp932" else "utf-8"
    sheet.write_bytes(sheet.read_bytes().replace("C,文,,,,,".encode(codec), late.encode(codec)))
    assert scores(run, out) == {"Ai": 4, "文": 4}


def test_a_late_student_who_is_already_in_the_sheet_gets_no_second_row(out, add):
    (out / "responses.csv").write_bytes(typed := b"name,version,1,2,3,4\nDai,A,1,2,3,4\n")
    add("Dai", "Emi")
    assert (out / "responses.csv").read_bytes() == typed + b"Emi,D,,,,\r\n"


@pytest.mark.parametrize(
    "typed",
    [
        "氏名,版,問1\nAi,A,1\n".encode(),
        "name,version,1\nAi,A,1\n".encode("utf-16"),
        b'name,version,1\n"Ai,A,1\n',
        "name,version,1\n千恵,B,1\n".encode("cp932"),  # Shift_JIS cannot hold the late student's name.
    ],
)
def test_a_sheet_that_cannot_safely_be_extended_is_left_alone(out, add, typed):
    (out / "responses.csv").write_bytes(typed)
    assert "Add a row there" in add("김")
    assert (out / "responses.csv").read_bytes() == typed and (out / "paper-C.md").exists()


@pytest.mark.parametrize("change", ["gone", "broken", "another topic", "fewer parts"])
def test_a_template_that_no_longer_serves_gives_an_existing_versions_question(run, out, add, bank, change):
    file = bank / "own/parts.yaml"
    if change == "gone":
        file.unlink()
    elif change == "fewer parts":
        shutil.copy(bank / "own/sum.yaml", file)
    else:
        edit(file, "own.sums", "own.marks" if change == "another topic" else "[")
    assert "from existing versions (your own templates need --bank DIR): own/parts" in add("Dai", "Emi")
    a, b, c, d = (version["questions"] for version in stored(out)["versions"])
    assert (c[2:], d[2:]) == (a[2:], b[2:]) and c[0]["given"] not in (a[0]["given"], b[0]["given"])
    assert "stored text" not in run("reprint", out, "--format", "markdown", "--lang", "en").stderr
    assert "Three parts share" in (out / "paper-C.md").read_text("utf-8")


def test_an_edited_template_is_used_as_it_is_now_with_its_new_mistakes(out, add, bank):
    edit(bank / "own/sum.yaml", "を足すと", "を加えると")
    edit(bank / "own/sum.yaml", "own-subtracted: a - b", "wrong-quantity: a - b")
    assert "wrong-quantity" not in stored(out)["mistakes"]
    assert "still fair: own/sum" in add("Dai", "Emi", "Fumi")
    assert "加える" in (out / "paper-C.md").read_text("utf-8") and "足す" in (out / "paper-A.md").read_text(
        "utf-8"
    )
    assert stored(out)["mistakes"]["wrong-quantity"]["name"]["ja"]


def people(text):
    return [Person(*reversed(word.split(":"))) for word in text.split()]


@pytest.mark.parametrize(
    ("owners", "roster", "late"),
    [
        ("1:林 2:森", "3:原 2:森 1:林", "3:原"),
        ("001:髙橋", "1:高橋", ""),
        ("林 森", "1:林 2:森 3:原", "3:原"),
        ("1:林 2:森", "森 原", "原"),
        ("101 102", "101:林 102:森 103:原", "103:原"),
        ("1:林", "2:林 1:林", "2:林"),
        ("1:林", "2:林", "2:林"),
        ("1:林 2:森 3:山", "1:林 2:原 3:森 4:山", "原"),  # The list was renumbered, and 2 is on 森's paper.
        ("1:林", "1:原", "原"),
    ],
)
def test_who_counts_as_new(owners, roster, late):
    found, notes = find_late_students(people(owners), people(roster))
    assert found == people(late)
    assert bool(notes) == (late == "原" and "原" not in roster.split())
