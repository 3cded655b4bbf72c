"""The quiz of a backup: its settings and slots, and its place in a course."""

import json
from collections.abc import Iterator, Sequence
from typing import NamedTuple
from xml.etree.ElementTree import Element

from toukei.classroom.formats.lms.xml_tree import add
from toukei.classroom.formats.mbz.records import (
    HTML_FORMAT,
    MOODLE_VERSION,
    QUIZ_CONTEXT,
    QUIZ_ID,
    add_columns,
    add_record,
)

_DURING, _AFTERWARDS = 0x10000, 0x01110
"""When a student may see something: during an attempt; at any time after it."""
_REVIEWED = ("correctness", "marks", "specificfeedback", "generalfeedback", "rightanswer", "overallfeedback")


class RandomSlot(NamedTuple):
    """A place in the quiz that draws one question of a category."""

    category_id: int
    points: float
    number: str
    """What students see as its number, such as 3–5."""


def quiz_documents(
    title: str, intro: str, slots: Sequence[RandomSlot], description_id: int | None, category_ids: list[int]
) -> Iterator[tuple[str, Element]]:
    """The files of the activity's folder. The description, if there is one, has the last page."""
    total = round(sum(slot.points for slot in slots), 5)
    activity = Element(
        "activity", id=str(QUIZ_ID), moduleid=str(QUIZ_ID), modulename="quiz", contextid=str(QUIZ_CONTEXT)
    )
    quiz = _add_settings(activity, title, intro, total)
    instances = add(quiz, "question_instances")
    for slot in slots:
        condition = json.dumps({"questioncategoryid": slot.category_id, "includingsubcategories": 0})
        reference = _add_slot(instances, slot.points, slot.number, "question_set_reference")
        add_columns(reference, questionscontextid=QUIZ_CONTEXT, filtercondition=condition)
    if description_id:
        reference = _add_slot(instances, 0, None, "question_reference")
        add_columns(reference, questionbankentryid=description_id, version=None)
    add_record(quiz, "sections/section", 1, firstslot=1, heading="", shufflequestions=0)
    yield "quiz.xml", activity
    yield "module.xml", _module()
    yield "grades.xml", _grade_item(title, total)
    yield "roles.xml", Element("roles")
    references = Element("inforef")
    add_record(references, "grade_itemref/grade_item", id=1)
    categories = add(references, "question_categoryref")
    for category_id in category_ids:
        add_record(categories, "question_category", id=category_id)
    yield "inforef.xml", references


def _add_settings(activity: Element, title: str, intro: str, total: float) -> Element:
    """Moodle's usual settings. What is left out gets the default of its column."""
    return add_record(
        activity,
        "quiz",
        QUIZ_ID,
        name=title,
        intro=intro,
        introformat=HTML_FORMAT,
        timeopen=0,
        timeclose=0,
        overduehandling="autosubmit",
        preferredbehaviour="deferredfeedback",
        attempts_number=0,
        reviewattempt=_DURING | _AFTERWARDS,
        reviewmaxmarks=_DURING | _AFTERWARDS,
        **{f"review{name}": _AFTERWARDS for name in _REVIEWED},
        questionsperpage=1,
        shuffleanswers=0,
        sumgrades=total,
        grade=total,
        password="",
        subnet="",
        browsersecurity="-",
    )


def _add_slot(instances: Element, points: float, number: str | None, reference_tag: str) -> Element:
    """Append a slot on a page of its own, and give the reference that is to say what fills it."""
    place = len(instances) + 1
    slot = add_record(
        instances,
        "question_instance",
        place,
        quizid=QUIZ_ID,
        slot=place,
        page=place,
        displaynumber=number,
        requireprevious=0,
        maxmark=points,
    )
    return add_record(
        slot, reference_tag, place, usingcontextid=QUIZ_CONTEXT, component="mod_quiz", questionarea="slot"
    )


def _module() -> Element:
    module = Element("module", id=str(QUIZ_ID), version=str(MOODLE_VERSION))
    add_columns(
        module,
        modulename="quiz",
        sectionid=1,
        sectionnumber=0,
        idnumber="",
        visible=1,
        groupingid=0,
        completionexpected=0,
        availability=None,
    )
    return module


def _grade_item(title: str, total: float) -> Element:
    """The quiz's column in the course's gradebook."""
    gradebook = Element("activity_gradebook")
    add_record(
        gradebook,
        "grade_items/grade_item",
        1,
        itemname=title,
        itemtype="mod",
        itemmodule="quiz",
        iteminstance=QUIZ_ID,
        itemnumber=0,
        gradetype=1,
        grademax=total,
        grademin=0,
        sortorder=1,
        **dict.fromkeys(("categoryid", "idnumber", "scaleid", "outcomeid")),
    )
    return gradebook
