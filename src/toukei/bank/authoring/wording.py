"""The texts of a template's file, to be edited one by one. The rest of the file stays as it is typed."""

import re
from collections.abc import Iterator, Mapping
from typing import Literal, NamedTuple

import yaml

from toukei.bank.authoring.yaml_nodes import root_node
from toukei.i18n import LANGS
from toukei.render.plain.inline import strip_control_characters

_TEXT_KEYS = {"title", "text", "solution", "why", "feedback", "corrected", "ask", "unit"}
_STATEMENT_KEYS = {"right", "wrong", "claim", "opposite"}
_EXPLAINING_KEYS = {"solution", "why", "feedback", "corrected", "mistakes"}


class WordingField(NamedTuple):
    """One text of a file."""

    section: Literal["title", "question", "words", "options", "explanation"]
    name: str
    """For one of a template's words, the name by which texts use it."""
    lang: str
    """Empty for a text that serves both languages."""
    node: yaml.ScalarNode

    @property
    def text(self) -> str:
        """What it says."""
        return str(self.node.value).strip("\n")


def wording_fields(source: str, file: str) -> list[WordingField]:
    """The texts in the order of the file. If that is not YAML as a template may be, its fault is raised."""
    return list(_fields_in(root_node(source, file), ()))


def with_wording(source: str, file: str, texts: Mapping[int, str]) -> str:
    """The file with new texts for some of its fields, which are given by their places in the list."""
    for place, field in reversed(list(enumerate(wording_fields(source, file)))):
        lines = re.split("\r\n|[\n\r\x85\u2028\u2029]", texts.get(place, field.text))
        text = "\n".join(map(strip_control_characters, lines)).strip("\n")
        if text != field.text:
            start, end = field.node.start_mark.index, field.node.end_mark.index
            source = source[:start] + _scalar(text, field.node, source[start:end]) + source[end:]
    return source


def _fields_in(node: yaml.Node, keys: tuple[str, ...]) -> Iterator[WordingField]:
    if isinstance(node, yaml.MappingNode):
        for key, value in node.value:
            yield from _fields_in(value, (*keys, key.value))
    elif isinstance(node, yaml.SequenceNode):
        for item in node.value:
            yield from _fields_in(item, keys)
    elif isinstance(node, yaml.ScalarNode) and keys and _is_wording(keys):
        lang = keys[-1] if keys[-1] in LANGS else ""
        if keys[0] in ("stories", "words"):
            yield WordingField("words", keys[1], lang, node)
        elif keys[0] == "title":
            yield WordingField("title", "", lang, node)
        elif _EXPLAINING_KEYS.intersection(keys):
            yield WordingField("explanation", "", lang, node)
        else:
            yield WordingField("options" if "answer" in keys else "question", "", lang, node)


def _is_wording(keys: tuple[str, ...]) -> bool:
    """Whether what stands under these keys is for reading, and not an expression or a name."""
    if keys[0] in ("draw", "given", "steps", "data"):
        return False
    if keys[0] in ("stories", "words"):
        return len(keys) > 2 and keys[-1] in LANGS
    is_statement = keys[-1] in _STATEMENT_KEYS and keys[-2:-1] in (("statements",), ("sentence",))
    is_setting = keys[-2:] == ("answer", "ask")
    return (keys[-1] in (*LANGS, *_TEXT_KEYS) and not is_setting) or is_statement


def _scalar(text: str, old: yaml.ScalarNode, typed: str) -> str:
    """The text as YAML that can stand where ``typed`` does: a block as a block, and else in single quotes."""
    block = re.match(r"\|.*\n(?: *\n)*( +)", typed)
    if block and text.strip():
        return "|\n" + "".join(f"{block[1]}{line}\n" for line in text.lstrip().split("\n"))
    indent = " " * (old.start_mark.column + 1)  # Within quotes, a line break takes an empty line.
    quoted = re.sub("\n+", lambda breaks: f"\n{breaks[0]}{indent}", text.replace("'", "''"))
    return f"'{quoted}'" + "\n" * typed.endswith("\n")
