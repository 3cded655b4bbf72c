"""Runs of text and paragraphs."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element

from toukei.render.docx.elements import element, text_element, twips
from toukei.render.plain.inline import one_line

_FIRST_JAPANESE_SYMBOL = "Ⅰ"


def run(text: str, *, bold: bool = False, size: float = 0, style: str = "", spacing: float = 0) -> Element:
    """Words. ``size`` and the extra ``spacing`` after each character are in points; 0 leaves the style's."""
    text = one_line(text)
    # Without the hint Word draws ① and Ⅰ in a Latin font.
    is_japanese = max(text, default="") >= _FIRST_JAPANESE_SYMBOL
    properties = element(
        "w:rPr",
        element("w:rStyle", val=style) if style else None,
        element("w:rFonts", hint="eastAsia") if is_japanese else None,
        element("w:b") if bold else None,
        element("w:spacing", val=twips(spacing)) if spacing else None,
        font_size(size) if size else None,
    )
    return element("w:r", properties if len(properties) else None, text_element("w:t", text))


def font_size(points: float) -> Element:
    """A size of type, rounded down to Word's half points."""
    return element("w:sz", val=max(2, int(2 * points)))


def tab() -> Element:
    """A move to the next tab stop."""
    return element("w:r", element("w:tab"))


def page_number() -> Iterator[Element]:
    """The page's number between dashes."""
    yield run("– ")
    yield element("w:fldSimple", run("1"), instr="PAGE")
    yield run(" –")


def paragraph(
    style: str,
    *content: Element,
    keep_with_next: bool = False,
    on_new_page: bool = False,
    align: str = "",
    hanging: float = 0,
) -> Element:
    """A paragraph in one of the styles of ``styles.py``. ``hanging`` indents all lines but the first."""
    properties = element(
        "w:pPr",
        element("w:pStyle", val=style),
        element("w:keepNext") if keep_with_next else None,
        element("w:pageBreakBefore") if on_new_page else None,
        element("w:ind", left=twips(hanging), hanging=twips(hanging)) if hanging else None,
        element("w:jc", val=align) if align else None,
    )
    return element("w:p", properties, *content)
