"""Second solvers for the probability chapter, which list the outcomes wherever there are few enough."""

import re
from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations, cycle, islice, pairwise, product
from math import prod

import numpy as np
from scipy.optimize import brentq
from scipy.stats import hypergeom
from scipy.stats.contingency import expected_freq

from solvers import solver


def chance(weights, event, given=lambda outcome: True):
    """P(event | given), from the weight of every outcome."""
    kept = {outcome: weight for outcome, weight in weights.items() if given(outcome)}
    return sum(weight for outcome, weight in kept.items() if event(outcome)) / sum(kept.values())


def trials(kinds, n):
    """The weight of each (kind, result 1, …, result n), where `kinds` maps a kind to (share, P(success))."""
    return {
        (kind, *results): share * p ** sum(results) * (1 - p) ** (n - sum(results))
        for kind, (share, p) in kinds.items()
        for results in product((0, 1), repeat=n)
    }


def first_kind_given_success(share, p, p_other):
    weights = trials({"first": (share, p), "other": (1 - share, p_other)}, 1)
    return chance(weights, lambda o: o[0] == "first", lambda o: o[1])


@solver("probability/at-least-one-match")
def at_least_one_match(q):
    by_kinds_seen = Counter({0: 1})
    for _ in range(q.k):
        before, by_kinds_seen = by_kinds_seen, Counter()
        for (seen, ways), kind in product(before.items(), range(q.n)):
            by_kinds_seen[seen + (kind >= seen)] += ways
    return chance(by_kinds_seen, lambda seen: seen < q.k)


@solver("probability/conditional-from-table-statements")
def conditional_from_table(q):
    everyone = set(range(q.a + q.b + q.c + q.d))
    a = set(range(q.a + q.b))
    b = set(range(q.b, q.a + q.b + q.c))
    events = {"": everyone, "A": a, "B": b, "Aᶜ": everyone - a, "A ∪ B": a | b, "A ∩ Bᶜ": a - b}

    def value(term):
        if not term.startswith("P("):
            return Fraction(term)
        event, _, given = term[2:-1].partition(" | ")
        return Fraction(len(events[event] & events[given]), len(events[given]))

    def judge(statement):
        if "both are students" in statement:
            both = Fraction(sum(len(a - {first}) for first in a), len(everyone) * (len(everyone) - 1))
            return both == Fraction(statement.split()[-1].rstrip("."))
        left, sign, right = re.split(r" ([<=>]) ", statement)
        difference = value(left) - value(right)
        return {"<": difference < 0, "=": difference == 0, ">": difference > 0}[sign]

    return judge


@solver("probability/draw-after-transfer")
def draw_after_transfer(q):
    draws = Counter()
    for moved in combinations("r" * q.r + "w" * q.w, 2):
        draws.update(combinations([*"r" * q.s, *"w" * q.u, *moved], 2))
    return chance(draws, lambda pair: pair == ("r", "r"))


@solver("probability/exactly-one-of-two")
def exactly_one_of_two(q):
    subscribers = range(100 - q.z)
    a, b = set(subscribers[: q.a]), set(subscribers[-q.b :])
    assert (len(a), len(b), len(a | b)) == (q.a, q.b, len(subscribers))
    return len(a ^ b) / 100


@solver("probability/first-to-succeed")
def first_to_succeed(q):
    undecided, wins = 1, Counter()
    for player, p in islice(cycle([("A", q.p), ("B", q.q), ("B", q.q)]), 900):
        wins[player] += undecided * p
        undecided *= 1 - p
    return wins["B"]


@solver("probability/independence-of-card-events")
def independence_of_card_events(q):
    events = {
        "A": set(range(q.a, q.n + 1, q.a)),
        "B": set(range(q.b, q.n + 1, q.b)),
        "C": set(range(1, q.c + 1)),
    }
    events["A ∩ B"] = events["A"] & events["B"]

    def judge(statement):
        first, second, negated, relation = re.fullmatch(r"(.+) and (.) are (not )?(.+)\.", statement).groups()
        x, y = events[first], events[second]
        holds = {"independent": len(x & y) * q.n == len(x) * len(y), "mutually exclusive": not x & y}
        return holds[relation] != bool(negated)

    return judge


@solver("probability/knew-or-guessed")
def knew_or_guessed(q):
    def excess(share):
        weights = trials({"knows": (share, q.sure / 100), "guesses": (1 - share, 1 / q.m)}, 1)
        return chance(weights, lambda o: o[1]) - q.right / 100

    return first_kind_given_success(brentq(excess, 0, 1), q.sure / 100, 1 / q.m)


@solver("probability/more-given-at-least-one")
def more_given_at_least_one(q):
    weights = dict(enumerate(hypergeom.pmf(range(q.k + 1), q.n, q.r, q.k)))
    return chance(weights, lambda wins: wins >= 2, lambda wins: wins >= 1)


@solver("probability/next-outcome-after-evidence")
def next_outcome_after_evidence(q):
    weights = trials({"A": (q.na, q.h), "B": (q.nb, q.l)}, 4)
    return chance(weights, lambda o: o[4], lambda o: o[1:4] == (1, 0, 1))


@cache
def rows(length, marked, gap):
    """The ways to mark `marked` of `length` places, leaving at least `gap` places between marks."""
    if marked == 0:
        return 1
    return sum(rows(length - first - gap, marked - 1, gap) for first in range(1, length + 1))


@solver("probability/no-two-adjacent")
def no_two_adjacent(q):
    return rows(q.m + q.w, q.w, 1) / rows(q.m + q.w, q.w, 0)


@cache
def ranges(n, k):
    return Counter(max(draws) - min(draws) for draws in product(range(n), repeat=k))


@solver("probability/range-of-draws")
def range_of_draws(q):
    return chance(ranges(q.n, q.k), lambda spread: spread == q.r)


@solver("probability/screening-and-retest")
def screening_and_retest(q):
    weights = trials({"ill": (q.rate, q.sens / 100), "well": (100 - q.rate, 1 - q.spec / 100)}, 2)
    if q.part == 1:
        return chance(weights, lambda o: (o[0] == "ill") == o[1])
    return chance(weights, lambda o: o[0] == "ill" if q.part == 2 else o[2], lambda o: o[1])


@solver("probability/source-of-defect-formula")
def source_of_defect(q):
    factories = {name: (share, rate / 100) for name, share, rate in zip("ABC", q.share, q.rate, strict=True)}
    return chance(trials(factories, 1), lambda o: o[0] == q.name, lambda o: o[1])


@solver("probability/specificity-from-posterior")
def specificity_from_posterior(q):
    return brentq(
        lambda x: first_kind_given_success(q.rate / 100, q.sens / 100, 1 - x) - q.target / 100, 0, 1
    )


@solver("probability/both-colours-drawn-formula")
def both_colours_drawn_formula(q):
    hands = Counter(combinations("r" * q.red + "w" * q.white + "b" * q.blue, q.k))
    return chance(hands, lambda hand: "r" in hand and "w" in hand)


@solver("probability/age-given-news-habit")
def age_given_news_habit(q):
    youngest = [0, *(int(group[:2]) for group in q.groups[1:])]
    people = {
        (age, days): count
        for days, column in enumerate(q.cols)
        for age, count in zip(youngest, column, strict=True)
    }
    assert q.age in youngest
    older = f"at least {q.age} years" in q.text
    return chance(people, lambda o: (o[0] >= q.age) == older, lambda o: q.days <= o[1] <= q.last)


@solver("probability/limits-of-an-overlap")
def limits_of_an_overlap(q):
    # Slide the second group along a row of 100 candidates, the first group standing at one end.
    first, second = int(100 * q.exact("a")), int(100 * q.exact("b"))
    both = [len(range(start, min(first, start + second))) for start in range(101 - second)]
    return min(both) / 100, max(both) / 100


@solver("probability/none-of-three")
def none_of_three(q):
    ab, ac, bc = (count - q.three for count in q.twos)
    alone = [
        count - q.three - shared for count, shared in zip(q.ones, (ab + ac, ab + bc, ac + bc), strict=True)
    ]
    regions = [*alone, ab, ac, bc, q.three]
    assert min(regions) >= 0 and sum(regions) <= q.n <= q.sent
    return 1 - sum(regions) / q.n


def independent(*chances):
    """The weight of each row of results, 1 for an event that occurs."""
    return {
        results: prod(p if result else 1 - p for p, result in zip(chances, results, strict=True))
        for results in product((0, 1), repeat=len(chances))
    }


@solver("probability/order-of-play")
def order_of_play(q):
    aba, bab = (
        chance(independent(*order), lambda o: (1, 1) in pairwise(o))
        for order in ((q.p, q.q, q.p), (q.q, q.p, q.q))
    )
    return [aba, "higher" if bab > aba else "lower"]


@solver("probability/posterior-against-prior-chart")
def posterior_against_prior_chart(q):
    ill, well = q.sens / 100, 1 - q.spec / 100
    if "a negative result" in q.text:
        ill, well = 1 - ill, 1 - well

    def is_right(chart):
        curve = chart.marks[0]
        points = zip(curve.xs, curve.ys, strict=True)
        return all(abs(first_kind_given_success(x, ill, well) - y) < 0.005 for x, y in points)

    return is_right


@solver("probability/system-with-a-spare-formula")
def system_with_a_spare(q):
    working = independent(*(1 - percent / 100 for percent in q.fails))
    return chance(working, lambda o: o[0] and (o[1] or o[2]))


@solver("probability/three-way-playoff")
def three_way_playoff(q):
    # A state is the last winner, if any, and the two about to play.
    states, champion = {(None, "A", "B"): 1}, Counter()
    for _ in range(60):
        before, states = states, Counter()
        for (last, *pair), weight in before.items():
            (waiting,) = set("ABC") - set(pair)
            for winner, loser in (pair, pair[::-1]):
                p = q.p if winner == "A" else 1 - q.p if loser == "A" else 0.5
                if winner == last:
                    champion[winner] += weight * p
                else:
                    states[winner, winner, waiting] += weight * p
    return champion["A"]


@solver("probability/two-independent-events")
def two_independent_events(q):
    return [chance(independent(q.p, q.q), event) for event in (all, any)]


@solver("probability/wet-days-in-a-row")
def wet_days_in_a_row(q):
    limit = float(re.search(r"wet if it had ([\d.]+) mm", q.text)[1])
    wet = np.array([0, 0.1, 1, 10]) >= limit
    table = np.array([[row[wet].sum(), row[~wet].sum()] for row in np.array(q.counts)])
    step = table / table.sum(axis=1, keepdims=True)
    return [step, expected_freq(table), step @ step][q.part - 1][0, 0]
