"""One description of a chart, drawn as terminal cells and as SVG. Coordinates are in the data's units."""

from typing import Literal, TypeAlias

from msgspec import Struct

Floats: TypeAlias = tuple[float, ...]
Texts: TypeAlias = tuple[str, ...]


class Axis(Struct, frozen=True):
    """A range and its ticks. The side of a chart of named rows has only a label."""

    label: str = ""
    low: float = 0.0
    high: float = 1.0
    ticks: Floats = ()
    texts: Texts = ()
    steps: int = 1
    """Cut into so many equal steps, the range has every tick on a cut."""

    def share(self, value: float) -> float:
        """How far along the axis a value lies, from 0 to 1."""
        return (value - self.low) / (self.high - self.low)


class Columns(Struct, frozen=True, tag="columns"):
    """A histogram's touching columns."""

    edges: Floats
    heights: Floats
    texts: Texts


class Spikes(Struct, frozen=True, tag="spikes"):
    """Upright lines from zero."""

    xs: Floats
    ys: Floats
    texts: Texts


class Points(Struct, frozen=True, tag="points"):
    """One group of a scatter plot."""

    xs: Floats
    ys: Floats
    series: int = 0


class Curve(Struct, frozen=True, tag="curve"):
    """Points joined from left to right."""

    xs: Floats
    ys: Floats
    series: int = 0
    observed: bool = False
    """Whether the points are data, each to be marked, or only trace a smooth curve."""
    texts: Texts = ()


class Guide(Struct, frozen=True, tag="guide"):
    """A line to judge the data by: a fitted line, a lesser one (zero, a diagonal, a band), or a bound."""

    xs: Floats
    ys: Floats
    kind: Literal["fit", "thin", "bound"]


class Area(Struct, frozen=True, tag="area"):
    """The shaded region between a curve and the horizontal axis."""

    xs: Floats
    ys: Floats


class Bar(Struct, frozen=True, tag="bar"):
    """A named horizontal bar from zero, in one part or in one for each series."""

    name: str
    ends: Floats
    texts: Texts


class Box(Struct, frozen=True, tag="box"):
    """A named horizontal box plot."""

    name: str
    five: Floats
    outliers: Floats
    texts: Texts
    """The five numbers and the outliers together, ascending."""


Mark: TypeAlias = Columns | Spikes | Points | Curve | Guide | Area
Row: TypeAlias = Bar | Box


class Chart(Struct, frozen=True, tag="chart", cache_hash=True):
    """Axes with either marks between them, drawn in order, or named rows from top to bottom."""

    x: Axis = Axis()
    y: Axis = Axis()
    marks: tuple[Mark, ...] = ()
    rows: tuple[Row, ...] = ()
    legend: Texts = ()
    """The name of each series, by its number; an empty name has no entry."""
    values: bool = False
    """Whether the marks' texts are printed."""
    shape: Literal["wide", "compact", "square", "pie"] = "wide"

    def named(self, series: int) -> bool:
        """Whether a series is in the legend, and so needs a symbol of its own."""
        return series < len(self.legend) and bool(self.legend[series])
