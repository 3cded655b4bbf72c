"""YAML text as a tree of located scalars, lists and mappings.

PyYAML's own loaders would read ``No`` as False, ``0.50`` as 0.5 and ``1:2`` as 62, and keep the last of two
equal keys, so the tree is built here from the parser's events.
"""

import re
from typing import Any

import yaml

from toukei.bank.errors import Location, TemplateError
from toukei.bank.loading import yaml_errors
from toukei.bank.loading.yaml_reader import LocatedMapping, LocatedScalar, with_location
from toukei.i18n import Message

LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
"""libyaml's parser is the faster, but PyYAML can be built without it."""
_CONTROL = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028\u2029]|\n(?=[a-z][^$\n]*\\$)")


def parse_tree(text: str, file: str) -> Any:
    """The text's one document."""
    try:
        return _build(text, file)
    except (yaml.YAMLError, ValueError, OverflowError) as error:  # The last two come of a bad escape.
        raise yaml_errors.explain_yaml_error(error, text, file) from None


def _build(text: str, file: str) -> Any:
    stack: list[list[Any]] = [[]]
    for event in yaml.parse(text, Loader=LOADER):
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
        hint = Message("One file holds one template, lesson or blueprint.") if documents else None
        raise TemplateError(Location(file, 1), message, hint)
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
