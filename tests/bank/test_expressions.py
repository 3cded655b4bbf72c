import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from toukei.bank.expr.all_functions import FUNCTIONS
from toukei.bank.expr.standalone import evaluate, format_value
from toukei.errors import ToukeiError


@pytest.mark.parametrize(
    ("source", "digits", "printed"),
    [
        ("0.1 + 0.2", None, "0.3"),
        ("0.1 + 0.2 == 0.3", None, "true"),
        ("mean([0.10, 0.15])", 2, "0.13"),
        ("round(2.675, 2)", None, "2.68"),
        ("-0.001", 2, "0.00"),
        ("-2^2", None, "-4"),
        ("（１．５＋２）×　２²", None, "14"),
        ("−1.25 + ー1", None, "-2.25"),
        ("1 / 3", None, "0.333333333333"),
        ("sqrt(2) * sqrt(2) / 16", 2, "0.13"),
        ("ceil(sqrt(3)^2)", None, "3"),
        ("var([1000000000000.4, 1000000000000.3])", None, "0.005"),
        ("[x * y for x, y in zip([1, 2, 3], [4, 5, 6]) if x > 1]", None, "[10, 18]"),
        ("sum(a + b for a in range(3) for b in range(a))", None, "6"),
        ("[1, 2, 3][1:] if 1 < 2 <= 2 and not false else 0", None, "[2, 3]"),
        ("upper(t(14), 0.025)", 3, "2.145"),
        ("table_upper(normal(0, 1), 0.005)", None, "2.58"),
        ("ols([1.26, 3.29, 2.52, 3.04], [0, 1, 2, 3]).r2 == 208849 / 490135", None, "true"),
        ("chisq_independence([[20, 30], [30, 20]]).statistic", 2, "4.00"),
    ],
)
def test_values(source, digits, printed):
    assert format_value(evaluate(source), digits) == printed


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("__import__('os')", "no function"),
        ("(1).__class__", "cannot be read"),
        ("(1).numerator", "has no"),
        ("normal(0, 1).cdf", "has no `.cdf`"),
        ("t(3)._df", "cannot be read"),
        ("'a'.upper()", "only the listed functions"),
        ("lambda: 1", "not part of"),
        ("f'{1}'", "not part of"),
        ("(x := 1)", "not part of"),
        ("1j", "not a decimal"),
        ("None", "not a decimal"),
        ("'a' * 9", "number is needed"),
        ("[1] * 10**9", "number is needed"),
        ("sqrt('a')", "number is needed"),
        ("mean(3)", "list is needed"),
        ("sqrt(1, 2)", "too many"),
        ("sqr(2)", "Did you mean `sqrt`"),
        ("2 x", "invalid syntax"),
        ("1 / 0", "division by zero"),
        ("[1][1]", "no item"),
        ("integer(1, 5)", "draws at random"),
        ("9**9**9", "3000 digits"),
        ("1e9999", "limit"),
        ("range(10**12)", "limit"),
        ("[range(9000) for i in range(9000)]", "limit"),
        ("[0 for i in range(9000) for j in range(9000) for k in range(9000) if false]", "limit"),
        ("comb(10**9, 10**8)", "3,000 digits"),
        ("-" * 100 + "1", "limit"),
        ("1" + "+1" * 3000, "limit"),
    ],
)
def test_refusals_name_the_cause(source, message):
    with pytest.raises(ToukeiError, match=message):
        evaluate(source)


ATOMS = [
    "0",
    "1",
    "-2",
    "0.5",
    "30",
    "'a'",
    "true",
    "[]",
    "[1, 2, 4]",
    "[[1, 2], [3, 5]]",
    "t(5)",
    "poisson(2)",
]
CALLS = st.builds(
    lambda name, args: f"{name}({', '.join(args)})",
    st.sampled_from(sorted(FUNCTIONS)),
    st.lists(st.sampled_from(ATOMS), max_size=4),
)


@settings(derandomize=True, max_examples=600, deadline=None)
@given(CALLS | st.text("01.e+-*/^()[],:<=x' \0\\", max_size=12))
def test_any_input_gives_a_value_or_a_message(source):
    try:
        assert isinstance(format_value(evaluate(source)), str)
    except ToukeiError as error:
        assert str(error)
