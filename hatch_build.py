"""The build's one step of our own: reading the bundled bank, so that a first run need not."""

import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class PrepareBank(BuildHookInterface):
    """Writes each file beside the module that reads it, where an editable install finds it too."""

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        sys.path.insert(0, str(Path(self.root, "src")))
        from toukei.bank.loading.shipped_listing import SHIPPED_LISTING, write_shipped_listing
        from toukei.bank.loading.shipped_trees import SHIPPED_TREES, write_shipped_trees

        write_shipped_trees(SHIPPED_TREES)
        write_shipped_listing(SHIPPED_LISTING)
        # Git ignores them, and so would the wheel.
        build_data["artifacts"] += [SHIPPED_TREES.name, SHIPPED_LISTING.name]
