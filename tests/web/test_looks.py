"""Nothing is cut off on a phone, and axe-core finds nothing serious on any screen."""

import pytest
from selenium.webdriver.common.keys import Keys
from web.browsers import BROWSER, DESKTOP, PHONE, resize, serious_violations

from toukei.i18n import Translator
from toukei.study import Record, StudySession
from toukei.study.flows.question_views import solution_view
from toukei.study.judging.verdict import judge_choice
from toukei.web.templating import environment

pytestmark = pytest.mark.skipif(BROWSER != "chromium", reason="only Chromium gets as narrow as a phone")

CLIPPED = """
    const { fit } = await import("./static/fit.js");
    const main = document.querySelector("main"), faults = [];
    for (const [name, html] of Object.entries(arguments[0])) {
        main.innerHTML = html;
        main.querySelectorAll("details").forEach((fold) => { fold.open = true; });
        fit(main);
        for (const box of [main, ...main.querySelectorAll("section, article, div, p, pre, figure > svg")]) {
            const [wide, tall] = [box.scrollWidth - box.clientWidth, box.scrollHeight - box.clientHeight];
            const scrolls = box.matches("p, pre, .scroll");
            if (box.getBoundingClientRect().right > 360 || (scrolls && (wide > 1 || tall > 2))) {
                faults.push(`${name}: ${wide} × ${tall} px of ${box.textContent.slice(0, 60)}`);
                break;
            }
        }
    }
    return faults;
"""


def clipped(person, pieces):
    resize(person.browser, PHONE)
    person.open()
    return person.browser.execute_script(f"return (async function () {{{CLIPPED}}})(...arguments)", pieces)


@pytest.mark.parametrize("lang", ["ja", "en"])
def test_no_question_option_or_solution_is_cut_off_at_360_px(person, bundled, lang):
    context = StudySession(bundled, Record.in_memory(), Translator(lang))._context
    draw = environment(lang).get_template("parts/question.jinja").module.solution
    pieces = {
        question.code: draw(solution_view(context, question, judge_choice(question, question.answer % 4 + 1)))
        for seed, entry in enumerate(bundled.entries.values())
        for question in bundled.questions(entry, seed, lang)
    }
    assert len(pieces) > 420 and clipped(person, pieces) == []


@pytest.mark.parametrize("lang", ["ja", "en"])
def test_no_lesson_is_cut_off_at_360_px(person, bundled, lang):
    session = StudySession(bundled, Record.in_memory(), Translator(lang))
    draw = environment(lang).get_template("parts/lesson.jinja").module.lesson_text
    pieces = {name: draw(session.lesson(name)) for name in session._context.lesson_ids}
    assert len(pieces) > 89 and clipped(person, pieces) == []


def test_the_check_finds_what_cannot_fit(person):
    assert clipped(person, {"long": f"<pre>{'x' * 400}</pre>"})


def test_the_whole_normal_table_fits_across_a_laptop(person):
    resize(person.browser, DESKTOP)
    person.open("?code=regression/adjusted-r2-from-r2@1")
    person.press("t")
    table = person.find(".lookup")
    assert table.get_property("scrollWidth") == table.get_property("clientWidth")


def screens(person):
    """Go through every kind of screen, and name each as it is shown."""
    person.open()
    yield "first visit"
    person.open("?code=regression/coefficient-interval-from-output@1")
    for name, keys in (
        ("hint", "h"),
        ("tables", "t"),
        ("calculator", "c"),
        ("feedback", (Keys.ESCAPE, "x", "w")),
    ):
        person.press(*keys)
        yield name
    person.press(Keys.ENTER)
    yield "summary"
    person.tap("a.row")
    yield "review"
    person.open("?code=regression/adjusted-r2-from-r2@1")
    person.press("1", "i")
    yield "typing"
    person.open("?code=bivariate/scatter-from-matrix@1")
    yield "charts"
    person.open("?page=mocks")
    yield "mock menu"
    for name, keys in (
        ("mock", (Keys.ENTER, "1", "f")),
        ("overview", "g"),
        ("hand in", "h"),
        ("report", "y"),
    ):
        person.press(*keys)
        yield name
    person.open("?page=lesson&id=testing.errors-power")
    yield "lesson"
    for name, keys in (("lesson in a run", "s"), ("next step", Keys.ENTER)):
        person.press(keys)
        yield name
    for page in (
        "topics",
        "search&q=分散",
        "notebook",
        "habits",
        "progress",
        "plan",
        "settings",
        "record",
        "x",
    ):
        person.open(f"?page={page}")
        if person.all(".fold"):
            person.tap(".fold summary")
        yield page


@pytest.mark.parametrize(("size", "lang", "theme"), [(PHONE, "en", "light"), (DESKTOP, "ja", "dark")])
def test_every_screen_is_accessible_and_no_wider_than_the_window(person, size, lang, theme):
    resize(person.browser, size)
    person.open("?page=settings")
    person.tap(f"#lang-{lang}")
    person.tap(f"#theme-{theme}")
    person.browser.get_log("browser")
    too_wide = "return [document.documentElement, ...document.querySelectorAll('.top, .actions, .tabs')]"
    too_wide += f".some((box) => box.scrollWidth > {size[0]})"
    faults = []
    for name in screens(person):
        faults += [f"{name}: {line}" for line in serious_violations(person.browser)]
        faults += [f"{name}: {alert.text}" for alert in person.all("#alert")]
        faults += [f"{name} is too wide"] * person.browser.execute_script(too_wide)
    errors = [line["message"] for line in person.browser.get_log("browser") if line["level"] == "SEVERE"]
    assert faults + [error for error in errors if "page=x" not in error] == []
