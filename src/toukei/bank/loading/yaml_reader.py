"""YAML as authors type it: every scalar stays text and knows its line.

PyYAML's own loaders would read ``No`` as False, ``0.50`` as 0.5 and ``1:2`` as 62, and keep the last of two
equal keys, so the tree is built here from the parser's events.
"""

import os
import re
from pathlib import Path
from typing import Any, TypeVar

import msgspec
import yaml

from toukei.bank.errors import Location, TemplateError
from toukei.bank.loading import yaml_errors
from toukei.bank.loading.folder_files import BUNDLED
from toukei.errors import ToukeiError
from toukei.files import decode, read_bytes
from toukei.i18n import Message

MAX_FILE_BYTES = 300_000

T = TypeVar("T")

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
"""libyaml's parser is the faster, but PyYAML can be built without it, as it is for a browser."""
_CONTROL = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028\u2029]|\n(?=[a-z][^$\n]*\\$)")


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
    if isinstance(node, msgspec.Struct):
        node = list(msgspec.structs.astuple(node))
    children = node.values() if isinstance(node, dict) else node if isinstance(node, list) else ()
    return min((found for child in children if (found := location_of(child)).file), default=Location())


def read_text(path: Path, limit: int = MAX_FILE_BYTES) -> str:
    """A bank file's text. Bundled files are UTF-8; only a user's file has its encoding worked out."""
    try:
        if os.path.exists(path) and not path.is_file():  # noqa: PTH110  Path.exists raises for a long name.
            raise ToukeiError(Message("is not an ordinary file"))  # Opening a pipe would wait for ever.
        data = read_bytes(path, limit)
        return data.decode() if path.is_relative_to(BUNDLED) else decode(data)
    except UnicodeDecodeError:
        raise TemplateError(Location(str(path)), Message("a bundled file must be saved as UTF-8")) from None
    except ToukeiError as error:
        raise TemplateError(
            Location(str(path)), Message("the file {problem}", problem=error.describe())
        ) from None


def load(path: Path, shape: type[T]) -> T:
    """A YAML file's content, converted to the type ``shape``."""
    return parse(read_text(path), str(path), shape)


def parse(text: str, file: str, shape: type[T]) -> T:
    """YAML text, converted to the type ``shape``."""
    try:
        return _parse(text, file, shape)
    except TemplateError:
        if fault := yaml_errors.find_full_width_key(text, file):
            raise fault from None
        raise


def _parse(text: str, file: str, shape: type[T]) -> T:
    try:
        tree = _build(text, file)
    except (yaml.YAMLError, ValueError, OverflowError) as error:  # The last two come of a bad escape.
        raise yaml_errors.explain_yaml_error(error, text, file) from None
    try:
        return msgspec.convert(tree, shape, strict=False)
    except msgspec.ValidationError as error:
        from toukei.bank.loading.schema_errors import explain_schema_error

        raise explain_schema_error(tree, shape, file, error) from None


def _build(text: str, file: str) -> Any:
    stack: list[list[Any]] = [[]]
    for event in yaml.parse(text, Loader=_LOADER):
        if isinstance(event, yaml.ScalarEvent):
            stack[-1].append(_scalar(event, file))
        elif isinstance(event, yaml.CollectionStartEvent):
            stack.append([])
            if len(stack) > yaml_errors.MAX_NESTING:
                raise TemplateError(_line(event, file), yaml_errors.TOO_DEEP)
        elif isinstance(event, yaml.CollectionEndEvent):
            items = stack.pop()
            is_list = isinstance(event, yaml.SequenceEndEvent)
            stack[-1].append(items if is_list else _mapping(items, _line(event, file)))
        elif isinstance(event, yaml.AliasEvent):
            raise TemplateError(
                _line(event, file),
                Message("YAML aliases are not read"),
                Message("Share text under `words:`."),
            )
    documents = [document for document in stack[0] if document != ""]
    if len(documents) != 1:
        message = Message("the file holds several documents") if documents else Message("the file is empty")
        raise TemplateError(Location(file, 1), message, Message("One file holds one template."))
    return documents[0]


def _line(event: yaml.Event, file: str) -> Location:
    return Location(file, event.start_mark.line + 1 if event.start_mark else 0)


def _scalar(event: yaml.ScalarEvent, file: str) -> LocatedScalar:
    location = _line(event, file)
    if event.style == '"' and _CONTROL.search(event.value):
        message = Message(r'a backslash in "double quotes" made a control character, as \f in \frac does')
        raise TemplateError(location, message, Message("Use 'single quotes' or none."))
    start = Location(file, location.line + 1) if event.style in ("|", ">") else location
    return with_location(event.value, start, quoted=event.style in ("'", '"'))


def _mapping(items: list[Any], end: Location) -> LocatedMapping:
    mapping = LocatedMapping()
    mapping.key_locations = {}
    for key, value in zip(items[::2], items[1::2], strict=True):
        if not isinstance(key, LocatedScalar):
            raise TemplateError(end, Message("a key must be a plain name"), yaml_errors.QUOTING_HINT)
        if key in mapping:
            raise TemplateError(
                key.location, Message("`{key}` is given twice", key=key), Message("Remove or rename one.")
            )
        mapping[str(key)], mapping.key_locations[key] = value, key.location
    return mapping
