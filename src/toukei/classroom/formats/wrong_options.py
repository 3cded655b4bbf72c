"""How a wrong option is explained, as feedback and in a key."""

from collections.abc import Iterator

from toukei.i18n import Translator
from toukei.question.blocks import Blocks, Prose, add_label
from toukei.question.model import Option, Question


def option_feedback(option: Option, tr: Translator) -> Blocks:
    """What to tell whoever chose an option: the mistake's name, then the feedback."""
    if not option.mistake_name:
        return option.feedback
    return add_label(option.feedback, "", tr("[{mistake}] ", mistake=option.mistake_name))


def explain_wrong_options(question: Question, tr: Translator) -> Iterator[Blocks]:
    """For a key, each named mistake under its option's mark."""
    named = [pair for pair in question.marked_options if pair[1].mistake]
    if question.has_own_feedback and question.style != "statements":
        yield from (add_label(_join_paragraphs(option_feedback(option, tr)), mark) for mark, option in named)
        return
    # The solution has already judged each statement, so on paper the names are enough.
    for name in dict.fromkeys(option.mistake_name for _, option in named):
        yield (Prose((name,), "".join(mark for mark, option in named if option.mistake_name == name)),)


def _join_paragraphs(blocks: Blocks) -> Blocks:
    """Paragraphs as one, so that all of them hang from one mark."""
    paragraphs = [block for block in blocks if isinstance(block, Prose)]
    if len(paragraphs) != len(blocks):
        return blocks
    parts = [part for p in paragraphs for part in (" ", *([p.label, " "] if p.label else []), *p.line)]
    return (Prose(tuple(parts[1:])),)
