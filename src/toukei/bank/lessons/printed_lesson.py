"""A lesson as it is printed, in a terminal or in the handbook: nothing in it moves."""

from typing import NamedTuple

from toukei.bank.lessons.lesson import LessonSection
from toukei.bank.lessons.library import LessonLibrary
from toukei.i18n import Lang, Message, Translator
from toukei.question.blocks import Blocks, Prose
from toukei.question.model import Question

EXAMPLE_HEADING = Message("A question, worked")


class PrintedLesson(NamedTuple):
    """A whole lesson in one language, with its slider at the start."""

    id: str
    title: str
    prerequisites: tuple[str, ...]
    """The ids of the primers and topics to read first."""
    sections: list[LessonSection]
    """Empty for a topic that has only templates."""
    example: Question | None


def lesson_for_print(library: LessonLibrary, lesson_id: str, lang: Lang) -> PrintedLesson:
    """The lesson of a topic, a primer or a formula sheet. It raises the fault of a faulty one."""
    tr, lesson, topic = Translator(lang), library.get(lesson_id), library.bank.topics.get(lesson_id)
    sections = lesson.sections(lang) if lesson else []
    if lesson and (frame := lesson.slider(lang)):
        caption = tr(
            "{label}: {value} (in the app, you can move it from {first} to {last})",
            label=frame.label,
            value=frame.values[frame.position],
            first=frame.values[0],
            last=frame.values[-1],
        )
        figure: Blocks = (Prose((caption,)), *frame.blocks)
        sections = [s._replace(blocks=s.blocks + figure) if s.name == "slider" else s for s in sections]
    primers = [name for name in topic.primers if name in library.bank.primers] if topic else []
    return PrintedLesson(
        lesson_id,
        library.title(lesson_id, lang),
        (*primers, *library.order.requires.get(lesson_id, ())),
        sections,
        library.worked_example(lesson_id, lang),
    )
