"""Moodle XML. The versions of a question share a category, from which a quiz can draw one at random."""

from base64 import b64encode
from collections.abc import Iterator
from hashlib import sha256
from xml.etree.ElementTree import Element

from toukei.bank.loading.syllabus import BilingualName
from toukei.classroom.formats import OutputFile, labels
from toukei.classroom.formats.lms_html import LmsWriter
from toukei.classroom.formats.statistical_tables import statistical_tables
from toukei.classroom.formats.wrong_options import option_feedback
from toukei.classroom.formats.xml_tree import add, xml_document
from toukei.classroom.sets.problem_set import ProblemSet
from toukei.i18n import Translator
from toukei.question.blocks import Blocks
from toukei.question.model import Question
from toukei.render.plain.inline import one_line


def files(problem_set: ProblemSet) -> Iterator[OutputFile]:
    """One file for the question bank's import page."""
    tr, quiz = Translator(problem_set.lang), Element("quiz")
    categories: list[tuple[Element, str]] = []
    digits = max(2, len(str(len(problem_set.versions[0].questions))))
    for number, questions in enumerate(problem_set.questions_by_number(), 1):
        first = questions[0]
        topic = problem_set.topics.get(first.topic, BilingualName()).name(first.lang)
        # Moodle sorts categories by name, so the padded number keeps them in the order of the questions.
        categories.append((_add_category(quiz), f"{number:0{digits}} {topic} ({first.template})"))
        for version, question in zip(problem_set.versions, questions, strict=True):
            name = f"{labels.question_label(number, tr)} {version.name} {question.code}"
            _add_question(quiz, name, question, tr)
    if tables := statistical_tables(problem_set.tables, problem_set.lang):
        categories.append((_add_category(quiz), tr(labels.TABLES)))
        description = add(quiz, "question", type="description")
        add(description, "name/text", tr(labels.TABLES))
        text = "".join(map(LmsWriter().captioned_table, tables))
        add(add(description, "questiontext", format="html"), "text", text)
    # Moodle merges categories of equal paths, so the set's own is named after a digest of its questions.
    digest = sha256("".join(quiz.itertext()).encode()).hexdigest()[:10]
    for path, name in categories:
        path.text = f"$course$/top/{_path_step(f'{problem_set.title} [{digest}]')}/{_path_step(name)}"
    for element in quiz:
        element.tail = "\n"
    yield OutputFile("moodle.xml", xml_document(quiz))


def _add_category(quiz: Element) -> Element:
    """Start a category, and give the element that is to hold its path."""
    return add(add(quiz, "question", type="category"), "category/text")


def _path_step(name: str) -> str:
    """A slash is doubled, or dropped at an end, where it would join the separator. Moodle cuts at <."""
    return one_line(name).strip("/ ").replace("/", "//").replace("<", "＜")


def _add_question(quiz: Element, name: str, question: Question, tr: Translator) -> None:
    element = add(quiz, "question", type="multichoice")
    add(element, "name/text", one_line(name))
    _add_html(element, "questiontext", question.shared + question.text)
    _add_html(element, "generalfeedback", question.solution)
    add(element, "defaultgrade", "1")
    add(element, "single", "true")
    add(element, "shuffleanswers", "false")  # Solutions refer to the options by number.
    add(element, "answernumbering", "123")
    for number, option in enumerate(question.options, 1):
        answer = _add_html(
            element, "answer", option.body, fraction="100" if number == question.answer else "0"
        )
        _add_html(answer, "feedback", option_feedback(option, tr))


def _add_html(parent: Element, tag: str, blocks: Blocks, **attributes: str) -> Element:
    """Append a field with its text and, beside that, the images that it shows."""
    field, writer = add(parent, tag, **attributes, format="html"), LmsWriter("@@PLUGINFILE@@/")
    add(field, "text", writer.blocks(blocks))
    for name, content in writer.images.items():
        add(field, "file", b64encode(content).decode(), name=name, path="/", encoding="base64")
    return field
