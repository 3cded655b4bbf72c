"""Regression output with logs, dummies and several models."""

import pytest
from rich.cells import cell_len

from toukei.errors import ToukeiError

FITS = """
steps:
  x: '[120, 340, 560, 910, 1500, 2200, 4100, 8000]'
  y: '[log(v) for v in [11, 35, 49, 101, 138, 251, 380, 905]]'
  one: ols(y, [log(v) for v in x])
  three: ols(y, [log(v) for v in x], [0, 1, 0, 0, 1, 0, 0, 1], [0, 0, 1, 0, 0, 1, 0, 0])
"""
SMALL = 'summary(one, ["log(x)"], "log(y)", ask=["se1"])'
LARGE = 'summary(three, ["log(x)", "factor(q)2", "factor(q)3"], "log(y)", ask=["r2"])'


@pytest.fixture
def output(ask):
    def lines(call, lang="en"):
        question = ask(
            f"{FITS}text: q\nsolution: |\n  <<{call}>>\nanswer: {{number: 2 / 3, digits: 2}}\n", lang=lang
        )
        return question.solution[0].text.splitlines()

    return lines


def test_the_formula_names_a_factor_once(output):
    assert output(LARGE)[0] == "lm(formula = log(y) ~ log(x) + factor(q))"
    lines = output('summary(three, ["x", "kindB", "kindC"], "y", terms=["x", "kind"])')
    assert lines[0] == "lm(formula = y ~ x + kind)"
    assert [line.split()[0] for line in lines[3:7]] == ["(Intercept)", "x", "kindB", "kindC"]


def test_a_long_formula_is_broken_to_fit(output):
    names = [f"log({letter * 20})" for letter in "abc"]
    lines = output(f'summary(three, {names}, "log(response)")')
    assert (
        " ".join(line.strip() for line in lines[:2]) == f"lm(formula = log(response) ~ {' + '.join(names)})"
    )
    assert max(map(cell_len, lines)) <= 74


def test_a_fit_through_the_origin_has_no_intercept_row(output):
    lines = output('summary(ols_origin(y, x), ["x"], "y")')
    assert lines[0] == "lm(formula = y ~ x - 1)"
    assert [line.split()[0] for line in lines[3:5]] == ["x", "Residual"]


def test_models_follow_each_other_and_their_blanks_run_on(output):
    second = [line.replace("(a)", "(b)") for line in output(LARGE)]
    together = output(f'compare({SMALL}, {LARGE}, titles=["One", "Two"])')
    assert together == ["One", "---", *output(SMALL), "", "Two", "---", *second]


def test_a_table_puts_each_estimate_under_its_model(output):
    lines = output(f"compare({SMALL}, {LARGE}, table=true)")
    _, small_estimate, *_ = output(SMALL)[4].split()
    _, estimate, error, *_ = output(LARGE)[4].split()
    assert [line.split() for line in lines[4:6]] == [
        ["log(x)", small_estimate, estimate],
        ["(a)", f"({error})"],
    ]
    assert lines[6].startswith("factor(q)2") and len(lines[6].split()) == 2
    assert len(lines[6]) == len(lines[4])


@pytest.mark.parametrize(
    ("call", "said"),
    [
        (f"compare({SMALL})", "at least 2"),
        (f'compare({SMALL}, summary(one, ["x"], ask=["t1"]), table=true)', "does not print it"),
        (f'compare({SMALL}, {LARGE}, titles=["{"a" * 30}", "{"b" * 30}"], table=true)', "wider than 74"),
        ('summary(one, ["x"], terms=["x"])', "needs a response"),
    ],
)
def test_bad_arguments_are_explained(output, call, said):
    with pytest.raises(ToukeiError, match=said):
        output(call)
