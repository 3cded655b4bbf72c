"""Moodle XML. The versions of a question share a category, from which a quiz can draw one at random."""

from base64 import b64encode
from collections.abc import Iterator
from html import escape as escape_xml

from toukei.bank.loading.syllabus import BilingualName
from toukei.classroom.formats.lms import LmsWriter
from toukei.classroom.formats.parts import appendices, by_place, diagnosis
from toukei.classroom.sets.problem_set import File, ProblemSet
from toukei.classroom.words import WORDS
from toukei.question.blocks import Blocks
from toukei.question.model import Question
from toukei.render.html.blocks import escape


def files(problem_set: ProblemSet) -> Iterator[File]:
    """One file for the question bank's import page."""
    categories: dict[tuple[str, str], list[str]] = {}
    words = WORDS[problem_set.lang]
    for number, questions in enumerate(by_place(problem_set), 1):
        first = questions[0]
        name = first.template + (f" [{first.part}]" if first.part else "")
        for version, question in zip(problem_set.versions, questions, strict=True):
            label = f"{words['number'].format(number=number)} {version.name} {question.code}"
            categories.setdefault(
                (problem_set.topics.get(first.topic, BilingualName()).name(first.lang), name), []
            ).append(_question(label, question))
    parts = ['<?xml version="1.0" encoding="UTF-8"?>', "<quiz>"]
    for path, elements in categories.items():
        parts += [_category(problem_set.title, *path), *elements]
    if tables := appendices(problem_set.tables, problem_set.lang):
        text = escape_xml("".join(map(LmsWriter().appendix, tables)))
        parts.append(_category(problem_set.title, words["tables"]))
        parts.append(
            f'<question type="description"><name><text>{words["tables"]}</text></name>'
            f'<questiontext format="html"><text>{text}</text></questiontext></question>'
        )
    yield File("moodle.xml", "\n".join([*parts, "</quiz>", ""]).encode())


def _category(*names: str) -> str:
    # A slash inside a name is doubled. One at either end would run into the separator.
    path = "/".join(name.strip("/ ").replace("/", "//") or "-" for name in names)
    return (
        f'<question type="category"><category><text>$course$/top/{escape(path)}</text></category></question>'
    )


def _question(name: str, question: Question) -> str:
    answers = "".join(
        f'<answer fraction="{100 if number == question.answer else 0}" format="html">{_text(option.body)}'
        f'<feedback format="html">{_text(diagnosis(option, question.lang))}</feedback></answer>'
        for number, option in enumerate(question.options, 1)
    )
    # The options keep their order, because solutions refer to them by number.
    return (
        f'<question type="multichoice"><name><text>{escape(name)}</text></name>'
        f'<questiontext format="html">{_text(question.shared + question.text)}</questiontext>'
        f'<generalfeedback format="html">{_text(question.solution)}</generalfeedback>'
        "<defaultgrade>1</defaultgrade><single>true</single><shuffleanswers>false</shuffleanswers>"
        f"<answernumbering>123</answernumbering>{answers}</question>"
    )


def _text(blocks: Blocks) -> str:
    """A field's text, and beside it the images that it shows."""
    writer = LmsWriter("@@PLUGINFILE@@/")
    text = f"<text>{escape_xml(writer.blocks(blocks))}</text>"
    return text + "".join(
        f'<file name="{name}" path="/" encoding="base64">{b64encode(content).decode()}</file>'
        for name, content in writer.images.items()
    )
