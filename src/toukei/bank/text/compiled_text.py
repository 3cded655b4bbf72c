"""A template's text, compiled once and written out as blocks for each draw."""

import re
from functools import cached_property

from rich.cells import cell_len

from toukei.bank.errors import TemplateError
from toukei.bank.expr.compiler import ReadableNames
from toukei.bank.expr.scope import DeferredText, Scope
from toukei.bank.loading.schema import AnyTextSpec, BilingualText, TextWithWork
from toukei.bank.loading.yaml_reader import location_of, with_location
from toukei.bank.text.block_writer import write_blocks
from toukei.bank.text.constant_text import line_latex
from toukei.bank.text.formula_writer import write_latex
from toukei.bank.text.length_limit import check_length
from toukei.bank.text.markup import (
    BlockMarkup,
    FormulaMarkup,
    ParagraphMarkup,
    ParsedMarkup,
)
from toukei.bank.text.placeholders import Placeholder
from toukei.i18n import LANGS, Lang, Message
from toukei.question.blocks import (
    Blocks,
    DisplayFormula,
    InlineContent,
    InlineFormula,
    InlineSpan,
    Prose,
)
from toukei.render.plain.inline import line_text

MAX_DEPTH = 8
INLINE_PAIR = re.compile(r"\[\[(?=[^|]*[^\0-\x7f])((?:<<.*?>>|[^\[\]|\n])*)\|((?:<<.*?>>|[^\[\]|\n])*)\]\]")
"""``[[日本語|English]]``, within a text that otherwise serves for both languages."""
_UNSEEN = re.compile(r"<<.*?>>|\\[a-zA-Z]+|[${}]+")


class CompiledText(DeferredText):
    """A template's text in both languages. Each is parsed when it is first needed."""

    def __init__(self, spec: AnyTextSpec, names: ReadableNames, *, maths: bool = False) -> None:
        self.location = location_of(spec)
        pieces = _pieces(spec)
        self.languages = [lang for lang in LANGS if any(len(p) > 1 and p[lang] is not None for p in pieces)]
        """The languages that it names; none for a plain string, which serves for both."""
        self.missing = [lang for lang in LANGS if any(len(p) > 1 and p[lang] is None for p in pieces)]
        self._pieces, self._names, self._maths = pieces, names, maths
        self._markups: dict[Lang, list[ParsedMarkup]] = {}
        self._parsed: dict[tuple[int, str], ParsedMarkup] = {}
        self.sources: dict[str, str] = {
            lang: "\n".join(piece.get(lang) or piece.get("ja") or "" for piece in pieces)
            for lang in self.languages or ["ja"]
        }
        self._constant: dict[Lang, Blocks] = {}
        self._parts: dict[Lang, list[BlockMarkup]] = {}
        self._names_read: dict[Lang, set[str]] = {}

    @cached_property
    def placeholders(self) -> list[Placeholder]:
        """The placeholders of both languages. Reading this parses the whole text, and so finds its faults."""
        markups = dict.fromkeys(markup for lang in LANGS for markup in self._markups_in(lang))
        return [placeholder for markup in markups for placeholder in markup.placeholders]

    def names_read(self, lang: Lang) -> set[str]:
        """The names that the placeholders read, in one language."""
        if lang not in self._names_read:
            placeholders = (found for markup in self._markups_in(lang) for found in markup.placeholders)
            self._names_read[lang] = {name for found in placeholders for name in found.expr.reads}
        return self._names_read[lang]

    @cached_property
    def size(self) -> int:
        """Roughly how long it prints, whatever the language and the draw."""
        return sum(cell_len(_UNSEEN.sub("0", source)) for source in self.sources.values())

    def blocks(self, scope: Scope) -> Blocks:
        """The whole text."""
        if (blocks := self._constant.get(scope.lang)) is None:
            blocks = write_blocks(self._parts_in(scope.lang), self._inside(scope))
            if not self.names_read(scope.lang):
                self._constant[scope.lang] = blocks
        return blocks

    def line(self, scope: Scope) -> InlineContent:
        """The text as one line, for use within another."""
        blocks = self.blocks(scope)
        if len(blocks) == 1 and isinstance(blocks[0], Prose):
            return blocks[0].line
        spans: list[InlineSpan] = []
        for block in blocks:
            if not isinstance(block, Prose | DisplayFormula):
                raise TemplateError(
                    self.location,
                    Message("a table or figure is used inside a line"),
                    Message("Give it its own line."),
                )
            spans += block.line if isinstance(block, Prose) else [InlineFormula(block.latex)]
        return tuple(spans)

    def plain(self, scope: Scope) -> str:
        return line_text(self.line(scope))

    def latex(self, scope: Scope) -> tuple[str, bool]:
        parts = self._parts_in(scope.lang)
        whole = parts[0].inline if len(parts) == 1 and isinstance(parts[0], ParagraphMarkup) else parts
        if len(whole) == 1 and isinstance(whole[0], FormulaMarkup):
            return write_latex(whole[0], self._inside(scope))
        spans = self.line(scope)
        if any(isinstance(span, str) and re.search(r"[\\^]", span) for span in spans):
            raise TemplateError(
                self.location,
                Message("LaTeX in this word would print as typed"),
                Message("Put it between $ and $."),
            )
        return line_latex(spans), False

    def _markups_in(self, lang: Lang) -> list[ParsedMarkup]:
        if (markups := self._markups.get(lang)) is None:
            markups = []
            for index, piece in enumerate(self._pieces):
                sources = {written: source for written, source in piece.items() if source is not None}
                written = lang if lang in sources else next(iter(sources))
                if (index, written) not in self._parsed:
                    source = sources[written]
                    text = f"$${source}$$" if self._maths else source
                    self._parsed[index, written] = ParsedMarkup(text, self._names, location_of(source))
                markups.append(self._parsed[index, written])
            self._markups[lang] = markups
        return markups

    def _parts_in(self, lang: Lang) -> list[BlockMarkup]:
        if lang not in self._parts:
            self._parts[lang] = [part for markup in self._markups_in(lang) for part in markup.parts]
        return self._parts[lang]

    def _inside(self, scope: Scope) -> Scope:
        scope.time_limit.check()
        if scope.depth >= MAX_DEPTH:
            raise TemplateError(
                self.location,
                Message("words use each other past the limit of {limit} levels", limit=MAX_DEPTH),
            )
        return scope.deeper()


def _pieces(spec: AnyTextSpec) -> list[dict[Lang, str | None]]:
    """The text's pieces in order, each by language. One that serves for both has only "ja"."""
    if isinstance(spec, str):
        check_length(len(spec), location_of(spec))
        if "[[" not in spec or not INLINE_PAIR.search(spec):
            return [{"ja": spec}]
        halves = (with_location(INLINE_PAIR.sub(half, spec), location_of(spec)) for half in (r"\1", r"\2"))
        return [dict(zip(LANGS, halves, strict=True))]
    if not isinstance(spec, BilingualText):
        pieces = [piece for item in spec for piece in _pieces(item)]
    else:
        for source in filter(None, (spec.ja, spec.en)):
            check_length(len(source), location_of(source))
        pieces = [] if spec.ja is None and spec.en is None else [{"ja": spec.ja, "en": spec.en}]
        pieces += _pieces(spec.work) if isinstance(spec, TextWithWork) and spec.work else []
    if not pieces:
        raise TemplateError(
            location_of(spec), Message("a text has neither `ja` nor `en`"), Message("Write the text.")
        )
    return pieces
