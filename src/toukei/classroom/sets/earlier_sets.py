"""What a class has been given before, so that a new set can avoid it."""

from collections.abc import Callable, Iterable
from pathlib import Path

from toukei.bank.bank import Bank
from toukei.classroom.sets import set_file
from toukei.classroom.sets.problem_set import SeenQuestions, Version
from toukei.classroom.sets.sameness import question_digest
from toukei.classroom.sets.saved_questions import read_set_with_questions


def read_earlier_sets(paths: Iterable[Path], open_bank: Callable[[], Bank] = Bank) -> SeenQuestions:
    """The questions of these sets, each given by its folder or its file. The bank serves for format 1."""
    seen: SeenQuestions = {}
    for path in paths:
        stored = read_set_with_questions(path / set_file.NAME if path.is_dir() else path)
        seen = with_versions(seen, stored.decode_versions(open_bank)[0])
    return seen


def with_versions(seen: SeenQuestions, versions: Iterable[Version]) -> SeenQuestions:
    """What was seen, and the questions of these versions too."""
    digests = {template: set(earlier) for template, earlier in seen.items()}
    for version in versions:
        for question in version.questions:
            if question.part <= 1:
                digests.setdefault(question.template, set()).add(question_digest(question))
    return {template: sorted(found) for template, found in digests.items()}
