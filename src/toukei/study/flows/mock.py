"""A mock exam in progress. Each change is saved as it is made, and the clock runs only while it is open."""

import os
from collections.abc import Callable
from typing import Self

from msgspec.structs import replace

from toukei.bank.selection import fresh_seed
from toukei.i18n import Message
from toukei.study.context import StudyContext
from toukei.study.dates import study_day
from toukei.study.flows.mock_questions import MockQuestions
from toukei.study.flows.practice_views import numbered_title
from toukei.study.flows.question_views import question_view
from toukei.study.flows.stopwatch import Stopwatch
from toukei.study.judging.verdict import judge_choice
from toukei.study.model.answer import make_answer
from toukei.study.model.mock_sitting import MockSitting, SheetRow
from toukei.study.reports.formatting import minutes_and_seconds
from toukei.study.reports.mock_report import MOCK_NAME, mock_report
from toukei.study.store.mock_table import StoredMock
from toukei.study.views.mock import TAKEN_OVER, MockQuestionView, MockStoppedView, MockView

_RECENT_DAYS = 14
_SAVE_EVERY = 5
"""The most seconds that a crash gives back."""
_DRAWN_AT_A_TIME = 5
"""Few enough that a key pressed meanwhile is not kept waiting."""
_SHORT_OF_TIME = 5 * 60

_REPLACED = Message(
    "The record was restored or merged, so this mock exam has stopped. Open it again to go on."
)


class MockFlow:
    """One window's hold on an exam. Opening the exam elsewhere takes it over, and this flow then stops.

    Each command returns what to show. Once time is up, any command hands the paper in instead.
    """

    def __init__(self, context: StudyContext, stored: StoredMock, *, is_resumed: bool) -> None:
        """Take hold of a stored exam, inside the transaction that read it, and start its clock."""
        self.is_resumed = is_resumed
        self._context, self._lock = context, context.record.database.lock
        self._row, self.sitting = stored.id, stored.sitting
        self._questions = MockQuestions.read(context, stored)
        self._token = os.urandom(8).hex()
        context.record.mocks.set_holder(self._row, self._token)
        self._stopwatch = Stopwatch(context.clock)
        self._ending: Callable[[], MockView] | None = None
        """Gives the view, once this flow has stopped or handed the paper in."""

    @classmethod
    def start(cls, context: StudyContext, seed: int | None, *, is_half: bool = False) -> Self:
        """A new exam, with only its first question drawn. An unfinished one is kept.

        With a seed it is the paper of ``toukei generate --exam --seed``.
        Without one, it avoids templates met lately.
        """
        record, now = context.record, context.clock()
        avoid = record.answers.recent_templates(study_day(now) - _RECENT_DAYS) if seed is None else set()
        seed = fresh_seed() if seed is None else seed
        questions = MockQuestions.choose(context, seed, avoid, is_half=is_half)
        sheet = (SheetRow(),) * len(questions.undrawn)
        tailored = is_half or bool(avoid)
        sitting = MockSitting(
            paper=os.urandom(8).hex(), seed=str(seed), started=now, sheet=sheet, tailored=tailored
        )
        with record.transaction(write=True):
            _, rows, undrawn = questions.draw_first(context, 1)
            record.mocks.set_questions(row := record.mocks.add(sitting), rows, undrawn)
            return cls(context, StoredMock(row, sitting, rows, undrawn), is_resumed=False)

    @classmethod
    def resume(cls, context: StudyContext, seed: int | None = None) -> Self | None:
        """The unfinished exam, if there is one and it does not have another seed than the one given."""
        with context.record.transaction(write=True):
            stored = context.record.mocks.unfinished()
            if stored is None or seed not in (None, int(stored.sitting.seed)):
                return None
            return cls(context, stored, is_resumed=True)

    def view(self) -> MockView:
        """What to show now, in the reader's present language."""
        with self._lock:
            if self._ending:
                return self._ending()
            tr, sitting, left = self._context.tr, self.sitting, self._seconds_left()
        flagged, blank = tuple(row.flagged for row in sitting.sheet), sitting.chosen.count(None)
        return MockQuestionView(
            title=tr(numbered_title(MOCK_NAME, sitting.place + 1, len(flagged))),
            place=sitting.place,
            question=question_view(self._context.translate(self._questions.drawn[sitting.place])),
            chosen=sitting.chosen,
            flagged=flagged,
            counts_text=tr(
                "{answered} answered, {blank} blank, {flagged} flagged",
                answered=len(flagged) - blank,
                blank=blank,
                flagged=sum(flagged),
            ),
            seconds_left=left,
            time_left_text=tr("{time} left", time=minutes_and_seconds(left)),
            is_time_short=left < _SHORT_OF_TIME,
        )

    def go_to(self, place: int) -> MockView:
        """Turn to a question; beyond either end, to that end."""
        return self._change(
            lambda sitting: replace(sitting, place=min(max(place, 0), len(sitting.sheet) - 1))
        )

    def choose(self, option: int | None) -> MockView:
        """Mark an option for the current question, or with None clear the mark."""

        def mark(sitting: MockSitting) -> MockSitting:
            judge_choice(self._questions.drawn[sitting.place], option)  # It refuses an unknown option.
            chosen_at = max(self._context.clock(), sitting.sheet[sitting.place].chosen_at + 0.001)
            return _with_current_row(sitting, chosen=option, chosen_at=chosen_at)

        return self._change(mark)

    def toggle_flag(self) -> MockView:
        """Flag the current question for review, or unflag it."""
        return self._change(lambda s: _with_current_row(s, flagged=not s.sheet[s.place].flagged))

    def tick(self) -> MockView:
        """Call this every second: it saves the clock now and then, and hands the paper in when time is up."""
        with self._lock:
            self._stopwatch.tick()
            if self._stopwatch.read() >= _SAVE_EVERY or not self._seconds_left():
                return self._change(lambda sitting: sitting)
            self._check_hold()
            return self.view()

    def draw_ahead(self) -> None:
        """Draw a few more questions while this one is being read. Call it with each ``tick``."""
        with self._lock:
            if self._questions.undrawn:
                self._change(lambda sitting: sitting, len(self._questions.drawn) + _DRAWN_AT_A_TIME)

    def pause(self) -> MockView:
        """Leave the exam, to be resumed later. It is drawn whole first, since the bank may change."""
        with self._lock:
            try:
                self._change(lambda sitting: sitting, len(self.sitting.sheet))
            finally:
                self._ending = self._ending or MockStoppedView
            return self.view()

    def hand_in(self) -> MockView:
        """Mark the paper. A blank scores nothing, and is not logged."""
        return self._change(lambda sitting: replace(sitting, finished=self._context.clock()))

    def discard(self) -> MockView:
        """Give the exam up, with its answers. It is kept hidden, so that no merge brings it back."""
        return self._change(lambda sitting: replace(sitting, finished=self._context.clock(), discarded=True))

    def _seconds_left(self) -> float:
        return max(0.0, round(self.sitting.seconds_left - self._stopwatch.read(), 6))

    def _check_hold(self) -> bool:
        """Whether this flow may still change the exam. If it may not, it stops."""
        if self._ending is None:
            holder = self._context.record.mocks.holder(self._row, self.sitting.paper)
            if holder != self._token:
                self._ending = lambda: MockStoppedView(self._context.tr(TAKEN_OVER if holder else _REPLACED))
        return self._ending is None

    def _change(self, change: Callable[[MockSitting], MockSitting], least_drawn: int = 0) -> MockView:
        """Save a change with the questions that it needs, and charge the time to the current question."""
        context = self._context
        with self._lock:
            with context.record.transaction(write=self._ending is None):
                if not self._check_hold():
                    return self.view()
                is_time_up, sitting = not self._seconds_left(), self.sitting
                spent = max(0.0, min(self._stopwatch.read(), sitting.seconds_left))
                timed = _with_current_row(sitting, seconds=sitting.sheet[sitting.place].seconds + spent)
                sitting = change(timed)
                if is_time_up and not sitting.discarded:
                    sitting = replace(timed, finished=context.clock())
                questions = self._questions.draw_first(context, max(least_drawn, sitting.questions_needed))
                if questions is not self._questions:
                    context.record.mocks.set_questions(self._row, questions.rows, questions.undrawn)
                context.record.mocks.update(self._row, sitting, self._log_answers(sitting, questions))
            self.sitting, self._questions = sitting, questions
            self._stopwatch.reset()
            if sitting.discarded:
                self._ending = MockStoppedView
            elif sitting.finished is not None:
                stored = StoredMock(self._row, sitting, questions.rows)
                self._ending = lambda: mock_report(context, stored, questions.drawn, is_time_up=is_time_up)
            return self.view()

    def _log_answers(self, sitting: MockSitting, questions: MockQuestions) -> int | None:
        """If the paper has been handed in, log its answers and return how many are right."""
        if sitting.finished is None or sitting.discarded:
            return None
        correct = 0
        for place, (question, row) in enumerate(zip(questions.drawn, sitting.sheet, strict=True)):
            if row.chosen is not None:
                answer = make_answer(
                    question,
                    judge_choice(question, row.chosen),
                    uid=sitting.answer_uid(place),
                    run=sitting.paper,
                    mode="mock",
                    seconds=row.seconds,
                    now=sitting.finished,
                    taught=self._context.record.choices.has_read(question.topic),
                )
                self._context.record.answers.add(answer, questions.rows[place])
                correct += answer.correct
        return correct


def _with_current_row(sitting: MockSitting, **changes: object) -> MockSitting:
    sheet = list(sitting.sheet)
    sheet[sitting.place] = replace(sheet[sitting.place], **changes)
    return replace(sitting, sheet=tuple(sheet))
