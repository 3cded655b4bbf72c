"""Summaries of one variable."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction

from toukei.stats.numbers.arithmetic import absolute, prod
from toukei.stats.numbers.exact import DomainError, Number, divide
from toukei.stats.numbers.number_lists import (
    at_least,
    bounded,
    centred,
    check_not_negative,
    check_positive,
    dot,
    total,
)
from toukei.stats.numbers.roots import over_root, power, sqrt


def mean(xs: Sequence[Number]) -> Number:
    """The arithmetic mean."""
    return Fraction(total(at_least(1, xs)), len(xs))


def weighted_mean(xs: Sequence[Number], weights: Sequence[Number]) -> Number:
    """The mean with each value counted by its weight. The weights need not add up to 1."""
    check_not_negative("a weight", *weights)
    return divide(dot(xs, weights), total(weights))


def geomean(xs: Sequence[Number]) -> Number:
    """The geometric mean: the n-th root of the product of n positive values."""
    check_positive("every value", *at_least(1, xs))
    return power(prod(xs), Fraction(1, len(xs)))


def harmonic_mean(xs: Sequence[Number]) -> Number:
    """The reciprocal of the mean of the reciprocals of positive values."""
    check_positive("every value", *xs)
    return divide(1, mean([Fraction(1, x) for x in bounded(xs)]))


def median(xs: Sequence[Number]) -> Number:
    """The middle value, or the mean of the middle two when n is even."""
    return _middle(sorted(bounded(at_least(1, xs))))


def modes(xs: Sequence[Number]) -> list[Number]:
    """All the most frequent values, ascending."""
    counts = Counter(bounded(at_least(1, xs)))
    most = max(counts.values())
    return sorted(x for x, count in counts.items() if count == most)


def mode(xs: Sequence[Number]) -> Number:
    """The most frequent value. Data with a tie have none, and are redrawn."""
    return only_mode(modes(xs))


def only_mode(candidates: Sequence[Number]) -> Number:
    """The one mode, if there is just one."""
    if len(candidates) != 1:
        raise DomainError("there is more than one mode")
    return candidates[0]


def data_range(xs: Sequence[Number]) -> Number:
    """The range: the largest value less the smallest."""
    return max(bounded(at_least(1, xs))) - min(xs)


def five_numbers(xs: Sequence[Number]) -> list[Number]:
    """[minimum, Q1, median, Q3, maximum], with the quartiles of `quartiles`."""
    ordered = sorted(bounded(at_least(2, xs)))
    half = len(xs) // 2
    return [ordered[0], _middle(ordered[:half]), _middle(ordered), _middle(ordered[-half:]), ordered[-1]]


def quartiles(xs: Sequence[Number]) -> list[Number]:
    """[Q1, median, Q3]. Q1 and Q3 are the medians of each half, the middle value left out when n is odd.

    >>> quartiles([1, 2, 3, 4, 5, 6, 7])
    [2, 4, 6]
    """
    return five_numbers(xs)[1:4]


def iqr(xs: Sequence[Number]) -> Number:
    """The interquartile range Q3 − Q1, with the quartiles of `quartiles`."""
    first, _, third = quartiles(xs)
    return third - first


def fences(xs: Sequence[Number]) -> list[Number]:
    """[Q1 − 1.5 × IQR, Q3 + 1.5 × IQR], beyond which a value is an outlier."""
    first, _, third = quartiles(xs)
    reach = Fraction(3, 2) * (third - first)
    return [first - reach, third + reach]


def outliers(xs: Sequence[Number]) -> list[Number]:
    """The values more than 1.5 × IQR outside the quartiles, ascending. A value on a fence is not one."""
    low, high = fences(xs)
    return sorted(x for x in xs if not low <= x <= high)


def whiskers(xs: Sequence[Number]) -> list[Number]:
    """The smallest and the largest value that are not outliers by the 1.5 × IQR rule."""
    low, high = fences(xs)
    inside = [x for x in xs if low <= x <= high]
    return [min(inside), max(inside)]


def deviations(xs: Sequence[Number]) -> list[Number]:
    """Each value less the mean."""
    wholes, scale = centred(xs)
    return [Fraction(x, scale) for x in wholes]


def sum_squares(xs: Sequence[Number]) -> Number:
    """The sum of squared deviations from the mean (偏差平方和)."""
    return _deviation_powers(xs, 2)


def var(xs: Sequence[Number]) -> Number:
    """The variance with divisor n − 1 (不偏分散)."""
    return Fraction(sum_squares(at_least(2, xs)), len(xs) - 1)


def var_n(xs: Sequence[Number]) -> Number:
    """The variance with divisor n."""
    return Fraction(sum_squares(xs), len(xs))


def sd(xs: Sequence[Number]) -> Number:
    """The standard deviation with divisor n − 1."""
    return sqrt(var(xs))


def sd_n(xs: Sequence[Number]) -> Number:
    """The standard deviation with divisor n."""
    return sqrt(var_n(xs))


def mean_deviation(xs: Sequence[Number]) -> Number:
    """The mean absolute deviation from the mean (平均偏差)."""
    return mean([absolute(x) for x in deviations(xs)])


def cv(xs: Sequence[Number]) -> Number:
    """The coefficient of variation: the standard deviation with divisor n − 1, over the mean."""
    return divide(sd(xs), mean(xs))


def cv_n(xs: Sequence[Number]) -> Number:
    """The coefficient of variation: the standard deviation with divisor n, over the mean."""
    return divide(sd_n(xs), mean(xs))


def z_scores(xs: Sequence[Number]) -> list[Number]:
    """Each deviation from the mean over the standard deviation with divisor n − 1."""
    return _standardised(xs, var(xs))


def z_scores_n(xs: Sequence[Number]) -> list[Number]:
    """Each deviation from the mean over the standard deviation with divisor n."""
    return _standardised(xs, var_n(xs))


def skewness(xs: Sequence[Number]) -> Number:
    """The third central moment over the cube of the SD, both with divisor n: no correction for bias."""
    variance = varying(var_n(xs))
    return over_root(Fraction(_deviation_powers(xs, 3), len(xs) * variance), variance)


def kurtosis(xs: Sequence[Number]) -> Number:
    """The fourth central moment over the squared variance, both with divisor n, less 3: the normal's is 0."""
    return Fraction(_deviation_powers(xs, 4), len(xs) * varying(var_n(xs)) ** 2) - 3


def varying(spread: Number) -> Number:
    """A variance or sum of squares that is about to be divided by."""
    if not spread:
        raise DomainError("the variance is zero")
    return spread


def _middle(ordered: Sequence[Number]) -> Number:
    half, odd = divmod(len(ordered), 2)
    return ordered[half] if odd else Fraction(ordered[half - 1] + ordered[half], 2)


def _deviation_powers(xs: Sequence[Number], order: int) -> Number:
    wholes, scale = centred(xs)
    return Fraction(sum([x**order for x in wholes]), scale**order)


def _standardised(xs: Sequence[Number], variance: Number) -> list[Number]:
    unit = sqrt(varying(variance))
    return [divide(x, unit) for x in deviations(xs)]
