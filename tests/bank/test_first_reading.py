"""Reading a bank for the first time: what is shipped ready, and progress through a tutor's folder."""

import shutil
from pathlib import Path

from toukei.bank.bank import Bank
from toukei.bank.loading import shipped_listing, shipped_trees, yaml_parser


def test_the_shipped_listing_gives_the_parsed_entry_until_the_file_changes(bundled, tmp_path, monkeypatch):
    shipped_listing.write_shipped_listing(listing := tmp_path / "listing")
    monkeypatch.setattr(shipped_listing, "SHIPPED_LISTING", listing)
    for entry in map(bundled.entry, list(bundled.entries)[::20]):
        assert shipped_listing.shipped_entry(entry.id, entry.path) == bundled.entry_at(Path(entry.path))
    copy = shutil.copy(entry.path, tmp_path / "t.yaml")
    assert shipped_listing.shipped_entry(entry.id, str(copy)).path == str(copy)
    copy.write_bytes(copy.read_bytes() + b"beyond: true\n")
    assert shipped_listing.shipped_entry(entry.id, str(copy)) is None


def test_a_shipped_tree_gives_the_parsed_questions_until_the_text_changes(bundled, tmp_path, monkeypatch):
    entries = list(bundled.entries.values())[::40]
    monkeypatch.setattr(shipped_trees, "SHIPPED_TREES", tmp_path / "never built")
    parsed = [Bank().questions(entry, 5) for entry in entries]
    shipped_trees.write_shipped_trees(trees := tmp_path / "trees")
    monkeypatch.setattr(shipped_trees, "SHIPPED_TREES", trees)
    monkeypatch.delattr(yaml_parser, "parse_tree")
    assert [Bank().questions(entry, 5) for entry in entries] == parsed
    text = Path(entries[0].path).read_text(encoding="utf-8")
    assert shipped_trees.shipped_tree(text + "beyond: true\n", entries[0].path) is None


def test_a_tutors_folder_reports_its_progress(write):
    for name in "abcd":
        path = write("text: x\nanswer: {number: 100}", f"{name}.yaml")
    shares = []
    Bank([path.parent], shares.append)
    assert shares == [0, 0.25, 0.5, 0.75]
