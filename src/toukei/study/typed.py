"""Typed answers to ``number`` questions: reading them as people type them, and judging them."""

import re
import unicodedata
from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from toukei.errors import ToukeiError
from toukei.question.model import MethodResult, Question
from toukei.stats.numbers.exact import round_to
from toukei.study.verdict import Verdict
from toukei.study.words import say

MAX_LENGTH = 40
_CALCULATOR_SLACK = Fraction(1, 1000)
"""Four significant digits, carried through steps in another order than the solution's."""
_LANDING_SLACK = Fraction(1, 10**8)
"""A landing is stored to ten significant digits."""

# A Japanese input method gives ー, 。 and 、 for the keys -, . and ,.
_LOOK_ALIKES = str.maketrans("−ー‐‑–—―。、÷⁄", "-------.,//")
_DECIMAL = r"(?:[1-9][0-9]{0,2}(?:,[0-9]{3})+|[0-9]+)(?:\.[0-9]*)?|\.[0-9]+"
_NUMBER = re.compile(rf"=? *([-+]?) *({_DECIMAL})(?:[eE]([-+]?[0-9]{{1,2}})| *(/|分の) *({_DECIMAL}))? *(%?)")


class Unreadable(ToukeiError):
    """A typed answer that cannot be judged. Nothing is recorded; the candidate types again."""


class Reading(NamedTuple):
    """A typed number. A fraction has no ``places``."""

    value: Fraction
    places: int | None


def can_type(question: Question) -> bool:
    """Whether the question can be answered without its options."""
    return question.style == "number" and any(landing.mistake is None for landing in question.method_results)


def hint(question: Question) -> str:
    """How to type the answer: as precisely as its option would print it."""
    places, lang = _key(question).places, question.lang
    form = "as fraction" if places is None else "to places" if places else "to whole"
    return say(form, lang, places=places) + (say("percent hint", lang) if question.unit == "%" else "")


def read_number(text: str, unit: str = "") -> Reading | None:
    """The number in ``text``, in the question's unit; None if it is not one.

    >>> [str(read_number(text).value) for text in ("－１．２５", "ー1.25", "12.5%", "8分の3", "1,200")]
    ['-5/4', '-5/4', '1/8', '3/8', '1200']
    """
    if len(text) > MAX_LENGTH:
        return None
    text = text.strip().removesuffix(unit)
    if any(unicodedata.category(letter) == "No" for letter in text):  # NFKC would turn 2² into 22.
        return None
    unit = unicodedata.normalize("NFKC", unit)
    text = unicodedata.normalize("NFKC", text).removesuffix(unit).translate(_LOOK_ALIKES)
    if not (match := _NUMBER.fullmatch(text.strip())):
        return None
    sign, first, exponent, bar, second, percent = match.groups()
    shift = int(exponent or 0) - (2 if percent and unit != "%" else 0)
    scale = (-1 if sign == "-" else 1) * Fraction(10) ** shift
    if not bar:
        return Reading(_decimal(first) * scale, len(first.partition(".")[2]) - shift)
    top, bottom = map(_decimal, (first, second) if bar == "/" else (second, first))
    return Reading(top / bottom * scale, None) if bottom else None


def _decimal(text: str) -> Fraction:
    whole, _, decimals = text.replace(",", "").partition(".")
    return Fraction(int(whole + decimals), 10 ** len(decimals))


def judge_typed(question: Question, text: str) -> Verdict:
    """Right if a fair method gives it; otherwise wrong, with the mistake that gives it if there is one."""
    if not can_type(question):
        raise Unreadable(say("not typed", question.lang))
    if (typed := read_number(text, question.unit)) is None:
        raise Unreadable(say("not a number", question.lang))
    key = _key(question)
    fair = [Fraction(landing.value) for landing in question.method_results if landing.mistake is None]
    slips = [(Fraction(landing.value), landing) for landing in question.method_results if landing.mistake]
    slips = [(value, slip) for value, slip in slips if _distance(value, fair)]
    slips = [(v, slip) for v, slip in slips if _agrees(typed, [v], key) or _rounds_to(v, typed)]
    value, slip = min(slips, key=lambda pair: abs(pair[0] - typed.value), default=(None, None))
    right = Verdict(True, typed=text.strip())
    if typed.value == key.value:
        return right
    if _agrees(typed, fair, key) and (
        value is None or _distance(typed.value, fair) <= abs(typed.value - value)
    ):
        return right
    if any(_rounds_to(landing, typed) for landing in fair):
        if slip is None and _significant(typed) >= 2:
            return right
        raise Unreadable(say("more digits", question.lang))
    if slip is None and any(_is_cut_short(typed, landing) for landing in fair):
        raise Unreadable(say("more digits", question.lang))
    if slip is None and (confusion := _percent_confused(question, text, typed, fair)):
        raise Unreadable(say(confusion, question.lang))
    return _wrong(text.strip(), slip if _significant(typed) >= 2 or typed.value == value else None)


def _percent_confused(question: Question, text: str, typed: Reading, fair: Sequence[Fraction]) -> str:
    """What to say, if the number is right but for a factor of 100 between a share and a percentage."""
    key = _key(question)
    if _agrees(typed._replace(value=100 * typed.value), fair, key):
        return "in percent" if question.unit == "%" else "drop percent" if text.strip()[-1] in "%％" else ""
    is_share = not question.unit and 0 < key.value < 1
    return "add percent" if is_share and _agrees(typed._replace(value=typed.value / 100), fair, key) else ""


def is_key(question: Question, text: str) -> bool:
    """Whether the typed number prints as the right option does."""
    typed, key = read_number(text, question.unit), _key(question)
    return typed is not None and key.value == (
        typed.value if key.places is None else round_to(typed.value, key.places)
    )


def _key(question: Question) -> Reading:
    printed = question.key.values[0]
    return Reading(Fraction(printed), None if "/" in printed else len(printed.partition(".")[2]))


def _agrees(typed: Reading, landings: Sequence[Fraction], key: Reading) -> bool:
    """Whether the number lies among the landings, or prints as one of them that is not exact as printed."""
    size = abs(landings[0])
    if key.places is None:
        slack = size * (_LANDING_SLACK if typed.places is None else _CALCULATOR_SLACK)
        return bool(_distance(typed.value, landings) <= slack)
    printed, slack = round_to(landings[0], key.places), size * _CALCULATOR_SLACK
    if printed == landings[0]:  # A count of 1,200 is not 1,201.
        slack = min(slack, Fraction(1, 2 * 10**key.places))
    elif round_to(typed.value, key.places) == printed:
        return True
    return bool(_distance(typed.value, landings) <= slack)


def _distance(value: Fraction, landings: Sequence[Fraction]) -> Fraction:
    return max(min(landings) - value, value - max(landings), Fraction(0))


def _rounds_to(landing: Fraction, typed: Reading) -> bool:
    return typed.places is not None and bool(round_to(landing, typed.places) == typed.value != 0)


def _is_cut_short(typed: Reading, landing: Fraction) -> bool:
    """Whether it is three or more right digits: 0.666 for 2/3, as a calculator shows it, or 1730 for 1733."""
    if typed.places is None or not typed.value:
        return False
    places = typed.places
    while places <= 0 and not typed.value % 10 ** (1 - places):
        places -= 1
    unit = Fraction(10) ** -places
    left_off = (landing - typed.value) / (unit if landing > 0 else -unit)
    return abs(typed.value) >= 100 * unit and -Fraction(1, 2) <= left_off < 1


def _significant(typed: Reading) -> int:
    if typed.places is None:
        return MAX_LENGTH
    return len(str(abs(int(typed.value * Fraction(10) ** typed.places))))


def _wrong(text: str, slip: MethodResult | None) -> Verdict:
    if slip is None:
        return Verdict(False, typed=text)
    return Verdict(False, None, text, slip.mistake, slip.mistake_name, slip.feedback)
