"""Fitting a question that is waiting for its answer into the room that it has."""

from typing import NamedTuple

from toukei.i18n import Translator
from toukei.question.blocks import Blocks, DisplayFormula, Prose
from toukei.question.model import OPTION_MARKS
from toukei.study.views.question import QuestionView
from toukei.tui.drawing.lines import (
    POINTER,
    Line,
    Lines,
    Span,
    ambiguous_overflow,
    block_lines,
    heading,
    line_width,
    restyle,
)
from toukei.tui.drawing.options import OptionGrid, click_action

QUESTION_TAB = 0
"""Where chart options are shown one at a time, the tab before them that shows the question's own figures."""

ROOMY_HEIGHT = 36
"""From this many rows, there is a blank line between options."""

_LEAST_TEXT = 5
"""The options stay in sight only if they leave the text this many rows."""
_LEAST_TEXT_OVER_CHART = 2


class QuestionPage(NamedTuple):
    """What scrolls, and what is pinned under it."""

    text: Lines
    pinned: Lines
    in_sight: range = range(0)
    """The lines of ``text`` that the latest key has asked for."""
    tabs: tuple[int, ...] = ()
    """The tabs that Tab goes through, if the charts are shown one at a time."""


def statement_lines(question: QuestionView, width: int) -> Lines:
    """What is asked, after what the parts of a problem share."""
    shared = block_lines(question.shared, width)
    return [*shared, *([[]] if shared else []), *block_lines(question.text, width)]


def hint_lines(hints: tuple[Blocks, ...], width: int, tr: Translator) -> Lines:
    """The hints that have been asked for, each under its number."""
    return [
        line
        for number, hint in enumerate(hints, 1)
        for line in (heading(tr("Hint {number}", number=number), width), *block_lines(hint, width))
    ]


def opening_line(question: QuestionView, width: int) -> int:
    """Where to start reading. In a later part of a problem, the shared text has been read."""
    return len(block_lines(question.shared, width)) if question.part > 1 else 0


def fit_question(
    question: QuestionView,
    chosen: int | None,
    viewed: int | None,
    width: int,
    height: int,
    tr: Translator,
    hints: tuple[Blocks, ...] = (),
) -> QuestionPage:
    """The text and hints above the options. If they do not both fit, the text scrolls; failing that, both do.

    ``viewed`` is the option or the tab that was last turned to, if any was.
    """
    below = hint_lines(hints, width, tr)
    text = statement_lines(question, width) + below
    grid = OptionGrid(question, width, spaced=height >= ROOMY_HEIGHT)
    if len(text) + 1 + sum(map(len, grid.rows(chosen))) > height:
        if question.style == "chart":
            return _one_chart_at_a_time(question, below, grid, chosen, viewed, width, height, tr)
        grid = OptionGrid(question, width, tight=True)
    options, in_sight = option_lines(grid, chosen, viewed)
    room = height - len(options) - 1
    if room >= min(len(text), max(_LEAST_TEXT, _tallest_figure(question, width) + 1)):
        return QuestionPage(text, options)
    start = len(text) + 1
    in_sight = range(start + in_sight.start, start + in_sight.stop)
    return QuestionPage([*text, [], *options], [], in_sight)


def option_lines(grid: OptionGrid, chosen: int | None, viewed: int | None) -> tuple[Lines, range]:
    """All the options, and which of those lines hold the one that was last turned to."""
    rows = grid.rows(chosen)
    lines = [line for row in rows for line in row]
    if not viewed:
        return lines, range(0)
    row = (viewed - 1) // grid.across
    start = sum(map(len, rows[:row]))
    return lines, range(start, start + len(rows[row]))


def _one_chart_at_a_time(
    question: QuestionView,
    hints: Lines,
    grid: OptionGrid,
    chosen: int | None,
    viewed: int | None,
    width: int,
    height: int,
    tr: Translator,
) -> QuestionPage:
    """The question's sentences over one chart. If its own figures do not fit too, they get a tab."""
    text, room = statement_lines(question, width) + hints, height - len(grid.chart(1)) - 2
    tabs = tuple(range(1, len(question.options) + 1))
    if len(text) > room and (_tallest_figure(question, width) or room < _LEAST_TEXT_OVER_CHART):
        tabs = (QUESTION_TAB, *tabs)
    viewed = viewed if viewed in tabs else tabs[0]
    tab_bar = _tab_bar(tabs, chosen, viewed, width, tr)
    if viewed == QUESTION_TAB:
        return QuestionPage([*text, *[[]] * (height - len(text) - 2)], [tab_bar], tabs=tabs)
    if QUESTION_TAB in tabs and room < _figure_and_sentence(question, width):
        blocks = (*question.shared, *question.text)
        text = (
            block_lines(tuple(block for block in blocks if isinstance(block, Prose | DisplayFormula)), width)
            + hints
        )
    chart = grid.chart(viewed, click_action(viewed))
    if room < _LEAST_TEXT_OVER_CHART:
        text = [*text, [], *chart]
        return QuestionPage(text, [tab_bar], range(len(text) - len(chart), len(text)), tabs)
    gap: Lines = [[]] * (room - len(text) if QUESTION_TAB in tabs else 0)  # The tabs stay in one place.
    return QuestionPage(text, [*chart, *gap, tab_bar], range(len(text) - 1, len(text)), tabs)


def _tab_bar(tabs: tuple[int, ...], chosen: int | None, viewed: int, width: int, tr: Translator) -> Line:
    """The tab that is in sight is in brackets, and the chosen one has the pointer."""
    line: Line = []
    for tab in tabs:
        name = f"{OPTION_MARKS[tab - 1]} " if tab else tr("Question")
        pointer = Span((POINTER if tab == chosen else " ") if tab else "")
        label = Span(f"[{name}]" if tab == viewed else f" {name} ", "label")
        role = "chosen" if tab == chosen else "crossed" if tab == viewed else ""
        line += restyle([pointer, label], role, click_action(tab) if tab else "screen.flip_to_question")
    hints = [tr("Tab looks, 1-{last} selects", last=max(tabs))]
    if QUESTION_TAB in tabs:
        hints = [tr("Tab looks, s flips to the question"), *hints]
    hinted = ([*line, Span(f"  {hint}", "muted")] for hint in hints)
    return next((each for each in hinted if line_width(each) + ambiguous_overflow(each) <= width), line)


def _figure_and_sentence(question: QuestionView, width: int) -> int:
    """The rows of the tallest figure and of the last paragraph, which is the one that asks."""
    return _tallest_figure(question, width) + 1 + len(block_lines(question.text[-1:], width))


def _tallest_figure(question: QuestionView, width: int) -> int:
    """A chart or a table is read as a whole, so the text's window must hold it."""
    figures = (block for block in (*question.shared, *question.text) if not isinstance(block, Prose))
    return max((len(block_lines((figure,), width)) for figure in figures), default=0)
