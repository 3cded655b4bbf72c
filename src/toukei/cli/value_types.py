"""The kinds of value that options and arguments take. Each refuses a bad value in the user's language."""

import os
from collections.abc import Iterable
from pathlib import Path
from typing import Any, Literal, TypeAlias

import click

from toukei.i18n import Message, Translator


def current_translator() -> Translator:
    """The translator of the command that is running, which its click context holds."""
    tr: Translator = click.get_current_context().obj
    return tr


class Integer(click.IntRange):
    """A whole number from ``lowest`` to ``highest``, or with no upper limit."""

    def __init__(self, lowest: int, highest: int | None = None) -> None:
        super().__init__(lowest, highest)
        self.name = "N"

    def describe_range(self) -> Message:
        """The numbers that are allowed, as in "1 to 3"."""
        if self.max is None:
            return Message("{lowest} or more", lowest=self.min)
        return Message("{lowest} to {highest}", lowest=self.min, highest=self.max)

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        try:
            return super().convert(value, param, ctx)
        except click.BadParameter:
            tr = current_translator()
            reason = tr(
                "give a whole number ({range}), not `{value}`", range=self.describe_range(), value=value
            )
            self.fail(reason, param, ctx)


class OneOf(click.Choice[str]):
    """One of a list of words, in upper or lower case."""

    def __init__(self, words: Iterable[str]) -> None:
        super().__init__(tuple(words), case_sensitive=False)

    def get_invalid_choice_message(self, value: Any, ctx: click.Context | None) -> str:
        tr = current_translator()
        return tr("give one of {choices}, not `{value}`", choices=", ".join(self.choices), value=value)


class PathTo(click.Path):
    """The path of a file or a folder. The command is given a ``pathlib.Path``."""

    def __init__(self, kind: Literal["file", "folder", "file or folder"], *, must_exist: bool) -> None:
        super().__init__(must_exist, file_okay=kind != "folder", dir_okay=kind != "file", path_type=Path)
        self.name = {"file": "FILE", "folder": "DIR"}.get(kind, "PATH")

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Path:
        try:
            super().convert(value, param, ctx)
        except click.BadParameter:
            self.fail(current_translator()(self._explain_refusal(value)), param, ctx)
        return Path(value)

    def _explain_refusal(self, path: str) -> Message:
        if not os.path.exists(path):  # noqa: PTH110 (Path.exists raises on a name that is too long)
            return Message("`{path}` does not exist", path=path)
        if not self.file_okay and Path(path).is_file():
            return Message("`{path}` is a file, not a folder", path=path)
        if not self.dir_okay and Path(path).is_dir():
            return Message("`{path}` is a folder, not a file", path=path)
        return Message("you do not have permission to read `{path}`", path=path)


ValueType: TypeAlias = Integer | OneOf | PathTo
