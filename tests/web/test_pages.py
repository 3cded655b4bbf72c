"""The candidate's pages, through WSGI alone."""

import random
from urllib.parse import urlencode

import pytest
from web.client import Client

from toukei.bank.bank import Bank
from toukei.settings import load_settings
from toukei.study import Record
from toukei.web.app import make_app

CODE = "regression/adjusted-r2-from-r2@1"


@pytest.fixture
def record(tmp_path, monkeypatch):
    monkeypatch.setattr("toukei.settings.data_dir", lambda: tmp_path)
    with Record.open(tmp_path / "record.sqlite") as record:
        yield record


@pytest.fixture
def web(bundled, record):
    return Client(make_app(bundled, record, lang="en"))


@pytest.fixture
def question(bundled):
    return bundled.question("regression/adjusted-r2-from-r2", 1, "en")


def log_of(record):
    return [answer for _, answer in record.answers.all()]


def miss(web, bundled, seed):
    asked = bundled.question("regression/adjusted-r2-from-r2", seed)
    return web.act(web.get(f"./?code={asked.code}"), "answer", option=asked.answer % 5 + 1)


def test_a_code_opens_its_question_without_its_answer(web, record, question):
    shown = web.get(f"./?code={CODE}")
    assert [option.get_text() for option in shown.page.select(".option > div")] == [
        option.values[0] for option in question.options
    ]
    assert not shown.page.select(".key, .verdict") and CODE.encode() not in shown.body
    verdict = web.act(shown, "answer", option=question.answer)
    assert "Right" in verdict.text("#verdict")
    assert [(answer.template, answer.correct) for answer in log_of(record)] == [(question.template, True)]


def test_an_answer_from_a_page_that_is_out_of_date_is_not_recorded(web, record):
    first = web.get("./?topic=regression")
    second = web.act(web.act(first, "answer", option=1), "next")
    late = web.act(first, "answer", option=2)
    assert "moved on" in late.text("[role=status]") and late.text(".card") == second.text(".card")
    assert not late.page.select("[checked]") and [answer.chosen for answer in log_of(record)] == [1]


def test_a_run_goes_on_after_the_server_restarts(web, bundled, record):
    shown = web.get("./?topic=testing")
    restarted = Client(make_app(bundled, record, lang="en"))
    assert restarted.get(shown.address).text(".card") == shown.text(".card")
    assert restarted.act(shown, "answer", option=3).page.select("#verdict")
    assert web.get(shown.address).page.select("#verdict")


def test_a_hint_keeps_the_choice_and_a_lesson_counts_as_help(web, record, question):
    hinted = web.act(web.get(f"./?code={CODE}"), "hint", option=4)
    assert hinted.page.select_one("[checked]")["value"] == "4" and len(hinted.page.select(".hint")) == 1
    assert web.get(f"./?page=lesson&id={question.topic}").page.select(".lesson")
    web.act(hinted, "answer", option=question.answer)
    assert log_of(record)[0].hints == 2


def test_a_typed_answer_is_judged_and_one_that_cannot_be_read_is_kept(web, record, question):
    shown = web.act(web.get(f"./?code={CODE}"), "type")
    assert load_settings().typed and not shown.page.select(".option")
    refused = web.act(shown, "answer", typed='<b>"x')
    assert refused.page.select_one("#typed")["value"] == '<b>"x' and refused.text("[role=alert]")
    assert not log_of(record)
    assert "Right" in web.act(shown, "answer", typed=question.key.values[0]).text("#verdict")


def test_the_notebook_leafs_through_its_rows_and_keeps_its_place(web, bundled):
    for seed in (1, 2, 3):
        miss(web, bundled, seed)
    middle = web.get(web.get("./?page=notebook").page.select("a.row")[1]["href"])
    miss(web, bundled, 4)
    turns = [web.get(link["href"]).text(".code") for link in middle.page.select("a.turn")]
    assert [text[-2:] for text in (middle.text(".code"), *turns)] == ["@2", "@3", "@1"]
    web.post(middle.address, bookmark=middle.page.select_one("#bookmark")["value"])
    assert len(web.get("./?page=notebook&show=bookmarked").page.select("a.row")) == 1


def test_the_topics_say_what_their_percentages_are_once_there_are_any(web, bundled):
    assert "Mastery is" not in web.get("./?page=topics").text()
    miss(web, bundled, 1)
    assert "Mastery is" in web.get("./?page=topics").text()


def test_the_plan_is_previewed_before_it_is_saved(web, record):
    assert "preview" in web.post("./?page=plan", date="2099-06-15", minutes="４５", live=1).text("#days")
    assert "minutes a day" in web.post("./?page=plan", date="2099-06-15", minutes="0").text("[role=alert]")
    assert record.choices.exam_date() is None
    web.post("./?page=plan", date="2099-06-15", minutes="４５")
    assert (str(record.choices.exam_date()), record.choices.daily_minutes()) == ("2099-06-15", 45)


def test_a_mock_is_held_by_the_window_that_opened_it_last(web, record):
    first = web.post("./?page=mocks", do="half").page.select_one("#exam")["action"]
    web.post(first, do="choose", option=2)
    second = web.get("./?page=mock").page.select_one("#exam")["action"]
    assert "another window" in web.post(first, do="choose", option=5).text("[role=status]")
    report = web.post(second, do="hand_in")
    assert len(report.page.select("a.row")) == 18 and [answer.chosen for answer in log_of(record)] == [2]
    assert web.get("./?page=mock").address == "./?page=mocks"


def test_a_backup_merges_once_and_another_file_is_refused_by_its_name(web, bundled, tmp_path):
    miss(web, bundled, 1)
    backup = web.get("./?page=record&as=backup").body
    with Record.open(tmp_path / "other.sqlite") as other:
        desk = Client(make_app(bundled, other, lang="en"))
        assert "New answers: 1;" in desk.upload("./?page=record", "電話.sqlite", backup).text()
        assert "New answers: 0;" in desk.upload("./?page=record", "電話.sqlite", backup).text()
        refusal = desk.upload("./?page=record", "写真.jpg", b"\xff\xd8" * 99)
        assert refusal.status == 400 and refusal.text("#failure").startswith("写真.jpg")
        assert len(log_of(other)) == 1


def test_text_from_a_template_stays_text(write, record):
    words = "<script>alert(1)</script><img src=x onerror=alert(2)>"
    source = f"""
        topic: "{words}"
        title: "{words}"
        given:
          a: integer(11, 99)
        text: "{words} <<a>>"
        answer:
          number: 2 * a
          digits: 0
          unit: "<i>"
        solution: "{words}"
    """
    bank = Bank([write(source).parent])
    assert not bank.faults
    web = Client(make_app(bank, record))
    asked = web.get("./?code=t@1")
    wrong = web.act(asked, "give_up")
    others = [web.get(f"./?page={page}") for page in ("topics", "notebook", "progress", "search&q=script")]
    for shown in (asked, wrong, *others):
        assert words in shown.text() and not shown.page.select("main script, main img")


@pytest.mark.parametrize(
    "back", ["https://example.com/", "//example.com", "javascript:alert(1)", "./?a\r\nb: c"]
)
def test_a_way_back_never_leaves_the_app(web, back):
    assert web.post("./?page=settings", back=back).address == "./"


def test_the_site_has_no_tutors_pages(bundled, record, web):
    assert web.get("./?page=tutor.home").status == 200
    assert Client(make_app(bundled, record, "site")).get("./?page=tutor.home").status == 404


def test_odd_requests_get_a_page_or_a_message(web, bundled):
    run = miss(web, bundled, 1).address.partition("run=")[2]
    pages = "home start practice lesson lesson_slider topics search mocks mock report review notebook "
    pages += "habits plan progress settings record tables calculator nothing ../app __init__"
    names = "run do step option typed id position q seed hold place index mock answer show topic offset date "
    names += "minutes lang theme as tab key mode code template count mistake bookmark back live"
    values = [
        "",
        "0",
        "1",
        "7",
        "-1",
        "9" * 30,
        "²",
        "あ",
        "\0",
        "%",
        "x" * 999,
        run,
        CODE,
        "regression",
        "answer",
    ]
    values += [
        "learn",
        "drill",
        "next",
        "choose",
        "bookmark",
        "retry_missed",
        "anova.test",
        "unsolved",
        "same",
    ]
    rng = random.Random(0)
    for _ in range(400):
        fields = {name: rng.choice(values) for name in rng.sample(names.split(), 14)}
        address = f"./?page={rng.choice(pages.split())}"
        if rng.random() < 0.5:
            answered = web.post(address, **fields)
        else:
            answered = web.get(f"{address}&{urlencode(fields)}")
        assert answered.status in (200, 204, 400, 404), (address, fields)
    assert web.get("./?q=%ff").status == 400


def test_a_template_that_a_search_found_is_asked_three_times_as_in_the_terminal(web):
    found = web.get("./?page=search&q=adjusted-r2-from-r2").page.select_one("#results a[href*=template]")
    assert web.get(found["href"]).text(".title").endswith("1 of 3")


def test_a_text_past_the_limit_is_refused_also_beside_files(web):
    head = b'--cut\r\nContent-Disposition: form-data; name="minutes"\r\n\r\n'
    body, kind = head + b"1" * 8_000_001 + b"\r\n--cut--\r\n", "multipart/form-data; boundary=cut"
    assert "too large" in web.send("POST", "./?page=plan", body, CONTENT_TYPE=kind).text("#failure")


def test_a_file_field_that_is_left_empty_is_asked_for(web):
    assert "Choose a file first" in web.upload("./?page=record", "", b"").text("#failure")
