"""A tutor's first file, and the JSON Schema that gives editors completion."""

from pathlib import Path
from typing import Any

import msgspec

from toukei.bank.loading.schema import TemplateSpec
from toukei.errors import ToukeiError

STARTERS = Path(__file__).with_name("starters")
SCHEMA_NAME = "toukei.schema.json"

_AS_YAML_READS = {"1": 1, "2": 2, "3": 3, "true": True, "false": False}


def json_schema() -> dict[str, Any]:
    """The schema of a template file."""
    schema: dict[str, Any] = _widened(msgspec.json.schema(TemplateSpec))
    return schema


def _widened(node: Any) -> Any:
    """We keep every scalar as text, but an editor reads ``digits: 2`` as a number."""
    if isinstance(node, list):
        return [_widened(item) for item in node]
    if not isinstance(node, dict):
        return node
    if node.get("type") == "string":
        return node | {"type": ["string", "number", "boolean"]}
    if "enum" in node:
        return node | {
            "enum": node["enum"] + [_AS_YAML_READS[v] for v in node["enum"] if v in _AS_YAML_READS]
        }
    return {key: _widened(value) for key, value in node.items()}


def write_starter(path: Path, style: str) -> None:
    """A working, commented template in a new file, with the schema beside it."""
    starter = (STARTERS / f"{style}.yaml").read_text(encoding="utf-8")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("x", encoding="utf-8") as file:
            file.write(f"# yaml-language-server: $schema={SCHEMA_NAME}\n{starter}")
        path.with_name(SCHEMA_NAME).write_bytes(msgspec.json.format(msgspec.json.encode(json_schema())))
    except OSError as error:
        raise ToukeiError(f"{error.filename}: {error.strerror}") from None
