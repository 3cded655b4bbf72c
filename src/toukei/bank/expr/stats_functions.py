"""The statistical functions that templates may call, in the groups of the function reference."""

from collections.abc import Callable

from toukei.stats.descriptive import bivariate, frequency, timeseries, univariate
from toukei.stats.distributions import (
    binomial_family,
    continuous,
    distribution,
    finite_and_joint,
    integer_valued,
    poisson,
    polynomial_density,
    printed_tables,
    probability_rules,
    t_chi2_f,
)
from toukei.stats.inference import (
    anova,
    chi_square_tests,
    estimates,
    hypothesis_tests,
    intervals,
    power_and_sample_size,
)
from toukei.stats.numbers import arithmetic, number_lists, polynomial, roots
from toukei.stats.regression import linear_models

Functions = dict[str, Callable[..., object]]


def _from(module: object, names: str) -> Functions:
    """The module's functions of these names, under the same names."""
    return {name: getattr(module, name) for name in names.split()}


GROUPS: dict[str, Functions] = {
    "numbers": {
        **_from(roots, "sqrt exp log"),
        "abs": arithmetic.absolute,
        "sum": number_lists.total,
        "min": arithmetic.smallest,
        "max": arithmetic.largest,
        "round": arithmetic.round_half_away,
        **_from(arithmetic, "signif floor ceil sign prod cumsum comb perm factorial arrangements"),
        "dot": number_lists.dot,
    },
    "one variable": {
        **_from(univariate, "mean weighted_mean geomean harmonic_mean median mode modes"),
        **_from(univariate, "data_range quartiles five_numbers iqr fences outliers whiskers"),
        **_from(univariate, "deviations sum_squares var sd var_n sd_n mean_deviation cv cv_n"),
        **_from(univariate, "z_scores z_scores_n skewness kurtosis"),
    },
    "frequency tables": {
        **_from(frequency, "frequency_table grouped class_of grouped_quantile shares"),
        **_from(frequency, "grouped_mean grouped_var grouped_var_n lorenz_curve gini"),
    },
    "time series": {
        **_from(timeseries, "differences growth_rates average_growth rebase laspeyres paasche fisher_index"),
        **_from(timeseries, "moving_average acf acfs"),
    },
    "two variables": {
        **_from(bivariate, "sum_products cov cov_n cor partial_cor"),
        **_from(bivariate, "row_totals column_totals grand_total row_shares column_shares"),
        **_from(bivariate, "odds_ratio risk_ratio"),
    },
    "probability": {
        **_from(probability_rules, "total_probability bayes at_least_once linear_variance chebyshev"),
        **_from(polynomial, "polynomial integral"),
    },
    "distributions": {
        **_from(continuous, "normal conditional_normal exponential continuous_uniform"),
        **_from(t_chi2_f, "t chi2 f"),
        **_from(binomial_family, "bernoulli binomial geometric negative_binomial hypergeometric"),
        "poisson": poisson.poisson,
        "discrete_uniform": integer_valued.discrete_uniform,
        **_from(finite_and_joint, "discrete joint given_x given_y"),
        "polynomial_density": polynomial_density.polynomial_density,
    },
    "on a distribution": {
        **_from(distribution, "pmf pdf cdf sf upper lower moment central_moment"),
        **_from(printed_tables, "table_sf table_cdf table_upper table_lower"),
    },
    "estimation": {
        **_from(intervals, "z_interval t_interval paired_interval"),
        **_from(intervals, "z_difference_interval pooled_interval welch_interval"),
        **_from(intervals, "proportion_interval proportion_difference_interval"),
        **_from(intervals, "variance_interval variance_ratio_interval"),
        **_from(intervals, "correlation_interval fisher_z fisher_z_inverse"),
        **_from(estimates, "pooled_variance welch_df finite_correction stratified_mean stratified_variance"),
        **_from(power_and_sample_size, "sample_size_mean sample_size_proportion"),
    },
    "tests": {
        **_from(hypothesis_tests, "z_test mean_test one_sample_t_test paired_t_test t_test welch_test"),
        **_from(hypothesis_tests, "z_difference_test pooled_test unpooled_test"),
        **_from(hypothesis_tests, "proportion_test two_proportion_test binomial_test"),
        **_from(hypothesis_tests, "variance_test variance_ratio_test correlation_test"),
        **_from(power_and_sample_size, "power_mean power_proportion sample_size_power"),
        **_from(chi_square_tests, "chisq_fit chisq_independence expected_counts"),
        **_from(anova, "anova anova_from_summary blocked_anova group_interval group_difference_interval"),
    },
    "regression": {
        **_from(linear_models, "ols ols_origin dummy dummies vif adjusted_r2 f_from_r2 predict leverage"),
        **_from(
            linear_models, "coefficient_interval confidence_interval prediction_interval confidence_band"
        ),
    },
}
