"""Strategies for guessing the answer from the options alone. None should do better than chance."""

import re
from collections.abc import Callable, Iterator, Sequence
from enum import Enum
from itertools import combinations, pairwise
from typing import TypeAlias

from toukei.i18n import Message
from toukei.question.model import OPTION_COUNTS, Question

_ABSOLUTE = re.compile(
    r"必ず|常に|つねに|すべて|全て|決して|一切|全く|まったく|絶対に|のみ|だけ|どんな|どのような|よらず|かかわらず"
    r"|\b(always|never|all|every|only|must|cannot|any|none|whatever|regardless|exactly)\b",
    re.IGNORECASE,
)
_HEDGE = re.compile(
    r"とは限らない|ことがある|こともある|場合がある|可能性|傾向|やすい|おおむね|およそ|うる|得る"
    r"|\b(may|might|can|could|tends?|usually|often|sometimes|likely|roughly|necessarily|need not)\b",
    re.IGNORECASE,
)
_TOKEN = re.compile(r"[\d.]+|[A-Za-z]+|\S")


class Strategy(Enum):
    """Which option a guesser picks. The value completes "picking …"."""

    FIRST = Message("always option {number}", number=1)
    SECOND = Message("always option {number}", number=2)
    THIRD = Message("always option {number}", number=3)
    FOURTH = Message("always option {number}", number=4)
    FIFTH = Message("always option {number}", number=5)
    SHORTEST = Message("the shortest option")
    LONGEST = Message("the longest option")
    SHARING_LEAST = Message("the option sharing least")
    SHARING_MOST = Message("the option sharing most")
    WITHOUT_ABSOLUTES = Message("an option without absolute words")
    WITH_ABSOLUTES = Message("an option with absolute words")
    WITHOUT_HEDGES = Message("an option without hedges")
    WITH_HEDGES = Message("an option with hedges")
    NEAREST_MEAN = Message("the option nearest the mean")
    FURTHEST_FROM_MEAN = Message("the option furthest from the mean")
    CLOSEST_PAIR = Message("one of the closest pair")
    MOST_ISOLATED = Message("the most isolated option")
    MIRRORED_PAIR = Message("one of a mirrored pair (x and −x, p and 1 − p)")
    ROUNDEST = Message("the roundest option")


POSITIONS = list(Strategy)[: max(OPTION_COUNTS)]

Picks: TypeAlias = Iterator[tuple[Strategy, list[int]]]


def strategy_picks(question: Question, texts: Sequence[str]) -> Picks:
    """Each strategy that applies, with the options among which it would choose at random."""
    for place, strategy in enumerate(POSITIONS[: len(texts)]):
        yield strategy, [place]
    if question.style == "chart":
        return
    yield from _extremes(Strategy.SHORTEST, Strategy.LONGEST, [len(text) for text in texts])
    if question.style != "number":
        yield from _extremes(Strategy.SHARING_LEAST, Strategy.SHARING_MOST, _overlap_scores(texts))
    if question.style == "sentence":
        absolute = [bool(_ABSOLUTE.search(text)) for text in texts]
        yield from _extremes(Strategy.WITHOUT_ABSOLUTES, Strategy.WITH_ABSOLUTES, absolute)
        hedged = [bool(_HEDGE.search(text)) for text in texts]
        yield from _extremes(Strategy.WITHOUT_HEDGES, Strategy.WITH_HEDGES, hedged)
    columns = list(zip(*(map(_number, option.values) for option in question.options), strict=False))
    if question.style == "number":
        yield from _numeric(columns[0], question)
    elif question.style == "interval":
        centred = "±" in texts[0]
        widths = columns[1] if centred else [high - low for low, high in zip(*columns, strict=True)]
        yield from _spacing(widths)


def _number(text: str) -> float:
    top, _, bottom = text.partition("/")
    return float(top) / float(bottom or 1)


def _places_of_best(scores: Sequence[float], best: Callable[[Sequence[float]], float]) -> list[int]:
    target = best(scores)
    return [place for place, score in enumerate(scores) if abs(score - target) <= 1e-9 * abs(target)]


def _extremes(least: Strategy, most: Strategy, scores: Sequence[float]) -> Picks:
    yield least, _places_of_best(scores, min)
    yield most, _places_of_best(scores, max)


def _spacing(values: Sequence[float]) -> Picks:
    mean = sum(values) / len(values)
    yield from _extremes(Strategy.NEAREST_MEAN, Strategy.FURTHEST_FROM_MEAN, [abs(v - mean) for v in values])
    nearest = [min(abs(a - b) for j, b in enumerate(values) if i != j) for i, a in enumerate(values)]
    yield from _extremes(Strategy.CLOSEST_PAIR, Strategy.MOST_ISOLATED, nearest)


def _numeric(values: Sequence[float], question: Question) -> Picks:
    yield from _spacing(values)
    paired = {
        place
        for i, j in combinations(range(len(values)), 2)
        if any(abs(values[i] + values[j] - total) < 1e-9 for total in (0, 1, 100))
        for place in (i, j)
    }
    yield Strategy.MIRRORED_PAIR, sorted(paired or range(len(values)))
    digits = [option.values[0] for option in question.options]
    yield Strategy.ROUNDEST, _places_of_best([len(text) - len(text.rstrip("0")) for text in digits], max)


def _overlap_scores(texts: Sequence[str]) -> list[float]:
    """How much each option has in common with the others, by pairs of neighbouring words."""
    tokens = [["^", *_TOKEN.findall(text), "$"] for text in texts]
    pairs = [set(pairwise(words)) for words in tokens]
    return [sum(len(a & b) / len(a | b) for b in pairs) for a in pairs]
