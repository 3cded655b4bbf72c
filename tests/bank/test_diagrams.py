"""Trees, Venn diagrams, shaded densities and figures side by side, as a template makes them."""

from fractions import Fraction
from itertools import pairwise

import pytest
from scipy import stats

from toukei.errors import ToukeiError
from toukei.question.charts import HatchedArea
from toukei.render.plain.blocks import plain_text

WORDS = "words:\n  ill: {ja: 病気, en: ill}\n"
TREE = 'tree(["A", "B"], {}, ["x", "y"], {}, {})'
HALVES = "[[0.5, 0.5], [0.5, 0.5]]"
BARS = 'bars(["a", "b"], [1, 2])'


@pytest.fixture
def draw(ask):
    def chart(call, lang="ja"):
        source = f"{WORDS}text: |\n  <<{call}>>\nanswer: {{number: 2 / 3, digits: 2}}\n"
        return ask(source, lang=lang).text[0]

    return chart


@pytest.mark.parametrize(
    ("first", "second", "printed", "products"),
    [
        ("[0.2, 0.8]", '[[0.9, 0.1], [0.25, "?"]]', ["0.2", "0.8"], ["0.18", "0.02", "0.2", "?"]),
        ("[0.3, 0.7]", '[[2/9, 7/9], ["3/9", "6/9"]]', ["3/10", "7/10"], ["1/15", "7/30", "7/30", "7/15"]),
        ('["30%", "70%"]', '[["2%", "98%"], ["0%", "100%"]]', ["30%", "70%"], ["0.6%", "29.4%", "0%", "70%"]),
    ],
)
def test_a_tree_multiplies_along_each_path(draw, first, second, printed, products):
    roots, leaves = draw(TREE.format(first, second, "products=true")).diagram.stages()
    assert [root.probability for root in roots] == printed
    assert [leaf.result for leaf in leaves] == products


def test_a_highlighted_leaf_marks_its_whole_path(draw):
    third = f'["u", "v"], concat({HALVES}, {HALVES}), highlight=[5]'
    stages = draw(TREE.format("[0.5, 0.5]", HALVES, third)).diagram.stages()
    assert [[i for i, branch in enumerate(s) if branch.highlighted] for s in stages] == [[1], [2], [5]]


@pytest.mark.parametrize(
    "call",
    [
        f'tree([ill, "B"], [0.5, 0.5], ["x", "y"], {HALVES})',
        'venn([ill, "B"], [1, 2, 3, ill])',
        f'side_by_side({BARS}, {BARS}, titles=[ill, "B"])',
        'lines([1, 2], [[1, 2], [2, 1]], [ill, "B"])',
        'two_densities(normal(), normal(2), cutoffs=[1], shade=["right", ""], shade_names=[ill, ""])',
    ],
)
def test_labels_are_in_the_language_of_the_question(draw, call):
    assert "病気" in plain_text((draw(call, "ja"),))
    assert "ill" in plain_text((draw(call, "en"),))


def hatched_areas(chart):
    return [
        sum((x1 - x0) * (y0 + y1) / 2 for (x0, y0), (x1, y1) in pairwise(zip(mark.xs, mark.ys, strict=True)))
        for mark in chart.marks
        if isinstance(mark, HatchedArea)
    ]


@pytest.mark.parametrize(
    ("call", "areas"),
    [
        (
            'two_densities(normal(50, 4), normal(55, 4), cutoffs=[53.29], shade=["right", "left"])',
            [0.05, stats.norm(55, 2).cdf(53.29)],
        ),
        ('shaded_density(t(9), [-2.262, 2.262], "outside")', [0.025, 0.025]),
        ('shaded_density(t(9), [-2.262, 2.262], "between")', [0.95]),
        ('shaded_density(chi2(5), [11.07], "right")', [0.05]),
        ('shaded_density(f(4, 20), [2.866], "left")', [0.95]),
        ('shaded_density(continuous_uniform(0, 10), [2, 5], "between")', [0.3]),
        ('shaded_density(exponential(0.5), [2], "left")', [stats.expon.cdf(1)]),
        ('two_densities(normal(), normal(5000), cutoffs=[0, 5000], shade=["left", "right"])', [0.5, 0.5]),
    ],
)
def test_the_hatched_area_is_the_probability(draw, call, areas):
    assert hatched_areas(draw(call)) == pytest.approx(areas, abs=0.006)


@pytest.mark.parametrize("d", ["normal()", "chi2(1)", "t(1)", "f(1, 2)"])
def test_a_far_cutoff_keeps_a_tail_beyond_it(draw, d):
    chart = draw(f'shaded_density({d}, [10], "right")')
    assert chart.x.high > 10 and hatched_areas(chart)[0] > 0


def test_charts_side_by_side_keep_their_own_scales_and_can_be_options(ask):
    def pair(size):
        return f'side_by_side({BARS}, bars(["a", "b"], [{size}, 500]))'

    mistakes = "".join(f"  off-by-one#{n}: {{value: '{pair(100 * n)}', why: w}}\n" for n in range(1, 5))
    question = ask(f"text: q\nanswer: {{chart: '{pair(500)}'}}\nmistakes:\n{mistakes}")
    assert len({plain_text(option.body) for option in question.options}) == 5
    assert [chart.x.high for chart in question.key.body[0].diagram.charts] == [2, Fraction(500)]


@pytest.mark.parametrize(
    ("call", "said"),
    [
        (f"side_by_side({BARS})", "at least 2"),
        (f"side_by_side({BARS}, 3)", "Chart"),
        (f'side_by_side({BARS}, {BARS}, titles=["a"])', "titles has 1"),
        (f"side_by_side({BARS}, side_by_side({BARS}, {BARS}))", "cannot hold another"),
        ("lines([1, 2], [[1, 2], [1]])", "each of ys"),
        ("lines([1, 2], [[1, 2] for i in range(5)])", "at most 4"),
        (TREE.format("[0.5]", HALVES, ""), "first_probabilities has 1"),
        (TREE.format("[0.5, 0.5]", "[[0.5, 0.5]]", ""), "second_probabilities has 1"),
        (TREE.format("[sqrt(0.5), 0.5]", HALVES, ""), "round it"),
        (TREE.format("[2, 0.5]", HALVES, "products=true"), "from 0 to 1"),
        (TREE.format("[0.5, 0.5]", HALVES, "highlight=[4]"), "from 0 to 3"),
        (TREE.format("[0.5, 0.5]", HALVES, "products=true, leaves=[1, 2, 3, 4]"), "not both"),
        (TREE.format("[0.5, 0.5]", HALVES, 'third_names=["u", "v"]'), "third_probabilities has 0"),
        ('venn(["A"])', "at least 2"),
        ('venn(["A", "B", "C"], [1, 2, 3, 4])', "8 are needed"),
        ('venn(["A", "B"], shade=[-1])', "from 0 to 3"),
        ('shaded_density(binomial(5, 0.5), [1], "left")', "discrete"),
        ('shaded_density(normal(), [1], "upper")', "shade takes"),
        ('shaded_density(normal(), [1], "outside")', "needs 2 in cutoffs"),
        ('shaded_density(normal(), [2, 1], "outside")', "ascending"),
        ('shaded_density(normal(), [9], "right", x_range=[-3, 3])', "outside x_range"),
        ("two_densities(normal(), normal(50), x_range=[-3, 3])", "leaves out a whole"),
    ],
)
def test_bad_arguments_are_explained(draw, call, said):
    with pytest.raises(ToukeiError, match=said):
        draw(call)
