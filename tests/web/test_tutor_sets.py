"""The tutor's list of sets, a set's page and long jobs, through WSGI alone."""

import io
import threading
from pathlib import Path
from zipfile import ZipFile

import pytest
from web.client import Client

from toukei.classroom.sets.publish import publish
from toukei.classroom.sets.request import QuestionFilter, SetRequest
from toukei.classroom.sets.storage.set_file import read_set
from toukei.classroom.spreadsheets.people import Person
from toukei.study import Record
from toukei.web.app import make_app
from toukei.web.tutor import job

SET = "./?page=tutor.set&set=quiz"


@pytest.fixture
def web(bundled, tmp_path, monkeypatch):
    monkeypatch.setattr(job, "SECONDS_BEFORE_PROGRESS", None)  # Each job is waited for.
    with Record.open(tmp_path / "record.sqlite") as record:
        yield Client(make_app(bundled, record, lang="en", sets_folder=tmp_path / "sets"))


@pytest.fixture
def quiz(bundled, tmp_path) -> Path:
    templates = "regression/adjusted-r2-from-r2", "testing/power-of-z-test"
    students = tuple(Person(f"学生{number:02}", str(number)) for number in (1, 2, 3))
    request = SetRequest(
        seed=1, picks=(QuestionFilter(templates=templates),), students=students, versions=2, title="<b>Quiz"
    )
    publish(bundled, request, tmp_path / "sets" / "quiz", ["markdown"])
    return tmp_path / "sets" / "quiz"


def test_a_damaged_set_is_listed_beside_the_others(web, quiz):
    (quiz.parent / "broken").mkdir()
    (quiz.parent / "broken" / "set.json").write_text("{")
    listed = web.get("./?page=tutor.home").text(".rows")
    assert "Questions: 2; versions: 2; students: 3" in listed and "is not a set" in listed
    assert web.get(SET).text("h1") == "<b>Quiz"


def test_a_sets_files_can_be_saved_and_no_others(web, quiz):
    def save(name, folder="quiz"):
        return web.get(f"./?page=tutor.download&set={folder}&file={name}")

    assert save("key-B.md").body == (quiz / "key-B.md").read_bytes()
    assert ZipFile(io.BytesIO(save("paper-*.md").body)).namelist() == ["paper-A.md", "paper-B.md"]
    assert save("../../record.sqlite").status == save("key-B.md", "../sets/quiz").status == 400


def test_late_students_are_typed_in_or_come_from_a_roster(web, quiz):
    assert "Added 1 student" in web.post(SET, do="student", name="学生04", number="4").text()
    roster = "氏名,学籍番号\n学生01,1\n学生05,5".encode("cp932")
    assert "学生05 (5)" in web.upload(f"{SET}&do=roster", "名簿.csv", roster).text("#students")
    assert [seat.version for seat in read_set(quiz / "set.json").students] == list("ABABB")
    assert web.post(SET, do="student", name=" ").status == 400


def test_another_format_is_added(web, quiz):
    assert "at least one format" in web.post(SET, do="reprint").text("#failure")
    assert "quiz.html" in web.post(SET, do="reprint", format="html").text(".rows")


@pytest.mark.parametrize("stop", [False, True])
def test_a_long_job_shows_its_progress_and_can_be_stopped(web, quiz, monkeypatch, stop):
    halfway, go_on = threading.Event(), threading.Event()

    def slow_formats(problem_set, formats, folder, progress):
        progress("html", 0.5)
        halfway.set()
        go_on.wait(60)
        progress("html", 1)
        return []

    monkeypatch.setattr(job, "SECONDS_BEFORE_PROGRESS", 0)
    monkeypatch.setattr("toukei.classroom.sets.reprint.write_formats", slow_formats)
    address = web.post(SET, do="reprint", format="html").address
    assert halfway.wait(60)
    assert web.post(address, do="stop" if stop else "").page.progress["value"] == "0.50"
    go_on.set()
    job._jobs[address.rpartition("=")[2]].outcome.exception(60)
    assert ("Stopped before the end" if stop else "Print and download") in web.post(address).text()
    assert not list(quiz.glob(".toukei-*"))
