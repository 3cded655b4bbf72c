"""Chapters and topics as people name them: by id, or by the name that the screens show."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping

from toukei.bank.faults import suggest
from toukei.bank.syllabus import Chapter, Topic
from toukei.errors import ToukeiError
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
            _folded(name): id_ for id_, named in known.items() for name in (named.ja, named.en, id_) if name
        }
        for name in [text] if _folded(text) in ids else re.split("[,、，\u3000]+", text.strip(",、，")):
            if _folded(name) not in ids:
                raise _unknown(name, known, chapters)
            yield ids[_folded(name)]


def _folded(name: str) -> str:
    return "".join(unicodedata.normalize("NFKC", name).casefold().split())


def _unknown(name: str, known: Mapping[str, Chapter | Topic], chapters: Mapping[str, Chapter]) -> ToukeiError:
    partly = [named for named in known.values() if name.strip() and _folded(name) in _folded(named.ja)]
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
