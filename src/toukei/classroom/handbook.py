"""The handbook: every primer, lesson and formula sheet, the glossary and the tables, as one PDF."""

import tempfile
from collections.abc import Iterator
from importlib.resources import files
from itertools import groupby
from typing import NamedTuple

from toukei.bank.lessons.glossary import GlossaryEntry, glossary
from toukei.bank.lessons.library import LessonLibrary
from toukei.bank.lessons.printed_lesson import EXAMPLE_HEADING, PrintedLesson, lesson_for_print
from toukei.classroom.formats.typesetting.table_pages import set_tables
from toukei.classroom.formats.typesetting.typesetter import Typesetter
from toukei.classroom.formats.wording import labels
from toukei.errors import ToukeiError
from toukei.i18n import Message, Translator
from toukei.question.blocks import Blocks, Prose
from toukei.question.model import OPTION_MARKS, Question
from toukei.render.statistical_tables import statistical_tables
from toukei.render.typst.blocks import string_literal, typst
from toukei.render.typst.options import options_typst

_TITLE = Message("A handbook for 統計検定2級")


class Handbook(NamedTuple):
    """The book, and what its maker should be told about it."""

    pdf: bytes
    notes: list[Message]


def make_handbook(library: LessonLibrary, tr: Translator) -> Handbook:
    """The book in the translator's language. A faulty lesson is left out, with a note."""
    lessons, meanings, notes = [], {}, []
    for lesson_id in library.ids():
        try:
            printed, lesson = lesson_for_print(library, lesson_id, tr.lang), library.get(lesson_id)
            meanings[lesson_id] = lesson.meanings(tr.lang) if lesson else []
            lessons.append(printed)
        except ToukeiError as fault:
            notes.append(Message("Left out: {fault}", fault=fault.describe()))
    markup = _HandbookMarkup(library, lessons, meanings, tr)
    with tempfile.TemporaryDirectory() as root:
        typesetter = Typesetter(root, tr.lang, tr(_TITLE))
        set_tables(tables := statistical_tables(("normal", "t", "chi2", "f"), tr.lang), typesetter)
        pdf = typesetter.pdf("\n\n".join(markup.book(len(tables))))
        return Handbook(pdf, notes + typesetter.font_notes())


class _HandbookMarkup:
    """Writes the book as Typst, a paragraph at a time, with the functions of ``handbook.typ``."""

    def __init__(
        self,
        library: LessonLibrary,
        lessons: list[PrintedLesson],
        meanings: dict[str, list[Blocks]],
        tr: Translator,
    ) -> None:
        self._library, self._lessons, self._meanings, self._tr = library, lessons, meanings, tr
        self._labels = {lesson.id: f"<lesson-{place}>" for place, lesson in enumerate(lessons)}

    def book(self, table_count: int) -> Iterator[str]:
        bank = self._library.bank
        yield files(__package__).joinpath("handbook.typ").read_text(encoding="utf-8")
        subtitle = Message("Lessons, formula sheets and a glossary")
        yield f"#title-page({self._literal(_TITLE)}, {self._literal(subtitle)})"
        yield f"#contents({self._literal(Message('Contents'))})"
        for title, ids in (
            (Message("The mathematics that you need"), bank.primers),
            (Message("Lessons"), bank.topics),
            (Message("Formula sheets"), bank.sheets),
        ):
            for number, lesson in enumerate((lesson for lesson in self._lessons if lesson.id in ids), 1):
                if number == 1:
                    yield f"#heading({self._literal(title)})"
                elif ids is bank.sheets:  # So that each can be printed alone.
                    yield "#pagebreak(weak: true)"
                yield from self._lesson(lesson, number if ids is bank.topics else None)
        yield from self._glossary()
        yield f"#heading({self._literal(labels.TABLES)})\n#placed-tables({table_count})"

    def _lesson(self, lesson: PrintedLesson, number: int | None) -> Iterator[str]:
        lang = self._tr.lang
        numbered = Message("Lesson {number}: {title}", number=number, title=lesson.title)
        title = self._literal(numbered) if number else string_literal(lesson.title)
        yield f"#heading(level: 2, {title}) {self._labels[lesson.id]}"
        if earlier := [name for name in lesson.prerequisites if name in self._labels]:
            links = " #h(1em) ".join(
                f"#{string_literal(self._library.title(name, lang))} (#page-of({self._labels[name]}))"
                for name in earlier
            )
            yield f"#read-first[#{self._literal(Message('Read first: {lessons}', lessons=''))} {links}]"
        for section in lesson.sections:
            if section.heading:
                yield f"#section({string_literal(section.heading)})"
            yield typst(section.blocks)
        if lesson.example:
            yield from self._example(lesson.example)

    def _example(self, question: Question) -> Iterator[str]:
        yield f"#section({self._literal(EXAMPLE_HEADING)})"
        yield typst(question.shared + question.text)
        yield options_typst(question)
        yield f'#example-answer("{OPTION_MARKS[question.answer - 1]}", {string_literal(question.code)})'
        yield typst(question.solution)

    def _glossary(self) -> Iterator[str]:
        lang = self._tr.lang
        if not (entries := [e for e in glossary(self._library, lang) if e.topic in self._labels]):
            return
        yield f"#heading({self._literal(Message('Glossary'))})\n#glossary["
        for initial, group in groupby(entries, lambda entry: entry.initial(lang)):
            yield f"#section({string_literal(initial)})"
            yield from map(self._term, group)
        yield "]"

    def _term(self, entry: GlossaryEntry) -> str:
        """Its name, its name in the other language, its lesson's page, and its meaning."""
        tr, term = self._tr, entry.term
        meaning = self._meanings[entry.topic][entry.position]
        if also := term.other_names(tr.lang):
            meaning += (Prose((tr("Also called: {names}", names=Message.comma_list(also)),)),)
        names = ", ".join(map(string_literal, (term.name(tr.lang), term.en if tr.lang == "ja" else term.ja)))
        return f"#term({names}, page-of({self._labels[entry.topic]}))[{typst(meaning)}]"

    def _literal(self, message: Message) -> str:
        return string_literal(self._tr(message))
