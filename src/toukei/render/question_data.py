"""A question as the documented JSON object, and as plain text."""

from typing import Any

from toukei.question.model import OPTION_MARKS, Option, Question
from toukei.render.plain.blocks import plain_text
from toukei.render.plain.inline import printable

_WORDS = {"ja": ("正解", "解説", "誤答の理由"), "en": ("Answer", "Solution", "Wrong options")}


def question_data(question: Question) -> dict[str, Any]:
    """The Q of ``show --format json`` and ``generate --format json``."""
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
    options = (_option(mark, option) for mark, option in zip(OPTION_MARKS, question.options, strict=True))
    part = f"[{question.part}] " if question.part else ""
    return f"{part}{plain_text(question.text)}\n\n" + "\n".join(options)


def solution_text(question: Question) -> str:
    """The key, the solution, and the mistake behind each wrong option."""
    answer, solution, wrong = _WORDS[question.lang]
    sections = [f"{answer}: {_option(OPTION_MARKS[question.answer - 1], question.key)}  ({question.code})"]
    if question.solution:
        sections.append(f"{solution}:\n{plain_text(question.solution)}")
    reasons = [
        f"{mark} {printable(option.mistake_name)}"
        + ("" if question.style in ("statements", "sentence") else f": {plain_text(option.feedback)}")
        for mark, option in zip(OPTION_MARKS, question.options, strict=True)
        if option.mistake
    ]
    return "\n\n".join(sections + (["\n".join([f"{wrong}:", *reasons])] if reasons else []))


def _option(mark: str, option: Option) -> str:
    body = plain_text(option.body)
    return f"{mark}\n{body}" if "\n" in body else f"{mark} {body}"
