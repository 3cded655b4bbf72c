"""Bring ``ja.po`` into step with the texts in the source, compile ``ja.mo``, and list what lacks Japanese."""

import ast
import io
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po
from jinja2 import Environment, nodes

SOURCE = Path(__file__).parents[1] / "src" / "toukei"
PO_FILE, MO_FILE = SOURCE / "i18n" / "ja.po", SOURCE / "i18n" / "ja.mo"


class SourceText(NamedTuple):
    """An English text (with its plural, if it has one), and the file that it stands in."""

    id: str | tuple[str, str]
    context: str | None
    file: str


def find_texts() -> Iterator[SourceText]:
    """Every text of the source that is to be translated."""
    yield from _texts_in_python()
    yield from _texts_in_pages()


def _texts_in_pages() -> Iterator[SourceText]:
    """The literals given to ``tr`` and ``in_context`` in the Jinja templates of the web pages."""
    for path in sorted(SOURCE.rglob("*.jinja")):
        file = path.relative_to(SOURCE).as_posix()
        for call in Environment().parse(path.read_text("utf-8")).find_all(nodes.Call):
            match call.node, call.args:
                case nodes.Name(name="tr"), [nodes.Const(value=str(text))]:
                    yield SourceText(text, None, file)
                case nodes.Name(name="in_context"), [nodes.Const(value=context), nodes.Const(value=text)]:
                    yield SourceText(text, context, file)


def _texts_in_python() -> Iterator[SourceText]:
    """The literals given to ``tr`` and ``Message``. Babel's own extractor misses calls inside f-strings."""
    for path in sorted(SOURCE.rglob("*.py")):
        file = path.relative_to(SOURCE).as_posix()
        calls = [node for node in ast.walk(ast.parse(path.read_bytes())) if isinstance(node, ast.Call)]
        for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
            name = re.sub(r"^Translator\(.*\)$", "tr", ast.unparse(call.func))
            if name.rpartition(".")[2] not in ("tr", "Message") and not name.startswith("Message."):
                continue
            match name.rpartition(".")[2], call.args:
                case "tr" | "Message", [ast.Constant(str(text))]:
                    yield SourceText(text, None, file)
                case "plural", [ast.Constant(str(one)), ast.Constant(str(many)), _]:
                    yield SourceText((one, many), None, file)
                case "in_context", [ast.Constant(str(context)), ast.Constant(str(text))]:
                    yield SourceText(text, context, file)
                case ("tr", [ast.JoinedStr() | ast.BinOp() | ast.IfExp(ast.expr(), ast.Constant())]) | (
                    "Message" | "plural" | "in_context",
                    _,
                ) if not file.startswith("i18n/"):
                    raise ValueError(f"{file}:{call.lineno}: a text must be a plain literal to be translated")


def updated_catalogue() -> Catalog:
    """Every text of the source, with the Japanese that ``ja.po`` has for it."""
    old = read_po(io.BytesIO(PO_FILE.read_bytes()))
    dates = {"creation_date": old.creation_date, "revision_date": old.revision_date}
    new = Catalog("ja", project="toukei", header_comment=old.header_comment, fuzzy=False, **dates)  # type: ignore[arg-type]
    new.mime_headers = old.mime_headers
    for text in find_texts():
        known = old.get(text.id, text.context)
        new.add(text.id, known.string if known else None, [(text.file, 0)], context=text.context)
    return new


def missing_japanese(catalogue: Catalog) -> list[str]:
    """The texts that have no translation."""
    return [str(entry.id) for entry in catalogue if entry.id and not any(entry.string or ())]


def save(catalogue: Catalog) -> None:
    """Write both files."""
    with PO_FILE.open("wb") as po, MO_FILE.open("wb") as mo:
        write_po(po, catalogue, width=0, include_lineno=False)
        write_mo(mo, catalogue)


if __name__ == "__main__":
    catalogue = updated_catalogue()
    save(catalogue)
    sys.exit("\n".join(f"No Japanese for: {text}" for text in missing_japanese(catalogue)) or 0)
