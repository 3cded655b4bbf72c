"""What ``generate`` and ``reprint`` share: their options, and telling how the work goes."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path
from time import monotonic
from typing import Any

import click

from toukei.classroom.sets.problem_set import ProgressCallback
from toukei.cli.options import warn
from toukei.language import tr

_PATIENCE = 1.0
"""Seconds before a progress bar is shown."""

separate_tables_option = click.option(
    "--separate-tables", is_flag=True, help="Put the statistical tables in tables.pdf, not in each paper."
)


def tell_written(paths: Sequence[Path], folder: Path) -> None:
    """Name the files, or the first and last of many."""
    names = [path.name for path in paths]
    listed = ", ".join(names if len(names) < 9 else [*names[:3], "…", *names[-3:]])
    warn(
        tr(
            f"{folder} に {len(names)} 個のファイルを書き出しました: {listed}",
            f"Wrote {len(names)} files to {folder}: {listed}",
        )
    )


@contextmanager
def progress_bar() -> Iterator[ProgressCallback]:
    """Once a run proves long: a bar on a terminal, and elsewhere a line every few seconds."""
    due = monotonic() + _PATIENCE
    bar: Any = None

    def show(what: str, share: float) -> None:
        nonlocal due, bar
        if monotonic() < due:
            return
        doing = tr(f"作成中 ({what})", f"Making {what}")
        if not sys.stderr.isatty():
            warn(f"{doing}: {share:.0%}")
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
