"""Typing errors that make a valid template or note, but not the one that was meant."""

import re
from collections.abc import Iterator
from difflib import get_close_matches
from pathlib import Path

from toukei.bank.bank import Bank
from toukei.bank.errors import Location, TemplateError
from toukei.bank.loading.syllabus import chapter_key
from toukei.bank.loading.yaml_reader import read_text
from toukei.bank.template.template import Template
from toukei.i18n import Message

_CUT_BY_COMMENT = re.compile(
    r"[ -]*(?:title|text|solution|ask|work|why|feedback|corrected|right|wrong|claim|opposite|ja|en): +"
    r"""[^'"|>{#\s][^#]* #[0-9０-９]"""
)


def faults(template: Template, bank: Bank) -> Iterator[TemplateError]:
    """A text cut short by a #, and a topic that just misses the syllabus."""
    file, topic = template.entry.path, template.entry.topic
    for number, line in enumerate(read_text(Path(file)).split("\n"), 1):
        if _CUT_BY_COMMENT.match(line):
            message = Message("YAML takes the rest of this line, from the #, for a comment")
            yield TemplateError(Location(file, number), message, Message("Put the text in 'single quotes'."))
    chapters = [chapter.id for chapter in bank.chapters.values() if chapter.section]
    chapter = chapter_key(topic)
    if chapter not in chapters and (meant := get_close_matches(chapter[:80], chapters, n=1, cutoff=0.9)):
        yield TemplateError(
            Location(file, 1),
            Message("`{topic}` is in no chapter", topic=topic),
            Message("Did you mean `{name}`?", name=meant[0]),
        )


def note_name_faults(note: Path, bank: Bank) -> Iterator[TemplateError]:
    """A note whose name just misses a topic's id, so that nobody would be shown it."""
    name, known = bank.topic_id(note.stem), [*bank.topics, *bank.primers, *bank.sheets]
    if name not in known and (meant := get_close_matches(name[:80], known, n=1, cutoff=0.9)):
        yield TemplateError(
            Location(str(note)),
            Message("`{topic}` is not a topic", topic=name),
            Message("Did you mean `{name}`?", name=meant[0]),
        )
