from itertools import product

import pytest
from textual.color import Color

from toukei.i18n import LANGS, Translator
from toukei.study.flows.question_views import question_view
from toukei.tui.drawing.lines import block_lines
from toukei.tui.drawing.question import QUESTION_TAB, fit_question, statement_lines
from toukei.tui.themes import load_theme

WIDTH, HEIGHT = 78, 22
"""The room that a question has at 80×24."""


@pytest.mark.parametrize("lang", LANGS)
def test_a_chart_option_leaves_the_sentence_in_sight_and_the_source_in_reach(bundled, lang):
    charts = [entry for entry in bundled.entries.values() if entry.style == "chart"]
    assert charts
    for entry in charts:
        for question in map(question_view, bundled.questions(entry, 3, lang)):
            if question.style == "chart":
                page = fit_question(question, None, 1, WIDTH, HEIGHT, Translator(lang))
                sentence = block_lines(question.text[-1:], WIDTH)
                in_sight = page.text[len(page.pinned) + 1 - HEIGHT :]
                assert in_sight[-len(sentence) :] == sentence, entry.id
                if QUESTION_TAB in page.tabs:
                    page = fit_question(question, None, QUESTION_TAB, WIDTH, HEIGHT, Translator(lang))
                statement = statement_lines(question, WIDTH)
                assert page.text[: len(statement)] == statement, entry.id


def luminance(colour):
    """As WCAG 2 defines it."""
    red, green, blue = (
        c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in Color.parse(colour).normalized
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


@pytest.mark.parametrize("name", ["dark", "light"])
def test_text_has_enough_contrast_on_every_background(name):
    theme = load_theme(name)
    texts = [theme.foreground, theme.primary, theme.secondary, theme.success, theme.warning, theme.error]
    for pair in product(texts, [theme.background, theme.surface, theme.panel, theme.variables["highlight"]]):
        darker, lighter = sorted(map(luminance, pair))
        assert (lighter + 0.05) / (darker + 0.05) >= 4.5, pair
