"""The HTML writer that the web page and the LMS exports share."""

import re

from toukei.question.blocks import FixedWidthText
from toukei.render.html.blocks import HtmlWriter

_BRAILLE_RUN = re.compile(r"([\u2800-\u28ff])\1*")


class SetHtmlWriter(HtmlWriter):
    """Also lines up the charts of a format 1 set, which are stored as text with braille dots.

    Fixed-width fonts lack braille, and the wider dots of another font would stand over the wrong ticks.
    """

    def fixed_width(self, block: FixedWidthText) -> str:
        return _BRAILLE_RUN.sub(_fit_to_cells, super().fixed_width(block))


def _fit_to_cells(run: re.Match[str]) -> str:
    """A run of equal characters is cut to its width, which loses nothing. A lone one may overhang."""
    cut = ";overflow:hidden;vertical-align:bottom" if len(run[0]) > 1 else ""
    style = f"display:inline-block;width:{len(run[0])}ch{cut}"
    return f'<span style="{style}">{run[0]}</span>'
