"""A Venn diagram as SVG."""

import math
from collections.abc import Sequence
from itertools import permutations

from toukei.question.diagrams import VENN_REGIONS, VennDiagram
from toukei.render.svg.figure import WIDTH, SvgFigure

_RADIUS = 92
_MARGIN = 20
_SHADE = "#ccc"
_CENTRES = {2: ((160, 124), (260, 124)), 3: ((162, 124), (258, 124), (210, 207))}
_TEXTS = {
    2: ((118, 124, 88), (302, 124, 88), (210, 124, 76)),
    3: (
        (118, 108, 84),
        (302, 108, 84),
        (210, 254, 110),
        (210, 94, 66),
        (150, 193, 54),
        (270, 193, 54),
        (210, 150, 68),
    ),
}
"""The middle of each region's text, and its greatest width. The outside has a corner of the frame."""


def venn_svg(venn: VennDiagram) -> str:
    """The diagram, with shaded regions in grey."""
    figure, count = SvgFigure(), len(venn.names)
    centres, regions = _CENTRES[count], VENN_REGIONS[count]
    top = 22 if venn.frame else 2
    centres_on_page = [(x, y + top) for x, y in centres]
    bottom = centres_on_page[-1][1] + _RADIUS + 28
    fills = {region: _SHADE if place in venn.shaded else "#fff" for place, region in enumerate(regions)}
    figure.text(_MARGIN, 11, venn.frame, "start")
    figure.rectangle(_MARGIN, top, WIDTH - _MARGIN, bottom, fills[()])
    # Each overlap is painted over the larger shapes that hold it, which needs no clipping.
    for region in regions[:-1]:
        circles = [centres_on_page[i] for i in region]
        if len(circles) == 1:
            figure.circles(circles, _RADIUS, fills[region])
        else:
            figure.path(_overlap_outline(circles), fills[region])
    for (x, y, room), text in zip(_TEXTS[count], venn.texts, strict=False):
        figure.text(x, y + top, text, max_width=room)
    figure.text(WIDTH - _MARGIN - 10, bottom - 16, venn.texts[-1], "end", max_width=90)
    for (x, y), name in zip(((120, top + 17), (300, top + 17), (210, bottom - 14)), venn.names, strict=False):
        figure.text(x, y, name, max_width=170)
    return figure.to_svg(bottom + 2)


def _overlap_outline(centres: Sequence[tuple[float, float]]) -> str:
    """Path data around what equal circles have in common: an arc from each corner to the next."""
    corners = []
    for (x0, y0), (x1, y1) in permutations(centres, 2):
        reach = math.sqrt((_RADIUS / math.hypot(x1 - x0, y1 - y0)) ** 2 - 0.25)
        corner = (x0 + x1) / 2 + reach * (y1 - y0), (y0 + y1) / 2 - reach * (x1 - x0)
        if all(math.dist(corner, centre) < _RADIUS + 1 for centre in centres):
            corners.append(corner)
    middle_x, middle_y = (sum(values) / len(corners) for values in zip(*corners, strict=True))
    corners.sort(key=lambda corner: math.atan2(corner[1] - middle_y, corner[0] - middle_x))
    places = [f"{x:.1f} {y:.1f}" for x, y in corners]
    return f"M{places[-1]}" + "".join(f"A{_RADIUS} {_RADIUS} 0 0 1 {place}" for place in places) + "z"
