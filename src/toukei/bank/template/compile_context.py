"""What is known while a template compiles: the names in reach, and all that has been compiled."""

from copy import copy
from typing import Any

from toukei.bank.errors import TemplateError, did_you_mean
from toukei.bank.expr.calls import MAY_CHART
from toukei.bank.expr.compiler import Expression
from toukei.bank.loading.schema import TextSpec
from toukei.bank.loading.yaml_reader import location_of
from toukei.bank.template.mistakes import Catalogue, Diagnosis
from toukei.bank.text.writer import CompiledText


class CompileContext:
    """Compiles the pieces of one template, and keeps them for the checks that concern the whole."""

    def __init__(self, catalogue: Catalogue) -> None:
        self.catalogue = catalogue
        self.names: dict[str, str] = {}
        self.working: list[Expression] = []
        """The expressions that a candidate has to work: steps, answers and conditions."""
        self.steps: dict[str, Expression] = {}
        self.texts: list[CompiledText] = []
        self.printed: list[CompiledText] = []
        """The texts that are on the page before the answer is given."""
        self.page: list[Expression] = []
        """Expressions that are on the page in another way: as a chart."""
        self.diagnoses: list[Diagnosis] = []

    def knowing(self, *names: str) -> "CompileContext":
        """A context in which these can be read too."""
        wider = copy(self)
        wider.names = self.names | dict.fromkeys(names, "")
        return wider

    def expr(self, spec: Any) -> Expression:
        """An expression that is not part of the right working."""
        return Expression(spec, self.names)

    def worked(self, spec: Any) -> Expression:
        """An expression that every fair method must agree on."""
        self.working.append(self.expr(spec))
        return self.working[-1]

    def text(self, spec: TextSpec, *, maths: bool = False) -> CompiledText:
        """A text that is shown after the answer."""
        self.texts.append(CompiledText(spec, self.names | {MAY_CHART: ""}, maths=maths))
        return self.texts[-1]

    def shown(self, spec: TextSpec, *, maths: bool = False) -> CompiledText:
        """A text that is part of the question or its options."""
        self.printed.append(self.text(spec, maths=maths))
        return self.printed[-1]

    def diagnosis(self, key: str | None, why: TextSpec | None, spec: object = None) -> Diagnosis:
        """A mistake, which needs a reason here or in the catalogue."""
        location = location_of([spec, key, why])
        diagnosis = Diagnosis(key, self.text(why) if why else None, self.catalogue, location)
        if not (diagnosis.entry or why):
            hint = (
                str(did_you_mean(diagnosis.id or "", self.catalogue))
                + " `toukei list --mistakes` lists them."
            )
            hint += (
                " One of your own needs `value:` and `why:`, or --bank DIR if it is in your mistakes.yaml."
            )
            raise TemplateError(
                location, f"the mistake `{diagnosis.id}` is not in the catalogue", hint.strip()
            )
        self.diagnoses.append(diagnosis)
        return diagnosis
