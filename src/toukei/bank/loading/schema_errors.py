"""Why a YAML tree does not fit its schema, with the line, in an author's words rather than msgspec's."""

from typing import Any

from msgspec import inspect

from toukei.bank.errors import Location, TemplateError, did_you_mean

_KINDS: dict[type, tuple[type, str]] = {
    inspect.StrType: (str, "a single value"),
    inspect.LiteralType: (str, "a single value"),
    inspect.ListType: (list, "a list (lines that start with `- `)"),
    inspect.DictType: (dict, "`name: value` lines"),
    inspect.StructType: (dict, "`name: value` lines"),
}


def misfit(tree: Any, shape: type, file: str) -> TemplateError | None:
    """The first place where ``tree`` is not a ``shape``."""
    try:
        _walk(tree, inspect.type_info(shape), Location(file, 1), "the file")
    except TemplateError as error:
        return error
    return None


def _walk(node: Any, shape: inspect.Type, location: Location, name: str) -> None:
    location = getattr(node, "location", location)
    members = shape.types if isinstance(shape, inspect.UnionType) else (shape,)
    members = tuple(m.type if isinstance(m, inspect.Metadata) else m for m in members)
    if any(isinstance(member, inspect.UnionType) for member in members):
        return _walk(node, members[0], location, name)
    allowed = [member for member in members if type(member) in _KINDS]
    fitting = next((member for member in allowed if isinstance(node, _KINDS[type(member)][0])), None)
    if allowed and fitting is None:
        wanted = " or ".join(_KINDS[type(member)][1] for member in allowed)
        hint = "Check the indentation, and that each colon is half-width with a space after it."
        if isinstance(struct := allowed[0], inspect.StructType):
            hint = f"Its keys are: {', '.join(field.encode_name for field in struct.fields)}. {hint}"
        raise TemplateError(location, f"{name} must be {wanted}", hint)
    if isinstance(fitting, inspect.LiteralType) and node not in fitting.values:
        values = ", ".join(value for value in map(str, fitting.values) if value.isascii())
        raise TemplateError(location, f"{name} cannot be `{node}`", f"Use one of: {values}.")
    if isinstance(fitting, inspect.ListType):
        for item in node:
            _walk(item, fitting.item_type, location, f"each item of {name}")
    elif isinstance(fitting, inspect.DictType):
        for key, value in node.items():
            _walk(value, fitting.value_type, node.places[key], f"`{key}`")
    elif isinstance(fitting, inspect.StructType):
        _walk_struct(node, fitting, location, name)


def _walk_struct(node: Any, shape: inspect.StructType, location: Location, name: str) -> None:
    fields = {field.encode_name: field for field in shape.fields}
    for key, value in node.items():
        if key in fields:
            _walk(value, fields[key].type, node.places[key], f"`{key}`")
        elif shape.forbid_unknown_fields:
            hint = f"{did_you_mean(key, fields)} The keys here are: {', '.join(fields)}.".strip()
            raise TemplateError(node.places[key], f"`{key}` is not a key of {name}", hint)
    for key, field in fields.items():
        if field.required and key not in node:
            raise TemplateError(location, f"{name} has no `{key}`", f"Add `{key}:`.")
