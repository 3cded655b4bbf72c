"""The `statements` and `sentence` styles."""

from functools import partial
from itertools import combinations

from toukei.bank.errors import Redraw
from toukei.bank.expr.scope import Scope
from toukei.bank.loading.schema import AnswerSpec, Mistakes
from toukei.bank.options.option_set import OPTIONS, DraftOption, Evaluations, OptionPlan, OptionSet
from toukei.bank.options.statement_pool import Case, Pool, assign
from toukei.bank.template.compile_context import CompileContext
from toukei.bank.text import phrases
from toukei.i18n import Message
from toukei.question.blocks import Blocks, Prose, add_label
from toukei.question.model import OPTION_MARKS

_TRIES = 8
_PATTERNS = [tuple(mark in true for mark in "123") for true in ("1", "2", "3", "12", "13", "23", "123", "")]
"""Which of the three statements an option calls true, in the order that options are printed."""
_PATTERN_SETS = list(combinations(_PATTERNS, OPTIONS))
_TOO_FEW = Message("Add statements, or give them twins (`wrong`, `opposite`).")


class StatementsAnswer:
    """Three statements, and five of the eight patterns of true and false."""

    def __init__(self, spec: AnswerSpec, mistakes: Mistakes, context: CompileContext) -> None:
        self.pool = Pool(spec.statements or [], mistakes, context)

    def offer(self, working: Evaluations, plan: OptionPlan) -> OptionSet:
        patterns = _PATTERN_SETS[plan.ticket % len(_PATTERN_SETS)]
        truths = patterns[plan.position]
        cases, verdicts = self.pool.cases(working)
        tries = (assign(working.scope.rng.shuffled(cases), list(truths)) for _ in range(_TRIES))
        if (shown := next(filter(None, tries), None)) is None:
            raise Redraw(
                self.pool.location, Message("the pool cannot give every pattern of true and false"), _TOO_FEW
            )

        def reasons(indices: list[int], scope: Scope) -> Blocks:
            marks = phrases.statement_marks(scope.lang)
            return tuple(
                block
                for i in indices
                for block in shown[i].reason(
                    f"{marks[i]}.", phrases.true_or_false(truths[i], scope.lang), scope
                )
            )

        def statements(scope: Scope) -> Blocks:
            lines = zip(phrases.statement_marks(scope.lang), shown, truths, strict=True)
            return tuple(
                b for mark, case, truth in lines for b in add_label(case.text(truth, scope), f"{mark}.")
            )

        choices = []
        for pattern in patterns:
            misjudged = [i for i in range(3) if pattern[i] != truths[i]]
            slips = [shown[i].claim.diagnosis for i in misjudged]
            choices.append(DraftOption(partial(_pattern, pattern), (), slips, partial(reasons, misjudged)))
        return OptionSet(choices, None, verdicts, statements, partial(reasons, [0, 1, 2]))


def _pattern(truths: tuple[bool, ...], scope: Scope) -> Blocks:
    return (Prose((phrases.pattern_text(truths, scope.lang),)),)


class SentenceAnswer:
    """One true sentence among four false ones, or the reverse."""

    def __init__(self, spec: AnswerSpec, mistakes: Mistakes, context: CompileContext) -> None:
        self.pool = Pool(spec.sentence or [], mistakes, context)
        self.wanted = spec.ask == "right"
        self.fixed = spec.order == "fixed"

    def offer(self, working: Evaluations, plan: OptionPlan) -> OptionSet:
        cases, verdicts = self.pool.cases(working)
        shown = self._choose(cases, plan, working.scope)
        truths = [(index == plan.position) == self.wanted for index in range(OPTIONS)]

        def feedback(index: int, scope: Scope) -> Blocks:
            return shown[index].reason("", phrases.this_is_true_or_false(truths[index], scope.lang), scope)

        def reasons(scope: Scope) -> Blocks:
            leads = (phrases.true_or_false(truth, scope.lang) for truth in truths)
            lines = zip(OPTION_MARKS, shown, leads, strict=True)
            return tuple(block for mark, case, lead in lines for block in case.reason(mark, lead, scope))

        choices = [
            DraftOption(partial(case.text, truth), (), [case.claim.diagnosis], partial(feedback, index))
            for index, (case, truth) in enumerate(zip(shown, truths, strict=True))
        ]
        return OptionSet(choices, None, verdicts, after_solution=reasons)

    def _choose(self, cases: list[Case], plan: OptionPlan, scope: Scope) -> list[Case]:
        """Five statements in printing order: the try whose answer is nearest the planned rank in length."""
        best, best_miss = None, OPTIONS
        order = {id(case): index for index, case in enumerate(cases)}
        for _ in range(_TRIES):
            if not (found := assign(scope.rng.shuffled(cases), [self.wanted, *[not self.wanted] * 4])):
                continue
            key, *others = found
            shorter = sum(case.forms[not self.wanted].size < key.forms[self.wanted].size for case in others)
            if self.fixed:
                found.sort(key=lambda case: order[id(case)])
                if found[plan.position] is key:
                    return found
            elif (miss := abs(shorter - plan.ticket % OPTIONS)) < best_miss:
                best, best_miss = [*others[: plan.position], key, *others[plan.position :]], miss
                if not miss:
                    break
        if best is None:
            raise Redraw(
                self.pool.location,
                Message("the pool cannot give one answer and four other options"),
                _TOO_FEW,
            )
        return best
