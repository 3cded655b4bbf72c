"""What a candidate is told about a wrong option: the template's own reason, or a named mistake's advice."""

from collections.abc import Iterator, Mapping
from typing import TypeAlias

from toukei.bank.errors import Location, TemplateError
from toukei.bank.expr.scope import Scope
from toukei.bank.loading.schema import BilingualText
from toukei.bank.loading.syllabus import MistakeEntry, in_language
from toukei.bank.loading.yaml_reader import location_of
from toukei.bank.text.compiled_text import CompiledText
from toukei.bank.text.topic_notes import constant_blocks
from toukei.i18n import LANGS, Lang, Message
from toukei.question.blocks import Blocks

MistakesById: TypeAlias = Mapping[str, MistakeEntry]

WRONG_VALUE = "this"
"""In a mistake's `why`, the name of the value that it gives, as its option prints it."""


def compile_advice(entry: MistakeEntry) -> CompiledText:
    """A named mistake's advice, compiled."""
    return CompiledText(
        BilingualText(ja=in_language(entry.advice, "ja"), en=in_language(entry.advice, "en")), {}
    )


def advice_blocks(entry: MistakeEntry, lang: Lang) -> Blocks:
    """A named mistake's advice, written out."""
    return constant_blocks(compile_advice(entry), lang)


def advice_faults(mistakes_by_id: MistakesById, file: str) -> Iterator[TemplateError]:
    """A fault for each line of advice that cannot be written."""
    for name, entry in mistakes_by_id.items():
        try:
            for lang in LANGS:
                advice_blocks(entry, lang)
        except TemplateError as fault:
            yield TemplateError(
                Location(file, location_of(entry).line),
                Message.join([f"`{name}`: ", fault.message]),
                fault.hint,
            )


class Diagnosis:
    """Why an option is wrong: the template's own reason, or else the advice in ``mistakes.yaml``."""

    def __init__(
        self,
        key: str | None,
        why: CompiledText | None,
        mistakes_by_id: MistakesById,
        location: Location,
        *,
        has_value: bool = False,
    ) -> None:
        self.id = key and str(key).partition("#")[0]
        """`id#2` lists one mistake a second time."""
        self.location = location
        self.entry = mistakes_by_id.get(self.id or "")
        self.why = why
        """None if the template leaves the explaining to the mistake's advice."""
        self._text, self._has_value = why, has_value

    def name(self, lang: Lang) -> str:
        """The mistake's short name."""
        return in_language(self.entry.name, lang) if self.entry else self.id or ""

    def not_listed(self, hint: Message | None) -> TemplateError:
        """The fault of an id that no ``mistakes.yaml`` has."""
        return TemplateError(
            self.location, Message("the mistake `{id}` is not in mistakes.yaml", id=self.id), hint
        )

    def feedback(self, scope: Scope, value: object = None) -> Blocks:
        """What to tell whoever chose the option, which prints ``value``."""
        if self._text is None and self.entry:
            self._text = compile_advice(self.entry)
        if self._text is None:
            return ()
        return self._text.blocks(scope.child({WRONG_VALUE: value}) if self._has_value and self.why else scope)
