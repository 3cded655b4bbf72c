"""What the user is told when a command line is wrong or a command fails."""

import errno
import os
from collections.abc import Iterable
from contextlib import suppress

import click

from toukei.cli.help import usage_line
from toukei.cli.parameters import Argument
from toukei.errors import ToukeiError, reason_for
from toukei.i18n import Message, Translator

EXPECTED_FAILURES = (click.UsageError, click.Abort, ToukeiError, OSError)
"""The exceptions that end in a message. Any other is a bug, and keeps its traceback."""

_NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)


def report_failure(error: Exception, tr: Translator) -> int:
    """Tell the user on standard error why the command stopped, and return its exit status."""
    if _is_closed_pipe(error):  # The reader, such as `head`, has all that it wants.
        return 1
    from toukei.render.plain.inline import strip_control_characters

    if isinstance(error, click.Abort):
        text = tr("Aborted!")
    else:
        text = tr("Error: {reason}", reason=_describe(error))
    if isinstance(error, click.UsageError) and error.ctx:
        advice = tr("Try `{command} --help` for help.", command=error.ctx.command_path)
        text = f"{usage_line(error.ctx)}\n{advice}\n\n{text}"
    with suppress(OSError):  # If standard error is full too, the exit status is all that can be told.
        click.echo(strip_control_characters(text).rstrip(), err=True)
    return error.exit_code if isinstance(error, click.UsageError) else 1


def describe_parser_error(error: click.NoSuchOption | click.BadOptionUsage, ctx: click.Context) -> Message:
    """What is wrong with an option as it was typed."""
    name = error.option_name
    options = {
        text: param for param in ctx.command.params if isinstance(param, click.Option) for text in param.opts
    }
    if name not in options:
        known = [text for text, option in options.items() if not option.hidden and text.startswith("--")]
        hint = _suggest(name, known) if name.startswith("--") else ""
        return Message("there is no option `{name}`. {hint}", name=name, hint=hint)
    if options[name].is_flag:
        return Message("{option} takes no value", option=name)
    return Message("{option} needs a value", option=name)


def describe_unknown_command(name: str, known: Iterable[str]) -> Message:
    """That there is no such command, and which one may have been meant."""
    return Message("there is no command `{name}`. {hint}", name=name, hint=_suggest(name, known))


def _suggest(typed: str, known: Iterable[str]) -> Message:
    from toukei.bank.errors import did_you_mean

    return did_you_mean(typed, known) or Message.verbatim("")


def _describe(error: Exception) -> Message:
    if isinstance(error, click.BadParameter) and error.param and error.ctx:
        name = error.param.label(error.ctx) if isinstance(error.param, Argument) else error.param.opts[0]
        if isinstance(error, click.MissingParameter):
            return Message.in_context("an argument of a command", "{name} is missing", name=name)
        return Message.join([name, error.message], ": ")
    if isinstance(error, OSError):
        if error.filename:
            return Message.join([error.filename, reason_for(error)], ": ")
        if error.errno in _NO_ROOM:
            return Message("the output cannot be written: {reason}", reason=reason_for(error))
    return reason_for(error)


def _is_closed_pipe(error: Exception) -> bool:
    """Windows reports a closed pipe as an invalid argument."""
    if not isinstance(error, OSError) or error.filename:
        return False
    return error.errno == errno.EPIPE or (os.name == "nt" and error.errno == errno.EINVAL)
