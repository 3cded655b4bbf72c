"""Decorators that declare commands, options and arguments. ``toukei.cli`` shows how to use them."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeVar

import click

from toukei.cli.failures import describe_parser_error, describe_unknown_command
from toukei.cli.help import CommandHelp, Example, help_page
from toukei.cli.parameters import Argument, TranslatedOption
from toukei.cli.value_types import OneOf, ValueType
from toukei.i18n import LANGS, Message, Translator

Function = TypeVar("Function", bound=Callable[..., Any])


class Command(click.Command):
    """A command whose help and usage errors are in the user's language."""

    allow_extra_args = True  # Click would refuse them in English. parse_args refuses them instead.

    def __init__(self, name: str, texts: CommandHelp, **settings: Any) -> None:
        super().__init__(name, short_help=str(texts.summary), add_help_option=False, **settings)
        self.texts = texts
        dashed_arguments = self.context_settings.get("ignore_unknown_options")  # "-h(2)" is then an argument.
        self.params += [_lang_option(), _help_option(["--help"] if dashed_arguments else ["-h", "--help"])]

    def subcommand_summaries(self) -> Mapping[str, Message]:
        """The summary of each command under this one, by its name."""
        return {}

    def get_help(self, ctx: click.Context) -> str:
        return help_page(ctx, self.texts, self.subcommand_summaries())

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        tr: Translator = ctx.obj
        try:
            left_over = super().parse_args(ctx, args)
        except (click.NoSuchOption, click.BadOptionUsage) as error:
            ctx.fail(tr(describe_parser_error(error, ctx)))
        if left_over and not isinstance(self, click.Group) and not ctx.resilient_parsing:
            ctx.fail(tr("there are too many arguments: {arguments}", arguments=" ".join(left_over)))
        return left_over


class Group(Command, click.Group):
    """A command that holds other commands."""

    def subcommand_summaries(self) -> Mapping[str, Message]:
        return {name: sub.texts.summary for name, sub in self.commands.items() if isinstance(sub, Command)}

    def resolve_command(self, ctx: click.Context, args: list[str]) -> Any:
        names = self.subcommand_summaries()
        if args[0] not in names and not ctx.resilient_parsing:
            ctx.fail(ctx.obj(describe_unknown_command(args[0], names)))
        return super().resolve_command(ctx, args)


def command(
    name: str,
    summary: Message,
    *,
    description: Message | None = None,
    examples: Sequence[Example] = (),
    dashed_arguments: bool = False,
) -> Callable[[Callable[..., None]], Command]:
    """Make a function a command. It gains ``--help`` and ``--lang``, and is called with ``tr``.

    With ``dashed_arguments``, a word such as ``-1/8`` is an argument rather than an unknown option.
    """
    return click.command(
        name,
        Command,
        texts=CommandHelp(summary, description, examples),
        context_settings={"ignore_unknown_options": dashed_arguments},
    )


def group(
    name: str,
    summary: Message,
    *,
    commands: Sequence[Command],
    description: Message | None = None,
    examples: Sequence[Example] = (),
) -> Group:
    """A command that only holds ``commands``. Run without one of them, it prints its help and fails."""

    @click.pass_context
    def require_command(ctx: click.Context, tr: Translator) -> None:
        if ctx.invoked_subcommand is None:
            click.echo(ctx.get_help(), err=True)
            ctx.exit(click.UsageError.exit_code)

    texts = CommandHelp(summary, description, examples)
    return Group(name, texts, commands=commands, callback=require_command, invoke_without_command=True)


def option(
    *names: str, help: Message, type: ValueType | None = None, **settings: Any
) -> Callable[[Function], Function]:
    """``click.option``, with a Message for help. Its default and its range are added to the help."""
    return click.option(*names, cls=TranslatedOption, help_text=help, type=type, **settings)


def argument(
    name: str, *, help: Message, type: ValueType | None = None, **settings: Any
) -> Callable[[Function], Function]:
    """``click.argument``, with a Message for help."""
    return click.argument(name, cls=Argument, help_text=help, type=type, **settings)


def _lang_option() -> TranslatedOption:
    """The language is chosen before the line is parsed. This checks the value and hands over ``tr``."""
    text = Message("The language (default: the saved choice, else ja).")
    return TranslatedOption(
        ["--lang", "tr"], text, type=OneOf(LANGS), callback=lambda ctx, option, lang: ctx.obj
    )


def _help_option(names: Sequence[str]) -> TranslatedOption:
    def show_help(ctx: click.Context, option: click.Parameter, wanted: bool) -> None:
        if wanted and not ctx.resilient_parsing:
            click.echo(ctx.get_help())
            ctx.exit()

    text = Message("Show this help and exit.")
    return TranslatedOption(names, text, is_flag=True, is_eager=True, expose_value=False, callback=show_help)
