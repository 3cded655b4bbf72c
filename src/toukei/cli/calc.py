"""``toukei calc``."""

import click

from toukei.cli.options import echo, lang_option
from toukei.i18n import Lang


@click.command("calc", context_settings={"ignore_unknown_options": True, "help_option_names": ["--help"]})
@click.argument("expression")
@click.option("--digits", type=click.IntRange(0, 30), metavar="D", help="Round half up to D decimals.")
@lang_option
def command(expression: str, digits: int | None, lang: Lang) -> None:
    """Evaluate an expression with the exact stats core.

    \b
    toukei calc "upper(t(14), 0.025)" --digits 3
    toukei calc "ols([1.26, 3.29, 2.52, 3.04], [0, 1, 2, 3]).coef"
    """
    from toukei.bank.expr.standalone import bare, evaluate

    echo(bare(evaluate(expression), digits))
