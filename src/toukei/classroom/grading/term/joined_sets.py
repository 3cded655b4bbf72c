"""Marked sets joined by student."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from toukei.classroom.grading.kept_results import MarkedSet
from toukei.classroom.grading.marking import MarkedAnswer, mark_papers
from toukei.classroom.grading.same_student import StudentRegister
from toukei.classroom.grading.set_marker import SetMarker
from toukei.classroom.sets.storage import set_file
from toukei.classroom.spreadsheets.people import Person
from toukei.errors import ToukeiError
from toukei.i18n import Lang, Message

MAX_SETS = 100


class StudentWork(NamedTuple):
    """All that one student did. Sets are known by their place in the term, from 0."""

    who: Person
    papers: dict[int, list[MarkedAnswer]]
    """Their answers to each set that they sat, without the dropped questions."""
    absences: list[int]
    """The sets that they were listed for and did not sit."""

    def lasting_mistakes(self) -> dict[str, list[int]]:
        """The mistakes made in two sets or more, including the last that offered them, with those sets."""
        made: dict[str, list[int]] = {}
        last_offered: dict[str, int] = {}
        for index, paper in self.papers.items():
            for mistake in dict.fromkeys(answer.mistake for answer in paper if answer.mistake):
                made.setdefault(mistake, []).append(index)
            answered = (answer for answer in paper if answer.earned is not None)
            last_offered |= {o.mistake: index for a in answered for o in a.question.options if o.mistake}
        lasting = [pair for pair in made.items() if pair[1][1:] and pair[1][-1] == last_offered[pair[0]]]
        return dict(sorted(lasting, key=lambda pair: (-len(pair[1]), pair[0])))


class Term(NamedTuple):
    """Marked sets in the order that they were sat, and everyone who was listed for any."""

    sets: list[MarkedSet]
    students: list[StudentWork]
    notes: list[Message]


def read_term(places: Sequence[Path], lang: Lang) -> Term:
    """The sets in these folders or files. One that is unmarked, or given twice, is left out with a note."""
    if len(places) > MAX_SETS:
        raise ToukeiError(
            Message("{count:,} sets is past the limit of {limit}", count=len(places), limit=MAX_SETS)
        )
    notes: list[Message] = []
    if not (sets := list(_marked_sets(places, lang, notes))):
        raise ToukeiError(Message.join([Message("there is no marked set to read"), *notes], "\n  "))
    register = StudentRegister()
    work: dict[int, StudentWork] = {}
    for index, marked in enumerate(sets):
        papers, class_list = mark_papers(marked), marked.answers.class_list
        for place, (who, own) in zip(register.enrol([who for who, _ in class_list]), class_list, strict=True):
            student = work.setdefault(place, StudentWork(who, {}, []))
            if own is None:
                student.absences.append(index)
            else:
                student.papers[index] = [answer for answer in papers[own] if answer.counts]
    for first, second in register.possible_duplicates():
        notes.append(
            Message(
                "{first} and {second} are listed apart. If they are one student, mend the name or number and "
                "mark that set again.",
                first=first.label,
                second=second.label,
            )
        )
    return Term(sets, [work[place]._replace(who=who) for place, who in enumerate(register.people)], notes)


def _marked_sets(places: Sequence[Path], lang: Lang, notes: list[Message]) -> Iterator[MarkedSet]:
    seen: set[Path] = set()
    for place in places:
        # `term/*` brings the roster and last week's gradebook along.
        if not (place.suffix == ".json" if place.is_file() else (place / set_file.NAME).exists()):
            notes.append(Message("{path} is not a set, and is left out", path=place))
            continue
        marker = SetMarker(place, lang)
        if marker.path.resolve() in seen:
            notes.append(Message("{path} is given twice, and is counted once", path=place))
            continue
        seen.add(marker.path.resolve())
        notes += _read_changed_sheets(marker)
        if marker.is_marked:
            yield marker.marked
        else:
            notes.append(Message("{path} has not been marked, and is left out", path=place))


def _read_changed_sheets(marker: SetMarker) -> list[Message]:
    """Take in what has been scanned or typed since the set was last marked, and give the notes on that."""
    changed = marker.changed_sheets()
    try:
        marker.read_changed_sheets()
    except ToukeiError as error:
        return [error.describe()]
    taken = [sheet for sheet in changed if sheet not in marker.changed_sheets()]
    return [Message("Answers that were not marked yet are taken from {path}", path=p) for p in taken]
