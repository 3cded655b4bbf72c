"""Making a problem set: drawing the questions of every version from the bank."""

from collections import Counter
from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

from toukei.bank.bank import Bank
from toukei.bank.errors import TemplateError
from toukei.bank.loading.syllabus import chapter_key
from toukei.bank.loading.template_entry import TemplateEntry
from toukei.classroom.sets.lineup import plan_lineup, replace_failed
from toukei.classroom.sets.problem_set import (
    ProblemSet,
    ProgressCallback,
    QuestionJson,
    Version,
    set_id,
    tables_needed,
)
from toukei.classroom.sets.request import SetRequest
from toukei.classroom.sets.sampler import TemplateSampler, repeats_note
from toukei.classroom.sets.seats import deal_seats
from toukei.classroom.sets.set_writer import encode_question
from toukei.classroom.sets.stored_names import describe_mistake, topic_names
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


class _DrawnProblem(NamedTuple):
    """The parts of one problem."""

    questions: Sequence[Question]
    encoded: list[QuestionJson]


class _SetBuilder:
    """Draws one template at a time, so that a failure costs only that template's draws."""

    def __init__(
        self, bank: Bank, request: SetRequest, progress: ProgressCallback | None, data_only: bool
    ) -> None:
        self.bank, self.request, self.progress, self.data_only = bank, request, progress, data_only
        self.lineup = plan_lineup(bank, request, data_only=data_only)
        self.version_names = [letters(index) for index in range(request.version_count)]
        self.drawn: dict[TemplateEntry, list[list[_DrawnProblem]]] = {}
        """By template, version and use."""
        self.failed: dict[TemplateEntry, TemplateError] = {}
        self.ran_out: set[str] = set()
        self.topics: set[str] = set()
        self.mistakes: set[str] = set()
        self.problems_done = 0

    def build(self) -> ProblemSet:
        while fault := self._draw_until_fault():
            self.lineup = replace_failed(self.lineup, self.failed, self.request.seed)
            if not self.lineup:
                raise fault
        request, tr = self.request, Translator(self.request.lang)
        title, instructions = tr("Statistics problems"), ""
        if request.exam:
            title = tr("Mock exam for Toukei Kentei Grade 2")
            instructions = tr("You have 90 minutes. You may use a plain calculator with a square root key.")
        versions = [self._version(index) for index in range(len(self.version_names))]
        title = one_line(request.title).strip() or title
        names = (text.encode(errors="replace") for text in chain([title], *request.students))
        return ProblemSet(
            id=set_id(request.seed, chain(names, (q.plain for v in versions for q in v.encoded))),
            title=title,
            instructions=strip_control_characters(request.instructions).strip() or instructions,
            lang=request.lang,
            seed=request.seed,
            versions=versions,
            points=self._points(),
            layout=request.layout,
            students=deal_seats(request.students, self.version_names),
            topics={topic: topic_names(self.bank, topic) for topic in sorted(self.topics)},
            chapters={c: topic_names(self.bank, c) for c in sorted(set(map(chapter_key, self.topics)))},
            mistakes={mistake: describe_mistake(self.bank, mistake) for mistake in sorted(self.mistakes)},
            tables=tables_needed(versions),
            separate_tables=request.separate_tables,
            notes=self._notes(),
        )

    def _draw_until_fault(self) -> TemplateError | None:
        for entry, times in Counter(problem.entry for problem in self.lineup).items():
            if entry in self.drawn and len(self.drawn[entry][0]) == times:
                continue
            sampler = TemplateSampler(self.bank, entry, self.request.seed, self.request.lang)
            try:
                self.drawn[entry] = [
                    [self._record(parts) for parts in sampler.draw(name, times)]
                    for name in self.version_names
                ]
            except TemplateError as fault:
                self.failed[entry] = fault
                return fault
            if sampler.ran_out:
                self.ran_out.add(entry.id)
        return None

    def _record(self, parts: Sequence[Question]) -> _DrawnProblem:
        for question in parts:
            self.topics.add(question.topic)
            self.mistakes.update([option.mistake for option in question.options if option.mistake])
        self.problems_done += 1
        if self.progress:
            total = len(self.lineup) * len(self.version_names)
            self.progress("questions", min(1, self.problems_done / total))
        return _DrawnProblem(() if self.data_only else parts, list(map(encode_question, parts)))

    def _version(self, index: int) -> Version:
        students = self.request.students
        owner = students[index] if len(students) == len(self.version_names) else Person("")
        version = Version(self.version_names[index], owner, [], [])
        waiting = {entry: iter(versions[index]) for entry, versions in self.drawn.items()}
        for problem in self.lineup:
            drawn = next(waiting[problem.entry])
            version.questions.extend(drawn.questions[: problem.parts])
            version.encoded.extend(drawn.encoded[: problem.parts])
        return version

    def _points(self) -> tuple[float, ...]:
        planned = tuple(problem.points for problem in self.lineup for _ in range(problem.parts))
        given = self.request.points
        return given * len(planned) if len(given) == 1 else given or planned

    def _notes(self) -> list[Message]:
        notes = [
            Message(
                "Replaced `{template}` in every version: {reason}", template=entry.id, reason=fault.describe()
            )
            for entry, fault in self.failed.items()
        ]
        return notes + ([repeats_note(self.ran_out)] if self.ran_out else [])
