"""Finding templates, and copying one to change its wording."""

import json

import pytest
from classroom.folders import BANK, edit

from toukei.bank.bank import Bank

PENGUINS = "anova/penguin-species-analysis"


def listed(run, *arguments):
    return json.loads(run("list", "--bank", BANK, *arguments, "--format", "json").stdout)


def test_words_are_found_in_a_title_first_and_then_in_a_question(run):
    found = [entry["id"] for entry in listed(run, "電池")]
    assert "testing/power-of-z-test" in found
    assert "ペンギン" in listed(run, "ﾍﾟﾝｷﾞﾝ")[0]["title"]
    assert PENGUINS in [
        hit["id"] for hit in json.loads(run("search", "パーマー基地", "--format", "json").stdout)
    ]


def test_a_search_keeps_to_the_filters(run):
    assert PENGUINS in [entry["id"] for entry in listed(run, "penguin", "--topic", "anova")]
    assert PENGUINS not in [entry["id"] for entry in listed(run, "penguin", "--exclude", "bivariate.r2")]
    assert [entry["id"] for entry in listed(run, "--topic", "own", "--level", 3)] == ["own/few"]


def test_a_previews_code_keeps_its_numbers(run):
    text = run("list", "--bank", BANK, "--topic", "own", "--level", 1, "--preview").stdout
    option, code = text.splitlines()[1].split()
    paper = json.loads(run("generate", "--bank", BANK, option, code, "--format", "json").stdout)
    assert paper["versions"][0]["questions"][0]["text"] in text


def test_a_copy_brings_its_data_and_leaves_the_original_alone(run, tmp_path):
    mine = tmp_path / "mine"
    assert '--template "birds"' in run("new", mine / "birds", "--from", PENGUINS).stdout
    assert {"birds.yaml", "penguins.csv", "penguins.csv.yaml"} <= {path.name for path in mine.iterdir()}
    edit(mine / "birds.yaml", "南極のパーマー基地周辺", "ある島")
    copy, original = (
        json.loads(run("show", name, "--bank", mine, "--format", "json").stdout)
        for name in ("birds", PENGUINS)
    )
    assert "ある島" in copy["text"] and "ある島" not in original["text"]
    assert copy["source"] == original["source"] is not None


@pytest.mark.parametrize(
    "source", ["# 和\n  text: 和\n  answer: {number: 7}\n", '{"text": "和", "answer": {"number": "7"}}']
)
def test_an_indented_template_and_one_in_braces_can_be_copied(run, tmp_path, source):
    (tmp_path / "sum.yaml").write_text(source, encoding="utf-8")
    run("new", tmp_path / "again", "--from", "sum", "--bank", tmp_path)
    assert Bank([tmp_path]).entries["again"].copy_of == "sum"


def test_a_copy_overwrites_nothing(run, tmp_path):
    (tmp_path / "penguins.csv").write_text("mine", encoding="utf-8")
    run("new", tmp_path / "birds", "--from", PENGUINS, refused="a different one is there")
    (tmp_path / "power.yaml").write_text("mine", encoding="utf-8")
    run("new", tmp_path / "power", "--from", "testing/power-of-z-test", refused="already a file")
    assert {path.read_text() for path in tmp_path.glob("*.*")} == {"mine"}


def test_a_copy_under_the_same_id_takes_the_originals_place(run, tmp_path):
    told = run("new", tmp_path / "mine" / PENGUINS, "--from", PENGUINS).stdout
    assert f'--bank "{tmp_path / "mine"}"' in told
    edit(tmp_path / "mine" / f"{PENGUINS}.yaml", "南極のパーマー基地周辺", "ある島")
    assert "ある島" in run("show", PENGUINS, "--bank", tmp_path / "mine").stdout
