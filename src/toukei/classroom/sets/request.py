"""What a tutor asks for, on the command line or in a blueprint."""

import re
import secrets
from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct

from toukei.bank.errors import TemplateError
from toukei.bank.loading import yaml_reader
from toukei.bank.loading.schema import Level
from toukei.classroom.spreadsheets.people import Person
from toukei.errors import ToukeiError
from toukei.folding import fold_text
from toukei.i18n import Lang
from toukei.language import tr
from toukei.question.model import Style

DEFAULT_COUNT = 10
MAX_VERSIONS = 5_000
MAX_QUESTIONS = 20_000
"""In all the versions together."""
MAX_JSON_QUESTIONS = 120_000
MAX_TITLE = 100
MAX_INSTRUCTIONS = 2_000


def fresh_set_seed() -> int:
    """A seed for a new set. It has 64 bits, so that nobody can find it by trying seeds against a question."""
    return secrets.randbits(64)


class QuestionFilter(Struct, frozen=True, kw_only=True):
    """So many questions: the named templates in order, then others from the topics or chapters."""

    topics: tuple[str, ...] = ()
    templates: tuple[str, ...] = ()
    levels: tuple[int, ...] = ()
    styles: tuple[Style, ...] = ()
    count: int | None = None


class SetRequest(Struct, frozen=True, kw_only=True):
    """A whole set. With ``students`` there is one version for each, whatever ``versions`` says."""

    seed: int
    picks: tuple[QuestionFilter, ...] = (QuestionFilter(),)
    exam: bool = False
    versions: int = 1
    students: tuple[Person, ...] = ()
    lang: Lang = "ja"
    title: str = ""
    instructions: str = ""
    separate_tables: bool = False

    @property
    def version_count(self) -> int:
        """How many versions it makes."""
        return len(self.students) or self.versions

    def check(self, count: int, *, data_only: bool) -> None:
        """Refuse a set past the limits, given the number of questions in a version."""
        if count < 1 or self.version_count < 1:
            raise ToukeiError(
                tr("問と版はそれぞれ 1 つ以上必要です", "a set needs at least one question and one version")
            )
        most = MAX_JSON_QUESTIONS if data_only else MAX_QUESTIONS
        for ja, en, size, limit in (
            ("版の数", "versions", self.version_count, MAX_VERSIONS),
            ("問の総数", "questions in all", count * self.version_count, most),
            ("表題の文字数", "characters of title", len(self.title), MAX_TITLE),
            ("注意書きの文字数", "characters of instructions", len(self.instructions), MAX_INSTRUCTIONS),
        ):
            if size > limit:
                raise ToukeiError(
                    tr(
                        f"{ja} {size:,} は上限の {limit:,} を超えています",
                        f"{size:,} {en} is past the limit of {limit:,}",
                    )
                )


class _Line(Struct, forbid_unknown_fields=True):
    topic: str | list[str] = []
    template: str | list[str] = []
    level: Level | list[Level] = []
    style: Style | list[Style] = []
    count: str | None = None


class _Blueprint(Struct, forbid_unknown_fields=True):
    questions: Annotated[list[_Line], Meta(min_length=1)]
    title: str = ""
    instructions: str = ""


def read_blueprint(path: Path, seed: int) -> SetRequest:
    """The request in a YAML blueprint."""
    blueprint = yaml_reader.load(path, _Blueprint)
    picks = tuple(
        QuestionFilter(
            topics=_several(line.topic),
            templates=_several(line.template),
            levels=tuple(map(int, _several(line.level))),
            styles=(line.style,) if isinstance(line.style, str) else tuple(line.style),
            count=None if line.count is None else _count(line.count),
        )
        for line in blueprint.questions
    )
    return SetRequest(
        seed=seed, picks=picks, title=str(blueprint.title), instructions=str(blueprint.instructions)
    )


def _count(text: str) -> int:
    digits = fold_text(text).removesuffix("問")
    if not re.fullmatch("0*[1-9][0-9]{0,8}", digits):
        cause = tr("count には 1 以上の整数を書いてください", "`count` must be a whole number, 1 or more")
        raise TemplateError(yaml_reader.location_of(text), cause)
    return int(digits)


def _several(value: object) -> tuple[str, ...]:
    return tuple(map(str, value if isinstance(value, list) else [value]))
