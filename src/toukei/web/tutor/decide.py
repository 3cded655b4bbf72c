"""One question of a marked set: what the class chose, and dropping it or accepting a second option."""

from collections import Counter

from toukei.classroom.grading.decisions import DecisionChanges
from toukei.classroom.grading.like_options import find_likes
from toukei.classroom.sets.storage.saved_questions import read_set_with_questions
from toukei.errors import ToukeiError
from toukei.i18n import Message
from toukei.web.templating import url
from toukei.web.tutor.marks import keep_and_go, open_marker
from toukei.web.tutor.own_bank import tutor_bank
from toukei.web.visit import Reply, Visit


def get(visit: Visit) -> Reply:
    marked = open_marker(visit).marked
    saved, number = marked.saved, _question_number(visit)
    if number > saved.count:
        raise ToukeiError(Message("the set has no question {n}", n=number))
    names = [version.name for version in saved.versions]
    stored = read_set_with_questions(marked.path)
    printed = stored.decode_version(visit.text("version"), lambda: tutor_bank(visit).bank)
    version = saved.versions[names.index(printed.name)]
    questions = stored.in_every_version(number)
    question, own = printed.questions[number - 1], marked.decisions.about(number)
    return visit.page(
        "tutor/decide",
        set_name=marked.path.parent.name,
        saved=saved,
        number=number,
        names=names,
        version=version.name,
        question=question,
        chosen=Counter(s.choices[number - 1] for s in marked.answers.students if s.version is version),
        right=own.right_options(version)[number - 1],
        likes=[find_likes(questions, version.name, n) for n in range(1, len(question.options) + 1)],
        is_dropped=bool(own.dropped),
        decisions=own.describe(saved, visit.tr.lang),
    )


def post(visit: Visit) -> Reply:
    marker, number, action = open_marker(visit), _question_number(visit), visit.text("do")
    marker.decide(
        DecisionChanges(
            drop=[number] * (action == "drop"),
            accept=[f"{number}={option}" for option in visit.texts("accept")],
            undo=[number] * (action == "undo"),
        )
    )
    here = url("tutor.decide", set=marker.path.parent.name, question=number, version=visit.text("version"))
    return keep_and_go(visit, marker, here)


def _question_number(visit: Visit) -> int:
    return visit.number("question") or 1
