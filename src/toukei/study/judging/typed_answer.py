"""Judging a number that was typed as the answer to a ``number`` question."""

from collections.abc import Sequence
from fractions import Fraction

from toukei.errors import ToukeiError
from toukei.i18n import Message
from toukei.question.model import MethodResult, Question
from toukei.stats.numbers.exact import round_to
from toukei.study.judging.typed_number import MAX_LENGTH, TypedNumber, read_number
from toukei.study.judging.verdict import Verdict

_CALCULATOR_SLACK = Fraction(1, 1000)
"""Four significant digits, carried through steps in another order than the solution's."""
_STORED_SLACK = Fraction(1, 10**8)
"""A method's result is stored to ten significant digits."""
_TOO_FEW_DIGITS = Message("Too few digits to judge. Type more.")


class UnreadableAnswer(ToukeiError):
    """A typed answer that cannot be judged. Nothing is recorded; the candidate types again."""


def can_type(question: Question) -> bool:
    """Whether the question can be answered without its options."""
    return question.style == "number" and any(result.mistake is None for result in question.method_results)


def typing_hint(question: Question) -> Message:
    """How to type the answer: as precisely as its option would print it."""
    if (places := _key(question).places) is None:
        hint = Message("Give a fraction (1/8), or three or more digits.")
    elif places:
        hint = Message.plural(
            "Round to {count} decimal place, or give a fraction (1/8).",
            "Round to {count} decimal places, or give a fraction (1/8).",
            places,
        )
    else:
        hint = Message("Give a whole number.")
    return Message("{hint} For 25%, type 25.", hint=hint) if question.unit == "%" else hint


def judge_typed(question: Question, text: str) -> Verdict:
    """Right if a fair method gives it; otherwise wrong, with the mistake that gives it if there is one."""
    if not can_type(question):
        raise UnreadableAnswer(Message("This question is answered by choosing an option."))
    if (typed := read_number(text, question.unit)) is None:
        raise UnreadableAnswer(
            Message("That is not a number. Type the result alone, like 0.25, -1.5, 25% or 1/4.")
        )
    key = _key(question)
    fair = [Fraction(result.value) for result in question.method_results if result.mistake is None]
    mistaken = [(Fraction(result.value), result) for result in question.method_results if result.mistake]
    mistaken = [(value, mistake) for value, mistake in mistaken if _distance(value, fair)]
    mistaken = [(v, mistake) for v, mistake in mistaken if _agrees(typed, [v], key) or _rounds_to(v, typed)]
    value, mistake = min(mistaken, key=lambda pair: abs(pair[0] - typed.value), default=(None, None))
    right = Verdict(True, typed=text.strip())
    if typed.value == key.value:
        return right
    if _agrees(typed, fair, key) and (
        value is None or _distance(typed.value, fair) <= abs(typed.value - value)
    ):
        return right
    if any(_rounds_to(result, typed) for result in fair):
        if mistake is None and _significant_digits(typed) >= 2:
            return right
        raise UnreadableAnswer(_TOO_FEW_DIGITS)
    if mistake is None and any(_is_cut_short(typed, result) for result in fair):
        raise UnreadableAnswer(_TOO_FEW_DIGITS)
    if mistake is None and (confusion := _percent_confusion(question, text, typed, fair)):
        raise UnreadableAnswer(confusion)
    return _wrong_verdict(
        text.strip(), mistake if _significant_digits(typed) >= 2 or typed.value == value else None
    )


def _percent_confusion(
    question: Question, text: str, typed: TypedNumber, fair: Sequence[Fraction]
) -> Message | None:
    """What to say, if the number is right but for a factor of 100 between a share and a percentage."""
    key = _key(question)
    if _agrees(typed._replace(value=100 * typed.value), fair, key):
        if question.unit == "%":
            return Message("The unit is %: for 0.25, type 25.")
        return Message("Type it without the % sign.") if text.strip()[-1] in "%％" else None
    is_share = not question.unit and 0 < key.value < 1
    if is_share and _agrees(typed._replace(value=typed.value / 100), fair, key):
        return Message("If that is a percentage, add the % sign.")
    return None


def is_key(question: Question, text: str) -> bool:
    """Whether the typed number prints as the right option does."""
    typed, key = read_number(text, question.unit), _key(question)
    return typed is not None and key.value == (
        typed.value if key.places is None else round_to(typed.value, key.places)
    )


def _key(question: Question) -> TypedNumber:
    printed = question.key.values[0]
    return TypedNumber(Fraction(printed), None if "/" in printed else len(printed.partition(".")[2]))


def _agrees(typed: TypedNumber, results: Sequence[Fraction], key: TypedNumber) -> bool:
    """Whether the number lies among the results, or prints as one of them that is not exact as printed."""
    size = abs(results[0])
    if key.places is None:
        slack = size * (_STORED_SLACK if typed.places is None else _CALCULATOR_SLACK)
        return bool(_distance(typed.value, results) <= slack)
    printed, slack = round_to(results[0], key.places), size * _CALCULATOR_SLACK
    if printed == results[0]:  # A count of 1,200 is not 1,201.
        slack = min(slack, Fraction(1, 2 * 10**key.places))
    elif round_to(typed.value, key.places) == printed:
        return True
    return bool(_distance(typed.value, results) <= slack)


def _distance(value: Fraction, results: Sequence[Fraction]) -> Fraction:
    return max(min(results) - value, value - max(results), Fraction(0))


def _rounds_to(result: Fraction, typed: TypedNumber) -> bool:
    return typed.places is not None and bool(round_to(result, typed.places) == typed.value != 0)


def _is_cut_short(typed: TypedNumber, result: Fraction) -> bool:
    """Whether it is three or more right digits: 0.666 for 2/3, as a calculator shows it, or 1730 for 1733."""
    if typed.places is None or not typed.value:
        return False
    places = typed.places
    while places <= 0 and not typed.value % 10 ** (1 - places):
        places -= 1
    unit = Fraction(10) ** -places
    left_off = (result - typed.value) / (unit if result > 0 else -unit)
    return abs(typed.value) >= 100 * unit and -Fraction(1, 2) <= left_off < 1


def _significant_digits(typed: TypedNumber) -> int:
    if typed.places is None:
        return MAX_LENGTH
    return len(str(abs(int(typed.value * Fraction(10) ** typed.places))))


def _wrong_verdict(text: str, mistake: MethodResult | None) -> Verdict:
    if mistake is None:
        return Verdict(False, typed=text)
    return Verdict(False, None, text, mistake.mistake, mistake.mistake_name, mistake.feedback)
