"""Moodle XML. The versions of a problem share a category, from which a quiz can draw one at random."""

import re
from base64 import b64encode
from collections.abc import Iterable, Iterator
from hashlib import sha256
from xml.etree.ElementTree import Element

from toukei.bank.text.free_text import free_text_blocks
from toukei.classroom.formats import OutputFile
from toukei.classroom.formats.lms.lms_problems import ProblemVersion, write_problems
from toukei.classroom.formats.lms.moodle_questions import (
    Field,
    MoodleQuestion,
    blocks_field,
    category_name,
    moodle_question,
    tables_description,
)
from toukei.classroom.formats.lms.xml_tree import add, to_bytes, xml_pieces
from toukei.classroom.formats.wording import labels
from toukei.classroom.sets.problem_set import ProblemSet
from toukei.i18n import Translator
from toukei.render.plain.inline import one_line

_NAME = "moodle.xml"
_EMBEDDED = re.compile(r"\{#(\d+)\}")


def files(problem_set: ProblemSet) -> Iterator[OutputFile]:
    """One file for the question bank's import page."""
    written = []
    yield OutputFile(_NAME, b"", 0)
    for name, questions, share in _categories(problem_set):
        written.append((name, b"".join(questions)))
        yield OutputFile(_NAME, b"", share, is_continued=True)  # Nothing can be written before the digest.
    # Moodle merges categories of equal paths, so the set's own is named after a digest of its questions.
    digest = sha256(b"".join(sha256(questions).digest() for _, questions in written)).hexdigest()[:10]
    own = _path_step(f"{problem_set.title} [{digest}]")
    pieces = []
    for name, xml in written:
        add(
            category := Element("question", type="category"),
            "category/text",
            f"$course$/top/{own}/{_path_step(name)}",
        )
        pieces += [to_bytes(category), xml]
    for piece in xml_pieces(quiz := Element("quiz"), quiz, pieces):
        yield OutputFile(_NAME, piece, is_continued=True)


def _categories(problem_set: ProblemSet) -> Iterator[tuple[str, Iterable[bytes], float]]:
    """The name and the questions of each category, and the share of the work that is done with it."""
    tr = Translator(problem_set.lang)
    if problem_set.instructions:
        name, text = tr(labels.INSTRUCTIONS), blocks_field(free_text_blocks(problem_set.instructions))
        yield f"00 {name}", [_question_xml(MoodleQuestion("description", name, text))], 0
    for problem, versions in write_problems(problem_set, _version_xml):
        yield category_name(problem_set, problem), versions, problem.last / len(problem_set.points)
    if problem_set.tables:
        yield tr(labels.TABLES), [_question_xml(tables_description(problem_set))], 1


def _version_xml(each: ProblemVersion, tr: Translator) -> bytes:
    return _question_xml(moodle_question(each, tr))


def _path_step(name: str) -> str:
    """A slash is doubled, or dropped at an end, where it would join the separator. Moodle cuts at <."""
    return one_line(name).strip("/ ").replace("/", "//").replace("<", "＜")


def _question_xml(question: MoodleQuestion) -> bytes:
    element = Element("question", type="cloze" if question.embedded else question.kind)
    element.tail = "\n"
    add(element, "name/text", question.name)
    html = _EMBEDDED.sub(lambda match: question.embedded[int(match[1]) - 1].source, question.text.html)
    _add_field(element, "questiontext", Field(html, question.text.files))
    _add_field(element, "generalfeedback", question.solution)
    add(element, "defaultgrade", f"{question.points:g}")
    if question.choices:
        add(element, "single", "true")
        add(element, "shuffleanswers", "false")  # Solutions refer to the options by their marks.
        add(element, "answernumbering", "none")
        add(element, "showstandardinstruction", "0")
    for choice in question.choices:
        answer = _add_field(element, "answer", choice.text, fraction="100" if choice.is_key else "0")
        _add_field(answer, "feedback", choice.feedback)
    return to_bytes(element)


def _add_field(parent: Element, tag: str, field: Field, **attributes: str) -> Element:
    """Append a field with its text and, beside that, the images that it shows."""
    element = add(parent, tag, **attributes, format="html")
    add(element, "text", field.html)
    for name, content in field.files.items():
        add(element, "file", b64encode(content).decode(), name=name, path="/", encoding="base64")
    return element
