"""The progress bar of any command that takes long."""

import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from time import monotonic
from typing import Any

import click

from toukei.i18n import Message, Translator

_SECONDS_BEFORE_PROGRESS = 1.0


@contextmanager
def waiting_bar(tr: Translator) -> Iterator[Callable[[Message, float], None]]:
    """Show the progress of a long run: as a bar on a terminal, and elsewhere as a line every few seconds."""
    due = monotonic() + _SECONDS_BEFORE_PROGRESS
    bar: Any = None

    def show(label: Message, share: float) -> None:
        nonlocal due, bar
        if monotonic() < due:
            return
        doing = tr(label)
        if not sys.stderr.isatty():
            click.echo(f"{doing}: {share:.0%}", err=True)
            due = monotonic() + 5
            return
        if bar is None:
            import rich.console
            import rich.progress

            bar = stack.enter_context(
                rich.progress.Progress(console=rich.console.Console(stderr=True), transient=True)
            )
            bar.add_task("", total=1)
        bar.update(bar.task_ids[0], description=doing, completed=share)
        due = monotonic() + 0.1

    with ExitStack() as stack:
        yield show
