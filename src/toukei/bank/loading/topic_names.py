"""Chapters and topics as people name them: by id, or by the name that the screens show."""

import re
from collections.abc import Container, Iterable, Iterator, Mapping
from functools import cached_property

from toukei.bank.errors import did_you_mean
from toukei.bank.loading.syllabus import Chapter, Topic
from toukei.errors import ToukeiError
from toukei.i18n import Message
from toukei.text_folding import fold_text


class TopicNames:
    """Finds the topic or chapter that a template means by `topic:`, which can be an id or a name."""

    def __init__(self, known: Iterable[Chapter | Topic] = (), bundled_ids: Container[str] = ()) -> None:
        # Where two share a name, a bundled one comes first, and a topic before a chapter.
        self._known = sorted(known, key=lambda x: (x.id not in bundled_ids, isinstance(x, Chapter), x.id))
        self._ids = {named.id for named in self._known}

    def id_of(self, topic: str) -> str:
        """The id for an id, or for a name in either language. Any other text is returned as it is."""
        return topic if topic in self._ids else self._ids_by_name.get(fold_text(topic), topic)

    @cached_property
    def _ids_by_name(self) -> dict[str, str]:
        return {fold_text(name): x.id for x in reversed(self._known) for name in (x.ja, x.en) if name}


def find_topics(
    typed: Iterable[str], chapters: Mapping[str, Chapter], topics: Mapping[str, Topic]
) -> Iterator[str]:
    """The ids of the topics and chapters that a user typed, singly or with commas between."""
    known: dict[str, Chapter | Topic] = {**topics, **chapters}
    for text in typed:
        if text in known:
            yield text
            continue
        ids = {
            fold_text(name): id_ for id_, named in known.items() for name in (named.ja, named.en, id_) if name
        }
        for name in [text] if fold_text(text) in ids else re.split("[,、，\u3000]+", text.strip(",、，")):
            if fold_text(name) not in ids:
                raise _unknown(name, known, chapters)
            yield ids[fold_text(name)]


def _unknown(name: str, known: Mapping[str, Chapter | Topic], chapters: Mapping[str, Chapter]) -> ToukeiError:
    partly = [named for named in known.values() if name.strip() and fold_text(name) in fold_text(named.ja)]
    lines = [
        Message.join([f"\n  {named.id}  ", _name_for_reader(named)])
        for named in partly[:15] or chapters.values()
    ]
    hint = did_you_mean(name, known, Message.join([Message("Choose from:"), *lines]))
    return ToukeiError(Message("there is no topic or chapter `{name}`. {hint}", name=name, hint=hint))


def _name_for_reader(named: Chapter | Topic) -> Message:
    """Each language's text prints its own field, and cuts the other to no characters."""
    return Message.in_context(
        "the name in the reader's language", "{en}{ja:.0}", en=named.name("en"), ja=named.name("ja")
    )
