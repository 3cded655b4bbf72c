"""Summary statistics of one variable: averages, quartiles, spread and shape."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction

from toukei.i18n import Message
from toukei.stats.numbers.arithmetic import absolute, prod
from toukei.stats.numbers.checks import (
    all_positive,
    any_negative,
    at_least_two,
    nonempty,
    nonzero_variance,
)
from toukei.stats.numbers.exact import DomainError, Number, divide
from toukei.stats.numbers.number_lists import dot, integer_deviations, total, within_size_limit
from toukei.stats.numbers.roots import divide_by_sqrt, power, sqrt


def mean(xs: Sequence[Number]) -> Number:
    """The arithmetic mean."""
    return Fraction(total(nonempty(xs)), len(xs))


def weighted_mean(xs: Sequence[Number], weights: Sequence[Number]) -> Number:
    """The weighted mean Σwx / Σw. The weights need not add up to 1."""
    if any_negative(*weights):
        raise DomainError(Message("a weight cannot be negative"))
    return divide(dot(xs, weights), total(weights))


def geomean(xs: Sequence[Number]) -> Number:
    """The geometric mean: the n-th root of the product of n positive values."""
    _check_positive(nonempty(xs))
    return power(prod(xs), Fraction(1, len(xs)))


def harmonic_mean(xs: Sequence[Number]) -> Number:
    """The harmonic mean of positive values: the reciprocal of the mean of their reciprocals."""
    _check_positive(xs)
    return divide(1, mean([Fraction(1, x) for x in within_size_limit(xs)]))


def median(xs: Sequence[Number]) -> Number:
    """The middle value, or the mean of the middle two when n is even."""
    return _median_of_sorted(sorted(within_size_limit(nonempty(xs))))


def modes(xs: Sequence[Number]) -> list[Number]:
    """All the most frequent values, ascending."""
    counts = Counter(within_size_limit(nonempty(xs)))
    most = max(counts.values())
    return sorted(x for x, count in counts.items() if count == most)


def mode(xs: Sequence[Number]) -> Number:
    """The most frequent value. If several tie, a template draws its values again."""
    return single_mode(modes(xs))


def single_mode(candidates: Sequence[Number]) -> Number:
    """The only one of these modes. Raises DomainError if there are several."""
    if len(candidates) != 1:
        raise DomainError(Message("there is more than one mode"))
    return candidates[0]


def data_range(xs: Sequence[Number]) -> Number:
    """The range: the largest value minus the smallest."""
    return max(within_size_limit(nonempty(xs))) - min(xs)


def five_numbers(xs: Sequence[Number]) -> list[Number]:
    """[minimum, Q1, median, Q3, maximum], with the quartiles of `quartiles`."""
    ordered = sorted(within_size_limit(at_least_two(xs)))
    half = len(xs) // 2
    return [
        ordered[0],
        _median_of_sorted(ordered[:half]),
        _median_of_sorted(ordered),
        _median_of_sorted(ordered[-half:]),
        ordered[-1],
    ]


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
    """[Q1 − 1.5 × IQR, Q3 + 1.5 × IQR], the limits beyond which a value is an outlier."""
    first, _, third = quartiles(xs)
    margin = Fraction(3, 2) * (third - first)
    return [first - margin, third + margin]


def outliers(xs: Sequence[Number]) -> list[Number]:
    """The values more than 1.5 × IQR outside the quartiles, ascending. A value on a fence is not one."""
    low, high = fences(xs)
    return sorted(x for x in xs if not low <= x <= high)


def whiskers(xs: Sequence[Number]) -> list[Number]:
    """The ends of a box plot's whiskers: the smallest and largest values that are not `outliers`."""
    low, high = fences(xs)
    inside = [x for x in xs if low <= x <= high]
    return [min(inside), max(inside)]


def deviations(xs: Sequence[Number]) -> list[Number]:
    """Each value minus the mean."""
    integers, scale = integer_deviations(xs)
    return [Fraction(x, scale) for x in integers]


def sum_squares(xs: Sequence[Number]) -> Number:
    """The sum of squared deviations from the mean (偏差平方和)."""
    return _sum_deviation_powers(xs, 2)


def var(xs: Sequence[Number]) -> Number:
    """The variance with divisor n − 1 (不偏分散)."""
    return Fraction(sum_squares(at_least_two(xs)), len(xs) - 1)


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
    """The coefficient of variation: the standard deviation (divisor n − 1) divided by the mean."""
    return divide(sd(xs), mean(xs))


def cv_n(xs: Sequence[Number]) -> Number:
    """The coefficient of variation: the standard deviation (divisor n) divided by the mean."""
    return divide(sd_n(xs), mean(xs))


def z_scores(xs: Sequence[Number]) -> list[Number]:
    """The standardised values (x − mean) / sd, where the standard deviation has divisor n − 1."""
    return _z_scores(xs, var(xs))


def z_scores_n(xs: Sequence[Number]) -> list[Number]:
    """The standardised values (x − mean) / sd, where the standard deviation has divisor n."""
    return _z_scores(xs, var_n(xs))


def skewness(xs: Sequence[Number]) -> Number:
    """The skewness m₃ / m₂^1.5, from central moments with divisor n. It is not corrected for bias."""
    variance = nonzero_variance(var_n(xs))
    return divide_by_sqrt(Fraction(_sum_deviation_powers(xs, 3), len(xs) * variance), variance)


def kurtosis(xs: Sequence[Number]) -> Number:
    """The kurtosis m₄ / m₂² − 3, from central moments with divisor n. The normal distribution's is 0."""
    return Fraction(_sum_deviation_powers(xs, 4), len(xs) * nonzero_variance(var_n(xs)) ** 2) - 3


def _check_positive(xs: Sequence[Number]) -> None:
    if not all_positive(*xs):
        raise DomainError(Message("every value must be positive"))


def _median_of_sorted(ordered: Sequence[Number]) -> Number:
    half, odd = divmod(len(ordered), 2)
    return ordered[half] if odd else Fraction(ordered[half - 1] + ordered[half], 2)


def _sum_deviation_powers(xs: Sequence[Number], order: int) -> Number:
    """Σ (x − mean) ** order."""
    integers, scale = integer_deviations(xs)
    return Fraction(sum([x**order for x in integers]), scale**order)


def _z_scores(xs: Sequence[Number], variance: Number) -> list[Number]:
    standard_deviation = sqrt(nonzero_variance(variance))
    return [divide(x, standard_deviation) for x in deviations(xs)]
