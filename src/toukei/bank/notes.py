"""A topic's note: a text file with a `# ja` section and an `# en` one, marked up like any other text."""

import re
from pathlib import Path

from toukei.bank.expr.calls import MAY_CHART
from toukei.bank.expr.scope import Clock, Scope
from toukei.bank.faults import Where
from toukei.bank.rng import Rng
from toukei.bank.schema import Pair
from toukei.bank.source import located, read_text
from toukei.bank.text.writer import Text
from toukei.question.blocks import Blocks
from toukei.question.model import Lang

_SECTION = re.compile(r"^# (ja|en) *\n(.*?)(?=^# (?:ja|en) *$|\Z)", re.MULTILINE | re.DOTALL)


def read_note(path: Path, lang: Lang) -> Blocks:
    """The note in one language. A file without sections serves for both."""
    content = read_text(path).replace("\r\n", "\n")
    sections = {
        match[1]: located(match[2], Where(str(path), content.count("\n", 0, match.start(2)) + 1))
        for match in _SECTION.finditer(content)
    }
    return write(
        Text(Pair(**sections) if sections else located(content, Where(str(path), 1)), {MAY_CHART: ""}), lang
    )


def write(text: Text, lang: Lang) -> Blocks:
    """A text that depends on no draw."""
    scope = Scope({}, Rng(), Clock())
    scope.lang = lang
    return text.blocks(scope)
