"""A tutor's template can give its `topic` by the name that `toukei list` prints."""

import pytest

from toukei.bank.bank import Bank
from toukei.i18n import LANGS

NAME, TOPIC = "標準化と単位の変換", "descriptive.standardization"
QUESTION = "text: x\nanswer: {number: 50}\n"
OWN_SYLLABUS = "chapters: [{id: mine, ja: 自作, topics: [{id: mine.first, ja: NAME}]}]"


def test_every_bundled_name_finds_its_id(bundled):
    for known in (*bundled.topics, *bundled.chapters):
        assert [bundled.topic_id(bundled.topic_name(known, lang)) for lang in LANGS] == [known, known]


@pytest.mark.parametrize(
    ("name", "topic"), [(NAME, TOPIC), ("Hypothesis tests", "testing"), ("１変数データの要約", "descriptive")]
)
def test_a_name_is_the_bundled_topic_read_afresh_or_cached(write, bundled, name, topic):
    path = write(f"topic: {name}\n{QUESTION}")
    for bank in (Bank([path.parent]), Bank([path.parent])):
        assert bank.entry("t").topic == bank.question("t", 1).topic == topic
        assert list(bank.chapters) == list(bundled.chapters) and name not in bank.topics
        assert {entry.id for entry in bank.select([name])} == {"t", *(e.id for e in bundled.select([topic]))}
    assert bundled.entry_at(path).topic == topic


def test_a_part_can_name_its_topic(write):
    part = "text: a, answer: {number: 50}"
    bank = Bank([write(f"topic: Regression\ntext: x\nparts: [{{{part}}}, {{topic: {NAME}, {part}}}]").parent])
    assert [question.topic for question in bank.questions(bank.entry("t"), 0)] == ["regression", TOPIC]


@pytest.mark.parametrize(("name", "topic"), [("はじめの一歩", "mine.first"), (NAME, TOPIC)])
def test_the_order_of_folders_does_not_matter(write, name, topic):
    templates = write(f"topic: {name}\n{QUESTION}", "a/t.yaml").parent
    syllabus = write(OWN_SYLLABUS.replace("NAME", name), "b/syllabus.yaml").parent
    for folders in ([templates, syllabus], [syllabus, templates]):
        assert Bank(folders).question("t", 1).topic == topic


def test_a_name_that_a_record_holds_as_its_topic_is_still_understood(bundled, lesson_blocks):
    assert bundled.topic_name(NAME, "en") == bundled.topics[TOPIC].en
    assert bundled.chapter_of(NAME).id == "descriptive"
    assert lesson_blocks(bundled, NAME, "ja") == lesson_blocks(bundled, TOPIC, "ja") != ()


def test_a_note_filed_under_the_name_is_found(write, lesson_blocks):
    write("自作のノート", f"notes/{NAME}.md")
    bank = Bank([write(f"topic: {NAME}\n{QUESTION}").parent])
    assert lesson_blocks(bank, TOPIC, "ja")[0].line == ("自作のノート",)
