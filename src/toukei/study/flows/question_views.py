"""Which parts of a question, its feedback and its solution are shown."""

from contextlib import suppress
from typing import Literal

from toukei.i18n import Message
from toukei.question.model import Question
from toukei.study.context import StudyContext
from toukei.study.judging.typed_answer import UnreadableAnswer, can_type, is_key, judge_typed
from toukei.study.judging.verdict import Verdict, judge_choice
from toukei.study.views.question import QuestionView, SolutionView, WrongOptionView


def question_view(question: Question) -> QuestionView:
    """A question without its answer."""
    return QuestionView(
        shared=question.shared,
        text=question.text,
        options=tuple(option.body for option in question.options),
        style=question.style,
        part=question.part,
        tables=question.tables,
        unit=question.unit,
    )


def solution_view(context: StudyContext, question: Question, logged: Verdict) -> SolutionView:
    """An answered question in the reader's language. ``logged`` need not have the feedback."""
    tr, question = context.tr, context.translate(question)
    verdict = _explain(question, logged)
    result: Literal["right", "wrong", "unanswered"]
    remark = ""
    if verdict.correct:
        result, result_text = "right", tr(Message.in_context("verdict", "Right"))
        if verdict.typed and can_type(question) and not is_key(question, verdict.typed):
            remark = tr("Rounding on the way, or reading the tables, can make this much difference.")
    elif verdict.chosen or verdict.typed:
        result, result_text = "wrong", tr(Message.in_context("verdict", "Wrong"))
        if not verdict.mistake_name and not verdict.feedback:
            remark = tr("No named mistake leads to this answer. Compare your working with the solution.")
    else:
        result, result_text = "unanswered", tr("Not answered")
    feedback = () if verdict.correct else verdict.feedback
    return SolutionView(
        question=question_view(question),
        result=result,
        result_text=result_text,
        topic=question.topic,
        topic_name=context.topic_name(question.topic),
        chosen=verdict.chosen,
        typed=verdict.typed,
        right_option=question.answer,
        remark=remark,
        mistake_name=verdict.mistake_name,
        feedback=feedback,
        # The reason for a statement is in both, and is told once.
        solution=tuple(block for block in question.solution if block not in feedback),
        code=question.code,
        other_options=tuple(
            WrongOptionView(number=number, mistake_name=option.mistake_name, feedback=option.feedback)
            for number, option in enumerate(question.options, 1)
            if number not in (question.answer, verdict.chosen) and (option.mistake_name or option.feedback)
        ),
    )


def _explain(question: Question, logged: Verdict) -> Verdict:
    """The verdict with its feedback. The logged mark stands, even if the rules have changed."""
    if logged.typed is None:
        return judge_choice(question, logged.chosen)
    with suppress(UnreadableAnswer):
        if (verdict := judge_typed(question, logged.typed)).correct == logged.correct:
            return verdict
    return logged
