"""A record in schema 1."""

import json

import msgspec

from toukei.study.coach import Coach
from toukei.study.record import Record


def test_it_opens_whole(released, bundled, assert_holds):
    old = json.loads((released / "record-expected.json").read_bytes())
    with Record.open(released / "record.sqlite") as record:
        coach = Coach(bundled, record, lambda: old["now"])
        assert_holds(msgspec.to_builtins(coach.progress("en")), old["progress"])
        assert [[n.question.code, n.chosen, n.typed, n.mended] for n in coach.notebook(999)] == old[
            "notebook"
        ]
        assert coach.unfinished_mock().chosen == old["unfinished_mock"]["chosen"]


def test_every_stored_question_keeps_all_its_fields(released, assert_holds):
    """A field of Question that was renamed would be dropped, without an error, as it is read."""
    import sqlite3
    import zlib
    from contextlib import closing

    from toukei.question.model import Question

    with closing(sqlite3.connect(released / "record.sqlite")) as db:
        stored = [zlib.decompress(packed) for (packed,) in db.execute("SELECT question FROM shown")]
    assert len(stored) > 100
    for text in stored:
        again = msgspec.json.encode(msgspec.json.decode(text, type=Question))
        assert_holds(json.loads(again), json.loads(text))
