"""The densities of named distributions, with cut-offs and hatched areas."""

from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from operator import itemgetter
from typing import TypeAlias

from toukei.bank.figures.argument_checks import (
    as_range,
    check_label,
    names_for,
    require_ascending,
    require_length,
    require_length_within,
    to_coordinates,
    value_texts,
)
from toukei.bank.figures.axes import round_axis, round_ticks, ticked_axis
from toukei.errors import BadValue
from toukei.i18n import Message
from toukei.question.charts import Chart, Curve, CutOff, Floats, HatchedArea
from toukei.stats.distributions.distribution import Distribution
from toukei.stats.numbers.exact import DomainError, Number, magnitude, round_significant, round_to, to_float
from toukei.stats.numbers.number_lists import to_integers

_TAIL = Fraction(1, 500)
"""The area at each end that the axis need not cover."""
_STEPS = 48
_GRID = (-36, -12, -6, -3, -1, *range(_STEPS + 1), *(_STEPS + step for step in (1, 3, 6, 12, 36)))
"""The few steps past each end of the span let a thin tail, or a jump to zero, reach the axis."""
_SIDES = ("left", "right", "between", "outside")

_Point: TypeAlias = tuple[float, float, Number]
"""The coordinates of a point of a density, and its exact height."""
_Heights: TypeAlias = dict[float, tuple[float, Number]]
"""Such points, by their x."""


def two_densities(
    d0: Distribution,
    d1: Distribution,
    names: Sequence[str] | None = None,
    cutoffs: Sequence[Number] | None = None,
    shade: Sequence[str] | None = None,
    shade_names: Sequence[str] | None = None,
    cutoff_names: Sequence[str] | None = None,
    x_label: str = "",
    y_label: str = "",
    x_range: Sequence[Number] | None = None,
    y_range: Sequence[Number] | None = None,
) -> Chart:
    """The densities of two continuous distributions on one axis, with a line at each of one or two `cutoffs`,
    labelled by its value or by `cutoff_names`. `shade` says what to hatch under each density: `"left"` of the
    first cut-off, `"right"` of the last, `"between"` or `"outside"` the two, or `""`. So `["right", "left"]`
    with `shade_names=["α", "β"]` shows the two errors of an upper-tailed test.
    """
    shade = ["", ""] if shade is None else shade
    shade_names = ["", ""] if shade_names is None else shade_names
    require_length("shade", shade, 2)
    require_length("shade_names", shade_names, 2)
    cutoffs = cutoffs or []
    return _density_chart(
        [d0, d1], names, cutoffs, shade, shade_names, cutoff_names, x_label, y_label, x_range, y_range
    )


def shaded_density(
    d: Distribution,
    cutoffs: Sequence[Number],
    shade: str,
    shade_name: str = "",
    cutoff_names: Sequence[str] | None = None,
    x_label: str = "",
    y_label: str = "",
    x_range: Sequence[Number] | None = None,
    y_range: Sequence[Number] | None = None,
) -> Chart:
    """The density of one continuous distribution, with `cutoffs` and `shade` as in `two_densities`:
    `shaded_density(t(9), [-2.262, 2.262], "outside")` shows a two-sided rejection region.
    """
    return _density_chart(
        [d], None, cutoffs, [shade], [shade_name], cutoff_names, x_label, y_label, x_range, y_range
    )


def _density_chart(
    distributions: Sequence[Distribution],
    names: Sequence[str] | None,
    cutoffs: Sequence[Number],
    shade: Sequence[str],
    shade_names: Sequence[str],
    cutoff_names: Sequence[str] | None,
    x_label: str,
    y_label: str,
    x_range: Sequence[Number] | None,
    y_range: Sequence[Number] | None,
) -> Chart:
    require_length_within("cutoffs", cutoffs, 2, 0)
    require_ascending("cutoffs", cutoffs)
    if cutoff_names is None:
        cutoff_names = value_texts(cutoffs) if cutoffs else ()
    require_length("cutoff_names", cutoff_names, len(cutoffs))
    spans = [_central_span(d) for d in distributions]
    covered = [*as_range("x_range", x_range)] if x_range else [end for span in spans for end in span]
    if not x_range:  # room for a tail beyond each cut-off
        reach = Fraction(max(covered) - min(covered), 20)
        covered += [cutoff + reach for cutoff in cutoffs]
        covered += [cutoff - reach for cutoff in cutoffs if not 0 < cutoff < reach or min(covered) < 0]
    ticks = round_ticks("x", [*covered, *cutoffs], x_range)
    left, right = ticks[0], ticks[-1]
    areas, curves = [], []
    heights: list[Number] = [0]
    for series, (d, span) in enumerate(zip(distributions, spans, strict=True)):
        points = _sample(d, span, [left, *cutoffs, right])
        heights.append(max(points, key=itemgetter(1))[2])
        curves.append(Curve(*_coordinates(points), series))
        for i, ends in enumerate(_intervals(shade[series], cutoffs, left, right)):
            start, end = to_coordinates(ends)
            if inside := [point for point in points if start <= point[0] <= end]:
                name = "" if i else check_label(shade_names[series])
                areas.append(HatchedArea(*_coordinates(inside), series, name))
    y = round_axis("y", y_label, heights, y_range)
    if y.low:
        raise BadValue(Message("shading needs a vertical axis that starts at 0"))
    lines = map(CutOff, to_coordinates(cutoffs), map(check_label, cutoff_names))
    legend = names_for(len(distributions), names)
    return Chart(ticked_axis(x_label, ticks), y, (*areas, *curves, *lines), legend=legend)


@lru_cache(maxsize=256)
def _central_span(d: Distribution) -> tuple[Number, Number]:
    """Where nearly all the probability lies, rounded so that every machine draws the same points."""
    low, high = d.lower(_TAIL), d.upper(_TAIL)
    d.pdf(high)  # refuses a discrete distribution
    # A heavy tail is cut short, or it would squeeze the rest into a spike.
    first, third = d.lower(Fraction(1, 4)), d.upper(Fraction(1, 4))
    low, high = max(low, first - 3 * (third - first)), min(high, third + 3 * (third - first))
    digits = 2 - magnitude(high - low)
    return round_to(low, digits), round_to(high, digits)


def _sample(d: Distribution, span: tuple[Number, Number], places: Sequence[Number]) -> list[_Point]:
    """Points of the density: closely over its span, and at ``places``, whose ends are those of the axis."""
    low, high = max(span[0], places[0]), min(span[1], places[-1])
    if low >= high:
        raise BadValue(Message("x_range leaves out a whole distribution"))
    heights = _heights_on_grid(d, low, high, places[0], places[-1]) | _heights_at(d, places)
    return [(x, *heights[x]) for x in sorted(heights)]


@lru_cache(maxsize=256)  # From draw to draw, often only the cut-offs move.
def _heights_on_grid(d: Distribution, low: Number, high: Number, left: Number, right: Number) -> _Heights:
    (start, end, first, last), scale = to_integers([low, high, left, right])
    grid = (_STEPS * start + (end - start) * step for step in _GRID)
    return _heights_at(d, [Fraction(x, _STEPS * scale) for x in grid if _STEPS * first < x < _STEPS * last])


def _heights_at(d: Distribution, xs: Sequence[Number]) -> _Heights:
    heights = {}
    for x, coordinate in zip(xs, to_coordinates(xs), strict=True):
        try:
            height = round_significant(d.pdf(x), 4)
        except DomainError:  # infinite there, as χ²(1) is at 0
            continue
        heights[coordinate] = to_float(height), height
    return heights


def _intervals(
    side: str, cutoffs: Sequence[Number], left: Number, right: Number
) -> list[tuple[Number, Number]]:
    if not side:
        return []
    if side not in _SIDES:
        raise BadValue(Message('shade takes "left", "right", "between", "outside" or ""'))
    if len(cutoffs) < (needed := 1 if side in ("left", "right") else 2):
        raise BadValue(Message('shading "{side}" needs {count} in cutoffs', side=side, count=needed))
    below, above = (left, cutoffs[0]), (cutoffs[-1], right)
    return {"left": [below], "right": [above], "outside": [below, above]}.get(side, [(below[1], above[0])])


def _coordinates(points: Sequence[_Point]) -> tuple[Floats, Floats]:
    xs, ys, _ = zip(*points, strict=True)
    return xs, ys
