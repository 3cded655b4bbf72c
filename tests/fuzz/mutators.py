"""Changes to bytes, text, tables and trees. Most keep the syntax whole, to get past the parser."""

import copy
import csv
import io
import json
import re
import struct
import zlib
from collections.abc import Sequence
from random import Random
from typing import Any

import yaml

NUMERALS = (
    *("0", "1", "2", "4", "5", "6", "-1", "-0", "007", "0.5", "1.0", ".", "100", "1000", "0.0000001"),
    *("1e5", "1e308", "1e999", "1e-999", "1e999999999", "nan", "inf", "-inf", "1/0", "1/3", "1_0", "1,000"),
    *("2147483648", "9223372036854775808", "9" * 400, "9" * 5000, "0." + "0" * 400 + "1"),
    *("１２", "²", "①", "⑥", "½", "٣", "〇", "五", "▲3", "5%"),
)
ODD_TEXTS = (
    *("", " ", "　", "\n", "\r", "\t", "\0", "\x1b[2J", "\x7f"),
    *("\x85", "\u2028", "\u200b", "\u202e", "\ufeff"),
    *("\uffff", "\u0301", "😀", "𠮷", "ß", "İ", "ﷺ", "ｶﾞ", "あ" * 300, "x" * 3000, "a b " * 200),
    *("'", '"', "\\", "/", "..", ",", ";", ":", "?", "-", "*"),
    *("%", "%s", "{", "}", "{0}", "[", "]", "(", ")"),
    *("<b>", "&", "]]>", "#", "@", "=1+1", "null", "true"),
)
_NUMBERS = (
    *(0, 1, 2, 4, 5, 6, -1, 99, 1000, 2**31, 2**63 - 1),
    *(-(2**63), 10**30, 0.5, -0.5, 1e-320, 1e18, 1e308),
)
_NUMERAL = re.compile(r"\d+(?:\.\d+)?")
_TOKEN = re.compile(r"\\?[A-Za-z_][\w.-]*|<<.*?>>|\$.*?\$|\[[^][]*\]|\S", re.ASCII)


def mutate_bytes(data: bytes, rng: Random) -> bytes:
    """Overwrite, drop, repeat or cut off a few bytes. Headers are at the start, so that is favoured."""
    at = rng.randrange(min(len(data), rng.choice((40, 700, 10**9, 10**9))) + 1)
    size = rng.choice((1, 1, 2, 4, 30))
    piece = rng.choice((rng.randbytes(size), b"\0" * size, b"\xff" * size, b"\x7f" * size))
    if rng.random() < 0.75:
        return data[:at] + piece + data[at + size :]
    return data[:at] + rng.choice((b"", data[at + size :], piece + data[at:], data[at // 2 :]))


def mutate_text(text: str, rng: Random, words: Sequence[str] = ()) -> str:
    """Change one number, token or line. ``words`` mean something in this kind of text."""
    new = rng.choice(rng.choice((words or ODD_TEXTS, words or NUMERALS, ODD_TEXTS)))
    numerals, tokens = list(_NUMERAL.finditer(text)), list(_TOKEN.finditer(text))
    kind = rng.randrange(10)
    if kind < 3 and numerals:
        start, end = rng.choice(numerals).span()
        return text[:start] + rng.choice(NUMERALS) + text[end:]
    if kind < 7 and tokens:
        token = rng.choice(tokens)
        repeated = token[0] * rng.choice((2, 2, 20, 1000 // len(token[0])))
        new = rng.choice((new, new + token[0], "", rng.choice(tokens)[0], repeated))
        return text[: token.start()] + new + text[token.end() :]
    if kind < 9:
        return "\n".join(mutate_list(text.split("\n"), rng, new))
    return new


def mutate_list(items: list[Any], rng: Random, new: Any) -> list[Any]:
    """Drop, repeat, move or add items."""
    at = rng.randrange(len(items) + 1)
    before, one, after = items[:at], copy.deepcopy(items[at : at + 1]), items[at + 1 :]
    return rng.choice(
        (
            before + after,
            before,
            items[at:],
            items + one,
            one + before + after,
            before + one * rng.choice((2, 30)) + after,
            [*before, new, *one, *after],
            [*before, new, *one, *after],
        )
    )


def mutate_tree(tree: Any, rng: Random, words: Sequence[str] = ()) -> Any:
    """A copy of nested lists and dictionaries with one node changed, most often to another of its type."""
    holder = [copy.deepcopy(tree)]
    places: list[tuple[Any, Any]] = [(holder, 0)]
    for parent, key in places:
        if isinstance(node := parent[key], dict | list):
            places += [(node, inner) for inner in (node if isinstance(node, dict) else range(len(node)))]
    # Choosing by field name first keeps a long list from taking every mutation.
    field = rng.choice([*dict.fromkeys(key if isinstance(key, str) else 0 for _, key in places)])
    parent, key = rng.choice([p for p in places if (p[1] if isinstance(p[1], str) else 0) == field])
    node, (other_parent, other_key) = parent[key], rng.choice(places)
    other = copy.deepcopy(other_parent[other_key])
    if rng.random() < 0.1:
        parent[key] = rng.choice((other, other, None, [], {}, [node], "", 0, True))
    elif rng.random() < 0.1 and isinstance(parent, dict):
        del parent[key]
        if rng.random() < 0.5:
            parent[rng.choice((str(other_key), mutate_text(str(key), rng)))] = node
    elif isinstance(node, str):
        parent[key] = mutate_text(node, rng, words)
    elif isinstance(node, bytes):
        parent[key] = mutate_bytes(node, rng)
    elif isinstance(node, list):
        parent[key] = mutate_list(node, rng, other)
    elif isinstance(node, dict):
        parent[key] = {name: value for name, value in node.items() if rng.random() < 0.8}
    else:
        parent[key] = not node if isinstance(node, bool) else rng.choice(_NUMBERS)
    return holder[0]


def mutate_json(data: bytes, rng: Random, words: Sequence[str] = ()) -> bytes:
    try:
        tree = json.loads(data)
    except ValueError:
        return mutate_bytes(data, rng)
    if rng.random() < 0.05:
        return mutate_bytes(data, rng)
    return json.dumps(mutate_tree(tree, rng, words)).encode()


def mutate_yaml(data: bytes, rng: Random, words: Sequence[str] = ()) -> bytes:
    try:
        tree = yaml.load(data, yaml.CBaseLoader)
    except yaml.YAMLError:
        return mutate_file_text(data, rng, words)
    if rng.random() < 0.15:
        return mutate_file_text(data, rng, (*words, "&a ", "*a", "!!set ", "? ", "---", "<<: ", "|", "："))
    tree = mutate_tree(tree, rng, words)
    return yaml.dump(tree, Dumper=yaml.CSafeDumper, allow_unicode=True, sort_keys=False).encode()


def mutate_file_text(data: bytes, rng: Random, words: Sequence[str] = ()) -> bytes:
    if rng.random() < 0.05:
        return mutate_bytes(data, rng)
    return _encode(mutate_text(data.decode(errors="replace"), rng, words), rng)


def mutate_rows(rows: list[list[str]], rng: Random, words: Sequence[str] = ()) -> list[list[str]]:
    """Change a cell, a row or a whole column."""
    rows = [list(row) or [""] for row in rows] or [[""]]
    row = rng.choice((rows[0], rng.choice(rows), rng.choice(rows)))
    column = rng.randrange(len(row))
    new = rng.choice(rng.choice((words or NUMERALS, words or NUMERALS, NUMERALS, ODD_TEXTS)))
    match rng.randrange(8):
        case 0:
            return mutate_list(rows, rng, [new])
        case 1:
            row[:] = mutate_list(row, rng, new)
        case 2:
            for each in rows[1:]:
                each[column : column + 1] = [new[:500]]
        case 3:
            order = mutate_list(list(range(len(row))), rng, column)
            return [[each[index] for index in order if index < len(each)] for each in rows]
        case 4:
            row[column] = mutate_text(row[column], rng, words)
        case _:
            row[column] = new
    return rows


def csv_rows(data: bytes) -> list[list[str]]:
    text = data.decode("utf-8-sig", errors="replace")[:100_000]
    return list(csv.reader(io.StringIO(text, newline="")))


def mutate_csv(data: bytes, rng: Random, words: Sequence[str] = ()) -> bytes:
    if rng.random() < 0.15:
        return mutate_file_text(data, rng, words)
    writer = csv.writer(stream := io.StringIO(), delimiter=rng.choice("," * 18 + ";\t"))
    writer.writerows(mutate_rows(csv_rows(data), rng, words))
    return _encode(stream.getvalue(), rng)


def _encode(text: str, rng: Random) -> bytes:
    return text.encode(rng.choice(["utf-8"] * 30 + ["utf-8-sig", "cp932", "utf-16"]), errors="replace")


def mutate_picture(data: bytes, rng: Random) -> bytes:
    """Change some bytes. A PNG's checksums are then put right, so that the change is read."""
    changed, place = bytearray(mutate_bytes(data, rng)), 8
    while changed.startswith(b"\x89PNG") and place + 12 <= len(changed):
        end = place + 8 + struct.unpack_from(">I", changed, place)[0]
        changed[end : end + 4] = struct.pack(">I", zlib.crc32(changed[place + 4 : end]))
        place = end + 4
    return bytes(changed)
