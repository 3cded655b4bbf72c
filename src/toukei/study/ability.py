"""How likely a candidate is to solve a question: a probit item-response model, filtered answer by answer.

    P(right) = guess + (1 − guess − slip) Φ(overall + gain × familiarity + chapter + topic − difficulty)

Difficulties are the authors' levels, and are never fitted. Each other term is a normal belief, updated by
matching moments (assumed-density filtering), so an answer costs the same however long the log is. Beliefs
loosen as days pass, which is how old answers fade.
"""

from collections.abc import Sequence
from math import erfc, exp, log1p, pi, sqrt

from msgspec import Struct

GUESS = 1 / 5
SLIP = 0.02
LEVEL_STEP = 0.45
CHAPTER_VARIANCE = 0.55**2
TOPIC_VARIANCE = 0.5**2
_HALF_LIFE = 60
"""Days after which half of a chapter's or a topic's difference from the overall ability is forgotten."""
_DRIFT = (0.04**2, 0.0015**2, 0.005**2)
"""The variance that a day adds to the overall ability, its trend, and the gain from practice."""
_TREND_DAYS = 3
"""A trend is carried across a break for only so many days: people improve while they study."""
_TREND_KEPT = 0.985


class Offset(Struct, frozen=True, array_like=True):
    """How far a chapter or a topic lies from the overall ability."""

    mean: float
    variance: float
    day: int = 0

    def on(self, day: int, prior_variance: float) -> "Offset":
        """The belief on a later day, on its way back to the prior."""
        kept = 0.5 ** (max(0, day - self.day) / _HALF_LIFE)
        variance = prior_variance + (self.variance - prior_variance) * kept**2
        return Offset(self.mean * kept, variance, max(day, self.day))

    def moved(self, pull: float, shrink: float) -> "Offset":
        """The belief after an answer, given what ``surprise`` made of it."""
        return Offset(self.mean + self.variance * pull, self.variance - self.variance**2 * shrink, self.day)


class Ability(Struct, frozen=True, array_like=True):
    """The overall ability, its change per day, and what practising a topic adds to that topic."""

    mean: tuple[float, ...] = (-0.1, 0.003, 0.1)
    covariance: tuple[tuple[float, ...], ...] = ((0.7**2, 0, 0), (0, 0.012**2, 0), (0, 0, 0.15**2))
    day: int | None = None

    def on(self, day: int) -> "Ability":
        """The belief on a later day."""
        if self.day is None:
            return Ability(self.mean, self.covariance, day)
        if (days := min(day - self.day, 365)) <= 0:
            return self
        step = ((1, min(days, _TREND_DAYS), 0), (0, _TREND_KEPT**days, 0), (0, 0, 1))
        covariance = tuple(
            tuple(self._between(a, b) + (i == j) * _DRIFT[i] * days for j, b in enumerate(step))
            for i, a in enumerate(step)
        )
        return Ability(tuple(_dot(row, self.mean) for row in step), covariance, day)

    def along(self, weights: Sequence[float]) -> tuple[float, float]:
        """The mean and variance of a weighted sum of the three."""
        return _dot(weights, self.mean), self._between(weights, weights)

    def moved(self, weights: Sequence[float], pull: float, shrink: float) -> "Ability":
        """The belief after an answer, given what ``surprise`` made of it."""
        gains = [_dot(row, weights) for row in self.covariance]
        mean = tuple(m + gain * pull for m, gain in zip(self.mean, gains, strict=True))
        covariance = tuple(
            tuple(c - a * b * shrink for c, b in zip(row, gains, strict=True))
            for row, a in zip(self.covariance, gains, strict=True)
        )
        return Ability(mean, covariance, self.day)

    def _between(self, a: Sequence[float], b: Sequence[float]) -> float:
        return _dot(a, [_dot(row, b) for row in self.covariance])


class Skill(Struct, frozen=True):
    """The belief about one topic, all terms together."""

    mean: float
    variance: float

    def knows(self, level: int = 2) -> float:
        """The chance of solving a question of this level without guessing."""
        return erfc(-self._score(level) / sqrt(2)) / 2

    def chance(self, level: int, guess: float = GUESS) -> float:
        """The chance of a right answer."""
        return guess + (1 - guess - SLIP) * self.knows(level)

    def slope(self, level: int, guess: float = GUESS) -> float:
        """The derivative of ``chance`` by the mean."""
        return (1 - guess - SLIP) * exp(-(self._score(level) ** 2) / 2) / sqrt(2 * pi * (1 + self.variance))

    def surprise(self, level: int, guess: float, credit: float) -> tuple[float, float]:
        """The first derivative of an answer's log-likelihood by the mean, and minus the second."""
        chance, slope = self.chance(level, guess), self.slope(level, guess)
        right, wrong = slope / chance, -slope / (1 - chance)
        bend = self._score(level) / sqrt(1 + self.variance)
        pull = credit * right + (1 - credit) * wrong
        return pull, credit * right * (right + bend) + (1 - credit) * wrong * (wrong + bend)

    def _score(self, level: int) -> float:
        return (self.mean - (level - 2) * LEVEL_STEP) / sqrt(1 + self.variance)


def loadings(practised: int) -> tuple[float, float, float]:
    """How much each term of ``Ability`` counts in a topic that has been answered so many times."""
    return 1, 0, log1p(min(practised, 20))


def skill_of(ability: Ability, chapter: Offset, topic: Offset, practised: int) -> Skill:
    """The sum of the beliefs."""
    mean, variance = ability.along(loadings(practised))
    return Skill(mean + chapter.mean + topic.mean, variance + chapter.variance + topic.variance)


def _dot(a: Sequence[float], b: Sequence[float]) -> float:
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
