"""A lesson: the links to what it rests on, its sections, and its slider."""

from toukei.i18n import Translator
from toukei.study.views.lesson import LessonView, SliderView
from toukei.tui.drawing.lines import (
    Line,
    Lines,
    Span,
    block_lines,
    heading,
    line_width,
    pad_or_crop,
    paragraph,
    user_text,
)

MOST_LINK_KEYS = 9
_MOST_TRACK = 40
_ARROW = 3


def lesson_lines(view: LessonView, width: int, tr: Translator) -> tuple[Lines, range]:
    """The whole lesson, and which of those lines hold its slider and the figure that it moves."""
    lines, slider = _link_lines(view, width, tr), range(0)
    for section in view.sections:
        lines += [[]] if lines else []
        lines += [heading(section.heading, width)] if section.heading else []
        lines += block_lines(section.blocks, width)
        if section.has_slider and view.slider:
            start = len(lines) + 1
            lines += [[], *_slider_lines(view.slider, width), *block_lines(view.slider.blocks, width)]
            slider = range(start, len(lines))
    return lines, slider


def _link_lines(view: LessonView, width: int, tr: Translator) -> Lines:
    lines = [[Span(tr("Rests on:"), "muted")]] if view.requires else []
    for index, link in enumerate(view.requires):
        key = f"{index + 1} " if index < MOST_LINK_KEYS else ""
        action = f"screen.open_link({index})"
        item = [Span("  "), Span(key, "key", action), user_text(link.title)._replace(action=action)]
        if line_width(lines[-1]) + line_width(item) > width:
            lines.append([])
        lines[-1] += pad_or_crop(item, min(width, line_width(item)))
    return lines


def _slider_lines(slider: SliderView, width: int) -> Lines:
    """The track comes first, so that it stays under the mouse whatever the value's length."""
    count, position = len(slider.values), slider.position
    cells = min(max(count, _MOST_TRACK // count * count), max(2, width - 2 * _ARROW))
    places = [cell * count // cells for cell in range(cells)]
    track: Line = [
        Span(" ◂ ", "chosen", f"screen.slide_to({position - 1})"),
        *(
            Span(*(("▰", "series0") if place <= position else ("▱", "rule")), f"screen.slide_to({place})")
            for place in places
        ),
        Span(" ▸ ", "chosen", f"screen.slide_to({position + 1})"),
    ]
    value = f"{slider.label} = {slider.values[position]}"
    if line_width([*track, Span(f"  {slider.label} = {max(slider.values, key=len)}")]) < width:
        return [[*track, user_text(f"  {value}", "label")]]
    return [track, *paragraph(value, width, "label")]
