import random

import pytest
from rich.cells import cell_len

from toukei.render.terminal.wrap import NO_END, NO_START, wrap


def lines(runs, width):
    return ["".join(text for text, _ in line) for line in wrap(runs, width)]


@pytest.mark.parametrize(
    ("text", "width", "expected"),
    [
        ("the mean of a sample", 11, ["the mean of", "a sample"]),
        ("標本平均である。", 14, ["標本平均であ", "る。"]),
        ("平均は（架空）", 8, ["平均は", "（架空）"]),
        ("平均は−12.345である", 10, ["平均は", "−12.345で", "ある"]),
        ("値は１２．５", 8, ["値は", "１２．５"]),
        ("これはWelchの検定", 10, ["これは", "Welchの検", "定"]),
        ("①と② と", 20, ["① と② と"]),
        ("abcdefghij", 4, ["abcd", "efgh", "ij"]),
        ("", 10, [""]),
    ],
)
def test_breaks(text, width, expected):
    assert lines([(text, "")], width) == expected


def test_a_short_formula_stays_whole_and_keeps_its_role():
    assert wrap([("so that ", ""), ("n = 16", "math"), (".", "")], 12) == [
        [("so that", "")],
        [("n = 16", "math"), (".", "")],
    ]


def test_lines_fit_lose_nothing_and_obey_kinsoku():
    rng = random.Random(1)
    words = [
        "標本",
        "である。",
        "（架空）",
        "「データ」、",
        "チェック",
        " mean ",
        "12.345",
        "x = 1 + 2",
        "③",
        "e\u0301あ",
    ]
    for _ in range(400):
        runs = [(word, "math" if "=" in word else "") for word in rng.choices(words, k=rng.randrange(1, 20))]
        width = rng.randrange(8, 60)
        wrapped = lines(runs, width)
        assert "".join(wrapped).replace(" ", "") == "".join(text for text, _ in runs).replace(" ", "")
        for line in wrapped:
            assert cell_len(line) <= width
            assert line[0] not in NO_START | {"\u0301"} and line[-1] not in NO_END
