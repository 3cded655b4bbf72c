"""A YAML file's tree as MessagePack, which is read several times as fast, and without PyYAML."""

from typing import Any

import msgspec

from toukei.bank.errors import Location
from toukei.bank.loading.yaml_reader import LocatedMapping, LocatedScalar, with_location


def pack_yaml(text: str, file: str) -> bytes:
    """The tree of a YAML text, with its lines."""
    from toukei.bank.loading.yaml_parser import parse_tree  # late: unpacking needs no PyYAML

    return msgspec.msgpack.encode(_pack(parse_tree(text, file)))


def unpack_tree(packed: bytes | msgspec.Raw, file: str) -> Any:
    """The tree as the parser gave it."""
    return _unpack(msgspec.msgpack.decode(packed), file)


def _pack(node: Any) -> Any:
    """A scalar as [text, line, quoted], a list as [None, *items], and a mapping as {key: [line, value]}."""
    if isinstance(node, LocatedScalar):
        return [str(node), node.location.line, node.quoted]
    if isinstance(node, LocatedMapping):
        return {key: [node.key_locations[key].line, _pack(value)] for key, value in node.items()}
    return [None, *map(_pack, node)]


def _unpack(packed: Any, file: str) -> Any:
    if isinstance(packed, dict):
        mapping = LocatedMapping({key: _unpack(value, file) for key, (_, value) in packed.items()})
        mapping.key_locations = {key: Location(file, line) for key, (line, _) in packed.items()}
        return mapping
    if packed[0] is None:
        return [_unpack(item, file) for item in packed[1:]]
    text, line, quoted = packed
    return with_location(text, Location(file, line), quoted=quoted)
