"""Rules of probability that need no named distribution."""

from collections.abc import Sequence
from fractions import Fraction

from toukei.i18n import Message
from toukei.stats.numbers.checks import (
    check_probability,
    check_trials,
    check_variances,
)
from toukei.stats.numbers.exact import DomainError, Number, divide, snap_to_rational
from toukei.stats.numbers.number_lists import dot, total
from toukei.stats.numbers.roots import power


def check_sum_to_one(probabilities: Sequence[Number]) -> None:
    """Refuse values that are not probabilities adding up to 1."""
    if snap_to_rational(total(probabilities)) != 1:
        raise DomainError(Message("the probabilities must add up to 1"))
    check_probability(*probabilities)


def total_probability(priors: Sequence[Number], likelihoods: Sequence[Number]) -> Number:
    """P(B) by the law of total probability, from the priors P(Aᵢ), which add up to 1, and the likelihoods P(B
    | Aᵢ)."""
    check_sum_to_one(priors)
    check_probability(*likelihoods)
    return dot(priors, likelihoods)


def bayes(priors: Sequence[Number], likelihoods: Sequence[Number]) -> list[Number]:
    """Each P(Aᵢ | B) by Bayes' theorem, from the priors P(Aᵢ), which add up to 1, and the likelihoods P(B |
    Aᵢ)."""
    evidence = total_probability(priors, likelihoods)
    return [divide(a * b, evidence) for a, b in zip(priors, likelihoods, strict=True)]


def at_least_once(p: Number, trials: int) -> Number:
    """1 − (1 − p)ⁿ: the chance of at least one success in n independent trials, or of at least one false
    rejection in n independent tests."""
    check_probability(p)
    check_trials(trials)
    return 1 - power(1 - p, trials)


def linear_variance(a: Number, var_x: Number, b: Number, var_y: Number, cov: Number = 0) -> Number:
    """V(aX + bY) = a²V(X) + b²V(Y) + 2ab Cov(X, Y)."""
    check_variances(var_x, var_y)
    if snap_to_rational(cov * cov) > var_x * var_y:
        raise DomainError(Message("the covariance is too large for these variances"))
    return a * a * var_x + b * b * var_y + 2 * a * b * cov


def chebyshev(variance: Number, distance: Number) -> Number:
    """Chebyshev's upper bound on P(|X − μ| ≥ distance): variance / distance², but at most 1."""
    check_variances(variance)
    if distance <= 0:
        raise DomainError(Message("the distance must be positive"))
    return min(Fraction(1), Fraction(variance, distance * distance))
