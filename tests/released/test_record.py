"""A record in schema 1."""

import json
import shutil
import sqlite3
import time
import zlib
from contextlib import closing

import msgspec
import pytest

from toukei.i18n import Translator
from toukei.question.model import Question
from toukei.study import Record, StudySession
from toukei.study.store.backup import merge_file
from toukei.study.store.csv_export import export_csv


@pytest.fixture(autouse=True)
def _in_utc():
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TZ", "UTC")
        time.tzset()
        yield
    time.tzset()


@pytest.fixture
def old(released):
    """What the released build read from the record."""
    read = json.loads((released / "record-expected.json").read_bytes())
    for advice in ("study_next", "session_size"):  # These now follow the plan. They were never stored.
        del read["progress"][advice]
    return read


@pytest.mark.parametrize("opening", [Record.open, Record.open_to_read])
def test_it_opens_whole(released, bundled, old, assert_holds, opening):
    with opening(released / "record.sqlite") as record:
        study = StudySession(bundled, record, Translator("en"), lambda: old["now"])
        assert export_csv(record) == (released / "record-export.csv").read_bytes()
        assert_holds(msgspec.to_builtins(study.progress()), old["progress"])
        assert [[habit.mistake, habit.made, habit.offered] for habit in study.habits()] == old["habits"]
        notebook = []
        for index, row in enumerate(study.notebook(999).rows):
            solution = study.review_notebook(index).view().solution
            notebook.append([solution.code, solution.chosen, solution.typed, row.solved_since])
        assert notebook == old["notebook"]

        report, finished = study.mock_report(study.mock_menu().past[0].id), old["finished_mock"]
        assert report.score == finished["score"] and f"seed {finished['seed']}" in report.title
        assert [study.review_mock(report.id, i).view().solution.chosen for i in range(35)] == finished[
            "chosen"
        ]

        mock, unfinished = study.open_mock(old["unfinished_mock"]["seed"]), old["unfinished_mock"]
        view = mock.view()
        assert (view.place, view.seconds_left) == (unfinished["place"], unfinished["remaining"])
        assert (list(view.chosen), list(view.flagged)) == (unfinished["chosen"], unfinished["flagged"])
        report = mock.hand_in()
        assert [study.review_mock(report.id, i).view().solution.code for i in range(35)] == unfinished[
            "codes"
        ]


def test_the_file_is_kept_before_it_is_migrated_and_reading_leaves_it_alone(released):
    path = released / "record.sqlite"
    before = path.read_bytes()
    Record.open_to_read(path).close()
    assert path.read_bytes() == before
    Record.open(path).close()
    with closing(sqlite3.connect(released / "record-version-1-1.sqlite")) as db:
        assert db.execute("PRAGMA user_version").fetchone() == (1,)


def test_two_copies_that_were_migrated_apart_merge_without_doubles(released, bundled, old, assert_holds):
    desk, phone = (
        released / "record.sqlite",
        shutil.copy(released / "record.sqlite", released / "phone.sqlite"),
    )
    assert merge_file(phone, desk) == (0, 0)
    assert merge_file(phone, released / "new.sqlite") == (old["progress"]["answered"], 2)
    for path in (desk, released / "new.sqlite"):
        with Record.open(path) as record:
            progress = StudySession(bundled, record, Translator("en"), lambda: old["now"]).progress()
            assert_holds(msgspec.to_builtins(progress), old["progress"])


def test_every_stored_question_keeps_all_its_fields(released, assert_holds):
    """A field of Question that was renamed would be dropped, without an error, as it is read."""
    with closing(sqlite3.connect(released / "record.sqlite")) as db:
        stored = [zlib.decompress(packed) for (packed,) in db.execute("SELECT question FROM shown")]
    assert len(stored) > 100
    for text in stored:
        again = msgspec.json.encode(msgspec.json.decode(text, type=Question))
        assert_holds(json.loads(again), json.loads(text))


def test_the_derived_state_is_read_under_its_released_names(released):
    """A renamed class or field would orphan the rows of a record that needs no migration."""
    with Record.open(released / "record.sqlite") as record, record.transaction() as db:
        rebuilt = {(kind, key): json.loads(value) for kind, key, value in db.execute("SELECT * FROM state")}
    with closing(sqlite3.connect(released / "record-version-1-1.sqlite")) as db:
        stored = {(kind, key): json.loads(value) for kind, key, value in db.execute("SELECT * FROM state")}
    assert stored.keys() == rebuilt.keys()
    assert all(stored[name].keys() <= rebuilt[name].keys() for name in stored)
