"""Key bindings whose labels can be translated."""

from collections.abc import Callable
from dataclasses import replace
from typing import Self

from textual.binding import ActiveBinding, Binding

from toukei.i18n import Message, Translator

_KEY_CAPS = {"escape": "Esc", "delete": "Del", "left": "◂", "right": "▸", "question_mark": "?", "slash": "/"}
_LISTED_LAST = ("t", "c", "escape", "q", "ctrl+c", "ctrl+q")


class KeyLabel(str):
    """A binding's description: the English, which Textual needs as a str, with the Message behind it."""

    message: Message

    def __new__(cls, message: Message) -> Self:
        label = super().__new__(cls, str(message))
        label.message = message
        return label


def bind(
    keys: str,
    action: str,
    label: Message | None = None,
    *,
    footer: bool = True,
    cap: str | None = None,
    priority: bool = False,
) -> Binding:
    """A binding. With a label, the help lists it, and so does the footer unless ``footer`` is false.

    ``cap`` is how the keys are written, where the first one's name would not do.
    """
    description = KeyLabel(label) if label else ""
    return Binding(keys, action, description, show=footer, key_display=cap, priority=priority)


def key_cap(binding: Binding) -> str:
    """How a binding's key is written.

    >>> [key_cap(Binding(key, "")) for key in ("x", "enter", "ctrl+p", "escape")]
    ['x', 'Enter', 'Ctrl+P', 'Esc']
    """
    key = binding.key
    return binding.key_display or _KEY_CAPS.get(key) or (key.title() if len(key) > 1 else key)


def translate_bindings(active: dict[str, ActiveBinding], tr: Translator) -> dict[str, ActiveBinding]:
    """The bindings with translated labels. An action is labelled once, and Textual's own are not at all."""
    translated, labelled = {}, set()
    for key in sorted(active, key=lambda key: _LISTED_LAST.index(key) if key in _LISTED_LAST else -1):
        binding = active[key].binding
        if isinstance(binding.description, KeyLabel) and binding.action not in labelled:
            labelled.add(binding.action)
            binding = replace(binding, description=tr(binding.description.message))
        elif binding.description:
            binding = replace(binding, description="", show=False)
        translated[key] = active[key]._replace(binding=binding)
    return translated


def hide_from_footer(
    active: dict[str, ActiveBinding], should_hide: Callable[[ActiveBinding], bool]
) -> dict[str, ActiveBinding]:
    """The same bindings, with some left to the help alone."""
    return {
        key: each._replace(binding=replace(each.binding, show=False)) if should_hide(each) else each
        for key, each in active.items()
    }
