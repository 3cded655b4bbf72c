"""One draw of a template, and the questions that it gives in each language."""

from typing import TYPE_CHECKING, NamedTuple

from toukei.bank.errors import Location, RejectedDraw, TemplateError
from toukei.bank.expr.scope import DeferredText, Scope
from toukei.bank.expr.time_limit import TimeLimit
from toukei.bank.options.option_set import (
    DraftOption,
    OptionSet,
    WorkingsByMethod,
)
from toukei.bank.template.solution import KeyFinder, WrittenSolution
from toukei.i18n import Lang, Message, Translator
from toukei.question.blocks import Blocks, DisplayFormula, Prose
from toukei.question.model import Option, Question
from toukei.render.plain.inline import one_line
from toukei.stats.numbers.exact import LimitError

if TYPE_CHECKING:
    from toukei.bank.template.template import Template


class PartOptions(NamedTuple):
    """The options of one part in one draw, and the position of the right one."""

    position: int
    option_set: OptionSet
    bodies: list[Blocks]
    """In Japanese, as they were when tested for being different."""


def _wrong_option(option: DraftOption, body: Blocks, solution: WrittenSolution, scope: Scope) -> Option:
    checkpoint = solution.working_to_compare(option.filler_inputs) if option.has_filler else ()
    diagnosis = next((diagnosis for diagnosis in option.diagnoses if diagnosis.id), None)
    return Option(
        body,
        option.values,
        diagnosis.id if diagnosis else None,
        diagnosis.name(scope.lang) if diagnosis else "",
        option.feedback(scope) + _offer_checkpoint(checkpoint, scope),
    )


def _offer_checkpoint(checkpoint: Blocks, scope: Scope) -> Blocks:
    if not checkpoint:
        return ()
    lead = Translator(scope.lang)("To find where your working went astray, compare it with this:")
    return (Prose((lead,)), *checkpoint)


def _with_credit(text: Blocks, credit: str | None, lang: Lang) -> Blocks:
    """The credit stands under the last table or figure, or else under the whole text."""
    if credit is None:
        return text
    figures = [place for place, block in enumerate(text, 1) if not isinstance(block, Prose | DisplayFormula)]
    place = figures[-1] if figures else len(text)
    return (*text[:place], Prose((Translator(lang)("Source: {credit}", credit=credit),)), *text[place:])


def method_name(value: object, scope: Scope) -> str:
    """The value of a template's `method`, as text."""
    if isinstance(value, list):
        return " ".join(method_name(item, scope) for item in value)
    return value.plain(scope) if isinstance(value, DeferredText) else str(value)


class DrawnTemplate:
    """A template's values and options for one seed, which can be written out in either language."""

    def __init__(
        self,
        template: "Template",
        seed: int,
        workings: WorkingsByMethod,
        parts: list[PartOptions],
        rejected: list[RejectedDraw],
    ) -> None:
        self.template, self.seed, self.parts, self.rejected = template, seed, parts, rejected
        self._scope = workings.scope
        self._given = template.printed_givens.given(workings.scope)
        self.method = method_name(template.method(self._scope), self._scope) if template.method else ""
        self._tables = tuple(sorted(self._scope.tables.union(*(s.tables for s in workings.other_methods))))

    def scope_for(self, lang: Lang) -> Scope:
        """The drawn values, ready for writing texts in a language."""
        scope = self._scope.child({})
        scope.lang, scope.can_redraw, scope.time_limit = lang, False, TimeLimit()
        return scope

    def questions(self, lang: Lang, *, typed: bool = True) -> tuple[Question, ...]:
        """One question, or one for each part. Without ``typed`` it cannot judge a typed answer."""
        scope = self.scope_for(lang)
        try:
            shared = self.template.shared.blocks(scope) if self.template.shared else ()
            return tuple(self._question(index, shared, scope, typed) for index in range(len(self.parts)))
        except LimitError as error:
            raise TemplateError(Location(self.template.entry.path), error.message) from None

    def _question(self, index: int, shared: Blocks, scope: Scope, typed: bool) -> Question:
        part, (position, option_set, bodies) = self.template.parts[index], self.parts[index]
        if scope.lang != "ja":
            bodies = [option.body(scope) for option in option_set.options]
            if len(set(bodies)) < len(bodies):
                raise TemplateError(
                    part.location,
                    Message("two options are the same in English"),
                    Message("Make them differ."),
                )
        credits = dict.fromkeys(
            file.credit[scope.lang] for file in self.template.data.values() if file.credit
        )
        credit = one_line(" / ".join(credits)) or None
        shared, text = _with_credit(shared, credit if shared else None, scope.lang), part.text.blocks(scope)
        text = _with_credit(text, None if shared else credit, scope.lang) + option_set.after_text(scope)
        key = Option(bodies[position], option_set.options[position].values)
        solution = WrittenSolution()
        if part.solution:
            key_finder = KeyFinder(key, part.style, shared + text)
            solution = part.solution.write(scope.child({"answer": option_set.answer}), key_finder)
        options = [
            key if place == position else _wrong_option(option, body, solution, scope)
            for place, (option, body) in enumerate(zip(option_set.options, bodies, strict=True))
        ]
        template_id, grouped = self.template.entry.id, self.template.shared is not None
        return Question(
            template=template_id,
            seed=self.seed + index,
            topic=part.topic,
            level=part.level,
            style=part.style,
            lang=scope.lang,
            given=self._given,
            shared=shared,
            text=text,
            options=tuple(options),
            answer=position + 1,
            solution=solution.blocks + option_set.after_solution(scope),
            group=f"{template_id}@{self.seed}" if grouped else None,
            part=index + 1 if grouped else 0,
            tables=self._tables,
            unit=option_set.unit(scope),
            method_results=option_set.method_results(scope) if typed else (),
            hints=solution.hints,
            source=credit,
            method=self.method,
        )
