"""Choosing which templates make up a run of questions, and their seeds."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from toukei.bank.loading.template_entry import TemplateEntry
from toukei.bank.rng import Rng, derive_seed

SEED_RANGE = 10**8
"""Derived seeds stay short enough to be typed from a printed key."""


def fresh_seed() -> int:
    """A seed for a run that was not given one."""
    from secrets import randbelow

    return randbelow(SEED_RANGE)


def split_code(text: str) -> tuple[str, int | None]:
    """The template and the seed of a question's code. A template's id alone has no seed.

    >>> split_code("own/mean@１２"), split_code("own/mean")
    (('own/mean', 12), ('own/mean', None))
    """
    code = re.fullmatch(r"(.+)[@＠](\d{1,20})", text.strip())
    return (code[1], int(code[2])) if code else (text, None)


def choose_templates(
    entries: Sequence[TemplateEntry], count: int, seed: int, *, keep_order: bool = False
) -> list[TemplateEntry]:
    """Templates that make at least ``count`` questions, repeating one only when all have been used.

    Topics take turns. A multi-part problem overshoots only if no unused template fits; cut it short then.
    """
    chosen: list[TemplateEntry] = []
    waiting: list[TemplateEntry] = []
    rng = Rng("lineup", seed)
    while count > 0:
        waiting = waiting or (list(entries) if keep_order else _interleave_topics(entries, rng))
        entry = waiting.pop(next((i for i, entry in enumerate(waiting) if entry.parts <= count), 0))
        chosen.append(entry)
        count -= entry.parts
    return chosen


def prefer_copies(entries: Iterable[TemplateEntry]) -> list[TemplateEntry]:
    """The entries, with a tutor's reworded copy in place of its original. Of several, the last stays."""
    entries = list(entries)
    kept = {entry.original: entry for entry in sorted(entries, key=lambda entry: bool(entry.copy_of))}
    return [entry for entry in entries if kept[entry.original] is entry]


def derive_seeds(entries: Iterable[TemplateEntry], seed: int, version: str = "A") -> Iterator[int]:
    """A seed for each of the entries. It depends on the template, not on its neighbours."""
    uses: Counter[str] = Counter()
    for entry in entries:
        uses[entry.id] += 1
        yield derive_seed(seed, version, entry.id, uses[entry.id]) % SEED_RANGE


def _interleave_topics(entries: Sequence[TemplateEntry], rng: Rng) -> list[TemplateEntry]:
    """The entries in random order, with one of each topic before a second of any."""
    turns: Counter[str] = Counter()

    def turn(entry: TemplateEntry) -> int:
        turns[entry.topic] += 1
        return turns[entry.topic]

    return sorted(rng.shuffled(sorted(entries, key=lambda entry: entry.id)), key=turn)
