"""One question of a PDF paper as Typst markup, arranged to take little room."""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from toukei.classroom.formats.wording import labels, written
from toukei.classroom.sets.problem_set import Layout, ProblemSet, Version
from toukei.i18n import Translator
from toukei.question.blocks import Block, Blocks, DisplayFormula, Picture, Prose
from toukei.question.charts import Chart, SideBySide
from toukei.question.model import Question
from toukei.render.plain.inline import line_text
from toukei.render.typst.blocks import line_typst, string_literal, typst
from toukei.render.typst.options import are_single_lines, options_height, options_typst
from toukei.render.typst.sizes import WIDTH, estimate_height, least_width, natural_width


class _PageSize(NamedTuple):
    width: int
    """Half-width characters on a line of a question."""
    lines: int
    """The estimated lines of a question that is still sure to fit on one page."""
    least_saving: float
    """The lines that must be saved for a figure to stand beside the text, and not within it."""
    tight: bool = False


_STANDARD = _PageSize(WIDTH, 44, 3)
_PAGE_SIZES: dict[Layout, _PageSize] = {
    "standard": _STANDARD,
    "written": _STANDARD,
    "compact": _PageSize(108, 52, 0.5, tight=True),
}
_NARROWEST_TEXT = 36
_WORK_ROOM_MM = {"number": 28, "formula": 18, "sentence": 14, "chart": 14}
_LONG_WORK_ROOM_MM = 36
_WORK_ROOM_LINES = 9


def question_markups(problem_set: ProblemSet, version: Version, tr: Translator) -> Iterator[str]:
    """Each question as a block of Typst code, with the text that it shares with later ones."""
    page, is_written = _PAGE_SIZES[problem_set.layout], problem_set.layout == "written"
    beside_numbers = labels.points_labels(problem_set, tr)
    for number, question, last in version.numbered_questions():
        if is_written:
            text, with_options = written.written_text(question, tr), written.keeps_options(question)
            body, lines = _arranged(text, question, page, with_options=with_options)
            lines += _WORK_ROOM_LINES
        else:
            body, lines = _arranged(question.text, question, page, with_options=True)
        points = string_literal("" if is_written else beside_numbers[number - 1])
        markup = f"#question({string_literal(labels.question_label(number, tr))}, {points})[{body}]"
        if last:
            shared, shared_lines = _arranged(question.shared, question, page, with_options=False)
            heading = string_literal(labels.shared_heading(number, last, tr))
            markup, lines = f"#shared-text({heading})[{shared}]{markup}", lines + shared_lines + 2
        markup = f"keep-together({str(lines < page.lines).lower()})[{markup}]"
        yield _with_work_room(markup, question, problem_set.points[number - 1], tr) if is_written else markup


def _arranged(text: Blocks, question: Question, page: _PageSize, *, with_options: bool) -> tuple[str, float]:
    """The markup and its lines. A lone figure goes to the right, if that saves enough of them."""
    text = _pair_charts(text)
    options = options_typst(question, page.width, tight=page.tight) if with_options else ""
    below = options_height(question, page.width) if with_options else 0
    lines = estimate_height(text, page.width) + below
    figures = [block for block in text if not isinstance(block, Prose | DisplayFormula)]
    if len(figures) == 1 and lines < page.lines:
        credits = [block for block in text if _is_credit(block, question)]
        words = tuple(block for block in text if block is not figures[0] and block not in credits)
        left = page.width - natural_width(figures[0]) - 3
        if words and _fits(words, left):
            figure_lines, words_lines = estimate_height((figures[0],)), estimate_height(words, left)
            inside, after, shortest = "", options, max(figure_lines, words_lines) + below
            bodies = tuple(block for option in question.options for block in option.body)
            if with_options and are_single_lines(question) and _fits(bodies, left):
                all_beside = max(figure_lines, words_lines + options_height(question, left))
                if all_beside <= shortest:
                    inside, after, shortest = options_typst(question, left, tight=page.tight), "", all_beside
            if shortest + len(credits) + page.least_saving <= lines:
                credit = "".join(f"#credit[{line_typst(b.line)}]" for b in credits if isinstance(b, Prose))
                beside = f"#beside({_column(figures[0])})[{typst((figures[0],))}][{typst(words)}\n\n{inside}]"
                return f"{beside}{credit}\n\n{after}", shortest + len(credits)
    return f"{typst(text)}\n\n{options}", lines


def _pair_charts(text: Blocks) -> Blocks:
    """Charts that follow each other, set side by side."""
    paired: list[Block] = []
    for _, group in groupby(text, lambda block: isinstance(block, Chart) and not block.diagram):
        blocks = list(group)
        charts = tuple(block for block in blocks if isinstance(block, Chart) and not block.diagram)
        paired += [Chart(diagram=SideBySide(charts, ("",) * len(charts)))] if len(charts) == 2 else blocks
    return tuple(paired)


def _fits(blocks: Blocks, width: float) -> bool:
    return width >= max(_NARROWEST_TEXT, *map(least_width, blocks))


def _is_credit(block: Block, question: Question) -> bool:
    return bool(question.source and isinstance(block, Prose) and question.source in line_text(block.line))


def _column(figure: Block) -> str:
    """The width of a figure's column."""
    if isinstance(figure, Picture):
        return f"{figure.size_mm[0]:.1f}mm"
    return "chart-width" if isinstance(figure, Chart) else "auto"


def _with_work_room(markup: str, question: Question, points: float, tr: Translator) -> str:
    lines = ", ".join(
        f"({string_literal(before)}, {string_literal(after)})"
        for before, after in written.answer_lines(question, tr)
    )
    height = _WORK_ROOM_MM.get(question.style, _LONG_WORK_ROOM_MM)
    return f'with-work-room({markup}, {height}mm, "{labels.points_text(points)}", {lines})'
