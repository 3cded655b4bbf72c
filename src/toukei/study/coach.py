"""The coach: one bank, one record and a clock, and everything that a screen asks of them."""

import time
from collections.abc import Callable, Iterator, Sequence
from datetime import date
from itertools import chain

from toukei.bank.bank import Bank
from toukei.bank.loading.entry import TemplateEntry
from toukei.bank.mock_paper import exam_paper
from toukei.bank.rng import Rng, derive_seed
from toukei.bank.selection import SEED_RANGE, choose_templates, derive_seeds
from toukei.errors import ToukeiError
from toukei.i18n import Lang
from toukei.question.model import Question
from toukei.study import outlook
from toukei.study.habits import Habit, habits, tempting
from toukei.study.log import Mode, day_of
from toukei.study.mock import Mock
from toukei.study.notebook import Note, notes
from toukei.study.progress import Progress, summarise
from toukei.study.record import Record
from toukei.study.report import MockReport, report_of
from toukei.study.run import Clock, Run, Turn
from toukei.study.selector import Pick, pick_placement, pick_today, session_size
from toukei.study.words import say

PLACEMENT_SIZE = 9
DRILL_SIZE = 5
_PLACEMENT = "placement"
_FRESH_TRIES = 10

Picker = Callable[[outlook.Outlook, Sequence[Pick], int, Rng], Pick | None]


class Coach:
    """It keeps no state of its own, so two copies of the app see each other's answers.

    With ``on_fault``, a template that fails is reported to it and taken out of the bank, and the run goes on.
    """

    def __init__(
        self,
        bank: Bank,
        record: Record,
        clock: Clock = time.time,
        on_fault: Callable[[ToukeiError], None] | None = None,
    ) -> None:
        self.bank, self.record, self.clock = bank, record, clock
        self._on_fault = on_fault
        self._pools = outlook.by_topic(bank)

    def today(self, seed: int, lang: Lang, count: int | None = None) -> Run:
        """Today's practice: twenty minutes' worth at the candidate's pace, or ``count`` questions."""
        total = count or session_size(self.record.overall().pace)
        return self._run("today", total, self._picked(pick_today, total, seed, lang))

    @property
    def needs_placement(self) -> bool:
        """Whether to offer the placement round."""
        return not self.record.overall().answered and not self.record.choice(_PLACEMENT)

    def skip_placement(self) -> None:
        """Do not offer it again."""
        self.record.set_choice(_PLACEMENT, "skipped")

    def placement(self, seed: int, lang: Lang) -> Run:
        """Three questions from each section, whose level follows the answers."""
        return self._run(
            "placement", PLACEMENT_SIZE, self._picked(pick_placement, PLACEMENT_SIZE, seed, lang)
        )

    def chosen(self, entries: Sequence[TemplateEntry], count: int, seed: int, lang: Lang) -> Run:
        """Questions from these templates, which depend on the seed and not on the record."""
        if not entries:
            raise ToukeiError("there are no templates to practise")
        return self._run("chosen", count, self._dealt(entries, count, seed, lang))

    def notebook(self, limit: int = 50, offset: int = 0) -> list[Note]:
        """Missed questions, latest first."""
        return notes(self.record, limit, offset)

    def retry(self, question: Question) -> Run:
        """A missed question as it was shown, even if its template has changed or gone."""
        return self._run("retry", 1, iter([Turn(question, "retry")]))

    def retry_fresh(self, old: Question, seed: int, lang: Lang) -> Run:
        """A question's template, or its part of one, with new numbers."""
        entry = self.bank.entry(old.template)
        for attempt in range(_FRESH_TRIES):
            parts = self.bank.questions(entry, derive_seed(seed, old.code, attempt) % SEED_RANGE, lang)
            question = parts[max(old.part - 1, 0) % len(parts)]
            if not old.given or question.given != old.given:
                break
        return self._run("fresh", 1, iter([Turn(question, "fresh")]))

    def habits(self, lang: Lang, limit: int = 10) -> list[Habit]:
        """The commonest named mistakes, across topics."""
        return habits(self.record, self.bank, lang, limit)

    def drill(self, mistake: str, seed: int, lang: Lang, count: int = DRILL_SIZE) -> Run:
        """Questions that offer this mistake."""
        questions = tempting(self.bank, self._draw, mistake, count, seed, lang)
        if (first := next(questions, None)) is None:
            raise ToukeiError(say("no drill", lang))
        return self._run("drill", count, (Turn(question, "drill") for question in chain([first], questions)))

    def start_mock(self, seed: int, lang: Lang) -> Mock:
        """A new mock exam. An unfinished one is kept."""
        while True:  # Each fault leaves the bank smaller, until it gives a paper or refuses to.
            paper = exam_paper(self.bank, seed)
            drawn = [self._draw(e, s, lang) for e, s in zip(paper, derive_seeds(paper, seed), strict=True)]
            if all(drawn):
                return Mock.start(self.record, self.clock, seed, [parts[0] for parts in drawn])

    def unfinished_mock(self) -> Mock | None:
        """The mock exam to resume, if there is one."""
        return Mock.unfinished(self.record, self.clock)

    def mock_report(self, mock: int) -> MockReport:
        """The report on a finished mock exam."""
        return report_of(self.record, mock)

    @property
    def exam_date(self) -> date | None:
        """The day of the real exam."""
        return outlook.exam_date(self.record)

    def set_exam_date(self, day: date | None, lang: Lang = "en") -> None:
        """Set or clear the day of the real exam."""
        if day and day.toordinal() < day_of(self.clock()):
            raise ToukeiError(say("date has passed", lang, day=day))
        self.record.set_choice(outlook.EXAM_DATE, day.isoformat() if day else "")

    def progress(self, lang: Lang) -> Progress:
        """Where the candidate stands now."""
        with self.record.transaction():
            return summarise(self.record, self.bank, self.look(), lang)

    def look(self) -> outlook.Outlook:
        """Each topic as it stands now."""
        return outlook.look(self.record, self.bank, self._pools, day_of(self.clock()))

    def _run(self, mode: Mode, total: int, turns: Iterator[Turn]) -> Run:
        return Run(self.record, self.clock, mode, total, turns)

    def _draw(self, entry: TemplateEntry, seed: int, lang: Lang) -> tuple[Question, ...]:
        """A template's questions; none if it is faulty."""
        try:
            return self.bank.questions(entry, seed, lang)
        except ToukeiError as fault:
            if self._on_fault is None:
                raise
            self.bank.entries.pop(entry.id, None)
            self._pools = outlook.by_topic(self.bank)
            self._on_fault(fault)
            return ()

    def _dealt(self, entries: Sequence[TemplateEntry], room: int, seed: int, lang: Lang) -> Iterator[Turn]:
        while entries and room > 0:
            dealt = choose_templates(entries, room, seed)
            for entry, own_seed in zip(dealt, derive_seeds(dealt, seed), strict=True):
                if not (parts := self._draw(entry, own_seed, lang)):
                    entries, seed = (
                        [other for other in entries if other != entry],
                        derive_seed(seed, entry.id),
                    )
                    break
                room -= len(parts)
                yield from (Turn(question, "chosen") for question in parts)

    def _picked(self, picker: Picker, room: int, seed: int, lang: Lang) -> Iterator[Turn]:
        picks: list[Pick] = []
        while room > 0:
            now = self.look()
            # With the count of answers in the key, a seed used again still brings new numbers.
            rng = Rng("pick", seed, len(picks), now.overall.answered)
            if (pick := picker(now, picks, room, rng)) is None:
                return
            if parts := self._draw(pick.entry, rng.below(SEED_RANGE), lang):
                picks.append(pick)
                room -= len(parts)
                yield from (Turn(question, pick.reason) for question in parts)
