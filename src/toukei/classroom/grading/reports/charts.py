"""The charts of the reports."""

from collections import Counter
from collections.abc import Sequence
from math import ceil

from toukei.classroom.grading.reports.table import STUDENT_COUNT, ReportTable
from toukei.i18n import Translator
from toukei.question.charts import Axis, Bar, Chart, HistogramBars

_MAX_BARS = 8
_MAX_BINS = 12
_ROUND_STEPS = [int(f"{first}{'0' * zeros}") for zeros in range(8) for first in (1, 2, 5)]


def score_histogram(scores: Sequence[float], max_points: float, tr: Translator) -> Chart:
    """A histogram whose columns hold whole scores: 0–2, 3–5, … Part marks go to the nearest."""
    total = max(1, ceil(max_points))
    span = ceil((total + 1) / _MAX_BINS)
    counts = Counter(int(score + 0.5) // span for score in scores)
    heights = [counts[index] for index in range(max(total // span, *counts) + 1)]
    edges = tuple(index * span - 0.5 for index in range(len(heights) + 1))
    across = Axis(tr("Score"), edges[0], edges[-1], *_ticks(total, _round_step(total, 10)))
    columns = HistogramBars(edges, tuple(heights), tuple(map(str, heights)))
    return Chart(across, count_axis(tr(STUDENT_COUNT), max(heights)), (columns,), values=True)


def percent_axis(label: str) -> Axis:
    """An axis from 0 to 100."""
    return Axis(label, 0, 100, *_ticks(100, 20))


def bar_chart(table: ReportTable, axis: Axis) -> Chart:
    """A bar for each of a table's first rows: its first column names them, and its second is their length."""
    rows = [(str(row[0]), str(row[1])) for row in table.rows[:_MAX_BARS]]
    return Chart(
        axis, rows=tuple(Bar(_shorten(name), (float(size),), (size,)) for name, size in rows), values=True
    )


def _shorten(name: str) -> str:
    """A chart shrinks a long name until it cannot be read. The table has it whole."""
    room = 24 if name.isascii() else 13
    return name if len(name) <= room else name[: room - 1] + "…"


def count_axis(label: str, most: int) -> Axis:
    """An axis from 0 to a round number above ``most``."""
    step = _round_step(most, 5)
    top = (most // step + 1) * step
    return Axis(label, 0, top, *_ticks(top, step))


def _round_step(size: int, steps: int) -> int:
    return next(step for step in _ROUND_STEPS if step * steps >= size)


def _ticks(top: int, step: int) -> tuple[tuple[float, ...], tuple[str, ...]]:
    ticks: Sequence[int] = range(0, top + 1, step)
    return tuple(ticks), tuple(map(str, ticks))
