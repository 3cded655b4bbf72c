"""``toukei calc``: evaluate one expression."""

from toukei.cli import declare
from toukei.cli.help import Example
from toukei.cli.options import echo
from toukei.cli.summaries import SUMMARIES
from toukei.cli.value_types import Integer
from toukei.i18n import Message, Translator


@declare.command(
    "calc",
    SUMMARIES["calc"],
    examples=[
        Example(
            Message("The upper 2.5% point of the t distribution with 14 degrees of freedom"),
            'toukei calc "upper(t(14), 0.025)" --digits 3',
        ),
        Example(
            Message("The intercept and slope of a regression line"),
            'toukei calc "ols([1.26, 3.29, 2.52, 3.04], [0, 1, 2, 3]).coef"',
        ),
    ],
    dashed_arguments=True,
)
@declare.argument("expression", help=Message("An expression as templates write it. Put it in quotes."))
@declare.option("--digits", type=Integer(0, 30), metavar="D", help=Message("Round half up to D decimals."))
def command(expression: str, digits: int | None, tr: Translator) -> None:
    """Print the value alone, so that a script can use it."""
    from toukei.bank.expr.standalone import evaluate, format_value

    echo(format_value(evaluate(expression), digits))
