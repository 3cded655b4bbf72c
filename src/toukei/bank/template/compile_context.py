"""The state of a template while it compiles: the names that can be read, and all that has been compiled."""

from copy import copy
from typing import Any

from toukei.bank.errors import did_you_mean, join_sentences
from toukei.bank.expr.calls import MAY_CHART
from toukei.bank.expr.compiler import Expression
from toukei.bank.loading.schema import AnyTextSpec, TextSpec
from toukei.bank.loading.yaml_reader import location_of
from toukei.bank.template.mistakes import WRONG_VALUE, Diagnosis, MistakesById
from toukei.bank.text.compiled_text import CompiledText
from toukei.i18n import Message


class CompileContext:
    """Compiles the pieces of one template, and keeps them for the checks that concern the whole."""

    def __init__(self, mistakes_by_id: MistakesById) -> None:
        self.mistakes_by_id = mistakes_by_id
        self.names: dict[str, Message | None] = {}
        self.working_expressions: list[Expression] = []
        """The expressions that a candidate has to work: steps, answers and conditions."""
        self.steps: dict[str, Expression] = {}
        self.texts: list[CompiledText] = []
        self.question_texts: list[CompiledText] = []
        """The texts that are on the page before the answer is given."""
        self.chart_expressions: list[Expression] = []
        """Expressions that are on the page in another way: as a chart."""
        self.diagnoses: list[Diagnosis] = []
        self.has_steps = False
        """Whether the part being compiled has a solution in steps.

        Only such a part gets feedback on every option, and the stricter choice of options. Any other gives
        the questions that it gave before steps existed, so its codes and seeds still open the same.
        """

    def parse_all_texts(self) -> None:
        """Find any fault in a text now, rather than when it is first shown."""
        for text in self.texts:
            _ = text.placeholders

    def with_names(self, *names: str) -> "CompileContext":
        """A context in which these names can be read too."""
        wider = copy(self)
        wider.names = self.names | dict.fromkeys(names)
        return wider

    def expression(self, spec: Any) -> Expression:
        """Compile an expression that is not part of the right working."""
        return Expression(spec, self.names)

    def working_expression(self, spec: Any) -> Expression:
        """Compile an expression of the right working, on which every fair method must agree."""
        self.working_expressions.append(self.expression(spec))
        return self.working_expressions[-1]

    def text(self, spec: AnyTextSpec, *, maths: bool = False) -> CompiledText:
        """Compile a text, such as one that is shown after the answer."""
        self.texts.append(CompiledText(spec, self.names | {MAY_CHART: None}, maths=maths))
        return self.texts[-1]

    def question_text(self, spec: AnyTextSpec, *, maths: bool = False) -> CompiledText:
        """Compile a text that is part of the question or its options."""
        self.question_texts.append(self.text(spec, maths=maths))
        return self.question_texts[-1]

    def inputs_of(self, expression: Expression) -> frozenset[str]:
        """The names that an expression reads, directly or through steps."""
        names = set(expression.reads)
        for name, step in reversed(self.steps.items()):
            if name in names:
                names |= step.reads
        return frozenset(names)

    def diagnosis(
        self, key: str | None, why: TextSpec | None, spec: object = None, *, has_value: bool = False
    ) -> Diagnosis:
        """Compile why an option is wrong. It needs a `why`, or an id that a ``mistakes.yaml`` lists."""
        location = location_of([spec, key, why])
        has_value = has_value and WRONG_VALUE not in self.names
        text = (self.with_names(WRONG_VALUE) if has_value else self).text(why) if why else None
        diagnosis = Diagnosis(key, text, self.mistakes_by_id, location, has_value=has_value)
        if not (diagnosis.entry or why):
            hint = Message(
                "`toukei list --mistakes` lists them. One of your own needs `value:` and `why:`, "
                "or --bank DIR if it is in your mistakes.yaml."
            )
            raise diagnosis.not_listed(
                join_sentences(did_you_mean(diagnosis.id or "", self.mistakes_by_id), hint)
            )
        self.diagnoses.append(diagnosis)
        return diagnosis
