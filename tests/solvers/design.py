"""Second solvers for the chapter on data collection and the design of studies."""

import re
from fractions import Fraction
from math import comb, sqrt

import numpy as np
from statsmodels.stats.proportion import confint_proportions_2indep

from solvers import solver

SUBSCRIPTS = str.maketrans("₀₁₂₃₄₅₆₇₈₉", "0123456789")


def judge(rules):
    """Judges a statement by the one pattern it matches: a truth, or a function of its numbers."""

    def truth(statement):
        (rule,) = [rule for pattern, rule in rules.items() if re.search(pattern, statement)]
        numbers = re.findall(r"\d+(?:[./]\d+)?", statement.translate(SUBSCRIPTS))
        return rule(*map(Fraction, numbers)) if callable(rule) else rule

    return truth


def named(plan, names):
    (name,) = [name for pattern, name in names.items() if re.search(pattern, plan)]
    return name


def residual_df(*factors):
    columns = np.hstack([np.eye(max(factor) + 1)[factor] for factor in factors])
    return len(columns) - int(np.linalg.matrix_rank(columns))


@solver("design/assess-a-field-layout")
def field_layout(q):
    blocked, random = "Ignoring the strips" not in q.plan, " lots " in q.plan
    strip, variety = np.divmod(np.arange(q.a * q.b), q.a)
    return judge(
        {
            "by variety and strip": lambda df: df == residual_df(variety, strip),
            "one-way analysis": lambda df: df == residual_df(variety),
            "sunlight would bias": not random,
            "sunlight would enter": random,
            "always cancel": blocked,
            "can remain": not blocked,
            "replicates": lambda count: count == int(sum(variety == 0)),
            "with local control": blocked,
            "with randomisation only": not blocked,
            "is a randomised block": blocked and random,
            "is not a randomised block": not (blocked and random),
            "due to differences between plants": True,
            "due to soil differences": False,
        }
    )


@solver("design/difference-expected-under-random-assignment")
def randomised_difference(q):
    sizes = [q.t1 + q.c1, q.t2 + q.c2]
    return np.repeat([q.x1, q.x2], sizes).mean() - np.repeat([q.y1, q.y2], sizes).mean()


@solver("design/name-the-sampling-designs")
def sampling_designs(q):
    names = {
        "each age group in proportion|a tenth of the staff": "stratified",
        "different random numbers|with the smallest": "simple random",
        r"(at random|by lot) in each\.": "two-stage",
        "survey everyone|all their staff": "one-stage cluster",
        "every 30th|end in it": "systematic",
        "easy to approach|thinks typical": "non-random",
    }
    return [named(plan, names) for plan in (q.first, q.second, q.third)]


@solver("design/principle-behind-each-step")
def principles(q):
    names = {
        "coin|random numbers|shuffled|lots decide": "randomisation",
        "within|same person": "local control",
        r"\d+ (plots|times|separate|animals)": "replication",
    }
    return [named(step, names) for step in (q.first, q.second, q.third)]


@solver("design/standard-error-under-proportional-allocation")
def stratified_error(q):
    shares = np.array([q.big_a, q.big_b]) / (q.big_a + q.big_b)
    return sqrt(sum(shares**2 * np.square([q.sa, q.sb]) / (q.n * shares)))


@solver("design/systematic-sample-of-cyclic-list")
def systematic_sample(q):
    samples = [range(start, q.size + 1, q.k) for start in range(1, q.k + 1)]
    assert {len(sample) for sample in samples} == {q.n}
    (floors,) = {len({flat % q.c for flat in sample}) for sample in samples}

    def chance(*flats):
        return Fraction(sum(all(int(flat) in sample for flat in flats) for sample in samples), len(samples))

    return judge(
        {
            "Each flat enters": lambda p: chance(1) == chance(q.size) == p,
            "With start": lambda start, place, flat: samples[int(start) - 1][int(place) - 1] == flat,
            "number of different floors": lambda count: count == floors,
            "holds both": lambda i, j, p: chance(i, j) == p,
            "on different floors": floors > 1,
            "on the same floor": floors == 1,
            "possible samples": lambda n, r=1: comb(int(n), int(r)) == len(samples),
            "rent may not equal": False,
            "rent always equals": True,
        }
    )


@solver("design/two-stage-selection-chances")
def two_stage(q):
    def schools(count):
        return Fraction(comb(q.schools - count, q.m - count), comb(q.schools, q.m))

    def pupil(size):
        return Fraction(comb(size - 1, q.k - 1), comb(size, q.k))

    a, b = schools(1) * pupil(q.a), schools(1) * pupil(q.b)
    return judge(
        {
            "both A and B": lambda p: p == schools(2),
            "Given that B": lambda p: p == pupil(q.b),
            "A given pupil of A": lambda p: p == a,
            "expected number": lambda count: count == q.a * a,
            "pupil of A counts": lambda ratio: ratio == b / a,
            "pupil of B counts": lambda ratio: ratio == a / b,
            "A is .* times as likely": lambda ratio: ratio == a / b,
            "the same chance|twice as many": a == b,
            "overweights small": a > b,
            "overweights large": b > a,
            "is two-stage|fixed fraction|twice the schools": True,
            "is stratified|half the schools": False,
        }
    )


@solver("design/what-a-study-can-show")
def study(q):
    sampled, assigned = "random numbers" in q.who, "lots" in q.how
    return judge(
        {
            "are a random sample|recruiting guards": sampled,
            "self-selected sample|recruiting risks": not sampled,
            "by random assignment|design prevents|an experimental": assigned,
            "by self-selection|design risks|an observational": not assigned,
            "significant is the difference|study's sample|fairly comparable|less chance error": True,
            "gain of each|study's population|representative|less confounding": False,
        }
    )


@solver("design/what-non-response-leaves-open")
def non_response(q):
    p = q.exact("p")
    error = sqrt(p * (100 - p) / q.m)

    def support(silent):
        return (p * q.m + silent * (q.n - q.m)) / q.n

    return judge(
        {
            "in favour, support among": lambda silent, _, claimed: claimed == support(silent),
            "overstate": lambda silent, _, claimed: claimed == p - support(silent),
            "highest possible": lambda _, claimed: claimed == support(100),
            "fewer than half": support(0) < 50,
            "Whatever the non-respondents": support(0) > 50,
            "standard error of support is": lambda claimed: abs(claimed - error) <= 0.05 + 1e-9,
            "cut the standard error": lambda size: size == 4 * q.n,
            "bias by about half": False,
        }
    )


@solver("design/allocate-a-stratified-sample")
def allocation(q):
    country = re.search(r"allocated to (?:the )?(.+)\?", q.text)[1]
    fraction = q.n / sum(q.emp)
    return fraction * q.emp[q.names.index(country)]


@solver("design/find-the-confounded-factor")
def confounded_factor(q):
    handling = {
        "equally many": "local control",
        "coin|draw|Lots|Random": "randomisation",
        "^To ": "confounded",
    }
    plans = {"oven": q.oven, "baker": q.baker, "time of day": q.time}
    (factor,) = [name for name, plan in plans.items() if named(plan, handling) == "confounded"]
    return [q.r, factor, named(q.flour, handling)]


@solver("design/insurance-experiment")
def insurance(q):
    if q.part == 1:
        return judge(
            {
                "share of people|too large|an experimental|is the family|confounding": True,
                "number of people|too small|an observational|is the person|the nation": False,
            }
        )
    low, high = q.rates.index(q.low), q.rates.index(q.high)
    if q.part == 2:
        counts = q.saw[low], q.persons[low], q.saw[high], q.persons[high]
        return confint_proportions_2indep(*counts, method="wald", alpha=1 - q.level / 100)
    return q.size * q.visits[low] - q.size * q.visits[high]


@solver("design/read-a-survey-report")
def survey_report(q):
    sources = {
        "less often": "non-response",
        "register": "gaps in the register",
        "look good|vague": "inaccurate answers",
    }
    valid = q.back - q.blank
    return [100 * valid / (q.m * q.k), 100 * q.used / valid, named(q.trouble, sources)]


@solver("design/reweight-respondents-by-age")
def reweight(q):
    weight_of_each = np.divide([q.w0, q.w1, q.w2], q.sizes)
    counts = q.daily if "every day" in q.text else q.none
    return 100 * (weight_of_each @ counts) / (weight_of_each @ q.sizes)
