"""Short ways to build Word's XML, and its units of length.

Tags are written with their usual prefixes, which ``xml_part`` declares. Word refuses a file whose elements
are out of the schema's order, so keep the order of any children that you change.
"""

from xml.etree.ElementTree import Element, tostring

TWIPS_PER_POINT = 20
EMUS_PER_POINT = 12_700
POINTS_PER_MM = 72 / 25.4

NAMESPACES = {
    "w": "http://schemas.openxmlformats.org/wordprocessingml/2006/main",
    "m": "http://schemas.openxmlformats.org/officeDocument/2006/math",
    "r": "http://schemas.openxmlformats.org/officeDocument/2006/relationships",
    "a": "http://schemas.openxmlformats.org/drawingml/2006/main",
    "pic": "http://schemas.openxmlformats.org/drawingml/2006/picture",
    "wp": "http://schemas.openxmlformats.org/drawingml/2006/wordprocessingDrawing",
    "wpg": "http://schemas.microsoft.com/office/word/2010/wordprocessingGroup",
    "wps": "http://schemas.microsoft.com/office/word/2010/wordprocessingShape",
    "mc": "http://schemas.openxmlformats.org/markup-compatibility/2006",
}
XML_DECLARATION = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n'


def element(tag: str, /, *children: Element | None, **attributes: object) -> Element:
    """An element with those children that are not None. In text and maths, attributes take its prefix.

    >>> tostring(element("w:pPr", None, element("w:jc", val="center")))
    b'<w:pPr><w:jc w:val="center" /></w:pPr>'
    """
    prefix = tag[:2] if tag[:2] in ("w:", "m:") else ""
    made = Element(tag, {prefix + name: str(value) for name, value in attributes.items()})
    made.extend([child for child in children if child is not None])
    return made


def text_element(tag: str, text: str) -> Element:
    """An element that holds text, whose spaces are all kept."""
    made = Element(tag, {"xml:space": "preserve"} if text != text.strip() else {})
    made.text = text
    return made


def twips(points: float) -> int:
    """A length in the unit of pages, paragraphs and tables."""
    return round(points * TWIPS_PER_POINT)


def emus(points: float) -> int:
    """A length in the unit of drawings."""
    return round(points * EMUS_PER_POINT)


def xml_part(root: Element) -> str:
    """One XML file of the package. A root that declares no namespace of its own gets ``NAMESPACES``."""
    if not any(name.startswith("xmlns") for name in root.attrib):
        root.attrib |= {f"xmlns:{prefix}": uri for prefix, uri in NAMESPACES.items()}
    return XML_DECLARATION + tostring(root, encoding="unicode")
