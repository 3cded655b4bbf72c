"""A candidate at a real browser, in front of ``toukei web``."""

import sqlite3

import pytest
from selenium.webdriver.common.keys import Keys
from web.browsers import BROWSER, PHONE, resize, wait_for

CODE = "regression/adjusted-r2-from-r2@1"


@pytest.fixture
def record(served):
    return served[1]


def chosen_options(record):
    return [answer.chosen for _, answer in record.answers.all()]


def test_a_first_visit_leads_through_placement_to_a_lesson(person, record):
    person.open()
    person.press(Keys.ENTER)
    assert "実力診断" in person.text(".title")
    for _ in range(9):
        person.press("x", Keys.ENTER)
    assert len(person.all("a.row")) == len(chosen_options(record)) == 9
    person.press(Keys.ENTER, Keys.ENTER)
    assert person.all(".lesson")


def test_keys_typed_ahead_reach_the_questions_that_they_are_meant_for(person, record):
    person.open("?topic=estimation")
    person.press("2", Keys.ENTER, Keys.ENTER, "1", "4", Keys.ENTER, Keys.ENTER, "3")
    assert chosen_options(record) == [2, 4] and person.chosen() == 3 and "3/10" in person.text(".title")


def test_a_thumb_answers_and_the_verdict_comes_into_sight(person, record):
    resize(person.browser, PHONE)
    person.open("?topic=regression.read-output")
    person.tap("[value=answer]")
    assert person.text("[role=alert]") and not chosen_options(record)
    person.tap(".option:nth-child(4)")
    person.tap("[value=answer]")
    top = person.browser.execute_script("return verdict.getBoundingClientRect().top / innerHeight")
    assert chosen_options(record) == [4] and 0 < top < 0.6


def test_back_and_reload_keep_the_question(person, record):
    person.open("?topic=testing")
    question, browser = person.text(".card"), person.browser
    person.press("n")
    assert person.all(".lesson")
    browser.back()
    wait_for(browser, lambda: person.text(".card") == question)
    browser.refresh()
    person.press("1", Keys.ENTER)
    browser.refresh()
    assert person.all("#verdict") and chosen_options(record) == [1]


def test_a_lessons_figure_follows_its_slider(person):
    person.open("?page=lesson&id=sampling.clt")
    before = person.text("#slider-value"), person.find("#slider-figure").get_attribute("innerHTML")
    person.find("#slider").send_keys(Keys.END)
    wait_for(person.browser, lambda: person.text("#slider-value") != before[0])
    assert person.find("#slider-figure").get_attribute("innerHTML") != before[1]
    assert person.browser.current_url.endswith("id=sampling.clt")


def test_search_follows_the_typing_and_back_returns_to_it(person):
    person.open()
    person.press("/")
    person.press("gini")
    person.wait_for_text("ジニ", "#results")
    person.tap("#results a")
    assert person.all(".lesson")
    person.browser.back()
    assert person.find("#words").get_attribute("value") == "gini"


def test_the_tables_keep_their_labels_and_the_calculator_takes_the_digits(person, record):
    resize(person.browser, PHONE)
    person.open(f"?code={CODE}")
    person.press("2", "t")
    assert person.all(".lookup td")[0].text == "0.5000"  # Selenium reads only what is shown.
    offsets = person.browser.execute_script("""
        const table = document.querySelector(".lookup");
        table.scrollTo(9999, 9999);
        const [box, row, column] = [table, table.querySelector("tr:last-child th[scope=row]"),
            table.querySelector("thead th:last-child")].map((each) => each.getBoundingClientRect());
        return [table.scrollTop > 0, Math.round(row.left - box.left), Math.round(column.top - box.top)];
    """)
    assert offsets == [True, 0, 0]
    person.press("c")
    person.press("12*3", Keys.ENTER)
    assert person.text("#calculator-window").strip() == "36" and not chosen_options(record)
    person.press(Keys.ESCAPE, Keys.ENTER)
    assert chosen_options(record) == [2]


def test_a_mock_is_resumed_as_it_was_left_and_then_handed_in(person, record):
    person.open("?page=mocks")
    person.press(Keys.ENTER)
    person.press("3", Keys.ENTER, "5", "f", Keys.ENTER, "1", "x", Keys.ARROW_LEFT)
    wait_for(person.browser, lambda: "90:00" not in person.text("#clock"))
    person.open("?page=mocks")
    person.tap("a.primary")
    assert "2/35" in person.text(".title") and person.chosen() == 5 and "90:00" not in person.text("#clock")
    assert [len(person.all(f"#sheet-beside .{mark}")) for mark in ("answered", "flagged")] == [2, 1]
    person.press("h")
    assert not chosen_options(record)
    person.press("y")
    assert len(person.all("a.row")) == 35 and chosen_options(record) == [3, 5]


def test_a_second_tab_cannot_answer_the_same_question_again(person, record):
    person.open("?topic=anova")
    browser, first = person.browser, person.browser.current_window_handle
    address = browser.current_url
    browser.switch_to.new_window("tab")
    browser.get(address)
    person.press("1", Keys.ENTER)
    browser.close()
    browser.switch_to.window(first)
    person.press("2", Keys.ENTER)
    assert "別のウィンドウ" in person.text() and person.chosen() == 1 and chosen_options(record) == [1]


def test_an_answer_that_cannot_be_stored_gets_no_verdict(person, record):
    person.open(f"?code={CODE}")
    record.database.connection.execute("PRAGMA query_only = ON")
    person.press("2", Keys.ENTER)
    assert "record.sqlite" in person.text("#alert") and not person.all("#verdict") and person.chosen() == 2
    record.database.connection.execute("PRAGMA query_only = OFF")
    person.press(Keys.ENTER)
    assert person.all("#verdict") and chosen_options(record) == [2]


def test_the_language_and_the_colours_change_at_once(person):
    person.open(f"?code={CODE}")
    person.press("l")
    assert "adjusted" in person.text(".card").lower()
    person.open("?page=settings")
    grounds = []
    for theme in ("dark", "light"):
        person.tap(f"#theme-{theme}")
        grounds.append(person.find("body").value_of_css_property("background-color"))
    assert grounds[0] != grounds[1] and person.find("html").get_attribute("lang") == "en"


@pytest.mark.skipif(BROWSER == "webkit", reason="WebKitGTK's driver saves no downloads")
def test_export_and_import_are_one_tap_each(desktop, served, person, tmp_path):
    person.browser = desktop
    person.open(f"?code={CODE}")
    person.press("2", Keys.ENTER)
    person.open("?page=record")
    person.tap("#export")
    saved = wait_for(desktop, lambda: [*tmp_path.glob("desktop/downloads/*.sqlite")])[0]
    wait_for(desktop, lambda: saved.stat().st_size)
    assert sqlite3.connect(saved).execute("SELECT chosen FROM answers").fetchall() == [(2,)]
    person.all("#import")[0].send_keys(str(saved))
    assert "0" in person.find("[role=status]").text and chosen_options(served[1]) == [2]


def test_a_file_past_the_limit_is_refused_before_it_is_sent(person, tmp_path):
    with (video := tmp_path / "video.mp4").open("wb") as file:
        file.truncate(1_200_000_000)
    person.open("?page=record")
    person.all("#import")[0].send_keys(str(video))
    person.wait_for_text("1,000 MB", "#alert")
