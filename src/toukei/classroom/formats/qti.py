"""QTI 1.2 as Canvas exports it: one quiz, in which each problem is a group that draws one version."""

from collections.abc import Iterable, Iterator
from functools import partial
from hashlib import sha256
from xml.etree.ElementTree import Element

from toukei.bank.text.free_text import free_text_blocks
from toukei.classroom.formats import OutputFile
from toukei.classroom.formats.lms.lms_html import LmsWriter
from toukei.classroom.formats.lms.lms_problems import LmsProblem, ProblemVersion, write_problems
from toukei.classroom.formats.lms.qti_items import (
    MAX_TEXT_LENGTH,
    fill_multi_part,
    fill_question,
    fill_text,
    text_length,
)
from toukei.classroom.formats.lms.xml_tree import add, element_pieces, to_bytes, xml_document, xml_pieces
from toukei.classroom.formats.lms.zip_file import zip_file
from toukei.classroom.formats.wording import labels
from toukei.classroom.sets.problem_set import ProblemSet
from toukei.errors import ToukeiError
from toukei.i18n import Message, Translator
from toukei.render.plain.inline import one_line
from toukei.render.statistical_tables import statistical_tables

_IMAGES = "images/"


def files(problem_set: ProblemSet) -> Iterator[OutputFile]:
    """One zip, for Canvas's "QTI .zip file" import."""
    # Canvas updates what it has already imported under an identifier, so another set needs other ones.
    codes = [question.code for version in problem_set.versions for question in version.questions]
    ident = "toukei_" + sha256(repr((problem_set.title, problem_set.lang, codes)).encode()).hexdigest()[:16]
    yield OutputFile("qti.zip", zip_file(_members(problem_set, ident)))


def _members(problem_set: ProblemSet, ident: str) -> Iterator[tuple[str, bytes | Iterable[bytes]]]:
    writer = LmsWriter(_IMAGES)
    root = Element("questestinterop", xmlns="http://www.imsglobal.org/xsd/ims_qtiasiv1p2")
    assessment = add(root, "assessment", ident=ident, title=one_line(problem_set.title))
    section = add(assessment, "section", ident="root_section")
    yield f"{ident}.xml", xml_pieces(root, section, _contents(problem_set, ident, writer))
    images = {_IMAGES + name: content for name, content in writer.images.items()}
    yield "imsmanifest.xml", xml_document(_manifest(ident, list(images)))
    yield from images.items()


def _manifest(ident: str, images: list[str]) -> Element:
    namespace = "http://www.imsglobal.org/xsd/imsccv1p1/imscp_v1p1"
    manifest = Element("manifest", identifier=f"{ident}_manifest", xmlns=namespace)
    metadata = add(manifest, "metadata")
    add(metadata, "schema", "IMS Content")
    add(metadata, "schemaversion", "1.1.3")
    add(manifest, "organizations")
    resources = add(manifest, "resources")
    listed = [(ident, "imsqti_xmlv1p2", f"{ident}.xml")]
    listed += [(f"{ident}_image{number}", "webcontent", name) for number, name in enumerate(images)]
    for identifier, kind, href in listed:
        add(add(resources, "resource", identifier=identifier, type=kind, href=href), "file", href=href)
    return manifest


def _contents(problem_set: ProblemSet, ident: str, writer: LmsWriter) -> Iterator[bytes]:
    """The instructions, a group for each problem, and the statistical tables."""
    tr = Translator(problem_set.lang)
    if problem_set.instructions:
        item = Element("item", ident=f"{ident}_instructions", title=tr(labels.INSTRUCTIONS))
        fill_text(item, writer.blocks(free_text_blocks(problem_set.instructions)))
        _refuse_long_text(item, "instructions")
        yield to_bytes(item)
    for problem, versions in write_problems(problem_set, partial(_item, ident)):
        items = []
        for xml, images in versions:
            items.append(xml)
            writer.images |= images
        yield from element_pieces(_group(ident, problem, tr), items)
        if len(set(problem.points)) > 1:
            problem_set.notes.append(
                Message(
                    "Canvas gives the parts of a problem equal points, so Q{first} to Q{last} "
                    "keep only their total there",
                    first=problem.first,
                    last=problem.last,
                )
            )
    for number, table in enumerate(statistical_tables(problem_set.tables, problem_set.lang), 1):
        item = Element("item", ident=f"{ident}_table{number}", title=tr(labels.TABLES))
        fill_text(item, writer.captioned_table(table))
        yield to_bytes(item)


def _group(ident: str, problem: LmsProblem, tr: Translator) -> Element:
    # Students see the title, so it is never the code.
    group = Element("section", ident=f"{ident}_{problem.first}", title=problem.label(tr))
    selection = add(group, "selection_ordering/selection")
    add(selection, "selection_number", "1")
    add(selection, "selection_extension/points_per_item", f"{problem.total_points:g}")
    return group


def _item(ident: str, each: ProblemVersion, tr: Translator) -> tuple[bytes, dict[str, bytes]]:
    """One version of a problem, and the images that it shows."""
    (problem, version, parts), writer = each, LmsWriter(_IMAGES)
    item = Element("item", ident=f"{ident}_{problem.first}_{version}", title=f"{problem.label(tr)} {version}")
    if len(parts) == 1:
        fill_question(item, parts[0], writer, tr)
    else:
        fill_multi_part(item, parts, writer, tr)
    _refuse_long_text(item, parts[0].question.template)
    item.tail = "\n"
    return to_bytes(item), writer.images


def _refuse_long_text(item: Element, source: str) -> None:
    if (length := text_length(item)) > MAX_TEXT_LENGTH:
        raise ToukeiError(
            Message(
                "`{source}` is too long for Canvas, which would discard its text: about {length:,} "
                "characters of HTML, and the limit is {limit:,}. Shorten its text or its tables, "
                "or leave out the format `qti`.",
                source=source,
                length=length,
                limit=MAX_TEXT_LENGTH,
            )
        )
