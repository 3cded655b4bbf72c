"""A tutor picks questions and prints them, in a real browser."""

import json

from web.browsers import serious_violations, wait_for


def test_a_tutor_goes_from_a_search_to_a_set(person, tmp_path):
    def type_into(selector, text):
        person.find(selector).clear()
        person.find(selector).send_keys(text)
        person.wait()

    person.open("?page=tutor.browse")
    type_into("#words", "power-of-z-test")
    person.wait_for_text("テンプレート 1 件")
    person.tap(".template-row > button")
    code = person.find("[name=add]").get_attribute("value")
    assert serious_violations(person.browser) == []
    person.tap("[name=add]")
    person.tap("#to-draft")
    person.tap("#add")
    person.find("[name=points]").send_keys("0")
    person.tap("[value=down]")  # The click that ends the typing counts too.
    assert "6 問、15 点満点" in person.text("#draft-total")
    assert serious_violations(person.browser) == []

    person.tap("#to-printing")
    type_into("[name=title]", "小テスト")
    type_into("[name=versions]", "2")
    (roster := tmp_path / "roster.txt").write_text("学生01\n学生02\n学生03", encoding="utf-8")
    person.all("#roster")[0].send_keys(str(roster))
    person.wait_for_text("名簿の学生 3 人")
    assert serious_violations(person.browser) == []
    person.tap("#make")
    wait_for(person.browser, lambda: "tutor.set" in person.browser.current_url)
    assert "papers.pdf" in person.text() and serious_violations(person.browser) == []
    made = json.loads((tmp_path / "home/sets/小テスト/set.json").read_bytes())
    assert made["versions"][0]["questions"][made["points"].index(10)]["code"] == code
    assert made["points"][0] == 1 and len(made["versions"]) == 2 and len(made["students"]) == 3
