"""Merging two copies of a record: no loss and no doubles, in either order, however often."""

import json
import sqlite3
from contextlib import closing, suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from study.made_up import log_of, play, rows

from toukei.errors import ToukeiError
from toukei.i18n import Translator
from toukei.study import Record, StudySession
from toukei.study.store.backup import back_up, merge_file
from toukei.study.store.database import Database, connect_to_memory
from toukei.study.store.merge import merge_records

STEPS = st.lists(
    st.tuples(
        st.sampled_from(["practise", "resume", "mark", "mark", "mark", "flag", "hand in", "discard", "date"]),
        st.integers(0, 5),
        st.sampled_from([0, 1, 70, 90_000, -4000]),
    ),
    max_size=7,
)


class Device:
    """A copy of the record, with a clock of its own."""

    def __init__(self, bank, origin=None):
        self.now = origin.now if origin else 1.9e9
        self.record = Record(Database(connect_to_memory(), Path("copy"))) if origin else Record.in_memory()
        if origin:
            origin.record.database.connection.backup(self.record.database.connection)
        self.study = StudySession(bank, self.record, Translator("en"), lambda: self.now)

    def do(self, steps):
        for step, number, seconds in steps:
            self.now += seconds
            if step == "practise":
                self.study.start_practice(count=3, seed=number).choose(number % 5 + 1)
            elif step == "resume":
                with suppress(ToukeiError):
                    run = self.study.resume_practice()
                    run.next(), run.choose(number % 2 + 1)
            elif step == "date":
                self.study.set_exam_date(f"2040-01-0{number}" if number else "")
            elif step == "discard":
                self.study.discard_mock()
            else:
                mock = self.study.open_mock(None if self.record.mocks.unfinished() else number)
                mock.go_to(number % 3)
                self.now += 7
                if step == "mark":
                    mock.choose(number or None)
                elif step == "flag":
                    mock.toggle_flag()
                else:
                    mock.hand_in()
        return self

    def contents(self):
        """All that a merge joins, without the numbers of rows."""
        record = self.record
        return (
            [(answer, record.questions.get(row)) for row, answer in record.answers.all()],
            {
                (m.sitting, record.questions.get(m.question_rows[-1]).code, m.undrawn)
                for m in record.mocks.all()
            },
            [(score.finished, score.correct) for score in record.mocks.scores()],
            record.choices.all(),
            [(kind, key, json.loads(value)) for kind, key, value in rows(record)],
        )

    def what_was_answered(self):
        return {(a.run, a.template, a.seed, a.chosen) for a in log_of(self.record)}

    def handed_in(self):
        sittings = [mock.sitting for mock in self.record.mocks.all()]
        return {(s.paper, s.chosen) for s in sittings if s.finished and not s.discarded}


@settings(max_examples=60, derandomize=True, deadline=None, database=None)
@given(before=STEPS, at_desk=STEPS, on_phone=STEPS, later=STEPS)
def test_merging_loses_nothing_and_doubles_nothing(bank, before, at_desk, on_phone, later):
    desk = Device(bank).do(before)
    phone = Device(bank, desk).do(on_phone)
    desk.do(at_desk)
    for _ in range(2):
        answered, handed_in = (
            desk.what_was_answered() | phone.what_was_answered(),
            desk.handed_in() | phone.handed_in(),
        )
        old_desk, old_phone = Device(bank, desk), Device(bank, phone)
        merge_records(desk.record, old_phone.record), merge_records(phone.record, old_desk.record)
        merged = desk.contents()
        assert merged == phone.contents()
        assert desk.what_was_answered() == answered and desk.record.overall().answered == len(answered)
        assert desk.handed_in() == handed_in and len(desk.study.mock_menu().past) == len(handed_in)
        for again in (old_phone, old_desk, phone):
            assert merge_records(desk.record, again.record) == (0, 0) and desk.contents() == merged
        phone.do(later)


def test_an_unfinished_mock_gets_the_marks_of_both_copies(bank):
    desk = Device(bank).do([("mark", 3, 0)])
    phone = Device(bank, desk).do([("mark", 1, 10), ("flag", 2, 10)])
    desk.do([("mark", 4, 5), ("mark", 2, 5)])
    held = desk.study.open_mock()
    merge_records(desk.record, phone.record)
    assert "merged" in held.choose(1).reason
    view = desk.study.open_mock().view()
    assert (view.chosen[:4], view.flagged[:4]) == ((3, 1, 2, None), (False, False, True, False))


def test_marks_made_in_one_copy_outlive_a_hand_in_of_the_other(bank):
    desk = Device(bank).do([("mark", 3, 0)])
    phone = Device(bank, desk).do([("mark", 1, 10)])
    desk.do([("hand in", 0, 60)])
    merge_records(desk.record, phone.record)
    resumed = desk.study.open_mock()
    assert resumed.view().chosen[:2] == (3, 1)
    resumed.hand_in()
    assert [answer.chosen for answer in log_of(desk.record)] == [3, 1]


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE shown SET question = x'00'",
        "UPDATE shown SET question = 'text'",
        "DELETE FROM shown",
        "UPDATE answers SET day = 99999999",
        "UPDATE answers SET at = 'noon'",
        "UPDATE answers SET chosen = 9",
        "UPDATE mock_items SET chosen = 9",
        "UPDATE mocks SET place = 99",
        "DELETE FROM mock_items",
        "UPDATE mocks SET undrawn = 7",
        "UPDATE mock_items SET chosen = 1 WHERE place = 30",
        "INSERT INTO choices VALUES ('exam date', 'soon', 1)",
    ],
)
def test_a_damaged_copy_is_refused_whole(study, record, tmp_path, damage):
    play(study.start_practice(count=3))
    study.open_mock().choose(1)
    back_up(record.path, tmp_path / "phone.sqlite")
    with closing(sqlite3.connect(tmp_path / "phone.sqlite")) as db, db:
        db.execute(damage)
    with pytest.raises(ToukeiError, match=r"phone\.sqlite: this file is damaged"):
        merge_file(tmp_path / "phone.sqlite", tmp_path / "desk.sqlite")
    with Record.open(tmp_path / "desk.sqlite") as desk:
        assert rows(desk, "answers") == rows(desk, "shown") == rows(desk, "mocks") == []
