from string import Formatter
from unicodedata import east_asian_width

import pytest
from click.testing import CliRunner

from toukei.cli import toukei
from toukei.settings import load_settings
from toukei.tui.frame import MIN_HEIGHT, MIN_WIDTH
from toukei.tui.words import WORDS

TOUR = [
    *("enter", "?", "escape", "t", "tab", "c", "escape", "i", "i", "x", "n", "escape", "escape", "enter"),
    *(
        "2",
        "enter",
        "down",
        "right",
        "escape",
        "3",
        "enter",
        "enter",
        "f",
        "g",
        "h",
        "y",
        "enter",
        "q",
        "q",
        "q",
    ),
    *(key for row in "45678" for key in (row, "enter", "right", "escape")),
]


@pytest.mark.parametrize("lang", ["ja", "en"])
@pytest.mark.parametrize("size", [(80, 24), (MIN_WIDTH, MIN_HEIGHT), (200, 60)])
async def test_every_screen_fills_the_window_and_draws_no_ambiguous_lines(start, lang, size):
    async with start(lang=lang, size=size) as user:
        seen = set()
        for key in TOUR:
            await user.press(key)
            seen.add(type(user.app.views[-1]).__name__)
            assert len(user.app.sheet.lines) == size[1]
            assert "Esc" in "".join(user.rows[-2:])
            shapes = {c for c in user.text if "─" <= c <= "➿" or "←" <= c <= "⇿"}
            assert not {c for c in shapes if east_asian_width(c) == "A"}
        assert len(seen) == 18


async def test_a_window_that_is_too_small_says_so_and_takes_no_answer(start):
    async with start("sums/mean") as user:
        await user.press("2")
        before = user.text
        await user.pilot.resize_terminal(40, 10)
        await user.press("3", "enter")
        assert "too small" in user.text
        assert not user.answers
        await user.pilot.resize_terminal(80, 24)
        await user.pilot.pause()
        assert user.text == before


async def test_the_theme_changes_and_is_kept(start):
    def brightness():
        return sum(next(iter(user.app.sheet.render_line(2))).style.bgcolor.get_truecolor()) / 3

    async with start() as user:
        assert brightness() < 60
        await user.press("d")
        await user.pilot.pause()
        assert brightness() > 200
    assert load_settings().theme == "light"


async def test_without_colour_the_selection_is_reversed(start, monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    async with start("sums/mean") as user:
        await user.press("2")
        options = user.app.sheet.render_line(next(y for y, row in enumerate(user.rows) if "②" in row))
        assert [part.text[0] for part in options if part.style.reverse and part.text[0] in "①②③④⑤"] == ["②"]


async def test_help_lists_the_keys_of_the_screen_below(start):
    async with start("sums/mean") as user:
        await user.press("？")
        assert "Don't know" in user.text
        assert "light and dark" in user.text


@pytest.mark.parametrize("arguments", [[], ["practice"], ["exam"]])
def test_without_a_terminal_there_is_a_message(bank_folder, arguments):
    result = CliRunner().invoke(toukei, ["--lang", "en", *arguments])
    assert result.exit_code == 1
    assert "needs a terminal" in result.output


def test_both_languages_fill_in_the_same_values():
    for name, phrases in WORDS.items():
        ja, en = ({field for _, field, _, _ in Formatter().parse(text) if field} for text in phrases)
        assert ja == en, name
