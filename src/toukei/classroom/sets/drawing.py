"""Making a problem set: drawing the questions of every version from the bank."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple, TypeAlias

from toukei.bank.bank import Bank
from toukei.bank.errors import TemplateError
from toukei.bank.loading.syllabus import chapter_key
from toukei.bank.loading.template_entry import TemplateEntry
from toukei.classroom.sets.lazy_questions import MOST_DECODED, LazyQuestions
from toukei.classroom.sets.lineup import LineupPlanner, PlannedProblem
from toukei.classroom.sets.points import spread_points
from toukei.classroom.sets.problem_set import (
    ProblemSet,
    ProgressCallback,
    QuestionJson,
    Version,
    new_set_id,
    tables_needed,
)
from toukei.classroom.sets.request import SetRequest
from toukei.classroom.sets.sampler import TemplateSampler, repeat_notes
from toukei.classroom.sets.seats import deal_seats
from toukei.classroom.sets.set_writer import encode_question
from toukei.classroom.sets.stored_names import describe_mistake, topic_names
from toukei.classroom.spreadsheets.people import Person
from toukei.i18n import Message, Translator
from toukei.question.model import Question
from toukei.render.plain.inline import one_line, strip_control_characters
from toukei.table_rows import letters

_Uses: TypeAlias = dict[str, list[int | None]]
"""Where a template is used: by version, the seed to keep at each of its places, or None for new numbers."""


def make_set(
    bank: Bank, request: SetRequest, progress: ProgressCallback | None = None, *, data_only: bool = False
) -> ProblemSet:
    """The set that was asked for. With ``data_only`` it can be written as JSON alone."""
    return _SetBuilder(bank, request, progress, data_only).build()


class _DrawnProblem(NamedTuple):
    """The parts of one problem."""

    questions: Sequence[Question]
    encoded: list[QuestionJson]


class _TemplateDraws(NamedTuple):
    """All that has been drawn from one template."""

    uses: _Uses
    sampler: TemplateSampler
    problems: dict[str, list[_DrawnProblem]]
    """By version and use."""


class _SetBuilder:
    """Draws one template at a time, so that a failure costs only that template's draws."""

    def __init__(
        self, bank: Bank, request: SetRequest, progress: ProgressCallback | None, data_only: bool
    ) -> None:
        self.bank, self.request, self.progress, self.data_only = bank, request, progress, data_only
        self.planner = LineupPlanner(bank, request)
        self.lineups = self.planner.plan(data_only=data_only)
        self.version_names = [letters(index) for index in range(request.version_count)]
        self.is_large = len(self.version_names) * sum(p.parts for p in self.lineups[0]) > MOST_DECODED
        self.drawn: dict[TemplateEntry, _TemplateDraws] = {}
        self.failed: dict[TemplateEntry, TemplateError] = {}
        self.used_up: set[TemplateEntry] = set()
        """Templates that cannot help repeating an earlier set."""
        self.topics: set[str] = set()
        self.mistakes: set[str] = set()
        self.problems_done = 0

    def build(self) -> ProblemSet:
        self._draw_all()
        request, tr = self.request, Translator(self.request.lang)
        title, instructions = tr("Statistics problems"), ""
        if request.exam:
            title = tr("Mock exam for Toukei Kentei Grade 2")
            instructions = tr("You have 90 minutes. You may use a plain calculator with a square root key.")
        versions = [self._version(index) for index in range(len(self.version_names))]
        title = one_line(request.title).strip() or title
        return ProblemSet(
            id=new_set_id(request.seed, title, request.students, versions),
            title=title,
            instructions=strip_control_characters(request.instructions).strip() or instructions,
            lang=request.lang,
            seed=request.seed,
            versions=versions,
            points=spread_points(request.points, [p.points for p in self.lineups[0] for _ in range(p.parts)]),
            layout=request.layout,
            students=deal_seats(request.students, self.version_names),
            topics={topic: topic_names(self.bank, topic) for topic in sorted(self.topics)},
            chapters={c: topic_names(self.bank, c) for c in sorted(set(map(chapter_key, self.topics)))},
            mistakes={mistake: describe_mistake(self.bank, mistake) for mistake in sorted(self.mistakes)},
            tables=tables_needed(versions),
            separate_tables=request.separate_tables,
            avoided={entry.id: request.avoid[entry.id] for entry in self.drawn if entry.id in request.avoid},
            notes=self._notes(),
        )

    def _draw_all(self) -> None:
        """Draw every template, with spares for one that fails or that can only repeat an earlier set."""
        while True:
            uses = self._uses()
            self.drawn = {
                entry: draws for entry, draws in self.drawn.items() if draws.uses == uses.get(entry)
            }
            total = sum(len(seeds) for by_version in uses.values() for seeds in by_version.values())
            if all(
                self._draw_template(entry, uses[entry], total) for entry in uses if entry not in self.drawn
            ):
                return
            for unwanted in (self.used_up | self.failed.keys(), self.failed):
                self.lineups = [self.planner.replace(lineup, unwanted) for lineup in self.lineups]
            for problem in chain(*self.lineups):
                if problem.entry in self.failed:
                    raise self.failed[problem.entry]

    def _lineup_of(self, index: int) -> list[PlannedProblem]:
        return self.lineups[index % len(self.lineups)]

    def _uses(self) -> dict[TemplateEntry, _Uses]:
        uses: dict[TemplateEntry, _Uses] = defaultdict(lambda: defaultdict(list))
        for index, name in enumerate(self.version_names):
            for problem in self._lineup_of(index):
                uses[problem.entry][name].append(problem.seed if index < len(self.lineups) else None)
        return uses

    def _draw_template(self, entry: TemplateEntry, uses: _Uses, total: int) -> bool:
        """False if it turns out that the template should be replaced."""
        request = self.request
        sampler = TemplateSampler(
            self.bank, entry, request.seed, request.lang, request.avoid.get(entry.id, ())
        )
        try:
            problems = {
                name: [self._record(parts, total) for parts in sampler.draw(name, seeds)]
                for name, seeds in uses.items()
            }
        except TemplateError as fault:
            self.failed[entry] = fault
            return False
        self.drawn[entry] = _TemplateDraws(uses, sampler, problems)
        if sampler.repeats_earlier_set and entry not in self.used_up:
            self.used_up.add(entry)
            return False
        return True

    def _record(self, parts: Sequence[Question], total: int) -> _DrawnProblem:
        for question in parts:
            self.topics.add(question.topic)
            self.mistakes.update([option.mistake for option in question.options if option.mistake])
        self.problems_done += 1
        if self.progress:
            self.progress("questions", min(1, self.problems_done / total))
        return _DrawnProblem(
            () if self.data_only or self.is_large else parts, list(map(encode_question, parts))
        )

    def _version(self, index: int) -> Version:
        name, students, lineup = self.version_names[index], self.request.students, self._lineup_of(index)
        owner = students[index] if len(students) == len(self.version_names) else Person("")
        questions: list[Question] = []
        encoded: list[QuestionJson] = []
        waiting = {problem.entry: iter(self.drawn[problem.entry].problems[name]) for problem in lineup}
        for problem in lineup:
            drawn = next(waiting[problem.entry])
            questions.extend(drawn.questions[: problem.parts])
            encoded.extend(drawn.encoded[: problem.parts])
        is_lazy = self.is_large and not self.data_only
        return Version(name, owner, LazyQuestions(encoded) if is_lazy else questions, encoded)

    def _notes(self) -> list[Message]:
        replaced = [
            Message(
                "Replaced `{template}` in every version: {reason}", template=entry.id, reason=fault.describe()
            )
            for entry, fault in self.failed.items()
        ]
        samplers = {entry.id: draws.sampler for entry, draws in self.drawn.items()}
        return [*self.planner.notes, *replaced, *repeat_notes(samplers)]
