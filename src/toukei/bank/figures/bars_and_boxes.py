"""Figures with a named row for each item, over one horizontal scale: bars, pies and box plots."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import accumulate

from msgspec.structs import replace

from toukei.bank.figures.argument_checks import (
    MAX_SERIES,
    ArgumentName,
    check_label,
    each_of,
    names_for,
    require_ascending,
    require_length,
    require_length_within,
    require_not_negative,
    to_coordinates,
    value_texts,
)
from toukei.bank.figures.axes import round_axis
from toukei.errors import BadValue
from toukei.i18n import Message
from toukei.question.charts import Axis, Bar, BoxPlot, Chart
from toukei.stats.numbers.exact import LimitError, Number, decimal_text

# What fits in fifteen lines of a terminal. A row with its values printed takes two.
MAX_ROWS = 12
MAX_STACKS = 10
MAX_SLICES = 8
MAX_OUTLIERS = 20
MAX_BAR_TEXT = 10


def bars(
    names: Sequence[str],
    sizes: Sequence[Number],
    values: bool = True,
    x_label: str = "",
    y_label: str = "",
    x_range: Sequence[Number] | None = None,
) -> Chart:
    """Horizontal bars, one for each of `names`, with each size printed unless `values` is false. The scale
    runs along the bottom, so `x_label` and `x_range` belong to the sizes.
    """
    require_length_within("names", names, MAX_ROWS)
    require_length("sizes", sizes, len(names))
    whole = all(size.denominator == 1 for size in sizes)
    x = round_axis("x", x_label, [0, *sizes], x_range, whole=whole)
    shown = value_texts(sizes)
    if max(map(len, shown)) > MAX_BAR_TEXT:
        raise LimitError(
            Message(
                "a bar's size would have more than {limit} characters; use a larger unit", limit=MAX_BAR_TEXT
            )
        )
    rows = zip(names, to_coordinates(sizes), shown, strict=True)
    return Chart(
        x,
        Axis(check_label(y_label)),
        rows=tuple(Bar(check_label(n), (s,), (t,)) for n, s, t in rows),
        values=values,
    )


def stacked_bars(
    names: Sequence[str],
    rows: Sequence[Sequence[Number]],
    parts: Sequence[str],
    percent: bool = False,
    values: bool = True,
    x_label: str = "",
    y_label: str = "",
    x_range: Sequence[Number] | None = None,
) -> Chart:
    """A horizontal bar for each of `names`, divided into `parts` by its list in `rows`. `percent` stretches
    every bar to 100% (帯グラフ), and the sizes or percentages are printed unless `values` is false.
    """
    require_length_within("names", names, MAX_STACKS // 2 if values else MAX_STACKS)
    require_length_within("parts", parts, MAX_SERIES, 2)
    require_length("rows", rows, len(names))
    for row in rows:
        require_length(each_of("rows"), row, len(parts))
        require_not_negative("rows", row)
    if percent:
        rows = [_percentages(each_of("rows"), row) for row in rows]
    x = round_axis("x", x_label, [0, *map(sum, rows)], x_range)
    drawn = tuple(
        Bar(
            check_label(name),
            to_coordinates(list(accumulate(row))),
            _percent_texts(row) if percent else value_texts(row),
        )
        for name, row in zip(names, rows, strict=True)
    )
    return Chart(
        x, Axis(check_label(y_label)), rows=drawn, legend=tuple(map(check_label, parts)), values=values
    )


def pie(
    names: Sequence[str], sizes: Sequence[Number], values: bool = True, x_label: str = "", y_label: str = ""
) -> Chart:
    """A pie chart of the shares of `sizes`, with percentages printed unless `values` is false. A terminal
    shows the shares as bars; `y_label` goes above the figure and `x_label` below.
    """
    require_length_within("names", names, MAX_SLICES)
    require_length("sizes", sizes, len(names))
    require_not_negative("sizes", sizes)
    shares = _percentages("sizes", sizes)
    x = round_axis("x", x_label, [0, *shares], None)
    x = replace(x, texts=tuple(f"{text}%" for text in x.texts))
    rows = zip(names, to_coordinates(shares), _percent_texts(shares), strict=True)
    drawn = tuple(Bar(check_label(name), (share,), (text,)) for name, share, text in rows)
    return Chart(x, Axis(check_label(y_label)), rows=drawn, values=values, shape="pie")


def boxplots(
    summaries: Sequence[Sequence[Number]],
    names: Sequence[str] | None = None,
    outliers: Sequence[Sequence[Number]] | None = None,
    values: bool = False,
    x_label: str = "",
    y_label: str = "",
    x_range: Sequence[Number] | None = None,
) -> Chart:
    """Horizontal box plots, one for each `[low, q1, median, q3, high]` in `summaries`. `outliers` has a list
    for each box of the points beyond its whiskers, and `values` prints all the numbers.
    """
    require_length_within("summaries", summaries, MAX_ROWS // 2 if values else MAX_ROWS)
    if outliers is None:
        outliers = [[] for _ in summaries]
    require_length("outliers", outliers, len(summaries))
    boxes, data = [], []
    for name, five, beyond in zip(names_for(len(summaries), names), summaries, outliers, strict=True):
        require_length(each_of("summaries"), five, 5)
        require_ascending(each_of("summaries"), five, ties=True)
        require_length_within(each_of("outliers"), beyond, MAX_OUTLIERS, 0)
        if any(five[0] <= point <= five[4] for point in beyond):
            raise BadValue(Message("outliers must lie beyond the whiskers"))
        numbers = sorted([*five, *beyond])
        boxes.append(BoxPlot(name, to_coordinates(five), to_coordinates(beyond), value_texts(numbers)))
        data += numbers
    x = round_axis("x", x_label, data, x_range)
    return Chart(x, Axis(check_label(y_label)), rows=tuple(boxes), values=values)


def _percentages(name: ArgumentName, sizes: Sequence[Number]) -> list[Number]:
    total = sum(sizes)
    if not total:
        raise BadValue(Message("{name} must add up to more than 0", name=name))
    return [Fraction(100 * size, total) for size in sizes]


def _percent_texts(shares: Sequence[Number]) -> tuple[str, ...]:
    places = 0 if all(share.denominator == 1 for share in shares) else 1
    return tuple(f"{decimal_text(share, places)}%" for share in shares)
