"""What a person has chosen, kept in ``settings.json`` in the data folder."""

from contextlib import suppress
from typing import Literal

import msgspec

from toukei.errors import ToukeiError, reason_for
from toukei.files import write_whole
from toukei.i18n import Lang, Message
from toukei.paths import data_dir


class Settings(msgspec.Struct, frozen=True):
    """The choices that outlast a run."""

    lang: Lang = "ja"
    theme: Literal["dark", "light"] = "dark"
    web_theme: Literal["auto", "light", "dark"] = "auto"
    """That of the browser app. With "auto" it follows the device."""
    typed: bool = False
    """Whether numbers are typed rather than chosen."""


def load_settings() -> Settings:
    """The saved choices; the defaults if there are none or they cannot be read."""
    with suppress(OSError, ValueError):
        return msgspec.json.decode((data_dir() / "settings.json").read_bytes(), type=Settings)
    return Settings()


def save_settings(settings: Settings) -> None:
    """Replace the saved choices, whole or not at all."""
    path = data_dir() / "settings.json"
    try:
        write_whole(path, msgspec.json.encode(settings))
    except OSError as error:
        message = Message(
            "{path}: the settings cannot be saved: {reason}", path=path, reason=reason_for(error)
        )
        raise ToukeiError(message) from None
