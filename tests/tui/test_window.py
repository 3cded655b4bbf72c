import asyncio
import re
from unicodedata import east_asian_width

import pytest

from toukei.bank.authoring.preview import Preview
from toukei.bank.bank import Bank
from toukei.settings import load_settings
from toukei.tui.base_app import MIN_HEIGHT, MIN_WIDTH
from toukei.tui.watch import Watch

TOUR = """
    enter ? escape t c escape i i x n escape escape enter
    2 enter right escape 3 enter enter f g h y end enter q q q
    4 enter escape 5 enter escape 6 enter escape 7 enter escape
    9 enter space escape escape / enter [ escape escape ctrl+p ~
"""
SCREENS = 19
KEY_NAMES = {"Enter", "Esc", "Ctrl", "Tab", "Space", "PgUp", "PgDn", "Backspace", "Del"}
NAMES = {
    "English",
    "toukei",
    "set",
    "PDF",
    "pdf",
    "html",
    "markdown",
    "moodle",
    "qti",
    "anki",
    "json",
    "bundle",
}


async def wait_for_palette(user):
    """It searches in a worker."""
    while any(worker.node is user.app.screen and not worker.is_finished for worker in user.app.workers):
        await asyncio.sleep(0.01)
    await user.pilot.pause()
    await user.settle()


@pytest.mark.parametrize(
    ("lang", "size"), [("ja", (80, 24)), ("en", (80, 24)), ("ja", (MIN_WIDTH, MIN_HEIGHT)), ("ja", (140, 45))]
)
async def test_every_screen_is_in_one_language_with_its_footer_and_no_ambiguous_lines(start, lang, size):
    async with start(lang=lang, size=size) as user:
        seen = set()
        for key in TOUR.split():
            await user.press(key)
            if key in ("ctrl+p", "~"):
                await wait_for_palette(user)
            screen, text = user.app.screen, user.text
            seen.add(type(screen))
            assert not {
                c for c in text if ("─" <= c <= "➿" or "←" <= c <= "⇿") and east_asian_width(c) == "A"
            }
            if lang == "ja":
                assert set(re.findall("[A-Za-z]{3,}", re.sub(r"[\w./-]+@\d*", "", text))) <= KEY_NAMES | NAMES
            else:
                assert not re.findall("[ぁ-ん]", text)
            if key not in ("ctrl+p", "~") and not screen.query("Select.-expanded"):
                assert "Esc" in user.footer or "y " in user.footer
                labels = [
                    each.binding.description for each in screen.active_bindings.values() if each.binding.show
                ]
                assert size[0] < 80 or [label for label in labels if label not in user.footer] == []
        assert len(seen) == SCREENS


async def test_a_window_that_is_too_small_says_so_and_takes_no_answer(start):
    async with start("sums/mean") as user:
        await user.press("2")
        before = user.text
        await user.resize(40, 10)
        await user.press("3", "enter")
        assert "too small" in user.text
        assert not user.answers
        await user.resize(80, 24)
        assert user.text == before


async def test_the_theme_changes_and_is_kept(start):
    def brightness():
        return sum(user.style_of("What is the mean").bgcolor.get_truecolor()) / 3

    async with start("sums/mean") as user:
        assert brightness() < 60
        await user.press("d")
        assert brightness() > 200
    assert load_settings().theme == "light"
    async with start("sums/mean") as user:
        assert brightness() > 200


async def test_without_colour_a_selection_is_reversed(start, monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    async with start() as user:
        assert user.style_of("Placement round").reverse
        assert not user.style_of("Mock exam").reverse
        await user.press("3", "enter")
        assert user.style_of("Everything").reverse
        await user.press("end", "enter", "2")
        assert [mark for mark in "①②③④⑤" if user.style_of(mark).reverse] == ["②"]
        colours = {part.style.color for strip in user.strips for part in strip if part.style}
        assert all(colour is None or colour.is_default for colour in colours)


async def test_help_lists_the_keys_of_the_screen_below_in_either_language(start):
    async with start("sums/mean") as user:
        await user.press("？")
        assert "Dark or light" in user.text
        await user.press("l")
        assert "配色の切り替え" in user.text


async def test_the_palette_finds_keys_and_topics_and_reads_no_markup(start, bank_folder):
    async def run_command(words):
        await user.press("ctrl+p", *words)
        await wait_for_palette(user)
        listed = user.text
        await user.press("enter")
        return listed

    syllabus = bank_folder / "syllabus.yaml"
    syllabus.write_text(syllabus.read_text("utf-8").replace("Topic C", '"[/b]old [red]C"'), "utf-8")
    async with start() as user:
        assert "No command matches." in await run_command("zzz")
        assert "Practise: [/b]old [red]C" in await run_command("old [r")
        await run_command("know")
        assert "Not answered   [/b]old [red]C" in user.text
        await user.press("n")
        assert "[/b]old [red]C" in user.title
        await user.press("escape", "escape")
        assert "0:00  [/b]old [red]C" in user.text
        await user.press("enter", "2", "enter", "end", "right")
        assert "[/b]old [red]C" in user.text


async def test_watch_follows_saves_and_steps_the_seed(drive, bank_folder):
    path = bank_folder / "sums" / "mean.yaml"
    source = path.read_text("utf-8")
    async with drive(Watch(Preview(Bank(), path, 4, {}), "ja")) as user:
        await user.press("ｎ", "l")
        assert "sums/mean@5" in user.text
        assert "Next seed" in user.footer
        for old, new, expected in (
            ("total / n", "z / n", "`z` is not defined"),
            ("mean E", "a[b]x E", "a[b]x"),
        ):
            path.write_text(source.replace(old, new), "utf-8")
            user.app.screen.redraw_if_saved()
            await user.settle()
            assert expected in user.text
    assert load_settings().lang == "ja"


@pytest.mark.parametrize("arguments", [[], ["practice"], ["exam"]])
def test_without_a_terminal_there_is_a_message(toukei, bank_folder, arguments):
    result = toukei("--lang", "en", *arguments)
    assert result.exit_code == 1
    assert "needs a terminal" in result.output
