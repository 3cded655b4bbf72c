"""Reading a bank for the first time: the listing that is shipped, and progress through a tutor's folder."""

import shutil
from pathlib import Path

from toukei.bank.bank import Bank
from toukei.bank.loading import shipped_listing


def test_the_shipped_listing_gives_the_parsed_entry_until_the_file_changes(bundled, tmp_path, monkeypatch):
    shipped_listing.write_shipped_listing(listing := tmp_path / "listing")
    monkeypatch.setattr(shipped_listing, "SHIPPED_LISTING", listing)
    for entry in map(bundled.entry, list(bundled.entries)[::20]):
        assert shipped_listing.shipped_entry(entry.id, entry.path) == bundled.entry_at(Path(entry.path))
    copy = shutil.copy(entry.path, tmp_path / "t.yaml")
    assert shipped_listing.shipped_entry(entry.id, str(copy)).path == str(copy)
    copy.write_bytes(copy.read_bytes() + b"beyond: true\n")
    assert shipped_listing.shipped_entry(entry.id, str(copy)) is None


def test_a_tutors_folder_reports_its_progress(write):
    for name in "abcd":
        path = write("text: x\nanswer: {number: 100}", f"{name}.yaml")
    shares = []
    Bank([path.parent], shares.append)
    assert shares == [0, 0.25, 0.5, 0.75]
