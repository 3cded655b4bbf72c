"""Scores, and what they say about the students, the questions and the mistakes."""

from collections import Counter
from collections.abc import Mapping, Sequence
from statistics import StatisticsError, correlation

from msgspec import Struct

from toukei.bank.loading.syllabus import BilingualName, chapter_key
from toukei.classroom.sets.set_file import SavedSet
from toukei.classroom.spreadsheets.responses import ClassAnswers, StudentAnswers
from toukei.i18n import Lang, Translator

WEAK_BELOW = 0.6
"""A topic is weak under the exam's pass mark."""


class StudentResult(Struct, frozen=True):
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


class QuestionResult(Struct, frozen=True):
    """The class's result on one question, across its versions."""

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


class ClassResults(Struct, frozen=True):
    """A marked class, as ``grade --format json`` prints it."""

    title: str
    students: list[StudentResult]
    absent: list[str]
    questions: list[QuestionResult]
    topics: list[TopicScore]
    """The weakest first."""
    chapters: list[TopicScore]
    mistakes: list[MistakeCount]
    """The most widespread first."""
    notes: list[str]
    """What was read in a way that the tutor should confirm."""


def mark(saved: SavedSet, responses: ClassAnswers, tr: Translator) -> ClassResults:
    """The results of a class of one or more, with names and notes in the reader's language."""
    lang = tr.lang
    students = [_mark_student(answers) for answers in responses.students]
    questions = [_question_result(saved, index, students) for index in range(saved.count)]
    topics = [question.topic for question in questions]
    return ClassResults(
        saved.title,
        students,
        [who.name for who, place in responses.class_list if place is None],
        questions,
        _topic_scores(questions, topics, saved.topics, len(students), lang),
        _topic_scores(questions, list(map(chapter_key, topics)), saved.chapters, len(students), lang),
        _count_mistakes(saved, students, lang),
        [tr(note) for note in responses.notes],
    )


def _mark_student(answers: StudentAnswers) -> StudentResult:
    pairs = list(zip(answers.version.questions, answers.choices, strict=True))
    marks = [choice == question.answer for question, choice in pairs]
    asked = Counter(question.topic for question, _ in pairs)
    right = Counter(question.topic for question, choice in pairs if choice == question.answer)
    weak = [topic for topic in asked if right[topic] / asked[topic] < WEAK_BELOW]
    weak.sort(key=lambda topic: (right[topic] / asked[topic], -asked[topic]))
    mistakes = [question.options[choice - 1].mistake if choice else None for question, choice in pairs]
    name, number = answers.who
    return StudentResult(
        name,
        number or None,
        answers.version.name,
        sum(marks),
        len(marks),
        weak,
        answers.choices,
        marks,
        mistakes,
    )


def _question_result(saved: SavedSet, index: int, students: Sequence[StudentResult]) -> QuestionResult:
    marks = [int(student.marks[index]) for student in students]
    try:
        discrimination = correlation(marks, [s.correct - own for s, own in zip(students, marks, strict=True)])
    except StatisticsError:
        discrimination = None
    mistakes = Counter(filter(None, (student.mistakes[index] for student in students)))
    question = saved.versions[0].questions[index]
    return QuestionResult(
        number=index + 1,
        template=question.template,
        topic=question.topic,
        correct=sum(marks),
        blank=sum(student.answers[index] is None for student in students),
        difficulty=sum(marks) / len(marks),
        discrimination=discrimination,
        commonest_mistake=min(mistakes, key=lambda mistake: (-mistakes[mistake], mistake), default=None),
    )


def _topic_scores(
    questions: Sequence[QuestionResult],
    ids: Sequence[str],
    names: Mapping[str, BilingualName],
    size: int,
    lang: Lang,
) -> list[TopicScore]:
    """The class's answers, added up by the topic or chapter that ``ids`` gives each question."""
    right: Counter[str] = Counter()
    for question, id_ in zip(questions, ids, strict=True):
        right[id_] += question.correct
    scores = [
        TopicScore(id_, names.get(id_, BilingualName(ja=id_)).name(lang), right[id_], asked * size)
        for id_, asked in Counter(ids).items()
    ]
    return sorted(scores, key=lambda score: score.correct / score.total)


def _count_mistakes(saved: SavedSet, students: Sequence[StudentResult], lang: Lang) -> list[MistakeCount]:
    made: dict[str, list[tuple[int, int]]] = {}
    for who, student in enumerate(students):
        for number, mistake in enumerate(student.mistakes, 1):
            if mistake:
                made.setdefault(mistake, []).append((who, number))
    counts = []
    for mistake, cases in made.items():
        known = saved.mistakes.get(mistake)
        name, advice = (known.name.name(lang), known.advice.name(lang)) if known else (mistake, "")
        people, numbers = map(set, zip(*cases, strict=True))
        counts.append(MistakeCount(mistake, name, advice, len(people), len(cases), sorted(numbers)))
    return sorted(counts, key=lambda count: (-count.students, -count.count, count.id))
