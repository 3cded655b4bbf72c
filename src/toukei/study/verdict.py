"""What is made of an answer."""

from msgspec import Struct

from toukei.errors import ToukeiError
from toukei.question.blocks import Blocks
from toukei.question.model import Question


class Verdict(Struct, frozen=True):
    """With neither ``chosen`` nor ``typed``, no answer was given."""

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
        raise ToukeiError(f"there is no option {chosen}")
    option = question.options[chosen - 1]
    return Verdict(
        chosen == question.answer, chosen, None, option.mistake, option.mistake_name, option.feedback
    )
