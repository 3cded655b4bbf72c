import copy
import decimal
import itertools
import math
import pickle
from fractions import Fraction

import pytest
import sympy
from hypothesis import given, settings
from hypothesis import strategies as st
from stats.kit import lib, numbers

from toukei.errors import BadValue
from toukei.stats.numbers import exact, roots
from toukei.stats.numbers.exact import DomainError, exact_text

rationals = st.builds(Fraction, st.integers(-(10**9), 10**9), st.integers(1, 10**6))
seeded = settings(derandomize=True, deadline=None, database=None)


@pytest.mark.parametrize(
    ("x", "digits", "text"),
    [
        ("0.125", 2, "0.13"),
        ("2.675", 2, "2.68"),
        ("-0.001", 2, "0.00"),
        ("-2.5", 0, "-3"),
        ("1250", -2, "1300"),
    ],
)
def test_rounding_is_half_away_from_zero(x, digits, text):
    assert exact_text(lib.round(Fraction(x), digits)) == text


def test_a_mean_on_a_tie_rounds_up():
    assert exact_text(lib.round(lib.mean(numbers("0.10 0.15")), 2)) == "0.13"


def test_decimal_steps_do_not_drift():
    assert lib.cumsum(numbers("0.1 0.1 0.1")) == numbers("0.1 0.2 0.3")


@seeded
@given(st.integers(-(10**7), 10**7), st.integers(0, 4))
def test_rounding_agrees_with_decimal(count, places):
    theirs = decimal.Decimal(count).scaleb(-4).quantize(decimal.Decimal(10) ** -places, decimal.ROUND_HALF_UP)
    assert lib.round(Fraction(count, 10**4), places) == Fraction(theirs)


@seeded
@given(rationals)
def test_rational_roots_are_exact_and_rounding_error_is_removed(x):
    assert lib.sqrt(x * x) == abs(x)
    assert roots.power(abs(x) ** 5, Fraction(1, 5)) == abs(x)
    assert roots.divide_by_sqrt(3 * x, 9) == x
    whole = abs(x.numerator)
    assert lib.floor(lib.sqrt(whole) ** 2) == lib.ceil(lib.sqrt(whole) ** 2) == whole


@pytest.mark.parametrize("name", ["sqrt", "exp", "log"])
@pytest.mark.parametrize("x", ["2", "0.003", "1.0000001", "123.456"])
def test_irrational_values_have_38_digits(name, x):
    ours, theirs = getattr(lib, name)(Fraction(x)), getattr(sympy, name)(sympy.Rational(x)).evalf(60)
    assert abs(sympy.Rational(ours.numerator, ours.denominator) / theirs - 1) < 1e-38


@pytest.mark.parametrize(
    ("numerator", "denominator"), [(1, 3), (-2, 7**900), (10**60, 7), (0, 10**5000)], ids=range(4)
)
def test_a_quotient_at_working_precision_has_40_digits(numerator, denominator):
    assert (
        abs(exact.to_working_precision(numerator, denominator) - Fraction(numerator, denominator))
        <= abs(Fraction(numerator, denominator)) / 10**40
    )


def test_significant_digits():
    assert [exact_text(lib.signif(x, 3)) for x in numbers("0.9996 0.012345 98765")] == [
        "1.00",
        "0.0123",
        "98800",
    ]


@pytest.mark.parametrize("clone", [copy.copy, copy.deepcopy, lambda x: pickle.loads(pickle.dumps(x))])
def test_a_copy_keeps_its_decimals(clone):
    assert exact_text(clone(exact.fixed_decimal(900, 3))) == "0.900"


def test_a_subclass_keeps_its_decimals():
    class Marked(exact.FixedDecimal):
        pass

    value = Marked(9, 10)
    value.places = 3
    assert exact_text(value) == "0.900"


@seeded
@given(rationals | st.integers(), (rationals | st.integers()).filter(bool))
def test_division_gives_the_exact_fraction(a, b):
    quotient = exact.divide(a, b)
    assert type(quotient) is Fraction
    assert quotient * b == a


def test_the_longest_numbers_print():
    assert len(exact.decimal_text(10**2999, 3000)) == 6001


def test_plain_arithmetic():
    xs = numbers("1.5 -2 0.25")
    assert (lib.sum(xs), lib.prod(xs), lib.dot(xs, [2, 1, 4])) == (Fraction(-1, 4), Fraction(-3, 4), 2)
    assert (lib.sum([]), lib.prod([]), lib.log(8, 2)) == (0, 1, 3)
    assert (lib.min(xs), lib.max(xs), lib.min(3, 1), lib.max(xs, 7)) == (-2, Fraction(3, 2), 1, 7)
    assert [(lib.abs(x), lib.sign(x)) for x in (-2, 0, 3)] == [(2, -1), (0, 0), (3, 1)]
    assert (lib.floor(Fraction(-3, 2)), lib.ceil(Fraction(-3, 2))) == (-2, -1)
    with pytest.raises(BadValue, match="numbers, or a list of numbers"):
        lib.max("a", "b")
    with pytest.raises(DomainError):
        lib.max([])


def test_counting():
    for n, k in itertools.product(range(25), repeat=2):
        assert (lib.comb(n, k), lib.perm(n, k)) == (math.comb(n, k), math.perm(n, k))
    assert lib.factorial(500) == math.factorial(500)
    assert lib.comb(10**50, 10**50 - 1) == 10**50
    assert lib.arrangements([3, 2, 1]) == len(set(itertools.permutations("aaabbc")))


def test_ratio_makes_what_fractions_constructor_does():
    """It fills private slots, so a Python that changes them must fail here."""
    assert Fraction.__slots__ == ("_numerator", "_denominator")
    for numerator in (-(10**50), -12, -1, 0, 7, 36):
        for denominator in (1, 8, 9, 10**45):
            made, expected = exact.ratio(numerator, denominator), Fraction(numerator, denominator)
            assert (repr(made), hash(made), made + 1) == (repr(expected), hash(expected), expected + 1)
            assert repr(exact.divide(numerator, -denominator)) == repr(-expected)
