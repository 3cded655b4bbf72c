"""Figures. A chart's SVG becomes a group of Word's own shapes and text boxes, each of which can be edited."""

from collections.abc import Iterator
from typing import NamedTuple
from xml.etree.ElementTree import Element, fromstring

from toukei.question.blocks import Picture
from toukei.render.docx.elements import NAMESPACES, element, emus
from toukei.render.docx.outlines import Outline, read_outlines
from toukei.render.docx.paragraphs import paragraph, run
from toukei.render.plain.inline import one_line
from toukei.render.svg.figure import text_width

_STEP_TAGS = {0: "a:close", 1: "a:lnTo", 3: "a:cubicBezTo"}
_ALIGNMENTS = {"start": ("left", 0.0), "middle": ("center", 0.5), "end": ("right", 1.0)}
"""For an SVG text's anchor: the paragraph's alignment, and the share of the box to the anchor's left."""
_MAX_DESCRIPTION_LENGTH = 300


class _FigureSize(NamedTuple):
    """A figure's size in the SVG's units, and how many points one of those is."""

    width: float
    height: float
    scale: float

    def emus(self, length: float) -> int:
        return emus(length * self.scale)


def chart_drawing(svg: str, width: float, ids: Iterator[int]) -> Element:
    """A run that holds the figure, ``width`` points wide. Its labels are its alternative text."""
    root = fromstring(svg)
    figure = _FigureSize(
        float(root.attrib["width"]), float(root.attrib["height"]), width / float(root.attrib["width"])
    )
    size = figure.emus(figure.width), figure.emus(figure.height)
    placement = _placement(0, 0, *size)
    placement.extend([element("a:chOff", x=0, y=0), element("a:chExt", cx=size[0], cy=size[1])])
    group = element("wpg:wgp", element("wpg:cNvGrpSpPr"), element("wpg:grpSpPr", placement))
    for part in root:
        if content := _shape_content(part, figure):
            number = next(ids)
            group.append(
                element("wps:wsp", element("wps:cNvPr", id=number, name=f"Shape {number}"), *content)
            )
    description = " ".join(root.itertext())[:_MAX_DESCRIPTION_LENGTH]
    drawing = _inline_drawing(group, NAMESPACES["wpg"], size, next(ids), description)
    # A reader that cannot draw groups of shapes shows the labels.
    fallback = element("mc:Fallback", run(f"[{description}]")[-1])
    return element(
        "w:r", element("mc:AlternateContent", element("mc:Choice", drawing, Requires="wpg"), fallback)
    )


def picture_drawing(picture: Picture, relationship: str, width: float, number: int) -> Element:
    """A run that holds the picture, whose file the document names by ``relationship``."""
    size = emus(width), emus(width * picture.height / picture.width)
    names = element(
        "pic:nvPicPr", element("pic:cNvPr", id=number, name=relationship), element("pic:cNvPicPr")
    )
    source = element("a:blip", **{"r:embed": relationship})
    content = element(
        "pic:pic",
        names,
        element("pic:blipFill", source, element("a:stretch", element("a:fillRect"))),
        element("pic:spPr", _placement(0, 0, *size), _rectangle()),
    )
    return element("w:r", _inline_drawing(content, NAMESPACES["pic"], size, number, one_line(picture.alt)))


def _inline_drawing(
    content: Element, kind: str, size: tuple[int, int], number: int, description: str
) -> Element:
    inline = element(
        "wp:inline",
        element("wp:extent", cx=size[0], cy=size[1]),
        element("wp:docPr", id=number, name=f"Figure {number}", descr=description),
        element("wp:cNvGraphicFramePr"),
        element("a:graphic", element("a:graphicData", content, uri=kind)),
        **dict.fromkeys(("distT", "distB", "distL", "distR"), 0),
    )
    return element("w:drawing", inline)


def _shape_content(part: Element, figure: _FigureSize) -> list[Element]:
    """The children of the shape that stands for one SVG element; none if that draws nothing."""
    match part.tag.rpartition("}")[2]:
        case "text":
            return _text_box(part, figure)
        case "path":
            return _freeform(part, read_outlines(part.attrib["d"]), figure)
        case "rect":
            x, y, width, height = (figure.emus(float(part.get(n, 0))) for n in ("x", "y", "width", "height"))
            return _plain_shape(_placement(x, y, width, height), _rectangle(), part, figure)
    raise ValueError(f"unknown SVG element: {part.tag}")


def _plain_shape(placement: Element, geometry: Element, part: Element, figure: _FigureSize) -> list[Element]:
    looks = element("wps:spPr", placement, geometry, _fill(part.get("fill", "none")), _stroke(part, figure))
    return [element("wps:cNvSpPr"), looks, element("wps:bodyPr")]


def _freeform(part: Element, outlines: list[Outline], figure: _FigureSize) -> list[Element]:
    points = [point for outline in outlines for step in outline for point in step]
    if not points:
        return []
    corner = complex(min(point.real for point in points), min(point.imag for point in points))
    width = max(1, figure.emus(max(point.real for point in points) - corner.real))
    height = max(1, figure.emus(max(point.imag for point in points) - corner.imag))
    is_filled = part.get("fill", "none") != "none"
    paths = element("a:pathLst")
    for outline in outlines:
        # Within one path, filled outlines that overlap would cancel out.
        if is_filled or not len(paths):
            paths.append(element("a:path", w=width, h=height, fill="norm" if is_filled else "none"))
        for index, step in enumerate(outline):
            places = (point - corner for point in step)
            ends = (element("a:pt", x=figure.emus(place.real), y=figure.emus(place.imag)) for place in places)
            paths[-1].append(element(_STEP_TAGS[len(step)] if index else "a:moveTo", *ends))
        if is_filled and outline[-1] and abs(outline[-1][-1] - outline[0][0]) < 0.01:
            paths[-1].append(element("a:close"))
    geometry = element("a:custGeom", element("a:avLst"), element("a:rect", l=0, t=0, r="r", b="b"), paths)
    placement = _placement(figure.emus(corner.real), figure.emus(corner.imag), width, height)
    return _plain_shape(placement, geometry, part, figure)


def _text_box(part: Element, figure: _FigureSize) -> list[Element]:
    text, size, x = part.text or "", float(part.attrib["font-size"]), float(part.attrib["x"])
    align, share = _ALIGNMENTS[part.attrib["text-anchor"]]
    # Wider than the estimate, since fonts differ, but inside the figure, which would otherwise grow.
    width = min(
        1.25 * text_width(text, size) + size,
        x / share if share > 0 else figure.width,
        (figure.width - x) / (1 - share) if share < 1 else figure.width,
    )
    middle = float(part.attrib["y"]) - 0.36 * size
    half_height = max(1, min(0.9 * size, middle, figure.height - middle))
    box = map(figure.emus, (x - share * width, middle - half_height, max(1, width), 2 * half_height))
    label = paragraph("FigureLabel", run(text, size=size * figure.scale), align=align)
    label[0].insert(1, element("w:spacing", line=round(24 * size * figure.scale), lineRule="exact"))
    no_insets = dict.fromkeys(("lIns", "tIns", "rIns", "bIns"), 0)
    return [
        element("wps:cNvSpPr", txBox=1),
        element("wps:spPr", _placement(*box), _rectangle(), _fill("none"), element("a:ln", _fill("none"))),
        element("wps:txbx", element("w:txbxContent", label)),
        element("wps:bodyPr", element("a:noAutofit"), wrap="square", anchor="ctr", **no_insets),
    ]


def _placement(x: int, y: int, width: int, height: int) -> Element:
    return element("a:xfrm", element("a:off", x=x, y=y), element("a:ext", cx=width, cy=height))


def _rectangle() -> Element:
    return element("a:prstGeom", element("a:avLst"), prst="rect")


def _fill(colour: str) -> Element:
    """``colour`` is ``none``, or like ``#ccc``."""
    if colour == "none":
        return element("a:noFill")
    return element(
        "a:solidFill", element("a:srgbClr", val="".join(2 * digit for digit in colour[1:].upper()))
    )


def _stroke(part: Element, figure: _FigureSize) -> Element:
    width = float(part.get("stroke-width", 1))
    # Dashes and spaces are measured in thousandths of a percent of the line's width.
    lengths = [round(100_000 * float(length) / width) for length in part.get("stroke-dasharray", "").split()]
    dashes = [
        element("a:ds", d=dash, sp=space) for dash, space in zip(lengths[::2], lengths[1::2], strict=True)
    ]
    return element(
        "a:ln",
        _fill(part.get("stroke", "none")),
        element("a:custDash", *dashes) if dashes else None,
        element("a:round"),
        w=figure.emus(width),
        cap="flat",
    )
