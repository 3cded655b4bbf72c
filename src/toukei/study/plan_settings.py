"""Reads the exam date and the minutes a day as they were typed."""

from datetime import date

from toukei.errors import ToukeiError
from toukei.i18n import Message
from toukei.study.dates import parse_date
from toukei.study.judging.typed_number import read_number
from toukei.study.store.choice_table import LEAST_MINUTES, MOST_MINUTES


def parse_exam_date(typed: str, now: float) -> date | None:
    """A day that has not passed; None for a blank."""
    today = date.fromtimestamp(now)
    day = parse_date(typed, today) if typed.strip() else None
    if day and day < today:
        raise ToukeiError(Message("{day} has already passed.", day=day))
    return day


def parse_minutes(typed: str | int) -> int:
    """A whole number of minutes that a day's plan can fill."""
    number = read_number(str(typed), "分")
    if number is None or number.value.denominator != 1 or not LEAST_MINUTES <= number.value <= MOST_MINUTES:
        raise ToukeiError(
            Message("Give {least} to {most} minutes a day.", least=LEAST_MINUTES, most=MOST_MINUTES)
        )
    return int(number.value)
