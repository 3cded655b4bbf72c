"""Times every feature through what users call: ``uv run python benchmarks/run.py [PART...]``.

It prints the tables of docs/benchmark.md. Seeds are fresh on each run, so nothing can be tuned to them.
"""

import os
import sys
import tempfile
from importlib import import_module
from pathlib import Path

PARTS = ("sets", "large_sets", "term", "commands", "screens", "pages", "static_site")
"""Each is a module here, with a ``main`` that takes an empty folder."""


def main(parts: list[str]) -> None:
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    for part in parts or PARTS:
        with tempfile.TemporaryDirectory() as name:
            os.environ |= {"TOUKEI_HOME": str(Path(name, "home")), "TERM": "xterm-256color"}
            print(f"\n{part}\n\n| Job | Result |\n|---|---|")
            import_module(part).main(Path(name))


if __name__ == "__main__":
    main(sys.argv[1:])
