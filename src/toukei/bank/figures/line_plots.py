"""Figures of joined points: time series, cumulative frequencies, Lorenz curves and densities."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from fractions import Fraction
from itertools import accumulate, pairwise

from toukei.bank.figures.argument_checks import (
    MAX_POINTS,
    MAX_PRINTED,
    MAX_SERIES,
    as_range,
    each_of,
    names_for,
    require_ascending,
    require_length,
    require_length_within,
    require_not_negative,
    to_coordinates,
    value_texts,
)
from toukei.bank.figures.axes import round_axis, ticked_axis
from toukei.bank.figures.frequency_plots import class_axis
from toukei.errors import BadValue
from toukei.i18n import Message
from toukei.question.charts import Chart, Curve, GuideLine, ShadedArea
from toukei.stats.numbers.exact import Number

MAX_TIMES = 240
MAX_LINES = 4


def series(
    times: Sequence[str],
    ys: Sequence[Number],
    others: Sequence[Sequence[Number]] | None = None,
    names: Sequence[str] | None = None,
    starts: Sequence[Number] | None = None,
    values: bool = False,
    x_label: str = "",
    y_label: str = "",
    y_range: Sequence[Number] | None = None,
) -> Chart:
    """A time series `ys` over the labels `times`, with further lines in `others` and all their `names`.
    `starts` says how many periods late each of `others` begins (a moving average); `values` prints `ys`.
    """
    require_length_within("times", times, MAX_PRINTED if values else MAX_TIMES, 2)
    lines = _all_lines(ys, others, None if starts else len(times))
    require_length("ys", ys, len(times))
    if starts:
        require_length("starts", starts, len(lines) - 1)
    marks = []
    for i, line in enumerate(lines):
        start = starts[i - 1] if starts and i else 0
        if not line or start < 0 or start + len(line) > len(times):
            raise BadValue(Message("each of others must have values, and lie within times from its start"))
        xs = to_coordinates([start + k for k in range(len(line))])
        marks.append(Curve(xs, to_coordinates(line), i, True, value_texts(line) if values and not i else ()))
    # These strides keep quarters and months in step with the year.
    stride = next(k for k in (1, 2, 4, 6, 12, 24) if len(times) <= 13 * k)
    ticks = range(0, len(times), stride)
    ends = (-1, len(times)) if stride == 1 else (0, -(-(len(times) - 1) // stride) * stride)
    x = ticked_axis(x_label, ticks, ends, times[::stride])
    y = round_axis("y", y_label, [value for line in lines for value in line], y_range, margin=True)
    return Chart(x, y, tuple(marks), legend=names_for(len(lines), names), values=values)


def several_series(
    times: Sequence[str],
    ys: Sequence[Sequence[Number]],
    names: Sequence[str] | None = None,
    x_label: str = "",
    y_label: str = "",
    y_range: Sequence[Number] | None = None,
) -> Chart:
    """Up to four time series over the labels `times`: `ys` holds a list for each, and `names` makes the
    legend. Each line has its own dashes and symbol, so none needs colour.
    """
    require_length_within("ys", ys, MAX_LINES)
    for line in ys:
        require_length(each_of("ys"), line, len(times))
    return series(times, ys[0], ys[1:], names, x_label=x_label, y_label=y_label, y_range=y_range)


def cumulative(
    edges: Sequence[Number],
    counts: Sequence[Number],
    relative: bool = False,
    values: bool = False,
    x_label: str = "",
    y_label: str = "",
    x_range: Sequence[Number] | None = None,
    y_range: Sequence[Number] | None = None,
) -> Chart:
    """The cumulative frequency graph of the `counts` of each class between `edges`; it adds them up itself.
    `relative` makes it rise to 1, and `values` prints the running totals.
    """
    x = class_axis(edges, counts, x_label, x_range)
    totals: list[Number] = [0, *accumulate(counts)]
    if relative:
        if not totals[-1]:
            raise BadValue(Message("counts add up to 0, so they have no relative frequencies"))
        totals = [Fraction(total, totals[-1]) for total in totals]
    y = round_axis("y", y_label, totals, y_range, whole=not relative and totals[-1] > 1)
    curve = Curve(to_coordinates(edges), to_coordinates(totals), 0, True, ("", *value_texts(totals[1:])))
    return Chart(x, y, (curve,), values=values)


def lorenz(
    xs: Sequence[Number],
    ys: Sequence[Number],
    others: Sequence[Sequence[Number]] | None = None,
    names: Sequence[str] | None = None,
    values: bool = False,
    x_label: str = "",
    y_label: str = "",
    x_range: Sequence[Number] | None = None,
    y_range: Sequence[Number] | None = None,
) -> Chart:
    """A Lorenz curve and the diagonal, from cumulative shares `xs` and `ys` that end at 1 or at 100; the
    origin may be left out. `others` holds further curves, `names` names them all, and `values` prints `ys`.
    """
    require_length_within("xs", xs, MAX_PRINTED if values else MAX_POINTS)
    require_ascending("xs", xs)
    lines = _all_lines(ys, others, len(xs))
    if xs[-1] not in (1, 100) or any(line[-1] != xs[-1] for line in lines):
        raise BadValue(Message("the cumulative shares must all end at 1, or all at 100"))
    if xs[0]:
        xs, lines = [0, *xs], [[0, *line] for line in lines]
    for shares in (xs, *lines):
        name = Message("the cumulative shares")
        require_not_negative(name, shares)
        require_ascending(name, shares, ties=True)
    x = round_axis("x", x_label, xs, x_range) if x_range else ticked_axis(x_label, _share_ticks(xs))
    y = round_axis("y", y_label, xs, y_range)
    marks = [
        Curve(
            to_coordinates(xs),
            to_coordinates(line),
            i,
            len(xs) <= 11,
            ("", *value_texts(line)[1:-1], "") if not i else (),
        )
        for i, line in enumerate(lines)
    ]
    corners = to_coordinates([0, xs[-1]])
    legend = names_for(len(lines), names)
    return Chart(x, y, (GuideLine(corners, corners, "thin"), *marks), (), legend, values, "square")


def density(
    xs: Sequence[Number],
    ys: Sequence[Number],
    others: Sequence[Sequence[Number]] | None = None,
    names: Sequence[str] | None = None,
    shade: Sequence[Number] | None = None,
    x_label: str = "",
    y_label: str = "",
    x_range: Sequence[Number] | None = None,
    y_range: Sequence[Number] | None = None,
) -> Chart:
    """A density, or any curve, through `xs` and `ys` (repeat an x for a jump), with more in `others` and
    all their `names`. `shade` is `[from, to]` under the first, or `[from, to, from, to]` for two tails.
    """
    require_length_within("xs", xs, MAX_POINTS, 2)
    require_ascending("xs", xs, ties=True)
    lines = _all_lines(ys, others, len(xs))
    if shade is not None and len(shade) not in (2, 4):
        raise BadValue(Message("shade must be [from, to] or [from, to, from, to]"))
    areas = (
        [_area(xs, ys, *as_range("shade", shade[i : i + 2])) for i in range(0, len(shade), 2)]
        if shade
        else []
    )
    x = round_axis("x", x_label, xs, x_range)
    y = round_axis("y", y_label, [0, *(value for line in lines for value in line)], y_range)
    if areas and y.low:
        raise BadValue(Message("shading needs a vertical axis that starts at 0"))
    across = to_coordinates(xs)
    curves = [Curve(across, to_coordinates(line), i) for i, line in enumerate(lines)]
    return Chart(x, y, (*areas, *curves), legend=names_for(len(lines), names))


def _all_lines(
    ys: Sequence[Number], others: Sequence[Sequence[Number]] | None, count: int | None
) -> list[Sequence[Number]]:
    others = others or []
    require_length_within("others", others, MAX_SERIES - 1, 0)
    if count is not None:
        require_length("ys", ys, count)
        for line in others:
            require_length(each_of("others"), line, count)
    return [ys, *others]


def _share_ticks(xs: Sequence[Number]) -> list[Number]:
    """Quarters for quartile classes, else fifths."""
    parts = 4 if list(xs) == [Fraction(xs[-1] * i, 4) for i in range(5)] else 5
    return [Fraction(xs[-1] * i, parts) for i in range(parts + 1)]


def _area(xs: Sequence[Number], ys: Sequence[Number], start: Number, end: Number) -> ShadedArea:
    """The curve between two values of x, cut where it crosses them."""
    across: list[Number] = []
    up: list[Number] = []
    near = slice(max(bisect_right(xs, start) - 1, 0), bisect_left(xs, end) + 1)
    for (x0, y0), (x1, y1) in pairwise(zip(xs[near], ys[near], strict=True)):
        if x0 < x1 and x0 < end and start < x1:
            for x in (max(x0, start), min(x1, end)):
                y = y0 if x == x0 else y1 if x == x1 else y0 + (y1 - y0) * Fraction(x - x0, x1 - x0)
                if not across or (x, y) != (across[-1], up[-1]):
                    across.append(x)
                    up.append(y)
    if not across:
        raise BadValue(Message("shade lies outside xs"))
    return ShadedArea(to_coordinates(across), to_coordinates(up))
