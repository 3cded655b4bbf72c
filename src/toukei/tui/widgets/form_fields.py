"""Textual's Select and ProgressBar, without their characters of ambiguous width."""

from collections.abc import Mapping
from typing import ClassVar

from rich.text import Text
from textual.binding import BindingType
from textual.renderables.bar import Bar
from textual.widgets import ProgressBar, Select, Static

from toukei.i18n import Message
from toukei.render.plain.inline import one_line
from toukei.tui.bindings import bind


class SteppingSelect(Select[str], inherit_bindings=False):
    """The sideways arrows step through its values, and Space or a click lists them."""

    BINDINGS: ClassVar[list[BindingType]] = [
        bind("right", "step(1)", Message("Change"), cap="◂ ▸"),
        bind("left", "step(-1)"),
        bind("space", "show_overlay", Message.in_context("of the values of a field", "List")),
    ]

    def __init__(self, names: Mapping[str, str], id: str) -> None:
        super().__init__(_options(names), allow_blank=False, id=id, compact=True)
        self._names = names

    def on_mount(self) -> None:
        for arrow in self.query(".arrow").results(Static):
            arrow.update("▾" if arrow.has_class("down-arrow") else "▴")

    def set_names(self, names: Mapping[str, str]) -> None:
        """Offer these values under these names, and keep the one that is selected."""
        if names != self._names:
            self._names, value = names, str(self.value)
            self.set_options(_options(names))
            self.value = value if value in names else self.value
            name = one_line(names[str(self.value)])  # The same value may have a new name.
            self.query_one("#label", Static).update(Text(name))

    def action_step(self, by: int) -> None:
        values = [*self._names]
        self.value = values[(values.index(str(self.value)) + by) % len(values)]


class _NarrowBar(Bar):
    BAR = HALF_BAR_LEFT = HALF_BAR_RIGHT = "▰"


class NarrowProgressBar(ProgressBar):
    """A progress bar drawn with ▰."""

    BAR_RENDERABLE = _NarrowBar


def _options(names: Mapping[str, str]) -> list[tuple[Text, str]]:
    return [(Text(one_line(name)), value) for value, name in names.items()]
