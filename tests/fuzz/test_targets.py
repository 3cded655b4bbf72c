"""A few seeded cases for each target, and a case for each kind of fault that fuzzing has found."""

import json
import os
import zlib
from contextlib import closing
from functools import cache
from importlib import import_module
from random import Random

import pytest

from fuzz.campaign import ACCEPTED, Campaign, outcome_of
from fuzz.databases import load_database
from fuzz.file_watch import confined_to
from fuzz.targets import NAMES

CASES = dict(zip(NAMES, (60, 20, 20, 10, 2), strict=True))
BAD_AXIS = {"low": 0, "high": 1, "ticks": [0, 9], "texts": ["0", "9"]}
UNDRAWABLE_BLOCKS = [
    {"type": "formula", "latex": r"\frac{"},
    {"type": "table", "rows": []},
    {"type": "picture", "data": "", "kind": "png", "width": 0, "height": 0, "alt": ""},
    {"type": "chart", "x": BAD_AXIS},
    {"type": "chart", "marks": [{"type": "columns", "edges": [0], "heights": [1], "texts": []}]},
    {"type": "chart", "marks": [{"type": "curve", "xs": [0, 1e18], "ys": [0, 1]}]},
]


@pytest.fixture(scope="module")
def target(tmp_path_factory):
    """Each target by its name, made once."""
    return cache(lambda name: import_module(f"fuzz.targets.{name}").Target(tmp_path_factory.mktemp(name)))


@pytest.fixture(autouse=True)
def repeatable_ids(monkeypatch):
    monkeypatch.setattr(os, "urandom", Random(0).randbytes)


def changed_record(target, statements):
    with closing(load_database(target.seeds[-1]["record"])) as db:
        db.executescript(statements)
        return {"record": db.serialize()}


def changed_json(case, name, change):
    change(tree := json.loads(case[name]))
    return {**case, name: json.dumps(tree).encode()}


@pytest.mark.parametrize("name", NAMES)
def test_mutants_are_accepted_or_refused(target, name):
    campaign = Campaign(target(name), seed=0)
    for _ in range(CASES[name]):
        campaign.run(campaign.next_case())
    assert campaign.outcomes[ACCEPTED]


def test_a_file_outside_the_folders_is_noticed(tmp_path):
    (home := tmp_path / "home").mkdir()
    with pytest.raises(AssertionError, match="outside"), confined_to(home, home):
        (home / ".." / "stray").write_text("")


@pytest.mark.parametrize("block", UNDRAWABLE_BLOCKS)
def test_a_record_with_a_question_that_cannot_be_drawn_is_refused(target, block):
    records = target("records")
    with closing(load_database(records.seeds[-1]["record"])) as db:
        question = json.loads(zlib.decompress(db.execute("SELECT question FROM shown").fetchone()[0]))
    packed = zlib.compress(json.dumps({**question, "text": [block]}).encode())
    case = changed_record(records, f"UPDATE shown SET question = x'{packed.hex()}'")
    assert "damaged" in outcome_of(records, case)


@pytest.mark.parametrize(
    "statements",
    [
        "ALTER TABLE answers RENAME TO old; CREATE VIEW answers AS SELECT * FROM old",
        "CREATE TRIGGER extra AFTER UPDATE ON answers BEGIN SELECT 1; END",
    ],
)
def test_a_record_that_would_run_a_query_of_its_own_is_refused(target, statements):
    assert "damaged" in outcome_of(target("records"), changed_record(target("records"), statements))


def test_a_record_whose_schema_is_not_utf_8_is_refused(target):
    whole = target("records").seeds[-1]["record"]
    case = {"record": whole.replace(b"CREATE TABLE shown", b"CREATE \xffABLE shown")}
    assert "damaged" in outcome_of(target("records"), case)


def test_a_typed_answer_to_a_question_without_a_number_can_be_reviewed(target):
    records = target("records")
    with closing(load_database(records.seeds[-1]["record"])) as db:
        question = json.loads(zlib.decompress(db.execute("SELECT question FROM shown").fetchone()[0]))
    options = [{**option, "values": []} for option in question["options"]]
    packed = zlib.compress(json.dumps({**question, "options": options, "method_results": []}).encode())
    statements = f"UPDATE shown SET question = x'{packed.hex()}'; "
    statements += "UPDATE answers SET uid = id, chosen = NULL, typed = '3', correct = 1"
    assert outcome_of(records, changed_record(records, statements)) == ACCEPTED


def test_an_answer_whose_id_has_zeroed_bytes_is_refused(target):
    case = changed_record(target("records"), "UPDATE answers SET uid = 'a' || char(0) || 'b' WHERE id = 1")
    assert "damaged" in outcome_of(target("records"), case)


def test_an_answer_without_an_id_hides_no_other(target):
    case = changed_record(target("records"), "UPDATE answers SET uid = '', at = 0 WHERE id = 1")
    assert outcome_of(target("records"), case) == ACCEPTED


@pytest.mark.parametrize("block", UNDRAWABLE_BLOCKS[::3])
def test_a_sets_question_that_cannot_be_drawn_is_refused(target, block):
    case = next(case for case in target("sheets").seeds if list(case) == ["set.json"])
    case = changed_json(case, "set.json", lambda saved: saved["full_questions"]["A"][0].update(text=[block]))
    assert "cannot be printed" in outcome_of(target("sheets"), case)


def test_a_set_whose_id_is_too_long_for_a_files_name_is_refused(target):
    case = next(case for case in target("sheets").seeds if any("results/" in name for name in case))
    case = changed_json(case, "set.json", lambda saved: saved.update(id="0" * 300))
    assert outcome_of(target("sheets"), case) != ACCEPTED


def test_a_stored_scan_with_too_many_answers_is_refused(target):
    case, name = next((c, name) for c in target("sheets").seeds for name in c if name.endswith("/3.json"))
    case = changed_json(case, name, lambda page: page["reading"]["answers"].append(1))
    assert "damaged" in outcome_of(target("sheets"), case)


def test_a_kept_mark_that_no_question_is_worth_is_refused(target):
    files = ((case, name) for case in target("sheets").seeds for name in case)
    case, name = next((case, name) for case, name in files if b"written_marks" in case[name])
    case = changed_json(case, name, lambda kept: kept["students"][0].update(written_marks=[0, 1, 1e308]))
    assert "damaged" in outcome_of(target("sheets"), case)
