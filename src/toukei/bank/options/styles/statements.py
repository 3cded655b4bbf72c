"""The `statements` and `sentence` styles."""

from functools import partial
from itertools import combinations

from toukei.bank.errors import RejectedDraw
from toukei.bank.expr.scope import Scope
from toukei.bank.loading.schema import AnswerSpec, MistakeSpecs
from toukei.bank.options.option_set import DraftOption, KeyPlacement, OptionSet, WorkingsByMethod
from toukei.bank.options.statement_pool import DrawnStatement, StatementPool, choose_statements
from toukei.bank.template.compile_context import CompileContext
from toukei.bank.text import fixed_phrases
from toukei.i18n import Message
from toukei.question.blocks import Blocks, Prose, add_label
from toukei.question.model import OPTION_COUNTS, OPTION_MARKS

_TRIES = 8
_PATTERNS = [tuple(mark in true for mark in "123") for true in ("1", "2", "3", "12", "13", "23", "123", "")]
"""Which of the three statements an option calls true, in the order that options are printed."""
_PATTERN_SETS = {count: list(combinations(_PATTERNS, count)) for count in OPTION_COUNTS}
_TOO_FEW = Message("Add statements, or give them twins (`wrong`, `opposite`).")


class StatementsAnswer:
    """Three statements, and some of the eight patterns of true and false."""

    def __init__(self, spec: AnswerSpec, mistakes: MistakeSpecs, context: CompileContext) -> None:
        self.pool = StatementPool(spec.statements or [], mistakes, context)

    def draw_options(self, workings: WorkingsByMethod, placement: KeyPlacement) -> OptionSet:
        pattern_sets = _PATTERN_SETS[placement.option_count]
        patterns = pattern_sets[placement.random_number % len(pattern_sets)]
        truths = patterns[placement.position]
        drawn, verdicts = self.pool.statements_for(workings)
        tries = (choose_statements(workings.scope.rng.shuffled(drawn), list(truths)) for _ in range(_TRIES))
        if (shown := next(filter(None, tries), None)) is None:
            raise RejectedDraw(
                self.pool.location, Message("the pool cannot give every pattern of true and false"), _TOO_FEW
            )

        def reasons(scope: Scope) -> Blocks:
            marks = fixed_phrases.statement_marks(scope.lang)
            return tuple(
                block
                for i in range(3)
                for block in shown[i].reason(
                    f"{marks[i]}.", fixed_phrases.true_or_false(truths[i], scope.lang), truths[i], scope
                )
            )

        def feedback(misjudged: list[int], scope: Scope) -> Blocks:
            marks = fixed_phrases.statement_marks(scope.lang)
            lead = fixed_phrases.misjudged_lead if shown[0].claim.has_steps else fixed_phrases.true_or_false
            return tuple(
                block
                for i in misjudged
                for block in shown[i].feedback(f"{marks[i]}.", lead(truths[i], scope.lang), truths[i], scope)
            )

        def statements(scope: Scope) -> Blocks:
            lines = zip(fixed_phrases.statement_marks(scope.lang), shown, truths, strict=True)
            return tuple(
                b
                for mark, statement, truth in lines
                for b in add_label(statement.text(truth, scope), f"{mark}.")
            )

        options = []
        for pattern in patterns:
            misjudged = [i for i in range(3) if pattern[i] != truths[i]]
            diagnoses = [shown[i].claim.diagnosis for i in misjudged]
            if shown[0].claim.has_steps and diagnoses and not diagnoses[0].id:
                diagnoses = []  # A later statement's mistake would head the first one's feedback.
            options.append(
                DraftOption(
                    partial(_pattern, pattern), (), diagnoses, partial(feedback, misjudged), columns=pattern
                )
            )
        texts = [partial(statement.text, truth) for statement, truth in zip(shown, truths, strict=True)]
        return OptionSet(options, None, verdicts, statements, reasons, statements=texts)


def _pattern(truths: tuple[bool, ...], scope: Scope) -> Blocks:
    return (Prose((fixed_phrases.pattern_text(truths, scope.lang),)),)


class SentenceAnswer:
    """One true sentence among false ones, or the reverse."""

    def __init__(self, spec: AnswerSpec, mistakes: MistakeSpecs, context: CompileContext) -> None:
        self.pool = StatementPool(spec.sentence or [], mistakes, context)
        self.wanted = spec.ask == "right"
        self.fixed = spec.order == "fixed"

    def draw_options(self, workings: WorkingsByMethod, placement: KeyPlacement) -> OptionSet:
        drawn, verdicts = self.pool.statements_for(workings)
        shown = self._choose(drawn, placement, workings.scope)
        truths = [(index == placement.position) == self.wanted for index in range(placement.option_count)]

        def feedback(index: int, scope: Scope) -> Blocks:
            return shown[index].feedback(
                "", fixed_phrases.this_is_true_or_false(truths[index], scope.lang), truths[index], scope
            )

        def reasons(scope: Scope) -> Blocks:
            leads = (fixed_phrases.true_or_false(truth, scope.lang) for truth in truths)
            lines = zip(OPTION_MARKS[: len(shown)], shown, leads, truths, strict=True)
            return tuple(
                block
                for mark, statement, lead, truth in lines
                for block in statement.reason(mark, lead, truth, scope)
            )

        options = [
            DraftOption(
                partial(statement.text, truth),
                (),
                [statement.claim.diagnosis],
                partial(feedback, index),
                columns=tuple((other == index) == self.wanted for other in range(placement.option_count)),
            )
            for index, (statement, truth) in enumerate(zip(shown, truths, strict=True))
        ]
        return OptionSet(
            options, None, verdicts, after_solution=reasons, statements=[option.body for option in options]
        )

    def _choose(
        self, drawn: list[DrawnStatement], placement: KeyPlacement, scope: Scope
    ) -> list[DrawnStatement]:
        """The statements in printing order: the try whose answer is nearest the planned rank in length."""
        best, best_miss = None, placement.option_count
        order = {id(statement): index for index, statement in enumerate(drawn)}
        for _ in range(_TRIES):
            wanted_truths = [self.wanted, *[not self.wanted] * (placement.option_count - 1)]
            if not (found := choose_statements(scope.rng.shuffled(drawn), wanted_truths)):
                continue
            key, *others = found
            shorter = sum(
                statement.forms[not self.wanted].size < key.forms[self.wanted].size for statement in others
            )
            if self.fixed:
                found.sort(key=lambda statement: order[id(statement)])
                if found[placement.position] is key:
                    return found
            elif (miss := abs(shorter - placement.random_number % placement.option_count)) < best_miss:
                best, best_miss = [*others[: placement.position], key, *others[placement.position :]], miss
                if not miss:
                    break
        if best is None:
            raise RejectedDraw(
                self.pool.location,
                Message(
                    "the pool cannot give one answer and {count} other options",
                    count=placement.option_count - 1,
                ),
                _TOO_FEW,
            )
        return best
