"""The static site as a candidate meets it: starting, offline use, updates and failures."""

import base64
import hashlib
import os

import pytest
from selenium.webdriver.common.keys import Keys
from web.browsers import BROWSER, serious_violations, wait_for
from web.site.visitor import Visitor

only_chromium = pytest.mark.skipif(BROWSER != "chromium", reason="it uses Chromium's own protocol")


def publish_update(folder):
    """Change the styles, and what names them, as a new build would."""
    changes = {
        "static/app.css": lambda old: old + b":root { --version: 2; }",
        "index.html": lambda old: old.replace(b"app.css?", b"app.css?2"),
    }
    listing = (folder / "service-worker.js").read_bytes()
    for name, change in changes.items():
        old = (folder / name).read_bytes()
        replace_file(folder / name, change(old))
        listing = listing.replace(integrity(old), integrity(change(old)))
    replace_file(folder / "service-worker.js", listing)


def integrity(content):
    return base64.b64encode(hashlib.sha256(content).digest())


def replace_file(path, content):
    """The host tells a change by the date, in whole seconds."""
    path.write_bytes(content)
    os.utime(path, (path.stat().st_mtime + 60,) * 2)


def version(visitor):
    return visitor.browser.execute_script(
        "return getComputedStyle(document.body).getPropertyValue('--version')"
    )


def test_after_a_first_visit_everything_works_offline(phone, publish, host, tmp_path):
    visitor = Visitor(phone, publish())
    visitor.open()
    visitor.press(Keys.ENTER)
    visitor.answer(2)
    assert "実力診断" in visitor.text(".title") and visitor.all("#verdict")
    visitor.wait_until_ready("offline")
    assert [path.endswith(".wasm") for path in host.sent].count(True) == 1 or BROWSER != "chromium"
    host.stop()

    visitor.open("?topic=anova")
    visitor.press("t")
    assert visitor.all(".lookup td")
    visitor.press(Keys.ESCAPE)
    visitor.answer(3)
    visitor.press("l")
    visitor.open("?page=lesson&id=sampling.clt")
    assert "entral limit" in visitor.text("body")
    before = visitor.text("#slider-value")
    visitor.find("#slider").send_keys(Keys.END)
    wait_for(phone, lambda: visitor.text("#slider-value") != before)
    visitor.go("?page=search&q=gini")
    assert "Gini" in visitor.text("#results")
    for page in ("topics", "plan", "progress", "notebook", "habits", "mocks", "settings", "record"):
        visitor.go(f"?page={page}")
        assert visitor.browser.current_url.endswith(page) and not visitor.all("#alert, #failure")
    visitor.go("?code=half@0")
    assert "の半分" in visitor.text() and visitor.find("main img").get_property("naturalWidth") == 40
    assert visitor.chosen_options(tmp_path) == [2, 3]


@only_chromium
def test_it_can_be_installed_and_breaks_no_rule(phone, publish):
    visitor = Visitor(phone, publish())
    visitor.open("?topic=testing")
    visitor.answer(1)
    visitor.wait_until_ready("offline")
    assert phone.execute_cdp_cmd("Page.getInstallabilityErrors", {})["installabilityErrors"] == []
    visitor.go("")
    assert visitor.state("storage") == "erasable" and not serious_violations(phone)
    visitor.tap(".site-erasable a")
    assert "ホーム画面" in visitor.text(".site-erasable") and not serious_violations(phone)
    assert [entry for entry in phone.get_log("browser") if entry["level"] == "SEVERE"] == []


def test_an_update_waits_to_be_asked_and_keeps_the_record(desktop, publish, host, tmp_path):
    visitor = Visitor(desktop, publish("site"))
    visitor.open("?topic=testing")
    visitor.answer(4)
    visitor.wait_until_ready("offline")
    visitor.press(Keys.ENTER, "2")
    question = visitor.text(".card")

    publish_update(host.folder / "site")
    host.sent.clear()
    desktop.execute_script("document.dispatchEvent(new Event('visibilitychange'))")
    visitor.wait_until_ready("update")
    assert set(host.sent) - {"/site/service-worker.js"} == {"/site/", "/site/static/app.css"}
    assert visitor.text(".card") == question and visitor.chosen() == 2 and not version(visitor)
    visitor.press(Keys.ENTER)

    host.stop()
    visitor.go("")
    visitor.tap(".site-update button")
    wait_for(desktop, lambda: version(visitor))
    visitor.wait()
    assert not visitor.find("main").find_element("css selector", ".site-update").is_displayed()
    assert visitor.chosen_options(tmp_path) == [4, 2]


def test_two_sites_on_one_host_keep_their_own_files_and_records(desktop, publish, host, tmp_path):
    outer, inner = Visitor(desktop, publish("a")), Visitor(desktop, publish("a/b"))
    publish_update(host.folder / "a/b")
    for visitor, option in ((outer, 1), (inner, 2)):
        visitor.open("?topic=testing")
        visitor.answer(option)
        visitor.wait_until_ready("offline")
    host.stop()
    for visitor, option, expected_version in ((outer, 1, ""), (inner, 2, "2")):
        visitor.open()
        assert version(visitor).strip() == expected_version
        assert visitor.chosen_options(tmp_path) == [option]


@pytest.mark.parametrize(
    ("name", "content", "words"),
    [
        ("app.bin", None, "could not be downloaded"),
        ("pyodide/pyodide.asm.mjs", None, "could not be downloaded"),
        ("pyodide/pyodide.asm.wasm", b"not WebAssembly", "cannot start in this browser"),
    ],
)
def test_it_says_why_it_cannot_start_and_can_try_again(
    phone, publish, host, built_site, name, content, words
):
    visitor, path = Visitor(phone, publish("site")), host.folder / "site" / name
    path.unlink() if content is None else path.write_bytes(content)
    phone.get(visitor.address)
    visitor.wait_for_text(words)
    assert not serious_violations(phone)
    replace_file(path, (built_site / name).read_bytes())
    visitor.tap("#site-failure a")
    assert visitor.all(".tiles")


def test_opened_as_a_file_it_says_that_it_needs_an_address(desktop, built_site):
    desktop.get((built_site / "index.html").as_uri())
    Visitor(desktop, "").wait_for_text("ファイルを直接開いても起動しません")
