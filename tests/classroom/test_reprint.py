"""Printing a stored set again."""

import json
import re
import shutil

import msgspec
import pytest
from classroom.folders import BANK, contents, edit, stored

from toukei.classroom.formats import FORMATS, format_files
from toukei.classroom.sets.publish import publish
from toukei.classroom.sets.reprint import reprint
from toukei.classroom.sets.request import QuestionFilter, SetRequest
from toukei.classroom.sets.storage.plain_question import text_blocks
from toukei.question.blocks import DisplayFormula, FixedWidthText, Prose
from toukei.question.model import Question
from toukei.render.plain.blocks import plain_text

EVERY_FORMAT = [word for name in FORMATS if name not in ("json", "anki") for word in ("--format", name)]


def no_bank():
    raise AssertionError("the bank was opened")


def test_a_reprint_needs_no_bank_and_gives_the_same_files(generate, run, tmp_path):
    asked = ("sum parts charts marks tail", "--versions", 2, "--lang", "en", "--title", "Week 1")
    generate(*asked, *EVERY_FORMAT, "--out", whole := tmp_path / "whole")
    generate(*asked, "--out", later := tmp_path / "later")
    (later / "key-A.pdf").unlink()
    (later / "responses.csv").write_bytes(b"typed")
    run("reprint", later, *EVERY_FORMAT)
    assert contents(later) == contents(whole) | {"responses.csv": b"typed"}


def test_every_bundled_template_is_stored_whole(bundled, tmp_path):
    request = SetRequest(seed=2, picks=(QuestionFilter(templates=tuple(bundled.entries)),))
    made, _ = publish(bundled, request, tmp_path, ["html"])
    again, _ = reprint(tmp_path, ["markdown"], no_bank)
    assert again.versions[0].questions == made.versions[0].questions
    pieces = [file.content for file in format_files(again, "html")]
    assert b"".join(pieces) == (tmp_path / "quiz.html").read_bytes()


def test_a_mended_typo_does_not_reach_the_stored_questions(run, tmp_path):
    bank, out = shutil.copytree(BANK, tmp_path / "bank"), tmp_path / "set"
    run("generate", "--bank", bank, "--template", "own/sum", "--format", "json", "--out", out)
    edit(bank / "own/sum.yaml", "を足すといくらか", "を加えるといくらか")
    run("reprint", out, "--bank", bank, "--format", "markdown")
    assert stored(out)["versions"][0]["questions"][0]["text"] in (out / "paper-A.md").read_text("utf-8")


def test_a_question_as_format_2_first_stored_it_still_decodes():
    """Whatever fields a Question gains must have defaults, and those here must keep their names."""
    text = '[{"type":"prose","line":["a",["x^2"]],"label":""}]'
    question = msgspec.json.decode(
        f'{{"template":"t","seed":1,"topic":"a.b","level":2,"style":"number","lang":"ja","given":{{"n":"3"}},'
        f'"shared":{text},"text":{text},"options":[{{"body":{text},"values":["1"],"mistake":"m",'
        f'"mistake_name":"M","feedback":{text}}}],"answer":1,"solution":{text},"group":"t@1","part":1,'
        '"tables":["t"],"unit":"cm","landings":[]}',
        type=Question,
    )
    assert plain_text(question.shared + question.key.feedback) == "ax²\nax²"
    assert (question.key.mistake_name, question.part, question.tables) == ("M", 1, ("t",))


def test_an_edited_paper_stays_and_the_fresh_one_goes_beside_it(generate, run, tmp_path):
    generate("sum", "--format", "markdown", "--out", out := tmp_path / "set")
    fresh = contents(out)
    (out / "paper-A.md").write_bytes(b"edited")
    (out / "moodle.xml").write_bytes(b"mine")
    for _ in range(2):
        told = run("reprint", out, "--format", "markdown", "--format", "moodle", "--lang", "en").stderr
        assert "stay as they are" in told and "paper-A.md, moodle.xml" in told
        assert set(contents(out)) == {*fresh, "moodle.xml", "moodle-new.xml", "paper-A-new.md"}
    (out / "paper-A-new.md").write_bytes(b"edited too")
    run("reprint", out, "--format", "markdown")
    after = contents(out)
    assert [after[name] for name in ("paper-A.md", "moodle.xml", "paper-A-new.md", "paper-A-new-2.md")] == [
        b"edited",
        b"mine",
        b"edited too",
        fresh["paper-A.md"],
    ]


def test_what_a_tutor_changed_in_set_json_stays_and_the_key_follows_it(generate, run, tmp_path):
    generate("sum", "--format", "json", "--out", out := tmp_path / "set")
    data = stored(out)
    data["memo"], data["versions"][0]["memo"] = "week 3", "spare"
    question = data["versions"][0]["questions"][0]
    question["answer"] = question["answer"] % 5 + 1
    (out / "set.json").write_text(json.dumps(data, indent=1), encoding="utf-8")
    run("reprint", out, "--format", "markdown")
    after = stored(out)
    assert after == data | {"files": after["files"], "digests": after["digests"]}
    assert f"問1 正解 {'①②③④⑤'[question['answer'] - 1]}" in (out / "key-A.md").read_text("utf-8")


@pytest.mark.parametrize("damage", [None, 3, {"options": []}])
def test_a_damaged_stored_question_is_printed_from_its_text(generate, run, tmp_path, damage):
    generate("sum", "--format", "json", "--out", out := tmp_path / "set")
    data = stored(out)
    full = data["full_questions"]["A"]
    full[0] = full[0] | damage if isinstance(damage, dict) else damage
    (out / "set.json").write_text(json.dumps(data), encoding="utf-8")
    assert "stored text" in run("reprint", out, "--format", "markdown", "--lang", "en").stderr
    assert data["versions"][0]["questions"][0]["text"] in (out / "paper-A.md").read_text("utf-8")


def test_a_stored_formula_that_was_spoilt_is_refused_cleanly(generate, run, tmp_path):
    generate("sum", "--format", "json", "--out", out := tmp_path / "set")
    data = stored(out)
    data["full_questions"]["A"][0]["text"] = [{"type": "formula", "latex": "\\frac{1"}]
    (out / "set.json").write_text(json.dumps(data), encoding="utf-8")
    before = contents(out)
    run("reprint", out, "--format", "html", refused="cannot be printed")
    assert contents(out) == before


def test_a_set_too_large_to_read_back_is_not_written(generate, tmp_path, monkeypatch):
    monkeypatch.setattr("toukei.classroom.sets.storage.set_file.MAX_BYTES", 1000)
    generate("sum", "--format", "json", "--out", tmp_path / "set", refused="larger than the limit")
    assert not (tmp_path / "set").exists()


def test_plain_text_keeps_every_table_and_chart_of_the_bank_at_a_fixed_width(bundled):
    figures = 0
    for entry in bundled.entries.values():
        question = bundled.questions(entry, 1)[0]
        for blocks in (question.shared + question.text, question.key.body):
            found = text_blocks(plain_text(blocks))
            fixed = "\n".join(block.text for block in found if isinstance(block, FixedWidthText))
            assert not re.search("。$", fixed, re.MULTILINE)
            for figure in (block for block in blocks if not isinstance(block, Prose | DisplayFormula)):
                assert plain_text((figure,)) in fixed, entry.id
                figures += 1
    assert figures > 100
