"""Choosing the templates of a mock exam, in the real exam's mix of chapters, styles and levels."""

from collections import Counter
from collections.abc import Container, Mapping, Sequence
from itertools import accumulate
from typing import TYPE_CHECKING, Any

from toukei.bank.loading.syllabus import Chapter, Topic
from toukei.bank.loading.template_entry import TemplateEntry
from toukei.bank.rng import Rng
from toukei.bank.selection import prefer_copies
from toukei.errors import ToukeiError
from toukei.i18n import Message

if TYPE_CHECKING:
    from toukei.bank.bank import Bank

QUESTIONS = 35
MINUTES = 90
PASS_MARK = 60
STYLE_RANGES = {
    "number": (11, 14),
    "statements": (5, 7),
    "sentence": (4, 6),
    "blanks": (4, 6),
    "formula": (2, 4),
    "chart": (2, 4),
    "interval": (1, 3),
}
"""Estimates from past papers."""
LEVEL_RANGES = {1: (7, 10), 2: (18, 22), 3: (5, 8)}
"""Aimed at, so that papers are about equally hard; a bank that cannot meet them still gives a paper."""

KIND_RANGES = {"real_data": (4, 10), "regression_output": (2, 4)}
"""How many questions are on real data, and on a program's output. These come before the levels."""

_SWAPS_IN_TOPIC = 1500
_SWAPS = 6000


def choose_mock_templates(bank: "Bank", seed: int, avoid: Container[str] = ()) -> list[TemplateEntry]:
    """35 different stand-alone templates in syllabus order. ``derive_seeds`` gives their seeds.

    A template in ``avoid`` is taken only where its topic, or the mix of styles, leaves no other.
    """
    rng = Rng("paper", seed)
    topic_pools: dict[str, list[TemplateEntry]] = {}
    for entry in sorted(prefer_copies(filter(fits_exam, bank.entries.values())), key=lambda entry: entry.id):
        topic_pools.setdefault(entry.topic, []).append(entry)
    paper: list[TemplateEntry] = []
    chapter_pools: dict[str, list[TemplateEntry]] = {}
    for chapter, count in _chapter_counts(bank, rng):
        topics = [topic for topic in chapter.topics if topic.weight > 0 and topic.id in topic_pools]
        in_chapter = [entry for topic in topics for entry in topic_pools[topic.id]]
        if len(in_chapter) < count:
            raise _too_small(
                Message(
                    "it needs {count} stand-alone templates in `{chapter}` and has {found}",
                    count=count,
                    chapter=chapter.id,
                    found=len(in_chapter),
                )
            )
        paper += _from_chapter(topics, count, topic_pools, rng)
        chapter_pools |= {topic.id: in_chapter for topic in topics}
    if len(paper) != QUESTIONS:
        raise ToukeiError(
            Message(
                "the syllabus's sections weigh {total} questions; a mock exam has {count}",
                total=len(paper),
                count=QUESTIONS,
            )
        )
    _balance(paper, topic_pools, chapter_pools, rng, avoid)
    order = {topic.id: i for i, topic in enumerate(t for c in bank.chapters.values() for t in c.topics)}
    return sorted(paper, key=lambda entry: (order[entry.topic], entry.level, entry.id))


def half_of(paper: Sequence[TemplateEntry]) -> list[TemplateEntry]:
    """Every other question of a paper, which keeps its mix of chapters."""
    return list(paper[::2])


def minutes_for(questions: int) -> int:
    """The time allowed for a whole paper, or for half of one."""
    return MINUTES if questions > (QUESTIONS + 1) // 2 else MINUTES // 2


def fits_exam(entry: TemplateEntry) -> bool:
    """Whether a template stands alone and stays within the syllabus."""
    return entry.parts == 1 and not entry.beyond


def _chapter_counts(bank: "Bank", rng: Rng) -> list[tuple[Chapter, int]]:
    """How many questions each chapter supplies."""
    counts: list[tuple[Chapter, int]] = []
    for section in bank.sections.values():
        chapters = [c for c in bank.chapters.values() if c.section == section.id and c.weight > 0]
        shares = _apportion([chapter.weight for chapter in chapters], round(section.weight), rng)
        counts += zip(chapters, shares, strict=True)
    return counts


def _apportion(weights: Sequence[float], count: int, rng: Rng) -> list[int]:
    """Systematic sampling: each gets its share rounded up or down, and on average exactly its share."""
    start, ends = rng.uniform(), list(accumulate(weights))
    cuts = [min(count, int(round(end / ends[-1] * count, 9) + start)) for end in ends]
    return [high - low for low, high in zip([0, *cuts], cuts, strict=False)]


def _from_chapter(
    topics: Sequence[Topic], count: int, topic_pools: Mapping[str, list[TemplateEntry]], rng: Rng
) -> list[TemplateEntry]:
    """``count`` templates of one chapter, shared among its topics by weight."""
    topics = rng.shuffled(topics)  # In a fixed order, neighbours would never share a paper.
    shares = _apportion([topic.weight for topic in topics], count, rng)
    chosen = [
        e for t, share in zip(topics, shares, strict=True) for e in rng.sample(topic_pools[t.id], share)
    ]
    spare = [entry for topic in topics for entry in topic_pools[topic.id] if entry not in chosen]
    return chosen + rng.sample(spare, count - len(chosen))


def _balance(
    paper: list[TemplateEntry],
    topic_pools: Mapping[str, list[TemplateEntry]],
    chapter_pools: Mapping[str, list[TemplateEntry]],
    rng: Rng,
    avoid: Container[str],
) -> None:
    """Swap templates until styles, kinds and levels are in range: within a topic, or else a chapter."""
    styles: Counter[str] = Counter(entry.style for entry in paper)
    levels = Counter(entry.level for entry in paper)

    kinds = Counter(kind for entry in paper for kind in KIND_RANGES if getattr(entry, kind))
    offered = {
        kind for pool in topic_pools.values() for e in pool for kind in KIND_RANGES if getattr(e, kind)
    }
    kinds["avoided"] = sum(entry.id in avoid for entry in paper)
    kind_ranges = {kind: KIND_RANGES[kind] for kind in offered}

    def distance_from_ranges() -> tuple[int, ...]:
        return (
            _excess(styles, STYLE_RANGES),
            _excess(kinds, kind_ranges),
            kinds["avoided"],
            _excess(levels, LEVEL_RANGES),
        )

    def exchange(old: TemplateEntry, new: TemplateEntry) -> None:
        styles[old.style] -= 1
        styles[new.style] += 1
        levels[old.level] -= 1
        levels[new.level] += 1
        kinds["avoided"] += (new.id in avoid) - (old.id in avoid)
        for kind in offered:
            kinds[kind] += getattr(new, kind) - getattr(old, kind)

    best = distance_from_ranges()
    for swap in range(_SWAPS):
        if not any(best) or (swap >= _SWAPS_IN_TOPIC * 2 and not any(best[:2]) and best[2]):
            return
        in_topic = swap < _SWAPS_IN_TOPIC or swap % 2 == 0
        old = paper[place := rng.below(len(paper))]
        if (new := rng.choice((topic_pools if in_topic else chapter_pools)[old.topic])) in paper:
            continue
        exchange(old, new)
        # Leaving the topic bends the weights, so it has to gain something.
        tried = distance_from_ranges()
        # Some mixes of styles are reached only by way of a swap that gains nothing itself.
        is_way_out = swap >= _SWAPS_IN_TOPIC * 2 and 0 < tried[0] <= best[0]
        if tried < best or (in_topic and tried == best) or is_way_out:
            paper[place], best = new, tried
        else:
            exchange(new, old)
    for style, (low, high) in STYLE_RANGES.items():
        if not low <= styles[style] <= high:
            raise _too_small(
                Message(
                    "its chapters cannot supply {low} to {high} `{style}` questions",
                    low=low,
                    high=high,
                    style=style,
                )
            )


def _excess(counts: Counter[Any], ranges: Mapping[Any, tuple[int, int]]) -> int:
    return sum(max(low - counts[key], counts[key] - high, 0) for key, (low, high) in ranges.items())


def _too_small(reason: Message) -> ToukeiError:
    return ToukeiError(Message("the bank is too small for a mock exam: {reason}", reason=reason))
