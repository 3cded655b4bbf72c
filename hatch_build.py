"""The build's one step of our own: listing the bundled templates, so that a first run need not."""

import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class ListTemplates(BuildHookInterface):
    """Writes the listing beside the module that reads it, where an editable install finds it too."""

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        sys.path.insert(0, str(Path(self.root, "src")))
        from toukei.bank.loading.shipped_listing import SHIPPED_LISTING, write_shipped_listing

        write_shipped_listing(SHIPPED_LISTING)
        build_data["artifacts"].append(SHIPPED_LISTING.name)  # Git ignores it, and so would the wheel.
