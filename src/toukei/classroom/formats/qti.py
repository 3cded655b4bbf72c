"""QTI 1.2 as Canvas exports it: one quiz, in which each question is a group that draws one version."""

import io
import zipfile
from collections.abc import Iterator
from hashlib import sha256
from html import escape as escape_xml

from toukei.classroom.formats.lms import LmsWriter
from toukei.classroom.formats.parts import appendices, by_place, diagnosis
from toukei.classroom.sets.problem_set import File, ProblemSet
from toukei.classroom.words import WORDS
from toukei.question.blocks import add_label
from toukei.question.model import OPTION_MARKS, Question
from toukei.render.html.blocks import escape

_XML = '<?xml version="1.0" encoding="UTF-8"?>\n'
_IMAGES = "images/"


def files(problem_set: ProblemSet) -> Iterator[File]:
    """One zip, for Canvas's "QTI .zip file" import."""
    # Canvas updates what it has already imported under an identifier, so another set needs other ones.
    codes = [question.code for version in problem_set.versions for question in version.questions]
    ident = "toukei_" + sha256(repr((problem_set.title, problem_set.lang, codes)).encode()).hexdigest()[:16]
    writer = LmsWriter(_IMAGES)
    quiz = _quiz(problem_set, ident, writer)
    images = {_IMAGES + name: content for name, content in writer.images.items()}
    members = {
        "imsmanifest.xml": _manifest(ident, list(images)).encode(),
        f"{ident}.xml": quiz.encode(),
        **images,
    }
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        for name, content in members.items():
            info = zipfile.ZipInfo(name)  # Its date is fixed, so the same set gives the same bytes.
            info.external_attr = 0o644 << 16
            archive.writestr(info, content, zipfile.ZIP_DEFLATED)
    yield File("qti.zip", buffer.getvalue())


def _manifest(ident: str, images: list[str]) -> str:
    resources = [(ident, "imsqti_xmlv1p2", f"{ident}.xml")]
    resources += [(f"{ident}_image{number}", "webcontent", name) for number, name in enumerate(images)]
    return (
        f'{_XML}<manifest identifier="{ident}_manifest" xmlns="http://www.imsglobal.org/xsd/imsccv1p1/imscp_v1p1">'
        "<metadata><schema>IMS Content</schema><schemaversion>1.1.3</schemaversion></metadata>"
        "<organizations/><resources>"
        + "".join(
            f'<resource identifier="{name}" type="{kind}" href="{href}"><file href="{href}"/></resource>\n'
            for name, kind, href in resources
        )
        + "</resources></manifest>\n"
    )


def _quiz(problem_set: ProblemSet, ident: str, writer: LmsWriter) -> str:
    words = WORDS[problem_set.lang]
    sections = []
    for number, questions in enumerate(by_place(problem_set), 1):
        title = words["number"].format(number=number)  # Students see it, so it is never the code.
        items = [
            _item(f"{ident}_{number}_{version.name}", f"{title} {version.name}", question, writer)
            for version, question in zip(problem_set.versions, questions, strict=True)
        ]
        sections.append(
            f'<section ident="{ident}_{number}" title="{title}"><selection_ordering><selection>'
            "<selection_number>1</selection_number>"
            f"</selection></selection_ordering>\n{''.join(items)}</section>\n"
        )
    if tables := appendices(problem_set.tables, problem_set.lang):
        sections.append(
            f'<item ident="{ident}_tables" title="{words["tables"]}">{_metadata("text_only_question", 0)}'
            f"<presentation>{_material(''.join(map(writer.appendix, tables)))}</presentation></item>\n"
        )
    return (
        f'{_XML}<questestinterop xmlns="http://www.imsglobal.org/xsd/ims_qtiasiv1p2">'
        f'<assessment ident="{ident}" title="{escape(problem_set.title)}"><section ident="root_section">\n'
        f"{''.join(sections)}</section></assessment></questestinterop>\n"
    )


def _item(ident: str, title: str, question: Question, writer: LmsWriter) -> str:
    labels, feedback = [], [("general", "<other/>", question.solution)]
    for number, option in enumerate(question.options, 1):
        body = _material(writer.blocks(add_label(option.body, OPTION_MARKS[number - 1])))
        labels.append(f'<response_label ident="{number}">{body}</response_label>')
        feedback.append((str(number), _chosen(number), diagnosis(option, question.lang)))
    conditions, comments = [], []
    for name, condition, blocks in feedback:
        if blocks:
            conditions.append(
                f'<respcondition continue="Yes"><conditionvar>{condition}</conditionvar>'
                f'<displayfeedback feedbacktype="Response" linkrefid="{name}_fb"/></respcondition>'
            )
            comment = _material(writer.blocks(blocks))
            comments.append(f'<itemfeedback ident="{name}_fb"><flow_mat>{comment}</flow_mat></itemfeedback>')
    return (
        f'<item ident="{ident}" title="{title}">{_metadata("multiple_choice_question", 1)}'
        f"<presentation>{_material(writer.blocks(question.shared + question.text))}"
        '<response_lid ident="response1" rcardinality="Single">'
        f'<render_choice shuffle="No">{"".join(labels)}</render_choice></response_lid></presentation>'
        '<resprocessing><outcomes><decvar maxvalue="100" minvalue="0" varname="SCORE" vartype="Decimal"/>'
        f'</outcomes>{"".join(conditions)}<respcondition continue="No">'
        f"<conditionvar>{_chosen(question.answer)}</conditionvar>"
        '<setvar action="Set" varname="SCORE">100</setvar>'
        f"</respcondition></resprocessing>{''.join(comments)}</item>\n"
    )


def _chosen(number: int) -> str:
    return f'<varequal respident="response1">{number}</varequal>'


def _material(html: str) -> str:
    # Canvas unwraps an element that has no attribute, and then takes a lone paragraph for plain text.
    wrapped = f'<div dir="ltr">{html}</div>'
    return f'<material><mattext texttype="text/html">{escape_xml(wrapped, quote=False)}</mattext></material>'


def _metadata(kind: str, points: int) -> str:
    fields = "".join(
        f"<qtimetadatafield><fieldlabel>{label}</fieldlabel><fieldentry>{entry}</fieldentry></qtimetadatafield>"
        for label, entry in (("question_type", kind), ("points_possible", points))
    )
    return f"<itemmetadata><qtimetadata>{fields}</qtimetadata></itemmetadata>"
