"""The lineup of a version: which templates its questions come from, in order."""

from collections.abc import Collection, Iterable, Sequence
from itertools import chain, cycle
from typing import NamedTuple

from toukei.bank.bank import Bank
from toukei.bank.loading.schema import STYLES
from toukei.bank.loading.template_entry import TemplateEntry
from toukei.bank.selection import choose_templates, prefer_copies, split_code
from toukei.classroom.formats.wording.written import WRITTEN_STYLES
from toukei.classroom.sets.picking.taught import excluded_topics, needs_any, teaching_order
from toukei.classroom.sets.problem_set import Layout, short_list
from toukei.classroom.sets.request import DEFAULT_COUNT, QuestionFilter, SetRequest
from toukei.errors import ToukeiError
from toukei.i18n import Message
from toukei.question.model import Style


class PlannedProblem(NamedTuple):
    """One use of a template in a lineup."""

    entry: TemplateEntry
    parts: int
    """How many of its parts are used. The last problem of a set may be cut short."""
    spares: Sequence[TemplateEntry] = ()
    """The templates that may stand in for it if it fails: none, if the tutor named it."""
    points: float = 1.0
    """For each of its parts."""
    seed: int | None = None
    """The seed of a code that the tutor named. The first version has that very question."""


class LineupPlanner:
    """Chooses templates as a request asks: none on an excluded topic, and those of earlier sets last."""

    def __init__(self, bank: Bank, request: SetRequest) -> None:
        self.bank, self.request = bank, request
        self._excluded = excluded_topics(bank, request.exclude, request.up_to)
        self.notes: list[Message] = []

    def plan(self, *, data_only: bool) -> list[list[PlannedProblem]]:
        """The one lineup that all the versions share or, with ``own_picks``, a lineup for each."""
        request = self.request
        if request.exam:
            lineup = self._exam()
            request.check_limits(len(lineup), data_only=data_only)
            return [lineup]
        pick_lists = request.own_picks or (request.picks,)
        counts = {sum(map(self._question_count, picks)) for picks in pick_lists}
        if request.own_picks and (len(counts) > 1 or len(pick_lists) != request.version_count):
            raise ValueError("own_picks needs picks for each version, with as many questions in each")
        request.check_limits(counts.pop(), data_only=data_only)
        lineups = [self._from_picks(picks) for picks in pick_lists]
        if named := [p.entry.id for p in chain(*lineups) if not self._is_taught(p.entry)]:
            self.notes.append(
                Message(
                    "These are on excluded topics, and are kept because you named them: {templates}",
                    templates=short_list(list(dict.fromkeys(named))),
                )
            )
        return lineups

    def replace(
        self, lineup: Sequence[PlannedProblem], unwanted: Collection[TemplateEntry]
    ) -> list[PlannedProblem]:
        """The lineup with spares, of the same topic if possible, for unwanted templates that have any."""
        used = {problem.entry for problem in lineup}
        mended = []
        for problem in lineup:
            spares = [e for e in problem.spares if e not in unwanted] if problem.entry in unwanted else []
            if not spares:
                mended.append(problem)
                continue
            alike = [entry for entry in spares if entry.topic == problem.entry.topic and entry not in used]
            stand_ins = self._choose(alike or spares, used, problem.parts)
            used.update(stand_in.entry for stand_in in stand_ins)
            mended += [stand_in._replace(spares=spares, points=problem.points) for stand_in in stand_ins]
        return mended

    def _exam(self) -> list[PlannedProblem]:
        """A mock exam. A question on an excluded topic gives way to another of its style if there is one.

        On a written paper, so does one that cannot do without its options.
        """
        from toukei.bank.mock_paper import choose_mock_templates, fits_exam

        bank, paper = self.bank, choose_mock_templates(self.bank, self.request.seed, self.request.avoid)
        spares = self._taught(
            [e for e in bank.entries.values() if fits_exam(e) and bank.chapter_of(e.topic).section]
        )
        spares = prefer_copies(spares)
        styles = WRITTEN_STYLES if self.request.layout == "written" else STYLES
        spares = [entry for entry in spares if entry.style in styles] or spares
        chosen = [entry for entry in paper if self._is_taught(entry) and entry.style in styles]
        if left_out := [entry.style for entry in paper if entry not in chosen]:
            for style in dict.fromkeys(left_out):
                alike = [entry for entry in spares if entry.style == style and entry not in chosen]
                chosen += [p.entry for p in self._choose(alike, (), min(len(alike), left_out.count(style)))]
            chosen += [p.entry for p in self._choose(spares, chosen, len(paper) - len(chosen))]
            place = {topic: place for place, topic in enumerate(teaching_order(bank))}
            chosen.sort(key=lambda entry: (place[entry.topic], entry.level))
        if untaught := [entry for entry in paper if not self._is_taught(entry)]:
            self.notes.append(
                Message(
                    "Questions moved from excluded topics to others: {count} of {total}. "
                    "The mix of chapters is not the real exam's.",
                    count=len(untaught),
                    total=len(paper),
                )
            )
        return [PlannedProblem(entry, 1, spares) for entry in chosen]

    def _from_picks(self, picks: Sequence[QuestionFilter]) -> list[PlannedProblem]:
        lineup: list[PlannedProblem] = []
        for pick in picks:
            count, named = self._question_count(pick), self._named(pick)
            again = () if pick.topics else cycle([problem._replace(seed=None) for problem in named])
            own = _cut_to_count(chain(named, again), count)
            if missing := count - sum(problem.parts for problem in own):
                own += self._choose(self._matching(pick), {p.entry for p in lineup + own}, missing)
            lineup += [problem._replace(points=pick.points) for problem in own]
        return lineup

    def _named(self, pick: QuestionFilter) -> list[PlannedProblem]:
        named = []
        for template_id, seed in map(split_code, pick.templates):
            if not pick.has_level_and_style(entry := self.bank.entry(template_id)):
                raise ToukeiError(
                    Message("`{template}` is not of the level and style asked for", template=entry.id)
                )
            named.append(PlannedProblem(entry, entry.parts, seed=seed))
        return named

    def _question_count(self, pick: QuestionFilter) -> int:
        if pick.count is not None:
            return pick.count
        named = sum(problem.parts for problem in self._named(pick))
        return named if named and not pick.topics else max(DEFAULT_COUNT, named + 1)

    def _matching(self, pick: QuestionFilter) -> list[TemplateEntry]:
        pool = [entry for entry in self.bank.select(pick.topics) if pick.has_level_and_style(entry)]
        pool = prefer_copies(pool)
        if pick.levels or pick.styles:  # The later parts of a problem have levels and styles of their own.
            pool = [entry for entry in pool if entry.parts == 1]
        if not pool:
            levels = [Message("level {level}", level=level) for level in pick.levels]
            asked = [*pick.topics, *levels, *pick.styles]
            if not asked:
                raise ToukeiError(Message("there are no templates to choose from"))
            raise ToukeiError(Message("no template matches {filters}", filters=Message.comma_list(asked)))
        pool, styles = self._taught(pool), pick.styles or styles_for(self.request.layout)
        return [entry for entry in pool if entry.style in styles and not entry.beyond] or pool

    def _is_taught(self, entry: TemplateEntry) -> bool:
        return not needs_any(self.bank, entry, self._excluded)

    def _taught(self, pool: Sequence[TemplateEntry]) -> list[TemplateEntry]:
        if taught := list(filter(self._is_taught, pool)):
            return taught
        topics = short_list(list(dict.fromkeys(entry.topic for entry in pool)))
        raise ToukeiError(Message("every template that was asked for is excluded: {topics}", topics=topics))

    def _choose(
        self, pool: Sequence[TemplateEntry], used: Collection[TemplateEntry], count: int
    ) -> list[PlannedProblem]:
        """``count`` questions: first from new templates, then from earlier sets', then from any again."""
        seed, on_paper = self.request.seed, {entry.original for entry in used}
        unused = [entry for entry in pool if entry.original not in on_paper]
        given_before = originals(self.bank, self.request.avoid)
        chosen, left = [], count
        for from_earlier_set in (False, True):
            entries = [entry for entry in unused if (entry.original in given_before) == from_earlier_set]
            share = min(left, sum(entry.parts for entry in entries))
            chosen += choose_templates(entries, share, seed)
            left -= share
        chosen += choose_templates(pool, left, seed + 1)
        return _cut_to_count((PlannedProblem(entry, entry.parts, pool) for entry in chosen), count)


def styles_for(layout: Layout) -> Sequence[Style]:
    """The styles to pick at random. Some cannot do without options, and five charts crowd a compact side."""
    if layout == "compact":
        return [style for style in STYLES if style != "chart"]
    return WRITTEN_STYLES if layout == "written" else STYLES


def originals(bank: Bank, template_ids: Iterable[str]) -> set[str]:
    """These ids, with that of its original in place of a copy's."""
    return {bank.entries[id_].original if id_ in bank.entries else id_ for id_ in template_ids}


def _cut_to_count(problems: Iterable[PlannedProblem], count: int) -> list[PlannedProblem]:
    lineup = []
    for problem in problems:
        if count <= 0:
            break
        lineup.append(problem._replace(parts=min(problem.parts, count)))
        count -= problem.parts
    return lineup
