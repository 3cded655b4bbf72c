"""Picking questions and making a set in the tutor's pages, through WSGI alone."""

import json
from urllib.parse import urlencode

import pytest
from web.client import Client

from toukei.study import Record
from toukei.web.app import make_app
from toukei.web.tutor import job

BROWSE, DRAFT, MAKE = (f"./?page=tutor.{name}" for name in ("browse", "draft", "make"))
POWER, R2 = "testing/power-of-z-test", "regression/adjusted-r2-from-r2"


@pytest.fixture
def sets(tmp_path):
    return tmp_path / "sets"


@pytest.fixture
def start(bundled, tmp_path, sets, monkeypatch):
    """Starts the app afresh, on the same folder."""
    monkeypatch.setattr(job, "SECONDS_BEFORE_PROGRESS", None)  # Each job is waited for.
    with Record.open(tmp_path / "record.sqlite") as record:
        yield lambda: Client(make_app(bundled, record, lang="en", sets_folder=sets))


@pytest.fixture
def web(start):
    return start()


@pytest.fixture
def codes(sets):
    return lambda: [problem["code"] for problem in json.loads((sets / "draft.json").read_bytes())["problems"]]


def make(web, **fields):
    return web.post(MAKE, **{"do": "make", "seed": 1, "format": "markdown", "title": "Quiz", **fields})


def stored(folder):
    return json.loads((folder / "set.json").read_bytes())


def test_a_previewed_question_is_printed_with_its_numbers_after_a_restart(start, sets):
    web = start()
    assert "Power of a one-sided z test" in web.get(f"{BROWSE}&q=battery&level=3").text("#results")
    preview = web.post(BROWSE, open=f"{POWER}@5")
    for _ in range(2):  # A double click adds it once.
        web.post(BROWSE, add=preview.page.select_one("[name=add]")["value"])
    web.post(DRAFT, do="points", code=f"{POWER}@5", points="２．５")
    web.upload(f"{MAKE}&do=roster", "名簿.csv", "氏名\n学生01\n学生02\n学生03".encode("cp932"))
    web.post(MAKE, live=1, title="Week 1: a/b", versions=2)
    web = start()
    assert web.get(MAKE).page.select_one("[name=title]")["value"] == "Week 1: a/b"
    assert make(web, title="Week 1: a/b", versions=2).text("h1") == "Week 1: a/b"
    made = stored(sets / "Week-1-a-b")
    (first,), (second,) = (version["questions"] for version in made["versions"])
    assert [option["text"] for option in first["options"]] == [
        option.get_text() for option in preview.page.select(".option > div")
    ]
    assert first["code"] == f"{POWER}@5" and second["text"] != first["text"]
    assert made["points"] == [2.5] and [seat["version"] for seat in made["students"]] == ["A", "B", "A"]


def test_one_question_changes_and_the_others_are_kept(web, codes, bundled):
    web.post(DRAFT, do="add", topic="testing.errors-power", count=3, seed=1)
    web.post(BROWSE, add=f"{R2}@1")
    *others, last = codes()
    web.post(DRAFT, do="redraw", code=last, seed=2)
    *kept, redrawn = codes()
    assert kept == others and redrawn.startswith(f"{R2}@") and redrawn != last
    web.post(DRAFT, do="swap", code=redrawn, seed=2)
    swapped = codes()[-1]
    assert R2 not in swapped and bundled.entry(swapped.partition("@")[0]).topic == bundled.entry(R2).topic
    web.post(DRAFT, do="up", code=swapped)
    assert codes() == [*others[:-1], swapped, others[-1]]
    web.post(DRAFT, do="remove", code=swapped)
    assert "no longer on the paper" in web.post(DRAFT, do="remove", code=swapped).text("#failure")
    assert codes() == others


def test_untaught_topics_are_hidden_and_not_picked(web, codes):
    web.post(BROWSE, add=f"{POWER}@1")
    shown = web.post(DRAFT, do="scope", up_to="descriptive.frequency-table", exclude="descriptive.data-types")
    assert "Not taught yet" in shown.text("#paper")
    assert "z test" not in web.get(f"{BROWSE}&q=power").text("#results")
    assert "z test" in web.get(f"{BROWSE}&q=power&untaught=1").text("#results")
    topics = web.post(DRAFT, do="add", count=4, seed=1).page.select("#paper summary > small")
    assert len(topics) == 5 and len({each.get_text().partition(" · ")[0] for each in topics[1:]}) == 1


def test_the_next_paper_avoids_the_last(web, codes):
    web.post(DRAFT, do="add", topic="regression.adjusted-r2", count=3, seed=1)
    first = codes()
    make(web)
    web.post(DRAFT, do="next")
    web.post(DRAFT, do="add", topic="regression.adjusted-r2", count=3, seed=1)
    assert not {code.partition("@")[0] for code in codes()} & {code.partition("@")[0] for code in first}
    web.post(BROWSE, add=first[0])
    assert "same question as in an earlier set" in web.get(DRAFT).text("#paper")


def test_a_set_that_cannot_be_made_keeps_what_was_typed(web, sets):
    assert "at least one question" in make(web).text("#failure")
    web.post(BROWSE, add=f"{POWER}@1")
    assert "alhpa" in make(web, instructions=r"Use $\alhpa$").text("#failure")
    assert "alhpa" in web.get(MAKE).text("textarea")
    assert [path.name for path in sets.iterdir()] == ["draft.json"]


def test_a_damaged_draft_is_set_aside(web, sets):
    sets.mkdir()
    (sets / "draft.json").write_text('{"problems": [')
    assert "could not be read" in web.get(DRAFT).text()
    assert (sets / "draft-damaged.json").read_text() == '{"problems": ['


def test_revising_makes_a_new_set(web, sets):
    for code in (f"{POWER}@1", f"{R2}@1", f"{R2}@2"):
        web.post(BROWSE, add=code)
    make(web)
    old, address = stored(sets / "Quiz"), "./?page=tutor.revise&set=Quiz"
    form = web.get(address).page.select_one("form.card")
    fields = {each["name"]: each.get("value", "keep") for each in form.select(".row-tools [name]")}
    shown = web.post(address, **fields | {"place3": 1, "change2": "redraw", "points1": "4"})
    assert "belong to Quiz" in shown.text() and stored(sets / "Quiz") == old
    new = stored(sets / "Quiz-2")
    before, after = old["versions"][0]["questions"], new["versions"][0]["questions"]
    assert after[:2] == [before[2], before[0]] and after[2] not in before and new["points"] == [1, 4, 1]


def save(web, shown, old, new, **more):
    """Edit the page's texts, and press a button of its form."""
    fields = {
        each["name"]: each.get_text().replace(old, new) for each in shown.page.select("#wording textarea")
    }
    digest = shown.page.select_one("[name=digest]")["value"]
    return web.post(shown.address, **fields, **{"digest": digest, "do": "save", **more})


def test_a_copys_wording_is_edited_checked_and_printed(web, sets):
    web.post("./?page=tutor.wording", copy=POWER)
    query = {"page": "tutor.wording", "template": "my-power-of-z-test", "seed": 1}
    opened = web.get(f"./?{urlencode(query)}")
    assert "No fault" in opened.text("#check")
    broken = save(web, opened, "<<m1>>", "<<m2>>")
    assert "my-power-of-z-test.yaml:" in broken.text("#check") and "<<m2>>" in broken.text("textarea")
    assert "Has a fault" in web.get(BROWSE).text("#own")
    assert "has changed since" in save(web, opened, "Battery", "Lamp").text("#failure")
    mended = save(web, broken, "<<m2>>", "<<m1>>")
    assert "It's: <b>lamp" in save(web, mended, "Battery life", "It's: <b>lamp life", do="add").text("#paper")
    make(web)
    assert "lamp life" in stored(sets / "Quiz")["versions"][0]["questions"][0]["text"]
    web.post(opened.address, do="delete")
    assert "template is gone" in web.get(DRAFT).text("#paper")
