"""A tutor's released templates, notes and blueprint give what they gave."""

import json

from toukei.api import load_bank, make_question
from toukei.question.blocks import DisplayFormula


def test_templates_give_the_same_questions(released, assert_holds):
    bank = load_bank(released / "tutor/bank")
    assert not bank.faults
    expected = json.loads((released / "tutor-expected.json").read_bytes())
    assert len(expected) == 18
    for name, old in expected.items():
        code, lang = name.split()
        template, seed = code.split("@")
        assert_holds(make_question(template, int(seed), lang, bank).data(), old)


def test_the_note_syllabus_and_mistakes_open(released, lesson_blocks):
    bank = load_bank(released / "tutor/bank")
    assert bank.topic_name("mine.scores", "ja") == "標準化と偏差値"
    assert "sign-of-z" in bank.mistakes
    assert lesson_blocks(bank, "mine.scores", "en")[-1] == DisplayFormula("T = 50 + 10z")


def test_the_blueprint_and_roster_make_a_set(released, toukei):
    tutor = released / "tutor"
    options = [
        "--bank",
        tutor / "bank",
        "--blueprint",
        tutor / "blueprint.yaml",
        "--roster",
        tutor / "roster.csv",
    ]
    made = json.loads(toukei("generate", *options, "--seed", 7, "--format", "json").stdout)
    old = json.loads((released / "set/set.json").read_bytes())
    assert (made["title"], made["instructions"]) == (old["title"], old["instructions"])
    for new_version, old_version in zip(made["versions"], old["versions"], strict=True):
        assert new_version["student_number"] == old_version["student_number"]
        assert len(new_version["questions"]) == len(old_version["questions"])
        own = slice(4)  # The rest come from the bundled bank, which may grow.
        assert [q["text"] for q in new_version["questions"][own]] == [
            q["text"] for q in old_version["questions"][own]
        ]
