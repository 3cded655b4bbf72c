"""Click's options and arguments, with help that can be translated."""

from collections.abc import Sequence
from typing import Any

import click

from toukei.cli.value_types import Integer
from toukei.i18n import Message


class TranslatedOption(click.Option):
    """An option whose help is a Message."""

    def __init__(self, names: Sequence[str], help_text: Message, **settings: Any) -> None:
        super().__init__(names, help=str(help_text), **settings)  # Shells show the English as they complete.
        self.help_text = help_text

    def label(self, ctx: click.Context) -> str:
        """How the option is typed, as in ``--seed S`` or ``-h, --help``."""
        names = ", ".join(sorted(self.opts, key=len))
        return names if self.is_flag else f"{names} {self.make_metavar(ctx)}"


class Argument(click.Argument):
    """A positional argument whose help is a Message."""

    def __init__(self, names: Sequence[str], help_text: Message, **settings: Any) -> None:
        super().__init__(names, **settings)
        self.help_text = help_text

    def label(self, ctx: click.Context) -> str:
        """The argument's name in the usage line, without the marks for optional and repeated."""
        return self.make_metavar(ctx).strip("[].")


def describe_parameter(parameter: TranslatedOption | Argument) -> Message:
    """The help of an option or argument, followed by its default and its range if it has them."""
    notes = []
    defaults = parameter.default if isinstance(parameter.default, list | tuple) else [parameter.default]
    if defaults and all(type(value) in (str, int) for value in defaults):
        notes.append(Message("default: {value}", value=", ".join(map(str, defaults))))
    if isinstance(parameter.type, Integer):
        notes.append(parameter.type.describe_range())
    return Message.join([parameter.help_text, *(Message.join(["[", note, "]"]) for note in notes)], " ")
