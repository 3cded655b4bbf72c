"""The options by which ``generate`` and ``list`` narrow the templates."""

from typing import get_args

from toukei.cli import declare
from toukei.cli.value_types import Integer, OneOf
from toukei.i18n import Message
from toukei.question.model import Style

level_option = declare.option(
    "--level",
    "levels",
    multiple=True,
    type=Integer(1, 3),
    help=Message("1 is basic, 2 as in the exam, 3 hard. May be repeated."),
)
style_option = declare.option(
    "--style",
    "styles",
    multiple=True,
    type=OneOf(get_args(Style)),
    help=Message("Only questions of this style. May be repeated."),
)
exclude_option = declare.option(
    "--exclude", multiple=True, metavar="T", help=Message("Leave out a chapter or a topic. May be repeated.")
)
up_to_option = declare.option(
    "--up-to", metavar="T", help=Message("Leave out whatever is taught after this chapter or topic.")
)
