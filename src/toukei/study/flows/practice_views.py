"""What a practice run shows in each of its states."""

from itertools import islice

from msgspec.structs import replace

from toukei.i18n import Message
from toukei.study.context import StudyContext
from toukei.study.flows.next_step import is_stuck
from toukei.study.flows.planned_steps import PlannedLesson, PlannedQuestion
from toukei.study.flows.practice_state import PracticeMode, PracticeState
from toukei.study.flows.question_views import question_view, solution_view
from toukei.study.judging.typed_answer import can_type, typing_hint
from toukei.study.judging.verdict import Verdict
from toukei.study.model.plan import Planner
from toukei.study.model.selector import Reason
from toukei.study.reports.formatting import minutes_and_seconds
from toukei.study.reports.lessons import lesson_view_or_fault
from toukei.study.reports.plan import describe_day, recommend_topics
from toukei.study.store.choice_table import BOOKMARK
from toukei.study.views.practice import (
    PracticeClosedView,
    PracticeExampleView,
    PracticeFeedbackView,
    PracticeHeader,
    PracticeLessonView,
    PracticeQuestionView,
    PracticeSummaryView,
    PracticeView,
)
from toukei.study.views.question import ResultRow

RUN_NAMES: dict[PracticeMode, Message] = {
    "today": Message("Today's practice"),
    "placement": Message("Placement round"),
    "learn": Message("Learning a topic"),
    "quick": Message("Five spare minutes"),
    "chosen": Message("Practice"),
    "drill": Message("Habit drill"),
    "fresh": Message("New numbers"),
    "retry": Message("Same again"),
}
_REASONS: dict[Reason, Message] = {
    "review": Message("A review is due, before you forget."),
    "missed": Message("You missed this kind of question before."),
    "weak": Message("You have marks to gain in this topic."),
    "test": Message("A right answer here skips this topic's lesson."),
    "example": Message("A worked example. Follow it step by step; then it is your turn."),
    "first": Message("A first question on what you have just read."),
    "exam_level": Message("Now one at the level of the exam."),
    "easier": Message("After two misses, here is an easier one."),
    "hinted": Message("Try an easy one, with its first hint open."),
    "prerequisite": Message("A step back, to a topic that the last one rests on."),
}


def practice_view(context: StudyContext, state: PracticeState) -> PracticeView:
    """The lesson, the example, the question, its feedback, or the end."""
    tr, current = context.tr, state.current
    if current is None:
        return _summary(context, state)
    if isinstance(current, PlannedLesson):
        lesson, is_topic = lesson_view_or_fault(context, current.id), current.id in context.bank.topics
        reason = (
            ""
            if is_topic
            else tr("School mathematics that the next topic needs. Skim it if you remember it.")
        )
        header = _header(state, tr("Lesson: {title}", title=lesson.title), reason)
        return PracticeLessonView(header=header, lesson=lesson, can_test_out=is_topic)
    reason = tr(_REASONS[current.reason]) if current.reason in _REASONS else ""
    if current.reason == "example":
        title = tr("Worked example: {title}", title=context.topic_name(current.question.topic))
        solution = solution_view(context, current.question, Verdict(False))
        return PracticeExampleView(
            header=_header(state, title, reason), solution=replace(solution, result_text="")
        )
    header = _header(state, _title(context, state, current), reason)
    if state.verdict:
        return PracticeFeedbackView(
            header=header,
            solution=solution_view(context, current.question, state.verdict),
            advice=_advice(context, state, current.question.topic),
            can_admit_guess=state.verdict.correct and not state.guessed and state.mode != "retry",
            answer_id=state.answer_uid,
            is_bookmarked=bool(context.record.choices.get(BOOKMARK + state.answer_uid)),
        )
    question = context.translate(current.question)
    return PracticeQuestionView(
        header=header,
        question=question_view(question),
        typing_hint=tr(typing_hint(question)) if can_type(question) else "",
        hints=question.hints[: state.hints_shown],
        has_more_hints=state.hints_shown < len(question.hints),
    )


def _header(state: PracticeState, title: str, reason: str) -> PracticeHeader:
    return PracticeHeader(
        title=title,
        number=state.number,
        total=state.total,
        right=state.right,
        wrong=state.wrong,
        reason=reason,
        step=state.step,
    )


def _advice(context: StudyContext, state: PracticeState, topic: str) -> str:
    tr = context.tr
    if state.guessed:
        return tr("Noted as a guess. It counts for less, and comes back tomorrow.")
    if state.verdict and state.verdict.correct:
        is_aided = state.hints_shown or state.used_lesson
        return (
            tr("You had help, so this counts for less and the topic comes back sooner.") if is_aided else ""
        )
    if is_stuck(context, state, topic):
        return tr("You have missed this topic more than once in a row. Its lesson takes five minutes.")
    return ""


def _next_step(context: StudyContext, state: PracticeState) -> str:
    if not (state.is_complete and state.mode in ("placement", "today")):
        return ""
    tr, snapshot = context.tr, context.snapshot()
    if state.mode == "placement":
        advice = [
            Message("Start with {topic}: {reason}.", topic=context.topic_name(topic.id), reason=reason)
            for topic, reason in recommend_topics(context, snapshot)[:1]
        ]
        advice.append(Message("Today's practice takes you there."))
        if snapshot.exam_date is None:
            advice.append(Message('Set your exam date and minutes a day under "Exam date and plan".'))
        return tr(Message.join(advice, "\n"))
    if not state.follows_plan_of(snapshot.today):
        work = describe_day(context, Planner(snapshot).today())
        return tr("That was left from an earlier day. Today: {work}", work=work)
    tomorrow = next(islice(Planner(snapshot).days(), 1, None), None)
    if tomorrow is None:
        return tr("That is all for today.")
    return tr("That is all for today. Tomorrow: {work}", work=describe_day(context, tomorrow))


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
    return context.tr(Message.join(parts, "  "))


def _summary(context: StudyContext, state: PracticeState) -> PracticeSummaryView | PracticeClosedView:
    """A single retry needs no summary, since its result has just been seen."""
    tr, answers = context.tr, [answer for _, answer in context.record.answers.of_run(state.uid)]
    next_step = _next_step(context, state)
    if not (answers or next_step) or state.mode in ("fresh", "retry"):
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
        share_right=right / max(1, len(answers)),
        time_text=tr("Time {time}", time=minutes_and_seconds(sum(answer.seconds for answer in answers))),
        rows=tuple(rows),
        next_step=next_step,
        can_retry_missed=any(not answer.correct and answer.template in entries for answer in answers),
    )
