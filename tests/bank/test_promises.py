"""The five promises, on the inputs with which other generators have broken them."""

from collections import Counter
from fractions import Fraction
from statistics import NormalDist

import pytest

from toukei.bank.errors import TemplateError
from toukei.bank.expr.standalone import evaluate
from toukei.bank.selection import derive_seeds
from toukei.render.plain.blocks import plain_text

ADJUSTED = "regression/adjusted-r2-from-r2"


@pytest.fixture
def many(write, bundled):
    def questions(source, count=200):
        entry = bundled.entry_at(write(source))
        return [bundled.questions(entry, seed)[0] for seed in range(count)]

    return questions


def numbers(question):
    return [Fraction(option.values[0]) for option in question.options]


@pytest.mark.parametrize(
    ("n", "k", "r2", "adjusted"),
    [(16, 1, "0.898", "0.891"), (16, 3, "0.900", "0.875"), (45, 1, "0.9563724", "0.955")],
)
def test_published_adjusted_r2(toukei, n, k, r2, adjusted):
    for seed in range(12):
        shown = toukei(
            "show", ADJUSTED, "--seed", seed, "--set", f"n={n}", "--set", f"k={k}", "--set", f"r2={r2}"
        )
        assert f" {adjusted}  ({ADJUSTED}@{seed})" in shown.output
        assert f"R² = {r2}" in shown.output


@pytest.mark.parametrize(
    ("number", "key"), [("mean([0.10, 0.15])", "0.13"), ("2.675", "2.68"), ("-0.001", "0.00")]
)
def test_the_key_is_rounded_once_half_away_from_zero(ask, number, key):
    assert ask(f"text: q\nanswer:\n  number: {number}\n  digits: 2").key.values == (key,)


def test_pinned_values_with_room_on_one_side_only_still_give_a_question(bundled):
    pins = {"n": 40, "k": 1, "r2": evaluate("0.999")}
    assert {bundled.questions(bundled.entry(ADJUSTED), seed, pins=pins)[0].answer for seed in range(150)} == {
        5
    }


def test_a_value_too_near_a_rounding_edge_is_not_used(ask):
    with pytest.raises(TemplateError, match="rounding edge"):
        ask("text: q\nanswer: {number: sqrt(0.015625 + 1e-15), digits: 2}")


def test_options_that_round_to_the_same_are_never_both_offered(many):
    for question in many("""
        text: q
        answer: {number: 10 / 99, digits: 2}
        mistakes: {n-for-n-minus-1: 10 / 100, extra-sqrt: sqrt(10 / 99)}
    """):
        assert len(set(numbers(question))) == 5
        assert "n-for-n-minus-1" not in [option.mistake for option in question.options]


@pytest.mark.parametrize(
    ("page", "message"),
    [("<<m:.1f>>", "dropping digits"), ("<<round(m, 1)>>", "never shows"), ("nothing", "never shows")],
)
def test_the_answer_cannot_come_from_hidden_digits(ask, page, message):
    with pytest.raises(TemplateError, match=message):
        ask(f"given:\n  m: 10.04\ntext: {page}\nanswer: {{number: 100 * m}}")


def test_the_answer_uses_the_rounded_given_and_cannot_see_the_draw(ask):
    source = "draw:\n  raw: 10.04\ngiven:\n  m: round(raw, 1)\ntext: <<m>>\nanswer: {number: 100 * m}"
    assert (plain_text(ask(source).text), ask(source).key.values) == ("10.0", ("1000",))
    with pytest.raises(TemplateError, match="`raw` cannot be read here"):
        ask(source.replace("100 * m", "100 * raw"))


@pytest.mark.parametrize("point", ["upper", "table_upper"])
def test_table_users_find_the_same_option(many, point):
    for question in many(f"""
        steps:
          z: {point}(normal(0, 1), 0.005)
        text: 99%, margin 0.02
        answer: {{number: ceil(z^2 * 0.25 / 0.02^2)}}
        mistakes: {{n-rounded-down: 4150, off-by-one: 4158, wrong-table-column: 2401}}
    """):
        for found in (4147, 4161):
            assert (
                min(numbers(question), key=lambda value: abs(value - found))
                == numbers(question)[question.answer - 1]
            )
        assert question.tables == ("normal",)


def test_a_calculator_user_finds_the_same_option(many):
    for question in many("""
        steps:
          big: 123456 / 100
        text: q
        answer: {number: big - 1200, digits: 2}
        mistakes: {off-by-one: 35.05}
    """):
        assert min(numbers(question), key=lambda value: abs(value - 35)) == Fraction("34.56")


def test_someone_who_works_out_a_supplied_constant_finds_the_same_option(many):
    for question in many("""
        given:
          e: round(exp(-2), 3)
        text: <<e>>
        answer: {number: 1000 * e, digits: 1}
        mistakes: {off-by-one: 135.4}
    """):
        assert min(numbers(question), key=lambda value: abs(value - Fraction("135.335"))) == 135


def test_a_z_that_is_not_rounded_for_the_table_finds_the_key_too(many):
    questions = many("""
        given:
          d: integer(500, 1500)
        steps:
          z: round(d / 997, 2)
        text: <<d>>
        answer: {number: 'table_sf(normal(), z)', digits: 3}
        mistakes:
          sd-for-se: table_sf(normal(), z) + 0.002
          n-for-sqrt-n: table_sf(normal(), z) - 0.002
    """)
    for question in questions:
        exact = Fraction(NormalDist().cdf(-int(question.given["d"]) / 997))
        assert min(numbers(question), key=lambda value: abs(value - exact)) == Fraction(
            question.key.values[0]
        )


def test_a_verdict_that_depends_on_the_method_is_rejected(ask):
    with pytest.raises(TemplateError, match="depends on the method"):
        ask("steps:\n  reject: 2.578 > upper(normal(0, 1), 0.005)\ntext: q\nanswer: {number: 1 + reject}")


def test_a_degenerate_draw_is_redrawn(many):
    questions = many("""
        given:
          ds: '[integer(0, 1) for i in range(3)]'
        text: <<ds>>
        answer: {number: mean(ds) / sd(ds), digits: 2}
    """)
    assert {len(set(question.given["ds"])) for question in questions} == {2}


def test_an_endless_redraw_stops_and_names_the_condition(ask):
    with pytest.raises(TemplateError, match=r"t.yaml:4: no question in .* `n > 10`"):
        ask("given:\n  n: integer(5, 9)\nrequire:\n  - n > 10\ntext: <<n>>\nanswer: {number: n}")


def test_decimal_steps_do_not_drift(many):
    questions = many("given:\n  x: decimal(0.1, 0.5, 0.1)\ntext: <<x>>\nanswer: {number: 100 * x}")
    assert {question.given["x"] for question in questions} == {"0.1", "0.2", "0.3", "0.4", "0.5"}


def test_reordering_a_set_keeps_its_questions(bundled):
    a, b = list(bundled.entries.values())[:2]
    assert list(derive_seeds([a, b], 7)) == list(derive_seeds([b, a], 7))[::-1]


def test_one_sided_mistakes_do_not_fix_the_position_and_fillers_have_no_diagnosis(many):
    questions = many(
        """
        given:
          n: integer(20, 60)
        text: <<n>>
        answer: {number: n / 100, digits: 2, range: [0, 1]}
        mistakes: {factor-of-two: n / 200, extra-square: (n / 100)^2, division-forgotten: n}
        """,
        1000,
    )
    assert max(Counter(question.answer for question in questions).values()) < 250
    for question in questions:
        n = int(question.given["n"])
        named = {"factor-of-two": n / 200, "extra-square": (n / 100) ** 2}
        assert numbers(question) == sorted(numbers(question)) and all(0 < x < 1 for x in numbers(question))
        for option, value in zip(question.options, numbers(question), strict=True):
            assert len(option.values[0]) == 4 and bool(option.feedback) == bool(option.mistake)
            assert not option.mistake or abs(named[option.mistake] - value) <= 0.00501


def test_fillers_keep_to_the_grid_of_the_real_options(many):
    for question in many(
        "text: q\nanswer: {number: 3 / 8, fraction: true}\nmistakes: {complement-forgotten: 5 / 8}"
    ):
        assert all(value > 0 and 96 % value.denominator == 0 for value in numbers(question))


def test_a_mistake_on_the_edge_of_the_range_leaves_room_for_fillers(many):
    source = "text: q\nanswer: {number: 0.5, digits: 2, range: [0, 1]}\nmistakes: {wrong-n: 0, df-off: 1}"
    assert all(0 <= value <= 1 for question in many(source) for value in numbers(question))


def test_no_option_contradicts_its_own_numbers(many):
    questions = many("""
        given:
          x: integer(100, 300)
        steps:
          z: x / 100
          critical: table_upper(t(9), 0.05)
          reject: z > critical
        text: <<x>>
        answer:
          blanks: [{number: z, digits: 2}, {number: critical, digits: 3}, {verdict: reject}]
    """)
    for option in (option for question in questions for option in question.options):
        assert ("棄却する" in plain_text(option.body)) == (
            Fraction(option.values[0]) > Fraction(option.values[1])
        )
        assert option.mistake is None


def test_both_languages_give_the_same_question(bundled):
    for entry in bundled.entries.values():
        for ja, en in zip(bundled.questions(entry, 5, "ja"), bundled.questions(entry, 5, "en"), strict=True):
            assert (ja.given, ja.answer) == (en.given, en.answer)
            assert [(o.values, o.mistake) for o in ja.options] == [(o.values, o.mistake) for o in en.options]
