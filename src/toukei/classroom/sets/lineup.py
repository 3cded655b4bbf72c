"""The lineup of a set: which templates its questions come from, in order."""

from collections.abc import Collection, Iterable, Sequence
from itertools import cycle
from typing import NamedTuple

from toukei.bank.bank import Bank
from toukei.bank.loading.template_entry import TemplateEntry
from toukei.bank.selection import choose_templates
from toukei.classroom.sets.request import DEFAULT_COUNT, QuestionFilter, SetRequest
from toukei.errors import ToukeiError
from toukei.i18n import Message


class PlannedProblem(NamedTuple):
    """One use of a template in a lineup."""

    entry: TemplateEntry
    parts: int
    """How many of its parts are used. The last problem of a set may be cut short."""
    spares: Sequence[TemplateEntry]
    """The templates that may stand in for it if it fails: none, if the tutor named it."""
    points: float = 1.0
    """For each of its parts."""


def plan_lineup(bank: Bank, request: SetRequest, *, data_only: bool) -> list[PlannedProblem]:
    """The lineup that all the versions share."""
    if request.exam:
        from toukei.bank.mock_paper import choose_mock_templates, fits_exam

        spares = [e for e in bank.entries.values() if fits_exam(e) and bank.chapter_of(e.topic).section]
        lineup = [
            PlannedProblem(entry, entry.parts, spares) for entry in choose_mock_templates(bank, request.seed)
        ]
        request.check_limits(sum(problem.parts for problem in lineup), data_only=data_only)
        return lineup
    counts = [_question_count(bank, pick) for pick in request.picks]
    request.check_limits(sum(counts), data_only=data_only)
    lineup = []
    for pick, count in zip(request.picks, counts, strict=True):
        named = [bank.entry(template_id) for template_id in pick.templates]
        if unfit := [entry.id for entry in named if not _has_level_and_style(entry, pick)]:
            raise ToukeiError(
                Message("`{template}` is not of the level and style asked for", template=unfit[0])
            )
        own = _cut_to_count(named if pick.topics else cycle(named), count, ())
        if missing := count - sum(problem.parts for problem in own):
            pool = _matching_templates(bank, pick)
            own += _choose_from(pool, {p.entry for p in lineup + own}, missing, request.seed, pool)
        lineup += [problem._replace(points=pick.points) for problem in own]
    return lineup


def replace_failed(
    lineup: Sequence[PlannedProblem], failed: Collection[TemplateEntry], seed: int
) -> list[PlannedProblem]:
    """The lineup with spares, of the same topic if possible, for the failed templates; empty without any."""
    used = {problem.entry for problem in lineup}
    mended = []
    for problem in lineup:
        if problem.entry not in failed:
            mended.append(problem)
            continue
        spares = [entry for entry in problem.spares if entry not in failed]
        if not spares:
            return []
        alike = [entry for entry in spares if entry.topic == problem.entry.topic and entry not in used]
        stand_ins = _choose_from(alike or spares, used, problem.parts, seed, spares)
        used.update(stand_in.entry for stand_in in stand_ins)
        mended += [stand_in._replace(points=problem.points) for stand_in in stand_ins]
    return mended


def _question_count(bank: Bank, pick: QuestionFilter) -> int:
    if pick.count is not None:
        return pick.count
    named = sum(bank.entry(template_id).parts for template_id in pick.templates)
    return named if named and not pick.topics else max(DEFAULT_COUNT, named + 1)


def _has_level_and_style(entry: TemplateEntry, pick: QuestionFilter) -> bool:
    return entry.level in (pick.levels or [entry.level]) and entry.style in (pick.styles or [entry.style])


def _matching_templates(bank: Bank, pick: QuestionFilter) -> list[TemplateEntry]:
    pool = [entry for entry in bank.select(pick.topics) if _has_level_and_style(entry, pick)]
    if pick.levels or pick.styles:  # The later parts of a problem have levels and styles of their own.
        pool = [entry for entry in pool if entry.parts == 1]
    if not pool:
        levels = [Message("level {level}", level=level) for level in pick.levels]
        asked = [*pick.topics, *levels, *pick.styles]
        if not asked:
            raise ToukeiError(Message("there are no templates to choose from"))
        raise ToukeiError(Message("no template matches {filters}", filters=Message.comma_list(asked)))
    return pool


def _choose_from(
    pool: Sequence[TemplateEntry],
    used: Collection[TemplateEntry],
    count: int,
    seed: int,
    spares: Sequence[TemplateEntry],
) -> list[PlannedProblem]:
    """A lineup of ``count`` questions, which takes the templates not yet used first."""
    fresh = [entry for entry in pool if entry not in used]
    first = min(count, sum(entry.parts for entry in fresh))
    return _cut_to_count(
        choose_templates(fresh, first, seed) + choose_templates(pool, count - first, seed + 1), count, spares
    )


def _cut_to_count(
    entries: Iterable[TemplateEntry], count: int, spares: Sequence[TemplateEntry]
) -> list[PlannedProblem]:
    lineup = []
    for entry in entries:
        if count <= 0:
            break
        lineup.append(PlannedProblem(entry, min(entry.parts, count), spares))
        count -= entry.parts
    return lineup
