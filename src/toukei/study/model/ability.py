"""How likely a candidate is to solve a question: a probit item-response model, filtered answer by answer.

    P(right) = guess + (1 − guess − careless) Φ(skill − difficulty)
    skill = overall + gain × familiarity + lesson, if it has been read + chapter + topic

Difficulties are the authors' levels, and are never fitted. Each other term is a normal belief, updated by
matching moments (assumed-density filtering), so an answer costs the same however long the log is. Beliefs
loosen as days pass, which is how old answers fade.
"""

from collections.abc import Sequence
from math import erfc, exp, log1p, pi, sqrt

from msgspec import Struct

GUESS = 1 / 5
"""The chance that a blind guess is right."""
CARELESS_RATE = 0.02
"""The chance of a wrong answer to a question that the candidate can solve."""
LEVEL_STEP = 0.45
"""How much harder each level is than the one below."""
CHAPTER_VARIANCE = 0.55**2
TOPIC_VARIANCE = 0.5**2
_HALF_LIFE = 60
"""Days after which half of a chapter's or a topic's difference from the overall ability is forgotten."""
_DRIFT = (0.04**2, 0.0015**2, 0.005**2, 0)
"""The variance that a day adds to the overall ability, its trend, and the gains from practice and lessons."""
_TREND_DAYS = 3
"""A trend is carried across a break for only so many days: people improve while they study."""
_TREND_KEPT = 0.985


class AbilityOffset(Struct, frozen=True, array_like=True):
    """How far a chapter or a topic lies from the overall ability."""

    mean: float
    variance: float
    day: int = 0

    def on_day(self, day: int, prior_variance: float) -> "AbilityOffset":
        """The belief on a later day, on its way back to the prior."""
        kept = 0.5 ** (max(0, day - self.day) / _HALF_LIFE)
        variance = prior_variance + (self.variance - prior_variance) * kept**2
        return AbilityOffset(self.mean * kept, variance, day)

    def after_answer(self, gradient: float, curvature: float) -> "AbilityOffset":
        """The belief after an answer, given what ``TopicSkill.evidence`` made of it."""
        return AbilityOffset(
            self.mean + self.variance * gradient, self.variance - self.variance**2 * curvature, self.day
        )


class OverallAbility(Struct, frozen=True, array_like=True):
    """The overall ability, its change per day, and what practice and a lesson add to their topic.

    The less someone knows, the more a lesson is expected to add.
    """

    mean: tuple[float, ...] = (-0.1, 0.003, 0.1, 0.55)
    covariance: tuple[tuple[float, ...], ...] = (
        (0.7**2, 0, 0, -0.17),
        (0, 0.012**2, 0, 0),
        (0, 0, 0.15**2, 0),
        (-0.17, 0, 0, 0.4**2),
    )
    day: int | None = None

    def on_day(self, day: int) -> "OverallAbility":
        """The belief on a later day."""
        if self.day is None or day < self.day:  # A clock that was wrong must not stop the days from counting.
            return OverallAbility(self.mean, self.covariance, day)
        if (days := min(day - self.day, 365)) <= 0:
            return self
        step = ((1, min(days, _TREND_DAYS), 0, 0), (0, _TREND_KEPT**days, 0, 0), (0, 0, 1, 0), (0, 0, 0, 1))
        covariance = tuple(
            tuple(self._between(a, b) + (i == j) * _DRIFT[i] * days for j, b in enumerate(step))
            for i, a in enumerate(step)
        )
        return OverallAbility(tuple(_dot(row, self.mean) for row in step), covariance, day)

    def weighted_sum(self, weights: Sequence[float]) -> tuple[float, float]:
        """The mean and variance of a weighted sum of the four."""
        return _dot(weights, self.mean), self._between(weights, weights)

    def after_answer(self, weights: Sequence[float], gradient: float, curvature: float) -> "OverallAbility":
        """The belief after an answer, given what ``TopicSkill.evidence`` made of it."""
        gains = [_dot(row, weights) for row in self.covariance]
        mean = tuple(m + gain * gradient for m, gain in zip(self.mean, gains, strict=True))
        covariance = tuple(
            tuple(c - a * b * curvature for c, b in zip(row, gains, strict=True))
            for row, a in zip(self.covariance, gains, strict=True)
        )
        return OverallAbility(mean, covariance, self.day)

    def _between(self, a: Sequence[float], b: Sequence[float]) -> float:
        return _dot(a, [_dot(row, b) for row in self.covariance])


class TopicSkill(Struct, frozen=True):
    """The belief about one topic, all terms together."""

    mean: float
    variance: float

    def mastery(self, level: int = 2) -> float:
        """The chance of solving a question of this level without guessing."""
        return erfc(-self._score(level) / sqrt(2)) / 2

    def chance(self, level: int, guess: float = GUESS) -> float:
        """The chance of a right answer."""
        return guess + (1 - guess - CARELESS_RATE) * self.mastery(level)

    def slope(self, level: int, guess: float = GUESS) -> float:
        """The derivative of ``chance`` by the mean."""
        return (
            (1 - guess - CARELESS_RATE)
            * exp(-(self._score(level) ** 2) / 2)
            / sqrt(2 * pi * (1 + self.variance))
        )

    def evidence(self, level: int, guess: float, credit: float) -> tuple[float, float]:
        """The first derivative of an answer's log-likelihood by the mean, and minus the second."""
        chance, slope = self.chance(level, guess), self.slope(level, guess)
        right, wrong = slope / chance, -slope / (1 - chance)
        bend = self._score(level) / sqrt(1 + self.variance)
        gradient = credit * right + (1 - credit) * wrong
        return gradient, credit * right * (right + bend) + (1 - credit) * wrong * (wrong + bend)

    def _score(self, level: int) -> float:
        return (self.mean - (level - 2) * LEVEL_STEP) / sqrt(1 + self.variance)


def ability_weights(practised: int, taught: bool) -> tuple[float, ...]:
    """How much each term of ``OverallAbility`` counts in a topic that has been answered so many times."""
    return 1, 0, log1p(min(practised, 20)), taught


def topic_skill(
    ability: OverallAbility, chapter: AbilityOffset, topic: AbilityOffset, weights: Sequence[float]
) -> TopicSkill:
    """The sum of the beliefs. ``weights`` come from ``ability_weights``."""
    mean, variance = ability.weighted_sum(weights)
    return TopicSkill(mean + chapter.mean + topic.mean, variance + chapter.variance + topic.variance)


def _dot(a: Sequence[float], b: Sequence[float]) -> float:
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2] + a[3] * b[3]
