"""The results of a marked class, as ``grade --format json`` prints them."""

from msgspec import Struct

from toukei.classroom.spreadsheets.people import Person

PASS_MARK = 0.6
"""The exam's. A topic is weak under it."""


def share(points: float, max_points: float) -> float:
    """The part of the points that was earned, from 0 to 1."""
    return points / max_points if max_points else 0.0


class TopicScore(Struct, frozen=True):
    """A student's or the class's answers in one topic or chapter."""

    id: str
    name: str
    correct: int
    total: int
    points: float
    max_points: float

    @property
    def share(self) -> float:
        """The part of the points that was earned."""
        return share(self.points, self.max_points)


class StudentResult(Struct, frozen=True):
    """One student's result. Dropped questions are in its lists of answers, but in none of its totals."""

    name: str
    student_number: str | None
    version: str
    correct: int
    total: int
    points: float
    max_points: float
    weak_topics: list[str]
    """The weakest first."""
    weak_areas: list[TopicScore]
    """Where most points were lost: topics or, in a set that has about one question a topic, chapters."""
    answers: list[int | None]
    marks: list[bool]
    """For each question, whether it is right or, in written work, has full marks."""
    earned: list[float | None]
    """The points for each question; None for a blank."""
    mistakes: list[str | None]
    """For each question, the named mistake behind the chosen option."""

    @property
    def who(self) -> Person:
        """Whose result it is."""
        return Person(self.name, self.student_number or "")

    @property
    def share(self) -> float:
        """The part of the points that was earned."""
        return share(self.points, self.max_points)


class QuestionResult(Struct, frozen=True):
    """The class's result on one question, across its versions."""

    number: int
    template: str
    """Empty, like ``topic``, if each student had a different one."""
    topic: str
    max_points: float
    dropped: bool
    correct: int
    blank: int
    difficulty: float
    """The share of its points that the class earned, so a low value is a hard question."""
    discrimination: float | None
    """The correlation of its mark with the score on the other questions; None if either is constant."""
    commonest_mistake: str | None


class MistakeCount(Struct, frozen=True):
    """How many students made a mistake, and how many times in all."""

    id: str
    name: str
    advice: str
    students: int
    count: int
    questions: list[int]


class VersionResult(Struct, frozen=True):
    """The results of the students who sat one version."""

    name: str
    students: int
    mean: float
    difficulties: list[float]
    """For each question, the share of its points that they earned."""
    stands_out: bool
    """Whether their mean differs from the class's by more than chance explains."""
    questions_that_stand_out: list[int]


class ClassResults(Struct, frozen=True):
    """A marked class."""

    title: str
    students: list[StudentResult]
    absent: list[str]
    questions: list[QuestionResult]
    topics: list[TopicScore]
    """The weakest first."""
    chapters: list[TopicScore]
    mistakes: list[MistakeCount]
    """The most widespread first."""
    versions: list[VersionResult]
    """Empty unless several versions were each sat by several students."""
    decisions: list[str]
    """A sentence for each dropped question and accepted option."""
    notes: list[str]
    """What was read in a way that the tutor should confirm."""
