"""The record's file: damage, bad disks, migrations, backups and exports."""

import csv
import io
import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from random import Random

import pytest
from click.testing import CliRunner
from msgspec.structs import replace
from study.made_up import log_of, never, play, rows

from toukei.cli import toukei
from toukei.study import Record
from toukei.study.judging.verdict import Verdict, judge_choice
from toukei.study.model.answer import make_answer
from toukei.study.store import database, migrations
from toukei.study.store.errors import RecordError, record_path


def cli(*arguments):
    return CliRunner().invoke(toukei, ["--lang", "en", *map(str, arguments)], catch_exceptions=False)


def decoded(state):
    return [(kind, key, json.loads(value)) for kind, key, value in state]


def answered():
    return json.loads(cli("progress", "--format", "json").stdout)["answered"]


def test_a_rebuild_gives_the_same_state(study, record, clock):
    rng = Random(0)
    for day in range(25):
        clock.wait(days=rng.choice([0, 1, 1, 9, -2]))
        run = study.start_today(seed=day)
        while not run.state.question:
            run.next()
        run.hint(), run.give_up(), run.next()
        play(run, lambda question: rng.random() < 0.6, clock, rng.uniform(5, 900))
        play(study.review_notebook(0).retry_same())
    mock = study.open_mock(1)
    mock.choose(2), mock.hand_in()
    state, log = rows(record), log_of(record)
    record.answers.rebuild_state()
    assert decoded(rows(record)) == decoded(state) and len(state) > 40
    overall = record.overall()
    assert (overall.answered, overall.correct) == (len(log), sum(answer.correct for answer in log))


def test_two_windows_share_one_record(study, other_window):
    for run in [study.start_practice(), other_window.start_practice()] * 3:
        run.give_up(), run.next()
    assert study.progress().answered == other_window.progress().answered == 6


@pytest.mark.parametrize(
    ("fault", "mend", "message"),
    [
        ("max_page_count = 1", "max_page_count = 9999", "disk is full"),
        ("query_only = 1", "query_only = 0", "read-only"),
    ],
)
def test_a_disk_that_refuses_is_reported_and_the_answer_can_be_given_again(
    study, record, fault, mend, message
):
    run, db = study.start_practice(count=300, seed=0), record.database.connection
    with pytest.raises(RecordError, match=message):
        while run.state.current:
            db.execute(f"PRAGMA {fault}")
            run.choose(1)
            db.execute(f"PRAGMA {mend}")
            run.next()
    assert record.overall().answered == len(log_of(record)) == run.state.number - 1
    db.execute(f"PRAGMA {mend}")
    run.choose(1)
    assert record.overall().answered == len(log_of(record)) == run.state.number


@pytest.mark.parametrize("closed", [True, False], ids=["closed", "answers still in the log"])
def test_reading_commands_need_no_write_to_the_records_disk(study, record, tmp_path, monkeypatch, closed):
    """On a full or read-only disk, SQLite cannot make its -shm file. A link to nowhere has that effect."""
    play(study.start_practice(count=4))
    if closed:
        record.close()
    folder = shutil.copytree(record.path.parent, tmp_path / "stuck", ignore=shutil.ignore_patterns("*-shm"))
    (folder / "record.sqlite-shm").symlink_to(tmp_path / "nowhere" / "shm")
    monkeypatch.setenv("TOUKEI_HOME", str(folder))
    assert (folder / "record.sqlite-wal").exists() != closed and answered() == 4
    assert cli("record", "export").stdout.count("chosen,") - 1 == 4
    assert cli("record", "backup", tmp_path / "copy").exit_code == 0
    with Record.open(tmp_path / "copy") as copy:
        assert len(log_of(copy)) == 4


def test_a_failed_backup_leaves_nothing_and_an_empty_file_blocks_none(study, tmp_path, monkeypatch):
    play(study.start_practice(count=2))
    (folder := tmp_path / "stick").mkdir()

    def full(*_):
        raise OSError(28, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(database.os, "fsync", full)
        assert "the disk is full" in cli("record", "backup", folder / "copy").stderr
    assert list(folder.iterdir()) == []
    (folder / "copy").touch()
    monkeypatch.setattr(Path, "hardlink_to", full)  # A memory stick has no hard links.
    assert cli("record", "backup", folder / "copy").exit_code == 0
    assert "already" in cli("record", "backup", folder / "copy").stderr
    assert [file.name for file in folder.iterdir()] == ["copy"]


def test_an_export_replaces_only_an_unedited_export(study, tmp_path):
    file = tmp_path / "mine.csv"
    for count in (2, 4):
        play(study.start_practice(count=2))
        assert (
            cli("record", "export", file).exit_code == 0 and len(file.read_bytes().splitlines()) == count + 1
        )
    play(study.start_practice(count=2))
    for theirs in (file.read_bytes().replace(b"chosen,", b"note,", 2), b"name,version,1\r\nA,A,3\r\n"):
        file.write_bytes(theirs)
        assert "has been kept" in cli("record", "export", file).stderr and file.read_bytes() == theirs


def test_the_log_of_a_deleted_record_is_not_applied_to_a_new_one(study, record, tmp_path):
    play(study.start_practice(count=4))
    shutil.copy(f"{record.path}-wal", tmp_path / "new.sqlite-wal")
    with Record.open(tmp_path / "new.sqlite") as new:
        assert log_of(new) == []


def spoil(kind, path):
    data = path.read_bytes()
    if kind in ("newer", "foreign"):
        with closing(sqlite3.connect(path)) as db:
            db.execute("PRAGMA user_version = 99" if kind == "newer" else "PRAGMA application_id = 1")
    else:
        spoiled = {
            "text": b"hello" * 99,
            "cut": data[:9000],
            "emptied": b"",
            "overwritten": data[:8192] + b"\xff" * 4096 + data[12288:],
        }
        path.write_bytes(spoiled[kind])


@pytest.mark.parametrize("kind", ["newer", "foreign", "text", "cut", "overwritten", "emptied"])
def test_an_unusable_file_is_left_untouched_and_can_be_restored_over(study, record, tmp_path, home, kind):
    play(study.start_practice())
    record.close()
    assert cli("record", "backup", tmp_path / "copy").exit_code == 0
    spoil(kind, record_path())
    before = record_path().read_bytes()
    result = cli("progress")
    assert result.exit_code == 1 and ("newer toukei" if kind == "newer" else "damaged") in result.stderr
    assert record_path().read_bytes() == before
    assert cli("record", "restore", tmp_path / "copy").exit_code == 0
    assert answered() == 10
    assert (home / "record-before-restore-1.sqlite").read_bytes() == before


def test_a_migration_backs_up_first_and_is_all_or_nothing(study, record, home, monkeypatch):
    play(study.start_practice())
    state, first = rows(record), migrations.MIGRATIONS
    monkeypatch.setattr(migrations, "MIGRATIONS", [*first, "DELETE FROM answers; not SQL"])
    with pytest.raises(RecordError):
        Record.open()
    monkeypatch.setattr(migrations, "MIGRATIONS", [*first, "ALTER TABLE answers ADD COLUMN extra"])
    with Record.open() as record:
        assert rows(record, "pragma_user_version") == [(len(first) + 1,)] and rows(record) == state
    with closing(sqlite3.connect(home / f"record-version-{len(first)}-1.sqlite")) as db:
        assert db.execute("SELECT count(*), user_version FROM answers, pragma_user_version").fetchone() == (
            10,
            len(first),
        )


def test_restore_while_running_keeps_the_record_that_it_replaces(study, record, tmp_path, home):
    play(study.start_practice(count=4))
    backup = tmp_path / "控え #1.sqlite"
    assert "Written" in cli("record", "backup", backup).stderr
    play(study.start_practice(count=3))
    told = cli("record", "restore", backup).stderr
    assert (
        "the backup lacks: 3" in told and f'record merge "{home / "record-before-restore-1.sqlite"}"' in told
    )
    play(study.start_practice(count=1))
    assert answered() == 5
    with Record.open(home / "record-before-restore-1.sqlite") as kept:
        assert kept.overall().answered == 7
    assert "New answers: 3" in cli("record", "merge", kept.path).stderr and answered() == 8


def test_bad_files_are_refused_and_change_nothing(study, record, tmp_path):
    play(study.start_practice(count=4))
    (tmp_path / "empty").touch()
    (tmp_path / "notes.txt").write_bytes(b"my notes" * 99)
    cases = [
        ("restore", tmp_path / "missing", "no such file"),
        ("restore", tmp_path / "empty", "not a toukei record"),
        ("restore", tmp_path / "notes.txt", "not a toukei record"),
        ("restore", record_path(), "the record itself"),
        ("merge", tmp_path / "missing", "no such file"),
        ("merge", tmp_path / "empty", "not a toukei record"),
        ("merge", tmp_path / "notes.txt", "not a toukei record"),
        ("merge", record_path(), "the record itself"),
        ("backup", tmp_path / "notes.txt", "already"),
        ("backup", tmp_path / "no" / "folder", "folder"),
        ("export", record_path(), "already"),
        ("export", tmp_path / "no" / "folder.csv", "cannot be"),
    ]
    for action, file, message in cases:
        result = cli("record", action, file)
        assert result.exit_code == 1 and message in result.stderr
    assert answered() == 4 and (tmp_path / "notes.txt").read_bytes() == b"my notes" * 99


def test_csv_keeps_text_as_text(study, record, bank, clock, tmp_path):
    entry = next(e for e in bank.select() if e.style == "number" and e.parts == 1)
    (question,) = bank.questions(entry, 2**64 - 1)
    options = tuple(replace(option, mistake="-x", mistake_name='＝合計, "a"') for option in question.options)
    question = replace(question, template="=1+1", topic="@統計", options=options)
    for uid, verdict in enumerate([judge_choice(question, 2), Verdict(False, typed="3/8")]):
        answer = make_answer(
            question, verdict, uid=str(uid), run="", mode="chosen", seconds=1.26, now=clock()
        )
        record.answers.add(answer, record.questions.add(question))
    cli("record", "export", tmp_path / "out.csv")
    data = (tmp_path / "out.csv").read_bytes()
    assert data.startswith(b"\xef\xbb\xbf") and data == cli("record", "export").stdout_bytes
    first, second = csv.DictReader(io.StringIO(data.decode("utf-8-sig")))
    assert first == {
        "time": "2030-04-01 12:00:00", "mode": "chosen", "code": f"'=1+1@{2**64 - 1}", "topic": "'@統計",
        "level": str(entry.level), "chosen": "2", "typed": "", "correct": "0", "mistake": "'-x",
        "mistake_name": "'＝合計, \"a\"", "seconds": "1.3",
    }  # fmt: skip
    assert second["typed"] == "'3/8"


def test_looking_at_a_fresh_home_creates_no_record():
    data = json.loads(cli("progress", "--format", "json").stdout)
    assert (data["answered"], data["correct"], data["expected"]) == (0, 0, None)
    assert "No answers yet" in cli("progress", "--topics").stdout
    assert cli("record", "export").exit_code == 0
    assert not record_path().exists()


def test_a_home_that_is_a_file_is_reported(home):
    home.touch()
    with pytest.raises(RecordError, match="cannot be read or written"):
        Record.open()


def test_progress_counts_what_was_answered(study, record):
    play(study.start_practice(count=3)), play(study.start_practice(count=2), never)
    data = json.loads(cli("progress", "--format", "json").stdout)
    assert (data["answered"], data["correct"]) == (5, 3)
