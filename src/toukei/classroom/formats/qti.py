"""QTI 1.2 as Canvas exports it: one quiz, in which each question is a group that draws one version."""

import io
import zipfile
from collections.abc import Iterator
from hashlib import sha256
from xml.etree.ElementTree import Element

from toukei.classroom.formats import OutputFile, labels
from toukei.classroom.formats.lms_html import LmsWriter
from toukei.classroom.formats.statistical_tables import statistical_tables
from toukei.classroom.formats.wrong_options import option_feedback
from toukei.classroom.formats.xml_tree import add, xml_document
from toukei.classroom.sets.problem_set import ProblemSet
from toukei.i18n import Translator
from toukei.question.blocks import add_label
from toukei.question.model import Question
from toukei.render.plain.inline import one_line

_IMAGES = "images/"


def files(problem_set: ProblemSet) -> Iterator[OutputFile]:
    """One zip, for Canvas's "QTI .zip file" import."""
    # Canvas updates what it has already imported under an identifier, so another set needs other ones.
    codes = [question.code for version in problem_set.versions for question in version.questions]
    ident = "toukei_" + sha256(repr((problem_set.title, problem_set.lang, codes)).encode()).hexdigest()[:16]
    writer = LmsWriter(_IMAGES)
    quiz = xml_document(_quiz(problem_set, ident, writer))
    images = {_IMAGES + name: content for name, content in writer.images.items()}
    members = {
        "imsmanifest.xml": xml_document(_manifest(ident, list(images))),
        f"{ident}.xml": quiz,
        **images,
    }
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        for name, content in members.items():
            info = zipfile.ZipInfo(name)  # Its date is fixed, so the same set gives the same bytes.
            info.external_attr = 0o644 << 16
            archive.writestr(info, content, zipfile.ZIP_DEFLATED)
    yield OutputFile("qti.zip", buffer.getvalue())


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


def _quiz(problem_set: ProblemSet, ident: str, writer: LmsWriter) -> Element:
    tr = Translator(problem_set.lang)
    root = Element("questestinterop", xmlns="http://www.imsglobal.org/xsd/ims_qtiasiv1p2")
    assessment = add(root, "assessment", ident=ident, title=one_line(problem_set.title))
    section = add(assessment, "section", ident="root_section")
    for number, questions in enumerate(problem_set.questions_by_number(), 1):
        title = labels.question_label(number, tr)  # Students see it, so it is never the code.
        group = add(section, "section", ident=f"{ident}_{number}", title=title)
        add(group, "selection_ordering/selection/selection_number", "1")
        for version, question in zip(problem_set.versions, questions, strict=True):
            item = add(
                group, "item", ident=f"{ident}_{number}_{version.name}", title=f"{title} {version.name}"
            )
            _fill_item(item, question, writer, tr)
    if tables := statistical_tables(problem_set.tables, problem_set.lang):
        item = add(section, "item", ident=f"{ident}_tables", title=tr(labels.TABLES))
        _add_metadata(item, "text_only_question", points=0)
        _add_html(add(item, "presentation"), "".join(map(writer.captioned_table, tables)))
    return root


def _fill_item(item: Element, question: Question, writer: LmsWriter, tr: Translator) -> None:
    _add_metadata(item, "multiple_choice_question", points=1)
    presentation = add(item, "presentation")
    _add_html(presentation, writer.blocks(question.shared + question.text))
    response = add(presentation, "response_lid", ident="response1", rcardinality="Single")
    choices = add(response, "render_choice", shuffle="No")
    feedback = {"general": question.solution}
    for number, (mark, option) in enumerate(question.marked_options, 1):
        _add_html(
            add(choices, "response_label", ident=str(number)), writer.blocks(add_label(option.body, mark))
        )
        feedback[str(number)] = option_feedback(option, tr)
    processing = add(item, "resprocessing")
    add(processing, "outcomes/decvar", maxvalue="100", minvalue="0", varname="SCORE", vartype="Decimal")
    for chosen, blocks in feedback.items():
        if blocks:
            rule = _add_rule(processing, chosen, last=False)
            add(rule, "displayfeedback", feedbacktype="Response", linkrefid=f"{chosen}_fb")
            _add_html(add(add(item, "itemfeedback", ident=f"{chosen}_fb"), "flow_mat"), writer.blocks(blocks))
    add(
        _add_rule(processing, str(question.answer), last=True), "setvar", "100", action="Set", varname="SCORE"
    )
    item.tail = "\n"


def _add_rule(processing: Element, chosen: str, *, last: bool) -> Element:
    """Append a rule that applies when this option's number is chosen, or always for ``general``."""
    rule = add(processing, "respcondition", **{"continue": "No" if last else "Yes"})
    if chosen == "general":
        add(rule, "conditionvar/other")
    else:
        add(rule, "conditionvar/varequal", chosen, respident="response1")
    return rule


def _add_html(parent: Element, html: str) -> None:
    # Canvas unwraps an element that has no attribute, and then takes a lone paragraph for plain text.
    add(parent, "material/mattext", f'<div dir="ltr">{html}</div>', texttype="text/html")


def _add_metadata(item: Element, kind: str, *, points: int) -> None:
    metadata = add(item, "itemmetadata/qtimetadata")
    for label, entry in (("question_type", kind), ("points_possible", str(points))):
        field = add(metadata, "qtimetadatafield")
        add(field, "fieldlabel", label)
        add(field, "fieldentry", entry)
