from contextlib import suppress
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from toukei.question.model import MethodResult, Option, Question
from toukei.study.judging.typed_answer import UnreadableAnswer, is_key, judge_typed, typing_hint
from toukei.study.judging.typed_number import read_number


def question(key, fair, unit="", **mistakes):
    results = (*map(MethodResult, fair), *(MethodResult(value, name) for name, value in mistakes.items()))
    return Question(
        template="t", seed=0, topic="t", level=2, style="number", lang="en", given={}, text=(),
        options=(Option((), (key,)),), answer=1, solution=(), unit=unit, method_results=results,
    )  # fmt: skip


@pytest.mark.parametrize(
    ("text", "unit", "value"),
    [
        *((text, "", "-1.25") for text in ("－１．２５", "−1.25", "ー1.25", "ー１。２５")),
        *((text, "", "-1.25") for text in (" - 5 / 4 ", "-125％", "-125e-2")),
        (".5", "", "1/2"), ("1,234.5", "", "1234.5"), ("４分の１", "", "1/4"), ("=3.", "", "3"),
        ("25%", "%", "25"), ("２５％", "%", "25"), ("25", "%", "25"), ("3 cm²", "cm²", "3"),
        ("3ｃｍ2", "cm²", "3"),
        *((text, "", "0.00063") for text in ("6.3×10^-4", "6.3 x 10^(-4)", "6.3*10**-4", "6.3×10⁻⁴")),
        ("６．３×１０＾ー４", "", "0.00063"), ("▲0.5", "", "-0.5"), ("△０．５", "", "-0.5"),
        ("約0.5", "", "0.5"),
        ("≒ ▲1/4", "", "-1/4"), ("およそ25%", "%", "25"),
        ("5メートル", "メートル", "5"),
    ],
)  # fmt: skip
def test_numbers_are_read_as_people_type_them(text, unit, value):
    assert read_number(text, unit).value == Fraction(value)


@pytest.mark.parametrize(
    "text", ["", ".", "2²", "1½", "①", "1/0", "0,125", "1 2", "1.2.3", "nan", "1e999", "9" * 41]
)
def test_what_is_not_one_number_is_refused(text):
    assert read_number(text) is None


ADJUSTED = question("0.891", ["0.8907142857", "0.8908"], inverted="0.9048", near="0.8861")
CLOSE = question("0.894", ["0.8938"], near="0.8861")
SAMPLE_SIZE = question("4147", ["4147", "4161"], floored="4146", halved="1037")
DEGREES = question("12", ["12"], n="13")
THIRD = question("1/3", ["0.3333333333"], reversed="0.6666666667")
CHARGE = question("1733", ["1733.333333"], cut="1750")
LOSS = question("-1/6", ["-0.1666666667"])
SHARE = question("5.5", ["5.48"], "%", decimal="0.548")
SMALL = question("0.05", ["0.0526315789"], doubled="0.1052631579")


@pytest.mark.parametrize(
    ("asked", "text", "outcome"),
    [
        *((ADJUSTED, text, True) for text in ("0.891", "0.8907", "89.1%", "0.89071", "1247/1400", "0.890")),
        (ADJUSTED, "0.905", "inverted"), (ADJUSTED, "0.886", "near"), (ADJUSTED, "0.893", None),
        (ADJUSTED, "-0.891", None), (ADJUSTED, "8.91", None),
        (SAMPLE_SIZE, "4147", True), (SAMPLE_SIZE, "4,161", True), (SAMPLE_SIZE, "4146", "floored"),
        (SAMPLE_SIZE, "4162", None),
        (DEGREES, "12.0", True), (DEGREES, "12.4", None), (DEGREES, "13", "n"),
        (THIRD, "2/6", True), (THIRD, "0.333", True), (THIRD, "0.33", True), (THIRD, "333/1000", None),
        (THIRD, "2/3", "reversed"), (THIRD, "0.67", "reversed"), (THIRD, "0", None),
        (CHARGE, "1750", "cut"), (CHARGE, "1700", None), (CHARGE, "1740", None), (LOSS, "-0.168", None),
        (SHARE, "5.48", True), (SHARE, "0.548", "decimal"), (SHARE, "0.06", None),
        (SMALL, "0.05", True), (SMALL, "0.053", True), (SMALL, "0.057", None), (SMALL, "0.11", "doubled"),
    ],
)  # fmt: skip
def test_judging(asked, text, outcome):
    verdict = judge_typed(asked, text)
    assert (verdict.correct or verdict.mistake) == outcome


@pytest.mark.parametrize(
    ("asked", "text"),
    [(CLOSE, "0.89"), (ADJUSTED, "0.9"), (THIRD, "0.3"), (CHARGE, "1,730"), (LOSS, "-0.166")],
)
def test_too_few_digits_are_asked_for_again(asked, text):
    with pytest.raises(UnreadableAnswer, match="Too few digits"):
        judge_typed(asked, text)


def test_a_share_typed_where_a_percentage_is_wanted_is_asked_for_again():
    with pytest.raises(UnreadableAnswer, match="unit is %"):
        judge_typed(SHARE, "0.0548")
    with pytest.raises(UnreadableAnswer, match="add the %"):
        judge_typed(ADJUSTED, "89.1")
    with pytest.raises(UnreadableAnswer, match="without the %"):
        judge_typed(CHARGE, "1733％")


def test_a_right_answer_may_differ_from_the_key():
    assert is_key(ADJUSTED, "89.07%") and is_key(THIRD, "2/6") and not is_key(SAMPLE_SIZE, "4161")


def test_the_hint_says_how_precise_to_be():
    for asked, words in ((ADJUSTED, "3 decimal"), (CHARGE, "whole"), (SHARE, "For 25%")):
        assert words in str(typing_hint(asked))


@settings(derandomize=True, max_examples=300)
@given(st.text("0123456789.,-ー/%eE 分の２²=", max_size=9) | st.text(max_size=9))
def test_any_text_is_judged_or_refused(text):
    with suppress(UnreadableAnswer):
        assert not judge_typed(THIRD, text).correct or abs(read_number(text).value - Fraction(1, 3)) < 0.005
