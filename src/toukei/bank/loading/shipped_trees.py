"""The bundled YAML files as parsed when toukei is built, so that a run need not even import the parser.

A tree is found by the digest of its text. A file that has been edited since is simply parsed.
"""

from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any

import msgspec

from toukei.bank.loading.folder_files import BUNDLED
from toukei.bank.loading.packed_tree import pack_yaml, unpack_tree
from toukei.bank.loading.yaml_reader import read_text

SHIPPED_TREES = Path(__file__).with_name("shipped_trees.msgpack")


def write_shipped_trees(target: Path) -> None:
    """Parse every bundled YAML file into one file."""
    texts = {str(path): read_text(path) for path in sorted(BUNDLED.rglob("*.yaml"))}
    trees = {_digest(text): msgspec.Raw(pack_yaml(text, file)) for file, text in texts.items()}
    target.write_bytes(msgspec.msgpack.encode(trees))


def shipped_tree(text: str, file: str) -> Any:
    """The tree of a bundled file that has this text, or None."""
    packed = _read_trees(SHIPPED_TREES).get(_digest(text))
    return None if packed is None else unpack_tree(packed, file)


def _digest(text: str) -> bytes:
    return sha256(text.encode()).digest()


@cache
def _read_trees(path: Path) -> dict[bytes, msgspec.Raw]:
    try:
        return msgspec.msgpack.decode(path.read_bytes(), type=dict[bytes, msgspec.Raw])
    except (OSError, ValueError):  # A checkout that was never built has none.
        return {}
