"""Making a problem set: drawing the questions of every version from the bank."""

from collections import defaultdict
from itertools import chain, count

from toukei.bank.bank import Bank
from toukei.bank.errors import TemplateError
from toukei.bank.loading.syllabus import chapter_key
from toukei.bank.loading.template_entry import TemplateEntry
from toukei.classroom.formats.wording.written import WRITTEN_STYLES
from toukei.classroom.sets.picking.lineup import LineupPlanner, PlannedProblem
from toukei.classroom.sets.picking.sampler import repeat_notes
from toukei.classroom.sets.picking.template_draws import TemplateDraws, Uses, draw_templates
from toukei.classroom.sets.points import spread_points
from toukei.classroom.sets.problem_set import (
    ProblemSet,
    ProgressCallback,
    QuestionJson,
    Version,
    new_set_id,
)
from toukei.classroom.sets.request import SetRequest
from toukei.classroom.sets.seats import deal_seats
from toukei.classroom.sets.storage.lazy_questions import MOST_DECODED, LazyQuestions
from toukei.classroom.sets.storage.stored_names import describe_mistake, topic_names
from toukei.classroom.spreadsheets.people import Person
from toukei.i18n import Message, Translator
from toukei.question.model import Question
from toukei.render.plain.inline import one_line, strip_control_characters
from toukei.table_rows import letters


def make_set(
    bank: Bank, request: SetRequest, progress: ProgressCallback | None = None, *, data_only: bool = False
) -> ProblemSet:
    """The set that was asked for. With ``data_only`` it can be written as JSON alone."""
    return _SetBuilder(bank, request, progress, data_only).build()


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
        self.drawn: dict[TemplateEntry, TemplateDraws] = {}
        self.failed: dict[TemplateEntry, TemplateError] = {}
        self.poor_fits: set[TemplateEntry] = set()
        """Templates that cannot help repeating an earlier set, or that turn out to need their options."""

    def build(self) -> ProblemSet:
        self._draw_all()
        request, tr = self.request, Translator(self.request.lang)
        title, instructions = tr("Statistics problems"), ""
        if request.exam:
            title = tr("Mock exam for Toukei Kentei Grade 2")
            instructions = tr("You have 90 minutes. You may use a plain calculator with a square root key.")
        versions = [self._version(index) for index in range(len(self.version_names))]
        title = one_line(request.title).strip() or title
        summaries = [draws.summary for draws in self.drawn.values()]
        topics = sorted({topic for summary in summaries for topic in summary.topics})
        mistakes = sorted({mistake for summary in summaries for mistake in summary.mistakes})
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
            topics={topic: topic_names(self.bank, topic) for topic in topics},
            chapters={c: topic_names(self.bank, c) for c in sorted(set(map(chapter_key, topics)))},
            mistakes={mistake: describe_mistake(self.bank, mistake) for mistake in mistakes},
            tables=frozenset(table for summary in summaries for table in summary.tables),
            separate_tables=request.separate_tables,
            avoided=request.avoid,
            notes=self._notes(),
        )

    def _draw_all(self) -> None:
        """Draw every template, with spares for one that fails or that proves to be a poor fit."""
        while True:
            uses = self._uses()
            self.drawn = {
                entry: draws for entry, draws in self.drawn.items() if draws.uses == uses.get(entry)
            }
            if self._draw_missing(uses):
                return
            for unwanted in (self.poor_fits | self.failed.keys(), self.failed):
                self.lineups = [self.planner.replace(lineup, unwanted) for lineup in self.lineups]
            for problem in chain(*self.lineups):
                if problem.entry in self.failed:
                    raise self.failed[problem.entry]

    def _lineup_of(self, index: int) -> list[PlannedProblem]:
        return self.lineups[index % len(self.lineups)]

    def _uses(self) -> dict[TemplateEntry, Uses]:
        uses: dict[TemplateEntry, Uses] = defaultdict(lambda: defaultdict(list))
        for index, name in enumerate(self.version_names):
            for problem in self._lineup_of(index):
                uses[problem.entry][name].append(problem.seed if index < len(self.lineups) else None)
        return uses

    def _draw_missing(self, uses: dict[TemplateEntry, Uses]) -> bool:
        """Draw the templates that are not drawn yet. False if it turns out that some should be replaced."""
        total = sum(len(seeds) for by_version in uses.values() for seeds in by_version.values())
        done = count(1 + sum(len(s) for draws in self.drawn.values() for s in draws.uses.values()))

        def count_problem() -> None:
            if self.progress:
                self.progress("questions", next(done) / total)

        missing = {entry: uses[entry] for entry in uses if entry not in self.drawn}
        keep_decoded = not (self.data_only or self.is_large)
        results = draw_templates(self.bank, self.request, missing, count_problem, keep_decoded=keep_decoded)
        all_serve = True
        for entry, draws in results.items():
            if isinstance(draws, TemplateError):
                self.failed[entry], all_serve = draws, False
                continue
            self.drawn[entry] = draws
            # A template of another style is here only if it was asked for, or there was nothing else.
            needs_options = draws.summary.keeps_options and entry.style in WRITTEN_STYLES
            if (needs_options or draws.summary.repeats.of_earlier_set) and entry not in self.poor_fits:
                self.poor_fits.add(entry)
                all_serve = False
        return all_serve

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
        repeats = {entry.id: draws.summary.repeats for entry, draws in self.drawn.items()}
        return [*self.planner.notes, *replaced, *repeat_notes(repeats)]
