"""Changing some questions of a set, and keeping the rest."""

import shutil
from pathlib import Path

import pytest
from classroom.folders import BANK, contents, edit, stored


@pytest.fixture
def quiz(generate, tmp_path):
    (tmp_path / "roster.txt").write_text("学生01\n学生02\n学生03", encoding="utf-8")
    options = "--roster", tmp_path / "roster.txt", "--versions", 2, "--points", "1,2,3,4,5"
    generate("sum parts tail", *options, "--format", "markdown", "--out", tmp_path / "quiz")
    return tmp_path / "quiz"


@pytest.fixture
def revise(run, quiz, tmp_path):
    """Revises the quiz into a new folder. Gives each version before and after, and the new set."""

    def invoke(*arguments):
        before = contents(quiz)
        run("revise", quiz, "--bank", BANK, *arguments, "--out", tmp_path / "new")
        assert contents(quiz) == before
        old, new = stored(quiz), stored(tmp_path / "new")
        assert new["id"] != old["id"] and new["students"] == old["students"]
        pairs = zip(old["versions"], new["versions"], strict=True)
        return [(first["questions"], second["questions"]) for first, second in pairs], new

    return invoke


def test_a_redrawn_problem_has_new_numbers_and_the_rest_are_kept(revise):
    versions, new = revise("--redraw", "３")
    seen = {question["text"] for before, _ in versions for question in before}
    for before, after in versions:
        assert (after[0], after[4]) == (before[0], before[4])
        assert [question["template"] for question in after[1:4]] == ["own/parts"] * 3
        assert not seen & {question["text"] for question in after[1:4]}
    assert new["points"] == [1, 2, 3, 4, 5] and "paper-B.md" in new["files"]


def test_points_go_with_their_questions(revise):
    versions, new = revise("--order", "5,3", "--remove", 1)
    assert all(after == [before[4], *before[1:4]] for before, after in versions)
    assert new["points"] == [5, 2, 3, 4]


def test_a_swap_takes_what_is_named_or_another_template_of_the_topic(revise):
    versions, new = revise("--swap", 1, "--swap", "2=own/charts@5")
    before, after = versions[0]
    assert (after[0]["template"], after[1]["code"], after[2]) == ("own/few", "own/charts@5", before[4])
    assert new["points"] == [1, 2, 5] and set(new["topics"]) == {"own.sums", "own.marks"}


def test_a_swap_takes_a_copy_in_place_of_its_original(run, tmp_path):
    bank = shutil.copytree(BANK, tmp_path / "bank")
    for name in ("few", "tail"):
        run("new", bank / f"own/copy-of-{name}", "--from", f"own/{name}", "--bank", bank)
    for seed in range(4):
        old, new = tmp_path / f"old{seed}", tmp_path / f"new{seed}"
        run(
            "generate",
            "--bank",
            bank,
            "--template",
            "own/sum",
            "--seed",
            seed,
            "--format",
            "json",
            "--out",
            old,
        )
        run("revise", old, "--bank", bank, "--swap", 1, "--out", new)
        assert stored(new)["versions"][0]["questions"][0]["template"].startswith("own/copy-of-")


def test_a_set_with_mark_sheets_can_become_written_work(generate, run, tmp_path):
    generate("sum", "--format", "sheets", "--format", "markdown", "--out", tmp_path / "quiz")
    run("revise", tmp_path / "quiz", "--layout", "written", "--out", tmp_path / "new")
    assert stored(tmp_path / "new")["files"] == ["paper-A.md", "key-A.md"]


def test_kept_questions_need_no_template(run, quiz, tmp_path):
    run("revise", quiz, "--order", 5, "--out", tmp_path / "new")
    assert (
        stored(tmp_path / "new")["versions"][1]["questions"][0] == stored(quiz)["versions"][1]["questions"][4]
    )
    run("revise", quiz, "--redraw", 1, "--force", refused="Your own need --bank")


def test_papers_that_were_handed_out_can_still_be_marked(run, quiz):
    old = stored(quiz)
    edit(quiz / "responses.csv", "学生01,A,,", "学生01,A,3,")
    run("revise", quiz, "--order", 5, refused="would no longer match")
    result = run("--lang", "en", "revise", quiz, "--order", 5, "--force")
    assert "The papers have changed" in result.stderr
    assert stored(quiz, "set-old.json") == old and (quiz / "responses-old.csv").exists()


@pytest.mark.parametrize(
    ("arguments", "refusal"),
    [
        ("--redraw 6", "no question 6"),
        ("--swap 0", "no question 0"),
        ("--redraw 2 --remove 4", "question 4 is named twice"),
        ("--order 1,x", "not `x`"),
        ("--remove 1,2,5", "at least one question"),
        ("--remove 1 --points 1,2", "there are 4"),
        ("", "say what to change"),
    ],
)
def test_an_impossible_change_leaves_the_set_alone(run, quiz, arguments, refusal):
    before = contents(quiz)
    run("revise", quiz, "--bank", BANK, *arguments.split(), "--force", refused=refusal)
    assert contents(quiz) == before


def test_a_format_1_set_can_be_revised_and_printed_again(run, tmp_path):
    old = shutil.copytree(Path(__file__).parents[1] / "released/files/set", tmp_path / "old")
    before = stored(old)["versions"]
    run("revise", old, "--swap", "1=testing/power-of-z-test", "--out", tmp_path / "new")
    run("reprint", tmp_path / "new", "--format", "markdown")
    for earlier, version in zip(before, stored(tmp_path / "new")["versions"], strict=True):
        assert version["questions"][0]["template"] == "testing/power-of-z-test"
        assert (version["student"], version["questions"][-1]) == (
            earlier["student"],
            earlier["questions"][-1],
        )
