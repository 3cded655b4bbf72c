"""Shortens, thins out and spaces a chart's labels, for both the terminal and SVG."""

from collections.abc import Sequence
from itertools import pairwise

from rich.cells import cell_len, set_cell_size

from toukei.question.charts import Axis, Bar, Chart, NamedRow


def shorten_in_middle(text: str, width: int) -> str:
    """``text`` cut in the middle, since names often differ only at the end.

    >>> shorten_in_middle("Northern district B", 10)
    'Northe.. B'
    """
    if cell_len(text) <= width:
        return text
    tail = text[-2:] if width >= 8 else text[-1:]
    return set_cell_size(text, max(0, width - 2 - cell_len(tail))).rstrip() + ".." + tail


def choose_labelled_ticks(
    axis: Axis, starts: Sequence[float], widths: Sequence[float], gap: float
) -> list[list[int]]:
    """The indices of the ticks to label, on one line or two.

    Evenly spaced labels that collide are thinned out, since the rest can be counted off. Uneven ones
    cannot, so they take a second line.
    """

    def are_apart(before: int, after: int) -> bool:
        return starts[before] + widths[before] + gap <= starts[after]

    count = len(starts)
    spaces = [b - a for a, b in pairwise(axis.ticks)]
    if not spaces or max(spaces) < min(spaces) * 1.001:
        for stride in (1, 2, 4, 5, 10, 20):
            # Zero keeps its label, so that a scale about it stays symmetric.
            chosen = list(range(axis.ticks.index(0) % stride if 0 in axis.ticks else 0, count, stride))
            if all(are_apart(a, b) for a, b in pairwise(chosen)):
                return [chosen]
        return [[0] if count else []]
    lines: list[list[int]] = [[], []]
    for i in range(count):
        line = next((line for line in lines if not line or are_apart(line[-1], i)), None)
        if line is not None:
            line.append(i)
    return [line for line in lines if line]


def push_apart(
    starts: Sequence[float], widths: Sequence[float], gap: float, low: float, high: float
) -> list[float]:
    """Where labels begin once pushed apart, in order, and back inside ``low`` to ``high`` if they fit.

    >>> push_apart([3, 4, 9], [2, 2, 2], 1, 0, 10)
    [2, 5, 8]
    """
    placed = []
    for start, width in zip(starts, widths, strict=True):
        placed.append(max(start, low))
        low = placed[-1] + width + gap
    for i in reversed(range(len(placed))):
        placed[i] = min(placed[i], high - widths[i])
        high = placed[i] - gap
    return placed


def undivided_bars(chart: Chart) -> list[Bar]:
    """The bars that are in one part, whose values are printed at their ends."""
    return [row for row in chart.rows if isinstance(row, Bar) and len(row.ends) == 1]


def value_labels(row: NamedRow) -> list[tuple[float, str]]:
    """The values printed along a divided bar or a box plot, each with the place that it describes."""
    if isinstance(row, Bar):
        places = [(a + b) / 2 for a, b in pairwise((0.0, *row.ends))]
    else:
        places = sorted(row.five + row.outliers)
    return list(zip(places, row.texts, strict=True))
