"""Finding an option's like in the other versions, so that accepting it is fair to the whole class.

Two options are alike if they are wrong in the same way. If the answer is one number, the mistake says so.
Any other option may be wrong in several ways, so its feedback must be the same too, apart from the numbers.
"""

import re
from collections.abc import Sequence
from pathlib import Path

from toukei.classroom.grading.decisions import Acceptance, read_acceptance
from toukei.classroom.sets.storage.plain_question import PlainOption, PlainQuestion
from toukei.classroom.sets.storage.saved_questions import read_set_with_questions
from toukei.classroom.sets.storage.set_file import SavedSet
from toukei.text_folding import fold_text

LIKE = "like-"
_NUMBERS = re.compile(r"[−-]?[0-9][0-9.,]*|[ⅠⅡⅢ]|\bI{1,3}\b|[=≈]|\s")


def expand_like(texts: Sequence[str], path: Path, saved: SavedSet) -> list[str]:
    """What a tutor asks to accept, with each ``3=like-B2`` spelt out as an option in each version."""
    expanded = []
    for text in texts:
        question, like, option = fold_text(text).partition(f"={LIKE}")
        if like and (named := read_acceptance(f"{question}={option}", saved)).version:
            expanded += [f"{named.question}={version}{n}" for version, n in like_options(path, named).items()]
        else:
            expanded.append(text)
    return expanded


def like_options(path: Path, named: Acceptance) -> dict[str, int]:
    """By version, the named option and its likes. A version that has none, or several, is left out."""
    questions = read_set_with_questions(path).in_every_version(named.question)
    return find_likes(questions, named.version, named.option)


def find_likes(questions: dict[str, PlainQuestion], version: str, option: int) -> dict[str, int]:
    """The same, given the question as each version has it."""
    own = questions[version]
    wanted, found = _how_it_is_wrong(own, own.options[option - 1]), {}
    for name, question in questions.items():
        likes = [
            number
            for number, other in enumerate(question.options, 1)
            if wanted and number != question.answer and _how_it_is_wrong(question, other) == wanted
        ]
        if name == version or len(likes) == 1:
            found[name] = option if name == version else likes[0]
    return found


def _how_it_is_wrong(question: PlainQuestion, option: PlainOption) -> tuple[str, ...]:
    """Empty for a filler, which is like nothing."""
    if question.style == "sentence":  # Several sentences may have one mistake, or none.
        return question.template, _NUMBERS.sub("", option.text)
    if not option.mistake:
        return ()
    lines = () if question.style == "number" else option.feedback.splitlines()
    return question.template, option.mistake, *sorted(_NUMBERS.sub("", line) for line in lines)
