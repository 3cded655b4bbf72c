"""The command palette, in the user's language."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple

from textual.command import CommandList, CommandPalette, DiscoveryHit, Hit, Hits, Provider, SearchIcon
from textual.content import Content
from textual.screen import Screen

from toukei.i18n import Translator
from toukei.render.plain.inline import one_line
from toukei.tui.bindings import key_cap


class PaletteCommand(NamedTuple):
    """An entry of the palette, and the key that does the same, if one does."""

    name: str
    run: Callable[[], Any]
    key: str = ""

    @property
    def listing(self) -> Content:
        """The entry as it is drawn."""
        return Content.assemble(one_line(self.name), (f"  {self.key}", "$primary not bold"))


def key_commands(screen: Screen[Any]) -> Iterator[PaletteCommand]:
    """What the screen's keys do now. Bindings that stand for several keys, such as 1-5, are left out."""
    for _, binding, _, _ in screen.active_bindings.values():
        if binding.description and not binding.key_display and binding.key != "ctrl+p":
            press = partial(screen.app.simulate_key, binding.key)
            yield PaletteCommand(binding.description, press, key_cap(binding))


class TranslatedPalette(CommandPalette):
    """Textual's palette over these commands, with none of its English."""

    def __init__(self, commands: Sequence[PaletteCommand], tr: Translator) -> None:
        class Commands(Provider):
            """Finds a command by the words in its name. Textual's matcher would read the name as markup."""

            async def discover(self) -> Hits:
                for command in commands:
                    yield DiscoveryHit(command.listing, command.run, text=command.name)

            async def search(self, query: str) -> Hits:
                words = query.casefold().split()
                found = [each for each in commands if all(word in each.name.casefold() for word in words)]
                for command in found or [PaletteCommand(tr("No command matches."), lambda: None)]:
                    yield Hit(1 / (1 + len(command.name)), command.listing, command.run, text=command.name)

        super().__init__([Commands], placeholder=tr("Search for a command"))

    def on_mount(self) -> None:
        self.query_one(SearchIcon).icon = "▸"

    def check_action(self, action: str, parameters: tuple[Any, ...]) -> bool | None:
        """Textual raises KeyError on paging through a list that has not been laid out yet."""
        return action != "command_list" or bool(self.query_one(CommandList).scrollable_content_region)
