"""The tutor's scan pages, through WSGI alone."""

import pytest
from scan_simulator import blank_sheet, fill_sheet, save_pdf
from web.client import Client

from toukei.classroom.sets.publish import publish
from toukei.classroom.sets.request import QuestionFilter, SetRequest
from toukei.classroom.sets.storage.set_file import read_set
from toukei.study import Record
from toukei.web.app import make_app
from toukei.web.tutor import job

SCAN = "./?page=tutor.scan&set=quiz"


@pytest.fixture
def web(bundled, tmp_path, monkeypatch):
    monkeypatch.setattr(job, "SECONDS_BEFORE_PROGRESS", None)
    picks = (QuestionFilter(templates=("regression/adjusted-r2-from-r2",), count=3),)
    publish(bundled, SetRequest(seed=1, picks=picks), tmp_path / "quiz", ["markdown"])
    with Record.open(tmp_path / "record.sqlite") as record:
        yield Client(make_app(bundled, record, lang="en", sets_folder=tmp_path))


def submit(web, shown, selector, **fields):
    return web.post(shown.page.select_one(selector)["action"], **fields)


def test_sheets_are_made_read_decided_and_marked(web, tmp_path):
    submit(web, web.get(SCAN), "main form", do="reprint", format="sheets")
    geometry = read_set(tmp_path / "quiz" / "set.json").sheet
    sheets = [([1, (2, 3), 4], "24A1"), ([5, 5, None], "")]
    pages = [fill_sheet(blank_sheet(tmp_path / "quiz", 0), geometry, *sheet) for sheet in sheets]
    shown = web.upload(f"{SCAN}&do=read", "答案.pdf", save_pdf(pages, tmp_path / "pile.pdf").read_bytes())
    assert "Left to decide: 2" in shown.text() and not shown.page.select("#mark")
    assert "Sheet 1 (24A1, 答案.pdf, page 1)" in shown.text("#doubts")
    assert [web.get(image["src"]).body[:2] for image in shown.page.select("main img")] == [b"\xff\xd8"] * 2

    shown = submit(web, shown, "#doubts form", choice="3")
    shown = submit(web, shown, "#numbers form", number="24A1")
    assert len(shown.page.select("#conflicts li")) == 2
    sheet = web.get(shown.page.select("#conflicts a")[1]["href"])
    sheet = submit(web, sheet, "form.inline-fields", number="<i>2")
    assert "<i>2" in sheet.text("h1")
    submit(web, sheet, ".answer-buttons", choice="-")

    shown = web.upload(f"{SCAN}&do=read", "IMG_1.HEIC", b"\0\0\0\x18ftypheic")
    assert "Export them as JPEG" in shown.text("#unread")
    assert shown.text("#sheets small").split() == ["134", "-5-"]
    marked = submit(web, shown, "form:has(#mark)", do="scanned")
    assert marked.status == 200 and "24A1" in marked.text()
