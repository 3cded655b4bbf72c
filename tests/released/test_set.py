"""A set in format 1."""

import json


def test_it_is_marked_as_it_was(released, toukei, assert_holds):
    folder = released / "set"
    result = toukei("grade", folder, folder / "responses.csv", "--format", "json", "--lang", "en")
    assert_holds(json.loads(result.stdout), json.loads((released / "set-expected-marks.json").read_bytes()))
