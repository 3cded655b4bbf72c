"""The figures that templates can call. The first paragraph of each docstring is written for tutors."""

from collections.abc import Callable

from toukei.bank.figures.bars_and_boxes import bars, boxplots, pie, stacked_bars
from toukei.bank.figures.diagrams import side_by_side, tree, venn
from toukei.bank.figures.frequency_plots import correlogram, histogram, spikes, stem_and_leaf
from toukei.bank.figures.line_plots import cumulative, density, lorenz, series, several_series
from toukei.bank.figures.scatter_plots import residual_plot, scatter
from toukei.bank.figures.shaded_densities import shaded_density, two_densities
from toukei.question.blocks import FixedWidthText
from toukei.question.charts import Chart

FIGURES: dict[str, Callable[..., Chart | FixedWidthText]] = {
    "histogram": histogram,
    "bars": bars,
    "stacked_bars": stacked_bars,
    "pie": pie,
    "stem_and_leaf": stem_and_leaf,
    "cumulative": cumulative,
    "boxplots": boxplots,
    "scatter": scatter,
    "series": series,
    "lines": several_series,
    "correlogram": correlogram,
    "lorenz": lorenz,
    "residual_plot": residual_plot,
    "density": density,
    "shaded_density": shaded_density,
    "two_densities": two_densities,
    "spikes": spikes,
    "tree": tree,
    "venn": venn,
    "side_by_side": side_by_side,
}
