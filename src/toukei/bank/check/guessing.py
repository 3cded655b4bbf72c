"""Ways of answering from the options alone. Each should be right one time in five."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import combinations, pairwise

from toukei.bank.options.option_set import OPTIONS
from toukei.question.model import Question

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

POSITIONS = [f"always option {place + 1}" for place in range(OPTIONS)]


def picks(question: Question, texts: Sequence[str]) -> Iterator[tuple[str, list[int]]]:
    """Each strategy that applies, with the options among which it would choose at random."""
    for place, name in enumerate(POSITIONS):
        yield name, [place]
    if question.style == "chart":
        return
    yield from _extremes("the shortest option", "the longest option", [len(text) for text in texts])
    if question.style != "number":
        yield from _extremes("the option sharing least", "the option sharing most", _shared(texts))
    if question.style == "sentence":
        for kind, pattern in (("absolute words", _ABSOLUTE), ("hedges", _HEDGE)):
            marks = [bool(pattern.search(text)) for text in texts]
            yield from _extremes(f"an option without {kind}", f"an option with {kind}", marks)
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


def _where(scores: Sequence[float], best: Callable[[Sequence[float]], float]) -> list[int]:
    target = best(scores)
    return [place for place, score in enumerate(scores) if abs(score - target) <= 1e-9 * abs(target)]


def _extremes(least: str, most: str, scores: Sequence[float]) -> Iterator[tuple[str, list[int]]]:
    yield least, _where(scores, min)
    yield most, _where(scores, max)


def _spacing(values: Sequence[float]) -> Iterator[tuple[str, list[int]]]:
    mean = sum(values) / OPTIONS
    yield from _extremes(
        "the option nearest the mean", "the option furthest from the mean", [abs(v - mean) for v in values]
    )
    nearest = [min(abs(a - b) for j, b in enumerate(values) if i != j) for i, a in enumerate(values)]
    yield from _extremes("one of the closest pair", "the most isolated option", nearest)


def _numeric(values: Sequence[float], question: Question) -> Iterator[tuple[str, list[int]]]:
    yield from _spacing(values)
    paired = {
        place
        for i, j in combinations(range(OPTIONS), 2)
        if any(abs(values[i] + values[j] - total) < 1e-9 for total in (0, 1, 100))
        for place in (i, j)
    }
    yield "one of a mirrored pair (x and −x, p and 1 − p)", sorted(paired or range(OPTIONS))
    digits = [option.values[0] for option in question.options]
    yield "the roundest option", _where([len(text) - len(text.rstrip("0")) for text in digits], max)


def _shared(texts: Sequence[str]) -> list[float]:
    """How much each option has in common with the others, by pairs of neighbouring words."""
    tokens = [["^", *_TOKEN.findall(text), "$"] for text in texts]
    pairs = [set(pairwise(words)) for words in tokens]
    return [sum(len(a & b) / len(a | b) for b in pairs) for a in pairs]
