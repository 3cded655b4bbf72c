"""How a wrong option is explained, as feedback and in a key."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import takewhile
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


def explanations(question: Question) -> Iterator[Explanation]:
    """All that the wrong options' feedback says of mistakes. What several options share comes once."""
    marks: dict[Block, str] = {}
    names: dict[Block, str] = {}
    for mark, option in question.marked_options:
        blocks = [] if option is question.key else _about_mistakes(option.feedback, question.lang)
        for block in dict.fromkeys(blocks):
            marks[block] = marks.get(block, "") + mark
        if blocks:
            names.setdefault(blocks[0], option.mistake_name)
    groups: list[list[Block]] = []
    for block in marks:
        if groups and marks[block] == marks[groups[-1][0]] and not _label(block):
            groups[-1].append(block)
        else:
            groups.append([block])
    for group in sorted(groups, key=lambda group: _label(group[0])):
        yield Explanation(marks[group[0]], names.get(group[0], ""), tuple(group))


def _label(block: Block) -> str:
    """The blank or statement that a paragraph is about."""
    return block.label if isinstance(block, Prose) else ""


def named_blocks(explanation: Explanation, tr: Translator) -> Blocks:
    """The mistake's name and the explanation, in one paragraph if it can be, so as to hang from one label."""
    blocks = explanation.blocks
    paragraphs = [block for block in blocks if isinstance(block, Prose)]
    if len(paragraphs) == len(blocks):
        parts = [part for p in paragraphs for part in (" ", *([p.label, " "] if p.label else []), *p.line)]
        blocks = (Prose(tuple(parts[1:])),)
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
