"""From measured bubbles to answers. A row is read only if each bubble is plainly marked or plainly not.

There is no fixed threshold between the two: a mark is compared with the student's usual mark on that sheet,
so a light pencil, ticks and a dark photocopy all work.
"""

from collections.abc import Sequence
from statistics import median_high
from typing import NamedTuple

from toukei.classroom.scanning.measuring import Bubble
from toukei.classroom.scanning.readings import DOUBT, Choice
from toukei.question.model import OPTION_MARKS

_SHORTEST_STROKE = 2.2
"""In millimetres. Anything shorter is dust, or a dot where the pencil rested."""


class _UsualMark(NamedTuple):
    tone: float
    depth: float
    least_depth: float
    """Below this nothing is trusted to be a mark, however light the student's hand."""


def judge_rows(rows: Sequence[Sequence[Bubble]]) -> list[Choice]:
    """For each row the marked bubble's number, None for a blank, or ``DOUBT``."""
    usual = _usual_mark(rows)
    return [_judge_row(row, usual) for row in rows]


def _usual_mark(rows: Sequence[Sequence[Bubble]]) -> _UsualMark:
    """The median of each row's darkest bubble, without those that may be only traces of erasing."""
    darkest = [max(row, key=lambda bubble: bubble.depth) for row in rows]
    written = [b for b in darkest if b.depth > 0.11 and (b.tone > 0.035 or b.stroke >= _SHORTEST_STROKE)]
    # Nobody erases nearly every row and marks none, so many light marks are a light pencil.
    is_habit = len(written) >= max(3, 0.6 * len(rows))
    if not is_habit and all(bubble.depth < min(0.22, 2.5 * bubble.tone) for bubble in written):
        return _UsualMark(0.6, 0.7, 0.38)
    dark = sorted(bubble.depth for bubble in written)[len(written) * 7 // 8]
    marks = [bubble for bubble in written if bubble.depth > 0.6 * dark]
    tone, depth = median_high(b.tone for b in marks), median_high(b.depth for b in marks)
    return _UsualMark(tone, depth, 0.18 if is_habit else 0.38)


def _judge_row(row: Sequence[Bubble], usual: _UsualMark) -> Choice:
    marked = [index for index, bubble in enumerate(row) if _is_mark(bubble, usual)]
    if not marked:
        rings = [bubble.ring for bubble in row]
        # Along a student number's long rows, the focus alone changes the rings as much.
        is_traced = len(row) <= len(OPTION_MARKS) and max(rings) > 1.18 * median_high(rings) + 0.015
        return None if not is_traced and all(b.visible and _is_empty(b, usual) for b in row) else DOUBT
    mark, others = row[marked[0]], [*row[: marked[0]], *row[marked[0] + 1 :]]
    hidden = sum(not bubble.visible for bubble in others)  # One may be under correction tape.
    if len(marked) == 1 and hidden <= 1 and all(_is_trace(bubble, mark, usual) for bubble in others):
        return marked[0] + 1
    return DOUBT


def _is_mark(bubble: Bubble, usual: _UsualMark) -> bool:
    tone, depth = bubble.tone / usual.tone, bubble.depth / usual.depth
    is_stroke = bubble.stroke >= _SHORTEST_STROKE
    like_the_others = (tone >= 0.52 and depth >= 0.58) or (tone >= 0.38 and depth >= 0.55 and is_stroke)
    substantial = bubble.tone >= 0.17 or (bubble.tone >= 0.03 and is_stroke)
    is_solid = bubble.tone > 0.6 and tone > 0.85  # Then what lies beyond it is its own overflow.
    stands_out = bubble.depth >= usual.least_depth and (is_solid or bubble.spill < 0.45 * bubble.depth)
    smudge_among_ticks = _is_even(bubble) and bubble.depth < 0.45 and usual.depth > 2.2 * usual.tone
    return bubble.visible and like_the_others and substantial and stands_out and not smudge_among_ticks


def _is_even(bubble: Bubble) -> bool:
    """As an eraser leaves it, and a tick or a light scribble does not."""
    return bubble.depth < 1.5 * bubble.tone


def _margin(bubble: Bubble) -> float:
    """Taken off what may pass for erased. Where all marks are faint, a fainter stroke may be a mark too."""
    return 0.055 if _is_even(bubble) else 0.11


def _is_empty(bubble: Bubble, usual: _UsualMark) -> bool:
    """Whether it holds at most a speck or a smudge, in a row that has no mark."""
    circled = bubble.around > max(0.2, 0.4 * usual.depth)
    speck = bubble.tone < min(0.09, 0.27 * usual.tone - 0.01) and bubble.stroke < _SHORTEST_STROKE
    smudge = bubble.depth < max(0.07, 0.48 * usual.depth - _margin(bubble)) and bubble.tone < 0.28
    return not circled and (speck or smudge)


def _is_trace(bubble: Bubble, mark: Bubble, usual: _UsualMark) -> bool:
    """Whether it holds too little to compete with the row's mark."""
    circled = bubble.around > max(0.35, 0.65 * mark.depth)
    specks = bubble.tone < 0.22 * mark.tone and bubble.stroke < _SHORTEST_STROKE
    erased = (
        bubble.depth < (0.56 if _is_even(bubble) else 0.5) * mark.depth - _margin(bubble)
        and bubble.tone < 0.35
    )
    return _is_empty(bubble, usual) or (not circled and (specks or erased))
