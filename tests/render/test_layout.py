"""Blocks in the terminal and as plain text."""

import random

from formula.samples import SAMPLES
from rich.cells import cell_len

from toukei.question.blocks import DisplayFormula, FixedWidthText, InlineFormula, Prose, Table
from toukei.question.charts import Axis, Chart, ScatterPoints
from toukei.render.markdown import markdown
from toukei.render.plain.blocks import plain_text
from toukei.render.plain.inline import line_text, strip_control_characters
from toukei.render.terminal.blocks import lay_out
from toukei.render.terminal.chart import chart_lines


def table(*rows):
    return Table(tuple(tuple((cell,) for cell in row) for row in rows))


def screen(blocks, width, **flags):
    return ["".join(run for run, _ in line) for line in lay_out(blocks, width, **flags)]


def test_a_label_hangs():
    assert screen((Prose(("標本平均は不偏である。",), "①"),), 15) == ["① 標本平均は不", "  偏である。"]


def test_a_lone_formula_is_stacked_on_request_with_its_label_on_the_bar():
    option = (Prose((InlineFormula(r"\frac{1}{n}"),), "②"),)
    assert screen(option, 40) == ["② 1/n"]
    assert screen(option, 40, stack_lone=True) == ["   1", "② ╌╌╌", "   n"]


def test_blank_lines_only_part_fractions_and_figures():
    half = DisplayFormula(r"\frac12")
    blocks = (
        Prose(("a",)),
        Prose(("b",)),
        half,
        half,
        DisplayFormula("x"),
        FixedWidthText("out"),
        Prose(("c",)),
    )
    assert "|".join(line.strip() for line in screen(blocks, 40)) == "a|b|1|╌╌╌|2||1|╌╌╌|2|x||out||c"


def test_numbers_line_up_on_the_decimal_point():
    anova = table(["要因", "平方和"], ["回帰", "12.5"], ["残差", "−103.25"], ["計", "7"])
    assert lay_out((anova,), 40) == [
        [("要因   平方和", "header")],
        [("╌╌╌╌╌╌╌╌╌╌╌╌╌", "rule")],
        [("回帰    12.5", "")],
        [("残差  −103.25", "")],
        [("計       7", "")],
    ]
    assert plain_text((anova,)).split("\n") == screen((anova,), 76)


def test_a_long_cell_wraps():
    rows = screen((table(["id", "note"], ["A", "one two three four five"]),), 18)
    assert rows[2:] == ["A   one two three", "    four five"]


def test_a_wide_table_is_split_and_repeats_its_first_column():
    rows = screen((table(["x", *"abcd"], ["y", "100", "200", "300", "400"]),), 12)
    assert rows == ["x    a    b", "╌" * 11, "y  100  200", "", "x    c    d", "╌" * 11, "y  300  400"]


def test_hidden_numbers_line_up_like_numbers_except_as_row_labels():
    masked = table(
        ["row", "sum", "freedom", "ratio"],
        ["a", "?", "（ア）", "…"],
        ["b", "?", "?", "t"],
        ["c", "12", "?", ""],
    )
    assert screen((masked,), 40)[2:] == [
        "a      ?   （ア）      …",
        "b      ?        ?      t",
        "c     12        ?",
    ]


def test_output_is_never_wrapped():
    assert screen((FixedWidthText("a" * 30 + "\n\n  b\n"),), 10) == ["a" * 30, "", "  b"]


def test_plain_text_is_one_line_a_paragraph():
    long = "長い文。" * 40
    blocks = (
        Prose((long, InlineFormula("R^2"), "\nend"), "Ⅰ."),
        DisplayFormula(r"\frac{1}{2n}"),
        FixedWidthText("a\n b"),
    )
    assert plain_text(blocks) == f"Ⅰ. {long}R² end\n1/(2n)\na\n b"


def test_escapes_never_reach_the_output():
    nasty = "a\x1b[31m\x1b]0;title\x07\x00\r\x9b2J\u202e\x1bé"
    assert strip_control_characters(nasty) == line_text((nasty,)) == "aé"
    blocks = (Prose((nasty,), nasty), FixedWidthText(nasty), table([nasty], [nasty]))
    assert "".join(screen(blocks, 40)).isprintable()
    assert plain_text(blocks).replace("\n", "").isprintable()


def test_no_line_is_too_wide_and_no_cell_is_lost():
    rng = random.Random(1)
    words = ["", "1", "−12.345", "67890", "①", "架空のデータである。", "some words ", "😀", "❤️"]

    def words_of(count):
        return "".join(rng.choices(words, k=rng.randrange(count)))

    for _ in range(300):
        width, columns = rng.randrange(8, 90), rng.randrange(1, 9)
        rows = [[words_of(4) for _ in range(columns)] for _ in range(rng.randrange(1, 4))]
        latex = rng.choice(SAMPLES)
        prose = Prose((words_of(20), InlineFormula(latex), words_of(5)), words_of(2))
        blocks = (prose, DisplayFormula(latex), Prose((InlineFormula(latex),), "①"), table(*rows))
        assert max(map(cell_len, screen(blocks, width, stack_lone=True))) <= width
        drawn, typed = "".join(screen(blocks[-1:], width)), "".join(cell for row in rows for cell in row)
        assert all(drawn.count(character) >= typed.count(character) for character in set(typed) - {" "})


def test_a_chart_is_drawn_in_every_target():
    axis = Axis("x", 0, 4, (0, 2, 4), ("0", "2", "4"), 2)
    chart = Chart(axis, axis, (ScatterPoints((1, 3), (1, 3)),))
    assert lay_out((chart,), 60) == [list(line) for line in chart_lines(chart, 60)]
    assert plain_text((chart,)).split("\n") == [line.rstrip() for line in screen((chart,), 76)]
    assert markdown((chart,)) == f"```text\n{plain_text((chart,))}\n```"
