"""A question as the documented JSON object, and as plain text."""

from typing import Any

from toukei.i18n import Translator
from toukei.question.blocks import Block
from toukei.question.model import OPTION_MARKS, Option, Question
from toukei.render.plain.blocks import plain_text
from toukei.render.plain.inline import strip_control_characters


def question_data(question: Question) -> dict[str, Any]:
    """The question as the JSON object of ``show --format json`` and ``generate --format json``."""
    return {
        "code": question.code,
        "template": question.template,
        "topic": question.topic,
        "level": question.level,
        "style": question.style,
        "group": question.group,
        "given": question.given,
        "text": plain_text(question.shared + question.text),
        "options": [
            {
                "text": plain_text(option.body),
                "values": option.values,
                "mistake": option.mistake,
                "feedback": plain_text(option.feedback),
            }
            for option in question.options
        ],
        "answer": question.answer,
        "solution": plain_text(question.solution),
        "hints": [plain_text(hint) for hint in question.hints],
        "source": question.source,
    }


def question_text(question: Question) -> str:
    """The question and its options, without what it shares with other parts."""
    options = (_option_text(mark, option) for mark, option in question.marked_options)
    part = f"[{question.part}] " if question.part else ""
    return f"{part}{plain_text(question.text)}\n\n" + "\n".join(options)


def solution_text(question: Question) -> str:
    """The right option, the solution, and the mistake behind each wrong option."""
    tr = Translator(question.lang)
    key = _option_text(OPTION_MARKS[question.answer - 1], question.key)
    sections = [tr("Answer: {option}  ({code})", option=key, code=question.code)]
    if question.solution:
        sections.append(tr("Solution:") + "\n" + plain_text(question.solution))
    reasons, told = [], set[Block]()
    for mark, option in question.marked_options:
        feedback = option.feedback if question.has_own_feedback else ()
        if question.style == "statements":  # Several options misjudge the same statement.
            feedback = tuple(block for block in feedback if block not in told)
            told.update(feedback)
        if option.mistake or feedback:
            parts = (strip_control_characters(option.mistake_name), plain_text(feedback))
            reasons.append(f"{mark} " + ": ".join(filter(None, parts)))
    return "\n\n".join(sections + (["\n".join([tr("Wrong options:"), *reasons])] if reasons else []))


def _option_text(mark: str, option: Option) -> str:
    body = plain_text(option.body)
    return f"{mark}\n{body}" if "\n" in body else f"{mark} {body}"
