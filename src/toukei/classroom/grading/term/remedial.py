"""A set that asks again, with new numbers, what a class or each of its students got wrong."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from typing import NamedTuple

from msgspec.structs import replace

from toukei.bank.bank import Bank
from toukei.bank.loading.template_entry import TemplateEntry
from toukei.bank.selection import prefer_copies
from toukei.classroom.formats.wording.written import WRITTEN_STYLES
from toukei.classroom.grading.results import share
from toukei.classroom.grading.term.joined_sets import StudentWork, Term
from toukei.classroom.sets.picking.earlier_sets import read_earlier_sets
from toukei.classroom.sets.problem_set import Layout, short_list
from toukei.classroom.sets.request import QuestionFilter, SetRequest, check_size
from toukei.errors import ToukeiError
from toukei.i18n import Message, Translator

DEFAULT_COUNT = 5
_LASTING_WEIGHT = 2.0
_MISTAKE_WEIGHT = 1.25
"""A named mistake is a surer sign of a wrong idea than a blank or a stray guess."""
_ABSENCE_WEIGHT = 0.5


class Gap(NamedTuple):
    """A missed question's template and topic. Each part of a problem may have a topic of its own."""

    template: str
    topic: str


def remedial_request(
    term: Term, bank: Bank, base: SetRequest, count: int = DEFAULT_COUNT, *, for_each: bool
) -> tuple[SetRequest, list[Message]]:
    """``base`` with the questions and students of a remedial set, and notes on how they were chosen."""
    check_size(len(term.students) if for_each else 1, count, data_only=False)
    gaps = [_gaps(term, student) for student in term.students]
    notes = []
    if gone := sorted({gap.template for own in gaps for gap in own} - bank.entries.keys()):
        problem = Message(
            "These templates are not in the bank, so others of their topics are used where there are any: "
            "{templates}. Your own need --bank DIR.",
            templates=short_list(gone),
        )
        notes.append(problem)
    people = [student.who for student in term.students]
    request = replace(
        base,
        title=base.title or Translator(base.lang)("Follow-up questions"),
        avoid=read_earlier_sets([marked.path for marked in term.sets], lambda: bank),
    )
    picks = [_choose(bank, own, count, base.layout) for own in (gaps if for_each else [_class_gaps(gaps)])]
    if not any(picks):
        raise ToukeiError(Message.join([Message("there is nothing to ask again"), *notes], "\n  "))
    if not for_each:
        return replace(request, picks=picks[0], students=tuple(people), versions=base.versions or 1), notes
    if spared := [who.label for who, own in zip(people, picks, strict=True) if not own]:
        notes.append(Message("Nothing to ask again, so no paper: {students}", students=short_list(spared)))
    students = tuple(who for who, own in zip(people, picks, strict=True) if own)
    return replace(request, own_picks=tuple(filter(None, picks)), students=students, versions=None), notes


def _gaps(term: Term, student: StudentWork) -> dict[Gap, float]:
    """How much a student needs each template again. Getting it right in a later set closes the gap."""
    lasting = student.lasting_mistakes()
    gaps: dict[Gap, float] = {}
    for index, marked in enumerate(term.sets):
        now: dict[Gap, float] = {}
        for answer in student.papers.get(index, ()):
            gap = Gap(answer.question.template, answer.question.topic)
            weight = (
                _LASTING_WEIGHT if answer.mistake in lasting else _MISTAKE_WEIGHT if answer.mistake else 1
            )
            lost = 0 if answer.is_right else 1 - share(answer.earned or 0, answer.max_points)
            now[gap] = max(now.get(gap, 0), weight * lost)
        for gap, need in now.items():
            earlier = gaps.pop(gap, 0)
            gaps[gap] = need and need + earlier
        if index in student.absences and marked.saved.same_templates:
            for number, question in enumerate(marked.saved.versions[0].questions, 1):
                if number not in marked.decisions.dropped:
                    gaps.setdefault(Gap(question.template, question.topic), _ABSENCE_WEIGHT)
    return {gap: need for gap, need in reversed(gaps.items()) if need}  # Among equals, the latest leads.


def _class_gaps(gaps: Iterable[dict[Gap, float]]) -> dict[Gap, float]:
    total: dict[Gap, float] = {}
    for own in gaps:
        for gap, need in own.items():
            total[gap] = total.get(gap, 0) + need
    return total


def _choose(bank: Bank, gaps: dict[Gap, float], count: int, layout: Layout) -> tuple[QuestionFilter, ...]:
    """The missed templates, then others of their topics, then the same again; in the syllabus's order."""
    ranked = sorted(gaps, key=lambda gap: -gaps[gap])
    missed = [bank.entries[gap.template] for gap in ranked if gap.template in bank.entries]
    chosen: list[TemplateEntry] = []
    left = count
    for entry in dict.fromkeys(chain(missed, _same_topic_templates(bank, ranked))):
        if entry.parts <= left and (layout != "written" or entry.style in WRITTEN_STYLES):
            chosen.append(entry)
            left -= entry.parts
    if not (chosen := chosen or missed[:1]):
        return ()
    place = {topic: place for place, topic in enumerate(bank.topics)}
    chosen.sort(key=lambda entry: (place[entry.topic], entry.level))
    return (QuestionFilter(templates=tuple(entry.id for entry in chosen), count=count),)


def _same_topic_templates(bank: Bank, gaps: Sequence[Gap]) -> Iterator[TemplateEntry]:
    """Templates of the same topics, taking turns: no harder than the missed one, and most like it first."""
    turns: list[tuple[int, TemplateEntry]] = []
    for gap in gaps:
        missed = bank.entries.get(gap.template)
        level, mistakes = (missed.level, set(missed.mistakes)) if missed else (2, set())
        alike = prefer_copies(e for e in bank.entries.values() if e.topic == gap.topic)
        alike = [e for e in alike if e.original != (missed and missed.original)]
        alike = [e for e in alike if e.level <= level and e.parts == 1 and not e.beyond]
        turns += enumerate(
            sorted(alike, key=lambda e: (-len(mistakes.intersection(e.mistakes)), e.level, e.id))
        )
    return (entry for _, entry in sorted(turns, key=lambda turn: turn[0]))
