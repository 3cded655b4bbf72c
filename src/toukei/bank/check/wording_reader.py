"""A reader who knows no statistics, but learns which phrases mark true statements.

It is a naive Bayes model of short phrases. It learns from four fifths of the templates and answers the
questions of the rest, each fifth in turn. Wording that gives nothing away holds it to one in five.
"""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from toukei.bank.rng import Rng
from toukei.i18n import Lang
from toukei.question.model import Style

_FOLDS = 5
_SPLITS = 4
"""The score is the mean over so many ways of cutting the templates into fifths."""
_DIGITS = re.compile(r"\d+(?:\.\d+)?")
_WORD = re.compile(r"[a-z']+|[^\sa-z]")


class WordingSample(NamedTuple):
    """A `sentence` or `statements` question, as such a reader sees it."""

    style: Style
    lang: Lang
    statements: tuple[str, ...]
    patterns: tuple[tuple[bool, ...], ...]
    """Which statements each option takes to be true."""
    answer: int
    """The right option, from 0."""


def reader_scores(samples: Mapping[str, Sequence[WordingSample]]) -> dict[tuple[Style, Lang], float]:
    """The reader's share of right answers, by style and language. ``samples`` are by template."""
    hits: defaultdict[tuple[Style, Lang], list[float]] = defaultdict(list)
    counts = {template: _count_phrases(own) for template, own in samples.items() if own}
    for split in range(_SPLITS):
        templates = Rng("wording", split).shuffled(sorted(counts))
        for fold in range(_FOLDS):
            held_out = templates[fold::_FOLDS]
            weights = _learn(counts[template] for template in templates if template not in held_out)
            for sample in (sample for template in held_out for sample in samples[template]):
                hits[sample.style, sample.lang].append(_answer(sample, weights))
    return {kind: sum(own) / len(own) for kind, own in sorted(hits.items())}


def strongest_cues(samples: Mapping[str, Sequence[WordingSample]], count: int) -> list[tuple[str, float]]:
    """The phrases that say most, each with the share of the statements holding it that are true."""
    totals = _total(_count_phrases(own) for own in samples.values())
    phrases = {phrase for phrase, _ in totals}

    def evidence(phrase: str) -> float:
        true, false = totals[phrase, True], totals[phrase, False]
        return abs(true - false) / math.sqrt(true + false + 4)

    best = sorted(sorted(phrases), key=evidence, reverse=True)[:count]
    return [(p, totals[p, True] / (totals[p, True] + totals[p, False])) for p in best]


_PhraseCounts = dict[tuple[str, bool], float]


@lru_cache(maxsize=65536)
def _phrases(statement: str, lang: Lang) -> frozenset[str]:
    """Words and pairs of words in English; runs of two to four characters in Japanese."""
    if lang == "en":
        words = _WORD.findall(statement.lower())
        return frozenset([*words, *(f"{a} {b}" for a, b in pairwise(words))])
    text = "".join(statement.split())
    runs = (text[start : start + size] for size in (2, 3, 4) for start in range(len(text) - size + 1))
    return frozenset(run for run in runs if not run.isascii())


def _count_phrases(samples: Sequence[WordingSample]) -> _PhraseCounts:
    """In how many of a template's wordings each phrase stands, true and false.

    A wording that the data make true in some draws and false in others counts as half of each.
    """
    truths: defaultdict[tuple[str, Lang], set[bool]] = defaultdict(set)
    for sample in samples:
        for statement, truth in zip(sample.statements, sample.patterns[sample.answer], strict=True):
            truths[_DIGITS.sub("0", statement), sample.lang].add(truth)
    counts: defaultdict[tuple[str, bool], float] = defaultdict(float)
    for wording, seen in truths.items():
        for phrase in _phrases(*wording):
            for truth in seen:
                counts[phrase, truth] += 1 / len(seen)
    # A pool that repeats one sentence for many stories must not outweigh the other templates.
    scale = {
        phrase: max(1, (counts.get((phrase, True), 0) + counts.get((phrase, False), 0)) / 4)
        for phrase, _ in counts
    }
    return {key: count / scale[key[0]] for key, count in counts.items()}


def _total(counts: Iterable[_PhraseCounts]) -> Counter[tuple[str, bool]]:
    totals: Counter[tuple[str, bool]] = Counter()
    for own in counts:
        totals.update(own)
    return totals


def _learn(counts: Iterable[_PhraseCounts]) -> dict[str, float]:
    """The log of the odds that each phrase gives a statement of being true."""
    totals = _total(counts)
    true, false = (sum(n for (_, truth), n in totals.items() if truth == side) + 1 for side in (True, False))
    return {
        phrase: math.log(
            (totals[phrase, True] / true + 2 / (true + false))
            / (totals[phrase, False] / false + 2 / (true + false))
        )
        for phrase, _ in totals
    }


def _answer(sample: WordingSample, weights: Mapping[str, float]) -> float:
    """1 if the likeliest option is the right one; a share of that where several tie."""
    odds = [
        math.fsum(weights.get(phrase, 0) for phrase in _phrases(_DIGITS.sub("0", statement), sample.lang))
        for statement in sample.statements
    ]
    scores = [
        math.fsum(o for o, true in zip(odds, pattern, strict=True) if true) for pattern in sample.patterns
    ]
    best = [place for place, score in enumerate(scores) if score >= max(scores) - 1e-9]
    return (sample.answer in best) / len(best)
