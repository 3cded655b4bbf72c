"""A Chart as terminal cells and as SVG, and how visibly two of them differ."""

from toukei.render.chart.likeness import VISIBLE, difference
from toukei.render.chart.terminal import cells
from toukei.render.chart.vector import svg

__all__ = ["VISIBLE", "cells", "difference", "svg"]
