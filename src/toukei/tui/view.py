"""What every screen has: a title, keys, and a way to draw itself."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, NamedTuple

from toukei.tui.lines import Action, Line, Lines, Span
from toukei.tui.scroll import Scroll

if TYPE_CHECKING:
    from toukei.tui.app import Toukei

_CAPS = {
    "escape": "Esc",
    "pageup": "PgUp",
    "pagedown": "PgDn",
    "up": "▴",
    "down": "▾",
    "left": "◂",
    "right": "▸",
}


class Key(NamedTuple):
    """One thing that a view can do. The key bar, the help and the mouse all work from this."""

    names: str
    """Characters or Textual's names of keys, separated by spaces; the first is the one shown."""
    action: Action
    word: str = ""
    """Its label in ``words``; without one it is not listed."""
    in_bar: bool = True
    """If not, only the help lists it."""
    shown: str = ""

    @property
    def cap(self) -> str:
        """How the key is written."""
        name = self.names.split()[0]
        return self.shown or _CAPS.get(name) or (name.capitalize() if len(name) > 1 else name)

    def button(self, label: str) -> Line:
        """The key with its label, to be clicked."""
        return [Span(self.cap, "key", self.action), Span(f" {label}", "", self.action)]


def key_named(keys: Iterable[Key], name: str) -> Key | None:
    """The first key that answers to a name."""
    return next((key for key in keys if name in key.names.split()), None)


class View:
    """One screen. By default it is a document that scrolls, and Esc leaves it."""

    def __init__(self, app: "Toukei") -> None:
        self.app = app
        self.say = app.say
        self.scroll = Scroll(app.say)

    def title(self) -> str:
        """The left of the title bar."""
        raise NotImplementedError

    def status(self) -> Line:
        """What follows the title: a score or a clock."""
        return []

    def document(self, width: int) -> Lines:
        """Everything there is to see."""
        raise NotImplementedError

    def draw(self, width: int, height: int) -> Lines:
        """What is in sight: at most ``height`` lines."""
        return self.scroll.window(self.document(width), width, height)

    def keys(self) -> list[Key]:
        """What can be done now. Of two with the same name, the first wins."""
        return [*self.scroll_keys(), Key("escape q", self.app.back, "back")]

    def scroll_keys(self) -> list[Key]:
        """The keys that move through a long text."""
        scroll = self.scroll
        return [
            Key("down j", lambda: scroll.by(1), "scroll", in_bar=False, shown="▴ ▾"),
            Key("up k", lambda: scroll.by(-1)),
            Key("pagedown space", lambda: scroll.page(1), "page", in_bar=False, shown="PgUp PgDn Space"),
            Key("pageup", lambda: scroll.page(-1)),
            Key("home", lambda: scroll.by(-scroll.total)),
            Key("end", lambda: scroll.by(scroll.total)),
        ]

    def takes_text(self) -> bool:
        """Whether every character is text just as typed, so that no letter is a key."""
        return False

    def write(self, character: str) -> bool:
        """Take a typed character as text, if the view has a use for it."""
        return False

    def wheel(self, steps: int, row: int) -> None:
        """The mouse wheel turned over a row of the view."""
        self.scroll.by(2 * steps)

    def enter(self) -> None:
        """The view has come to the top of the stack, or the language has changed under it."""

    def prepare(self) -> None:
        """Work ahead: the frame is drawn and the user is reading."""

    @property
    def ticking(self) -> bool:
        """Whether it wants ``tick`` and a new frame every second."""
        return False

    def tick(self) -> None:
        """A second has passed, whether or not the view is on top."""

    def slept(self, seconds: float) -> None:
        """Nothing has run for so long, as when a laptop's lid was shut."""

    def close(self) -> None:
        """The view is leaving the stack, or the app is ending."""
