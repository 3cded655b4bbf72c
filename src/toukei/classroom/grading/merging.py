"""Joining one set's answers that came at different times: scanned, uploaded or typed."""

from collections.abc import Container

from toukei.classroom.grading.same_student import StudentRegister
from toukei.classroom.scanning import SCANNED_NAME
from toukei.classroom.sets.storage.set_file import SavedSet
from toukei.classroom.spreadsheets.responses import ClassAnswers, StudentAnswers
from toukei.i18n import Message


def merge_answers(earlier: ClassAnswers, later: ClassAnswers) -> ClassAnswers:
    """Both lists as one, with the later notes. If a student answered in both, the later answers count."""
    register = StudentRegister()
    papers: dict[int, StudentAnswers] = {}
    for answers in (earlier, later):
        places = register.enrol([who for who, _ in answers.class_list])
        for place, (_, index) in zip(places, answers.class_list, strict=True):
            if index is not None:
                papers[place] = answers.students[index]
    merged = ClassAnswers([], [], later.notes)
    for place, who in enumerate(register.people):
        merged.class_list.append((who, len(merged.students) if place in papers else None))
        if place in papers:
            merged.students.append(papers[place]._replace(who=who))
    return merged


def merge_scanned(earlier: ClassAnswers, scanned: ClassAnswers) -> ClassAnswers:
    """The scanned answers in place of all that were scanned before. What the tutor gave by hand stands."""
    by_hand = ClassAnswers([], [], list(scanned.notes))
    for student in earlier.students:
        if student.source != SCANNED_NAME:
            by_hand.class_list.append((student.who, len(by_hand.students)))
            by_hand.students.append(student)
    merged = merge_answers(scanned, by_hand)
    # The scanned list comes first, so its people keep their places.
    for (who, read), (_, used) in zip(scanned.class_list, merged.class_list, strict=False):
        if read is None or used is None:
            continue
        if answer_cells(scanned.students[read]) != answer_cells(merged.students[used]):
            note = Message(
                "{student} is marked by the answers that you gave, which differ from the scanned sheet",
                student=who.label,
            )
            merged.notes.append(note)
    return merged


def with_roster(answers: ClassAnswers, saved: SavedSet) -> ClassAnswers:
    """The answers in the order of the set's roster, and with all its students."""
    return merge_answers(ClassAnswers([], [(seat.person, None) for seat in saved.students], []), answers)


def without_sources(answers: ClassAnswers, sources: Container[str]) -> ClassAnswers:
    """The list without its notes, and without the students whose answers came from these sheets."""
    rest = ClassAnswers([], [], [])
    for who, place in answers.class_list:
        if place is None:
            rest.class_list.append((who, None))
        elif answers.students[place].source not in sources:
            rest.class_list.append((who, len(rest.students)))
            rest.students.append(answers.students[place])
    return rest


def answer_row(student: StudentAnswers) -> tuple[str, ...]:
    """All that a response sheet says of a student."""
    return (*student.who, student.version.name, *answer_cells(student))


def answer_cells(student: StudentAnswers) -> list[str]:
    """A student's answers, or marks, as they would be typed."""
    return ["-" if value is None else f"{value:g}" for value in student.written_marks or student.choices]
