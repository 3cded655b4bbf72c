"""One PDF with the pages that each student gets back."""

import tempfile
from collections.abc import Callable
from importlib.resources import files

from toukei.bank.bank import Bank
from toukei.classroom.formats.joined_pdf import JoinedPdf
from toukei.classroom.formats.typesetter import Typesetter
from toukei.classroom.grading.marking import mark_papers
from toukei.classroom.grading.reports.hand_back_markup import StudentPages
from toukei.classroom.grading.reports.set_tables import ReportTables
from toukei.classroom.sets.problem_set import ProgressCallback
from toukei.classroom.sets.saved_questions import read_set_with_questions
from toukei.errors import ToukeiError
from toukei.i18n import Message

NAME = "hand-back.pdf"
DEFAULT_PAGES = 2
MAX_STUDENTS = 1_000
MAX_QUESTIONS = 100


def hand_back_pdf(
    report: ReportTables,
    open_bank: Callable[[], Bank] = Bank,
    pages: int = DEFAULT_PAGES,
    progress: ProgressCallback | None = None,
) -> tuple[bytes, list[Message]]:
    """One PDF in the set's language and the class list's order, and notes on it.

    Each student starts on a front side. The bank serves only for a set that does not store its questions.
    """
    saved, students = report.marked.saved, report.results.students
    if len(students) > MAX_STUDENTS or saved.count > MAX_QUESTIONS:
        problem = Message(
            "hand-back pages are limited to {students:,} students and {questions} questions",
            students=MAX_STUDENTS,
            questions=MAX_QUESTIONS,
        )
        raise ToukeiError(problem)
    versions, _ = read_set_with_questions(report.marked.path).decode_versions(open_bank)
    questions = {version.name: version.questions for version in versions}
    papers = mark_papers(report.marked)
    order = [(who, place) for who, place in report.marked.answers.class_list if place is not None]
    style = files(__package__).joinpath("hand_back.typ").read_text(encoding="utf-8")
    markups = (
        style + StudentPages(report, students[i], papers[i], questions[students[i].version], pages).markup()
        for _, i in order
    )
    joined = JoinedPdf()
    with tempfile.TemporaryDirectory() as root:
        typesetter = Typesetter(root, saved.lang, saved.title, "".join(who.name for who, _ in order))
        for done, (pdf, (who, _)) in enumerate(zip(typesetter.pdfs(markups), order, strict=True), 1):
            joined.add(pdf, who.label)
            if progress:
                progress(NAME, done / len(order))
        return joined.to_bytes(), typesetter.font_notes()
