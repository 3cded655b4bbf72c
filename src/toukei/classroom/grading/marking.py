"""Scores, and what they say about the students, the questions and the mistakes."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from math import fsum
from statistics import correlation, fmean
from typing import NamedTuple

from toukei.bank.loading.syllabus import BilingualName, chapter_key
from toukei.classroom.grading.kept_results import MarkedSet
from toukei.classroom.grading.results import (
    PASS_MARK,
    ClassResults,
    MistakeCount,
    QuestionResult,
    StudentResult,
    TopicScore,
    share,
)
from toukei.classroom.grading.version_comparison import compare_versions
from toukei.classroom.sets.storage.set_file import SavedQuestion, SavedSet
from toukei.classroom.spreadsheets.responses import StudentAnswers
from toukei.i18n import Lang, Translator


class MarkedAnswer(NamedTuple):
    """One student's answer to one question."""

    number: int
    question: SavedQuestion
    is_right: bool
    earned: float | None
    """None for a blank."""
    max_points: float
    mistake: str | None
    counts: bool
    """False if the question is dropped."""

    @property
    def is_miss(self) -> bool:
        """Whether it counts, and is wrong or blank."""
        return self.counts and not self.is_right


def mark(marked: MarkedSet, tr: Translator) -> ClassResults:
    """The results of a class of one or more, with names and notes in the reader's language."""
    saved, lang = marked.saved, tr.lang
    papers, comparable = mark_papers(marked), saved.same_templates
    students = [
        _student_result(*pair, saved, lang) for pair in zip(marked.answers.students, papers, strict=True)
    ]
    questions = [_question_result(answers, students, comparable) for answers in zip(*papers, strict=True)]
    counted = [answer for paper in papers for answer in paper if answer.counts]
    return ClassResults(
        saved.title,
        students,
        [who.name for who, place in marked.answers.class_list if place is None],
        questions,
        sorted(topic_scores(counted, saved.topics, lang), key=lambda score: score.share),
        sorted(chapter_scores(counted, saved.chapters, lang), key=lambda score: score.share),
        _count_mistakes(saved, papers, lang),
        compare_versions(students, questions) if comparable else [],
        [tr(line) for line in marked.decisions.describe(saved, lang)],
        [tr(note) for note in marked.answers.notes],
    )


def mark_papers(marked: MarkedSet) -> list[list[MarkedAnswer]]:
    """Each student's answers, marked."""
    points, dropped = marked.saved.points, set(marked.decisions.dropped)
    papers = []
    for student in marked.answers.students:
        right_options = marked.decisions.right_options(student.version)
        paper = []
        for index, (question, choice) in enumerate(
            zip(student.version.questions, student.choices, strict=True)
        ):
            most = points[index]
            if student.written_marks:
                earned = student.written_marks[index]
                is_right = earned is not None and earned >= most
            else:
                is_right = choice in right_options[index]
                earned = most * is_right if choice else None
            mistake = question.options[choice - 1].mistake if choice and not is_right else None
            counts = index + 1 not in dropped
            paper.append(MarkedAnswer(index + 1, question, is_right, earned, most, mistake, counts))
        papers.append(paper)
    return papers


def add_points(points: Iterable[float | None]) -> float:
    """A sum in which 0.1 and 0.2 make 0.3."""
    return round(fsum(filter(None, points)), 6)


def topic_scores(
    answers: Iterable[MarkedAnswer], names: Mapping[str, BilingualName], lang: Lang
) -> list[TopicScore]:
    """The answers added up by topic, in the order that the topics come."""
    return _add_up(((answer.question.topic, answer) for answer in answers), names, lang)


def chapter_scores(
    answers: Iterable[MarkedAnswer], names: Mapping[str, BilingualName], lang: Lang
) -> list[TopicScore]:
    """The same by chapter."""
    return _add_up(((chapter_key(answer.question.topic), answer) for answer in answers), names, lang)


def _add_up(
    keyed: Iterable[tuple[str, MarkedAnswer]], names: Mapping[str, BilingualName], lang: Lang
) -> list[TopicScore]:
    groups: dict[str, list[MarkedAnswer]] = defaultdict(list)
    for id_, answer in keyed:
        groups[id_].append(answer)
    return [
        TopicScore(
            id_,
            names[id_].name(lang) if id_ in names else id_,
            sum(answer.is_right for answer in group),
            len(group),
            add_points(answer.earned for answer in group),
            add_points(answer.max_points for answer in group),
        )
        for id_, group in groups.items()
    ]


def _student_result(
    student: StudentAnswers, paper: Sequence[MarkedAnswer], saved: SavedSet, lang: Lang
) -> StudentResult:
    counted = [answer for answer in paper if answer.counts]
    topics, chapters = (
        topic_scores(counted, saved.topics, lang),
        chapter_scores(counted, saved.chapters, lang),
    )
    # With one question a topic, every miss is a "weak topic". Chapters then have the evidence.
    areas = chapters if 1 < len(chapters) <= len(counted) / 2 < len(topics) else topics
    weakest_first = sorted(topics, key=lambda topic: (topic.share, -topic.total))
    costliest_first = sorted(areas, key=lambda area: (area.points - area.max_points, area.share))
    return StudentResult(
        name=student.who.name,
        student_number=student.who.number or None,
        version=student.version.name,
        correct=sum(answer.is_right for answer in counted),
        total=len(counted),
        points=add_points(answer.earned for answer in counted),
        max_points=add_points(answer.max_points for answer in counted),
        weak_topics=[topic.id for topic in weakest_first if topic.share < PASS_MARK],
        weak_areas=[area for area in costliest_first if area.share < PASS_MARK],
        answers=student.choices,
        marks=[answer.is_right for answer in paper],
        earned=[answer.earned for answer in paper],
        mistakes=[answer.mistake for answer in paper],
    )


def _question_result(
    answers: Sequence[MarkedAnswer], students: Sequence[StudentResult], comparable: bool
) -> QuestionResult:
    """``comparable`` says whether all the students had the same template."""
    first, earned = answers[0], [round(answer.earned or 0, 6) for answer in answers]
    rest = [round(s.points - own * first.counts, 6) for s, own in zip(students, earned, strict=True)]
    varies = len(set(earned)) > 1 and len(set(rest)) > 1
    mistakes = Counter(filter(None, (answer.mistake for answer in answers)))
    return QuestionResult(
        number=first.number,
        template=first.question.template if comparable else "",
        topic=first.question.topic if comparable else "",
        max_points=first.max_points,
        dropped=not first.counts,
        correct=sum(answer.is_right for answer in answers),
        blank=sum(answer.earned is None for answer in answers),
        difficulty=fmean(share(points, first.max_points) for points in earned),
        discrimination=correlation(earned, rest) if varies and comparable else None,
        commonest_mistake=min(mistakes, key=lambda mistake: (-mistakes[mistake], mistake), default=None),
    )


def _count_mistakes(
    saved: SavedSet, papers: Sequence[Sequence[MarkedAnswer]], lang: Lang
) -> list[MistakeCount]:
    made: dict[str, list[tuple[int, int]]] = defaultdict(list)
    for who, paper in enumerate(papers):
        for answer in paper:
            if answer.mistake and answer.counts:
                made[answer.mistake].append((who, answer.number))
    counts = []
    for mistake, cases in made.items():
        known = saved.mistakes.get(mistake)
        name, advice = (known.name.name(lang), known.advice.name(lang)) if known else (mistake, "")
        people, numbers = map(set, zip(*cases, strict=True))
        counts.append(MistakeCount(mistake, name, advice, len(people), len(cases), sorted(numbers)))
    return sorted(counts, key=lambda count: (-count.students, -count.count, count.id))
