"""A topic's note: a text file with a `# ja` section and an `# en` one, marked up like any other text."""

import re
from pathlib import Path
from typing import NamedTuple

from toukei.bank.errors import Location
from toukei.bank.expr.calls import MAY_CHART
from toukei.bank.expr.scope import Scope
from toukei.bank.expr.time_limit import TimeLimit
from toukei.bank.loading.yaml_reader import read_text, with_location
from toukei.bank.rng import Rng
from toukei.bank.text.compiled_text import CompiledText
from toukei.i18n import Lang
from toukei.question.blocks import Blocks

_LANGUAGE_HEADING = re.compile(r"[#＃]+\s*(ja|en)\s*", re.IGNORECASE)
_HEADING = re.compile(r"#{1,6}\s+(\S.*)")
_BULLET = re.compile(r"^\s*\* ")


class _Section(NamedTuple):
    lang: str
    """Empty for what stands before the first language's heading."""
    location: Location
    lines: list[str]


def read_note(path: Path, lang: Lang) -> Blocks:
    """The note in one language, or else in the other. What is under neither heading serves for both."""
    opening, *sections = _sections(path)
    written = [section for section in sections if "".join(section.lines).strip()]
    chosen = [section for section in written if section.lang == lang] or written
    pieces = [with_location("\n".join(part.lines), part.location) for part in (opening, *chosen)]
    return constant_blocks(CompiledText([*pieces], {MAY_CHART: None}), lang)


def _sections(path: Path) -> list[_Section]:
    sections = [_Section("", Location(str(path), 1), [])]
    is_fenced = False
    for number, line in enumerate(re.split(r"\r\n?|\n", read_text(path)), 1):
        is_fenced ^= line.lstrip().startswith("```")
        if heading := _LANGUAGE_HEADING.fullmatch(line):
            sections.append(_Section(heading[1].lower(), Location(str(path), number + 1), []))
        else:
            sections[-1].lines.append(line if is_fenced else _from_markdown(line))
    return sections


def _from_markdown(line: str) -> str:
    """A Markdown heading as a bold line, and a list item with a star as one with a dash."""
    if heading := _HEADING.fullmatch(line):
        return f"**{heading[1].replace('**', '').strip()}**"
    return _BULLET.sub("- ", line)


def constant_blocks(text: CompiledText, lang: Lang) -> Blocks:
    """The blocks of a text that reads no drawn values."""
    scope = Scope({}, Rng(), TimeLimit())
    scope.lang = lang
    return text.blocks(scope)
