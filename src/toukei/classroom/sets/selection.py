"""Which template stands at each place of a set."""

from collections.abc import Collection, Iterable, Sequence
from itertools import cycle
from typing import NamedTuple

from toukei.bank.bank import Bank
from toukei.bank.loading.entry import TemplateEntry
from toukei.bank.selection import choose_templates
from toukei.classroom.sets.request import DEFAULT_COUNT, QuestionFilter, SetRequest
from toukei.errors import ToukeiError
from toukei.language import tr


class Place(NamedTuple):
    """A template, how many of its parts are used, and what may stand in for it: nothing, if it was named."""

    entry: TemplateEntry
    parts: int
    spares: Sequence[TemplateEntry]


def choose(bank: Bank, request: SetRequest, *, data_only: bool) -> list[Place]:
    """The places of every version, in order."""
    if request.exam:
        from toukei.bank.mock_paper import exam_paper, fits_exam

        spares = [e for e in bank.entries.values() if fits_exam(e) and bank.chapter_of(e.topic).section]
        places = [Place(entry, entry.parts, spares) for entry in exam_paper(bank, request.seed)]
        request.check(sum(place.parts for place in places), data_only=data_only)
        return places
    counts = [_count(bank, pick) for pick in request.picks]
    request.check(sum(counts), data_only=data_only)
    places = []
    for pick, count in zip(request.picks, counts, strict=True):
        named = [bank.entry(template_id) for template_id in pick.templates]
        if unfit := [entry.id for entry in named if not _fits(entry, pick)]:
            raise ToukeiError(
                tr(
                    f"{unfit[0]} は指定のレベルや形式に合いません",
                    f"`{unfit[0]}` is not of the level and style asked for",
                )
            )
        own = _cut(named if pick.topics else cycle(named), count, ())
        places += own
        if missing := count - sum(place.parts for place in own):
            pool = _pool(bank, pick)
            places += _fill(pool, {place.entry for place in places}, missing, request.seed, pool)
    return places


def without(places: Sequence[Place], failed: Collection[TemplateEntry], seed: int) -> list[Place]:
    """The places with others, of the same topic if possible, standing in for the failed templates."""
    used = {place.entry for place in places}
    mended = []
    for place in places:
        if place.entry not in failed:
            mended.append(place)
            continue
        spares = [entry for entry in place.spares if entry not in failed]
        if not spares:
            return []
        alike = [entry for entry in spares if entry.topic == place.entry.topic and entry not in used]
        stand_ins = _fill(alike or spares, used, place.parts, seed, spares)
        used.update(stand_in.entry for stand_in in stand_ins)
        mended += stand_ins
    return mended


def _count(bank: Bank, pick: QuestionFilter) -> int:
    if pick.count is not None:
        return pick.count
    named = sum(bank.entry(template_id).parts for template_id in pick.templates)
    return named if named and not pick.topics else max(DEFAULT_COUNT, named + 1)


def _fits(entry: TemplateEntry, pick: QuestionFilter) -> bool:
    return entry.level in (pick.levels or [entry.level]) and entry.style in (pick.styles or [entry.style])


def _pool(bank: Bank, pick: QuestionFilter) -> list[TemplateEntry]:
    pool = [entry for entry in bank.select(pick.topics) if _fits(entry, pick)]
    if pick.levels or pick.styles:  # The later parts of a problem have levels and styles of their own.
        pool = [entry for entry in pool if entry.parts == 1]
    if not pool:
        asked = [*pick.topics, *(f"level {level}" for level in pick.levels), *pick.styles]
        what = ", ".join(asked)
        raise ToukeiError(
            tr(f"条件に合うテンプレートがありません: {what}", f"no template matches {what or 'the request'}")
        )
    return pool


def _fill(
    pool: Sequence[TemplateEntry],
    used: Collection[TemplateEntry],
    count: int,
    seed: int,
    spares: Sequence[TemplateEntry],
) -> list[Place]:
    """Places for ``count`` questions, taking the templates not yet used first."""
    fresh = [entry for entry in pool if entry not in used]
    first = min(count, sum(entry.parts for entry in fresh))
    return _cut(
        choose_templates(fresh, first, seed) + choose_templates(pool, count - first, seed + 1), count, spares
    )


def _cut(entries: Iterable[TemplateEntry], count: int, spares: Sequence[TemplateEntry]) -> list[Place]:
    places = []
    for entry in entries:
        if count <= 0:
            break
        places.append(Place(entry, min(entry.parts, count), spares))
        count -= entry.parts
    return places
