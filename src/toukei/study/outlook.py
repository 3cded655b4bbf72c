"""The bank's topics as they stand for the candidate today."""

from collections.abc import Mapping
from datetime import date
from typing import NamedTuple

from toukei.bank.bank import Bank
from toukei.bank.loading.entry import TemplateEntry
from toukei.bank.loading.syllabus import chapter_key
from toukei.study.ability import CHAPTER_VARIANCE, TOPIC_VARIANCE, Ability, Offset, Skill, skill_of
from toukei.study.record import Record
from toukei.study.schedule import due_day
from toukei.study.state import ChapterState, Ledger, Overall, TopicState

EXAM_DATE = "exam date"
_LEAST_WEIGHT = 0.1


class Standing(NamedTuple):
    """One topic."""

    id: str
    chapter: str
    section: str
    weight: float
    entries: list[TemplateEntry]
    """Its templates within the syllabus; it may have none."""
    state: TopicState
    offsets: tuple[Offset, Offset]
    """Its chapter's and its own."""
    skill: Skill
    due: int | None
    missed: list[TemplateEntry]
    """The templates to come back, longest waiting first."""

    @property
    def practice_weight(self) -> float:
        """Its weight in the exam, but never nothing: a tutor's own topic gets its turn too."""
        return max(self.weight, _LEAST_WEIGHT)

    @property
    def need(self) -> float:
        """The marks that there are to gain in it."""
        return self.practice_weight * (1 - self.skill.knows())


class Outlook(NamedTuple):
    """Everything that choosing and forecasting need, from one read of the record."""

    today: int
    overall: Overall
    ability: Ability
    topics: list[Standing]

    def due(self, days_ahead: int = 0) -> list[Standing]:
        """The topics whose review falls by then."""
        last = self.today + days_ahead
        return [t for t in self.topics if t.due is not None and t.due <= last and (t.entries or t.missed)]


def exam_date(record: Record) -> date | None:
    """The day of the real exam, if it has been set."""
    text = record.choice(EXAM_DATE)
    return date.fromisoformat(text) if text else None


def by_topic(bank: Bank) -> dict[str, list[TemplateEntry]]:
    """The templates that the coach picks from."""
    pools: dict[str, list[TemplateEntry]] = {}
    for entry in bank.entries.values():
        if not entry.beyond:
            pools.setdefault(entry.topic, []).append(entry)
    return pools


def look(record: Record, bank: Bank, pools: Mapping[str, list[TemplateEntry]], today: int) -> Outlook:
    """Read the record. The cost depends on the number of topics, not of answers or templates."""
    with record.transaction() as db:
        ledger, exam = Ledger(db), exam_date(record)
        overall, chapters, states = (
            ledger.read(Overall),
            ledger.read_all(ChapterState),
            ledger.read_all(TopicState),
        )
    ability, last_day = overall.ability.on(today), exam.toordinal() if exam else None
    standings = []
    for chapter in bank.chapters.values():
        for topic in chapter.topics:
            state = states.get(topic.id) or TopicState()
            wide = (chapters.get(chapter_key(topic.id)) or ChapterState()).offset.on(today, CHAPTER_VARIANCE)
            offsets = (wide, state.offset.on(today, TOPIC_VARIANCE))
            skill = skill_of(ability, *offsets, state.answered)
            missed = sorted((day, name) for name, (day, _) in state.missed.items() if name in bank.entries)
            due = due_day(topic.id, state.memory, today, last_day) if state.memory else None
            if missed and not missed[0][0] == today == last_day:  # The day after the exam is too late.
                again = missed[0][0] + 1
                due = min(due or again, again)
            named = (topic.id, chapter.id, chapter.section, topic.weight, pools.get(topic.id, []))
            waiting = [bank.entries[name] for _, name in missed]
            standings.append(Standing(*named, state, offsets, skill, due, waiting))
    return Outlook(today, overall, ability, standings)
