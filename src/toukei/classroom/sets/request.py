"""What a tutor asks for, on the command line or in a blueprint."""

import re
import secrets
from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct, field

from toukei.bank.errors import TemplateError
from toukei.bank.loading import yaml_reader
from toukei.bank.loading.schema import Level
from toukei.bank.loading.template_entry import TemplateEntry
from toukei.bank.text.free_text import parse_free_text
from toukei.classroom.sets.points import read_points, spread_points
from toukei.classroom.sets.problem_set import Layout, SeenQuestions
from toukei.classroom.spreadsheets.people import Person
from toukei.errors import ToukeiError
from toukei.i18n import Lang, Message
from toukei.question.model import Style
from toukei.text_folding import fold_text

DEFAULT_COUNT = 10
MAX_VERSIONS = 5_000
MAX_STUDENTS = 5_000
MAX_QUESTIONS = 20_000
"""In all the versions together."""
MAX_JSON_QUESTIONS = 120_000
MAX_TITLE = 100
MAX_INSTRUCTIONS = 2_000


def fresh_set_seed() -> int:
    """A seed for a new set. It has 64 bits, so that nobody can find it by trying seeds against a question."""
    return secrets.randbits(64)


class QuestionFilter(Struct, frozen=True, kw_only=True):
    """Which questions to take: the named templates in order, then others from the topics or chapters."""

    topics: tuple[str, ...] = ()
    templates: tuple[str, ...] = ()
    """Ids, or codes whose very questions the first version is to have."""
    levels: tuple[int, ...] = ()
    styles: tuple[Style, ...] = ()
    count: int | None = None
    points: float = 1.0
    """For each of its questions."""

    def has_level_and_style(self, entry: TemplateEntry) -> bool:
        """Whether a template has one of the levels and one of the styles, if any are asked for."""
        return entry.level in (self.levels or [entry.level]) and entry.style in (self.styles or [entry.style])


class SetRequest(Struct, frozen=True, kw_only=True):
    """A request for a whole set. ``students`` get a version each, unless ``versions`` is fewer."""

    seed: int
    picks: tuple[QuestionFilter, ...] = (QuestionFilter(),)
    own_picks: tuple[tuple[QuestionFilter, ...], ...] = ()
    """In place of ``picks``: those of each version in turn, with as many questions in each."""
    exam: bool = False
    exclude: tuple[str, ...] = ()
    """Topics and chapters to leave out."""
    up_to: str = ""
    """The last topic or chapter that has been taught, if those after it are to be left out."""
    avoid: SeenQuestions = {}
    versions: int | None = None
    students: tuple[Person, ...] = ()
    lang: Lang = "ja"
    title: str = ""
    instructions: str = ""
    separate_tables: bool = False
    layout: Layout = "standard"
    points: tuple[float, ...] = ()
    """In place of the picks' own: one number for every question, or one for each."""

    @property
    def version_count(self) -> int:
        """How many versions it makes."""
        if self.students:
            return min(self.versions or len(self.students), len(self.students))
        return 1 if self.versions is None else self.versions

    def check_limits(self, count: int, *, data_only: bool) -> None:
        """Refuse a set past the limits, given the number of questions in a version."""
        check_size(self.version_count, count, data_only=data_only)
        check_class_size(len(self.students))
        spread_points(self.points, [1.0] * count)
        if (size := len(self.title)) > MAX_TITLE:
            raise _past_limit(Message("{size:,} characters of title", size=size), MAX_TITLE)
        if (size := len(self.instructions)) > MAX_INSTRUCTIONS:
            raise _past_limit(Message("{size:,} characters of instructions", size=size), MAX_INSTRUCTIONS)


def check_size(versions: int, count: int, *, data_only: bool) -> None:
    """Refuse so many versions of ``count`` questions if that is too many. JSON alone may have more."""
    if count < 1 or versions < 1:
        raise ToukeiError(Message("a set needs at least one question and one version"))
    if versions > MAX_VERSIONS:
        raise _past_limit(Message("{size:,} versions", size=versions), MAX_VERSIONS)
    if count * versions > (limit := MAX_JSON_QUESTIONS if data_only else MAX_QUESTIONS):
        raise _past_limit(Message("{size:,} questions in all", size=count * versions), limit)


def check_class_size(students: int) -> None:
    """Refuse a roster that is too long."""
    if students > MAX_STUDENTS:
        raise _past_limit(Message("{size:,} students", size=students), MAX_STUDENTS)


def _past_limit(amount: Message, limit: int) -> ToukeiError:
    return ToukeiError(Message("{amount} is past the limit of {limit:,}", amount=amount, limit=limit))


class _BlueprintLine(Struct, forbid_unknown_fields=True):
    topic: str | list[str] = []
    template: str | list[str] = []
    level: Level | list[Level] = []
    style: Style | list[Style] = []
    count: str | None = None
    points: str | None = None


class _Blueprint(Struct, forbid_unknown_fields=True):
    questions: Annotated[list[_BlueprintLine], Meta(min_length=1)]
    title: str = ""
    instructions: str = ""
    exclude: str | list[str] = []
    up_to: str = field(default="", name="up-to")


def read_blueprint(path: Path, seed: int) -> SetRequest:
    """The request in a YAML blueprint."""
    blueprint = yaml_reader.load(path, _Blueprint)
    parse_free_text(blueprint.instructions, yaml_reader.location_of(blueprint.instructions))
    picks = tuple(
        QuestionFilter(
            topics=_as_tuple(line.topic),
            templates=_as_tuple(line.template),
            levels=tuple(map(int, _as_tuple(line.level))),
            styles=(line.style,) if isinstance(line.style, str) else tuple(line.style),
            count=None if line.count is None else _parse_count(line.count),
            points=1.0 if line.points is None else _parse_points(line.points),
        )
        for line in blueprint.questions
    )
    return SetRequest(
        seed=seed,
        picks=picks,
        exclude=_as_tuple(blueprint.exclude),
        up_to=str(blueprint.up_to),
        title=str(blueprint.title),
        instructions=str(blueprint.instructions),
    )


def _parse_count(text: str) -> int:
    digits = fold_text(text).removesuffix("問")
    if not re.fullmatch("0*[1-9][0-9]{0,8}", digits):
        message = Message("`count` must be a whole number, 1 or more")
        raise TemplateError(yaml_reader.location_of(text), message)
    return int(digits)


def _parse_points(text: str) -> float:
    try:
        return read_points(text)
    except ToukeiError as error:
        raise TemplateError(yaml_reader.location_of(text), error.describe()) from None


def _as_tuple(value: object) -> tuple[str, ...]:
    return tuple(map(str, value if isinstance(value, list) else [value]))
