"""What the formats have in common: the printed tables, and how a wrong option is explained."""

from collections.abc import Collection, Iterator
from functools import cache
from typing import NamedTuple

from toukei.classroom.sets.problem_set import ProblemSet, Version
from toukei.classroom.words import WORDS
from toukei.i18n import Lang
from toukei.question.blocks import Blocks, Line, Math, Prose, Table, add_label
from toukei.question.model import OPTION_MARKS, Option, Question
from toukei.stats.distributions.printed_tables import F_AREAS, printed_table


class Appendix(NamedTuple):
    """A printed table, with how to read it."""

    title: str
    note: str
    table: Table


def appendices(names: Collection[str], lang: Lang) -> list[Appendix]:
    """These printed tables in the exam's order. F has two."""
    return [table for name in ("normal", "t", "chi2", "f") if name in names for table in _tables(name, lang)]


@cache
def _tables(name: str, lang: Lang) -> list[Appendix]:
    words = WORDS[lang]
    corner = Math({"normal": "u", "f": r"\nu_2 \setminus \nu_1"}.get(name, r"\nu \setminus \alpha"))
    note = words.get(f"{name} note", words["point note"])
    found = []
    for alpha, label in zip(F_AREAS, ("0.05", "0.025"), strict=True) if name == "f" else [(None, "")]:
        printed = printed_table(name, alpha)
        rows: list[tuple[Line, ...]] = [((corner,), *((column,) for column in printed.columns))]
        for row, cells in zip(printed.rows, printed.cells, strict=True):
            rows.append(tuple((cell,) for cell in (row, *cells)))
        found.append(Appendix(words[name].format(alpha=label), note, Table(tuple(rows))))
    return found


def diagnosis(option: Option, lang: Lang) -> Blocks:
    """What to tell whoever chose an option: the mistake's name, then the feedback."""
    if not option.mistake_name:
        return option.feedback
    name = f"【{option.mistake_name}】" if lang == "ja" else f"[{option.mistake_name}] "
    return add_label(option.feedback, "", name)


def wrong_options(question: Question) -> Iterator[Blocks]:
    """For a key, each named mistake under its option's mark."""
    named = [pair for pair in zip(OPTION_MARKS, question.options, strict=True) if pair[1].mistake]
    if question.style not in ("statements", "sentence"):
        yield from (add_label(_run_on(diagnosis(option, question.lang)), mark) for mark, option in named)
        return
    # The solution has already judged each statement, so the names are enough.
    for name in dict.fromkeys(option.mistake_name for _, option in named):
        yield (Prose((name,), "".join(mark for mark, option in named if option.mistake_name == name)),)


def _run_on(blocks: Blocks) -> Blocks:
    """Paragraphs as one, so that all of them hang from one mark."""
    paragraphs = [block for block in blocks if isinstance(block, Prose)]
    if len(paragraphs) != len(blocks):
        return blocks
    parts = [part for p in paragraphs for part in (" ", *([p.label, " "] if p.label else []), *p.line)]
    return (Prose(tuple(parts[1:])),)


def version_label(version: Version, lang: Lang) -> str:
    """The version's name, and its student's."""
    return f"{WORDS[lang]['version']} {version.name}" + (f"  {name}" if (name := version.owner.name) else "")


def by_place(problem_set: ProblemSet) -> Iterator[tuple[Question, ...]]:
    """For each number of the paper, that question in every version."""
    return zip(*(version.questions for version in problem_set.versions), strict=True)
