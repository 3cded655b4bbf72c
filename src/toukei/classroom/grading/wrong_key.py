"""Warnings that answers were marked by the wrong key: another version's, or another set's.

Nothing on a sheet names its set, but a wrong key gives about one right answer in five. Two keys are compared
by a Bayes factor, in a model where a student is right with some chance between that of a guess and 1, and
otherwise picks any wrong option. The odds are divided by the number of keys tried, since one of many fits
by luck.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache
from math import exp, log, sqrt
from pathlib import Path
from statistics import fmean

from toukei.classroom.sets.storage.set_file import SavedSet, SavedVersion
from toukei.classroom.spreadsheets.responses import StudentAnswers
from toukei.i18n import Message

_VERSION_ODDS = 200
"""Higher than the others, because every student of a class is tested."""
_SET_ODDS = 50
_GUESSING_ODDS = 50
_GUESSING_MARGIN = 0.08
_ENOUGH_ANSWERS = 50
"""From so many on, a share of right answers within the margin of guessing is queried whatever the odds."""
_GUESSING = Message(
    "The class scores about what guessing would. Is this the right set, and are the versions right?"
)
_ABILITY_STEPS = 32


def wrong_key_warnings(
    saved: SavedSet, students: Sequence[StudentAnswers], other_sets: Iterable[tuple[Path, SavedSet]]
) -> list[Message]:
    """What the tutor should check. ``other_sets`` is read only if at most half of the answers are right."""
    keys = {version.name: _key_bits(version) for version in saved.versions}
    papers = [_bits(student.choices) for student in students]
    answered = sum(paper.bit_count() for paper in papers)
    scores = [(paper & keys[s.version.name]).bit_count() for paper, s in zip(papers, students, strict=True)]
    if 2 * sum(scores) <= answered and (warning := _other_set_warning(saved, students, other_sets)):
        return [warning]
    warnings, unexplained, chance = [], [], _chance(saved)
    for student, paper, score in zip(students, papers, scores, strict=True):
        if warning := _other_version_warning(student, paper, score, keys, chance):
            warnings.append(warning)
        else:
            unexplained.append((score, paper.bit_count()))
    return [*warnings, _GUESSING] if _looks_like_guessing(unexplained, chance) else warnings


def _other_version_warning(
    student: StudentAnswers, paper: int, own: int, keys: dict[str, int], chance: float
) -> Message | None:
    scores = [(paper & key).bit_count() for key in keys.values()]
    best = max(scores)
    if best == own or _log_odds(best, own, paper.bit_count(), chance) < log(_VERSION_ODDS * (len(keys) - 1)):
        return None
    return Message(
        "{student} scores {own} of {total} as version {version}, but would score {best} as version "
        "{other}. Check which paper they sat.",
        student=student.who.label,
        own=own,
        total=len(student.choices),
        version=student.version.name,
        best=best,
        other=list(keys)[scores.index(best)],
    )


def _other_set_warning(
    saved: SavedSet, students: Sequence[StudentAnswers], other_sets: Iterable[tuple[Path, SavedSet]]
) -> Message | None:
    papers: dict[str, list[int]] = defaultdict(list)
    for student in students:
        papers[student.version.name].append(_bits(student.choices))
    own_keys = {version.name: _key_bits(version) for version in saved.versions}
    fits, chance = [], _chance(saved)
    for path, other in other_sets:
        keys = {version.name: _key_bits(version) for version in other.versions if version.name in papers}
        if other.count != saved.count or len(keys) < len(papers):
            continue
        evidence, best, own = 0.0, 0, 0
        for name, group in papers.items():
            scores = [
                ((p & keys[name]).bit_count(), (p & own_keys[name]).bit_count(), p.bit_count()) for p in group
            ]
            # Students with one paper fall for the same wrong options, so they are not independent witnesses.
            evidence += fmean(_log_odds(*score, chance) for score in scores) * sqrt(len(group))
            best, own = best + sum(s[0] for s in scores), own + sum(s[1] for s in scores)
        fits.append((evidence, path, best, own))
    if not fits or max(fits)[0] < log(_SET_ODDS * len(fits)):
        return None
    _, path, best, own = max(fits)
    return Message(
        "These answers fit another set better: {best} of {total} are right by {path}, and {own} by this set. "
        "If they belong to it, give that file to `toukei grade` in place of the folder.",
        best=best,
        total=len(students) * saved.count,
        path=path,
        own=own,
    )


def _looks_like_guessing(papers: Sequence[tuple[int, int]], chance: float) -> bool:
    """Each paper is its score and its number of answers."""
    total = sum(answered for _, answered in papers)
    if sum(score for score, _ in papers) > (chance + _GUESSING_MARGIN) * total:
        return False
    evidence = total * log(chance) - sum(_log_likelihood(*paper, chance) for paper in papers)
    return total >= _ENOUGH_ANSWERS or evidence >= log(_GUESSING_ODDS)


def _log_odds(other_score: int, own_score: int, answered: int, chance: float) -> float:
    """The log of the Bayes factor for another key against the student's own."""
    return _log_likelihood(other_score, answered, chance) - _log_likelihood(own_score, answered, chance)


@lru_cache(maxsize=4096)
def _log_likelihood(score: int, answered: int, chance: float) -> float:
    """The log of the chance of one particular paper with this score, averaged over abilities."""
    abilities = (chance + (1 - chance) * (step + 0.5) / _ABILITY_STEPS for step in range(_ABILITY_STEPS))
    terms = [score * log(p) + (answered - score) * log((1 - p) / (1 / chance - 1)) for p in abilities]
    largest = max(terms)
    return largest + log(fmean(exp(term - largest) for term in terms))


def _chance(saved: SavedSet) -> float:
    """The share of right answers that guessing gives."""
    return fmean(1 / len(question.options) for question in saved.versions[0].questions)


def _key_bits(version: SavedVersion) -> int:
    return _bits([question.answer for question in version.questions])


def _bits(choices: Sequence[int | None]) -> int:
    """A byte for each question and a bit for its option, so that one AND marks a paper by any key."""
    return int.from_bytes(bytes([1 << choice if choice else 0 for choice in choices]))
