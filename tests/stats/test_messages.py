"""A refusal tells the user what is wrong, in either language."""

from fractions import Fraction

import pytest
from stats.kit import lib

from toukei.errors import BadValue
from toukei.i18n import Translator


@pytest.mark.parametrize(
    ("call", "english", "japanese"),
    [
        (lambda: lib.normal(0, 0), "a variance must be positive", "分散は正の数でなければなりません"),
        (lambda: lib.mean([]), "the list is empty", "リストが空です"),
        (
            lambda: lib.t(10**7),
            "degrees of freedom are limited to 1,000,000",
            "自由度は 1,000,000 までです",
        ),
        (
            lambda: lib.table_upper(lib.exponential(1), Fraction(1, 2)),
            "off the printed table: only the normal, t, χ² and F distributions have printed tables",
            "数表にない値です。数表があるのは正規分布、t 分布、χ² 分布、F 分布だけです",
        ),
    ],
)
def test_a_refusal_in_both_languages(call, english, japanese):
    with pytest.raises(BadValue) as refusal:
        call()
    assert Translator("en")(refusal.value.message) == english
    assert Translator("ja")(refusal.value.message) == japanese
