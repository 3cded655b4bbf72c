"""What an installed toukei must do, through its command: practise, print a PDF and mark a class."""

import codecs
import json
import locale
import os
import pty
import select
import subprocess
import sys
import termios
from pathlib import Path

import pytest

TOUKEI = Path(sys.executable).with_name("toukei")


@pytest.fixture(autouse=True)
def _as_on_a_japanese_windows(tmp_path, monkeypatch):
    assert codecs.lookup(locale.getpreferredencoding()).name == "cp932"
    (home := tmp_path / "統計 演習").mkdir()
    monkeypatch.setenv("TOUKEI_HOME", str(home))
    monkeypatch.chdir(home)


def toukei(*args):
    return subprocess.run([TOUKEI, *args], check=True, capture_output=True).stdout


def test_ten_questions_are_practised_and_recorded():
    ours, theirs = pty.openpty()
    termios.tcsetwinsize(theirs, (24, 80))
    app = subprocess.Popen(
        [TOUKEI, "practice", "--count", "10", "--seed", "1"], stdin=theirs, stdout=theirs, stderr=theirs
    )

    def settle(first_wait):
        while select.select([ours], [], [], first_wait)[0]:
            os.read(ours, 65536)
            first_wait = 0.3

    try:
        seen = b""
        while "わからない".encode("cp932") not in seen:  # A terminal gets its own encoding.
            assert select.select([ours], [], [], 60)[0], seen
            seen += os.read(ours, 65536)
        for keys in [b"1\r", b"\r"] * 10 + [b"\x03"]:
            os.write(ours, keys)
            settle(5)
        assert app.wait(30) == 0
    finally:
        app.kill()
    assert json.loads(toukei("progress", "--format", "json"))["answered"] == 10


def test_a_mock_is_printed_and_marked():
    toukei("generate", "--exam", "--versions", "2", "--format", "pdf", "--out", "模試")
    assert (Path("模試/paper-B.pdf")).read_bytes().startswith(b"%PDF")
    questions = json.loads((Path("模試/set.json")).read_bytes())["versions"][1]["questions"]
    rows = [["name", "version", *range(1, 36)], ["生徒", "B", *(q["answer"] for q in questions)]]
    Path("解答.csv").write_text("\n".join(",".join(map(str, row)) for row in rows), encoding="cp932")
    marks = json.loads(toukei("grade", "模試", "解答.csv", "--format", "json"))
    assert (marks["students"][0]["correct"], marks["students"][0]["total"]) == (35, 35)
