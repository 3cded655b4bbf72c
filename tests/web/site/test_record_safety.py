"""The site never loses or doubles an answer."""

import sqlite3
from contextlib import closing

import pytest
from kills.tab import Tab
from kills.trial import Trial
from selenium.webdriver.common.keys import Keys
from web.browsers import BROWSER, wait_for
from web.site.visitor import Visitor

from toukei.i18n import Translator
from toukei.study import Record, StudySession

only_chromium = pytest.mark.skipif(BROWSER != "chromium", reason="it uses Chromium's own protocol")

# Answers ten questions with one option, as fast as the app allows, without the driver's help.
ANSWER_TEN = """
const idle = () => new Promise((resolve) => document.addEventListener("idle", resolve, { once: true }));
const press = (value) => (document.querySelector(`button[value=${value}]`).click(), idle());
window.answering = (async () => {
  await new Promise((resolve) => (window.channel = new BroadcastChannel("go")).onmessage = resolve);
  for (let count = 0; count < 10; count++) {
    document.querySelectorAll(".option input")[arguments[0] - 1].click();
    await press("answer");
    if (count < 9) await press("next");
  }
})();
"""


def new_tab(browser):
    browser.switch_to.new_window("tab")
    return browser.current_window_handle


def test_two_tabs_answering_at_once_keep_every_answer(desktop, publish, tmp_path):
    visitor, tabs = Visitor(desktop, publish()), []
    for option in (1, 2):
        tabs.append(new_tab(desktop))
        visitor.open("?template=half&count=10")
        desktop.execute_script(ANSWER_TEN, option)
    desktop.execute_script("new BroadcastChannel('go').postMessage('')")
    for tab in tabs:
        desktop.switch_to.window(tab)
        desktop.execute_script("return window.answering")
    assert sorted(visitor.chosen_options(tmp_path)) == [1] * 10 + [2] * 10


def test_one_question_answered_in_two_tabs_counts_once(desktop, publish, tmp_path):
    visitor, first = Visitor(desktop, publish()), desktop.current_window_handle
    visitor.open("?topic=testing")
    same_run = desktop.current_url
    new_tab(desktop)
    desktop.get(same_run)
    visitor.wait()
    visitor.answer(1)
    desktop.switch_to.window(first)
    visitor.answer(2)
    assert visitor.all("#verdict") and visitor.chosen_options(tmp_path) == [1]


def test_closing_the_tab_at_the_verdict_loses_nothing(desktop, publish, tmp_path):
    visitor, first = Visitor(desktop, publish()), desktop.current_window_handle
    for option in (3, 1):
        new_tab(desktop)
        visitor.open("?topic=testing")
        visitor.press(str(option))
        desktop.execute_script("""
            document.querySelector("[value=answer]").click();
            return new Promise((resolve) =>
              new MutationObserver(() => document.getElementById("verdict") && resolve())
                .observe(document.body, { childList: true }));
        """)
        desktop.close()
        desktop.switch_to.window(first)
    visitor.open()
    assert visitor.chosen_options(tmp_path) == [3, 1]


def test_no_verdict_is_shown_until_the_answer_is_stored(desktop, publish):
    visitor = Visitor(desktop, publish())
    visitor.open("?topic=testing")
    visitor.press("1")
    # A transaction that is kept open lets nothing else be stored.
    is_shown_early = desktop.execute_script("""
        const done = (asked) => new Promise((resolve) => (asked.onsuccess = () => resolve(asked.result)));
        return done(indexedDB.open(`toukei ${location.pathname}`)).then(async (database) => {
          const store = database.transaction("blocks", "readonly").objectStore("blocks");
          document.querySelector("[value=answer]").click();
          for (const until = Date.now() + 1500; Date.now() < until; ) await done(store.count());
          return Boolean(document.getElementById("verdict"));
        });
    """)
    visitor.wait()
    assert visitor.all("#verdict") and not is_shown_early


@only_chromium
def test_a_full_store_is_reported_and_the_answer_can_be_given_again(open_browser, publish, host, tmp_path):
    visitor = Visitor(open_browser("desk"), publish())
    visitor.open("?topic=testing")
    visitor.answer(1)
    visitor.press(Keys.ENTER)
    question = visitor.browser.current_url.rpartition("/")[2]
    visitor.browser.quit()  # A running Chromium remembers for a while that there was room.

    desktop = visitor.browser = open_browser("desk")
    desktop.execute_cdp_cmd("Storage.overrideQuotaForOrigin", {"origin": host.origin, "quotaSize": 1})
    visitor.open(question)
    visitor.answer(2)
    assert "保存できませんでした" in visitor.text("#alert") and not visitor.all("#verdict")
    assert visitor.chosen_options(tmp_path) == [1]

    desktop.execute_cdp_cmd("Storage.overrideQuotaForOrigin", {"origin": host.origin})
    visitor.go(question)
    visitor.answer(3)
    visitor.open()
    assert visitor.chosen_options(tmp_path) == [1, 3]


@only_chromium
def test_a_browser_that_refuses_to_store_is_reported_at_the_start(desktop, publish, host):
    desktop.execute_cdp_cmd("Storage.overrideQuotaForOrigin", {"origin": host.origin, "quotaSize": 1})
    desktop.get(publish())
    Visitor(desktop, "").wait_for_text("このブラウザでは記録を保存できません")


@only_chromium
def test_killing_the_browser_loses_and_doubles_nothing(publish, tmp_path):
    tab = Tab(publish(), tmp_path)
    try:
        trial = Trial(tab, 0, tmp_path)
        trial.run(2)
    finally:
        tab.clear_up()
    assert trial.outcomes.total() == 2


def test_a_mock_is_resumed_after_the_page_is_loaded_again(phone, publish):
    visitor = Visitor(phone, publish())
    visitor.open("?page=mocks")
    visitor.tap("[value=half]")
    visitor.press("2", Keys.ENTER, "4")
    question = visitor.text(".card")
    visitor.open("?page=mocks")
    visitor.press(Keys.ENTER)
    assert visitor.text(".card") == question and visitor.chosen() == 4
    visitor.press("h", "y")
    wait_for(phone, lambda: "page=report" in phone.current_url)


def test_phone_and_desk_add_up(phone, publish, bundled, tmp_path):
    visitor = Visitor(phone, publish())
    visitor.open("?topic=testing")
    visitor.answer(1)
    with Record.open(tmp_path / "desk.sqlite") as desk:
        session = StudySession(bundled, desk, Translator("ja"))
        session.start_practice(["anova"], seed=1).choose(2)
        assert session.merge(visitor.export(tmp_path / "phone.sqlite")).answers == 1
    for _ in range(2):  # The desk's own file, with its write-ahead log's mark, is taken like a backup.
        phone.find_element("id", "import").send_keys(str(tmp_path / "desk.sqlite"))
        visitor.wait_for_text("統合しました")
        visitor.go("?page=record")
    visitor.open()
    assert visitor.chosen_options(tmp_path) == [1, 2]


def test_a_file_that_is_not_a_record_is_refused(desktop, publish, tmp_path):
    with closing(sqlite3.connect(tmp_path / "other.sqlite")) as other:
        other.execute("CREATE TABLE notes (text)")
    visitor = Visitor(desktop, publish())
    visitor.open("?page=record")
    desktop.find_element("id", "import").send_keys(str(tmp_path / "other.sqlite"))
    visitor.wait_for_text("other.sqlite", "#alert")
