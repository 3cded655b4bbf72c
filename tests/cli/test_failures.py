import os
import subprocess
import sys
from pathlib import Path

import click
import pytest

from toukei.cli import declare
from toukei.cli.value_types import Integer, PathTo
from toukei.i18n import Message

ADJUSTED = "regression/adjusted-r2-from-r2"
FULL_DISK = Path("/dev/full")
needs_full_disk = pytest.mark.skipif(not FULL_DISK.exists(), reason="this system has no /dev/full")


@pytest.fixture
def replace_calc(monkeypatch):
    """Put a test's own command where `toukei calc` is looked for."""
    return lambda command: monkeypatch.setattr("toukei.cli.calc.command", command)


@pytest.mark.parametrize(
    ("line", "english", "japanese"),
    [
        ("genrate", "no command `genrate`. Did you mean `generate`?", "コマンドはありません。`generate`"),
        ("zzz", "there is no command `zzz`.\n", "`zzz` というコマンドはありません。\n"),
        ("show --sed 1", "no option `--sed`. Did you mean `--seed`?", "オプションはありません。`--seed`"),
        ("show -x", "there is no option `-x`.\n", "`-x` というオプションはありません。\n"),
        ("--verison", "Did you mean `--version`?", "オプションはありません。`--version`"),
        ("show", "TEMPLATE is missing", "TEMPLATE を指定してください"),
        ("show a --seed", "--seed needs a value", "--seed には値が必要です"),
        ("show a --watch=1", "--watch takes no value", "--watch に値は付けられません"),
        ("show a b c", "too many arguments: b c", "余分な引数があります: b c"),
        ("list --format xml", "--format: give one of text, json, not `xml`", "text, json のどれか"),
        ("list --lang fr", "--lang: give one of ja, en, not `fr`", "ja, en のどれか"),
        ("calc 1 --digits x", "--digits: give a whole number (0 to 30), not `x`", "整数（0〜30）"),
        ("calc 1 --digits 31", "--digits: give a whole number (0 to 30), not `31`", "`31` は使えません"),
        ("list --bank nowhere", "--bank: `nowhere` does not exist", "`nowhere` が見つかりません"),
        ("list --bank " + "x" * 300, "does not exist", "が見つかりません"),
        ("list --bank a.txt", "`a.txt` is a file, not a folder", "フォルダではなくファイルです"),
    ],
    ids=lambda text: text[:20] if text.isascii() else "",
)
def test_usage_errors_are_in_both_languages(toukei, tmp_path, monkeypatch, line, english, japanese):
    monkeypatch.chdir(tmp_path)
    Path("a.txt").touch()
    expected = {
        "en": ("Usage: toukei", "--help` for help.", "\nError: ", english),
        "ja": ("使い方: toukei", "--help` をご覧ください。", "\nエラー: ", japanese),
    }
    for lang, texts in expected.items():
        result = toukei("--lang", lang, *line.split())
        assert (result.exit_code, result.stdout) == (2, "")
        assert all(text in result.stderr for text in texts), result.stderr


def test_a_file_argument_says_why_it_is_refused(toukei, replace_calc, tmp_path, monkeypatch):
    @declare.command("calc", Message.verbatim("Demo"))
    @declare.argument("file", type=PathTo("file", must_exist=True), help=Message.verbatim("A file"))
    @declare.option("--count", type=Integer(1), help=Message.verbatim("A count"))
    def demo(file, count, tr):
        click.echo(file.name)

    replace_calc(demo)
    (file := tmp_path / "a.txt").touch()
    assert toukei("calc", file).stdout == "a.txt\n"
    assert f"FILE: `{tmp_path}` はファイルではなくフォルダです" in toukei("calc", tmp_path).stderr
    assert "整数（1 以上）" in toukei("calc", file, "--count", 0).stderr
    monkeypatch.setattr(os, "access", lambda path, mode: False)
    assert "を読み取る権限がありません" in toukei("calc", file).stderr


def test_a_group_names_its_commands(toukei, replace_calc):
    @declare.command("backup", Message.verbatim("Copy it"))
    def backup(tr):
        click.echo(tr.lang)

    replace_calc(declare.group("calc", Message.verbatim("Demo"), commands=[backup]))
    bare = toukei("calc")
    assert bare.exit_code == 2 and bare.stderr.endswith("コマンド:\n  backup  Copy it\n")
    assert "コマンドはありません。`backup`" in toukei("calc", "bakup").stderr
    assert toukei("calc", "--lang", "en", "backup").stdout == "en\n"


@pytest.mark.parametrize(
    ("error", "status", "text"),
    [
        (KeyboardInterrupt(), 1, "中止しました。\n"),
        (click.UsageError("理由"), 2, "をご覧ください。\n\nエラー: 理由\n"),
        (FileNotFoundError(2, "No such file", "a.csv"), 1, "エラー: a.csv: ファイルがありません\n"),
    ],
)
def test_a_command_that_stops_says_why(toukei, replace_calc, error, status, text):
    @declare.command("calc", Message.verbatim("Demo"))
    def demo(tr):
        raise error

    replace_calc(demo)
    result = toukei("calc")
    assert result.exit_code == status and result.stderr.endswith(text)


def test_a_usage_error_prints_no_control_characters(toukei):
    assert "`red`" in toukei("\x1b]0;title\x07red\x07").stderr


def run(line, stdout, stderr=subprocess.PIPE, program=("-m", "toukei")):
    env = {name: value for name, value in os.environ.items() if name != "PYTHONUNBUFFERED"}
    return subprocess.run([sys.executable, *program, *line.split()], stdout=stdout, stderr=stderr, env=env)


@needs_full_disk
@pytest.mark.parametrize(
    "line",
    [
        "--help",
        "--version",
        "calc 1+1",
        "list",
        "list --format json",
        f"show {ADJUSTED}",
        f"generate --template {ADJUSTED} --count 1 --format json",
        "progress",
        "record export",
    ],
)
def test_a_full_disk_gives_a_message(line):
    with FULL_DISK.open("wb") as full:
        result = run(line, full)
    errors = result.stderr.decode().splitlines()
    assert result.returncode == 1
    assert errors[-1] == "エラー: 出力を書き込めません: ディスクがいっぱいです" and len(errors) <= 2


@needs_full_disk
@pytest.mark.parametrize("ending", ["None", "sys.exit(0)"])
def test_a_full_disk_is_reported_at_the_final_flush(ending):
    script = (
        "import sys, toukei.cli, toukei.cli.calc as calc\n"
        f"calc.command.callback = lambda **values: print('buffered') or {ending}\n"
        "toukei.cli.main()"
    )
    with FULL_DISK.open("wb") as full:
        result = run("calc 1 --lang en", full, program=("-c", script))
    assert result.returncode == 1
    assert result.stderr == b"Error: the output cannot be written: the disk is full\n"


@needs_full_disk
@pytest.mark.parametrize(("line", "status"), [("--help", 1), ("calc 1+1", 1), ("calc 1/0", 1), ("zzz", 2)])
def test_with_standard_error_full_too_the_status_still_tells(line, status):
    with FULL_DISK.open("wb") as full:
        assert run(line, full, full).returncode == status  # Python's own failure at exit would give 120.


@pytest.mark.parametrize("line", ["--help", "list", f"generate --template {ADJUSTED} --format json"])
def test_a_closed_pipe_is_quiet(line):
    read_end, write_end = os.pipe()
    os.close(read_end)
    with open(write_end, "wb") as pipe:  # noqa: PTH123
        result = run(line, pipe)
    assert result.returncode == 1
    assert len(result.stderr.splitlines()) == line.startswith("generate")  # It tells its seed first.
