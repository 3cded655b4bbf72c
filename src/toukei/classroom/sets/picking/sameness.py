"""When two draws of a template count as the same question."""

import re
from hashlib import sha256

import msgspec

from toukei.question.blocks import Prose
from toukei.question.model import Question

_NUMBER = re.compile(rb'"-?[0-9]')


def fingerprint(question: Question) -> int:
    """The same for two draws with the same numbers or, from a pool or with no numbers, that ask the same."""
    if given := _numbers(question):
        return hash(given)
    return hash((question.shared, question.text, frozenset(_telling_options(question))))


def question_digest(question: Question) -> str:
    """A fingerprint that can be stored. It also takes the same statements in another order for the same."""
    if given := _numbers(question):
        return sha256(given).hexdigest()[:12]
    lines = [block.line if isinstance(block, Prose) else block for block in question.shared + question.text]
    pieces = sorted(map(msgspec.json.encode, [*lines, *_telling_options(question)]))
    return sha256(b"".join(pieces)).hexdigest()[:12]


def _numbers(question: Question) -> bytes | None:
    """The given values, if they are what tells this question from its template's others."""
    given = msgspec.json.encode(question.given, enc_hook=str)
    return given if _NUMBER.search(given) and question.style not in ("sentence", "statements") else None


def _telling_options(question: Question) -> list[object]:
    return [option.body for option in question.options] if question.style in ("sentence", "chart") else []
