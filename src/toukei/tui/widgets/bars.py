"""The title bar and the footer."""

from rich.cells import cell_len
from textual.binding import Binding

from toukei.i18n import Translator
from toukei.tui.bindings import key_cap
from toukei.tui.drawing.lines import Line, Lines, Span, justify, key_button, line_width, user_text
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
    return key_button(key_cap(binding), label, _press_action(binding))


class KeyFooter(TextPane):
    """The keys that work now. Textual's footer has a widget for each, which would slow every answer.

    In a narrow window it leaves out the keys before the last, which the help still lists.
    """

    def show_keys(self) -> None:
        """List the keys anew."""
        shown = [each.binding for each in self.screen.active_bindings.values() if each.binding.show]

        def draw(width: int) -> Lines:
            keys = [*map(_footer_key, shown)]
            while len(keys) > 1 and (len(keys) > _MOST_FOOTER_KEYS or sum(map(line_width, keys)) > width):
                del keys[-2]
            return [[span for key in keys for span in key]]

        self.show(draw)


def _footer_key(binding: Binding) -> Line:
    press = _press_action(binding)
    return [Span(f" {key_cap(binding)} ", "key", press), Span(f"{binding.description} ", "", press)]


def _press_action(binding: Binding) -> str:
    return f"app.simulate_key('{binding.key}')"
