"""Chapters and topics as people name them: by id, or by the name that the screens show."""

import re
from collections.abc import Iterable, Iterator, Mapping

from toukei.bank.faults import suggest
from toukei.bank.syllabus import Chapter, Topic
from toukei.errors import ToukeiError
from toukei.folding import folded
from toukei.language import tr


def find_topics(
    typed: Iterable[str], chapters: Mapping[str, Chapter], topics: Mapping[str, Topic]
) -> Iterator[str]:
    """The id of each. Several can be typed as one, with commas between."""
    known: dict[str, Chapter | Topic] = {**topics, **chapters}
    for text in typed:
        if text in known:
            yield text
            continue
        ids = {
            folded(name): id_ for id_, named in known.items() for name in (named.ja, named.en, id_) if name
        }
        for name in [text] if folded(text) in ids else re.split("[,、，\u3000]+", text.strip(",、，")):
            if folded(name) not in ids:
                raise _unknown(name, known, chapters)
            yield ids[folded(name)]


def _unknown(name: str, known: Mapping[str, Chapter | Topic], chapters: Mapping[str, Chapter]) -> ToukeiError:
    partly = [named for named in known.values() if name.strip() and folded(name) in folded(named.ja)]
    listed = "".join(
        f"\n  {named.id}  {tr(named.ja, named.en)}" for named in partly[:15] or chapters.values()
    )
    hint = suggest(name, known) or tr("次の中から選べます:", "Choose from:") + listed
    return ToukeiError(
        tr(
            f"「{name}」という章やトピックはありません。{hint}",
            f"there is no topic or chapter `{name}`. {hint}",
        )
    )
