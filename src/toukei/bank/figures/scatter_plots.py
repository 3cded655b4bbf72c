"""Scatter plots and residual plots."""

from collections.abc import Sequence
from fractions import Fraction

from toukei.bank.figures.argument_checks import (
    MAX_POINTS,
    MAX_SERIES,
    check_label,
    each_of,
    largest_magnitude,
    require_ascending,
    require_length,
    require_length_within,
    to_coordinates,
)
from toukei.bank.figures.axes import round_axis, round_ticks, ticked_axis
from toukei.errors import BadValue
from toukei.i18n import Message
from toukei.question.charts import Chart, Curve, GuideLine, PlotMark, ScatterPoints
from toukei.stats.numbers.exact import LimitError, Number

MAX_CURVES = 6


def scatter(
    xs: Sequence[Number],
    ys: Sequence[Number],
    groups: Sequence[str] | None = None,
    line: Sequence[Number] | None = None,
    curve_xs: Sequence[Number] | None = None,
    curves: Sequence[Sequence[Number]] | None = None,
    curve_names: Sequence[str] | None = None,
    x_label: str = "",
    y_label: str = "",
    x_range: Sequence[Number] | None = None,
    y_range: Sequence[Number] | None = None,
) -> Chart:
    """A scatter plot, where `groups` names each point's group and `line` is `[intercept, slope]`. Each of
    `curves` lists its heights at `curve_xs`; a band is two curves, which can share one of `curve_names`.
    """
    require_length_within("xs", xs, MAX_POINTS)
    require_length("ys", ys, len(xs))
    curve_xs, curves = curve_xs or [], curves or []
    if curves or curve_xs or curve_names:
        require_length_within("curves", curves, MAX_CURVES)
        require_length_within("curve_xs", curve_xs, MAX_POINTS, 2)
        require_ascending("curve_xs", curve_xs)
    heights = [*ys]
    for curve in curves:
        require_length(each_of("curves"), curve, len(curve_xs))
        heights += curve
    if line is not None:
        require_length("line", line, 2)
        if y_range is None:
            heights += [line[0] + line[1] * end for end in (min(xs), max(xs))]
    across = round_ticks("x", [*xs, *curve_xs], x_range, margin=True)
    up = round_ticks("y", heights, y_range, margin=True)

    legend, points = _groups(xs, ys, groups)
    marks: list[PlotMark] = []
    if curve_names is None:
        marks += [GuideLine(to_coordinates(curve_xs), to_coordinates(curve), "thin") for curve in curves]
    else:
        require_length("curve_names", curve_names, len(curves))
        names = list(dict.fromkeys(map(check_label, curve_names)))
        for name, curve in zip(curve_names, curves, strict=True):
            marks.append(
                Curve(to_coordinates(curve_xs), to_coordinates(curve), len(legend) + names.index(name))
            )
        legend += names
    if len(legend) > MAX_SERIES:
        raise LimitError(
            Message("a scatter plot takes at most {limit} groups and curve names together", limit=MAX_SERIES)
        )
    if line is not None:
        marks.append(_clip_line(line[0], line[1], across, up))
    x, y = ticked_axis(x_label, across), ticked_axis(y_label, up)
    return Chart(x, y, (*marks, *points), legend=tuple(legend), shape="compact")


def residual_plot(
    xs: Sequence[Number],
    residuals: Sequence[Number],
    x_label: str = "",
    y_label: str = "",
    x_range: Sequence[Number] | None = None,
    y_range: Sequence[Number] | None = None,
) -> Chart:
    """Residuals against `xs` (fitted values, or an explanatory variable), about a line at zero."""
    require_length_within("xs", xs, MAX_POINTS)
    require_length("residuals", residuals, len(xs))
    reach = largest_magnitude(residuals) or 1
    x = round_axis("x", x_label, xs, x_range, margin=True)
    y = round_axis(
        "y", y_label, [-reach, reach] if y_range is None else [0, *residuals], y_range, margin=True
    )
    zero = GuideLine((x.low, x.high), (0.0, 0.0), "thin")
    return Chart(x, y, (zero, ScatterPoints(to_coordinates(xs), to_coordinates(residuals))), shape="compact")


def _groups(
    xs: Sequence[Number], ys: Sequence[Number], groups: Sequence[str] | None
) -> tuple[list[str], list[ScatterPoints]]:
    if groups is None:
        return [""], [ScatterPoints(to_coordinates(xs), to_coordinates(ys))]
    require_length("groups", groups, len(xs))
    # Sorted, so that a group keeps its symbol in every option however the points are ordered.
    names = sorted(map(check_label, set(groups)))
    require_length_within(Message("the set of groups"), names, MAX_SERIES)
    members = [[i for i, group in enumerate(groups) if group == name] for name in names]
    return names, [
        ScatterPoints(to_coordinates([xs[i] for i in own]), to_coordinates([ys[i] for i in own]), series)
        for series, own in enumerate(members)
    ]


def _clip_line(intercept: Number, slope: Number, across: Sequence[Number], up: Sequence[Number]) -> GuideLine:
    """The part of a line that lies between the axes' ends."""
    left, right = across[0], across[-1]
    if slope:
        enters, leaves = sorted(Fraction(end - intercept, slope) for end in (up[0], up[-1]))
        left, right = max(left, enters), min(right, leaves)
    if left >= right or not up[0] <= intercept + slope * left <= up[-1]:
        raise BadValue(Message("the line lies outside x_range and y_range"))
    return GuideLine(
        to_coordinates([left, right]),
        to_coordinates([intercept + slope * left, intercept + slope * right]),
        "fit",
    )
