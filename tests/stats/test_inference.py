import itertools
from fractions import Fraction

import numpy as np
import pandas as pd
import pytest
from scipy import stats
from stats.kit import close, floats, lib, numbers, sample
from statsmodels.formula.api import ols
from statsmodels.stats import proportion, weightstats
from statsmodels.stats.anova import anova_lm
from statsmodels.stats.power import NormalIndPower

from toukei.stats.numbers.exact import DomainError

XS, YS, ZS = sample(1, 12), sample(2, 9, 100, 600), sample(3, 12)
X, Y, Z = map(floats, (XS, YS, ZS))
ONE = (lib.mean(XS), lib.var(XS), 12)
TWO = (lib.mean(XS) - lib.mean(YS), lib.var(XS), 12, lib.var(YS), 9)
LEVEL = Fraction("0.9")


@pytest.mark.parametrize(
    ("ours", "interval", "theirs"),
    [
        (
            lib.one_sample_t_test(XS, 40),
            lib.t_interval(*ONE, LEVEL),
            lambda **k: stats.ttest_1samp(X, 40, **k),
        ),
        (lib.t_test(XS, YS), lib.pooled_interval(*TWO, LEVEL), lambda **k: stats.ttest_ind(X, Y, **k)),
        (
            lib.welch_test(XS, YS),
            lib.welch_interval(*TWO, LEVEL),
            lambda **k: stats.ttest_ind(X, Y, equal_var=False, **k),
        ),
        (
            lib.paired_t_test(XS, ZS),
            lib.paired_interval(XS, ZS, LEVEL),
            lambda **k: stats.ttest_rel(X, Z, **k),
        ),
    ],
)
def test_t_tests_and_intervals(ours, interval, theirs):
    close([ours.statistic, ours.df, ours.p], [theirs().statistic, theirs().df, theirs().pvalue])
    close([ours.p_upper, ours.p_lower], [theirs(alternative=side).pvalue for side in ("greater", "less")])
    close(interval, theirs().confidence_interval(0.9))
    close(
        [ours.estimate, ours.se * lib.upper(ours.distribution, Fraction(1, 20))],
        [np.mean(floats(interval)), np.ptp(floats(interval)) / 2],
    )


def test_welch_takes_stated_degrees_of_freedom():
    test = lib.unpooled_test(*TWO, df=15)
    close(test.p, 2 * stats.t.sf(abs(float(test.statistic)), 15))
    close(lib.welch_interval(*TWO, df=15), stats.t.interval(0.95, 15, float(test.estimate), float(test.se)))


def test_known_variances():
    test = lib.z_test(*ONE, 40)
    close([test.statistic, test.p], weightstats.ztest(X, value=40))
    close(lib.z_interval(*ONE), weightstats.zconfint(X))
    both, test = weightstats.CompareMeans.from_data(X, Y), lib.z_difference_test(*TWO)
    close([test.statistic, test.p], both.ztest_ind(usevar="unequal"))
    close(lib.z_difference_interval(*TWO), both.zconfint_diff(usevar="unequal"))


def test_a_rational_statistic_is_exact_though_its_parts_are_roots():
    assert lib.mean_test(Fraction("10.125"), 2, 8, 10).statistic == Fraction(1, 4)


def test_proportions():
    p1, p2 = Fraction(42, 120), Fraction(20, 80)
    test = lib.proportion_test(p1, 120, Fraction("0.3"))
    close([test.statistic, test.p], proportion.proportions_ztest(42, 120, 0.3, prop_var=0.3))
    close(lib.proportion_interval(p1, 120), proportion.proportion_confint(42, 120))
    test = lib.two_proportion_test(p1, 120, p2, 80, pooled=True)
    close([test.statistic, test.p], proportion.proportions_ztest([42, 20], [120, 80]))
    test = lib.two_proportion_test(p1, 120, p2, 80, pooled=False)
    theirs = proportion.test_proportions_2indep(42, 120, 20, 80, method="wald")
    close([test.statistic, test.p], [theirs.statistic, theirs.pvalue])
    theirs = proportion.confint_proportions_2indep(42, 120, 20, 80, method="wald")
    close(lib.proportion_difference_interval(p1, 120, p2, 80), theirs)


@pytest.mark.parametrize("k", range(11))
def test_binomial_tails_include_the_observed_count(k):
    test = lib.binomial_test(k, 10, Fraction(1, 2))
    theirs = [stats.binomtest(k, 10, alternative=side).pvalue for side in ("greater", "less", "two-sided")]
    close([test.p_upper, test.p_lower, test.p], theirs)


def test_variances():
    test = lib.variance_test(*ONE[1:], 500)
    close(
        [test.statistic, test.df, test.p_upper],
        [12 * X.var() / 500, 11, stats.chi2.sf(12 * X.var() / 500, 11)],
    )
    close(lib.variance_interval(*ONE[1:], LEVEL), stats.bayes_mvs(X, 0.9)[1].minmax)
    ratio, test = X.var(ddof=1) / Y.var(ddof=1), lib.variance_ratio_test(*TWO[1:])
    close([test.statistic, test.p], [ratio, 2 * stats.f.sf(ratio, 11, 8)])
    close(lib.variance_ratio_interval(*TWO[1:]), ratio / stats.f.ppf([0.975, 0.025], 11, 8))


def test_correlation():
    r, theirs = lib.cor(XS, ZS), stats.pearsonr(X, Z)
    close(lib.correlation_test(r, 12).p, theirs.pvalue)
    close(lib.correlation_interval(r, 12), theirs.confidence_interval())
    close([lib.fisher_z(r), lib.fisher_z_inverse(r)], [np.arctanh(float(r)), np.tanh(float(r))])


def test_finite_and_stratified_populations_by_listing_every_sample():
    a, b = [1, 4, 6, 13], [20, 22, 27, 40, 41, 50]
    a_means, b_means = ([lib.mean(s) for s in itertools.combinations(xs, n)] for xs, n in ((a, 2), (b, 3)))
    assert lib.var_n(a_means) == lib.var_n(a) / 2 * lib.finite_correction(4, 2)
    estimates = [lib.stratified_mean([4, 6], pair) for pair in itertools.product(a_means, b_means)]
    design = ([4, 6], [lib.var_n(a), lib.var_n(b)], [2, 3])
    assert (lib.mean(estimates), lib.var_n(estimates)) == (
        lib.mean(a + b),
        lib.stratified_variance(*design, True),
    )
    replaced = [lib.stratified_mean([4, 6], pair) for pair in itertools.product(a, b)]
    assert lib.var_n(replaced) == lib.stratified_variance(*design[:2], [1, 1])


def test_sample_size_rounds_up_and_follows_the_source_of_its_points():
    case = numbers("0.02 0.5 0.99")
    assert lib.sample_size_proportion(*case) == 4147
    assert lib.sample_size_proportion(*case, upper=lib.table_upper) == 4161
    assert lib.sample_size_mean(100, Fraction("1.96"), upper=lib.table_upper) == 100
    assert lib.sample_size_mean(100, Fraction("1.95")) == 102


@pytest.mark.parametrize(("sides", "side"), [(1, "larger"), (2, "two-sided")])
def test_power(sides, side):
    theirs = NormalIndPower().power(0.3, 25, 0.05, ratio=0, alternative=side)
    close([lib.power_mean(shift, 100, 25, sides=sides) for shift in (3, -3)], [theirs, theirs])
    n = lib.sample_size_power(3, 100, LEVEL, sides=sides)
    assert lib.power_mean(3, 100, n - 1, sides=sides) < LEVEL <= lib.power_mean(3, 100, n, sides=sides)
    truth, reach = stats.norm(0.4, (0.24 / 100) ** 0.5), stats.norm.isf(0.05 / sides) * 0.05
    theirs = truth.cdf(0.5 - reach) + (sides - 1) * truth.sf(0.5 + reach)
    close(lib.power_proportion(*numbers("0.5 0.4"), 100, sides=sides), theirs)


def test_chi_square():
    rows = [[12, 5, 9], [7, 20, 11]]
    ours, theirs = lib.chisq_independence(rows), stats.chi2_contingency(rows)
    close([ours.statistic, ours.p, ours.df], [theirs.statistic, theirs.pvalue, theirs.dof])
    close(ours.expected, theirs.expected_freq)
    close(ours.terms, (rows - theirs.expected_freq) ** 2 / theirs.expected_freq)
    close(ours.cramers_v, stats.contingency.association(rows))
    ours = lib.chisq_fit([18, 30, 32, 20], numbers("0.1 0.4 0.3 0.2"), estimated=1)
    close([ours.statistic, ours.p], stats.chisquare([18, 30, 32, 20], [10, 40, 30, 20], ddof=1))


def test_there_is_no_yates_correction():
    assert lib.chisq_independence([[20, 30], [30, 20]]).statistic == 4


def test_one_way_anova():
    groups = [XS, YS, ZS]
    frame = pd.DataFrame(
        [(float(y), str(i)) for i, group in enumerate(groups) for y in group], columns=["y", "g"]
    )
    summary = ([summarise(group) for group in groups] for summarise in (len, lib.mean, lib.var))
    table = anova_lm(ols("y ~ g", frame).fit())
    for ours in (lib.anova(*groups), lib.anova_from_summary(*summary)):
        close([ours.df_between, ours.ss_between, ours.ms_between, ours.statistic, ours.p], table.loc["g"])
        close([ours.df_within, ours.ss_within, ours.ms_within], table.loc["Residual"].iloc[:3])
        close([ours.df_total, ours.ss_total], table.sum().iloc[:2])
        close(lib.group_interval(ours, 1), ols("y ~ g - 1", frame).fit().conf_int().iloc[1])
        close(lib.group_difference_interval(ours, 1, 0), ols("y ~ g", frame).fit().conf_int().iloc[1])
    close(lib.anova(XS, YS).statistic, float(lib.t_test(XS, YS).statistic ** 2))


def test_blocked_anova():
    rows = [sample(seed, 3) for seed in range(5)]
    records = [(float(y), str(i), str(j)) for i, row in enumerate(rows) for j, y in enumerate(row)]
    table = anova_lm(ols("y ~ b + g", pd.DataFrame(records, columns=["y", "b", "g"])).fit())
    ours = lib.blocked_anova(rows)
    close([ours.df_between, ours.ss_between, ours.ms_between, ours.statistic, ours.p], table.loc["g"])
    close([ours.df_block, ours.ss_block, ours.ms_block, ours.f_block, ours.p_block], table.loc["b"])
    close([ours.df_within, ours.ss_within, ours.ms_within], table.loc["Residual"].iloc[:3])
    close([ours.df_total, ours.ss_total], table.sum().iloc[:2])


@pytest.mark.parametrize(
    "call",
    [
        lambda: lib.paired_t_test([1, 2, 3], [1, 2, 3]),
        lambda: lib.t_test([1, 1], [2, 2]),
        lambda: lib.t_interval(0, 1, 1),
        lambda: lib.z_interval(0, 1, 10, 95),
        lambda: lib.proportion_interval(0, 10),
        lambda: lib.proportion_test(2, 10, LEVEL),
        lambda: lib.correlation_interval(LEVEL, 3),
        lambda: lib.chisq_independence([[0, 0], [1, 2]]),
        lambda: lib.chisq_fit([1, 2], [1, 1]),
        lambda: lib.anova([1, 2, 3]),
        lambda: lib.anova([1, 1], [2, 2]),
        lambda: lib.blocked_anova([[1, 2], [3, 4]]),
        lambda: lib.power_mean(1, 1, 10, sides=3),
    ],
)
def test_degenerate_data_are_refused(call):
    with pytest.raises(DomainError):
        call()
