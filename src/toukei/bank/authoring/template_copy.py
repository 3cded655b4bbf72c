"""Copying a template, with the files that it reads, so that a tutor can change its wording."""

import json
from collections.abc import Iterator
from pathlib import Path

from toukei.bank.authoring.starter import write_template
from toukei.bank.authoring.yaml_nodes import root_node
from toukei.bank.bank import Bank
from toukei.bank.loading import yaml_reader
from toukei.bank.loading.data_file import data_file_path
from toukei.bank.loading.schema import TemplateSpec
from toukei.bank.loading.template_entry import TemplateEntry
from toukei.bank.loading.words import strings_in
from toukei.bank.text.markup import PICTURE
from toukei.errors import ToukeiError
from toukei.i18n import Message, Translator


def copy_name(entry: TemplateEntry) -> str:
    """The name, and so the id, that a copy gets unless the tutor gives one."""
    return f"my-{entry.id.rpartition('/')[2].removeprefix('my-')}.yaml"


def copy_template(bank: Bank, entry: TemplateEntry, path: Path, tr: Translator) -> list[Path]:
    """Write the copy to a new file. Its data files and pictures go beside it, and are what it gives."""
    source = Path(entry.path)
    companions = {path.parent / name: file.read_bytes() for name, file in _files_read_by(source, bank)}
    for target, content in companions.items():
        if target.exists() and (not target.is_file() or target.read_bytes() != content):
            raise ToukeiError(
                Message(
                    "the template needs a file named {path}, but a different one is there. "
                    "Copy it to another folder.",
                    path=target,
                )
            )
    origin = tr(
        "A copy of {template}. Change the words as you like, but keep each <<name>>: it is a value.",
        template=entry.id,
    )
    lines = yaml_reader.read_text(source).splitlines()
    body = "".join(f"{line}\n" for line in lines if not line.startswith("# yaml-language-server:"))
    if not entry.copy_of:
        body = _with_first_key(body, entry.path, f"copy_of: {json.dumps(entry.id, ensure_ascii=False)}")
    write_template(path, f"# {origin}\n{body}", tr, companions)
    return list(companions)


def _with_first_key(source: str, file: str, pair: str) -> str:
    """The template with one more key and value, indented like the others or inside the same braces."""
    root = root_node(source, file)
    first = root.value[0][0].start_mark
    separator = ", " if getattr(root, "flow_style", False) else "\n" + " " * first.column
    return source[: first.index] + pair + separator + source[first.index :]


def _files_read_by(source: Path, bank: Bank) -> Iterator[tuple[str, Path]]:
    """Each file's name as the template gives it, and where it is."""
    spec = yaml_reader.load(source, TemplateSpec)
    for name in spec.data.values():
        file, name = data_file_path(name, source, bank.folders), name.replace("\\", "/")
        yield name, file
        if (notes := Path(f"{file}.yaml")).is_file():
            yield f"{name}.yaml", notes
    for picture in PICTURE.finditer("\n".join(strings_in(spec))):
        name = picture[2].strip().replace("\\", "/")
        file = (source.parent / name).resolve()
        if file.is_relative_to(source.parent) and file.is_file():
            yield file.relative_to(source.parent).as_posix(), file
