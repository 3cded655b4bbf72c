"""Getting a printable question from its documented plain text, which is all that a format 1 set stores."""

import re
from collections.abc import Sequence
from itertools import groupby, takewhile
from typing import Any

import msgspec
from msgspec import Struct
from rich.cells import cell_len

from toukei.bank.bank import Bank
from toukei.classroom.sets.storage.set_file import SavedSet
from toukei.errors import ToukeiError
from toukei.i18n import Lang
from toukei.question.blocks import Block, Blocks, FixedWidthText, Prose
from toukei.question.model import Option, Question, Style
from toukei.render.json_and_text import question_data
from toukei.render.plain.blocks import WIDTH

_ALL_TABLES = ("chi2", "f", "normal", "t")
_ALIGNED = re.compile(r"^ |  |^\S+ ?\||[\u2500-\u259f\u2800-\u28ff]")
"""The signs of a line of a table or a chart: padding, an axis, a rule or braille dots."""
_SENTENCE_END = re.compile(r"[。？?.]$")


class PlainOption(Struct, frozen=True):
    """An option of a PlainQuestion."""

    text: str
    values: tuple[str, ...] = ()
    mistake: str | None = None
    feedback: str = ""


class PlainQuestion(Struct, frozen=True):
    """A question as ``toukei show --format json`` prints it."""

    code: str
    template: str
    topic: str
    level: int
    style: Style
    text: str
    options: tuple[PlainOption, ...]
    answer: int
    group: str | None = None
    given: dict[str, Any] = {}
    solution: str = ""

    @property
    def seed(self) -> int:
        """The seed in its code."""
        digits = self.code.rpartition("@")[2][:20]
        return int(digits) if digits.isdecimal() else 0

    def asks_the_same_as(self, other: "PlainQuestion") -> bool:
        """Whether the two are the same on a paper, with the same answer. Their solutions may differ."""
        first, second = ((q.text, [o.text for o in q.options], q.answer) for q in (self, other))
        return first == second


def from_template(parts: Sequence[PlainQuestion], lang: Lang, bank: Bank) -> Sequence[Question] | None:
    """A problem's parts drawn again; None unless its template still gives these very questions."""
    if (entry := bank.entries.get(parts[0].template)) is None:
        return None
    try:
        drawn = bank.questions(entry, parts[0].seed, lang)[: len(parts)]
    except ToukeiError:
        return None
    encoded = msgspec.json.encode(list(map(question_data, drawn)), enc_hook=str)
    now = msgspec.json.decode(encoded, type=list[PlainQuestion])
    return drawn if len(now) == len(parts) and all(map(PlainQuestion.asks_the_same_as, now, parts)) else None


def from_plain_text(parts: Sequence[PlainQuestion], saved: SavedSet) -> list[Question]:
    """A problem's parts rebuilt from their text. It names no statistical tables, so they get them all."""
    texts = [text_blocks(part.text) for part in parts]
    shared = _common_opening(texts) if len(parts) > 1 else ()
    return [
        Question(
            template=part.template,
            seed=part.seed,
            topic=part.topic,
            level=part.level,
            style=part.style,
            lang=saved.lang,
            given=part.given,
            shared=shared,
            text=text[len(shared) :],
            options=tuple(_option_from_text(option, saved) for option in part.options),
            answer=part.answer,
            solution=text_blocks(part.solution),
            group=part.group,
            part=number if shared else 0,
            tables=_ALL_TABLES,
        )
        for number, (part, text) in enumerate(zip(parts, texts, strict=True), 1)
    ]


def text_blocks(text: str) -> Blocks:
    r"""Plain text as paragraphs, with the lines of its tables and charts kept at a fixed width.

    >>> text_blocks("Find the mean.\nx  1  2\ny  3  4")
    (Prose(line=('Find the mean.',), label=''), FixedWidthText(text='x  1  2\ny  3  4'))
    """
    blocks: list[Block] = []
    for are_sentences, run in groupby(text.split("\n"), key=_is_sentence):
        lines = list(run)
        if not are_sentences and len(lines) > 1 and any(map(_ALIGNED.search, lines)):
            blocks.append(FixedWidthText("\n".join(lines)))
        else:
            blocks += [Prose((line,)) for line in lines if line]
    return tuple(blocks)


def _is_sentence(line: str) -> bool:
    return cell_len(line) > WIDTH + 20 or (_SENTENCE_END.search(line) is not None and "  " not in line)


def _option_from_text(option: PlainOption, saved: SavedSet) -> Option:
    known = saved.mistakes.get(option.mistake or "")
    name = known.name.name(saved.lang) if known else ""
    return Option(text_blocks(option.text), option.values, option.mistake, name, text_blocks(option.feedback))


def _common_opening(texts: Sequence[Blocks]) -> Blocks:
    """The blocks that all the texts start with, short of the whole of any."""
    side_by_side = zip(*(text[:-1] for text in texts), strict=False)
    return tuple(blocks[0] for blocks in takewhile(lambda blocks: len(set(blocks)) == 1, side_by_side))
