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
from toukei.bank.loading.folder_files import BUNDLED
from toukei.errors import ToukeiError
from toukei.files import decode, read_bytes
from toukei.i18n import Message

MAX_FILE_BYTES = 300_000
MAX_NESTING = 20

T = TypeVar("T")

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
"""libyaml's parser is the faster, but PyYAML can be built without it, as it is for a browser."""
_CONTROL = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028\u2029]|\n(?=[a-z][^$\n]*\\$)")
_FULL_WIDTH = re.compile(
    r"^ *(\u3000[ \u3000]*(- |[a-z]\S*[:：])|[a-z][-\w]+(：|:\u3000))", re.MULTILINE | re.ASCII
)
_TOO_DEEP = f"nested past the limit of {MAX_NESTING} levels"
_YAML_MEND = (
    "Check the indentation (plain half-width spaces, no tabs) and the space after each colon. Put a value in "
    "'single quotes' if it holds `: ` or a backslash, starts with a quote, % or brace, or has a [ inside [ ]."
)


class Scalar(str):
    """A YAML scalar and where it starts."""

    __slots__ = ("location", "quoted")
    location: Location
    quoted: bool


class Block(dict[str, Any]):
    """A YAML mapping and where each key is. The keys are plain strings, as msgspec demands."""

    __slots__ = ("places",)
    places: dict[str, Location]


def with_location(text: str, location: Location, *, quoted: bool = False) -> Scalar:
    """Text that knows where it was written."""
    scalar = Scalar(text)
    scalar.location, scalar.quoted = location, quoted
    return scalar


def location_of(node: object) -> Location:
    """Where a scalar, or the first scalar inside a list, mapping or struct, was written."""
    if isinstance(node, Scalar):
        return node.location
    if isinstance(node, msgspec.Struct):
        node = list(msgspec.structs.astuple(node))
    children = node.values() if isinstance(node, dict) else node if isinstance(node, list) else ()
    return min((found for child in children if (found := location_of(child)).file), default=Location())


def read_text(path: Path) -> str:
    """A bank file's text. Bundled files are UTF-8; only a user's file has its encoding worked out."""
    try:
        if os.path.exists(path) and not path.is_file():  # noqa: PTH110  Path.exists raises for a long name.
            raise ToukeiError("is not an ordinary file")  # Opening a pipe would wait for ever.
        data = read_bytes(path, MAX_FILE_BYTES)
        return data.decode() if path.is_relative_to(BUNDLED) else decode(data)
    except UnicodeDecodeError:
        raise TemplateError(Location(str(path)), Message("a bundled file must be saved as UTF-8")) from None
    except ToukeiError as error:
        raise TemplateError(
            Location(str(path)), Message("the file {problem}", problem=error.describe())
        ) from None


def load(path: Path, shape: type[T]) -> T:
    """A YAML file as a ``shape``."""
    return parse(read_text(path), str(path), shape)


def parse(text: str, file: str, shape: type[T]) -> T:
    """YAML text as a ``shape``."""
    try:
        return _parse(text, file, shape)
    except TemplateError:
        # These look right in an editor, and YAML's complaint about them points somewhere else.
        if typed := _FULL_WIDTH.search(text):
            location = Location(file, text.count("\n", 0, typed.start()) + 1)
            hint = "Indent with half-width spaces, and put a half-width colon and space after a key."
            raise TemplateError(location, "a full-width space or colon around a key", hint) from None
        raise


def _parse(text: str, file: str, shape: type[T]) -> T:
    try:
        tree = _build(text, file)
    except yaml.MarkedYAMLError as error:
        mark = error.context_mark if "simple key" in str(error.context) else error.problem_mark
        location = Location(file, mark.line + 1 if mark else 0)
        if "nesting depth" in str(error.problem):  # The scanner reads ahead to a limit of its own.
            raise TemplateError(location, _TOO_DEEP) from None
        typed = "".join(text.split("\n")[location.line - 1 : location.line]).strip()
        near = f", at `{typed[:60]}`" if typed else ""
        raise TemplateError(location, f"not valid YAML: {error.problem}{near}", _YAML_MEND) from None
    except (ValueError, OverflowError):  # An escape, such as %ed%a0 in a tag, that stands for no character.
        raise TemplateError(Location(file), "not valid YAML", _YAML_MEND) from None
    except yaml.reader.ReaderError as error:
        line = text.count("\n", 0, text.find(chr(error.character))) + 1
        raise TemplateError(Location(file, line), "a control character", "Delete it.") from None
    try:
        return msgspec.convert(tree, shape, strict=False)
    except msgspec.ValidationError as error:
        from toukei.bank.loading.schema_errors import misfit

        raise misfit(tree, shape, file) or TemplateError(Location(file, 1), str(error)) from None


def _build(text: str, file: str) -> Any:
    stack: list[list[Any]] = [[]]
    for event in yaml.parse(text, Loader=_LOADER):
        if isinstance(event, yaml.ScalarEvent):
            stack[-1].append(_scalar(event, file))
        elif isinstance(event, yaml.CollectionStartEvent):
            stack.append([])
            if len(stack) > MAX_NESTING:
                raise TemplateError(_line(event, file), _TOO_DEEP)
        elif isinstance(event, yaml.CollectionEndEvent):
            items = stack.pop()
            is_list = isinstance(event, yaml.SequenceEndEvent)
            stack[-1].append(items if is_list else _mapping(items, _line(event, file)))
        elif isinstance(event, yaml.AliasEvent):
            raise TemplateError(_line(event, file), "YAML aliases are not read", "Share text under `words:`.")
    documents = [document for document in stack[0] if document != ""]
    if len(documents) != 1:
        message = "the file holds several documents" if documents else "the file is empty"
        raise TemplateError(Location(file, 1), message, "One file holds one template.")
    return documents[0]


def _line(event: yaml.Event, file: str) -> Location:
    return Location(file, event.start_mark.line + 1 if event.start_mark else 0)


def _scalar(event: yaml.ScalarEvent, file: str) -> Scalar:
    location = _line(event, file)
    if event.style == '"' and _CONTROL.search(event.value):
        message = r'a backslash in "double quotes" made a control character, as \f in \frac does'
        raise TemplateError(location, message, "Use 'single quotes' or none.")
    start = Location(file, location.line + 1) if event.style in ("|", ">") else location
    return with_location(event.value, start, quoted=event.style in ("'", '"'))


def _mapping(items: list[Any], end: Location) -> Block:
    mapping = Block()
    mapping.places = {}
    for key, value in zip(items[::2], items[1::2], strict=True):
        if not isinstance(key, Scalar):
            raise TemplateError(end, "a key must be a plain name", _YAML_MEND)
        if key in mapping:
            raise TemplateError(key.location, f"`{key}` is given twice", "Remove or rename one.")
        mapping[str(key)], mapping.places[key] = value, key.location
    return mapping
