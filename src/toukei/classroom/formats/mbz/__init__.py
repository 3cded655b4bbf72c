"""A Moodle backup of one finished quiz, in which each problem is a random draw among its versions."""

from collections.abc import Iterable, Iterator
from xml.etree.ElementTree import Element

from toukei.bank.text.free_text import free_text_blocks
from toukei.classroom.formats import OutputFile
from toukei.classroom.formats.lms.lms_problems import write_problems
from toukei.classroom.formats.lms.moodle_questions import (
    Field,
    MoodleQuestion,
    blocks_field,
    category_name,
    moodle_question,
    tables_description,
)
from toukei.classroom.formats.lms.xml_tree import xml_document, xml_pieces
from toukei.classroom.formats.lms.zip_file import zip_file
from toukei.classroom.formats.mbz.file_pool import FilePool
from toukei.classroom.formats.mbz.manifest import ACTIVITY_FOLDER, FILE_NAME, manifest
from toukei.classroom.formats.mbz.question_bank import QuizQuestionBank
from toukei.classroom.formats.mbz.quiz import RandomSlot, quiz_documents
from toukei.classroom.formats.mbz.tables_page import tables_field
from toukei.classroom.sets.problem_set import ProblemSet

_EMPTY_DOCUMENTS = {
    "roles.xml": "roles_definition",
    "scales.xml": "scales_definition",
    "outcomes.xml": "outcomes_definition",
    "groups.xml": "groups",
}


def files(problem_set: ProblemSet) -> Iterator[OutputFile]:
    """One file for a course's restore page."""
    yield OutputFile(FILE_NAME, zip_file(_members(problem_set)))


def _members(problem_set: ProblemSet) -> Iterator[tuple[str, bytes | Iterable[bytes]]]:
    pool, tables = FilePool(), tables_field(problem_set)
    title = problem_set.title.replace("<", "＜")  # Moodle strips tags from a name.
    bank, slots, description_id = QuizQuestionBank(problem_set.id, title, pool), [], None
    if problem_set.tables:
        description = tables_description(problem_set)
        _, (description_id,) = bank.add_category(description.name, [description])

    def categories() -> Iterator[bytes]:
        for problem, versions in write_problems(problem_set, moodle_question):
            questions = (_with_tables(question, tables) for question in versions)
            category_id, _ = bank.add_category(category_name(problem_set, problem), questions)
            slots.append(RandomSlot(category_id, problem.total_points, problem.numbers()))
            yield bank.take_xml()

    yield "moodle_backup.xml", xml_document(manifest(title))
    yield "questions.xml", xml_pieces(root := Element("question_categories"), root, categories())
    intro = blocks_field(free_text_blocks(problem_set.instructions)).html
    for name, document in quiz_documents(title, intro, slots, description_id, bank.category_ids):
        yield f"{ACTIVITY_FOLDER}/{name}", xml_document(document)
    yield from pool.members()
    for name, tag in _EMPTY_DOCUMENTS.items():
        yield name, xml_document(Element(tag))


def _with_tables(question: MoodleQuestion, tables: Field) -> MoodleQuestion:
    return question._replace(text=Field(question.text.html + tables.html, question.text.files | tables.files))
