"""A topic's note: a text file with a `# ja` section and an `# en` one, marked up like any other text."""

import re
from pathlib import Path

from toukei.bank.errors import Location
from toukei.bank.expr.calls import MAY_CHART
from toukei.bank.expr.scope import Scope
from toukei.bank.expr.time_limit import TimeLimit
from toukei.bank.loading.schema import BilingualText
from toukei.bank.loading.yaml_reader import read_text, with_location
from toukei.bank.rng import Rng
from toukei.bank.text.compiled_text import CompiledText
from toukei.i18n import Lang
from toukei.question.blocks import Blocks

_SECTION = re.compile(r"^# (ja|en) *\n(.*?)(?=^# (?:ja|en) *$|\Z)", re.MULTILINE | re.DOTALL)


def read_note(path: Path, lang: Lang) -> Blocks:
    """The note in one language. A file without sections serves for both."""
    content = read_text(path).replace("\r\n", "\n")
    sections = {
        match[1]: with_location(match[2], Location(str(path), content.count("\n", 0, match.start(2)) + 1))
        for match in _SECTION.finditer(content)
    }
    return constant_blocks(
        CompiledText(
            BilingualText(**sections) if sections else with_location(content, Location(str(path), 1)),
            {MAY_CHART: None},
        ),
        lang,
    )


def constant_blocks(text: CompiledText, lang: Lang) -> Blocks:
    """The blocks of a text that reads no drawn values."""
    scope = Scope({}, Rng(), TimeLimit())
    scope.lang = lang
    return text.blocks(scope)
