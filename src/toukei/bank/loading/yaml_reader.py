"""YAML as authors type it: every scalar stays text and knows its line."""

import os
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from toukei.bank.errors import Location, TemplateError
from toukei.bank.loading.folder_files import BUNDLED
from toukei.errors import ToukeiError
from toukei.files import decode, read_bytes
from toukei.i18n import Message

MAX_FILE_BYTES = 300_000
FILES_ARE_PREPARED = False
"""Whether every file has been through ``prepared_files``. The static site sets it."""

T = TypeVar("T")


class LocatedScalar(str):
    """A YAML scalar: a string that knows where it was written, and whether it was quoted."""

    __slots__ = ("location", "quoted")
    location: Location
    quoted: bool


class LocatedMapping(dict[str, Any]):
    """A YAML mapping that knows where each key was written. The keys are plain strings, for msgspec."""

    __slots__ = ("key_locations",)
    key_locations: dict[str, Location]


def with_location(text: str, location: Location, *, quoted: bool = False) -> LocatedScalar:
    """Text that knows where it was written."""
    scalar = LocatedScalar(text)
    scalar.location, scalar.quoted = location, quoted
    return scalar


def location_of(node: object) -> Location:
    """Where a scalar, or the first scalar inside a list, mapping or struct, was written."""
    if isinstance(node, LocatedScalar):
        return node.location
    return min(_locations_in(node), default=Location())


def _locations_in(node: object) -> list[Location]:
    found, pending = [], [node]
    while pending:
        if isinstance(node := pending.pop(), LocatedScalar):
            found.append(node.location)
        elif isinstance(node, msgspec.Struct):
            pending += [field for field in msgspec.structs.astuple(node) if field is not None]
        elif isinstance(node, dict | list):
            pending += node.values() if isinstance(node, dict) else node
    return [location for location in found if location.file]


def read_text(path: Path, limit: int = MAX_FILE_BYTES) -> str:
    """A bank file's text. Bundled files are UTF-8; only a user's file has its encoding worked out."""
    try:
        if os.path.exists(path) and not path.is_file():  # noqa: PTH110  Path.exists raises for a long name.
            raise ToukeiError(Message("is not an ordinary file"))  # Opening a pipe would wait for ever.
        data = read_bytes(path, limit)
        return data.decode() if FILES_ARE_PREPARED or path.is_relative_to(BUNDLED) else decode(data)
    except UnicodeDecodeError:
        raise TemplateError(Location(str(path)), Message("a bundled file must be saved as UTF-8")) from None
    except ToukeiError as error:
        raise TemplateError(
            Location(str(path)), Message("the file {problem}", problem=error.describe())
        ) from None


def load(path: Path, shape: type[T]) -> T:
    """A YAML file's content, converted to the type ``shape``."""
    from toukei.bank.loading.packed_tree import unpack_tree  # late: these two import this module
    from toukei.bank.loading.shipped_trees import shipped_tree

    file = str(path)
    if FILES_ARE_PREPARED:
        return _convert(unpack_tree(path.read_bytes(), file), file, shape)
    text = read_text(path)
    if path.is_relative_to(BUNDLED) and (tree := shipped_tree(text, file)) is not None:
        return _convert(tree, file, shape)
    return parse(text, file, shape)


def parse(text: str, file: str, shape: type[T]) -> T:
    """YAML text, converted to the type ``shape``."""
    from toukei.bank.loading import yaml_errors, yaml_parser  # late: the static site has no PyYAML

    try:
        return _convert(yaml_parser.parse_tree(text, file), file, shape)
    except TemplateError:
        if fault := yaml_errors.find_full_width_key(text, file):
            raise fault from None
        raise


def _convert(tree: Any, file: str, shape: type[T]) -> T:
    try:
        return msgspec.convert(tree, shape, strict=False)
    except msgspec.ValidationError as error:
        from toukei.bank.loading.schema_errors import explain_schema_error

        raise explain_schema_error(tree, shape, file, error) from None
