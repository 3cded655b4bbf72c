"""Scores, and what they say about the students, the questions and the mistakes."""

from collections import Counter
from collections.abc import Mapping, Sequence
from statistics import StatisticsError, correlation

from msgspec import Struct

from toukei.bank.loading.syllabus import BilingualName, chapter_key
from toukei.classroom.sets.set_file import SavedSet
from toukei.classroom.spreadsheets.responses import Response, Responses
from toukei.i18n import Lang
from toukei.language import tr

WEAK_BELOW = 0.6
"""A topic is weak under the exam's pass mark."""
_ENOUGH_ANSWERS = 50
_NEAR_CHANCE = 0.28


class Student(Struct, frozen=True):
    """One student's result."""

    name: str
    student_number: str | None
    version: str
    correct: int
    total: int
    weak_topics: list[str]
    """The weakest first."""
    answers: list[int | None]
    marks: list[bool]
    mistakes: list[str | None]
    """For each question, the named mistake behind the chosen option."""


class Item(Struct, frozen=True):
    """One question, across its versions."""

    number: int
    template: str
    topic: str
    correct: int
    blank: int
    difficulty: float
    """The share of the class that is right, so a low value is a hard question."""
    discrimination: float | None
    """The correlation of its mark with the score on the other questions; None if either is constant."""
    commonest_mistake: str | None


class TopicScore(Struct, frozen=True):
    """The class's answers in one topic or chapter."""

    id: str
    name: str
    correct: int
    total: int


class MistakeCount(Struct, frozen=True):
    """How many students made a mistake, and how many times in all."""

    id: str
    name: str
    advice: str
    students: int
    count: int
    questions: list[int]


class Results(Struct, frozen=True):
    """What ``grade --format json`` prints."""

    title: str
    students: list[Student]
    absent: list[str]
    questions: list[Item]
    topics: list[TopicScore]
    """The weakest first."""
    chapters: list[TopicScore]
    mistakes: list[MistakeCount]
    """The most widespread first."""
    notes: list[str]
    """What was read in a way that the tutor should confirm."""


def mark(saved: SavedSet, responses: Responses, lang: Lang) -> Results:
    """Mark a class of one or more."""
    students = [_student(response) for response in responses.students]
    items = [_item(saved, index, students) for index in range(saved.count)]
    topics = [item.topic for item in items]
    return Results(
        saved.title,
        students,
        [who.name for who, place in responses.roll if place is None],
        items,
        _scores(items, topics, saved.topics, len(students), lang),
        _scores(items, list(map(chapter_key, topics)), saved.chapters, len(students), lang),
        _mistakes(saved, students, lang),
        responses.notes + _at_chance(students),
    )


def _at_chance(students: Sequence[Student]) -> list[str]:
    """Nothing on a sheet names its set, but another set's key gives one right answer in five."""
    answered = sum(answer is not None for student in students for answer in student.answers)
    if answered < _ENOUGH_ANSWERS or sum(student.correct for student in students) > _NEAR_CHANCE * answered:
        return []
    return [
        tr(
            "正答率がでたらめに選んだ場合と同じくらいです。別の回の解答や、版の取り違えではありませんか。",
            "The class scores about what guessing would. Is this the right set, and are the versions right?",
        )
    ]


def _student(response: Response) -> Student:
    pairs = list(zip(response.version.questions, response.choices, strict=True))
    marks = [choice == question.answer for question, choice in pairs]
    asked = Counter(question.topic for question, _ in pairs)
    right = Counter(question.topic for question, choice in pairs if choice == question.answer)
    weak = [topic for topic in asked if right[topic] / asked[topic] < WEAK_BELOW]
    weak.sort(key=lambda topic: (right[topic] / asked[topic], -asked[topic]))
    mistakes = [question.options[choice - 1].mistake if choice else None for question, choice in pairs]
    name, number = response.who
    return Student(
        name,
        number or None,
        response.version.name,
        sum(marks),
        len(marks),
        weak,
        response.choices,
        marks,
        mistakes,
    )


def _item(saved: SavedSet, index: int, students: Sequence[Student]) -> Item:
    marks = [int(student.marks[index]) for student in students]
    try:
        discrimination = correlation(marks, [s.correct - own for s, own in zip(students, marks, strict=True)])
    except StatisticsError:
        discrimination = None
    slips = Counter(filter(None, (student.mistakes[index] for student in students)))
    question = saved.versions[0].questions[index]
    return Item(
        number=index + 1,
        template=question.template,
        topic=question.topic,
        correct=sum(marks),
        blank=sum(student.answers[index] is None for student in students),
        difficulty=sum(marks) / len(marks),
        discrimination=discrimination,
        commonest_mistake=min(slips, key=lambda slip: (-slips[slip], slip), default=None),
    )


def _scores(
    items: Sequence[Item], ids: Sequence[str], names: Mapping[str, BilingualName], size: int, lang: Lang
) -> list[TopicScore]:
    """The class's answers, added up by the id that each item has."""
    right: Counter[str] = Counter()
    for item, id_ in zip(items, ids, strict=True):
        right[id_] += item.correct
    scores = [
        TopicScore(id_, names.get(id_, BilingualName(ja=id_)).name(lang), right[id_], asked * size)
        for id_, asked in Counter(ids).items()
    ]
    return sorted(scores, key=lambda score: score.correct / score.total)


def _mistakes(saved: SavedSet, students: Sequence[Student], lang: Lang) -> list[MistakeCount]:
    made: dict[str, list[tuple[int, int]]] = {}
    for who, student in enumerate(students):
        for number, slip in enumerate(student.mistakes, 1):
            if slip:
                made.setdefault(slip, []).append((who, number))
    counts = []
    for slip, cases in made.items():
        known = saved.mistakes.get(slip)
        name, advice = (known.name.name(lang), known.advice.name(lang)) if known else (slip, "")
        people, numbers = map(set, zip(*cases, strict=True))
        counts.append(MistakeCount(slip, name, advice, len(people), len(cases), sorted(numbers)))
    return sorted(counts, key=lambda count: (-count.students, -count.count, count.id))
