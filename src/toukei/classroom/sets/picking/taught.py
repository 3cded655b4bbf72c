"""Leaving out the topics that a class has not been taught."""

from collections.abc import Iterable, Set

from toukei.bank.bank import Bank
from toukei.bank.lessons.teaching_order import TeachingOrder
from toukei.bank.loading.template_entry import TemplateEntry
from toukei.bank.loading.topic_names import find_topics


def teaching_order(bank: Bank) -> list[str]:
    """The exam's topics, each after those that it needs. A tutor's own chapters have no place in it."""
    return [topic for topic in TeachingOrder(bank.topics).topics if bank.chapter_of(topic).section]


def excluded_topics(bank: Bank, excluded: Iterable[str], up_to: str = "") -> frozenset[str]:
    """The topics that are named or in a chapter that is, and those that are taught after ``up_to``."""
    topics = _topics_in(bank, excluded)
    if up_to:
        order, last = teaching_order(bank), _topics_in(bank, [up_to])
        taught = max((place for place, topic in enumerate(order, 1) if topic in last), default=len(order))
        topics.update(order[taught:])
    return frozenset(topics)


def needs_any(bank: Bank, entry: TemplateEntry, topics: Set[str]) -> bool:
    """Whether a template is on one of these topics, in any of its parts."""
    return entry.topic in topics or any(bank.topic_id(topic) in topics for topic in entry.part_topics)


def _topics_in(bank: Bank, typed: Iterable[str]) -> set[str]:
    named = set(find_topics(typed, bank.chapters, bank.topics))
    return {topic for topic in bank.topics if topic in named or bank.chapter_of(topic).id in named}
