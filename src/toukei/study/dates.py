"""Days of study, and dates as people type them."""

import unicodedata
from collections.abc import Callable
from datetime import date, datetime, timedelta
from typing import TypeAlias

from toukei.errors import ToukeiError
from toukei.i18n import Message

Clock: TypeAlias = Callable[[], float]
"""Gives the time in seconds since the epoch, as ``time.time`` does."""

_DAY_STARTS = timedelta(hours=4)
_SEPARATORS = str.maketrans("/.年月ー−。・", "--------", "日 ")


def study_day(now: float) -> int:
    """The ordinal of the local date. A day of study ends at 04:00, so that one late evening is one day."""
    return (datetime.fromtimestamp(now) - _DAY_STARTS).toordinal()


def parse_date(typed: str, today: date) -> date:
    """A date with the year first. Without a year, it is the next such day.

    >>> [str(parse_date(text, date(2030, 4, 1))) for text in ("６月１５日", "3/1", "20300615")]
    ['2030-06-15', '2031-03-01', '2030-06-15']
    """
    text = unicodedata.normalize("NFKC", typed).translate(_SEPARATORS)
    try:
        if text.count("-") == 1:
            has_passed = tuple(map(int, text.split("-"))) < (today.month, today.day)
            text = f"{today.year + has_passed}-{text}"
        return datetime.strptime(text, "%Y%m%d" if len(text) == 8 and "-" not in text else "%Y-%m-%d").date()
    except ValueError:
        raise ToukeiError(Message("`{text}` is not a date.", text=typed)) from None
