"""The data of a chart, from which both the terminal and SVG draw it. Coordinates are in the data's units."""

from typing import Literal, TypeAlias

from msgspec import UNSET, Struct, UnsetType

from toukei.question.diagrams import ProbabilityTree, VennDiagram

Floats: TypeAlias = tuple[float, ...]
Texts: TypeAlias = tuple[str, ...]


class Axis(Struct, frozen=True):
    """An axis: its label, range and ticks. The vertical axis of a chart of named rows has only a label."""

    label: str = ""
    low: float = 0.0
    high: float = 1.0
    ticks: Floats = ()
    texts: Texts = ()
    """The label of each tick."""
    steps: int = 1
    """A number of equal steps to divide the range into, such that every tick falls between two steps."""

    def relative_position(self, value: float) -> float:
        """How far along the axis a value lies, from 0 to 1."""
        return (value - self.low) / (self.high - self.low)


class HistogramBars(Struct, frozen=True, tag="columns"):
    """A histogram's touching columns."""

    edges: Floats
    heights: Floats
    texts: Texts


class Spikes(Struct, frozen=True, tag="spikes"):
    """Vertical lines from zero, as in a correlogram or a discrete distribution."""

    xs: Floats
    ys: Floats
    texts: Texts


class ScatterPoints(Struct, frozen=True, tag="points"):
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


class GuideLine(Struct, frozen=True, tag="guide"):
    """A line to judge the data by: a fitted line, a thin one (zero, a diagonal, a band), or a bound."""

    xs: Floats
    ys: Floats
    kind: Literal["fit", "thin", "bound"]


class ShadedArea(Struct, frozen=True, tag="area"):
    """The shaded region between a curve and the horizontal axis."""

    xs: Floats
    ys: Floats


class HatchedArea(Struct, frozen=True, tag="hatched"):
    """The region under part of a series's curve, hatched in that series's direction."""

    xs: Floats
    ys: Floats
    series: int
    name: str
    """Its entry in the legend, if it has one."""


class CutOff(Struct, frozen=True, tag="cutoff"):
    """A vertical line across the chart, with a text above it."""

    x: float
    text: str


class Bar(Struct, frozen=True, tag="bar"):
    """A named horizontal bar from zero, in one part or in one for each series."""

    name: str
    ends: Floats
    """Where each part ends: the running totals."""
    texts: Texts


class BoxPlot(Struct, frozen=True, tag="box"):
    """A named horizontal box plot."""

    name: str
    five: Floats
    """The five-number summary, ascending."""
    outliers: Floats
    texts: Texts
    """The labels of the five numbers and the outliers together, ascending."""


class SideBySide(Struct, frozen=True, tag="side by side"):
    """Charts in a row, each under its title. None of them is a row itself."""

    charts: tuple["Chart", ...]
    titles: Texts


PlotMark: TypeAlias = (
    HistogramBars | Spikes | ScatterPoints | Curve | GuideLine | ShadedArea | HatchedArea | CutOff
)
"""What is drawn between two numeric axes."""
NamedRow: TypeAlias = Bar | BoxPlot
"""One row of a bar chart or of a set of box plots."""


class Chart(Struct, frozen=True, tag="chart", cache_hash=True):
    """A chart: axes with either marks between them, drawn in order, or named rows; or else a diagram."""

    x: Axis = Axis()
    y: Axis = Axis()
    marks: tuple[PlotMark, ...] = ()
    rows: tuple[NamedRow, ...] = ()
    legend: Texts = ()
    """The name of each series, by its number; an empty name has no entry."""
    values: bool = False
    """Whether the marks' texts are printed."""
    shape: Literal["wide", "compact", "square", "pie"] = "wide"
    diagram: ProbabilityTree | VennDiagram | SideBySide | UnsetType = UNSET
    """What is drawn in place of axes, marks and rows. Unset, it is not stored."""

    def is_in_legend(self, series: int) -> bool:
        """Whether a series is in the legend, and so needs a symbol of its own."""
        return series < len(self.legend) and bool(self.legend[series])

    def named_areas(self) -> list[HatchedArea]:
        """The hatched areas that are in the legend."""
        return [mark for mark in self.marks if isinstance(mark, HatchedArea) and mark.name]

    def cutoffs(self) -> list[CutOff]:
        """The cut-offs, from left to right."""
        return [mark for mark in self.marks if isinstance(mark, CutOff)]
