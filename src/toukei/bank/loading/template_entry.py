"""What is known of a template without compiling it: enough to list it and to choose it."""

import re

from msgspec import Struct

from toukei.bank.errors import Location, TemplateError
from toukei.bank.loading.schema import STYLES, AnswerSpec, BilingualText, PartSpec, TemplateSpec
from toukei.bank.loading.words import words_of
from toukei.bank.loading.yaml_reader import location_of
from toukei.i18n import Lang, Message
from toukei.question.model import Style

DEFAULT_TOPIC = "other"
MAX_PARTS = 20
_MAX_WORDING = 4_000

_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]")


class TemplateEntry(Struct, frozen=True, array_like=True):
    """One template of the bank. A multi-part problem has the style of its first part."""

    id: str
    path: str
    topic: str
    level: int
    style: Style
    parts: int
    """How many questions it makes; 1 for a template that stands alone."""
    beyond: bool
    """Whether it goes beyond the exam, and so stays out of mocks."""
    mistakes: tuple[str, ...]
    """The ids of the mistakes that it can offer."""
    terms: tuple[str, ...]
    title_ja: str = ""
    title_en: str = ""
    real_data: bool = False
    """Whether it draws on a data file."""
    regression_output: bool = False
    reading: bool = False
    """Whether the candidate has to find what is needed in a passage, a wide table or several figures."""
    quick: bool = False
    """Whether it needs no calculator or tables: a formula to recall, a method to choose, or a concept."""
    part_topics: tuple[str, ...] = ()
    """The topics that its parts name for themselves, as they are written."""
    wording: str = ""
    """The words of its question and stories in both languages, for searching."""
    copy_of: str = ""
    """The id of the template that it is a reworded copy of, if any."""

    @property
    def original(self) -> str:
        """The id that it shares with its copies, which ask the same in other words."""
        return self.copy_of or self.id

    def title(self, lang: Lang) -> str:
        """What it asks, in a few words; its id, if it has no title."""
        return (self.title_ja if lang == "ja" else self.title_en) or self.title_ja or self.title_en or self.id


def make_entry(spec: TemplateSpec, template_id: str, path: str) -> TemplateEntry:
    """The entry for a parsed template file."""
    if _UNPRINTABLE.search(template_id):
        message = Message("a template's path cannot hold a control character or bytes that are not text")
        raise TemplateError(Location(path), message, Message("Rename the file."))
    parts = parts_of(spec)
    styles = [style_of(part) for part in parts]
    keys = (key for part in parts if part.answer for key in (*part.mistakes, *_mistake_ids_in(part.answer)))
    return TemplateEntry(
        id=template_id,
        path=path,
        topic=topic_of(spec) or DEFAULT_TOPIC,
        level=int(spec.level or 2),
        style=styles[0],
        parts=len(parts),
        beyond=spec.beyond == "true",
        mistakes=tuple(sorted({str(key).partition("#")[0] for key in keys if key})),
        terms=tuple(map(str, spec.terms)),
        title_ja=_one_line(spec.title.ja if isinstance(spec.title, BilingualText) else spec.title),
        title_en=_one_line(spec.title.en if isinstance(spec.title, BilingualText) else spec.title),
        copy_of=str(spec.copy_of),
        real_data=bool(spec.data),
        regression_output=any("summary(" in source for source in spec.given.values()),
        reading=spec.reading == "true",
        quick=not spec.parts and spec.reading != "true" and _needs_no_arithmetic(spec),
        part_topics=tuple(filter(None, map(topic_of, spec.parts))),
        wording=words_of([spec.text, [part.text for part in spec.parts], spec.stories, spec.words])[
            :_MAX_WORDING
        ],
    )


def _needs_no_arithmetic(spec: TemplateSpec) -> bool:
    answer = spec.answer
    if answer is None or any("upper(" in source or "table_" in source for source in spec.steps.values()):
        return False
    if pool := answer.statements or answer.sentence:
        return not spec.steps and not any(statement.holds for statement in pool)
    return bool(answer.formula or (answer.blanks and not any(blank.number for blank in answer.blanks)))


def topic_of(part: PartSpec) -> str:
    """The topic that a part names, if any, safe to print."""
    return _one_line(part.topic)


def _one_line(text: str | None) -> str:
    from toukei.render.plain.inline import one_line  # late: a cached listing needs none of this

    return one_line(str(text or ""))


def parts_of(spec: TemplateSpec) -> list[PartSpec]:
    """The template's questions: its `parts`, or else itself."""
    if spec.parts and (spec.answer or spec.mistakes or spec.solution or len(spec.parts) < 2):
        hint = Message("Give two or more parts, each with its own `answer`, `mistakes` and `solution`.")
        raise TemplateError(
            location_of(spec.parts), Message("beside `parts` there is only the shared `text`"), hint
        )
    if len(spec.parts) > MAX_PARTS:
        raise TemplateError(
            location_of(spec.parts), Message("past the limit of {limit} parts", limit=MAX_PARTS)
        )
    return spec.parts or [spec]


def style_of(part: PartSpec) -> Style:
    """The style that a part's answer is written in."""
    styles = [style for style in STYLES if getattr(part.answer, style, None)]
    if len(styles) != 1:
        message = (
            Message("the answer has {count} styles", count=len(styles))
            if part.answer
            else Message("there is no `answer`")
        )
        hint = Message("Under `answer:` give one of: {names}.", names=Message.comma_list(STYLES))
        raise TemplateError(location_of(part.answer or part), message, hint)
    return styles[0]


def _mistake_ids_in(answer: AnswerSpec) -> list[str | None]:
    keys = [claim.mistake for claim in answer.statements or answer.sentence or ()]
    keys += [key for piece in answer.pieces.values() for key in piece.mistakes]
    for blank in answer.blanks or ():
        keys += [*blank.mistakes, blank.mistake or (blank.verdict and "verdict-reversed")]
        keys += [alternative.mistake for alternative in blank.pick or ()]
    return keys
