"""A question as the documented JSON object, and as plain text."""

from typing import Any

from toukei.i18n import Translator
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
    }


def question_text(question: Question) -> str:
    """The question and its options, without what it shares with other parts."""
    options = (
        _option_text(mark, option) for mark, option in zip(OPTION_MARKS, question.options, strict=True)
    )
    part = f"[{question.part}] " if question.part else ""
    return f"{part}{plain_text(question.text)}\n\n" + "\n".join(options)


def solution_text(question: Question) -> str:
    """The right option, the solution, and the mistake behind each wrong option."""
    tr = Translator(question.lang)
    key = _option_text(OPTION_MARKS[question.answer - 1], question.key)
    sections = [tr("Answer: {option}  ({code})", option=key, code=question.code)]
    if question.solution:
        sections.append(tr("Solution:") + "\n" + plain_text(question.solution))
    reasons = [
        f"{mark} {strip_control_characters(option.mistake_name)}"
        + ("" if question.style in ("statements", "sentence") else f": {plain_text(option.feedback)}")
        for mark, option in zip(OPTION_MARKS, question.options, strict=True)
        if option.mistake
    ]
    return "\n\n".join(sections + (["\n".join([tr("Wrong options:"), *reasons])] if reasons else []))


def _option_text(mark: str, option: Option) -> str:
    body = plain_text(option.body)
    return f"{mark}\n{body}" if "\n" in body else f"{mark} {body}"
