"""Each of the checker's faults, found in a template made to have it."""

import pytest

from toukei.bank.check import guessing_strategies
from toukei.bank.check.draw_statistics import DrawStatistics
from toukei.bank.check.many_templates import faults_of_all_together
from toukei.question.model import Option, Question

SOUND = """
given:
  n: integer(100, 999)
text: {ja: 値は <<n>>, en: It is <<n>>}
answer:
  number: n / 10
  digits: 1
"""


def pool(*entries):
    lines = "".join(f"    - {{{entry}, why: w}}\n" for entry in entries)
    return f"given:\n  n: integer(100, 999)\ntext: <<n>>\nanswer:\n  sentence:\n{lines}"


def wrong(*texts):
    return [f"wrong: {text}" for text in texts]


BROKEN = {
    "dropping digits": SOUND.replace("<<n>>", "<<n:.1g>>"),
    "never shows `m`": SOUND.replace("given:", "given:\n  m: 3"),
    "depends on the method": SOUND + "steps:\n  r: 2.578 > upper(normal(0, 1), 0.005)",
    "two options are the same": pool("right: a", *wrong("b", "b", "c", "d")),
    "two options read the same": pool("right: a", *wrong("$1$", "'1'", "c", "d")),
    "two options have the same value": SOUND.replace("number: n / 10", "formula: 2 + <<n>>")
    + "mistakes: {off-by-one: <<n>> + 2, term-dropped: 1, extra-term: 2, wrong-n: 3}",
    "not a possible probability": SOUND.replace("値は <<n>>", "<<n>> の確率はいくらか").replace(
        "/ 10", "/ 1000"
    )
    + "mistakes: {division-forgotten: n}",
    "outside its `range`": SOUND + "  range: [0, 1]",
    "too many redraws": SOUND.replace("999", "9999") + "require: [n % 50 == 0]",
    "too few distinct": SOUND.replace("100, 999", "431, 441"),
    "`off-by-one` is never offered": SOUND + "mistakes: {off-by-one: n / 10 + 0.001}",
    "translation `en` is missing": SOUND + "solution: {ja: 解説}",
    "the English has Japanese": SOUND + "solution: 解説",
    "does not render": SOUND + r"solution: $\farc{1}{2}$",
    "would print as typed": SOUND + "words: {w: x^<<n>>}\nsolution: $1 + <<w>>$",
    "not true as printed": SOUND + "solution: $<<n>> / 100 = <<answer>>$",
    "wider than 74": SOUND + "solution: |\n  ```\n  " + "x" * 80 + "\n  ```",
    "hardly ever changes": SOUND.replace("number: n / 10", "blanks: [{number: n}, {verdict: n > 150}]"),
    "always option 1": pool("right: a", *wrong("b", "c", "d", "e")) + "  order: fixed\n",
    "the longest option": pool("right: a long one", *wrong("b", "c", "d", "e")),
    "with hedges": pool("right: 傾向", *wrong("確定", "決定", "不変", "一定")),
    "sharing most": SOUND.replace("number: n / 10", "formula: a + b + c + d")
    + "mistakes: {off-by-one: x + b + c + d, term-dropped: a + x + c + d, extra-term: a + b + x + d, "
    "wrong-n: a + b + c + x}",
}


def test_a_sound_template_passes(toukei, write):
    result = toukei("check", write(SOUND), "--lang", "en")
    assert result.exit_code == 0 and "Faults: 0." in result.output


@pytest.mark.parametrize("message", BROKEN)
def test_each_check_fires(toukei, write, message):
    result = toukei("check", write(BROKEN[message]), "--seeds", 120, "--lang", "en")
    assert result.exit_code == 1
    assert any(message in line and "t.yaml:" in line for line in result.output.splitlines()), result.output


def numeric(values, answer):
    options = tuple(Option((), (str(value),)) for value in values)
    fields = {
        "template": "t",
        "seed": 0,
        "topic": "t",
        "level": 1,
        "style": "number",
        "lang": "ja",
        "given": {},
    }
    return Question(**fields, text=(), options=options, answer=answer, solution=())


@pytest.mark.parametrize(
    ("strategy", "layouts"),
    [
        ("the option nearest the mean", [([11, 38, 51, 62, 99], 3), ([-99, 11, 52, 53, 54], 2)]),
        ("one of the closest pair", [([11, 12, 31, 52, 83], 1), ([11, 32, 53, 81, 82], 5)]),
        ("one of a mirrored pair (x and −x, p and 1 − p)", [([-7, 1, 3, 7, 19], 1), ([-7, 1, 3, 7, 19], 4)]),
        ("the roundest option", [([11, 20, 31, 52, 83], 2), ([11, 32, 53, 81, 90], 5)]),
    ],
)
def test_spacing_cues_are_found(strategy, layouts):
    """No template can be made to have these, since the engine lays out the numbers; so the questions are."""
    statistics = DrawStatistics()
    for values, answer in layouts * 200:
        statistics.add(numeric(values, answer), [str(value) for value in values])
    assert strategy in [
        str(found.value) for found, _ in guessing_strategies.strategy_picks(numeric(*layouts[0]), ["x"] * 5)
    ]
    assert any(
        strategy in str(fault.message) for fault in faults_of_all_together(statistics, {}, 50, bundled=False)
    )
    assert any(
        "named mistakes" in str(fault.message)
        for fault in faults_of_all_together(statistics, {}, 50, bundled=True)
    )


def test_all_faults_of_all_files_are_listed(toukei, write):
    write(BROKEN["too few distinct"] + "solution: {ja: 解説}", "a.yaml")
    write("$1 + 1 = 3$", "notes/other.md")
    result = toukei("check", write("text: [", "b.yaml").parent, "--jobs", 2, "--lang", "en")
    for message in ("too few distinct", "translation", "b.yaml", "other.md", "Faults: 4."):
        assert message in result.output


@pytest.mark.parametrize(
    ("name", "source", "message"),
    [
        ("notes/estimaton.mean.md", "あ", "Did you mean `estimation.mean`"),
        ("estimation.mean.lesson.yaml", "idea: あ", "`lessons` folder"),
        ("notes/estimation.mean.md", "あ", "Faults: 0."),
        ("lessons/estimation.mean.lesson.yaml", "idea: あ", "Faults: 0."),
        ("notes/._estimation.mean.md", "\0", "Faults: 0."),
        ("lessons/._estimation.mean.lesson.yaml", "\0", "Faults: 0."),
    ],
)
def test_a_lesson_that_nobody_would_see_is_found_but_hidden_files_are_not(
    toukei, write, name, source, message
):
    write(source, name)
    assert message in toukei("check", write(SOUND).parent, "--seeds", 3, "--lang", "en").output
