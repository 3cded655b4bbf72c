"""What a class has been given before, so that a new set can avoid it."""

from collections.abc import Callable, Iterable
from pathlib import Path

from toukei.bank.bank import Bank
from toukei.classroom.sets.picking.sameness import question_digest
from toukei.classroom.sets.problem_set import ProblemSet, SeenQuestions
from toukei.classroom.sets.storage import set_file
from toukei.classroom.sets.storage.saved_questions import read_set_with_questions
from toukei.question.model import Question


def read_earlier_sets(paths: Iterable[Path], open_bank: Callable[[], Bank] = Bank) -> SeenQuestions:
    """The questions of these sets, each given by its folder or its file. The bank serves for format 1."""
    seen: SeenQuestions = {}
    for path in paths:
        stored = read_set_with_questions(path / set_file.NAME if path.is_dir() else path)
        versions, _ = stored.decode_versions(open_bank)
        seen = with_questions(seen, (question for version in versions for question in version.questions))
    return seen


def with_set(seen: SeenQuestions, problem_set: ProblemSet) -> SeenQuestions:
    """What was seen, and the questions of every version of a set."""
    return with_questions(seen, (q for version in problem_set.versions for q in version.questions))


def with_questions(seen: SeenQuestions, questions: Iterable[Question]) -> SeenQuestions:
    """What was seen, and these questions too."""
    added: SeenQuestions = {}
    for question in questions:
        if question.part <= 1:
            added.setdefault(question.template, []).append(question_digest(question))
    return merge_seen(seen, added)


def merge_seen(first: SeenQuestions, second: SeenQuestions) -> SeenQuestions:
    """What was seen in either."""
    return {id_: sorted({*first.get(id_, ()), *second.get(id_, ())}) for id_ in first | second}
