"""A new set from a stored one: some problems are redrawn, swapped, moved or removed, and the rest kept."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from toukei.bank.bank import Bank
from toukei.bank.loading.syllabus import chapter_key
from toukei.bank.rng import derive_seed
from toukei.classroom.formats import formats_of
from toukei.classroom.sets.picking.browsing import choose_stand_in
from toukei.classroom.sets.picking.drawing import make_set
from toukei.classroom.sets.picking.earlier_sets import merge_seen, with_set
from toukei.classroom.sets.picking.lineup import styles_for
from toukei.classroom.sets.points import spread_points
from toukei.classroom.sets.problem_set import (
    Layout,
    ProblemSet,
    ProgressCallback,
    SeenQuestions,
    Version,
    new_set_id,
    tables_needed,
)
from toukei.classroom.sets.request import QuestionFilter, SetRequest
from toukei.classroom.sets.storage import set_file
from toukei.classroom.sets.storage.restore import restore_set
from toukei.classroom.sets.storage.saved_questions import problem_spans, read_set_with_questions
from toukei.errors import ToukeiError
from toukei.i18n import Message
from toukei.render.plain.inline import one_line


class Revision(Struct, frozen=True, kw_only=True):
    """What to change. A number is a question's in the stored set, and stands for its whole problem."""

    redraw: tuple[int, ...] = ()
    swap: tuple[tuple[int, str], ...] = ()
    """Each with the template or code to put there, or with "" for another template of its topic."""
    remove: tuple[int, ...] = ()
    order: tuple[int, ...] = ()
    """These come first, in this order."""
    points: tuple[float, ...] = ()
    """For the new set: one number for every question, or one for each."""
    problem_points: dict[int, tuple[float, ...]] = {}
    """By the number that a problem starts at: one number for all its parts, or one for each."""
    layout: Layout | None = None
    title: str = ""
    avoid: SeenQuestions = {}


class _Problem(NamedTuple):
    """A problem of the new set: where it is to be found, and its points."""

    source: ProblemSet
    span: slice
    points: Sequence[float]


def revised_set(
    folder: Path, revision: Revision, bank: Bank, progress: ProgressCallback | None = None
) -> ProblemSet:
    """The folder's set with these changes in every version. Students keep their versions."""
    stored = read_set_with_questions(folder / set_file.NAME)
    old = restore_set(stored, lambda: bank)
    if not old.same_templates:
        raise ToukeiError(
            Message("this set's questions were picked for each student, so it cannot be revised")
        )
    old = replace(old, layout=revision.layout or old.layout)
    spans = problem_spans(stored.plain_questions(stored.versions[0]))
    problems = {span.start: _Problem(old, span, _points_of(old, span, revision)) for span in spans}
    changed = _starts(
        problems, [*revision.redraw, *(number for number, _ in revision.swap), *revision.remove]
    )
    order = dict.fromkeys([*_starts(problems, revision.order), *problems])
    replacements = [None] * len(revision.redraw) + [template for _, template in revision.swap]
    seen = with_set(merge_seen(old.avoided, revision.avoid), old)
    for start, replacement in zip(changed, replacements, strict=False):
        pick = _pick_for(problems[start], replacement, list(problems.values()), seen, bank)
        seed = derive_seed(old.seed, old.id, start)
        request = SetRequest(seed=seed, picks=(pick,), versions=len(old.versions), lang=old.lang, avoid=seen)
        new, points = make_set(bank, request, progress), problems[start].points
        if len(new.points) != len(points):
            points = [points[0]] * len(new.points)
        problems[start] = _Problem(new, slice(0, len(points)), points)
        seen = with_set(seen, new)
    removed = changed[len(replacements) :]
    return _assemble(old, [problems[start] for start in order if start not in removed], revision)


def revised_formats(saved: set_file.SavedSet, revision: Revision) -> list[str]:
    """The formats that a set has, for its revision. Written work has no mark sheets."""
    return [name for name in formats_of(saved.files) if name != "sheets" or revision.layout != "written"]


def _points_of(old: ProblemSet, span: slice, revision: Revision) -> tuple[float, ...]:
    return spread_points(revision.problem_points.get(span.start + 1, ()), old.points[span])


def _starts(problems: dict[int, _Problem], numbers: Sequence[int]) -> list[int]:
    """Where the problem of each question starts. No problem may be meant twice."""
    start_of = {i + 1: start for start, problem in problems.items() for i in range(start, problem.span.stop)}
    starts: dict[int, None] = {}
    for number in numbers:
        if number not in start_of:
            raise ToukeiError(
                Message(
                    "there is no question {number}: the set has {count}", number=number, count=len(start_of)
                )
            )
        if start_of[number] in starts:
            raise ToukeiError(
                Message(
                    "question {number} is named twice. One number stands for all the parts of a problem.",
                    number=number,
                )
            )
        starts[start_of[number]] = None
    return list(starts)


def _pick_for(
    problem: _Problem, replacement: str | None, paper: Sequence[_Problem], seen: SeenQuestions, bank: Bank
) -> QuestionFilter:
    """What to draw in a problem's place: its own template for None, a stand-in for "", or what is named."""
    old, parts = problem.source, len(problem.points)
    first = old.versions[0].questions[problem.span.start]
    if replacement is None:
        return QuestionFilter(templates=(first.template,), count=min(parts, bank.entry(first.template).parts))
    if not replacement:
        firsts = [each.source.versions[0].questions[each.span.start] for each in paper]
        replacement = choose_stand_in(
            bank,
            first.topic,
            parts,
            on_paper={question.template for question in (*firsts, *old.versions[0].questions)},
            taught=old.topics,
            used_before=seen,
            styles=styles_for(old.layout),
            seed=derive_seed(old.seed, old.id),
        ).id
    return QuestionFilter(templates=(replacement,))


def _assemble(old: ProblemSet, problems: Sequence[_Problem], revision: Revision) -> ProblemSet:
    points = [each for problem in problems for each in problem.points]
    request = SetRequest(
        seed=old.seed, versions=len(old.versions), title=revision.title, points=revision.points
    )
    request.check_limits(len(points), data_only=False)
    versions = [
        Version(
            version.name,
            version.owner,
            [part for source, span, _ in problems for part in source.versions[index].questions[span]],
            [part for source, span, _ in problems for part in source.versions[index].encoded[span]],
        )
        for index, version in enumerate(old.versions)
    ]
    sources = [*(problem.source for problem in problems if problem.source is not old), old]
    topics = {question.topic for question in versions[0].questions}
    chapters = set(map(chapter_key, topics))
    title = one_line(revision.title).strip() or old.title
    return replace(
        old,
        id=new_set_id(old.seed, title, (seat.person for seat in old.students), versions),
        title=title,
        versions=versions,
        points=spread_points(revision.points, points),
        topics={id_: name for source in sources for id_, name in source.topics.items() if id_ in topics},
        chapters={
            id_: name for source in sources for id_, name in source.chapters.items() if id_ in chapters
        },
        mistakes={id_: mistake for source in sources for id_, mistake in source.mistakes.items()},
        tables=tables_needed(versions),
        avoided=merge_seen(old.avoided, revision.avoid),
        format_fields={},
        notes=[note for source in sources for note in source.notes],
    )
