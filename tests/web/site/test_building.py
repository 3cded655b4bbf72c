"""``toukei site``: what it ships, what it refuses, and what it says when a tool is missing."""

import gzip
import json
import re
from pathlib import Path

import pytest

from toukei.errors import ToukeiError
from toukei.files import write_whole
from toukei.web.site import runtime
from toukei.web.site.output import write_site

ROOT = Path(__file__).parents[3]


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and path.name != "toukei-site.json")
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


@pytest.fixture
def tools(tmp_path, monkeypatch):
    """An empty cache and an empty PATH, and a way to put a shell script on that."""
    (folder := tmp_path / "bin").mkdir()
    monkeypatch.setenv("PATH", str(folder))
    monkeypatch.setattr(runtime, "cache_dir", lambda: tmp_path / "cache")

    def add(name, script=""):
        (folder / name).write_text(f"#!/bin/sh\n{script}\n")
        (folder / name).chmod(0o755)

    return add


def test_of_a_tutors_folder_only_the_files_in_use_are_published(built_site):
    with gzip.open(built_site / "app.bin") as packed:
        names = [name for name, _ in json.loads(packed.readline())]
    own = {name.split("/", 2)[2] for name in names if name.startswith("banks/")}
    assert own == {"half.yaml", "scores.csv", "img/blue.png", "img/yellow.png", "notes/自作.md"}


def test_the_site_is_within_its_size(built_site):
    assert sum(len(gzip.compress(content, 6)) for content in contents(built_site).values()) <= 11_000_000


def test_the_pins_agree_with_the_lock_files():
    locked = json.loads((ROOT / "package-lock.json").read_bytes())["packages"]["node_modules/pyodide"]
    assert locked["version"] == runtime.PYODIDE_VERSION
    assert locked["integrity"] == f"sha512-{runtime.PYODIDE_SHA512}"
    pins = set(re.findall(r"^[\w-]+==\S+", runtime.WHEELS.read_text("utf-8"), re.MULTILINE))
    assert pins and pins <= set((ROOT / "requirements.lock").read_text("utf-8").split())


def test_a_new_build_replaces_the_old_one_and_nothing_else(tmp_path):
    (tmp_path / ".git").mkdir()
    write_site(tmp_path, {"index.html": b"1", "static/old.js": b"1"})
    (tmp_path / "CNAME").write_bytes(b"mine")
    write_site(tmp_path, {"index.html": b"2", "new.js": b"2"})
    assert contents(tmp_path) == {"index.html": b"2", "new.js": b"2", "CNAME": b"mine"}


@pytest.mark.parametrize("name", ["index.html", "new.js"])
def test_a_file_that_a_person_has_written_is_not_replaced(tmp_path, name):
    write_site(tmp_path, {"index.html": b"1"})
    (tmp_path / name).write_bytes(b"mine")
    before = contents(tmp_path)
    with pytest.raises(ToukeiError, match=f"{name} has been changed or added by hand"):
        write_site(tmp_path, {"index.html": b"2", "new.js": b"2"})
    assert contents(tmp_path) == before


def test_a_build_that_was_cut_short_can_be_run_again(tmp_path, monkeypatch):
    write_site(tmp_path, {"index.html": b"1", "app.bin": b"1"})

    def fill_disk(path, content):
        if path.name == "app.bin":
            raise OSError
        write_whole(path, content)

    with monkeypatch.context() as patch, pytest.raises(OSError):
        patch.setattr("toukei.web.site.output.write_whole", fill_disk)
        write_site(tmp_path, {"index.html": b"2", "app.bin": b"2"})
    assert contents(tmp_path) == {"index.html": b"2", "app.bin": b"1"}
    write_site(tmp_path, {"index.html": b"3", "app.bin": b"3"})
    assert contents(tmp_path) == {"index.html": b"3", "app.bin": b"3"}


def test_a_folder_of_other_files_is_refused(toukei, tools, tmp_path):
    (folder := tmp_path / "授業").mkdir()
    (folder / "index.html").write_bytes(b"mine")
    result = toukei("site", "--out", folder, "--lang", "en")
    assert result.exit_code and "is not a site" in result.output
    assert contents(folder) == {"index.html": b"mine"}


@pytest.mark.parametrize(
    ("present", "words"),
    [
        ({}, "`node`, which is not on PATH. Install Node.js"),
        ({"node": ""}, "`npm`, which is not on PATH"),
        (
            {"node": "", "npm": "echo 'npm error code ENOTFOUND' >&2; exit 1"},
            "network, and try again.\n  npm",
        ),
        (
            {"node": "", "npm": f"echo other > pyodide-{runtime.PYODIDE_VERSION}.tgz"},
            "differs from the published",
        ),
    ],
)
def test_what_is_missing_or_wrong_is_named(toukei, tools, tmp_path, present, words):
    for name, script in present.items():
        tools(name, script)
    result = toukei("site", "--out", tmp_path / "site", "--lang", "en")
    assert result.exit_code and words in result.output
    assert not (tmp_path / "site").exists() and not list(tmp_path.glob("cache/site/*"))


def test_a_missing_pip_is_named(tools):
    with pytest.raises(ToukeiError, match="Install pip"):
        runtime.wheels_folder()


def test_the_cache_is_used_until_it_is_damaged(tools):
    made = []

    def make(folder):
        made.append(folder)
        (folder / "file").write_bytes(b"whole")

    file = runtime.cached("thing", make) / "file"
    assert runtime.cached("thing", make) == file.parent and len(made) == 1
    file.write_bytes(b"half")
    assert (runtime.cached("thing", make) / "file").read_bytes() == b"whole"
