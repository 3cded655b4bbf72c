"""An Anki deck. A note's identity is its question's code, so importing again adds no duplicates."""

import io
import tempfile
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

import genanki

from toukei.bank.rng import derive_seed
from toukei.classroom.formats import OutputFile
from toukei.classroom.formats.lms.lms_html import LmsWriter
from toukei.classroom.formats.wording import labels
from toukei.classroom.formats.wording.wrong_options import explain_wrong_options
from toukei.classroom.sets.problem_set import ProblemSet
from toukei.classroom.sets.sharing import QUESTIONS_IN_A_BATCH, share_map
from toukei.i18n import Lang, Translator
from toukei.question.blocks import add_label
from toukei.question.model import Question
from toukei.render.html.blocks import escape
from toukei.render.statistical_tables import statistical_tables

_NAME = "deck.apkg"
_MODEL = genanki.Model(
    1_730_214_455,
    "toukei",
    fields=[{"name": name} for name in ("Code", "Question", "Answer", "Tables")],
    templates=[
        {
            "name": "Question",
            "qfmt": "{{Question}}{{Tables}}",
            "afmt": '{{FrontSide}}<hr id="answer">{{Answer}}',
        }
    ],
    css=".card{font-family:sans-serif;font-size:18px;line-height:1.7;"
    "max-width:44em;margin:1em auto;padding:0 .6em}"
    "pre,details{overflow-x:auto;font-size:80%}details td,details th{padding:0 .4em;text-align:right}",
)


class _Card(NamedTuple):
    code: str
    topic: str
    front: str
    back: str
    tables: tuple[str, ...]
    images: dict[str, bytes]


def files(problem_set: ProblemSet) -> Iterator[OutputFile]:
    """One deck with a card for each question of every version."""
    name = f"toukei::{problem_set.title}"
    deck = genanki.Deck(2**30 + derive_seed(name) % 2**30, name)
    questions = (question for version in problem_set.versions for question in version.questions)
    total = len(problem_set.versions) * len(problem_set.points)
    images: dict[str, bytes] = {}
    for card in share_map(_card, questions, problem_set):
        fields = [escape(card.code), card.front, card.back, _tables(card.tables, problem_set.lang)]
        tag = "toukei::" + "_".join(card.topic.replace(".", "::").split())
        guid = genanki.guid_for(card.code, problem_set.lang)
        deck.add_note(genanki.Note(_MODEL, fields, tags=[tag], guid=guid, due=len(deck.notes)))
        images |= card.images
        if len(deck.notes) % QUESTIONS_IN_A_BATCH == 0:
            yield OutputFile(_NAME, b"", len(deck.notes) / total, is_continued=True)
    with tempfile.TemporaryDirectory() as scratch:
        for image, content in images.items():
            Path(scratch, image).write_bytes(content)
        package = genanki.Package(deck, [str(Path(scratch, image)) for image in images])
        package.write_to_file(buffer := io.BytesIO())  # Stamped now, or Anki would skip a corrected deck.
    yield OutputFile(_NAME, buffer.getvalue())


def _card(question: Question) -> _Card:
    writer, tr = LmsWriter(), Translator(question.lang)
    options = [add_label(option.body, mark) for mark, option in question.marked_options]
    front = "".join(map(writer.blocks, (question.shared, question.text, *options)))
    back = f"<h4>{tr(labels.ANSWER)}</h4>{writer.blocks(options[question.answer - 1] + question.solution)}"
    if reasons := "".join(map(writer.blocks, explain_wrong_options(question, tr))):
        back += f"<h4>{tr(labels.WRONG_OPTIONS)}</h4>{reasons}"
    back += f"<p><small>{writer.words(question.code)}</small></p>"
    return _Card(question.code, question.topic, front, back, question.tables, writer.images)


@cache
def _tables(names: tuple[str, ...], lang: Lang) -> str:
    """The statistical tables. Every card carries its own."""
    tr, tables = Translator(lang), "".join(map(LmsWriter().captioned_table, statistical_tables(names, lang)))
    return tables and f"<details><summary>{tr(labels.TABLES)}</summary>{tables}</details>"
