"""Which of a form's submissions is the latest, by timestamps in any of the usual styles."""

import re
import unicodedata
from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime

_TIMESTAMP = re.compile(
    r"(?P<date>[0-9]{1,4}[-/.年] ?[0-9]{1,2}[-/.月] ?[0-9]{1,4})日?[ t,]*(?P<before>午前|午後)? ?"
    r"(?P<time>[0-9]{1,2}:[0-9]{2}(?::[0-9]{2})?)(?:\.[0-9]+)? ?(?P<after>午前|午後|am|pm)? ?(?P<zone>.*)"
)
_DAY_COUNT = re.compile(r"[0-9]{5}(?:\.[0-9]+)?")
"""A spreadsheet's own number for a time, which it saves once the cell has lost its date format."""
_DATE_ORDERS = ("ymd", "mdy", "dmy")


def find_latest(timestamps: Sequence[str]) -> list[int]:
    """The places of the latest timestamps: several in a tie, and none if the order is in doubt.

    >>> find_latest(["2026/10/05 1:05:00 午後 GMT+9", "2026/10/05 11:40:00 午前 GMT+9"])
    [0]
    >>> find_latest(["1/2/2026 9:00", "2/1/2026 9:00"])
    []
    """
    texts = [unicodedata.normalize("NFKC", text[:100]).casefold() for text in timestamps]
    if all(map(_DAY_COUNT.fullmatch, texts)):
        return list(_places_of_max(list(map(float, texts))))
    matches = [match for text in texts if (match := _TIMESTAMP.fullmatch(text))]
    if len(matches) < len(timestamps) or len({match["zone"] for match in matches}) > 1:
        return []
    verdicts = set()
    for order in _DATE_ORDERS:
        with suppress(ValueError):  # There are no such dates in this order.
            verdicts.add(_places_of_max([_read_time(match, order) for match in matches]))
    return list(verdicts.pop()) if len(verdicts) == 1 else []


def _places_of_max(times: Sequence[float] | Sequence[datetime]) -> tuple[int, ...]:
    latest = max(times)
    return tuple(i for i, time in enumerate(times) if time == latest)


def _read_time(match: re.Match[str], order: str) -> datetime:
    date = dict(zip(order, map(int, re.findall("[0-9]+", match["date"])), strict=True))
    hour, minute, second = map(int, [*match["time"].split(":"), "0"][:3])
    if half := match["before"] or match["after"]:
        hour = hour % 12 + 12 * (half in ("午後", "pm"))
    return datetime(date["y"] + 2000 * (date["y"] < 100), date["m"], date["d"], hour, minute, second)
