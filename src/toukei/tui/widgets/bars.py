"""The title bar and the footer."""

from rich.cells import cell_len
from textual.app import ComposeResult
from textual.binding import Binding
from textual.widgets import Footer
from textual.widgets._footer import FooterKey

from toukei.i18n import Translator
from toukei.tui.bindings import key_cap
from toukei.tui.drawing.lines import Line, Lines, justify, key_button, line_width, user_text
from toukei.tui.widgets.text_pane import TextPane

_OTHER_LANGUAGE = {"ja": "English", "en": "日本語"}
"""Each is written in itself, for the reader who cannot read the present one."""
_TITLE_BAR_ACTIONS = ("command_palette", "app.switch_language", "app.search", "app.help")
_MOST_FOOTER_KEYS = 8


class TitleBar(TextPane):
    """The screen's title, a score or a clock, and as many as fit of the keys that work everywhere."""

    def show_title(self, title: str, status: Line, tr: Translator) -> None:
        """Replace the title and what follows it."""

        def draw(width: int) -> Lines:
            keys = {
                each.binding.action: each.binding
                for each in self.screen.active_bindings.values()
                if each.binding.description
            }
            buttons = [_button(keys[action], tr) for action in _TITLE_BAR_ACTIONS if action in keys]
            while buttons and cell_len(title) + line_width(status) + sum(map(line_width, buttons)) >= width:
                del buttons[0]
            right = [*status, *(part for button in buttons for part in button)]
            return [justify([user_text(title, "header")], right, width)]

        self.show(draw)


def _button(binding: Binding, tr: Translator) -> Line:
    label = _OTHER_LANGUAGE[tr.lang] if binding.action == "app.switch_language" else binding.description
    return key_button(key_cap(binding), label, f"app.simulate_key('{binding.key}')")


class KeyFooter(Footer):
    """Textual's footer, but it relabels its keys in place: mounting new ones would slow every answer.

    In a narrow window it leaves out the keys before the last, which the help still lists.
    """

    def __init__(self) -> None:
        super().__init__(show_command_palette=False)
        self._keys = [FooterKey("", "", "", "") for _ in range(_MOST_FOOTER_KEYS)]

    def compose(self) -> ComposeResult:
        for key in self._keys:
            key.set_reactive(FooterKey.compact, False)
            yield key

    def show_keys(self) -> None:
        """List the keys that work now."""
        shown = (each.binding for each in self.screen.active_bindings.values() if each.binding.show)
        labels = [(binding.key, key_cap(binding), binding.description) for binding in shown]
        while len(labels) > 1 and (len(labels) > len(self._keys) or _width(labels) > self.app.size.width):
            del labels[-2]
        labels += [("", "", "")] * (len(self._keys) - len(labels))
        for widget, label in zip(self._keys, labels, strict=True):
            widget.display = bool(label[0])
            if label != (widget.key, widget.key_display, widget.description):
                widget.key, widget.key_display, widget.description = label
                widget.refresh(layout=True)


def _width(labels: list[tuple[str, str, str]]) -> int:
    return sum(cell_len(f" {cap} {description} ") for _, cap, description in labels)
