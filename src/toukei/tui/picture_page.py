"""A terminal cannot show a picture, so a view that has one can be opened as a page in the browser."""

from pathlib import Path

from toukei.errors import ToukeiError, reason_for
from toukei.i18n import Message
from toukei.paths import cache_dir
from toukei.question.blocks import Blocks, add_label
from toukei.question.model import OPTION_MARKS
from toukei.study.views.lesson import LessonView
from toukei.study.views.question import QuestionView, SolutionView


def blocks_of(view: QuestionView | SolutionView | LessonView | None) -> Blocks:
    """All that a view shows, in order."""
    match view:
        case QuestionView():
            options = map(add_label, view.options, OPTION_MARKS)
            return sum(options, view.shared + view.text)
        case SolutionView():
            others = (add_label(own.feedback, OPTION_MARKS[own.number - 1]) for own in view.other_options)
            return sum(others, blocks_of(view.question) + view.feedback + view.solution)
        case LessonView():
            slider = view.slider.blocks if view.slider else ()
            return sum((section.blocks + slider * section.has_slider for section in view.sections), ())
    return ()


def save_page(blocks: Blocks) -> Path:
    """Write the blocks as a page, in place of the last such page."""
    from toukei.render.html.blocks import html  # late: few questions have a picture

    path = cache_dir().absolute() / "picture.html"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(f'<!doctype html><meta charset="utf-8"><title>toukei</title>{html(blocks)}', "utf-8")
    except OSError as error:
        raise ToukeiError(Message.join([f"{path}: ", reason_for(error)])) from None
    return path
