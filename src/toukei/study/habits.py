"""The named mistakes that a candidate keeps making, and questions that tempt them again."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from toukei.bank.bank import Bank
from toukei.bank.loading.entry import TemplateEntry
from toukei.bank.loading.syllabus import in_language
from toukei.bank.rng import derive_seed
from toukei.bank.selection import SEED_RANGE, choose_templates
from toukei.i18n import Lang
from toukei.question.blocks import Blocks
from toukei.question.model import Question
from toukei.study.record import Record
from toukei.study.state import HabitState, Ledger

_CURED = 0.25
"""A slip made once falls below this strength after three right answers that offered it."""
_SEEDS_TRIED = 40

Draw = Callable[[TemplateEntry, int, Lang], tuple[Question, ...]]


class Habit(NamedTuple):
    """A mistake, made ``made`` times of the ``offered`` times that it could have been."""

    mistake: str
    name: str
    advice: Blocks
    made: int
    offered: int
    topics: tuple[str, ...]


def habits(record: Record, bank: Bank, lang: Lang, limit: int) -> list[Habit]:
    """The strongest first. One that is no longer being made sinks, and then leaves."""
    with record.transaction() as db:
        states = Ledger(db).read_all(HabitState)
    ranked = sorted(states.items(), key=lambda pair: (-pair[1].strength, -pair[1].made))
    return [
        _habit(mistake, state, bank, lang) for mistake, state in ranked[:limit] if state.strength > _CURED
    ]


def _habit(mistake: str, state: HabitState, bank: Bank, lang: Lang) -> Habit:
    from toukei.bank.template.mistakes import advice  # late: the home screen needs no compiler

    entry = bank.mistakes.get(mistake)
    name = in_language(entry.name, lang) if entry else state.name or mistake
    told = advice(entry, lang) if entry else ()
    return Habit(mistake, name, told, state.made, state.offered, tuple(state.topics))


def tempting(bank: Bank, draw: Draw, mistake: str, count: int, seed: int, lang: Lang) -> Iterator[Question]:
    """Questions in which the mistake is one of the five options, from different topics in turn.

    A template that lists the mistake does not offer it in every draw; one that never does is dropped.
    """
    entries = [entry for entry in bank.entries.values() if mistake in entry.mistakes]
    entries = [entry for entry in entries if not entry.beyond] or entries
    waiting = list(dict.fromkeys(choose_templates(entries, sum(entry.parts for entry in entries), seed)))
    found = 0
    while waiting and found < count:
        entry = waiting.pop(0)
        if question := _offering(draw, entry, mistake, derive_seed(seed, found), lang):
            found += 1
            waiting.append(entry)
            yield question


def _offering(draw: Draw, entry: TemplateEntry, mistake: str, seed: int, lang: Lang) -> Question | None:
    for attempt in range(_SEEDS_TRIED):
        if not (parts := draw(entry, derive_seed(seed, attempt) % SEED_RANGE, lang)):
            break
        for question in parts:
            if any(option.mistake == mistake for option in question.options):
                return question
    return None
