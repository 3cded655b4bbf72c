"""Looking into a set's folder."""

import json
from pathlib import Path

BANK = Path(__file__).parent / "bank"


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def stored(folder, name="set.json"):
    return json.loads((folder / name).read_bytes())


def perfect_row(version):
    """A version's right answers, as the cells of a CSV row."""
    return ",".join(str(question["answer"]) for question in version["questions"])


def edit(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new), encoding="utf-8")
