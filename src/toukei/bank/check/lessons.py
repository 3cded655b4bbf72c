"""Faults in lessons, in the glossary and in the order of topics."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from toukei.bank.check.printed_question import JAPANESE, untrue_lines, words
from toukei.bank.check.table_citations import miscited_values
from toukei.bank.errors import Location, TemplateError, did_you_mean
from toukei.bank.lessons.lesson import Lesson
from toukei.bank.lessons.library import LessonLibrary
from toukei.bank.lessons.schema import TermSpec
from toukei.bank.lessons.teaching_order import find_cycle
from toukei.bank.loading.folder_files import BUNDLED, LESSON_SUFFIX
from toukei.bank.loading.yaml_reader import location_of
from toukei.i18n import LANGS, Lang, Message
from toukei.question.blocks import Blocks
from toukei.question.charts import Chart
from toukei.render.plain.blocks import plain_text

_SECTIONS = ("question", "idea", "formula", "example", "trap", "summary")


def order_faults(library: LessonLibrary) -> Iterator[TemplateError]:
    """Prerequisites and primers that do not exist, and topics that require each other."""
    bank, syllabus = library.bank, Location("syllabus.yaml")
    for topic in bank.topics.values():
        for names, known in ((topic.requires, bank.topics), (topic.primers, bank.primers)):
            for name in (name for name in names if name not in known):
                message = Message(
                    "`{topic}` requires `{name}`, which does not exist", topic=topic.id, name=name
                )
                yield TemplateError(syllabus, message, did_you_mean(name, known))
    if cycle := find_cycle(bank.topics):
        yield TemplateError(
            syllabus, Message("these topics require each other: {topics}", topics=" → ".join(cycle))
        )


def coverage_faults(library: LessonLibrary) -> Iterator[TemplateError]:
    """What the bundled syllabus has and the lessons or the glossary lack."""
    bank = library.bank
    covered = {name for _, term in _glossary(library) for name in (term.ja, *term.also, *term.covers)}
    for name in (*bank.primers, *bank.sheets, *(topic.id for topic in bank.topics.values() if topic.terms)):
        if (path := library.path_of(name)) is None or not path.name.endswith(LESSON_SUFFIX):
            yield TemplateError(Location(), Message("`{topic}` has no lesson", topic=name))
        elif name in bank.topics and (
            missing := [term for term in bank.topics[name].terms if term not in covered]
        ):
            message = Message("the glossary does not cover {terms}", terms=Message.comma_list(missing))
            yield TemplateError(Location(str(path)), message)


def lesson_faults(library: LessonLibrary, files: Sequence[Path]) -> Iterator[TemplateError]:
    """What is wrong with each of these lessons."""
    glossary = _glossary(library) if files else []
    for path in files:
        try:
            lesson = Lesson(library.bank.topic_id(path.name.removesuffix(LESSON_SUFFIX)), path)
            lesson.context.parse_all_texts()
            written = {lang: _all_blocks(lesson, lang) for lang in LANGS}
        except TemplateError as fault:
            yield fault
            continue
        messages = [
            m for blocks in written.values() for m in (*untrue_lines(blocks), *miscited_values(blocks, ""))
        ]
        if path.resolve().parent.name != "lessons" and set(path.resolve().parents) & set(
            library.bank.folders
        ):
            messages.append(Message("a lesson is read only from a bank's `lessons` folder: move it there"))
        elif library.path_of(lesson.id) is None:
            messages.append(Message("`{topic}` is not a topic", topic=lesson.id))
        if path.resolve().is_relative_to(BUNDLED):
            messages += _missing_parts(library, lesson, written)
            messages += _terms_out_of_order(library, lesson, written, glossary)
            yield from _glossary_faults(lesson, glossary)
        yield from (TemplateError(Location(str(path)), message) for message in dict.fromkeys(messages))


def _all_blocks(lesson: Lesson, lang: Lang) -> Blocks:
    """The sections, the slider at every value, and the meanings of the terms."""
    parts = [section.blocks for section in lesson.sections(lang)] + lesson.meanings(lang)
    if first := lesson.slider(lang):
        parts += [frame.blocks for index in range(len(first.values)) if (frame := lesson.slider(lang, index))]
    return tuple(block for part in parts for block in part)


def _missing_parts(library: LessonLibrary, lesson: Lesson, written: dict[Lang, Blocks]) -> Iterator[Message]:
    if any(text.missing for text in lesson.context.texts):
        yield Message("a text lacks one of the two languages")
    elif word := JAPANESE.search(plain_text(written["en"])):
        yield Message("the English has Japanese in it: {text}", text=word[0][:20])
    if lesson.id in library.bank.sheets:
        return
    for name in (name for name in _SECTIONS if not getattr(lesson.spec, name)):
        yield Message("the lesson has no `{section}`", section=name)
    if lesson.id in library.bank.topics and not any(isinstance(block, Chart) for block in written["ja"]):
        yield Message("the lesson has no figure")


def _glossary(library: LessonLibrary) -> list[tuple[str, TermSpec]]:
    """Each term with the id of its lesson. A lesson that cannot be read is reported elsewhere."""
    terms = []
    for name in library.ids():
        try:
            lesson = library.get(name)
        except TemplateError:
            continue
        terms += [(name, term) for term in (lesson.spec.terms if lesson else ())]
    return terms


def _glossary_faults(lesson: Lesson, glossary: Sequence[tuple[str, TermSpec]]) -> Iterator[TemplateError]:
    for term in lesson.spec.terms:
        first = next((name for name, other in glossary if other.ja == term.ja), lesson.id)
        if first != lesson.id:
            message = Message("`{term}` is already taught in `{topic}`", term=term.ja, topic=first)
            yield TemplateError(location_of(term), message)
        if not re.fullmatch("[ぁ-んー・ ]+", term.reading):
            yield TemplateError(
                location_of(term), Message("`{term}` needs its `reading` in hiragana", term=term.ja)
            )


def _terms_out_of_order(
    library: LessonLibrary,
    lesson: Lesson,
    written: dict[Lang, Blocks],
    glossary: Sequence[tuple[str, TermSpec]],
) -> Iterator[Message]:
    """Terms that neither this lesson nor any that it rests on has taught."""
    bank = library.bank
    if lesson.id in bank.sheets:
        return
    topics = {lesson.id, *library.order.rests_on.get(lesson.id, ())}
    known = topics | {
        primer for topic in topics if topic in bank.topics for primer in bank.topics[topic].primers
    }
    for lang, blocks in written.items():
        taught_in = {getattr(term, lang).lower(): name for name, term in glossary}
        taught_in |= {
            getattr(t, lang).lower(): "" for name, t in glossary if name in known or t.everyday == "true"
        }
        # The longest term at a place is the one meant: 標準誤差 is not a use of 誤差.
        terms = "|".join(map(re.escape, sorted(taught_in, key=len, reverse=True)))
        pattern = rf"\b({terms})(?:e?s)?\b" if lang == "en" else f"({terms})"
        for found in re.findall(pattern, words(blocks).lower()) if terms else ():
            if taught_in[found]:
                yield Message(
                    "`{term}` is used before `{topic}` teaches it", term=found, topic=taught_in[found]
                )
