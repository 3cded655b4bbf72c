"""One description of a chart, drawn as terminal cells and as SVG."""

from msgspec import Struct


class Chart(Struct, frozen=True, tag="chart"):
    """Axes and the marks drawn on them."""
