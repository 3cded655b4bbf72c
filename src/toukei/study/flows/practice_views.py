"""What a practice run shows in each of its states."""

from toukei.i18n import Message
from toukei.study.context import StudyContext
from toukei.study.flows.practice_state import PracticeMode, PracticeState
from toukei.study.flows.question_sources import PlannedQuestion
from toukei.study.flows.question_views import question_view, solution_view
from toukei.study.judging.typed_answer import can_type, typing_hint
from toukei.study.model.selector import Reason
from toukei.study.reports.formatting import minutes_and_seconds
from toukei.study.views.practice import (
    PracticeClosedView,
    PracticeFeedbackView,
    PracticeHeader,
    PracticeQuestionView,
    PracticeSummaryView,
    PracticeView,
)
from toukei.study.views.question import ResultRow

RUN_NAMES: dict[PracticeMode, Message] = {
    "today": Message("Today's practice"),
    "placement": Message("Placement round"),
    "chosen": Message("Practice"),
    "drill": Message("Habit drill"),
    "fresh": Message("New numbers"),
    "retry": Message("Same again"),
}
_REASONS: dict[Reason, Message] = {
    "review": Message.in_context("why a question is asked", "Review"),
    "missed": Message("Missed before"),
    "new": Message("New topic"),
    "weak": Message("Weak topic"),
}


def practice_view(context: StudyContext, state: PracticeState) -> PracticeView:
    """The question, its feedback, or the end."""
    if state.current is None:
        return _summary(context, state)
    header = PracticeHeader(
        title=_title(context, state, state.current),
        number=state.number,
        total=state.total,
        right=state.right,
        wrong=state.wrong,
    )
    if state.verdict:
        solution = solution_view(context, state.current.question, state.verdict)
        return PracticeFeedbackView(header=header, solution=solution)
    question = context.translate(state.current.question)
    hint = context.tr(typing_hint(question)) if can_type(question) else ""
    return PracticeQuestionView(header=header, question=question_view(question), typing_hint=hint)


def numbered_title(name: Message, number: int, total: int) -> Message:
    """A title such as "Practice  3 of 10"."""
    return Message("{name}  {number} of {total}", name=name, number=number, total=total)


def _title(context: StudyContext, state: PracticeState, current: PlannedQuestion) -> str:
    """It leaves out the topic, which would give the method away."""
    name = RUN_NAMES[state.mode]
    if state.is_extra:
        parts = [Message("{name}  {number}, once more", name=name, number=state.number)]
    else:
        parts = [numbered_title(name, state.number, state.total)]
    if current.question.part:
        parts.append(Message.in_context("title", "part {number}", number=current.question.part))
    if current.reason in _REASONS:
        parts.append(_REASONS[current.reason])
    return context.tr(Message.join(parts, "  "))


def _summary(context: StudyContext, state: PracticeState) -> PracticeSummaryView | PracticeClosedView:
    """A single retry needs no summary, since its result has just been seen."""
    tr, answers = context.tr, [answer for _, answer in context.record.answers.of_run(state.uid)]
    if not answers or state.mode in ("fresh", "retry"):
        return PracticeClosedView()
    right, entries = sum(answer.correct for answer in answers), context.usable_entries()
    rows = (
        ResultRow(
            number=number,
            correct=answer.correct,
            topic_name=context.topic_name(answer.topic),
            remark=context.mistake_name(answer.mistake, answer.mistake_name),
            time=minutes_and_seconds(answer.seconds),
        )
        for number, answer in enumerate(answers, 1)
    )
    return PracticeSummaryView(
        title=tr("{name}: results", name=RUN_NAMES[state.mode]),
        score_text=tr("{right} of {total} right", right=right, total=len(answers)),
        share_right=right / len(answers),
        time_text=tr("Time {time}", time=minutes_and_seconds(sum(answer.seconds for answer in answers))),
        rows=tuple(rows),
        can_retry_missed=any(not answer.correct and answer.template in entries for answer in answers),
    )
