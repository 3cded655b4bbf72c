"""Scatter plots and residual plots."""

from collections.abc import Sequence
from fractions import Fraction

from toukei.bank.figures.arguments import (
    MAX_POINTS,
    MAX_SERIES,
    ascending,
    each_of,
    floats,
    label,
    largest,
    matched,
    sized,
)
from toukei.bank.figures.axes import round_axis, round_ticks, ticked_axis
from toukei.errors import BadValue
from toukei.i18n import Message
from toukei.question.charts import Chart, Curve, Guide, Mark, Points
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
    sized("xs", xs, MAX_POINTS)
    matched("ys", ys, len(xs))
    curve_xs, curves = curve_xs or [], curves or []
    if curves or curve_xs or curve_names:
        sized("curves", curves, MAX_CURVES)
        sized("curve_xs", curve_xs, MAX_POINTS, 2)
        ascending("curve_xs", curve_xs)
    heights = [*ys]
    for curve in curves:
        matched(each_of("curves"), curve, len(curve_xs))
        heights += curve
    if line is not None:
        matched("line", line, 2)
        if y_range is None:
            heights += [line[0] + line[1] * end for end in (min(xs), max(xs))]
    across = round_ticks("x", [*xs, *curve_xs], x_range, margin=True)
    up = round_ticks("y", heights, y_range, margin=True)

    legend, points = _groups(xs, ys, groups)
    marks: list[Mark] = []
    if curve_names is None:
        marks += [Guide(floats(curve_xs), floats(curve), "thin") for curve in curves]
    else:
        matched("curve_names", curve_names, len(curves))
        names = list(dict.fromkeys(map(label, curve_names)))
        for name, curve in zip(curve_names, curves, strict=True):
            marks.append(Curve(floats(curve_xs), floats(curve), len(legend) + names.index(name)))
        legend += names
    if len(legend) > MAX_SERIES:
        raise LimitError(
            Message("a scatter plot takes at most {limit} groups and curve names together", limit=MAX_SERIES)
        )
    if line is not None:
        marks.append(_clipped(line[0], line[1], across, up))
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
    sized("xs", xs, MAX_POINTS)
    matched("residuals", residuals, len(xs))
    reach = largest(residuals) or 1
    x = round_axis("x", x_label, xs, x_range, margin=True)
    y = round_axis(
        "y", y_label, [-reach, reach] if y_range is None else [0, *residuals], y_range, margin=True
    )
    zero = Guide((x.low, x.high), (0.0, 0.0), "thin")
    return Chart(x, y, (zero, Points(floats(xs), floats(residuals))), shape="compact")


def _groups(
    xs: Sequence[Number], ys: Sequence[Number], groups: Sequence[str] | None
) -> tuple[list[str], list[Points]]:
    if groups is None:
        return [""], [Points(floats(xs), floats(ys))]
    matched("groups", groups, len(xs))
    # Sorted, so that a group keeps its symbol in every option however the points are ordered.
    names = sorted(map(label, set(groups)))
    sized(Message("the set of groups"), names, MAX_SERIES)
    members = [[i for i, group in enumerate(groups) if group == name] for name in names]
    return names, [
        Points(floats([xs[i] for i in own]), floats([ys[i] for i in own]), series)
        for series, own in enumerate(members)
    ]


def _clipped(intercept: Number, slope: Number, across: Sequence[Number], up: Sequence[Number]) -> Guide:
    """The part of a line that lies between the axes' ends."""
    left, right = across[0], across[-1]
    if slope:
        enters, leaves = sorted(Fraction(end - intercept, slope) for end in (up[0], up[-1]))
        left, right = max(left, enters), min(right, leaves)
    if left >= right or not up[0] <= intercept + slope * left <= up[-1]:
        raise BadValue(Message("the line lies outside x_range and y_range"))
    return Guide(floats([left, right]), floats([intercept + slope * left, intercept + slope * right]), "fit")
