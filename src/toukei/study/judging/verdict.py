"""The result of judging one answer."""

from msgspec import Struct

from toukei.errors import ToukeiError
from toukei.i18n import Message
from toukei.question.blocks import Blocks
from toukei.question.model import Question


class Verdict(Struct, frozen=True):
    """Whether an answer is right, and the mistake behind it. A blank has no ``chosen`` or ``typed``."""

    correct: bool
    chosen: int | None = None
    typed: str | None = None
    mistake: str | None = None
    mistake_name: str = ""
    feedback: Blocks = ()


def judge_choice(question: Question, chosen: int | None) -> Verdict:
    """The verdict on an option, counted from 1, or on none."""
    if chosen is None:
        return Verdict(False)
    if not 1 <= chosen <= len(question.options):
        raise ToukeiError(Message("there is no option {number}", number=chosen))
    option = question.options[chosen - 1]
    return Verdict(
        chosen == question.answer, chosen, None, option.mistake, option.mistake_name, option.feedback
    )
