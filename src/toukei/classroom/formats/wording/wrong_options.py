"""How a wrong option is explained, as feedback and in a key."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import pairwise, takewhile
from typing import NamedTuple

from toukei.i18n import Lang, Translator
from toukei.question.blocks import Block, Blocks, Prose, add_label
from toukei.question.model import Option, Question


class Explanation(NamedTuple):
    """One piece of a question's feedback, and the wrong options that it is given for."""

    marks: str
    mistake_name: str
    """Empty if no option is named after this piece."""
    blocks: Blocks


def option_feedback(option: Option, tr: Translator) -> Blocks:
    """What to tell whoever chose an option: the mistake's name, then the feedback."""
    if not option.mistake_name:
        return option.feedback
    return add_label(option.feedback, "", tr("[{mistake}] ", mistake=option.mistake_name))


def explain_wrong_options(question: Question, tr: Translator) -> Iterator[Blocks]:
    """For a key, each explanation under the marks of its options."""
    if question.has_own_feedback:
        for explanation in explanations(question):
            yield add_label(named_blocks(explanation, tr), explanation.marks)
        return
    # The solution has already judged each statement, so the names are enough.
    named = [(mark, option.mistake_name) for mark, option in question.marked_options if option.mistake]
    for name in dict.fromkeys(name for _, name in named):
        yield (Prose((name,), "".join(mark for mark, other in named if other == name)),)


def explanations(question: Question) -> list[Explanation]:
    """All that the wrong options' feedback says of mistakes. What several options share comes once."""
    marks: dict[Blocks, str] = {}
    names: dict[Blocks, str] = {}
    for number, (mark, option) in enumerate(question.marked_options, 1):
        if number != question.answer and (pieces := _pieces(_about_mistakes(option.feedback, question.lang))):
            names.setdefault(pieces[0], option.mistake_name)
            marks |= {piece: marks.get(piece, "") + mark for piece in pieces}
    found: list[Explanation] = []
    for piece, shared_by in marks.items():
        if found and found[-1].marks == shared_by and not _label(piece[0]):
            found[-1] = found[-1]._replace(blocks=found[-1].blocks + piece)
        else:
            found.append(Explanation(shared_by, names.get(piece, ""), piece))
    return sorted(found, key=lambda explanation: _label(explanation.blocks[0]))


def _pieces(blocks: list[Block]) -> list[Blocks]:
    """Each paragraph, with the formulas and figures that follow it."""
    starts = [i for i, block in enumerate(blocks) if not i or isinstance(block, Prose)]
    return [tuple(blocks[start:stop]) for start, stop in pairwise([*starts, len(blocks)])]


def _label(block: Block) -> str:
    """The blank or statement that a paragraph is about."""
    return block.label if isinstance(block, Prose) else ""


def named_blocks(explanation: Explanation, tr: Translator) -> Blocks:
    """The mistake's name and the explanation. Its opening paragraphs become one, to hang from one label."""
    opening = takewhile(lambda block: isinstance(block, Prose), explanation.blocks)
    paragraphs, blocks = [block for block in opening if isinstance(block, Prose)], explanation.blocks
    if paragraphs:
        parts = [part for p in paragraphs for part in (" ", *([p.label, " "] if p.label else []), *p.line)]
        blocks = (Prose(tuple(parts[1:])), *blocks[len(paragraphs) :])
    if not explanation.mistake_name:
        return blocks
    return add_label(blocks, "", tr("[{mistake}] ", mistake=explanation.mistake_name))


def _about_mistakes(feedback: Blocks, lang: Lang) -> list[Block]:
    """The feedback without what is said of fillers, which tells a tutor nothing."""
    checkpoint, filler = _filler_phrases(lang)
    return [
        block
        for block in takewhile(lambda block: block != Prose((checkpoint,)), feedback)
        if not isinstance(block, Prose)
        or not any(isinstance(span, str) and filler.fullmatch(span) for span in block.line)
    ]


@cache
def _filler_phrases(lang: Lang) -> tuple[str, re.Pattern[str]]:
    """The sentence after which a filler's feedback only quotes the solution, and what says that it is one."""
    tr = Translator(lang)
    sentences = (
        tr("No common mistake gives {value}.", value="NUMBER"),
        tr("No common mistake gives this value. The right one is {right}.", right="NUMBER"),
    )
    pattern = "|".join(re.escape(sentence).replace("NUMBER", r"\S+") for sentence in sentences)
    return tr("To find where your working went astray, compare it with this:"), re.compile(pattern)
