"""Breaking text into lines of so many terminal cells, in Japanese and in English."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from typing import TypeAlias
from unicodedata import combining, east_asian_width

from rich.cells import cell_len, get_character_cell_size

Segment: TypeAlias = tuple[str, str]
"""A piece of text and its role, such as "math" or "axis", by which a front end picks its style."""

Segments: TypeAlias = list[Segment]
"""One line on the screen."""

RULE = "╌"
"""For rules and fraction bars. The solid ─ is of ambiguous width: many Japanese terminals draw it wide."""

SHORT_FORMULA = 24
"""An inline formula of up to so many cells stays on one line."""

# Kinsoku (JIS X 4051): what may not start a line, and what may not end one.
NO_START = frozenset(
    "、。，．・：；？！）」』】〕］｝〉》”’ー〜～々％℃ぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮヵヶ"
)
NO_END = frozenset("（「『【〔［｛〈《“‘([{")
_CLOSING = frozenset(",.:;?!)]}%")
_WORD = re.compile("[0-9A-Za-z０-９Ａ-Ｚａ-ｚ][0-9A-Za-z０-９Ａ-Ｚａ-ｚ]|[0-9０-９][．，][0-9０-９]")
_CIRCLED = re.compile("(?<=[①-⑳])(?! )")


def add_space_after_circled(text: str) -> str:
    """``text`` with a space after each circled number (①), whose glyph reaches into the next cell."""
    return _CIRCLED.sub(" ", text)


def extra_ambiguous_width(text: str) -> int:
    """The extra cells that ``text`` takes in a terminal that draws × ² σ Ⅰ ① wide."""
    return 0 if text.isascii() else sum(east_asian_width(c) == "A" and not combining(c) for c in text)


def can_hang(label: str) -> bool:
    """Whether a label is narrow enough to hang beside its paragraph in print, where ① is full-width."""
    return cell_len(label) + extra_ambiguous_width(label) <= 3


def pad_right(text: str, width: int) -> str:
    """``text`` with spaces after it, up to ``width`` cells."""
    return text + " " * (width - cell_len(text))


def wrap(segments: Sequence[Segment], width: int) -> list[Segments]:
    """``segments`` as one or more lines. Only the spaces at the ends of lines are dropped."""
    text, roles, unbreakable = _flatten(segments)
    lines = []
    start = 0
    while start < len(text):
        end = _line_end(text, unbreakable, start, width)
        kept = range(start, start + len(text[start:end].rstrip(" ")))
        if kept:
            lines.append(
                [
                    ("".join(text[i] for i in indices), role)
                    for role, indices in groupby(kept, roles.__getitem__)
                ]
            )
        start = len(text) - len(text[end:].lstrip(" "))
    return lines or [[]]


def _flatten(segments: Sequence[Segment]) -> tuple[str, list[str], set[int]]:
    """The whole text, each character's role, and the places inside short formulas."""
    text = ""
    roles: list[str] = []
    unbreakable: set[int] = set()
    for (piece, role), (following, _) in pairwise(
        [*(segment for segment in segments if segment[0]), ("", "")]
    ):
        piece = (
            add_space_after_circled(piece + " ")[:-1]
            if following.startswith(" ")
            else add_space_after_circled(piece)
        )
        if role == "math" and cell_len(piece) <= SHORT_FORMULA:
            unbreakable.update(range(len(text) + 1, len(text) + len(piece.rstrip(" "))))
        text += piece
        roles += [role] * len(piece)
    return text, roles, unbreakable


def _line_end(text: str, unbreakable: set[int], start: int, width: int) -> int:
    """The last good break that fits. When there is none, the rules give way one at a time."""
    limit, used = start, 0
    while limit < len(text):
        used += get_character_cell_size(text[limit]) + extra_ambiguous_width(text[limit])
        if used > width:
            break
        limit += 1
    while limit > start and cell_len(text[start:limit]) > width:  # an emoji can be wider than its parts
        limit -= 1
    if not text[limit:].strip(" "):
        return len(text)
    return next(_candidate_breaks(text, unbreakable, range(limit, start, -1)), max(limit, start + 1))


def _candidate_breaks(text: str, unbreakable: set[int], places: range) -> Iterator[int]:
    yield from (
        i for i in places if i not in unbreakable and _is_between_words(text, i) and _obeys_kinsoku(text, i)
    )
    yield from (i for i in places if _is_between_words(text, i) and _obeys_kinsoku(text, i))
    yield from (i for i in places if _obeys_kinsoku(text, i) and not _is_inside_word(text, i))
    yield from (i for i in places if _obeys_kinsoku(text, i))


def _is_between_words(text: str, i: int) -> bool:
    if " " in text[i - 1 : i + 1]:
        return True
    wide = 2 in (get_character_cell_size(text[i - 1]), get_character_cell_size(text[i]))
    return wide and text[i] not in _CLOSING and not _is_inside_word(text, i)


def _is_inside_word(text: str, i: int) -> bool:
    matches = (_WORD.match(text, start) for start in (max(i - 2, 0), i - 1))
    return any(match and match.end() > i for match in matches)


def _obeys_kinsoku(text: str, i: int) -> bool:
    last, first = text[:i].rstrip(" ")[-1:], text[i:].lstrip(" ")[:1]
    return last not in NO_END and first not in NO_START and get_character_cell_size(text[i]) > 0
