"""A practice run: a question, its feedback, the next question, and at the end a summary."""

import os
from collections.abc import Callable, Sequence
from typing import Self

from msgspec.structs import replace

from toukei.bank.rng import derive_seed
from toukei.bank.selection import fresh_seed
from toukei.errors import ToukeiError
from toukei.i18n import Message
from toukei.question.model import Question
from toukei.study.context import StudyContext
from toukei.study.flows.practice_state import PracticeMode, PracticeState
from toukei.study.flows.practice_views import practice_view
from toukei.study.flows.question_sources import (
    ChosenSource,
    PlannedQuestion,
    QuestionSource,
    with_new_numbers,
)
from toukei.study.flows.stopwatch import Stopwatch
from toukei.study.judging.typed_answer import judge_typed
from toukei.study.judging.verdict import Verdict, judge_choice
from toukei.study.model.answer import make_answer
from toukei.study.views.practice import PracticeView

_FAULTS_TOLD = 3


class RunMovedOn(ToukeiError):
    """Another window has taken the run further. Nothing was recorded; ``view()`` shows where it is."""


class PracticeFlow:
    """Each command saves the run and returns what to show. If it raises, nothing has been recorded."""

    def __init__(self, context: StudyContext, state: PracticeState) -> None:
        self.state = state
        self._context, self._lock = context, context.record.database.lock
        self._stopwatch = Stopwatch(context.clock)
        self._drawn_ahead: tuple[PracticeState, PracticeState] | None = None
        """A state, and the state that ``next`` makes of it."""

    @classmethod
    def start(
        cls,
        context: StudyContext,
        mode: PracticeMode,
        total: int,
        source: QuestionSource | None = None,
        waiting: Sequence[PlannedQuestion] = (),
    ) -> Self:
        """A new run, at its first question."""
        state = PracticeState(
            uid=os.urandom(8).hex(), mode=mode, total=total, source=source, waiting=tuple(waiting)
        )
        flow = cls(context, state)
        if (first := flow._advance(state)).current is None:
            faults = [fault.describe() for fault in context.faults.values()][-_FAULTS_TOLD:]
            if mode == "drill":
                raise ToukeiError(Message("No question in the bank offers this mistake."))
            raise ToukeiError(Message.join([Message("No question could be made."), *faults], "\n"))
        flow._save(first)
        return flow

    def view(self) -> PracticeView:
        """What to show now, in the reader's present language."""
        return practice_view(self._context, self.state)

    def choose(self, option: int) -> PracticeView:
        """Answer with an option, counted from 1."""
        return self._answer(lambda question: judge_choice(question, option))

    def type_answer(self, text: str) -> PracticeView:
        """Answer with a number. One that cannot be judged raises an error that says how to type it."""
        return self._answer(lambda question: judge_typed(question, text))

    def give_up(self) -> PracticeView:
        """Say "I don't know". It counts as a miss, and blames no mistake."""
        return self._answer(lambda question: judge_choice(question, None))

    def next(self) -> PracticeView:
        """Go on from the feedback to the next question, or to the summary."""
        with self._lock:
            self._answered_question()
            self.draw_ahead()
            assert self._drawn_ahead is not None  # draw_ahead has just set it
            return self._save(self._drawn_ahead[1])

    def again(self) -> PracticeView:
        """Ask the question just answered with new numbers; the run then goes on where it was."""
        with self._lock:
            question = with_new_numbers(self._context, self._answered_question(), fresh_seed())
            return self._save(replace(self.state, current=question, is_extra=True, verdict=None))

    def finish(self) -> PracticeView:
        """End the run here. A question that has no answer is not recorded."""
        with self._lock:
            ended = replace(self.state, current=None, verdict=None, waiting=())
            try:
                return self._save(ended)
            except ToukeiError:  # Neither a full disk nor another window may keep the candidate from leaving.
                self.state = ended
                return self.view()

    def retry_missed(self) -> "PracticeFlow":
        """A new run of the templates that this one missed, with new numbers."""
        context = self._context
        answers = context.record.answers.of_run(self.state.uid)
        entries = context.usable_entries()
        missed = {
            a.template: entries[a.template] for _, a in answers if not a.correct and a.template in entries
        }
        count = sum(entry.parts for entry in missed.values())
        return self.start(context, "chosen", count, ChosenSource((), tuple(missed), count, fresh_seed()))

    def draw_ahead(self) -> None:
        """Draw the next question while the feedback is being read, so that ``next`` is instant."""
        with self._lock:
            if self.state.verdict and (self._drawn_ahead is None or self._drawn_ahead[0] is not self.state):
                self._drawn_ahead = self.state, self._advance(self.state)

    def tick(self) -> None:
        """Call this every second or so, and the time for which the computer sleeps is not counted."""
        with self._lock:
            self._stopwatch.tick()

    def _answered_question(self) -> Question:
        if self.state.current is None or self.state.verdict is None:
            raise ToukeiError(Message("Answer the question first."))
        return self.state.current.question

    def _advance(self, state: PracticeState) -> PracticeState:
        room, source, waiting = state.total - state.number, state.source, state.waiting
        if room > 0 and source and not waiting:
            drawn, source = source.draw(self._context, room)
            waiting = tuple(drawn)
        if room <= 0 or not waiting:
            return replace(state, current=None, verdict=None, waiting=())
        return replace(
            state,
            source=source,
            waiting=waiting[1:],
            number=state.number + 1,
            current=waiting[0],
            is_extra=False,
            verdict=None,
        )

    def _answer(self, judge: Callable[[Question], Verdict]) -> PracticeView:
        with self._lock:
            state, record = self.state, self._context.record
            if state.current is None or state.verdict:
                raise ToukeiError(Message("There is no question waiting for an answer."))
            question = self._context.translate(state.current.question)
            verdict = judge(question)
            # The same answer to the same question has the same uid in every copy of the record.
            content = derive_seed(question.code, verdict.chosen, verdict.typed)
            answer = make_answer(
                question,
                verdict,
                uid=f"{state.uid}-{state.right + state.wrong:05}-{content % 16**8:x}",
                run=state.uid,
                mode="fresh" if state.is_extra else state.mode,
                seconds=self._stopwatch.read(),
                now=self._context.clock(),
            )
            answered = replace(
                state,
                current=replace(state.current, question=question),
                verdict=verdict,
                right=state.right + verdict.correct,
                wrong=state.wrong + (not verdict.correct),
            )
            return self._save(answered, lambda: record.answers.add(answer, record.questions.add(question)))

    def _save(self, state: PracticeState, log_answer: Callable[[], None] | None = None) -> PracticeView:
        record = self._context.record
        state = replace(state, revision=self.state.revision + 1)
        with record.transaction(write=True):
            if newer := record.runs.newer_than(state.uid, self.state.revision, PracticeState):
                self.state = newer
                self._stopwatch.reset()
                raise RunMovedOn(Message("This practice has moved on in another window."))
            if log_answer:
                log_answer()
            record.runs.save(state.uid, state.revision, state, resumable=state.mode not in ("fresh", "retry"))
        self.state = state
        self._stopwatch.reset()
        return self.view()
