"""The words in the texts of a parsed file, for searching."""

import re
from collections.abc import Iterator

from msgspec import Struct, structs

_MARKUP = re.compile(r"<<[^\n]{0,500}?>>|\\[A-Za-z]+|^# (?:ja|en)\s*$", re.MULTILINE)


def words_of(texts: object) -> str:
    """Every text in a part of a file, each on its own line, without placeholders or LaTeX commands."""
    return _MARKUP.sub(" ", "\n".join(strings_in(texts)))


def strings_in(node: object) -> Iterator[str]:
    """Every text in a part of a file."""
    if isinstance(node, Struct):
        node = structs.astuple(node)
    elif isinstance(node, dict):
        node = list(node.values())
    if isinstance(node, str):
        yield node
    elif isinstance(node, list | tuple):
        for child in node:
            yield from strings_in(child)
