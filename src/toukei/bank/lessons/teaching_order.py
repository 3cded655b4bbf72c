"""The topics in an order in which each comes after its prerequisites."""

from collections.abc import Mapping
from graphlib import CycleError, TopologicalSorter

from toukei.bank.loading.syllabus import Topic


class TeachingOrder:
    """The topics in order. A prerequisite that is unknown or closes a cycle is passed over; see ``check``."""

    def __init__(self, topics: Mapping[str, Topic]) -> None:
        self.requires: dict[str, tuple[str, ...]] = {}
        """Each topic's own prerequisites."""
        self.rests_on: dict[str, frozenset[str]] = {}
        """Each topic's prerequisites, and theirs in turn."""
        begun: set[str] = set()
        pending = list(topics)[::-1]
        while pending:
            topic = pending[-1]
            if topic not in begun:
                begun.add(topic)
                pending += [
                    name for name in reversed(topics[topic].requires) if name in topics and name not in begun
                ]
            elif pending.pop() not in self.requires:
                own = self.requires[topic] = tuple(
                    name for name in topics[topic].requires if name in self.requires
                )
                self.rests_on[topic] = frozenset(own).union(*(self.rests_on[name] for name in own))
        self.topics = list(self.requires)
        """In the syllabus's order, with a prerequisite brought forward to where it is first needed."""


def find_cycle(topics: Mapping[str, Topic]) -> list[str]:
    """Topics that require each other in a ring; none if there is no such ring."""
    try:
        TopologicalSorter({name: topic.requires for name, topic in topics.items()}).prepare()
    except CycleError as error:
        return list(error.args[1])
    return []
