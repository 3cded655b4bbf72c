"""A set as Moodle and Canvas draw it. A multi-part problem is one item, so its parts stay on one version."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple, TypeVar

from toukei.classroom.formats.lms.lms_html import LmsWriter
from toukei.classroom.formats.wording import labels
from toukei.classroom.sets.problem_set import ProblemSet
from toukei.classroom.sets.sharing import share_map
from toukei.i18n import Translator
from toukei.question.blocks import Blocks, Bold, Prose, add_label
from toukei.question.model import Question

Written = TypeVar("Written")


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


class ProblemVersion(NamedTuple):
    """A problem as one version has it."""

    problem: LmsProblem
    version: str
    parts: list[Part]


def write_problems(
    problem_set: ProblemSet, write: Callable[[ProblemVersion, Translator], Written]
) -> Iterator[tuple[LmsProblem, Iterator[Written]]]:
    """The set's problems in order, each with what ``write`` makes of its versions."""
    write_one = partial(_with_problem, write, Translator(problem_set.lang))
    results = share_map(write_one, _problem_versions(problem_set), problem_set)
    for problem, versions in groupby(results, itemgetter(0)):
        yield problem, map(itemgetter(1), versions)


def _with_problem(
    write: Callable[[ProblemVersion, Translator], Written], tr: Translator, each: ProblemVersion
) -> tuple[LmsProblem, Written]:
    return each.problem, write(each, tr)


def _problem_versions(problem_set: ProblemSet) -> Iterator[ProblemVersion]:
    points = problem_set.points
    for first, question, last_part in problem_set.versions[0].numbered_questions():
        if question.part > 1:
            continue
        last = last_part or first
        problem = LmsProblem(first, last, points[first - 1 : last])
        for version in problem_set.versions:
            parts = [Part(n, points[n - 1], version.questions[n - 1]) for n in range(first, last + 1)]
            yield ProblemVersion(problem, version.name, parts)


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
