"""An answered question: the marked options, the verdict, the mistake behind it, and the solution."""

from rich.cells import cell_len

from toukei.i18n import Translator
from toukei.question.model import OPTION_MARKS
from toukei.study.views.question import SolutionView
from toukei.tui.drawing.lines import (
    Lines,
    Span,
    block_lines,
    hanging_indent,
    heading,
    line_width,
    pad_or_crop,
    paragraph,
    user_text,
    verdict_mark,
)
from toukei.tui.drawing.options import OptionGrid, label_row
from toukei.tui.drawing.question import statement_lines


def marked_option_lines(view: SolutionView, width: int, spaced: bool = False) -> Lines:
    """The options, with a tick at the right one and a cross at a wrong choice."""
    marks = {n: verdict_mark(n == view.right_option) for n in (view.chosen, view.right_option) if n}
    return OptionGrid(view.question, width, spaced=spaced).marked_lines(marks)


def marked_question_lines(view: SolutionView, width: int, spaced: bool = False) -> Lines:
    """The question over its marked options."""
    return [*statement_lines(view.question, width), [], *marked_option_lines(view, width, spaced)]


def explanation_lines(view: SolutionView, width: int, tr: Translator) -> Lines:
    """The verdict and all that explains it. A worked example has no verdict."""
    if not view.result_text:
        return _worked_example_lines(view, width, tr)
    mark = verdict_mark(view.result == "right")
    verdict = [mark, Span(view.result_text, mark.role), Span("   ")]
    topic = paragraph(view.topic_name, width - line_width(verdict), "muted")
    lines = hanging_indent(verdict, topic) + _answer_lines(view, width, tr)
    if view.remark:
        lines += paragraph(view.remark, width, "muted")
    if view.mistake_name or view.feedback:
        lines += [[], heading(tr("The likely mistake"), width)]
        lines += paragraph(view.mistake_name, width, "warning") if view.mistake_name else []
        lines += block_lines(view.feedback, width)
    if view.solution:
        lines += [[], heading(tr("Solution"), width), *block_lines(view.solution, width)]
    return [*lines, *paragraph(tr("Code {code}", code=view.code), width, "muted")]


def other_option_lines(view: SolutionView, width: int) -> Lines:
    """Each wrong option that was not chosen, over the mistake that leads to it."""
    lines: Lines = []
    for option in view.other_options:
        label = [Span(f"{OPTION_MARKS[option.number - 1]}  ", "label")]
        room = width - line_width(label) - 1  # ① may be drawn wide.
        is_chart = view.question.style == "chart"
        body = [] if is_chart else block_lines(view.question.options[option.number - 1], room)
        name = paragraph(option.mistake_name, room, "warning") if option.mistake_name else []
        reason = [*name, *block_lines(option.feedback, room)]
        lines += [*hanging_indent(label, [*body, *reason], label_row(body)), []]
    return lines[:-1]


def solution_lines(view: SolutionView, width: int, tr: Translator) -> Lines:
    """The question and its explanation in one column."""
    return [*marked_question_lines(view, width), [], *explanation_lines(view, width, tr)]


def solution_page(view: SolutionView, width: int, height: int, tr: Translator) -> tuple[Lines, int]:
    """``solution_lines`` for a window of this height, and the line at which to open them.

    That is the first of the text, the options and the verdict from which all the rest is in sight.
    """
    lines = solution_lines(view, width, tr)
    if not view.result_text:  # A worked example is read from its start.
        return lines, 0
    starts = (0, len(statement_lines(view.question, width)), len(marked_question_lines(view, width)))
    top = next((start for start in starts if len(lines) - start <= height), starts[-1] + 1)
    blank: Lines = [[]] * (top + height - len(lines) if top else 0)
    return lines + blank, top


def _worked_example_lines(view: SolutionView, width: int, tr: Translator) -> Lines:
    return [
        heading(tr("Solution"), width),
        *block_lines(view.solution, width),
        *_answer_lines(view, width, tr),
    ]


def _answer_lines(view: SolutionView, width: int, tr: Translator) -> Lines:
    """What was answered, unless that is the right option, and then the right option."""
    labels = tr("Your answer"), tr("Right answer")
    yours, right = (
        pad_or_crop([Span(f"  {text}", "muted")], 4 + max(map(cell_len, labels))) for text in labels
    )
    lines = [[*yours, user_text(view.typed)]] if view.typed else []
    wrong_choice = None if view.typed or view.result == "right" else view.chosen
    for label, number in ((yours, wrong_choice), (right, view.right_option)):
        if number:
            head = [*label, Span(f"{OPTION_MARKS[number - 1]}  ", "label")]
            room = width - line_width(head) - 1  # ① may be drawn wide.
            if view.question.style == "chart":
                body = paragraph(tr("(see its chart)"), room, "muted")
            else:
                body = block_lines(view.question.options[number - 1], room)
            lines += hanging_indent(head, body, label_row(body))
    return lines
