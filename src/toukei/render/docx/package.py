"""A whole Word file: A4 pages, and the zip of XML parts that holds them."""

import io
import zipfile
from collections.abc import Iterable, Mapping
from functools import cache
from typing import NamedTuple
from xml.etree.ElementTree import Element, tostring

from toukei.question.blocks import Picture
from toukei.render.docx.elements import POINTS_PER_MM, element, text_element, twips, xml_part
from toukei.render.docx.paragraphs import page_number, paragraph, run, tab
from toukei.render.docx.styles import font_table, styles
from toukei.render.plain.inline import one_line

_A4 = (210 * POINTS_PER_MM, 297 * POINTS_PER_MM)
_COLUMN_GAP = 16
_PACKAGE = "http://schemas.openxmlformats.org/package/2006"
_RELATIONSHIP = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
_WORD_TYPE = "application/vnd.openxmlformats-officedocument.wordprocessingml"
_SIDE_PARTS = ("styles", "settings", "fontTable", "header", "footer")
"""Each is the name of a file, of its content type and of its relationship to the document."""


class PageDesign(NamedTuple):
    """The size of type and of the margins, in points."""

    size: float
    margin: float

    def column_width(self, columns: int = 1) -> float:
        """The width of the text, in points."""
        return (_A4[0] - 2 * self.margin - _COLUMN_GAP * (columns - 1)) / columns


def end_of_section(design: PageDesign, columns: int = 1) -> Element:
    """A paragraph that sets whatever came since the last one in so many columns."""
    made = paragraph("Gap")
    made[0].append(_section(design, columns))
    return made


def to_xml(elements: Iterable[Element]) -> str:
    """Paragraphs and tables as a piece of a document's body, which any number of files can share."""
    return "".join([tostring(each, encoding="unicode") for each in elements])


def word_file(
    body: str, pictures: Mapping[Picture, str], design: PageDesign, title: str, label: str
) -> bytes:
    """A file with ``title`` and ``label`` atop each page. It holds no date, so its bytes never vary."""
    frame = xml_part(element("w:document", element("w:body", _section(design, 1))))
    media = {name: f"media/{name}.{picture.kind}" for picture, name in pictures.items()}
    links = [(name, f"{_RELATIONSHIP}/{name}", f"{name}.xml") for name in _SIDE_PARTS]
    links += [(name, f"{_RELATIONSHIP}/image", path) for name, path in media.items()]
    parts: dict[str, str | bytes] = {
        **_common_parts(design),
        "docProps/core.xml": xml_part(_properties(title)),
        "word/document.xml": frame.replace("<w:body>", "<w:body>" + body),
        "word/_rels/document.xml.rels": xml_part(_relationships(links)),
        "word/header.xml": xml_part(element("w:hdr", paragraph("Header", run(title), tab(), run(label)))),
        **{f"word/{media[name]}": picture.data for picture, name in pictures.items()},
    }
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name, data in parts.items():
            entry = zipfile.ZipInfo(name)
            entry.create_system = 0  # The default depends on the computer.
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED)
    return content.getvalue()


@cache
def _common_parts(design: PageDesign) -> dict[str, str]:
    links = [
        ("document", f"{_RELATIONSHIP}/officeDocument", "word/document.xml"),
        ("core", f"{_PACKAGE}/relationships/metadata/core-properties", "docProps/core.xml"),
    ]
    roots = {
        "[Content_Types].xml": _content_types(),
        "_rels/.rels": _relationships(links),
        "word/styles.xml": styles(design.size, design.column_width()),
        "word/settings.xml": _settings(),
        "word/fontTable.xml": font_table(),
        "word/footer.xml": element("w:ftr", paragraph("Footer", *page_number())),
    }
    return {name: xml_part(root) for name, root in roots.items()}


def _section(design: PageDesign, columns: int) -> Element:
    side, edge = twips(design.margin), twips(design.margin / 2)
    return element(
        "w:sectPr",
        Element("w:headerReference", {"w:type": "default", "r:id": "header"}),
        Element("w:footerReference", {"w:type": "default", "r:id": "footer"}),
        element("w:type", val="continuous"),
        element("w:pgSz", w=twips(_A4[0]), h=twips(_A4[1])),
        element("w:pgMar", top=side, right=side, bottom=side, left=side, header=edge, footer=edge, gutter=0),
        element("w:cols", num=columns, space=twips(_COLUMN_GAP), sep=int(columns > 1)),
    )


def _settings() -> Element:
    # Without this Word opens the file in compatibility mode, which limits shapes and equations.
    mode = element(
        "w:compatSetting", name="compatibilityMode", uri="http://schemas.microsoft.com/office/word", val=15
    )
    maths = element("m:mathPr", element("m:mathFont", val="Cambria Math"), element("m:dispDef"))
    return element("w:settings", element("w:compat", mode), maths)


def _properties(title: str) -> Element:
    namespaces = {
        "xmlns:cp": f"{_PACKAGE}/metadata/core-properties",
        "xmlns:dc": "http://purl.org/dc/elements/1.1/",
    }
    return element("cp:coreProperties", text_element("dc:title", one_line(title).strip()), **namespaces)


def _relationships(links: Iterable[tuple[str, str, str]]) -> Element:
    items = (element("Relationship", Id=name, Type=kind, Target=path) for name, kind, path in links)
    return element("Relationships", *items, xmlns=f"{_PACKAGE}/relationships")


def _content_types() -> Element:
    by_extension = {
        "rels": "application/vnd.openxmlformats-package.relationships+xml",
        "xml": "application/xml",
        "png": "image/png",
        "jpeg": "image/jpeg",
    }
    by_name = {
        "/docProps/core.xml": "application/vnd.openxmlformats-package.core-properties+xml",
        "/word/document.xml": f"{_WORD_TYPE}.document.main+xml",
        **{f"/word/{name}.xml": f"{_WORD_TYPE}.{name}+xml" for name in _SIDE_PARTS},
    }
    return element(
        "Types",
        *(element("Default", Extension=name, ContentType=kind) for name, kind in by_extension.items()),
        *(element("Override", PartName=name, ContentType=kind) for name, kind in by_name.items()),
        xmlns=f"{_PACKAGE}/content-types",
    )
