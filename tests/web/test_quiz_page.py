"""quiz.html in a browser, opened as a file."""

import json
from pathlib import Path

import pytest
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.select import Select
from web.browsers import DESKTOP, PHONE, resize, serious_violations, wait_for

from toukei.bank.bank import Bank
from toukei.classroom.sets.publish import publish
from toukei.classroom.sets.request import QuestionFilter, SetRequest

WIDE = (
    "sampling/pooled-proportion-sd-formula",
    "probability/source-of-defect-formula",
    "timeseries/price-indices-from-table",
)
CUT_OFF = """
return [document.documentElement, ...document.querySelectorAll("main :is(p, pre, .scroll, .card), footer")]
  .filter((box) => box.scrollWidth > box.clientWidth + 1).map((box) => box.innerText.slice(0, 80))
"""
IS_UNCOVERED = """
const box = arguments[0].getBoundingClientRect();
return [box.top + 2, box.bottom - 2].every((y) => {
  const found = document.elementFromPoint(box.left + box.width / 2, y);
  return arguments[0].contains(found) || Boolean(found?.closest("label")?.contains(arguments[0]));
});
"""


class Quiz:
    def __init__(self, browser, folder: Path):
        self.browser, self.url = browser, (folder / "quiz.html").as_uri()
        versions = json.loads((folder / "set.json").read_bytes())["versions"]
        self.questions = {version["name"]: version["questions"] for version in versions}

    def find(self, selector):
        return self.browser.find_element(By.CSS_SELECTOR, selector)

    def card(self, number):
        return self.browser.find_elements(By.CSS_SELECTOR, "main .question")[number - 1]

    def tap(self, element):
        self.browser.execute_script("arguments[0].scrollIntoView({block: 'center'})", element)
        element.click()

    def answer(self, number, option):
        self.tap(self.card(number).find_elements(By.CSS_SELECTOR, ".option")[option - 1])
        self.tap(self.card(number).find_element(By.TAG_NAME, "button"))

    def key(self, number, version="A"):
        return self.questions[version][number - 1]["answer"]

    def press(self, *keys):
        ActionChains(self.browser).send_keys(*keys).perform()

    def is_uncovered(self, element):
        return self.browser.execute_script(IS_UNCOVERED, element)

    @property
    def score(self):
        return self.find("#score").text, self.find("#answered").text


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("quiz")
    picks = (QuestionFilter(templates=(*WIDE, "testing/power-of-z-test")),)
    publish(Bank(), SetRequest(seed=1, picks=picks, versions=3), folder, ["html"])
    return folder


@pytest.fixture
def quiz(shared_browser, folder):
    quiz = Quiz(shared_browser, folder)
    resize(shared_browser, PHONE)
    shared_browser.get(quiz.url)
    shared_browser.execute_script("localStorage.clear()")
    shared_browser.get("about:blank")
    shared_browser.get(quiz.url)
    return quiz


def test_an_answer_shows_its_mistake_and_solution_and_outlives_a_reload(quiz):
    question = quiz.questions["A"][3]
    wrong = next(number for number, option in enumerate(question["options"], 1) if option["mistake"])
    assert "正解" not in quiz.card(4).text and question["code"] not in quiz.card(4).text
    quiz.answer(4, wrong)
    quiz.answer(1, quiz.key(1))
    shown = quiz.card(4).text
    assert "不正解" in shown and question["code"] in shown
    notes = [note for note in quiz.card(4).find_elements(By.CSS_SELECTOR, ".note") if note.is_displayed()]
    assert [note.get_attribute("data-option") for note in notes] == [str(wrong)]
    quiz.browser.refresh()
    assert quiz.score == ("1 / 5", "2 / 5") and quiz.card(4).text == shown


def test_after_back_the_picker_and_the_questions_are_of_one_version(quiz):
    Select(quiz.find("#version")).select_by_value("C")
    quiz.browser.get("about:blank")
    quiz.browser.back()
    assert quiz.find("#version").get_attribute("value") == "C"
    quiz.answer(1, quiz.key(1, "C"))
    assert quiz.questions["C"][0]["code"] in quiz.card(1).text and quiz.score == ("1 / 5", "1 / 5")
    Select(quiz.find("#version")).select_by_value("A")
    assert quiz.score == ("0 / 5", "0 / 5")


def test_starting_again_asks_first_and_a_drag_answers_nothing(quiz):
    option = quiz.find(".option > div")
    quiz.browser.execute_script("arguments[0].scrollIntoView({block: 'center'})", option)
    ActionChains(quiz.browser).drag_and_drop_by_offset(option, -60, 0).perform()
    assert quiz.score[1] == "0 / 5"
    quiz.answer(1, quiz.key(1))
    quiz.find("#again").click()
    quiz.browser.switch_to.alert.dismiss()
    assert quiz.score[1] == "1 / 5"
    quiz.find("#again").click()
    quiz.browser.switch_to.alert.accept()
    assert "正解" not in quiz.card(1).text
    quiz.browser.refresh()
    assert quiz.score[1] == "0 / 5"


def test_a_digit_selects_and_enter_confirms(quiz):
    resize(quiz.browser, DESKTOP)
    quiz.press("9", Keys.ENTER, str(quiz.key(1) % 5 + 1), str(quiz.key(1)))
    assert quiz.browser.switch_to.active_element.aria_role == "radio" and quiz.score[1] == "0 / 5"
    quiz.press(Keys.ENTER, Keys.ENTER, str(quiz.key(2)), Keys.ENTER)
    assert quiz.score == ("2 / 5", "2 / 5")


def test_tab_never_leaves_the_focus_under_the_footer(quiz):
    for _ in range(1 + len(quiz.questions["A"])):
        quiz.press(Keys.TAB)
        assert quiz.is_uncovered(quiz.browser.switch_to.active_element)
    assert quiz.browser.switch_to.active_element.get_attribute("name") == "q5"


def test_a_table_opens_over_the_question_with_its_labels_fixed(quiz):
    # To a whole pixel: Firefox rounds a fraction of one away when the page is next laid out.
    scroll = "scrollTo(0, Math.round(scrollY + arguments[0].getBoundingClientRect().top) - 12)"
    quiz.browser.execute_script(scroll, quiz.card(4))
    place = quiz.browser.execute_script("return scrollY")
    quiz.find("#open-tables").click()
    quiz.browser.execute_script("arguments[0].scrollTo(9999, 9999)", quiz.find(".lookup"))
    for cell in ("thead th:last-child", "tbody tr:last-child th", "tbody tr:last-child td:last-child"):
        assert quiz.is_uncovered(quiz.find(f".lookup {cell}"))
    assert quiz.browser.execute_script("return scrollY") == place
    assert quiz.is_uncovered(quiz.card(4).find_element(By.CSS_SELECTOR, "h2, h3"))
    assert serious_violations(quiz.browser) == []
    quiz.press(Keys.ESCAPE)
    assert not quiz.find(".lookup").is_displayed()


def test_nothing_is_cut_off_on_a_phone_and_a_root_covers_its_fraction(quiz):
    assert quiz.browser.execute_script(CUT_OFF) == []
    for number in range(1, 6):
        quiz.answer(number, 1)
    assert quiz.browser.execute_script(CUT_OFF) == []
    assert serious_violations(quiz.browser) == []
    root = quiz.find(".root:has(.frac)")
    quiz.browser.execute_script("arguments[0].closest('.note').hidden = false", root)
    sign, fraction = (root.find_element(By.CSS_SELECTOR, part).rect["height"] for part in ("svg", ".frac"))
    assert sign >= fraction > 20


def test_two_tabs_share_their_answers(quiz):
    first = quiz.browser.current_window_handle
    quiz.browser.switch_to.new_window("tab")
    quiz.browser.get(quiz.url)
    quiz.answer(2, quiz.key(2))
    quiz.browser.close()
    quiz.browser.switch_to.window(first)
    quiz.answer(1, quiz.key(1))
    assert wait_for(quiz.browser, lambda: quiz.score == ("2 / 5", "2 / 5"))


def test_a_full_store_is_reported_and_the_quiz_goes_on(quiz):
    quiz.browser.execute_script("Storage.prototype.setItem = () => { throw new Error('full'); }")
    quiz.answer(1, quiz.key(1))
    assert quiz.score[0] == "1 / 5" and "保存できない" in quiz.find("[role=alert]").text
