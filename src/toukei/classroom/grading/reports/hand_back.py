"""The pages that each student gets back, and a booklet with the solutions that those have no room for."""

import tempfile
from collections import defaultdict
from collections.abc import Callable
from importlib.resources import files

from toukei.bank.bank import Bank
from toukei.classroom.formats.typesetting.joined_pdf import JoinedPdf
from toukei.classroom.formats.typesetting.key_markup import solutions_markup
from toukei.classroom.formats.typesetting.typesetter import Typesetter
from toukei.classroom.grading.marking import mark_papers
from toukei.classroom.grading.reports.hand_back_markup import StudentPages
from toukei.classroom.grading.reports.set_tables import ReportTables
from toukei.classroom.sets.problem_set import ProgressCallback
from toukei.classroom.sets.storage.restore import restore_set
from toukei.classroom.sets.storage.saved_questions import read_set_with_questions
from toukei.errors import ToukeiError
from toukei.i18n import Message

NAME = "hand-back.pdf"
SOLUTIONS_NAME = "solutions.pdf"
DEFAULT_PAGES = 2
MAX_STUDENTS = 1_000
MAX_QUESTIONS = 100


def hand_back_files(
    report: ReportTables,
    open_bank: Callable[[], Bank] = Bank,
    pages: int = DEFAULT_PAGES,
    progress: ProgressCallback | None = None,
) -> tuple[dict[str, bytes], list[Message]]:
    """The two PDFs by name, in the set's language, and notes on them. If nothing was missed there is one.

    The students are in the class list's order, and each starts on a front side. The bank serves only for
    a set that does not store its questions.
    """
    saved, students = report.marked.saved, report.results.students
    if len(students) > MAX_STUDENTS or saved.count > MAX_QUESTIONS:
        problem = Message(
            "hand-back pages are limited to {students:,} students and {questions} questions",
            students=MAX_STUDENTS,
            questions=MAX_QUESTIONS,
        )
        raise ToukeiError(problem)
    problem_set = restore_set(read_set_with_questions(report.marked.path), open_bank)
    versions, papers = {version.name: version for version in problem_set.versions}, mark_papers(report.marked)
    order = [(who, place) for who, place in report.marked.answers.class_list if place is not None]
    missed: defaultdict[str, set[int]] = defaultdict(set)
    for student, paper in zip(students, papers, strict=True):
        missed[student.version].update(answer.number for answer in paper if answer.is_miss)
    with_misses = [version for version in problem_set.versions if missed[version.name]]
    style = files(__package__).joinpath("hand_back.typ").read_text(encoding="utf-8")
    student_pages = (
        style
        + StudentPages(
            report, students[i], papers[i], versions[students[i].version].questions, pages
        ).markup()
        for _, i in order
    )
    booklets = (solutions_markup(problem_set, version, missed[version.name]) for version in with_misses)
    made, done = {}, 0
    with tempfile.TemporaryDirectory() as root:
        typesetter = Typesetter(root, saved.lang, saved.title, "".join(who.name for who, _ in order))
        for name, markups, bookmarks in (
            (NAME, student_pages, [who.label for who, _ in order]),
            (SOLUTIONS_NAME, booklets, [f"{v.name} {v.owner.name}".strip() for v in with_misses]),
        ):
            joined = JoinedPdf()
            for pdf, bookmark in zip(typesetter.pdfs(markups), bookmarks, strict=True):
                joined.add(pdf, bookmark)
                done += 1
                if progress:
                    progress(name, done / (len(order) + len(with_misses)))
            if bookmarks:
                made[name] = joined.to_bytes()
        return made, typesetter.font_notes()
