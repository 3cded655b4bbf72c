"""A set as Moodle and Canvas draw it. A multi-part problem is one item, so its parts stay on one version."""

from collections.abc import Iterator
from typing import NamedTuple

from toukei.classroom.formats import labels
from toukei.classroom.formats.lms_html import LmsWriter
from toukei.classroom.sets.problem_set import ProblemSet
from toukei.i18n import Translator
from toukei.question.blocks import Blocks, Bold, Prose, add_label
from toukei.question.model import Question


class Part(NamedTuple):
    """One question of a problem, in one version."""

    number: int
    points: float
    question: Question


class LmsProblem(NamedTuple):
    """A single question or a whole multi-part problem, of which a student is given one version."""

    first: int
    last: int
    """The numbers of its first and last question."""
    points: tuple[float, ...]
    versions: dict[str, list[Part]]

    @property
    def total_points(self) -> float:
        """What all its parts are worth."""
        return round(sum(self.points), 2)

    def numbers(self, digits: int = 1) -> str:
        """3, or 3–5, padded with zeros to so many digits."""
        return "–".join(f"{number:0{digits}}" for number in sorted({self.first, self.last}))

    def label(self, tr: Translator) -> str:
        """Q3, or Q3–5."""
        if self.first == self.last:
            return labels.question_label(self.first, tr)
        return tr("Q{first}–{last}", first=self.first, last=self.last)


def lms_problems(problem_set: ProblemSet) -> Iterator[LmsProblem]:
    """The set's problems, in order."""
    parts: list[list[Part]] = []
    for number, questions in enumerate(problem_set.questions_by_number(), 1):
        if parts and all(question.part <= 1 for question in questions):
            yield _problem(problem_set, parts)
            parts = []
        parts.append([Part(number, problem_set.points[number - 1], question) for question in questions])
    yield _problem(problem_set, parts)


def _problem(problem_set: ProblemSet, parts: list[list[Part]]) -> LmsProblem:
    """The problem that has these parts, each in every version."""
    first, last = parts[0][0].number, parts[-1][0].number
    versions = {version.name: [part[i] for part in parts] for i, version in enumerate(problem_set.versions)}
    return LmsProblem(first, last, problem_set.points[first - 1 : last], versions)


def part_text(part: Part, tr: Translator) -> Blocks:
    """A part's text under its number. The first part brings the text that they all share."""
    question = part.question
    return (*(question.shared if question.part <= 1 else ()), _heading(part, tr), *question.text)


def part_solution(part: Part, tr: Translator) -> Blocks:
    """A part's solution under its number and its answer."""
    mark, _ = part.question.marked_options[part.question.answer - 1]
    return (_heading(part, tr, f"　{tr(labels.ANSWER)} {mark}"), *part.question.solution)


def options_html(question: Question, writer: LmsWriter) -> list[str]:
    """Each option after the mark by which the solution refers to it."""
    return [writer.blocks(add_label(option.body, mark)) for mark, option in question.marked_options]


def _heading(part: Part, tr: Translator, more: str = "") -> Prose:
    return Prose((Bold(labels.question_label(part.number, tr) + more),))
