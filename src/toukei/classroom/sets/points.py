"""The points that a question is worth, as a tutor types them."""

import re
import unicodedata
from collections.abc import Sequence

from toukei.errors import ToukeiError
from toukei.i18n import Message
from toukei.text_folding import fold_text

MAX_POINTS = 1_000


def read_points(text: str) -> float:
    """One question's points.

    >>> read_points("２．５点")
    2.5
    """
    number = fold_text(text).removesuffix("点")
    if not re.fullmatch(r"[0-9]{1,4}(\.[0-9]{1,2})?", number) or not 0 < float(number) <= MAX_POINTS:
        raise ToukeiError(
            Message(
                "points must be a number above 0 and up to {limit:,}, with at most two decimals, "
                "not `{value}`",
                limit=MAX_POINTS,
                value=text[:20],
            )
        )
    return float(number)


def spread_points(given: Sequence[float], otherwise: Sequence[float]) -> tuple[float, ...]:
    """Some questions' points, from one number for all or one for each. ``otherwise`` has their usual ones.

    >>> spread_points([2], [1, 1]), spread_points([], [1, 3])
    ((2, 2), (1, 3))
    """
    if len(given) not in (0, 1, len(otherwise)):
        raise ToukeiError(
            Message(
                "points are given for {given} questions, but there are {count}. "
                "Give one number for all, or one for each.",
                given=len(given),
                count=len(otherwise),
            )
        )
    return tuple(given) * len(otherwise) if len(given) == 1 else tuple(given or otherwise)


def read_points_list(text: str) -> tuple[float, ...]:
    """The points of several questions.

    >>> read_points_list("2, 3、５")
    (2.0, 3.0, 5.0)
    """
    return tuple(map(read_points, re.split(r"[,、\s]+", unicodedata.normalize("NFKC", text).strip(" ,、"))))
