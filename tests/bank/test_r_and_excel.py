"""An expression typed as in R or Excel is refused with toukei's way of writing it, which has its value."""

import re

import pytest

from toukei.bank.expr.standalone import evaluate
from toukei.errors import ToukeiError
from toukei.i18n import LANGS, Translator

# As R 4.6 printed them; of a test, its statistic.
IN_R = {
    "qt(0.975, 9)": 2.2621571628,
    "qt(0.025, df = 10 - 1, lower.tail = FALSE)": 2.2621571628,
    "2 * pt(-2.1, 9)": 0.0651182824122,
    "pt(2.1, 9, lower.tail=F)": 0.0325591412061,
    "dt(1, 5)": 0.219679797351,
    "pnorm(1.96)": 0.975002104852,
    "pnorm(60, 50, 4 + 6)": 0.841344746069,
    "pnorm(60, sd = 10, mean = 50, lower.tail = FALSE)": 0.158655253931,
    "qnorm(0.9, 50, 10)": 62.8155156554,
    "dnorm(1, 2, 3)": 0.125794409231,
    "qchisq(0.95, 4)": 9.48772903678,
    "pchisq(3, 4, lower.tail = FALSE)": 0.557825400371,
    "qf(0.95, 3, 12)": 3.4902948195,
    "pf(2, 3, 12)": 0.832168443554,
    "df(2, 3, 12)": 0.148643935046,
    "pexp(1, 2)": 0.864664716763,
    "punif(3, 2, 7)": 0.2,
    "dbinom(3, 10, 0.2)": 0.201326592,
    "pbinom(3, size = 10, prob = 0.2, lower.tail = FALSE)": 0.1208738816,
    "qbinom(0.9, 10, 0.2)": 4,
    "qbinom(0.1, 10, 0.2, lower.tail = FALSE)": 4,
    "ppois(2, lambda = 3)": 0.423190081127,
    "dhyper(1, 4, 6, 3)": 0.5,
    "dgeom(2, 0.3)": 0.147,
    "pgeom(2, 0.3)": 0.657,
    "mean(c(1, 2, 6))": 3,
    "sum(3:7)": 25,
    "length(seq(1, 2, by = 0.25))": 5,
    "sum(seq(10, 1, -4))": 18,
    "choose(5, 2) * ceiling(2.1)": 30,
    "log10(50) + log2(5)": 4.02089809922,
    "3 * ifelse(2 > 1 && !FALSE, 1 + 1, 5)": 6,
    "17 %% 5 + 17 %/% 5": 5,
    "sum(rep(2, 3)) + sum(diff(rev(sort(c(4, 1, 9)))))": -2,
    "max(scale(c(1, 2, 6)))": 1.13389341903,
    "weighted.mean(c(1, 2), c(3, 1))": 1.25,
    "t.test(c(1, 2, 6), mu = 1)": 1.30930734142,
    "t.test(c(1, 2, 6), c(2, 5, 7, 20))": -1.29337197275,
    "t.test(c(1, 2, 6), c(2, 5, 7, 20), var.equal = TRUE)": -1.13016349636,
    "t.test(c(1, 2, 6), c(2, 5, 7), paired = TRUE)": -2.5,
}
CELLS = {"xs": "[3, 5, 5, 8, 14]", "ys": "[2, 1, 7, 6, 9]"}
# As LibreOffice Calc worked them out from a workbook in Excel's format, with CELLS in columns A and B.
IN_A_WORKBOOK = {
    "NORM.S.DIST(1.2, TRUE)": 0.884930329778,
    "NORM.S.DIST(1.2, FALSE)": 0.194186054983,
    "NORMSDIST(1.2)": 0.884930329778,
    "NORM.S.INV(0.9)": 1.28155156554,
    "NORMSINV(0.9)": 1.28155156554,
    "NORM.DIST(60, 50, 8, 1)": 0.894350226333,
    "NORMDIST(60, 50, 8, 0)": 0.0228311356736,
    "NORM.INV(0.9, 50, 8)": 60.2524125244,
    "NORMINV(0.9, 50, 8)": 60.2524125244,
    "T.DIST(1.2, 9, TRUE)": 0.869613401305,
    "T.DIST(1.2, 9, FALSE)": 0.184748470549,
    "T.DIST.RT(1.2, 9)": 0.130386598695,
    "1 / T.DIST.2T(1.2, 9)": 3.83474992832,
    "TDIST(1.2, 9, 2)": 0.26077319739,
    "T.INV(0.05, 9)": -1.83311293266,
    "T.INV.2T(1 - 0.95, 9)": 2.2621571628,
    "TINV(0.05, 9)": 2.2621571628,
    "CHISQ.DIST(3, 4, TRUE)": 0.442174599629,
    "CHISQ.DIST(3, 4, FALSE)": 0.167347620111,
    "CHISQ.DIST.RT(3, 4)": 0.557825400371,
    "CHIDIST(3, 4)": 0.557825400371,
    "CHISQ.INV(0.05, 4)": 0.710723021397,
    "CHISQ.INV.RT(0.05, 4)": 9.48772903678,
    "CHIINV(0.05, 4)": 9.48772903678,
    "F.DIST(2, 3, 12, TRUE)": 0.832168443554,
    "F.DIST(2, 3, 12, FALSE)": 0.148643935046,
    "F.DIST.RT(2, 3, 12)": 0.167831556446,
    "FDIST(2, 3, 12)": 0.167831556446,
    "F.INV(0.05, 3, 12)": 0.11435575671,
    "F.INV.RT(0.05, 3, 12)": 3.4902948195,
    "FINV(0.05, 3, 12)": 3.4902948195,
    "BINOM.DIST(3, 10, 0.2, FALSE)": 0.201326592,
    "BINOMDIST(3, 10, 0.2, TRUE)": 0.8791261184,
    "POISSON.DIST(2, 3, FALSE)": 0.224041807655,
    "POISSON(2, 3, TRUE)": 0.423190081127,
    "EXPON.DIST(1, 2, TRUE)": 0.864664716763,
    "EXPON.DIST(1, 2, FALSE)": 0.270670566473,
    "CONFIDENCE.NORM(0.05, 8, 16)": 3.91992796908,
    "CONFIDENCE.T(0.05, 8, 16)": 4.26289909112,
    "STANDARDIZE(60, 40 + 10, 8)": 1.25,
    "AVERAGE(A1:A5)": 7,
    "average(1, 2, 6)": 3,
    "MEDIAN(A1:A5) + MODE.SNGL(A1:A5) + MODE(A1:A5)": 15,
    "GEOMEAN(A1:A5) - HARMEAN(A1:A5)": 0.715625378149,
    "SUM($A$1:$A$5) / PRODUCT(2, 3) + COUNT($A$1:$A$5)": 10.8333333333,
    "MAX(A1:A5) - MIN(1, 2)": 13,
    "VAR.S(A1:A5) + VAR(A1:A5)": 37,
    "VAR.P(A1:A5) + VARP(A1:A5)": 29.6,
    "STDEV.S(A1:A5) + STDEV(A1:A5)": 8.60232526704,
    "STDEV.P(A1:A5) + STDEVP(A1:A5)": 7.69415362467,
    "DEVSQ(A1:A5) + AVEDEV(A1:A5)": 77.2,
    "SUMPRODUCT(A1:A5, B1:B5)": 220,
    "CORREL(A1:A5, B1:B5) + PEARSON(A1:A5, B1:B5)": 1.54258013293,
    "COVARIANCE.S(A1:A5, B1:B5)": 11.25,
    "COVARIANCE.P(A1:A5, B1:B5) + COVAR(A1:A5, B1:B5)": 18,
    "RSQ(A1:A5, B1:B5)": 0.594888366627,
    "SLOPE(A1:A5, B1:B5)": 0.978260869565,
    "INTERCEPT(A1:A5, B1:B5)": 2.10869565217,
    "SQRT(2) + EXP(1) + ABS(-3)": 7.13249539083,
    "LN(50)": 3.91202300543,
    "LOG(50) + LOG10(5) + LOG(5, 2)": 4.71986810356,
    "POWER(-2, 1 + 1) + MOD(-7, 3) + INT(-2.5) + ROUND(2.345, 1)": 5.3,
    "FACT(4) + COMBIN(5, 2) * PERMUT(5, 2)": 224,
    "IF(2=2, 3, 4) * IF(AND(1 < 2, OR(2 < 1, 3 < 1)), 5, 6)": 18,
}


def advice(typed, lang="en"):
    with pytest.raises(ToukeiError) as caught:
        evaluate(typed)
    return Translator(lang)(caught.value.hint)


def test_the_suggested_form_has_the_same_value():
    for typed, value in (IN_R | {f"={formula}": value for formula, value in IN_A_WORKBOOK.items()}).items():
        (suggested,) = {re.search("`(.+?)`", advice(typed, lang))[1] for lang in LANGS}
        result = evaluate(re.sub(r"\b[xy]s\b", lambda name: CELLS[name[0]], suggested))
        assert getattr(result, "statistic", result) == pytest.approx(value, rel=1e-10), (typed, suggested)


@pytest.mark.parametrize(
    ("typed", "suggested"),
    [
        ("qt(0.975, 9)", "`lower(t(9), 0.975)`"),
        ("ｑｔ（０．９７５，９）", "`lower(t(9), 0.975)`"),
        ("T.INV.2T(…)", "`upper(t(df), p / 2)`"),
        ("NORM.S.DIST", "`cdf(normal(), z)`"),
        ("=AVERAGE(A1:A5)", "`mean(xs)`"),
        ("sample(50:70, 1)", "`integer(50, 70)`"),
        ("sample(1:n, 3)", "`sample(range(1, n + 1), 3)`"),
        ("sample(c(1, 2), 5, replace = TRUE)", "`[choice([1, 2]) for i in range(5)]`"),
        ("rnorm(1, 50, 10)", "`gauss(50, 10)`"),
        ("RANDBETWEEN(1, 6)", "`integer(1, 6)`"),
        ("x <- c(1, 2)", "`x: [1, 2]`"),
        ("mean(d$height)", '`mean(column(d, "height"))`'),
        ("lm(y ~ a + b)", "`ols(y, a, b)`"),
        ('read_csv("a.csv")', "`data: {rows: a.csv}`"),
        ("QUARTILE.INC(A1:A5, 1)", "`quartiles(xs)`"),
    ],
)
def test_advice_in_both_languages(typed, suggested):
    english, japanese = advice(typed), advice(typed, "ja")
    assert suggested in english
    assert suggested in japanese
    assert english != japanese


@pytest.mark.parametrize(
    "typed", ["2x", "mean(zs[1:3])", "sample(zs, 2)", "poisson(m)", "df(3)", "'TRUE' + z"]
)
def test_other_faults_keep_their_own_message(typed):
    with pytest.raises(ToukeiError) as caught:
        evaluate(typed)
    assert "Excel" not in str(caught.value)


def test_a_power_works_on_a_number_and_is_explained_for_a_list():
    assert evaluate("3^2") == 9
    with pytest.raises(ToukeiError, match=r"\[x\^2 for x in xs\]"):
        evaluate("[1, 2]^2")
