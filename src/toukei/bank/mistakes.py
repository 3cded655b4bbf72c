"""A named mistake as one template uses it."""

from collections.abc import Iterator, Mapping
from typing import TypeAlias

from toukei.bank.expr.scope import Scope
from toukei.bank.faults import TemplateError, Where
from toukei.bank.notes import write
from toukei.bank.schema import Pair
from toukei.bank.source import where_of
from toukei.bank.syllabus import MistakeEntry, in_language
from toukei.bank.text.writer import Text
from toukei.question.blocks import Blocks
from toukei.question.model import LANGS, Lang

Catalogue: TypeAlias = Mapping[str, MistakeEntry]


def advice_text(entry: MistakeEntry) -> Text:
    """The catalogue's line of advice, ready to be written."""
    return Text(Pair(ja=in_language(entry.advice, "ja"), en=in_language(entry.advice, "en")), {})


def advice(entry: MistakeEntry, lang: Lang) -> Blocks:
    """The same, written out."""
    return write(advice_text(entry), lang)


def advice_faults(catalogue: Catalogue, file: str) -> Iterator[TemplateError]:
    """A fault for each line of advice that cannot be written."""
    for name, entry in catalogue.items():
        try:
            for lang in LANGS:
                advice(entry, lang)
        except TemplateError as fault:
            yield TemplateError(Where(file, where_of(entry).line), f"`{name}`: {fault.cause}", fault.mend)


class Diagnosis:
    """Why an option is wrong: the template's own reason, or else the catalogue's advice."""

    def __init__(self, key: str | None, why: Text | None, catalogue: Catalogue, where: Where) -> None:
        self.id = key and str(key).partition("#")[0]
        """`id#2` lists one slip a second time."""
        self.where = where
        self.entry = catalogue.get(self.id or "")
        self.why = why

    def name(self, lang: Lang) -> str:
        """The slip's short name."""
        return in_language(self.entry.name, lang) if self.entry else self.id or ""

    def feedback(self, scope: Scope) -> Blocks:
        """What to tell whoever chose the option."""
        if self.why is None and self.entry:
            self.why = advice_text(self.entry)
        return self.why.blocks(scope) if self.why else ()
