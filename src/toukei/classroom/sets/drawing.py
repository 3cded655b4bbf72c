"""Drawing the questions of a set, so that no two versions share their numbers."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

import msgspec

from toukei.bank.bank import Bank
from toukei.bank.errors import TemplateError
from toukei.bank.loading.entry import TemplateEntry
from toukei.bank.loading.syllabus import chapter_key
from toukei.bank.selection import derive_seeds
from toukei.classroom.sets.problem_set import ProblemSet, ProgressCallback, Version
from toukei.classroom.sets.request import SetRequest
from toukei.classroom.sets.selection import choose, without
from toukei.classroom.sets.stored_names import mistake_names, topic_names
from toukei.classroom.spreadsheets.people import Person
from toukei.classroom.spreadsheets.rows import letters
from toukei.classroom.words import WORDS
from toukei.language import tr
from toukei.question.model import Question
from toukei.render.plain.inline import one_line, printable
from toukei.render.question_data import question_data

TRIES = 30
"""Draws that may all repeat earlier numbers before a template is taken to have run out."""

_NEW, _IN_ANOTHER_VERSION, _IN_THIS_VERSION = range(3)
_NUMBER = re.compile(rb'"-?[0-9]')


class _Drawn(NamedTuple):
    data: list[msgspec.Raw]
    questions: Sequence[Question]


def make_set(
    bank: Bank, request: SetRequest, progress: ProgressCallback | None = None, *, data_only: bool = False
) -> ProblemSet:
    """The set that was asked for. With ``data_only`` it can be written as JSON alone."""
    return _Dealer(bank, request, progress, data_only).deal()


class _Dealer:
    """Works one template at a time, so that a failure costs only that template's draws."""

    def __init__(
        self, bank: Bank, request: SetRequest, progress: ProgressCallback | None, data_only: bool
    ) -> None:
        self.bank, self.request, self.progress, self.data_only = bank, request, progress, data_only
        self.places = choose(bank, request, data_only=data_only)
        self.names = [letters(index) for index in range(request.version_count)]
        self.drawn: dict[TemplateEntry, list[list[_Drawn]]] = {}
        """By template, version and use."""
        self.failed: dict[TemplateEntry, TemplateError] = {}
        self.ran_out: set[str] = set()
        self.topics: set[str] = set()
        self.mistakes: set[str] = set()
        self.done = 0

    def deal(self) -> ProblemSet:
        while fault := self._draw_all():
            self.places = without(self.places, self.failed, self.request.seed)
            if not self.places:
                raise fault
        request, words = self.request, WORDS[self.request.lang]
        return ProblemSet(
            title=one_line(request.title).strip() or words["mock" if request.exam else "problems"],
            instructions=printable(request.instructions).strip() or (words["time"] if request.exam else ""),
            lang=request.lang,
            seed=request.seed,
            versions=[self._version(index) for index in range(len(self.names))],
            topics={topic: topic_names(self.bank, topic) for topic in sorted(self.topics)},
            chapters={c: topic_names(self.bank, c) for c in sorted(set(map(chapter_key, self.topics)))},
            mistakes={slip: mistake_names(self.bank, slip) for slip in sorted(self.mistakes)},
            separate_tables=request.separate_tables,
            notes=self._notes(),
        )

    def _draw_all(self) -> TemplateError | None:
        for entry, uses in Counter(place.entry for place in self.places).items():
            if entry not in self.drawn or len(self.drawn[entry][0]) != uses:
                try:
                    self.drawn[entry] = list(self._draw(entry, uses))
                except TemplateError as fault:
                    self.failed[entry] = fault
                    return fault
        return None

    def _draw(self, entry: TemplateEntry, uses: int) -> Iterator[list[_Drawn]]:
        """The template's questions for each version. None depends on another template or a later version."""
        last_seen: dict[int, str] = {}
        tolerated = _NEW
        supply = [entry] * (uses * TRIES)
        for name in self.names:
            stream = derive_seeds(supply, self.request.seed, name)
            version = []
            for _ in range(uses):
                candidates = []
                for seed in islice(stream, TRIES):
                    parts = self.bank.template(entry).draw(seed).questions(self.request.lang, typed=False)
                    mark = _fingerprint(parts)
                    seen_in = last_seen.get(mark)
                    repeat = _IN_THIS_VERSION if seen_in == name else _IN_ANOTHER_VERSION if seen_in else _NEW
                    candidates.append((repeat, mark, parts))
                    if repeat <= tolerated:
                        break
                repeat, mark, parts = min(candidates, key=lambda candidate: candidate[0])
                if repeat > tolerated:
                    tolerated = repeat
                    self.ran_out.add(entry.id)
                last_seen[mark] = name
                version.append(self._keep(parts))
            yield version

    def _keep(self, parts: Sequence[Question]) -> _Drawn:
        for question in parts:
            self.topics.add(question.topic)
            self.mistakes.update([option.mistake for option in question.options if option.mistake])
        self.done += 1
        if self.progress:
            self.progress("questions", min(1, self.done / (len(self.places) * len(self.names))))
        data = [msgspec.Raw(msgspec.json.encode(question_data(question), enc_hook=str)) for question in parts]
        return _Drawn(data, () if self.data_only else parts)

    def _version(self, index: int) -> Version:
        students = self.request.students
        version = Version(self.names[index], students[index] if students else Person(""), [], [])
        waiting = {entry: iter(versions[index]) for entry, versions in self.drawn.items()}
        for place in self.places:
            drawn = next(waiting[place.entry])
            version.data.extend(drawn.data[: place.parts])
            version.questions.extend(drawn.questions[: place.parts])
        return version

    def _notes(self) -> list[str]:
        notes = [
            tr(
                f"{entry.id} をすべての版で差し替えました: {fault}",
                f"Replaced `{entry.id}` in every version: {fault}",
            )
            for entry, fault in self.failed.items()
        ]
        if self.ran_out:
            names = ", ".join(sorted(self.ran_out)[:5]) + (" …" if len(self.ran_out) > 5 else "")
            notes.append(
                tr(
                    f"数値の組合せが足りず、同じ問が重複します: {names}",
                    f"Too few different questions, so some repeat: {names}",
                )
            )
        return notes


def _fingerprint(parts: Sequence[Question]) -> int:
    """The same for two draws with the same numbers or, from a pool or with no numbers, that ask the same."""
    first = parts[0]
    given = msgspec.json.encode(first.given, enc_hook=str)
    if _NUMBER.search(given) and first.style not in ("sentence", "statements"):
        return hash(given)
    options = [option.body for option in first.options] if first.style in ("sentence", "chart") else []
    return hash((first.shared, first.text, frozenset(options)))
