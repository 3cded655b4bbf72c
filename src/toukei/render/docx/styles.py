"""The named styles of a Word file, through which a tutor can change the look of a whole paper."""

from xml.etree.ElementTree import Element

from toukei.render.docx.elements import element, twips
from toukei.render.docx.paragraphs import font_size
from toukei.render.docx.tables import CELL_MARGIN

# Each is a Latin and a Japanese font. Word has them all, on Windows and on macOS.
_SERIF = ("Cambria", "Yu Mincho")
_SANS = ("Arial", "Yu Gothic")
_FIXED = ("Courier New", "MS Gothic")
_SIDES = ("top", "left", "bottom", "right")
_OWN_STYLES = (
    "Instructions",
    "Option",
    "Figure",
    "Figure Label",
    "Table Text",
    "Fixed Width Text",
    "Gap",
    "Note",
    "Answer Line",
)


def styles(size: float, width: float) -> Element:
    """The styles for type of ``size`` points on a page whose text is ``width`` points wide."""
    language = element("w:lang", val="en-US", eastAsia="ja-JP")
    defaults = element(
        "w:docDefaults",
        element("w:rPrDefault", element("w:rPr", _fonts(_SERIF), font_size(size), language)),
        element("w:pPrDefault"),
    )
    centred, kept = element("w:jc", val="center"), element("w:keepNext")
    right_tab = element("w:tabs", element("w:tab", val="right", pos=twips(width)))
    ruled_tab = element("w:tabs", element("w:tab", val="left", leader="underscore", pos=twips(0.75 * width)))
    frame = element("w:pBdr", *(_border(side, space=4) for side in _SIDES))
    inset = element("w:ind", left=twips(6), right=twips(6))
    unspaced = [element("w:autoSpaceDE", val=0), element("w:autoSpaceDN", val=0)]

    def spacing(before: float, after: float) -> Element:
        return element("w:spacing", before=twips(before * size), after=twips(after * size))

    def heading(level: int, before: float, scale: float) -> Element:
        layout = [kept, spacing(before, 0.15), element("w:outlineLvl", val=level - 1)]
        return _paragraph_style(f"heading {level}", layout, _SANS, scale * size, bold=True)

    return element(
        "w:styles",
        defaults,
        element(
            "w:style", _name("Normal"), element("w:qFormat"), type="paragraph", default=1, styleId="Normal"
        ),
        _paragraph_style("Title", [kept, spacing(0, 0.6), centred], _SANS, 1.5 * size, bold=True),
        heading(1, 0.9, 1.05),
        heading(2, 0.5, 1),
        _paragraph_style("Body Text", [spacing(0.15, 0.3)]),
        _paragraph_style("Instructions", [], size=0.9 * size),
        _paragraph_style("Option", [spacing(0.1, 0.1)]),
        _paragraph_style("Figure", [spacing(0.2, 0.2), centred]),
        _paragraph_style("Figure Label", unspaced, _SANS),
        _paragraph_style("Table Text", []),
        _paragraph_style(
            "Fixed Width Text", [element("w:keepLines"), frame, *unspaced, spacing(0.6, 0.8), inset], _FIXED
        ),
        _paragraph_style("Gap", [element("w:spacing", line=twips(0.4 * size), lineRule="exact")], size=2),
        _paragraph_style("Note", [], _SANS, 0.8 * size),
        _paragraph_style("Answer Line", [ruled_tab, spacing(1, 0)]),
        _paragraph_style("header", [right_tab], _SANS, 8),
        _paragraph_style("footer", [centred], size=9),
        _table_style("Table Grid", [*_SIDES, "insideH", "insideV"], CELL_MARGIN),
        _table_style("Layout Table", [], 0),
    )


def font_table() -> Element:
    """What kind each font is, so that a computer without it takes a similar one."""
    kinds = ((_SERIF, "roman", "variable"), (_SANS, "swiss", "variable"), (_FIXED, "modern", "fixed"))
    fonts = (
        element("w:font", element("w:family", val=family), element("w:pitch", val=pitch), name=name)
        for names, family, pitch in kinds
        for name in names
    )
    return element("w:fonts", *fonts)


def _paragraph_style(
    name: str,
    layout: list[Element],
    fonts: tuple[str, str] | None = None,
    size: float = 0,
    *,
    bold: bool = False,
) -> Element:
    type_ = element(
        "w:rPr",
        _fonts(fonts) if fonts else None,
        element("w:b") if bold else None,
        font_size(size) if size else None,
    )
    return element(
        "w:style",
        _name(name),
        element("w:basedOn", val="Normal"),
        element("w:qFormat"),
        element("w:pPr", *layout),
        type_,
        type="paragraph",
        customStyle=int(name in _OWN_STYLES),
        styleId=_style_id(name),
    )


def _table_style(name: str, borders: list[str], margin: float) -> Element:
    margins = (element(f"w:{side}", w=twips(margin), type="dxa") for side in ("left", "right"))
    properties = element(
        "w:tblPr", element("w:tblBorders", *map(_border, borders)), element("w:tblCellMar", *margins)
    )
    return element("w:style", _name(name), properties, type="table", styleId=_style_id(name))


def _name(name: str) -> Element:
    return element("w:name", val=name)


def _style_id(name: str) -> str:
    return name.title().replace(" ", "")


def _fonts(names: tuple[str, str]) -> Element:
    return element("w:rFonts", ascii=names[0], hAnsi=names[0], eastAsia=names[1])


def _border(side: str, space: int = 0) -> Element:
    return element(f"w:{side}", val="single", sz=4, space=space, color="auto")
