"""The dark and the light theme, from the variables in ``styles/dark.tcss`` and ``light.tcss``."""

import re
from pathlib import Path
from typing import Any

from textual.theme import Theme

STYLES = Path(__file__).with_name("styles")

_VARIABLE = re.compile(r"^\$([a-z-]+): *(.+);", re.MULTILINE)
_BASE_COLOURS = "primary secondary accent success warning error foreground background surface panel"


def load_theme(name: str) -> Theme:
    """The theme "dark" or "light". Textual derives its shades from the base colours."""
    variables = dict(_VARIABLE.findall((STYLES / f"{name}.tcss").read_text(encoding="utf-8")))
    colours: dict[str, Any] = {colour: variables.pop(colour) for colour in _BASE_COLOURS.split()}
    return Theme(name, dark=name == "dark", variables=variables, **colours)
