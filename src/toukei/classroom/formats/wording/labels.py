"""The headings and labels that several formats add to the questions."""

from collections.abc import Iterable
from typing import Literal

from toukei.classroom.sets.problem_set import ProblemSet, Version
from toukei.classroom.spreadsheets.people import Person
from toukei.i18n import Message, Translator

ANSWER = Message.in_context("on a paper", "Answer")
INSTRUCTIONS = Message.in_context("on a paper", "Instructions")
KEY_TITLE = Message("Key and solutions")
TABLES = Message.in_context("on a paper", "Statistical tables")
VERSION = Message("Version")
WRONG_ANSWERS = Message("Mistakes to look for")
WRONG_OPTIONS = Message("Wrong options")


def question_label(number: int, tr: Translator) -> str:
    """Q1, Q2, …"""
    return tr("Q{number}", number=number)


def shared_heading(first: int, last: int, tr: Translator) -> str:
    """The sentence that introduces the text of a multi-part problem."""
    if last > first:
        return tr("Q{first} to Q{last} share the following.", first=first, last=last)
    return tr("Q{first} uses the following.", first=first)


def version_label(version: Version, tr: Translator, student: Person | None = None) -> str:
    """The version's name, and that of this student, or else of its owner."""
    name = (student or version.owner).name
    return f"{tr(VERSION)} {version.name}" + (f"  {name}" if name else "")


def seed_label(seed: int, tr: Translator) -> str:
    """The set's seed, for the tutor's keys alone: with it, anyone can make every version."""
    return tr("Seed {seed}", seed=seed)


def points_labels(problem_set: ProblemSet, tr: Translator) -> list[str]:
    """What to print beside each question. All are empty if the questions are worth the same."""
    differ = len(set(problem_set.points)) > 1
    return [
        tr(Message.plural("{points} pt", "{points} pts", 1 if points == 1 else 2, points=points_text(points)))
        if differ
        else ""
        for points in problem_set.points
    ]


def points_text(points: float) -> str:
    """Points, with no more decimals than they need.

    >>> points_text(0.1 + 0.2), points_text(35.0)
    ('0.3', '35')
    """
    return f"{points:.2f}".rstrip("0").rstrip(".")


def points_note(problem_set: ProblemSet, tr: Translator) -> str:
    """The total, or nothing if each question is simply worth one point."""
    values, total = set(problem_set.points), points_text(sum(problem_set.points))
    if values == {1}:
        return ""
    if len(values) > 1 or len(problem_set.points) == 1:
        return tr("Total points: {total}.", total=total)
    return tr("Points for each question: {each}. Total: {total}.", each=points_text(*values), total=total)


def key_notes(problem_set: ProblemSet, tr: Translator) -> list[str]:
    """What a marker should know before starting."""
    notes = [points_note(problem_set, tr)]
    if problem_set.layout == "written":
        notes.append(
            tr(
                "An answer may differ in its last digit if it comes from the tables, or from rounding along "
                "the way. The numbered steps of a solution can guide partial credit."
            )
        )
    return list(filter(None, notes))


def join_sentences(sentences: Iterable[str], tr: Translator) -> str:
    """Those that are not empty, as one paragraph. Japanese puts no space between them."""
    return ("" if tr.lang == "ja" else " ").join(filter(None, sentences))


def how_to_answer(
    problem_set: ProblemSet, tr: Translator, where: Literal["sheet", "bubbles", "boxes"]
) -> str:
    """The number of questions, and where to answer: on a mark sheet, or in bubbles or boxes on the paper."""
    count = len(problem_set.points)
    if problem_set.layout == "written":
        return tr("Questions: {count}. Show your working as well as your answer.", count=count)
    if where == "bubbles":
        return tr(
            "Questions: {count}. For each, fill in one bubble on the right, with a dark pencil.", count=count
        )
    if where == "sheet":
        return tr(
            "Questions: {count}. For each, choose one option and mark it on the answer sheet.", count=count
        )
    return tr("Questions: {count}. For each, write the number of one option in its box.", count=count)
