import statistics
from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import stats
from stats.kit import close, floats, lib, numbers, sample
from statsmodels.api import OLS, add_constant
from statsmodels.stats.contingency_tables import Table2x2
from statsmodels.tsa.seasonal import seasonal_decompose
from statsmodels.tsa.stattools import acf

from toukei.stats.numbers.exact import DomainError

ORACLES = {
    "mean": np.mean,
    "median": np.median,
    "geomean": stats.gmean,
    "harmonic_mean": stats.hmean,
    "data_range": np.ptp,
    "deviations": lambda x: x - x.mean(),
    "sum_squares": lambda x: len(x) * x.var(),
    "var": stats.tvar,
    "sd": stats.tstd,
    "var_n": np.var,
    "sd_n": np.std,
    "mean_deviation": lambda x: abs(x - x.mean()).mean(),
    "cv": lambda x: stats.variation(x, ddof=1),
    "cv_n": stats.variation,
    "z_scores": lambda x: stats.zscore(x, ddof=1),
    "z_scores_n": stats.zscore,
    "skewness": stats.skew,
    "kurtosis": stats.kurtosis,
    "cumsum": np.cumsum,
    "shares": lambda x: x / x.sum(),
    "differences": np.diff,
    "growth_rates": lambda x: np.diff(x) / x[:-1],
    "gini": lambda x: abs(x[:, None] - x).mean() / (2 * x.mean()),
}


@pytest.mark.parametrize("name", ORACLES)
def test_one_variable(name):
    for n in (3, 4, 11, 40):
        xs = sample(n, n)
        close(getattr(lib, name)(xs), ORACLES[name](floats(xs)))


@pytest.mark.parametrize("n", range(2, 14))
def test_quartiles_are_medians_of_halves_without_the_middle(n):
    xs = sample(n, n)
    ordered = sorted(floats(xs))
    q1, q3 = statistics.median(ordered[: n // 2]), statistics.median(ordered[(n + 1) // 2 :])
    close(lib.five_numbers(xs), [ordered[0], q1, np.median(ordered), q3, ordered[-1]])
    close(lib.quartiles(xs), [q1, np.median(ordered), q3])
    close(lib.iqr(xs), q3 - q1)


def test_a_value_on_a_fence_is_not_an_outlier():
    xs = [-3, 4, 4, 5, 6, 7, 8, 8, 14]
    assert (lib.fences(xs), lib.outliers(xs), lib.whiskers(xs)) == ([-2, 14], [-3], [4, 14])


def test_modes():
    assert (lib.mode([1, 2, 2]), lib.modes([3, 1, 3, 1, 2])) == (2, [1, 3])


def test_ill_conditioned_data_stay_exact():
    xs = numbers("1000000000000.4 1000000000000.3 1000000000000.5")
    assert (lib.var(xs), lib.sd(xs)) == (Fraction(1, 100), Fraction(1, 10))
    assert (lib.z_scores(xs), lib.skewness(xs), lib.cor(xs, [2, 3, 1])) == ([0, -1, 1], 0, -1)


@settings(derandomize=True, deadline=None, database=None)
@given(st.lists(st.integers(-50, 50), min_size=2, max_size=12, unique=True), st.integers(1, 9), st.integers())
def test_rescaling(xs, a, b):
    ys = [Fraction(-a, 7) * x + b for x in xs]
    assert lib.var(ys) == Fraction(a, 7) ** 2 * lib.var(xs)
    assert (lib.cor(xs, ys), lib.skewness(ys), lib.kurtosis(ys)) == (-1, -lib.skewness(xs), lib.kurtosis(xs))


@pytest.mark.parametrize("seed", range(20))
def test_frequency_tables(seed):
    xs, edges = sample(seed, 20 + seed, 0, 99), [0, 1, 2, 4, 7, 10]
    table = lib.frequency_table(xs, edges)
    assert table.counts == list(np.histogram(floats(xs), edges)[0])
    close(table.densities, np.histogram(floats(xs), edges, density=True)[0])
    close(table.cumulative_relative, [np.mean(floats(xs) < edge) for edge in edges[1:]])
    midpoints = np.repeat(floats(table.midpoints), table.counts)
    close([table.mean, table.var, table.var_n], [midpoints.mean(), midpoints.var(ddof=1), midpoints.var()])
    close(lib.weighted_mean(table.midpoints, table.counts), midpoints.mean())
    classes = list(np.digitize(sorted(floats(xs)), edges) - 1)
    assert [lib.class_of(table, rank + 1) for rank in range(len(xs))] == classes
    histogram = stats.rv_histogram((table.counts, edges), density=False)
    close(lib.grouped_quantile(table, Fraction("0.37")), histogram.ppf(0.37))
    expected = lib.quartiles([int(10**c) for c in classes])
    if all(q in (1, 10, 100, 1000, 10000) for q in expected):
        assert [10**c for c in table.quartile_classes] == expected
    else:
        with pytest.raises(DomainError, match="different classes"):
            _ = table.quartile_classes


def test_lorenz_curve_of_unequal_groups_is_that_of_their_members():
    curve = lib.lorenz_curve([10, 12, 6], sizes=[1, 3, 6])
    assert curve.gini == 2 * curve.area == lib.gini([10, 4, 4, 4, 1, 1, 1, 1, 1, 1])
    assert curve.points == [[0, 0], numbers("0.6 6/28"), numbers("0.9 18/28"), [1, 1]]
    assert lib.gini([0, 0, 0, 5]) == Fraction(3, 4)


def test_two_variables():
    xs, ys, zs = (sample(seed, 15) for seed in range(3))
    x, y, z = map(floats, (xs, ys, zs))
    close([lib.cov(xs, ys), lib.cov_n(xs, ys)], [np.cov(x, y)[0, 1], np.cov(x, y, ddof=0)[0, 1]])
    close([lib.sum_products(xs, ys), lib.cor(xs, ys)], [14 * np.cov(x, y)[0, 1], np.corrcoef(x, y)[0, 1]])
    residuals = [OLS(v, add_constant(z)).fit().resid for v in (x, y)]
    close(lib.partial_cor(lib.cor(xs, ys), lib.cor(xs, zs), lib.cor(ys, zs)), np.corrcoef(*residuals)[0, 1])


def test_two_way_tables():
    rows = [[3, 8, 1], [5, 2, 9]]
    table = floats(rows)
    assert (lib.row_totals(rows), lib.column_totals(rows), lib.grand_total(rows)) == (
        [12, 16],
        [8, 10, 10],
        28,
    )
    close(lib.row_shares(rows), table / table.sum(1, keepdims=True))
    close(lib.column_shares(rows), table / table.sum(0))
    square = [[12, 5], [7, 20]]
    close(
        [lib.odds_ratio(square), lib.risk_ratio(square)],
        [Table2x2(square).oddsratio, Table2x2(square).riskratio],
    )


@pytest.mark.parametrize("window", [2, 3, 4, 5, 12])
def test_moving_averages_are_centred(window):
    xs = sample(window, 30)
    close(
        lib.moving_average(xs, window),
        seasonal_decompose(floats(xs), period=window).trend[window // 2 : -(window // 2)],
    )


def test_autocorrelation_has_one_mean_and_denominator():
    xs = sample(1, 24)
    close(lib.acfs(xs, 12), acf(floats(xs), nlags=12))
    close(lib.acf(xs, 23), acf(floats(xs), nlags=23)[23])


def test_growth_and_indices():
    assert lib.average_growth(100, Fraction("146.41"), 4) == Fraction("0.1")
    assert lib.growth_rates([100, 7, 125, 14], 2) == numbers("0.25 1")
    assert lib.rebase([40, 50, 65], 50) == [80, 100, 130]
    before, now, old, new = [100, 50], [150, 40], [2, 4], [1, 8]
    assert (lib.laspeyres(before, now, old), lib.paasche(before, now, new)) == (115, 94)
    close(lib.fisher_index(before, now, old, new), (115 * 94) ** 0.5)


@pytest.mark.parametrize(
    ("name", "arguments"),
    [
        ("mean", [[]]),
        ("var", [[1]]),
        ("mode", [[1, 2]]),
        ("skewness", [[2, 2, 2]]),
        ("z_scores", [[2, 2]]),
        ("cv", [[-1, 1]]),
        ("geomean", [[-1, -4]]),
        ("cor", [[1, 1], [1, 2]]),
        ("cov", [[1, 2, 3], [1, 2]]),
        ("partial_cor", numbers("-0.9 0.9 0.9")),
        ("gini", [[0, 0]]),
        ("frequency_table", [[10], [0, 10]]),
        ("acf", [[1, 2, 3], -1]),
        ("moving_average", [[1, 2, 3, 4], 4]),
        ("row_totals", [[[1, 2], [3]]]),
    ],
)
def test_data_without_the_statistic_are_refused(name, arguments):
    with pytest.raises(DomainError):
        getattr(lib, name)(*arguments)
