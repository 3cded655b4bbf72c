"""Templates and expressions typed by someone used to Excel and a Japanese keyboard."""

import pytest

from toukei.bank.bank import Bank
from toukei.bank.expr.standalone import evaluate
from toukei.errors import ToukeiError
from toukei.render.json_and_text import question_data

SUM = """
given: {a: 'integer(100, 900)'}
text: <<a>> の 2 倍はいくらか。
answer: {number: 2 * a}
"""


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("200*10%+150", "write 10% as 0.1"),
        ("２００＊１０％", "write 10% as 0.1"),
        ("1,234*3", "a comma makes a list"),
        ("sum([1,000, 5])", "a comma makes a list"),
        ("sum([1,200, 1,500])", "a comma makes a list"),
        ("=1+1", "leave out the `=`"),
        ("1 <> 2", "!="),
        ("AVERAGE([1, 2])", "Write `mean"),
        ("e^2", "exp"),
    ],
)
def test_what_python_would_misread_is_refused(typed, message):
    with pytest.raises(ToukeiError, match=message):
        evaluate(typed)


def test_lists_and_remainders_are_left_alone():
    assert evaluate("[max(1,200), sum([10,100,200]), 17%5, 7 % -3, len([1, 0.001])]") == [200, 310, 2, -2, 2]


def test_yen_signs_and_full_width_bars(ask):
    def text(lines):
        return question_data(ask(SUM.replace("text: ", f"level: ２\ntext: |\n  {lines}\n  ")))["text"]

    assert text("$¥frac{1}{2}$\n  ｜x｜1｜\n  ｜y｜2｜") == text("$\\frac{1}{2}$\n  |x|1|\n  |y|2|")
    assert "¥100" in text("$¥100$")


def test_an_interval_takes_value_for_its_margin(ask):
    source = SUM.replace(
        "{number: 2 * a}", "{interval: {centre: a, margin: 10}, digits: 0}\nmistakes:\n  z-for-t: X"
    )
    assert ask(source.replace("X", "{value: 20}")) == ask(source.replace("X", "20"))


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("の 2 倍", "の検査 #1 ", "for a comment"),
        ("の 2 倍", "の \\sqrt{4} 倍", "LaTeX outside a formula"),
        ("の 2 倍", "の **\\sqrt{4}** 倍", "LaTeX outside a formula"),
        ("given", "title: 小テスト #1\ngiven", "for a comment"),
        ("given", "topic: estimaton.mean\ngiven", "Did you mean `estimation`"),
        ("{a:", "{ａ:", "half-width where it is defined"),
        ("text: ", "text: 率: ", "at `text: 率: <<a>>"),
        ("{number: 2 * a}", "{interval: [1, 2]}", "Its keys are: centre, margin"),
    ],
)
def test_check_finds_a_typing_error(toukei, write, old, new, message):
    assert message not in toukei("check", write(SUM), "--seeds", 3, "--lang", "en").output
    assert message in toukei("check", write(SUM.replace(old, new)), "--seeds", 3, "--lang", "en").output


def test_a_verdict_asks_for_no_translation(toukei, write):
    blanks = "{blanks: [{number: 2 * a}, {verdict: a > 500}]}"
    result = toukei("check", write(SUM.replace("{number: 2 * a}", blanks)), "--seeds", 8)
    assert result.exit_code == 0, result.output


def test_a_syllabus_names_a_topic_or_says_how(write):
    folder = write(f"topic: std{SUM}").parent
    write("std: 標準化", "syllabus.yaml")
    assert "it has no `chapters`" in str(Bank([folder]).faults[0])
    write("chapters: [{id: std, ja: 標準化}]", "syllabus.yaml")
    assert Bank([folder]).topic_name("std", "ja") == "標準化"


def test_control_characters_stay_out_of_the_data(ask):
    data = question_data(
        ask(f'topic: "a\\u202eb"{SUM}'.replace("{a:", "{s: '\"x\u202ey\"', a:").replace("の", "<<s>>"))
    )
    assert (data["topic"], data["given"]["s"]) == ("ab", "xy")


def test_an_empty_word_is_a_formula_like_any_other(ask):
    mistakes = ", ".join(f"sd-for-se#{n}: {n}" for n in range(1, 5))
    assert len(ask(f"text: a\nanswer:\n  formula: \\text{{}}\nmistakes: {{{mistakes}}}").options) == 5
