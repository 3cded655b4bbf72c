"""An Anki deck. A note's identity is its question's code, so importing again adds no duplicates."""

import io
import tempfile
from collections.abc import Iterator
from pathlib import Path

import genanki

from toukei.bank.rng import derive_seed
from toukei.classroom.formats import OutputFile, labels
from toukei.classroom.formats.lms_html import LmsWriter
from toukei.classroom.formats.statistical_tables import statistical_tables
from toukei.classroom.formats.wrong_options import explain_wrong_options
from toukei.classroom.sets.problem_set import ProblemSet
from toukei.i18n import Translator
from toukei.question.blocks import add_label
from toukei.question.model import Question
from toukei.render.html.blocks import escape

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


def files(problem_set: ProblemSet) -> Iterator[OutputFile]:
    """One deck with a card for each question of every version."""
    name = f"toukei::{problem_set.title}"
    deck = genanki.Deck(2**30 + derive_seed(name) % 2**30, name)
    tr, writer, tables = Translator(problem_set.lang), LmsWriter(), {}
    for version in problem_set.versions:
        for question in version.questions:
            if question.tables not in tables:
                tables[question.tables] = _tables(question, writer, tr)
            fields = [escape(question.code), *_front_and_back(question, writer, tr), tables[question.tables]]
            tag = "toukei::" + "_".join(question.topic.replace(".", "::").split())
            guid = genanki.guid_for(question.code, question.lang)
            deck.add_note(genanki.Note(_MODEL, fields, tags=[tag], guid=guid, due=len(deck.notes)))
    with tempfile.TemporaryDirectory() as scratch:
        for image, content in writer.images.items():
            Path(scratch, image).write_bytes(content)
        package = genanki.Package(deck, [str(Path(scratch, image)) for image in writer.images])
        package.write_to_file(buffer := io.BytesIO())  # Stamped now, or Anki would skip a corrected deck.
    yield OutputFile("deck.apkg", buffer.getvalue())


def _front_and_back(question: Question, writer: LmsWriter, tr: Translator) -> tuple[str, str]:
    options = [add_label(option.body, mark) for mark, option in question.marked_options]
    front = "".join(map(writer.blocks, (question.shared, question.text, *options)))
    back = f"<h4>{tr(labels.ANSWER)}</h4>{writer.blocks(options[question.answer - 1] + question.solution)}"
    if reasons := "".join(map(writer.blocks, explain_wrong_options(question, tr))):
        back += f"<h4>{tr(labels.WRONG_OPTIONS)}</h4>{reasons}"
    return front, f"{back}<p><small>{writer.words(question.code)}</small></p>"


def _tables(question: Question, writer: LmsWriter, tr: Translator) -> str:
    """The statistical tables. Every card carries its own."""
    tables = "".join(map(writer.captioned_table, statistical_tables(question.tables, question.lang)))
    return tables and f"<details><summary>{tr(labels.TABLES)}</summary>{tables}</details>"
