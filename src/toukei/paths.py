"""Where toukei keeps things on this computer. ``TOUKEI_HOME`` overrides both places."""

import os
from pathlib import Path


def data_dir() -> Path:
    """The folder of the record and the settings."""
    if home := os.environ.get("TOUKEI_HOME"):
        return Path(home).expanduser()
    from platformdirs import user_data_path

    return user_data_path("toukei", appauthor=False)


def cache_dir() -> Path:
    """The folder of what can be rebuilt."""
    if os.environ.get("TOUKEI_HOME"):
        return data_dir() / "cache"
    from platformdirs import user_cache_path

    return user_cache_path("toukei", appauthor=False)
