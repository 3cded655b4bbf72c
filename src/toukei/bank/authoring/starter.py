"""The commented template that ``toukei new`` writes for an author to start from."""

import re
from pathlib import Path

import msgspec

from toukei.bank.authoring.editor_schema import json_schema
from toukei.bank.authoring.starter_comments import COMMENTS
from toukei.errors import ToukeiError, reason_for
from toukei.i18n import Message, Translator

STARTERS = Path(__file__).with_name("starters")
SCHEMA_NAME = "toukei.schema.json"


def starter_text(style: str, tr: Translator) -> str:
    """A working template of this style, with its comments in the author's language."""
    body = (STARTERS / f"{style}.yaml").read_text(encoding="utf-8")
    return re.sub(r"(?<=# )\{(.+)\}$", lambda key: tr(COMMENTS[key[1]]), body, flags=re.MULTILINE)


def write_starter(path: Path, style: str, tr: Translator) -> None:
    """Write the template to a new file, with the schema beside it."""
    text = f"# yaml-language-server: $schema={SCHEMA_NAME}\n{starter_text(style, tr)}"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("x", encoding="utf-8") as file:
            file.write(text)
        path.with_name(SCHEMA_NAME).write_bytes(msgspec.json.format(msgspec.json.encode(json_schema(tr))))
    except OSError as error:
        raise ToukeiError(Message.join([error.filename or path, reason_for(error)], ": ")) from None
