"""Pools of statements: true ones with false twins, and claims that the data decide."""

import re
from typing import Any, NamedTuple

from toukei.bank.errors import TemplateError
from toukei.bank.expr.scope import Scope
from toukei.bank.loading.schema import MistakeSpecs, StatementSpec
from toukei.bank.loading.yaml_reader import location_of, with_location
from toukei.bank.options.option_set import ObservedVerdict, WorkingsByMethod
from toukei.bank.template.compile_context import CompileContext
from toukei.bank.text.compiled_text import CompiledText
from toukei.i18n import Message, Translator
from toukei.question.blocks import Blocks, add_label, run_on

CLAIM_LIMIT = 0.95
MAX_STATEMENTS = 1000
_EACH = re.compile(r"\s*(\w+)\s+in\s+(.+)", re.DOTALL)


class CompiledStatement:
    """One entry of a pool of statements, compiled."""

    def __init__(self, spec: StatementSpec, context: CompileContext) -> None:
        self.location = location_of(spec)
        computed, twins = bool(spec.claim or spec.opposite or spec.holds), bool(spec.right or spec.wrong)
        if computed == twins or (computed and not (spec.claim and spec.holds)):
            raise TemplateError(
                self.location, Message("a statement needs `right` and `wrong`, or `claim` and `holds`")
            )
        self.name, self.each = "", None
        if spec.each:
            if not (match := _EACH.fullmatch(spec.each)):
                raise TemplateError(
                    self.location,
                    Message("`each` needs a name and a list"),
                    Message("Write `each: i in range(4)`."),
                )
            self.name, self.each = (
                match[1],
                context.expression(with_location(match[2], location_of(spec.each))),
            )
            context = context.with_names(self.name)
        forms = {True: spec.right or spec.claim, False: spec.wrong or spec.opposite}
        self.forms = {truth: context.question_text(text) for truth, text in forms.items() if text}
        self.holds = context.working_expression(spec.holds) if spec.holds else None
        self.when = context.expression(spec.when) if spec.when else None
        self.group = spec.group
        self.diagnosis = context.diagnosis(spec.mistake, spec.why)
        self.feedback = context.text(spec.feedback) if spec.feedback else None
        self.corrected = context.text(spec.corrected) if spec.corrected else None
        self.has_steps = context.has_steps


class DrawnStatement(NamedTuple):
    """A statement with one draw's values: its true form, its false form, or both."""

    claim: CompiledStatement
    local: dict[str, Any]
    forms: dict[bool, CompiledText]
    group: object
    """Statements of one group are never shown together. Nor are twins, since one of them must be true."""
    reasons: dict[str, Blocks]
    """By language, once written: one reason serves the solution and several options."""

    def text(self, truth: bool, scope: Scope) -> Blocks:
        """The statement."""
        return self.forms[truth].blocks(scope.child(self.local) if self.local else scope)

    def reason(self, label: str, lead: str, truth: bool, scope: Scope) -> Blocks:
        """Why it is true or false as shown, and the true form of a false one."""
        return self._with_true_form(add_label(self._why(scope), label, lead), truth, scope)

    def feedback(self, label: str, lead: str, truth: bool, scope: Scope) -> Blocks:
        """What to tell whoever judged it wrongly."""
        own = self.claim.feedback.blocks(scope.child(self.local)) if self.claim.feedback else self._why(scope)
        return self._with_true_form(add_label(own, label, lead), truth, scope)

    def _why(self, scope: Scope) -> Blocks:
        if scope.lang not in self.reasons:
            own = scope.child(self.local) if self.local else scope
            self.reasons[scope.lang] = self.claim.diagnosis.feedback(own)
        return self.reasons[scope.lang]

    def _with_true_form(self, blocks: Blocks, truth: bool, scope: Scope) -> Blocks:
        true_form = self.claim.corrected or (self.forms.get(True) if self.claim.has_steps else None)
        if truth or true_form is None:
            return blocks
        lead = Translator(scope.lang)(
            Message.in_context("before the true form of a statement", " This would be true: ")
        )
        correction = true_form.blocks(scope.child(self.local))
        return run_on(blocks, " " if lead.startswith(" ") else "", add_label(correction, "", lead.lstrip()))


class StatementPool:
    """The statements that a question draws from."""

    def __init__(self, specs: list[StatementSpec], mistakes: MistakeSpecs, context: CompileContext) -> None:
        self.location = location_of(specs)
        if mistakes:
            raise TemplateError(
                location_of(mistakes),
                Message("mistakes belong to a statement"),
                Message("Give each a `mistake`."),
            )
        self.claims = [CompiledStatement(spec, context) for spec in specs]

    def statements_for(
        self, workings: WorkingsByMethod
    ) -> tuple[list[DrawnStatement], list[ObservedVerdict]]:
        """The statements that apply to this draw, and on which every fair method agrees."""
        drawn: list[DrawnStatement] = []
        verdicts = []
        for claim in self.claims:
            items = claim.each(workings.scope) if claim.each else [None]
            if claim.each and not isinstance(items, list):
                raise claim.each.fault(Message("`each` needs a list"))
            for item in items:
                local = {claim.name: item} if claim.each else {}
                scope, *fair = (
                    s.child(local) if local else s for s in (workings.scope, *workings.other_methods)
                )
                if claim.when and not claim.when.truth(scope):
                    continue
                holds = True
                if claim.holds:
                    holds = claim.holds.truth(scope)
                    if any(claim.holds.truth(other) != holds for other in fair):
                        continue
                    verdicts.append(ObservedVerdict(claim.location, holds, CLAIM_LIMIT))
                forms = {truth == holds: text for truth, text in claim.forms.items()}
                drawn.append(DrawnStatement(claim, local, forms, claim.group or len(drawn), {}))
            if len(drawn) > MAX_STATEMENTS:
                raise TemplateError(
                    claim.location,
                    Message("the pool is past the limit of {limit:,} statements", limit=MAX_STATEMENTS),
                )
        return drawn, verdicts


def choose_statements(drawn: list[DrawnStatement], truths: list[bool]) -> list[DrawnStatement] | None:
    """The first statements, of different groups, that can have these truths; None if they run out."""
    chosen: list[DrawnStatement] = []
    for truth in truths:
        taken = {statement.group for statement in chosen}
        if (statement := next((c for c in drawn if truth in c.forms and c.group not in taken), None)) is None:
            return None
        chosen.append(statement)
    return chosen
