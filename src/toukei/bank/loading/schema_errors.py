"""Why a YAML tree does not fit its schema, with the line, in an author's words rather than msgspec's."""

import math
from typing import Any

import msgspec
from msgspec import inspect

from toukei.bank.errors import Location, TemplateError, did_you_mean, join_sentences
from toukei.errors import reason_for
from toukei.i18n import Message

_NODE_TYPES: dict[type, type] = {
    **dict.fromkeys([inspect.StrType, inspect.LiteralType, inspect.IntType, inspect.FloatType], str),
    **dict.fromkeys([inspect.ListType, inspect.VarTupleType], list),
    **dict.fromkeys([inspect.DictType, inspect.StructType], dict),
}
"""The kind of YAML node that each type of a schema is read from."""
_NODE_NAMES: dict[type, Message] = {
    str: Message("a single value"),
    list: Message("a list (lines that start with `- `)"),
    dict: Message("`name: value` lines"),
}


def explain_schema_error(tree: Any, shape: type, file: str, error: msgspec.ValidationError) -> TemplateError:
    """The fault at the first place where ``tree`` is not of the type ``shape``, as ``error`` found."""
    try:
        _check_node(tree, inspect.type_info(shape), Location(file, 1), Message("the file"))
    except TemplateError as fault:
        return fault
    message = Message("a value does not suit its key ({reason})", reason=reason_for(error.__cause__ or error))
    return TemplateError(Location(file, 1), message)


def _check_node(node: Any, shape: inspect.Type, location: Location, name: Message) -> None:
    location = getattr(node, "location", location)
    members = shape.types if isinstance(shape, inspect.UnionType) else (shape,)
    members = tuple(m.type if isinstance(m, inspect.Metadata) else m for m in members)
    if any(isinstance(member, inspect.UnionType) for member in members):
        return _check_node(node, members[0], location, name)
    allowed = [member for member in members if type(member) in _NODE_TYPES]
    fitting = next((member for member in allowed if isinstance(node, _NODE_TYPES[type(member)])), None)
    if allowed and fitting is None:
        raise _wrong_kind_of_node(allowed, location, name)
    if isinstance(fitting, inspect.LiteralType) and node not in fitting.values:
        values = Message.comma_list(value for value in map(str, fitting.values) if value.isascii())
        message = Message("{name} cannot be `{value}`", name=name, value=node)
        raise TemplateError(location, message, Message("Use one of: {names}.", names=values))
    if isinstance(fitting, inspect.IntType | inspect.FloatType):
        _check_number(node, fitting, location, name)
    elif isinstance(fitting, inspect.ListType | inspect.VarTupleType):
        if fitting.min_length and not node:
            raise TemplateError(location, Message("{name} is empty", name=name))
        for item in node:
            _check_node(item, fitting.item_type, location, Message("each item of {name}", name=name))
    elif isinstance(fitting, inspect.DictType):
        for key, value in node.items():
            _check_node(value, fitting.value_type, node.key_locations[key], Message.verbatim(f"`{key}`"))
    elif isinstance(fitting, inspect.StructType):
        _check_struct(node, fitting, location, name)


def _wrong_kind_of_node(allowed: list[inspect.Type], location: Location, name: Message) -> TemplateError:
    kinds = dict.fromkeys(_NODE_NAMES[_NODE_TYPES[type(member)]] for member in allowed)
    wanted = Message.join(kinds, Message.in_context("between alternatives", " or "))
    hint = Message("Check the indentation, and that each colon is half-width with a space after it.")
    if isinstance(struct := allowed[0], inspect.StructType):
        keys = Message.comma_list(field.encode_name for field in struct.fields)
        hint = join_sentences(Message("Its keys are: {keys}.", keys=keys), hint)
    return TemplateError(location, Message("{name} must be {kind}", name=name, kind=wanted), hint)


def _check_number(
    text: str, shape: inspect.IntType | inspect.FloatType, location: Location, name: Message
) -> None:
    is_whole = isinstance(shape, inspect.IntType)
    low, high = -math.inf if shape.ge is None else shape.ge, math.inf if shape.le is None else shape.le
    try:
        if low <= msgspec.convert(text, int if is_whole else float, strict=False) <= high:
            return
    except msgspec.ValidationError:
        pass
    if is_whole:
        message = Message(
            "{name} must be a whole number from {low:g} to {high:g}", name=name, low=low, high=high
        )
    else:
        message = Message("{name} must be a number from {low:g} to {high:g}", name=name, low=low, high=high)
    raise TemplateError(location, message)


def _check_struct(node: Any, shape: inspect.StructType, location: Location, name: Message) -> None:
    fields = {field.encode_name: field for field in shape.fields}
    for key, value in node.items():
        if key in fields:
            _check_node(value, fields[key].type, node.key_locations[key], Message.verbatim(f"`{key}`"))
        elif shape.forbid_unknown_fields:
            keys = Message("The keys here are: {keys}.", keys=Message.comma_list(fields))
            message = Message("`{key}` is not a key of {name}", key=key, name=name)
            raise TemplateError(
                node.key_locations[key], message, join_sentences(did_you_mean(key, fields), keys)
            )
    for key, field in fields.items():
        if field.required and key not in node:
            message = Message("{name} has no `{key}`", name=name, key=key)
            raise TemplateError(location, message, Message("Add `{key}:`.", key=key))
