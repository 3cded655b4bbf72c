"""A practice run: lessons, examples, questions with their feedback, and at the end a summary."""

import os
from collections.abc import Callable, Iterable, Sequence
from typing import Self

from msgspec.structs import replace

from toukei.bank.rng import derive_seed
from toukei.bank.selection import fresh_seed
from toukei.errors import ToukeiError
from toukei.i18n import Message
from toukei.question.model import Question
from toukei.study.context import StudyContext
from toukei.study.dates import study_day
from toukei.study.flows.agenda import AgendaSource
from toukei.study.flows.next_step import advance, show_step
from toukei.study.flows.planned_steps import PlannedLesson, PlannedQuestion
from toukei.study.flows.practice_state import PracticeMode, PracticeState, QuestionSource
from toukei.study.flows.question_sources import ChosenSource, with_new_numbers
from toukei.study.flows.saved_run import SavedRun
from toukei.study.judging.typed_answer import judge_typed
from toukei.study.judging.verdict import Verdict, judge_choice
from toukei.study.model.answer import make_answer
from toukei.study.reports.lessons import lesson_view
from toukei.study.store.answer_log import AnswerQuery
from toukei.study.store.choice_table import DAY_DONE, LESSON_READ
from toukei.study.views.lesson import LessonView
from toukei.study.views.practice import PracticeView

_FAULTS_TOLD = 3
_NO_QUESTION = Message("There is no question waiting for an answer.")


class PracticeFlow(SavedRun):
    """Each command saves the run and returns what to show. If it raises, nothing has been recorded."""

    def __init__(self, context: StudyContext, state: PracticeState) -> None:
        super().__init__(context, state)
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
        """A new run, at its first step."""
        state = PracticeState(
            uid=os.urandom(8).hex(), mode=mode, total=total, source=source, waiting=tuple(waiting)
        )
        flow = cls(context, state)
        if (first := advance(context, state)).current is None:
            faults = [fault.describe() for fault in context.faults.values()][-_FAULTS_TOLD:]
            if mode == "drill":
                raise ToukeiError(Message("No question in the bank offers this mistake."))
            raise ToukeiError(Message.join([Message("No question could be made."), *faults], "\n"))
        flow._save(first)
        return flow

    @classmethod
    def reopen(cls, context: StudyContext, uid: str) -> Self:
        """A run as it was last saved."""
        if (state := context.record.runs.newer_than(uid, 0, PracticeState)) is None:
            raise ToukeiError(Message("This practice is no longer kept. Its answers are in your record."))
        return cls(context, state)

    def choose(self, option: int) -> PracticeView:
        """Answer with an option, counted from 1."""
        return self._answer(lambda question: judge_choice(question, option))

    def type_answer(self, text: str) -> PracticeView:
        """Answer with a number. One that cannot be judged raises an error that says how to type it."""
        return self._answer(lambda question: judge_typed(question, text))

    def give_up(self) -> PracticeView:
        """Say "I don't know". It counts as a miss, and blames no mistake."""
        return self._answer(lambda question: judge_choice(question, None))

    def hint(self) -> PracticeView:
        """Show one more hint. An answer given after any counts for less, and its topic comes back sooner."""
        with self._lock:
            hints = self._context.translate(self._open_question()).hints
            if self.state.hints_shown >= len(hints):
                raise ToukeiError(Message("There are no more hints. The lesson may help."))
            return self._save(
                replace(self.state, hints_shown=self.state.hints_shown + 1), restart_clock=False
            )

    def open_lesson(self) -> LessonView:
        """The lesson of the current question. Before the answer, it counts as a hint."""
        with self._lock:
            if not isinstance(current := self.state.current, PlannedQuestion):
                raise ToukeiError(_NO_QUESTION)
            lesson = lesson_view(self._context, current.question.topic)
            self.note_lesson_opened(lesson.id)
            return lesson

    def note_lesson_opened(self, lesson_id: str) -> None:
        """Say that a lesson has been looked up. That of an unanswered question counts as a hint."""
        with self._lock:
            state = self.state
            is_help = state.question and self._context.bank.topic_id(state.question.topic) == lesson_id
            if is_help and state.verdict is None and not state.used_lesson:
                self._save(replace(state, used_lesson=True), restart_clock=False)

    def admit_guess(self) -> PracticeView:
        """Say that the right answer just given was a guess. It counts for less and comes back sooner."""
        with self._lock:
            state, answers = self.state, self._context.record.answers
            if not (state.verdict and state.verdict.correct) or state.guessed or state.mode == "retry":
                raise ToukeiError(Message("Only a right answer that has just been given can be a guess."))

            def log_guess() -> None:
                for row, answer in answers.find(AnswerQuery(uids=[state.answer_uid]), 1):
                    answers.add(answer._replace(uid=f"{answer.uid}-guessed", mode="guessed"), row)

            return self._save(replace(state, guessed=True), log_guess)

    def next(self) -> PracticeView:
        """Go on from a lesson, an example or the feedback, to the next step or to the summary."""
        context = self._context
        with self._lock:
            if isinstance(lesson := self.state.current, PlannedLesson):
                context.record.choices.decide(LESSON_READ + lesson.id, "read", context.clock())
            elif self.state.question or self.state.current is None:
                self._answered_question()
            ahead = self._drawn_ahead
            state = ahead[1] if ahead and ahead[0] is self.state else advance(context, self.state)
            now, source = context.clock(), state.source
            is_timed = isinstance(source, AgendaSource) and source.keeps_to_minutes
            if state.is_complete and is_timed and state.follows_plan_of(today := study_day(now)):
                return self._save(state, lambda: context.record.choices.decide(DAY_DONE, str(today), now))
            return self._save(state)

    def test_out(self) -> PracticeView:
        """In place of a topic's lesson, try a question at exam level. If it is missed, the lesson follows."""
        with self._lock:
            lesson, source = self.state.current, self.state.source
            if not (isinstance(lesson, PlannedLesson) and isinstance(source, AgendaSource)) or (
                lesson.id not in self._context.bank.topics
            ):
                raise ToukeiError(Message("Only a topic's lesson can be skipped by a test."))
            return self._save(
                advance(self._context, replace(self.state, source=source.with_test_of(lesson.id)))
            )

    def again(self) -> PracticeView:
        """Ask the question just answered with new numbers; the run then goes on where it was."""
        with self._lock:
            question = with_new_numbers(self._context, self._answered_question(), fresh_seed())
            return self._save(replace(show_step(self.state, question), is_extra=True))

    def finish(self) -> PracticeView:
        """End the run here. A question that has no answer is not recorded."""
        with self._lock:
            ended = replace(show_step(self.state, None), waiting=())
            try:
                return self._save(ended)
            except ToukeiError:  # Neither a full disk nor another window may keep the candidate from leaving.
                self.state = ended
                return self.view()

    def retry_missed(self) -> Self:
        """A new run of the templates that this one missed, with new numbers."""
        answers = self._context.record.answers.of_run(self.state.uid)
        return self.of_templates(
            self._context, [answer.template for _, answer in answers if not answer.correct]
        )

    @classmethod
    def of_templates(cls, context: StudyContext, templates: Iterable[str]) -> Self:
        """A run that asks each of these templates once, leaving out any that have left the bank."""
        entries = context.usable_entries()
        known = {name: entries[name] for name in templates if name in entries}
        count = sum(entry.parts for entry in known.values())
        return cls.start(context, "chosen", count, ChosenSource((), tuple(known), count, fresh_seed()))

    def draw_ahead(self) -> None:
        """Draw the next question while the feedback is being read, so that ``next`` is instant."""
        with self._lock:
            if self.state.verdict and (self._drawn_ahead is None or self._drawn_ahead[0] is not self.state):
                self._drawn_ahead = self.state, advance(self._context, self.state)

    def _open_question(self) -> Question:
        if self.state.question is None or self.state.verdict:
            raise ToukeiError(_NO_QUESTION)
        return self.state.question

    def _answered_question(self) -> Question:
        if self.state.question is None or self.state.verdict is None:
            raise ToukeiError(Message("Answer the question first."))
        return self.state.question

    def _answer(self, judge: Callable[[Question], Verdict]) -> PracticeView:
        with self._lock:
            state, record = self.state, self._context.record
            question = self._context.translate(self._open_question())
            assert isinstance(state.current, PlannedQuestion)  # _open_question has seen to it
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
                taught=record.choices.has_read(question.topic),
                hints=state.hints_shown + state.used_lesson,
            )
            answered = replace(
                state,
                current=replace(state.current, question=question),
                verdict=verdict,
                answer_uid=answer.uid,
                right=state.right + verdict.correct,
                wrong=state.wrong + (not verdict.correct),
            )
            return self._save(answered, lambda: record.answers.add(answer, record.questions.add(question)))
