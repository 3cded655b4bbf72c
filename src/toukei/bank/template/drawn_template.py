"""One draw of a template, and the questions that it gives in each language."""

from typing import TYPE_CHECKING, NamedTuple

from toukei.bank.errors import Location, RejectedDraw, TemplateError
from toukei.bank.expr.scope import Scope
from toukei.bank.expr.time_limit import TimeLimit
from toukei.bank.options.option_set import (
    OPTIONS,
    DraftOption,
    Evaluations,
    OptionSet,
)
from toukei.i18n import Lang, Message
from toukei.question.blocks import Blocks
from toukei.question.model import Option, Question
from toukei.stats.numbers.exact import LimitError

if TYPE_CHECKING:
    from toukei.bank.template.template import Template


class PartOptions(NamedTuple):
    """The options of one part in one draw, and the position of the right one."""

    position: int
    option_set: OptionSet
    bodies: list[Blocks]
    """In Japanese, as they were when tested for being different."""


def _wrong_option(option: DraftOption, body: Blocks, scope: Scope) -> Option:
    diagnosis = next((diagnosis for diagnosis in option.diagnoses if diagnosis.id), None)
    return Option(
        body,
        option.values,
        diagnosis.id if diagnosis else None,
        diagnosis.name(scope.lang) if diagnosis else "",
        option.feedback(scope),
    )


class DrawnTemplate:
    """A template's values and options for one seed, which can be written out in either language."""

    def __init__(
        self,
        template: "Template",
        seed: int,
        evaluations: Evaluations,
        parts: list[PartOptions],
        rejected: list[RejectedDraw],
    ) -> None:
        self.template, self.seed, self.parts, self.rejected = template, seed, parts, rejected
        self._scope = evaluations.scope
        self._given = template.printed_givens.given(evaluations.scope)
        self._tables = tuple(
            sorted(
                evaluations.scope.tables.union(
                    *(other_methods.tables for other_methods in evaluations.other_methods)
                )
            )
        )

    def questions(self, lang: Lang, *, typed: bool = True) -> tuple[Question, ...]:
        """One question, or one for each part. Without ``typed`` it cannot judge a typed answer."""
        scope = self._scope.child({})
        scope.lang, scope.can_redraw, scope.time_limit = lang, False, TimeLimit()
        try:
            shared = self.template.shared.blocks(scope) if self.template.shared else ()
            return tuple(self._question(index, shared, scope, typed) for index in range(len(self.parts)))
        except LimitError as error:
            raise TemplateError(Location(self.template.entry.path), error.message) from None

    def _question(self, index: int, shared: Blocks, scope: Scope, typed: bool) -> Question:
        part, (position, option_set, bodies) = self.template.parts[index], self.parts[index]
        if scope.lang != "ja":
            bodies = [option.body(scope) for option in option_set.options]
            if len(set(bodies)) < OPTIONS:
                raise TemplateError(
                    part.location,
                    Message("two options are the same in English"),
                    Message("Make them differ."),
                )
        options = []
        for place, (option, body) in enumerate(zip(option_set.options, bodies, strict=True)):
            options.append(
                Option(body, option.values) if place == position else _wrong_option(option, body, scope)
            )
        solution = part.solution.blocks(scope.child({"answer": option_set.answer})) if part.solution else ()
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
            text=part.text.blocks(scope) + option_set.after_text(scope),
            options=tuple(options),
            answer=position + 1,
            solution=solution + option_set.after_solution(scope),
            group=f"{template_id}@{self.seed}" if grouped else None,
            part=index + 1 if grouped else 0,
            tables=self._tables,
            unit=option_set.unit(scope),
            method_results=option_set.method_results(scope) if typed else (),
        )
