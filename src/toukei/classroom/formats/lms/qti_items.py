"""The items of a Canvas quiz in QTI 1.2: a text, a question, and a multi-part problem."""

from xml.etree.ElementTree import Element

from toukei.classroom.formats.lms.lms_html import LmsWriter
from toukei.classroom.formats.lms.lms_problems import Part, options_html, part_solution, part_text
from toukei.classroom.formats.lms.xml_tree import add
from toukei.classroom.formats.wording.wrong_options import option_feedback
from toukei.i18n import Translator
from toukei.question.blocks import Blocks

MAX_TEXT_LENGTH = 16_384
"""Canvas puts an error message in the place of a longer question text."""
_ADDED_BY_CANVAS = {"<table": len("<tbody></tbody>"), "<img": 100, 'style="': 2, ":": 1, ";": 1}
"""About how much longer Canvas makes the HTML as it cleans it, at most, for each of these."""


def text_length(item: Element) -> int:
    """How many characters Canvas may count in an item's text."""
    html = item.findtext("presentation/material/mattext", "")
    return len(html) + sum(html.count(piece) * added for piece, added in _ADDED_BY_CANVAS.items())


def fill_text(item: Element, html: str) -> None:
    """An item that asks nothing."""
    _add_metadata(item, "text_only_question", 0)
    _add_html(add(item, "presentation"), html)


def fill_question(item: Element, part: Part, writer: LmsWriter, tr: Translator) -> None:
    """A multiple-choice question."""
    question = part.question
    _add_metadata(item, "multiple_choice_question", part.points)
    _add_html(presentation := add(item, "presentation"), writer.blocks(question.shared + question.text))
    response = add(presentation, "response_lid", ident="response1", rcardinality="Single")
    choices = add(response, "render_choice", shuffle="No")
    processing = _add_processing(item, writer.blocks(question.solution))
    for number, html in enumerate(options_html(question, writer), 1):
        _add_html(add(choices, "response_label", ident=str(number)), html)
        feedback = writer.blocks(option_feedback(question.options[number - 1], tr))
        _add_feedback(item, processing, feedback, "response1", str(number))
    rule = _add_rule(processing, "response1", str(question.answer), last=True)
    add(rule, "setvar", "100", action="Set", varname="SCORE")


def fill_multi_part(item: Element, parts: list[Part], writer: LmsWriter, tr: Translator) -> None:
    """A drop-down list for each part. A list holds plain text alone, so it offers the options' marks."""
    _add_metadata(item, "multiple_dropdowns_question", sum(part.points for part in parts))
    text = "".join(
        writer.blocks(part_text(part, tr))
        + "".join(options_html(part.question, writer))
        + f"<p>[toukei{part.number}]</p>"
        for part in parts
    )
    _add_html(presentation := add(item, "presentation"), text)
    solution: Blocks = tuple(block for part in parts for block in part_solution(part, tr))
    processing = _add_processing(item, writer.blocks(solution))
    for part in parts:
        response_id = f"response_toukei{part.number}"
        response = add(presentation, "response_lid", ident=response_id, rcardinality="Single")
        add(response, "material/mattext", f"toukei{part.number}")
        choices = add(response, "render_choice", shuffle="No")
        for number, (mark, option) in enumerate(part.question.marked_options, 1):
            choice_id = f"{part.number}{number}"  # Canvas pairs feedback with a choice by digits alone.
            add(
                add(choices, "response_label", ident=choice_id),
                "material/mattext",
                mark,
                texttype="text/plain",
            )
            _add_feedback(
                item, processing, writer.blocks(option_feedback(option, tr)), response_id, choice_id
            )
        rule = _add_rule(processing, response_id, f"{part.number}{part.question.answer}", last=False)
        add(rule, "setvar", f"{100 / len(parts):.2f}", action="Add", varname="SCORE")


def _add_processing(item: Element, solution: str) -> Element:
    """Append the element for an item's rules, with one that always shows the solution."""
    processing = add(item, "resprocessing")
    add(processing, "outcomes/decvar", maxvalue="100", minvalue="0", varname="SCORE", vartype="Decimal")
    _add_feedback(item, processing, solution, None, "general")
    return processing


def _add_feedback(item: Element, processing: Element, html: str, response: str | None, choice: str) -> None:
    if html:
        rule = _add_rule(processing, response, choice, last=False)
        add(rule, "displayfeedback", feedbacktype="Response", linkrefid=f"{choice}_fb")
        _add_html(add(add(item, "itemfeedback", ident=f"{choice}_fb"), "flow_mat"), html)


def _add_rule(processing: Element, response: str | None, choice: str, *, last: bool) -> Element:
    """Append a rule that applies when the response is this choice, or always if no response is named."""
    rule = add(processing, "respcondition", **{"continue": "No" if last else "Yes"})
    if response:
        add(rule, "conditionvar/varequal", choice, respident=response)
    else:
        add(rule, "conditionvar/other")
    return rule


def _add_html(parent: Element, html: str) -> None:
    # Canvas unwraps an element that has no attribute, and then takes a lone paragraph for plain text.
    add(parent, "material/mattext", f'<div dir="ltr">{html}</div>', texttype="text/html")


def _add_metadata(item: Element, kind: str, points: float) -> None:
    metadata = add(item, "itemmetadata/qtimetadata")
    for label, entry in (("question_type", kind), ("points_possible", f"{points:g}")):
        field = add(metadata, "qtimetadatafield")
        add(field, "fieldlabel", label)
        add(field, "fieldentry", entry)
