"""The headings and labels that several formats add to the questions."""

from toukei.classroom.sets.problem_set import Version
from toukei.i18n import Message, Translator

ANSWER = Message.in_context("on a paper", "Answer")
KEY_TITLE = Message("Key and solutions")
TABLES = Message.in_context("on a paper", "Statistical tables")
VERSION = Message("Version")
WRONG_OPTIONS = Message("Wrong options")


def question_label(number: int, tr: Translator) -> str:
    """Q1, Q2, …"""
    return tr("Q{number}", number=number)


def shared_heading(first: int, last: int, tr: Translator) -> str:
    """The sentence that introduces the text of a multi-part problem."""
    if last > first:
        return tr("Q{first} to Q{last} share the following.", first=first, last=last)
    return tr("Q{first} uses the following.", first=first)


def version_label(version: Version, tr: Translator) -> str:
    """The version's name, and its student's."""
    return f"{tr(VERSION)} {version.name}" + (f"  {name}" if (name := version.owner.name) else "")


def seed_label(seed: int, tr: Translator) -> str:
    """The set's seed, for the tutor's keys alone: with it, anyone can make every version."""
    return tr("Seed {seed}", seed=seed)
