"""The headings, row labels and cell values that ``vocabulary.yaml`` lists."""

import re
from functools import cache

from toukei.text_folding import fold_text


@cache
def words(kind: str) -> list[str]:
    """One of the file's lists, folded by ``fold_text``."""
    return [fold_text(word) for word in _load()[kind]]


@cache
def any_word(kind: str) -> re.Pattern[str]:
    """A pattern for any word of a list. It is meant for folded text."""
    escaped = "|".join(map(re.escape, sorted(words(kind), key=len, reverse=True)))
    return re.compile("(?:" + escaped.replace(r"\*", ".*").replace("<n>", "[0-9]+") + ")")


def is_word(text: str, kind: str) -> bool:
    """Whether a text is in a list.

    >>> is_word("合計 ４０名", "summary_row"), is_word("合田", "summary_row")
    (True, False)
    """
    return bool(any_word(kind).fullmatch(fold_text(text)))


@cache
def _load() -> dict[str, list[str]]:
    from importlib.resources import files

    import yaml  # late: a set without a roster needs no words

    lists: dict[str, list[str]] = yaml.safe_load(files(__package__).joinpath("vocabulary.yaml").read_bytes())
    return lists
