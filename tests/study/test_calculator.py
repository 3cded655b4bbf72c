import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from toukei.study.calculator import KEYS, Calculator


@pytest.mark.parametrize(
    ("keys", "display"),
    [
        (".1 + .2 =", "0.3"), ("2 + 3 * 4 =", "20"), ("2 / 3 =", "0.66666666666"),
        ("1 / 3 * 3 =", "0.99999999999"), ("2 sqrt", "1.41421356237"), ("9 + 16 sqrt =", "13"),
        ("2 + * 3 =", "6"), ("1.5 * =", "2.25"), ("2 * = = =", "16"), ("4 / =", "0.25"),
        ("10 - 3 = =", "4"), ("2 * 3 = 5 =", "10"), ("1 + 1 = 7", "7"),
        ("200 * 5 %", "10"), ("10 / 200 %", "5"), ("200 + 5 %", "210"), ("200 - 5 %", "190"),
        ("3 * M+ 4 * M+ MR sqrt", "5"), ("5 M+ 2 M- AC MR", "3"), ("5 M+ MC MR", "0"),
        ("4 M+ 20 / MR =", "5"),
        ("1 / 0 =", "E"), ("0 / 0 =", "E"), ("1 +/- sqrt 5 +", "E"), ("1 / 0 = C 2 + 2 =", "4"),
        ("999999999999 + 1 =", "E"), ("1234567890123", "123456789012"), (".000001 * =", "0"),
        ("007.50", "7.50"), ("1.2.3", "1.23"), ("123 back back", "1"), ("5 +/- back", "0"),
        ("8 + 5 C 2 =", "10"), ("8 + 5 AC 2 =", "2"), ("3 +/- * 0 =", "0"), ("1 +/- 2 + 2 =", "-10"),
        ("100 * 10 =", "1000"),
    ],
)  # fmt: skip
def test_keys(keys, display):
    calculator = Calculator()
    for word in keys.split():
        for key in [word] if word in KEYS else word:
            calculator.press(key)
    assert calculator.display == display


@settings(derandomize=True, max_examples=200)
@given(st.lists(st.sampled_from(KEYS), max_size=60))
def test_any_keys_leave_a_number_that_fits_the_window(keys):
    calculator = Calculator()
    for display in map(calculator.press, keys):
        assert re.fullmatch(r"E|-?\d+\.?\d*", display) and sum(map(str.isdigit, display)) <= 12
