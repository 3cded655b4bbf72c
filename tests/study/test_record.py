import csv
import io
import json
import sqlite3
from contextlib import closing
from random import Random

import pytest
from click.testing import CliRunner
from msgspec.structs import replace
from study.made_up import never, play, rows

from toukei.cli import toukei
from toukei.study import database
from toukei.study.coach import Coach
from toukei.study.database import RecordError, record_path
from toukei.study.record import Record
from toukei.study.run import Run, Turn


def cli(*arguments):
    return CliRunner().invoke(toukei, ["--lang", "en", *map(str, arguments)], catch_exceptions=False)


def answered():
    return json.loads(cli("progress", "--format", "json").stdout)["answered"]


def test_a_rebuild_gives_the_same_state(coach, clock):
    rng = Random(0)
    for day in range(25):
        clock.wait(days=rng.choice([0, 1, 1, 9, -2]))
        run = coach.today(day, "ja")
        run.next(), run.dont_know(5)
        play(run, lambda question: rng.random() < 0.6, rng.uniform(5, 900))
        play(coach.retry(coach.notebook()[0].question))
    mock = coach.start_mock(1, "ja")
    mock.choose(2), mock.hand_in()
    state, log = rows(coach.record), coach.record.answers()
    coach.record.rebuild()
    assert rows(coach.record) == state and len(state) > 80
    overall = coach.record.overall()
    assert (overall.answered, overall.correct) == (len(log), sum(answer.correct for answer in log))


def test_two_copies_share_one_record(coach, bank, clock):
    with Record.open() as record:
        other = Coach(bank, record, clock)
        runs = [coach.today(1, "ja"), other.today(2, "en")]
        for run in runs * 3:
            run.next(), run.dont_know(1)
        assert coach.progress("ja").answered == other.progress("ja").answered == 6


@pytest.mark.parametrize(
    ("fault", "mend", "message"),
    [
        ("max_page_count = 1", "max_page_count = 9999", "disk is full"),
        ("query_only = 1", "query_only = 0", "read-only"),
    ],
)
def test_a_disk_that_refuses_is_reported_and_the_answer_can_be_given_again(coach, bank, fault, mend, message):
    with coach.record.transaction() as db:
        db.execute(f"PRAGMA {fault}")
    run = coach.chosen(bank.select(), 300, 0, "ja")
    with pytest.raises(RecordError, match=message):
        play(run)
    assert coach.record.overall().answered == len(coach.record.answers()) == len(run.results)
    db.execute(f"PRAGMA {mend}")
    run.choose(1, 1)
    assert coach.record.overall().answered == len(run.results) == run.number


def spoil(kind, path):
    data = path.read_bytes()
    if kind in ("newer", "foreign"):
        with closing(sqlite3.connect(path)) as db:
            db.execute("PRAGMA user_version = 99" if kind == "newer" else "PRAGMA application_id = 1")
    else:
        spoiled = {
            "text": b"hello" * 99,
            "cut": data[:9000],
            "overwritten": data[:8192] + b"\xff" * 4096 + data[12288:],
        }
        path.write_bytes(spoiled[kind])


@pytest.mark.parametrize("kind", ["newer", "foreign", "text", "cut", "overwritten"])
def test_an_unusable_file_is_left_untouched_and_can_be_restored_over(coach, tmp_path, home, kind):
    play(coach.today(0, "ja"))
    coach.record.close()
    assert cli("record", "backup", tmp_path / "copy").exit_code == 0
    spoil(kind, record_path())
    before = record_path().read_bytes()
    result = cli("progress")
    assert result.exit_code == 1 and ("newer toukei" if kind == "newer" else "damaged") in result.stderr
    assert record_path().read_bytes() == before
    assert cli("record", "restore", tmp_path / "copy").exit_code == 0
    assert answered() == 10
    assert (home / "record-before-restore-1.sqlite").read_bytes() == before


def test_a_migration_backs_up_first_and_is_all_or_nothing(coach, home, monkeypatch):
    play(coach.today(0, "ja"))
    state, first = rows(coach.record), database.MIGRATIONS[0]
    monkeypatch.setattr(database, "MIGRATIONS", [first, "DELETE FROM answers; not SQL"])
    with pytest.raises(RecordError):
        Record.open()
    monkeypatch.setattr(database, "MIGRATIONS", [first, "ALTER TABLE answers ADD COLUMN extra"])
    with Record.open() as record:
        assert rows(record, "pragma_user_version") == [(2,)] and rows(record) == state
    with closing(sqlite3.connect(home / "record-version-1-1.sqlite")) as db:
        assert db.execute("SELECT count(*), user_version FROM answers, pragma_user_version").fetchone() == (
            10,
            1,
        )


def test_restore_while_running_keeps_the_record_that_it_replaces(coach, tmp_path, home):
    play(coach.today(0, "ja", 4))
    backup = tmp_path / "控え #1.sqlite"
    assert "Written" in cli("record", "backup", backup).stderr
    play(coach.today(0, "ja", 3))
    assert cli("record", "restore", backup).exit_code == 0
    play(coach.today(0, "ja", 1))
    assert answered() == 5
    with Record.open(home / "record-before-restore-1.sqlite") as kept:
        assert kept.overall().answered == 7


def test_bad_files_are_refused_and_change_nothing(coach, tmp_path):
    play(coach.today(0, "ja", 4))
    (tmp_path / "empty").touch()
    (tmp_path / "notes.txt").write_bytes(b"my notes" * 99)
    cases = [
        ("restore", tmp_path / "missing", "no such file"),
        ("restore", tmp_path / "empty", "not a toukei record"),
        ("restore", tmp_path / "notes.txt", "not a toukei record"),
        ("restore", record_path(), "the record itself"),
        ("backup", tmp_path / "notes.txt", "already"),
        ("backup", tmp_path / "no" / "folder", "folder"),
        ("export", record_path(), "already"),
        ("export", tmp_path / "no" / "folder.csv", "cannot be"),
    ]
    for action, file, message in cases:
        result = cli("record", action, file)
        assert result.exit_code == 1 and message in result.stderr
    assert answered() == 4 and (tmp_path / "notes.txt").read_bytes() == b"my notes" * 99


def test_csv_keeps_text_as_text(coach, bank, clock, tmp_path):
    entry = next(e for e in bank.select() if e.style == "number" and e.parts == 1)
    (question,) = bank.questions(entry, 2**64 - 1)
    options = tuple(replace(option, mistake="-x", mistake_name='＝合計, "a"') for option in question.options)
    question = replace(question, template="=1+1", topic="@統計", options=options)
    run = Run(coach.record, clock, "chosen", 2, [Turn(question, "chosen")] * 2)
    run.next(), run.choose(2, 1.26), run.next(), run.type_in("3/8", 2)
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


def test_progress_counts_what_was_answered(coach):
    play(coach.today(0, "ja", 3)), play(coach.today(0, "ja", 2), never)
    data = json.loads(cli("progress", "--format", "json").stdout)
    assert (data["answered"], data["correct"]) == (5, 3)
