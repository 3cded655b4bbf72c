"""Figures that stand on an axis: histograms, spikes, correlograms, and the stem-and-leaf display."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import pairwise

from rich.cells import cell_len

from toukei.bank.figures.argument_checks import (
    MAX_POINTS,
    MAX_PRINTED,
    check_label,
    largest_magnitude,
    require_ascending,
    require_length,
    require_length_within,
    require_not_negative,
    to_coordinates,
    value_texts,
)
from toukei.bank.figures.axes import axis_range, round_axis, ticked_axis
from toukei.errors import BadValue
from toukei.i18n import Message
from toukei.question.blocks import FixedWidthText
from toukei.question.charts import Axis, Chart, GuideLine, HistogramBars, Spikes
from toukei.stats.numbers.exact import LimitError, Number, units

MAX_CLASSES = 24
MAX_SPIKES = 51
MAX_STEMS = 15
MAX_LEAVES = 30


def histogram(
    edges: Sequence[Number],
    counts: Sequence[Number],
    values: bool = True,
    x_label: str = "",
    y_label: str = "",
    x_range: Sequence[Number] | None = None,
    y_range: Sequence[Number] | None = None,
) -> Chart:
    """A histogram of `counts` between `edges`, with each count printed unless `values` is false. Where
    widths differ, area shows the count: the height is the count per width of the narrowest class.
    """
    x = class_axis(edges, counts, x_label, x_range)
    widths = [b - a for a, b in pairwise(edges)]
    narrowest = min(widths)
    heights = [Fraction(count * narrowest, width) for count, width in zip(counts, widths, strict=True)]
    whole = all(count.denominator == 1 for count in counts)
    y = round_axis("y", y_label, [0, *heights, _headroom(heights, y_range, whole)], y_range, whole=whole)
    if y.low:
        raise BadValue(Message("a histogram's y_range must start at 0"))
    return Chart(
        x,
        y,
        (HistogramBars(to_coordinates(edges), to_coordinates(heights), value_texts(counts)),),
        values=values,
    )


def class_axis(
    edges: Sequence[Number], counts: Sequence[Number], label: str, given: Sequence[Number] | None
) -> Axis:
    """The axis of a frequency table, with a tick at every class edge."""
    require_length_within("counts", counts, MAX_CLASSES)
    require_length("edges", edges, len(counts) + 1)
    require_ascending("edges", edges)
    require_not_negative("counts", counts)
    return ticked_axis(label, sorted({*edges, *axis_range("x", edges, given)}))


def spikes(
    xs: Sequence[Number],
    ys: Sequence[Number],
    values: bool = False,
    x_label: str = "",
    y_label: str = "",
    x_range: Sequence[Number] | None = None,
    y_range: Sequence[Number] | None = None,
) -> Chart:
    """A probability function: an upright line of height `ys` at each of `xs`. `values` prints the heights."""
    require_length_within("xs", xs, MAX_PRINTED if values else MAX_SPIKES)
    require_length("ys", ys, len(xs))
    require_ascending("xs", xs)
    require_not_negative("ys", ys)
    y = round_axis("y", y_label, [0, *ys, _headroom(ys, y_range, False)], y_range)
    return Chart(_spike_axis(xs, x_label, x_range), y, (_spikes(xs, ys),), values=values)


def correlogram(
    correlations: Sequence[Number],
    bound: Number | None = None,
    first_lag: int = 0,
    values: bool = False,
    x_label: str = "",
    y_label: str = "",
    x_range: Sequence[Number] | None = None,
    y_range: Sequence[Number] | None = None,
) -> Chart:
    """Autocorrelations at lags counted from `first_lag`, which is 0 unless given. `bound` adds broken lines
    at plus and minus that value, and `values` prints the correlations.
    """
    require_length_within("correlations", correlations, MAX_PRINTED if values else MAX_SPIKES)
    bounds = [] if bound is None else [-bound, bound]
    if largest_magnitude([*correlations, *bounds]) > 1:
        raise BadValue(Message("correlations and their bound must lie between -1 and 1"))
    lags = range(first_lag, first_lag + len(correlations))
    x = _spike_axis(lags, x_label, x_range)
    y = round_axis("y", y_label, [0, *correlations, *bounds], [-1, 1] if y_range is None else y_range)
    guides = [GuideLine((x.low, x.high), (level, level), "bound") for level in to_coordinates(bounds)]
    zero = GuideLine((x.low, x.high), (0.0, 0.0), "thin")
    return Chart(x, y, (zero, *guides, _spikes(lags, correlations)), values=values)


def stem_and_leaf(
    data: Sequence[Number], leaf_unit: Number = 1, x_label: str = "", y_label: str = ""
) -> FixedWidthText:
    """A stem-and-leaf display of `data`, rounded to `leaf_unit`: 47 is `4 | 7`, as is 4.7 with a unit of 0.1.
    `y_label` heads the stems and `x_label` the leaves.
    """
    require_length_within("data", data, MAX_POINTS)
    require_not_negative("data", data)
    if leaf_unit <= 0:
        raise BadValue(Message("leaf_unit must be positive"))
    counted = sorted(units(Fraction(value, leaf_unit), 0) for value in data)
    to_coordinates(counted)
    first, last = counted[0] // 10, counted[-1] // 10
    if last - first >= MAX_STEMS:
        raise LimitError(
            Message("the display would have more than {limit} stems; use a larger leaf_unit", limit=MAX_STEMS)
        )
    leaves: dict[int, list[str]] = {stem: [] for stem in range(first, last + 1)}
    for count in counted:
        leaves[count // 10].append(str(count % 10))
    if max(map(len, leaves.values())) > MAX_LEAVES:
        raise LimitError(Message("a stem would have more than {limit} leaves", limit=MAX_LEAVES))
    lines = [(check_label(y_label), check_label(x_label))] if x_label or y_label else []
    lines += [(str(stem), " ".join(digits)) for stem, digits in leaves.items()]
    width = max(cell_len(left) for left, _ in lines)
    return FixedWidthText("\n".join(f"{' ' * (width - cell_len(a))}{a} | {b}".rstrip() for a, b in lines))


def _headroom(heights: Sequence[Number], given: Sequence[Number] | None, whole: bool) -> Number:
    """A height that leaves room for a printed value above the tallest, unless the range is given."""
    if given is not None:
        return 0
    top = Fraction(max(heights) * 13, 12)
    return -(-top // 1) if whole else top


def _spikes(xs: Sequence[Number], ys: Sequence[Number]) -> Spikes:
    return Spikes(to_coordinates(xs), to_coordinates(ys), value_texts(ys))


def _spike_axis(xs: Sequence[Number], label: str, given: Sequence[Number] | None) -> Axis:
    """A tick wherever a spike could stand, and a step to spare at each end."""
    low, high = axis_range("x", xs, given)
    gap = min((b - a for a, b in pairwise(xs)), default=1)
    ticks = sorted({low, *xs, high})
    if high - low < gap * MAX_SPIKES and all((tick - low) % gap == 0 for tick in ticks):
        ticks = [low + gap * i for i in range((high - low) // gap + 1)]
    return ticked_axis(label, ticks, (low - gap, high + gap))
