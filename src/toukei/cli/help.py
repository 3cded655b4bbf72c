"""The layout of ``--help``. Click's own is always in English, and breaks lines only at spaces."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import click

from toukei.cli.parameters import Argument, TranslatedOption, describe_parameter
from toukei.i18n import Message, Translator

_INDENT = "  "
_MAX_LABEL_WIDTH = 20
"""A longer label has a line to itself, so that the text beside the others keeps its room."""


class Example(NamedTuple):
    """A whole command line, and what it does."""

    purpose: Message
    line: Message | str
    """A Message if it holds file names or topics that read better in each language's own words."""


class CommandHelp(NamedTuple):
    """What a command's help says, apart from its options and arguments."""

    summary: Message
    description: Message | None = None
    examples: Sequence[Example] = ()


def usage_line(ctx: click.Context) -> str:
    """The first line of a command's help, which also heads its usage errors."""
    tr: Translator = ctx.obj
    words = [ctx.command_path, tr("[OPTIONS]")]
    words += [param.make_metavar(ctx) for param in ctx.command.params if isinstance(param, click.Argument)]
    if isinstance(ctx.command, click.Group):
        words.append(tr("[COMMAND]"))
    return tr("Usage: {command}", command=" ".join(words))


def help_page(ctx: click.Context, texts: CommandHelp, subcommands: Mapping[str, Message]) -> str:
    """A command's whole help. ``subcommands`` holds the summary of each of a group's commands."""
    tr: Translator = ctx.obj
    width = ctx.make_formatter().width - len(_INDENT)
    arguments = [param for param in ctx.command.params if isinstance(param, Argument)]
    options = [
        param for param in ctx.command.params if isinstance(param, TranslatedOption) and not param.hidden
    ]
    tables = {
        tr("Arguments:"): {param.label(ctx): tr(describe_parameter(param)) for param in arguments},
        tr("Options:"): {param.label(ctx): tr(describe_parameter(param)) for param in options},
        tr("Commands:"): {name: tr(summary) for name, summary in subcommands.items()},
    }
    blocks = [[usage_line(ctx)]]
    blocks += [_indent(_wrap(tr(text), width)) for text in (texts.summary, texts.description) if text]
    blocks += [[heading, *_indent(_two_columns(rows, width))] for heading, rows in tables.items() if rows]
    if texts.examples:
        lines = [line for example in texts.examples for line in _example_lines(example, width, tr)]
        blocks.append([tr("Examples:"), *_indent(lines)])
    return "\n\n".join("\n".join(lines) for lines in blocks)


def _example_lines(example: Example, width: int, tr: Translator) -> list[str]:
    """The command line is never wrapped, so that it can be copied."""
    line = tr(example.line) if isinstance(example.line, Message) else example.line
    return [*_wrap(tr(example.purpose), width), _INDENT + line]


def _two_columns(rows: Mapping[str, str], width: int) -> list[str]:
    """Each label, which is in ASCII, with its text wrapped beside it."""
    label_width = max((len(label) for label in rows if len(label) <= _MAX_LABEL_WIDTH), default=0)
    margin = " " * (label_width + 2)
    lines = []
    for label, text in rows.items():
        first, *rest = _wrap(text, width - len(margin))
        lines += [label.ljust(len(margin)) + first] if len(label) <= label_width else [label, margin + first]
        lines += [margin + line for line in rest]
    return lines


def _indent(lines: Sequence[str]) -> list[str]:
    return [(_INDENT + line).rstrip() for line in lines]


def _wrap(text: str, width: int) -> list[str]:
    """``text`` as lines of at most ``width`` terminal cells. Its own line breaks are kept."""
    if 2 * len(text) <= width:  # It fits even if every character is wide: skip the import.
        return text.split("\n")
    from toukei.render.terminal.wrap import wrap

    lines = (runs for paragraph in text.split("\n") for runs in wrap([(paragraph, "")], width))
    return ["".join(piece for piece, _ in runs) for runs in lines]
