"""The commented template that ``toukei new`` writes for an author to start from."""

import re
from collections.abc import Mapping
from pathlib import Path

import msgspec

from toukei.bank.authoring.editor_schema import json_schema
from toukei.bank.authoring.starter_comments import COMMENTS
from toukei.errors import ToukeiError, reason_for
from toukei.files import write_whole
from toukei.i18n import Message, Translator

STARTERS = Path(__file__).with_name("starters")
SCHEMA_NAME = "toukei.schema.json"


def starter_text(style: str, tr: Translator) -> str:
    """A working template of this style, with its comments in the author's language."""
    body = (STARTERS / f"{style}.yaml").read_text(encoding="utf-8")
    return re.sub(r"(?<=# )\{(.+)\}$", lambda key: tr(COMMENTS[key[1]]), body, flags=re.MULTILINE)


def write_starter(path: Path, style: str, tr: Translator) -> None:
    """Write the starter of this style to a new file."""
    write_template(path, starter_text(style, tr), tr, {})


def write_template(path: Path, text: str, tr: Translator, companions: Mapping[Path, bytes]) -> None:
    """Write a template to a new file, with the schema and these other files beside it."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("x", encoding="utf-8") as file:
            file.write(f"# yaml-language-server: $schema={SCHEMA_NAME}\n{text}")
        for companion, content in companions.items():
            write_whole(companion, content)
        path.with_name(SCHEMA_NAME).write_bytes(msgspec.json.format(msgspec.json.encode(json_schema(tr))))
    except OSError as error:
        raise ToukeiError(Message.join([error.filename or path, reason_for(error)], ": ")) from None
