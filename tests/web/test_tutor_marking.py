"""The tutor's marking pages: a quiz in a browser, and their other paths through WSGI alone."""

import io

import pytest
from openpyxl import load_workbook
from pypdf import PdfReader
from scan_simulator import filled_sheets, save_pdf
from web.browsers import PHONE, resize, serious_violations
from web.client import Client

from toukei.classroom.sets.publish import publish
from toukei.classroom.sets.request import QuestionFilter, SetRequest
from toukei.classroom.sets.storage.set_file import read_set
from toukei.classroom.spreadsheets.people import Person
from toukei.study import Record
from toukei.web.app import make_app
from toukei.web.tutor import job

MARKS, ANSWERS = (f"./?page=tutor.{page}&set=quiz" for page in ("marks", "answers"))
STUDENTS = tuple(Person(name, str(n)) for n, name in enumerate(["学生01", "学生02", "<b>学生03"], 1))


@pytest.fixture
def web(bundled, tmp_path, monkeypatch):
    monkeypatch.setattr(job, "SECONDS_BEFORE_PROGRESS", None)  # Each job is waited for.
    with Record.open(tmp_path / "record.sqlite") as record:
        yield Client(make_app(bundled, record, lang="en", sets_folder=tmp_path))


def make_quiz(bank, folder, **more):
    """Gives each student's key."""
    picks = (QuestionFilter(templates=("regression/adjusted-r2-from-r2", "testing/power-of-z-test")),)
    publish(bank, SetRequest(seed=1, picks=picks, students=STUDENTS, versions=2, **more), folder, ["json"])
    keys = {v.name: [q.answer for q in v.questions] for v in read_set(folder / "set.json").versions}
    return [keys[name] for name in "ABA"]


def type_rows(web, *rows):
    people = {
        "name": [s.name for s in STUDENTS],
        "number": [s.number for s in STUDENTS],
        "version": list("ABA"),
    }
    return web.post(ANSWERS, **people, **{f"row{n}": row for n, row in enumerate(rows, 1)})


def scores(web):
    book = load_workbook(io.BytesIO(web.get(f"{MARKS}&file=marks.xlsx").body))
    return [row[3] for row in list(book.worksheets[0].values)[1:]]


def test_typed_and_uploaded_answers_add_up(web, bundled, tmp_path):
    keys = ["".join(map(str, key)) for key in make_quiz(bundled, tmp_path / "quiz")]
    refused = type_rows(web, keys[0], "1", "")
    assert refused.status == 400 and "row 2 [学生02 (2)]: `1` holds 1 answers" in refused.text("body")
    shown = type_rows(web, keys[0], "", "")
    assert "<b>学生03" in shown.text(".report") and scores(web) == [2, None, None]
    web.upload(MARKS, "late.csv", f"学籍番号,解答\n2,{keys[1][0]}-".encode("cp932"))
    assert scores(web) == [2, 1, None]
    assert [box["value"] for box in web.get(ANSWERS).page.select(".answers")][:3] == [
        keys[0],
        f"{keys[1][0]}-",
        "",
    ]
    assert "late.csv has no header row" in web.upload(MARKS, "late.csv", b"nonsense").text("body")
    (tmp_path / "quiz/scanned.csv").write_text(f"student number,answers\n3,{keys[2]}")
    web.post(MARKS, do="scanned")
    assert scores(web) == [2, 1, 2] and not web.get(MARKS).page.select("#changed")
    (tmp_path / "quiz/scanned.csv").write_text(f"student number,answers\n3,{keys[2][0]}-")
    assert "scanned.csv" in web.get(MARKS).text("#changed")
    assert not web.post(MARKS, do="changed").page.select("#changed") and scores(web) == [2, 1, 1]


def test_written_marks_are_typed_for_each_question(web, bundled, tmp_path):
    make_quiz(bundled, tmp_path / "quiz", layout="written", points=(5,))
    type_rows(web, ["2.5", "○"], ["0", ""], ["", ""])
    assert scores(web) == [7.5, 0, None]
    assert [box["value"] for box in web.get(ANSWERS).page.select("[name=row1]")] == ["2.5", "5"]


def test_pages_to_hand_back_are_not_offered_once_the_marks_have_changed(web, bundled, tmp_path):
    make_quiz(bundled, tmp_path / "quiz")
    type_rows(web, "11", "", "")
    link = web.post(MARKS, do="hand-back").page.select_one("#hand-back")["href"]
    assert "学生01" in "".join(PdfReader(io.BytesIO(web.get(link).body)).pages[0].extract_text().split())
    web.post("./?page=tutor.decide&set=quiz&question=1", do="drop")
    assert not web.get(MARKS).page.select("#hand-back") and web.get(link).status == 400


def test_the_gradebook_takes_the_sets_in_the_order_that_they_were_first_marked(web, bundled, tmp_path):
    for name in ("later", "quiz"):
        make_quiz(bundled, tmp_path / name)
    for name, answers in (("quiz", b"11"), ("later", b"11"), ("quiz", b"22")):
        web.upload(f"./?page=tutor.marks&set={name}", "in.csv", b"student number,answers\n1," + answers)
    assert [box["value"] for box in web.get("./?page=tutor.gradebook").page.select("[name=sets]")] == [
        "quiz",
        "later",
    ]


@pytest.mark.parametrize(
    "query",
    ["marks&set=quiz&file=set.json", "marks&set=..", "decide&set=quiz&question=3", "gradebook&sets=none"],
)
def test_what_is_not_there_is_refused(web, bundled, tmp_path, query):
    make_quiz(bundled, tmp_path / "quiz")
    type_rows(web, "11", "", "")
    assert web.get(f"./?page=tutor.{query}").status == 400


def test_a_quiz_from_its_answers_to_a_remedial_set(person, bundled, tmp_path):
    sets = tmp_path / "home/sets"
    keys = make_quiz(bundled, sets / "quiz")
    options = read_set(sets / "quiz/set.json").versions[1].questions[0].options
    wrong = next(number for number, option in enumerate(options, 1) if option.mistake)

    def check_page():
        assert serious_violations(person.browser) == []

    person.open("?page=tutor.set&set=quiz")
    person.tap("#marks")
    person.tap("#type-answers")
    check_page()
    person.tap("[name=row1]")
    person.press(f"{keys[0][0]}{keys[0][1]}\t{wrong}\n")
    person.wait_for_text("2 問")
    assert person.find("[name=row1]").get_attribute("value") == f"{keys[0][0]}{keys[0][1]}"
    person.find("[name=row2]").send_keys("-")
    person.tap("#mark-typed")
    assert "1.0 / 2" in person.text(".headline")

    (sheet := tmp_path / "追試.csv").write_text(f"学籍番号,問1,問2\n3,{keys[2][0]},-", "cp932")
    person.tap("#more-answers summary")
    person.find("#sheet").send_keys(str(sheet))
    person.tap("#mark-sheet")
    person.tap("#decisions summary")
    check_page()
    person.tap(".question-links a")
    check_page()
    person.open("?page=tutor.decide&set=quiz&question=1&version=B")
    person.tap(f"[name=accept][value=like-B{wrong}]")
    person.tap("#to-marks")
    assert "1.3 / 2" in person.text(".headline")

    person.tap("#make-hand-back")
    person.find("#solutions")
    assert len(PdfReader(sets / "quiz/hand-back.pdf").pages) == 6
    resize(person.browser, PHONE)
    assert person.browser.execute_script("return document.documentElement.scrollWidth <= innerWidth")

    person.open("?page=tutor.home")
    person.tap("#gradebook")
    assert "<b>学生03" in person.text(".report")
    check_page()
    person.tap("#remedial")
    check_page()
    person.tap("#make-remedial")
    person.find("#marks")
    assert [seat.person for seat in read_set(sets / "復習問題/set.json").students] == list(STUDENTS[1:])


def test_a_quiz_from_picking_its_questions_to_handing_it_back(person, tmp_path):
    def submit_with_seed(button):
        add_seed = "arguments[0].form.append(Object.assign(document.createElement('input'), arguments[1]))"
        person.browser.execute_script(add_seed, person.find(button), {"name": "seed", "value": "1"})
        person.tap(button)

    def choose_file(field, path):
        person.all(field)[0].send_keys(str(path))

    (roster := tmp_path / "名簿.csv").write_text("学籍番号,氏名\n1,学生01\n2,学生02\n3,学生03", "cp932")
    person.open("?page=tutor.draft")
    submit_with_seed("#add")
    person.tap("#to-printing")
    choose_file("#roster", roster)
    person.find("#students")
    person.tap("[name=format][value=sheets]")
    submit_with_seed("#make")
    person.tap("#next-steps a[href*='tutor.scan']")

    (folder,) = (path.parent for path in tmp_path.glob("home/sets/*/set.json"))
    key = [question.answer for question in read_set(folder / "set.json").versions[0].questions]
    pile = [key, [(1, 2), None, *key[2:]], None]
    choose_file("#scans", save_pdf(filled_sheets(folder, pile), tmp_path / "pile.pdf"))
    person.find("#doubts")
    assert not person.all("#mark")
    person.tap("#doubts [value='-']")
    person.tap("#mark")
    assert "4.0 / 5" in person.text(".headline") and "学生03 (3)" in person.text(".report")
    person.tap("#make-hand-back")
    person.find("#hand-back")
    assert "3/5点" in "".join(PdfReader(folder / "hand-back.pdf").pages[2].extract_text().split())
