"""What a record holds, and the check that a kill has left it as it must be."""

import json
import math
from collections import Counter
from pathlib import Path
from typing import NamedTuple

from study.made_up import log_of, rows

from toukei.study import Record
from toukei.study.model.answer import Answer
from toukei.study.reports.home import unfinished_run


class BrokenPromise(Exception):
    """The record is not what the candidate had been told."""


class Holdings(NamedTuple):
    """What a step changes, in a form that can be foretold."""

    chosen: Counter[int | None]
    """How many answers in the log have each option."""
    marks: tuple[int | None, ...] | None
    """The answer sheet of the unfinished mock exam."""
    mocks_handed_in: int


class Findings(NamedTuple):
    """A record as it was found."""

    holdings: Holdings
    answers: set[Answer]
    papers: dict[str, list[str]]
    """The codes of each mock exam's questions, drawn or not."""
    place: int
    """Where the unfinished mock exam is open."""
    run_is_at: str
    """"question" or "feedback"; empty if no practice run is unfinished."""


def inspect(path: Path) -> Findings:
    """Open a record, which may change the file, and see that it agrees with itself."""
    with Record.open(path) as record:
        require(rows(record, "pragma_integrity_check") == [("ok",)], "SQLite finds damage")
        log, mock, run = log_of(record), record.mocks.unfinished(), unfinished_run(record)
        state = _derived_state(record)
        record.answers.rebuild_state()
        rebuilt = _derived_state(record)
        require(state.keys() == rebuilt.keys(), "the derived state has other rows than the log gives")
        for key, value in state.items():
            require(
                _agree(value, rebuilt[key]), f"the state of {key} is {value}; the log gives {rebuilt[key]}"
            )
        if run:
            require(len(record.answers.of_run(run.uid)) == run.right + run.wrong, "a run and the log differ")
        papers = {
            each.sitting.paper: [record.questions.get(row).code for row in each.question_rows]
            + [f"{question.template}@{question.seed}" for question in each.undrawn]
            for each in record.mocks.all()
        }
        chosen = Counter(answer.chosen for answer in log)
        return Findings(
            Holdings(chosen, mock and mock.sitting.chosen, len(record.mocks.scores())),
            set(log),
            papers,
            mock.sitting.place if mock else 0,
            "" if run is None else "feedback" if run.verdict else "question",
        )


def _derived_state(record: Record) -> dict[tuple[str, str], object]:
    return {(kind, key): json.loads(value) for kind, key, value in rows(record)}


def _agree(one: object, other: object) -> bool:
    """Equal, but for the last bits of a float: a browser's Python has another library of mathematics."""
    if isinstance(one, float) and isinstance(other, float):
        return math.isclose(one, other, rel_tol=1e-12, abs_tol=1e-14)
    if isinstance(one, dict) and isinstance(other, dict):
        return one.keys() == other.keys() and all(_agree(one[key], other[key]) for key in one)
    if isinstance(one, list) and isinstance(other, list):
        return len(one) == len(other) and all(map(_agree, one, other))
    return one == other


def check(before: Findings, after: Findings, allowed: list[Holdings]) -> None:
    """Nothing earlier has changed, and what is new is one of the allowed outcomes."""
    require(before.answers <= after.answers, "an earlier answer is lost or changed")
    require(before.papers.items() <= after.papers.items(), "a mock exam is lost, or has other questions")
    require(after.holdings in allowed, f"lost or doubled: found {after.holdings}, not one of {allowed}")


def require(holds: bool, otherwise: str) -> None:
    if not holds:
        raise BrokenPromise(otherwise)
