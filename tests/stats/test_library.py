"""The contract between the library and the evaluator, tried on every function."""

import inspect
import random
import re
from collections.abc import Sequence
from contextlib import suppress
from fractions import Fraction
from typing import Any

import pytest
from stats.kit import FUNCTIONS, lib, numbers

from toukei.bank.expr.stats_functions import GROUPS
from toukei.stats.distributions.distribution import Distribution
from toukei.stats.distributions.printed_tables import NotInTable
from toukei.stats.named_result import NamedResult
from toukei.stats.numbers.exact import DomainError, LimitError, Number

HALF = Fraction(1, 2)
REFUSALS = (DomainError, LimitError, NotInTable)
WHOLES = [-1, 0, 1, 1, 2, 2, 3, 6, 11, 11, 10**400]
NUMBERS = [*WHOLES, *numbers("0.05 0.5 0.5 0.9 0.95 -0.3"), Fraction(1, 10**400)]
COUNTS = [[], [0], [1], [0, 0], [2, 2], [0, 1], [3, 5], [3, 5], [-1, 2], [1, 2, 4], [5, 3, 8], [1, 10**400]]
LISTS = [*COUNTS, [HALF, HALF], [HALF, HALF], [Fraction(1, 10**400), 1]]
TABLES = [[], [[]], [[1]], [[1], [2, 3]], [[1, 2], [4, 3]], [[0, 0], [1, 2]], [[HALF, 0], [0, HALF]]]
RECORDS = [
    *(lib.normal(1, 2), lib.t(1), lib.chi2(1), lib.f(1, 5), lib.exponential(2), lib.continuous_uniform(0, 3)),
    *(lib.binomial(4, HALF), lib.poisson(2), lib.geometric(HALF), lib.hypergeometric(5, 2, 3)),
    *(lib.discrete_uniform(1, 6), lib.discrete([1, 2]), lib.polynomial_density([0, 1], [[0, 0, 3]])),
    *(lib.ols([1, 2, 4], [0, 1, 2]), lib.ols([1, 2], [0, 1]), lib.anova([1, 2], [4, 7])),
    *(lib.grouped([0, 1, 2], [0, 3]), lib.joint([0, 1], [0, 1], TABLES[-1])),
]
POOLS = {
    Number: NUMBERS,
    Number | None: [*NUMBERS, None],
    int: WHOLES,
    bool: [False, True],
    Sequence[int]: COUNTS,
    Sequence[Number]: LISTS,
    Sequence[Number] | None: [*LISTS, None],
    Sequence[Sequence[Number]]: TABLES,
    Any: NUMBERS + LISTS,
}


def attributes(record):
    return [name for name in dir(record) if name[0] != "_" and not callable(getattr(type(record), name, 0))]


def check_value(value):
    """Assert that a template may hold the value, and everything that it can read from it."""
    if isinstance(value, NamedResult):
        documented = re.findall(r"\w+", " ".join(cls.__doc__ for cls in type(value).__mro__))
        for name in attributes(value):
            assert name in documented
            with suppress(*REFUSALS):
                check_value(getattr(value, name))
    elif isinstance(value, list):
        for item in value:
            check_value(item)
    else:
        assert isinstance(value, int | Fraction)


def arguments(function, rng):
    chosen = []
    for parameter in inspect.signature(function).parameters.values():
        wanted = parameter.annotation
        if parameter.kind is parameter.KEYWORD_ONLY:
            assert parameter.name == "upper"
        elif parameter.default is not parameter.empty and rng.random() < 0.5:
            chosen.append(parameter.default)
        else:
            pool = POOLS.get(wanted) or [record for record in RECORDS if isinstance(record, wanted)]
            chosen += rng.choices(
                pool, k=rng.randrange(3) if parameter.kind is parameter.VAR_POSITIONAL else 1
            )
    return chosen


@pytest.mark.parametrize("name", FUNCTIONS)
def test_any_arguments_give_an_exact_value_or_a_refusal(name):
    function, rng, answered = FUNCTIONS[name], random.Random(name), 0
    assert inspect.getdoc(function)
    for _ in range(5000):
        with suppress(*REFUSALS):
            check_value(function(*arguments(function, rng)))
            answered += 1
        if answered == 40:
            break
    assert answered


def test_no_name_is_in_two_groups():
    assert sum(map(len, GROUPS.values())) == len(FUNCTIONS)


@pytest.mark.parametrize(
    "name",
    [name for name, function in FUNCTIONS.items() if "upper" in inspect.signature(function).parameters],
)
def test_percentage_points_come_from_the_given_source(name):
    function, rng = FUNCTIONS[name], random.Random(name)

    def other(d: Distribution, alpha):
        return 2 * lib.upper(d, alpha)

    def differs():
        chosen = arguments(function, rng)
        with suppress(*REFUSALS):
            return function(*chosen) != function(*chosen, upper=other)

    assert any(differs() for _ in range(5000))


LONG = 10**2999


@pytest.mark.parametrize(
    "call",
    [
        lambda: lib.factorial(LONG),
        lambda: lib.factorial(2000),
        lambda: lib.comb(LONG, LONG // 2),
        lambda: lib.comb(10**5, 50_000),
        lambda: lib.prod([10] * 10_000),
        lambda: lib.exp(10**9),
        lambda: lib.round(1, 10**9),
        lambda: lib.sum([Fraction(1, LONG + i) for i in range(10_000)]),
        lambda: lib.median([Fraction(LONG + i, 7) for i in range(10_000)]),
        lambda: lib.var([LONG] * 10_000),
        lambda: lib.row_totals([[1] * 10_000] * 10_000),
        lambda: lib.acfs(list(range(10_000)), 9999),
        lambda: lib.cdf(lib.binomial(10**9, HALF), 10**8),
        lambda: lib.cdf(lib.binomial(1000, Fraction(1, LONG)), 5),
        lambda: lib.cdf(lib.poisson(10**9), 10**9),
        lambda: lib.pmf(lib.poisson(1), 10**9),
        lambda: lib.cdf(lib.hypergeometric(10**9, 10**8, 10**8), 10**7),
        lambda: lib.geometric(Fraction(1, 10**9)).median,
        lambda: lib.negative_binomial(10**9, HALF),
        lambda: lib.t(LONG),
        lambda: lib.upper(lib.t(3), Fraction(1, LONG)),
        lambda: lib.moment(lib.normal(), 10**9),
        lambda: lib.integral([1] * 10_000, 0, LONG),
        lambda: lib.polynomial_density(list(range(101)), [[Fraction(1, 100)]] * 100),
        lambda: lib.ols(*[list(range(100))] * 50),
        lambda: lib.ols([1, 2, 3], [1, 2, LONG]),
        lambda: lib.dummies(list(range(10_000))),
    ],
)
def test_past_a_limit(call):
    with pytest.raises(LimitError):
        call()
