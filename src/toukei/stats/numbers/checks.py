"""Checks on arguments that several statistical functions share. Each raises DomainError."""

from collections.abc import Sequence

from toukei.i18n import Message
from toukei.stats.numbers.exact import DomainError, Number

# A number has its numerator's sign, and comparing ints is faster than comparing Fractions.


def any_negative(*values: Number) -> bool:
    """Whether some value is below zero."""
    return any(x.numerator < 0 for x in values)


def all_positive(*values: Number) -> bool:
    """Whether every value is above zero."""
    return all(x.numerator > 0 for x in values)


def is_open_probability(p: Number) -> bool:
    """Whether 0 < p < 1."""
    return 0 < p.numerator < p.denominator


def nonempty(xs: Sequence[Number]) -> Sequence[Number]:
    """``xs``, which must hold a value."""
    if not xs:
        raise DomainError(Message("the list is empty"))
    return xs


def at_least_two(xs: Sequence[Number]) -> Sequence[Number]:
    """``xs``, which must hold two or more values."""
    if len(xs) < 2:
        raise DomainError(Message("at least 2 values are needed"))
    return xs


def nonzero_variance(variance: Number) -> Number:
    """A variance or sum of squares that is about to be divided by, and so must not be zero."""
    if not variance:
        raise DomainError(Message("the variance is zero"))
    return variance


def check_same_length(*lists: Sequence[object]) -> None:
    """Refuse lists of different lengths."""
    if len(set(map(len, lists))) > 1:
        raise DomainError(Message("the lists differ in length"))


def check_counts(*counts: Number) -> None:
    """Refuse a negative count."""
    if any_negative(*counts):
        raise DomainError(Message("a count cannot be negative"))


def check_trials(trials: int) -> None:
    """Refuse a negative number of trials."""
    if trials < 0:
        raise DomainError(Message("the number of trials cannot be negative"))


def check_sample_sizes(*sizes: Number) -> None:
    """Refuse a sample size that is zero or negative."""
    if not all_positive(*sizes):
        raise DomainError(Message("the sample size must be positive"))


def check_group_sizes(*sizes: Number) -> None:
    """Refuse a group whose size is zero or negative."""
    if not all_positive(*sizes):
        raise DomainError(Message("the size of a group must be positive"))


def check_variances(*variances: Number) -> None:
    """Refuse a negative variance."""
    if any_negative(*variances):
        raise DomainError(Message("a variance cannot be negative"))


def check_positive_variances(*variances: Number) -> None:
    """Refuse a variance that is zero or negative."""
    if not all_positive(*variances):
        raise DomainError(Message("a variance must be positive"))


def check_probability(*values: Number) -> None:
    """Refuse a probability outside [0, 1]."""
    if not all(0 <= p.numerator <= p.denominator for p in values):
        raise DomainError(Message("a probability must be between 0 and 1"))


def check_tail_area(alpha: Number) -> None:
    """Refuse a tail area outside (0, 1)."""
    if not is_open_probability(alpha):
        raise DomainError(Message("the tail area must be strictly between 0 and 1"))


def check_proportion(p: Number) -> None:
    """Refuse a proportion outside (0, 1)."""
    if not is_open_probability(p):
        raise DomainError(Message("the proportion must be strictly between 0 and 1"))


def check_correlation(*values: Number) -> None:
    """Refuse a correlation outside [−1, 1]."""
    if not all(-1 <= r <= 1 for r in values):
        raise DomainError(Message("a correlation must be between −1 and 1"))
