"""Reading a number as people type it."""

import re
import unicodedata
from fractions import Fraction
from typing import NamedTuple

MAX_LENGTH = 40

# A Japanese input method gives ー, 。 and 、 for the keys -, . and ,. Accounts write ▲ or △ for a minus.
_LOOK_ALIKES = str.maketrans("−ー‐‑–—―▲△。、÷⁄", "---------.,//")
_RAISED_POWER = re.compile("(?<=[1１][0０])[⁻⁺]?[⁰¹²³⁴⁵⁶⁷⁸⁹]+")
_DECIMAL = r"(?:[1-9][0-9]{0,2}(?:,[0-9]{3})+|[0-9]+)(?:\.[0-9]*)?|\.[0-9]+"
_EXPONENT = "[-+]?[0-9]{1,2}"
_NUMBER = re.compile(
    rf"""
    (?: [=≈≒~〜] | 約 | およそ | about )? \s*
    (?P<sign> [-+]? ) \s* (?P<first> {_DECIMAL} )
    (?: (?: e | \s* [×x*] \s* 10 \s* (?: \^ | \*\* ) \s* )
            (?P<exponent> {_EXPONENT} | \( {_EXPONENT} \) | \{{ {_EXPONENT} \}} )
      | \s* (?P<bar> / | 分の ) \s* (?P<second> {_DECIMAL} )
    )? \s* (?P<percent> %? )
    """,
    re.VERBOSE | re.IGNORECASE,
)


class TypedNumber(NamedTuple):
    """A number, and how many decimals it was written with. A fraction has no ``places``."""

    value: Fraction
    places: int | None


def read_number(text: str, unit: str = "") -> TypedNumber | None:
    """The number in ``text``, in the question's unit; None if it is not one.

    >>> [str(read_number(text).value) for text in ("－１．２５", "▲0.5", "約12.5%", "8分の3", "1.2×10^3")]
    ['-5/4', '-1/2', '1/8', '3/8', '1200']
    """
    if len(text) > MAX_LENGTH:
        return None
    text = text.strip().removesuffix(unit)
    text = _RAISED_POWER.sub(lambda power: f"^{unicodedata.normalize('NFKC', power[0])}", text)
    if any(unicodedata.category(letter) == "No" for letter in text):  # NFKC would turn 2² into 22.
        return None
    unit = unicodedata.normalize("NFKC", unit)
    text = unicodedata.normalize("NFKC", text).removesuffix(unit).translate(_LOOK_ALIKES)
    if not (match := _NUMBER.fullmatch(text.strip())):
        return None
    first, second = match["first"], match["second"]
    shift = int((match["exponent"] or "0").strip("(){}")) - (2 if match["percent"] and unit != "%" else 0)
    scale = (-1 if match["sign"] == "-" else 1) * Fraction(10) ** shift
    if not match["bar"]:
        return TypedNumber(_decimal(first) * scale, len(first.partition(".")[2]) - shift)
    top, bottom = map(_decimal, (first, second) if match["bar"] == "/" else (second, first))
    return TypedNumber(top / bottom * scale, None) if bottom else None


def _decimal(text: str) -> Fraction:
    return Fraction(text.replace(",", ""))
