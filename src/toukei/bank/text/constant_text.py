"""A text that the engine supplies ready-made, so that nothing in it is read as markup."""

from collections.abc import Callable

from toukei.bank.expr.scope import DeferredText, Scope
from toukei.i18n import Lang
from toukei.question.blocks import Blocks, InlineContent, InlineFormula, Prose, span_source
from toukei.render.plain.inline import line_text


class ConstantText(DeferredText):
    """One line in each language, such as a name from a data file."""

    def __init__(self, line_in: Callable[[Lang], InlineContent]) -> None:
        self.line_in = line_in

    def blocks(self, scope: Scope) -> Blocks:
        return (Prose(self.line(scope)),)

    def line(self, scope: Scope) -> InlineContent:
        return self.line_in(scope.lang)

    def plain(self, scope: Scope) -> str:
        return line_text(self.line(scope))

    def latex(self, scope: Scope) -> tuple[str, bool]:
        return line_latex(self.line(scope)), False

    def __eq__(self, other: object) -> bool:
        return isinstance(other, ConstantText) and self.line_in("en") == other.line_in("en")

    def __hash__(self) -> int:
        return hash(self.line_in("en"))


def line_latex(line: InlineContent) -> str:
    """A line of words and formulas, for use inside a formula."""
    escapes = {ord(char): "\\" + char for char in "%$#&_{}"}
    return "".join(
        span.latex if isinstance(span, InlineFormula) else rf"\text{{{span_source(span).translate(escapes)}}}"
        for span in line
    )
