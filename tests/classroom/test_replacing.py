"""Replacing a set with --force, and being killed on the way."""

import json
import os
import shutil
import sys
from itertools import count

import pytest
from classroom.folders import BANK, contents, edit, perfect_row, stored

from toukei.bank.bank import Bank
from toukei.classroom.sets.publish import publish
from toukei.classroom.sets.reprint import reprint
from toukei.classroom.sets.request import QuestionFilter, SetRequest
from toukei.classroom.sets.storage.output_folder import draft_folder
from toukei.classroom.spreadsheets.people import Person

MARKDOWN = ("--format", "markdown", "--lang", "en")


def test_force_says_when_the_papers_changed_and_points_to_reprint(generate, tmp_path):
    asked = ("sum", *MARKDOWN, "--out", tmp_path / "set", "--force")
    generate(*asked, "--versions", 2)
    assert "have changed" not in generate(*asked, "--versions", 3).stderr
    told = generate(*asked, "--versions", 3, "--seed", 8).stderr
    assert "The papers have changed (3 of 3 versions)" in told and "reprint DIR --roster" in told
    assert "set-old-2.json" in told


def test_a_name_put_into_the_roster_changes_the_papers_after_it(generate, tmp_path):
    asked = ("sum", *MARKDOWN, "--out", tmp_path / "set", "--force", "--roster", roster := tmp_path / "r.txt")
    roster.write_text("Ai\nChie\n", encoding="utf-8")
    generate(*asked)
    roster.write_text("Ai\nBun\nChie\n", encoding="utf-8")
    assert "The papers have changed (1 of 2 versions)" in generate(*asked).stderr


def test_force_keeps_every_edited_file_and_removes_only_its_own(generate, tmp_path):
    generate("sum", "--versions", 3, *MARKDOWN, "--out", out := tmp_path / "set")
    typed = {"paper-A.md": b"edited", "key-C.md": b"edited too", "quiz.html": b"mine"}
    for name, content in typed.items():
        (out / name).write_bytes(content)
    told = generate("tail", *MARKDOWN, "--format", "html", "--out", out, "--force").stderr
    assert "key-C-old.md, paper-A-old.md, quiz-old.html" in told
    after = contents(out)
    assert [after.pop(name.replace(".", "-old.")) for name in typed] == list(typed.values())
    assert set(after) == {"paper-A.md", "key-A.md", "quiz.html", "responses.csv", "set.json", "set-old.json"}


@pytest.mark.parametrize(
    "spoil", [lambda data: data[:-40], lambda data: data.replace(b'"format":2', b'"format":9')]
)
def test_force_keeps_a_set_that_cannot_be_read_with_its_files(generate, tmp_path, spoil):
    generate("sum", *MARKDOWN, "--out", out := tmp_path / "set")
    (out / "set.json").write_bytes(spoil((out / "set.json").read_bytes()))
    before = contents(out)
    assert "cannot be read, and is kept" in generate("tail", *MARKDOWN, "--out", out, "--force").stderr
    del before["responses.csv"]  # It is blank, and the same as the new one.
    assert {name: (out / name.replace(".", "-old.")).read_bytes() for name in before} == before


def test_a_list_of_files_reaches_nothing_outside_the_folder(generate, tmp_path):
    generate("sum", *MARKDOWN, "--out", out := tmp_path / "set")
    shutil.copy(out / "paper-A.md", tmp_path)
    edit(out / "set.json", '"paper-A.md"', '"../paper-A.md"')
    generate("tail", *MARKDOWN, "--out", out, "--force")
    assert (tmp_path / "paper-A.md").exists()


def test_a_folder_takes_one_writer_at_a_time(generate, tmp_path):
    with draft_folder(out := tmp_path / "set", exclusive=True) as draft:
        generate("sum", *MARKDOWN, "--out", out, refused="another toukei is writing")
        assert draft.exists()


def die_at_step(step, folder, work):
    """Do the work in a process that dies, with no clean-up, before its step-th change to files, if any."""
    if pid := os.fork():
        status = os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1])
        assert status in (0, 9)
        return status == 9
    steps = count(1)

    def watch(event, arguments):
        opens = event == "open" and str(arguments[0]).startswith(str(folder)) and arguments[2] & os.O_CREAT
        if (opens or event in ("os.rename", "os.remove", "os.rmdir", "os.mkdir")) and next(steps) == step:
            os._exit(9)

    try:
        sys.addaudithook(watch)
        work(folder)
        os._exit(0)
    finally:
        os._exit(1)


@pytest.mark.skipif(not hasattr(os, "fork"), reason="it needs fork")
@pytest.mark.filterwarnings("ignore:.*use of fork:DeprecationWarning")
@pytest.mark.parametrize("command", ["generate --force", "reprint --roster"])
def test_a_kill_at_any_step_leaves_one_sound_set_and_the_next_run_tidies_up(run, tmp_path, command):
    bank, students = Bank([BANK]), (Person("Ai"), Person("Bun"))

    def make(folder, seed):
        request = SetRequest(seed=seed, picks=(QuestionFilter(templates=("own/parts",)),), students=students)
        publish(bank, request, folder, ["markdown", "html"], overwrite=True)

    def work(folder):
        if command == "generate --force":
            make(folder, 2)
        else:
            reprint(folder, [], lambda: bank, roster=[Person("Chie")])

    make(start := tmp_path / "start", 1)
    typed = f"name,version,1,2,3\nAi,A,{perfect_row(stored(start)['versions'][0])}\n".encode()
    (start / "responses.csv").write_bytes(typed)
    (start / "paper-B.md").write_bytes(b"edited")
    work(end := shutil.copytree(start, tmp_path / "end"))
    states, outcomes = [contents(start), contents(end)], set()
    for step in count(1):
        folder = shutil.copytree(start, tmp_path / f"{step}" / "set")
        if not die_at_step(step, folder, work):
            break
        seen = {path.name: path.read_bytes() for path in folder.iterdir() if path.is_file()}
        (state,) = (state for state in states if state["set.json"] == seen["set.json"])
        assert all(content == state[name] for name, content in seen.items() if "-old" not in name)
        assert b"edited" in seen.values()
        if state is states[0]:  # Until the new set is in place, all of the old one is in sight.
            assert set(state.values()) <= set(seen.values())
        sheet = next(name for name, content in seen.items() if content.startswith(typed))
        marked = run("grade", folder, folder / sheet, "--format", "json", "--out", folder.with_name("marks"))
        assert json.loads(marked.stdout)["students"][0]["correct"] == 3
        shutil.rmtree(folder / "results")  # Marking has kept the answers there.
        # The run that tidies up may be killed too.
        die_at_step(2 + step % 7, folder, lambda folder: draft_folder(folder, exclusive=True).__enter__())
        run("generate", "--out", folder, refused="already exists")
        assert contents(folder) == state
        outcomes.add(state["set.json"])
    assert len(outcomes) == 2 and step > 15
