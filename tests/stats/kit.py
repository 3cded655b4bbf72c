"""What the tests of the stats core share."""

import random
from fractions import Fraction
from types import SimpleNamespace

import numpy as np

from toukei.bank.expr.stats_functions import GROUPS

FUNCTIONS = {name: function for group in GROUPS.values() for name, function in group.items()}
lib = SimpleNamespace(**FUNCTIONS)
"""The functions under the names that templates use."""


def numbers(text):
    return [Fraction(word) for word in text.split()]


def sample(seed, n, low=1, high=999):
    """Values with one decimal."""
    rng = random.Random(seed)
    return [Fraction(rng.randint(low, high), 10) for _ in range(n)]


def floats(values):
    return np.array(values, dtype=float)


def is_exact(value):
    if isinstance(value, list):
        return all(map(is_exact, value))
    return isinstance(value, int | Fraction)


def close(ours, theirs, rel=1e-9, tolerance=1e-12):
    """Assert that our result holds no float, and agrees with a floating-point one."""
    assert is_exact(ours)
    assert floats(ours).shape == floats(theirs).shape
    np.testing.assert_allclose(floats(ours), floats(theirs), rtol=rel, atol=tolerance)
