"""A Japanese author reads every fault in Japanese, and never the words of Python, PyYAML or msgspec."""

import re
from itertools import product

import pytest

from toukei.bank.bank import Bank
from toukei.bank.expr.all_functions import FUNCTIONS
from toukei.bank.expr.standalone import evaluate, format_value
from toukei.errors import ToukeiError
from toukei.i18n import Translator

tr = Translator("ja")

GOOD = "given:\n  n: integer(20, 90)\ntext: 値は <<n>>\nanswer:\n  number: n / 2\n"
_QUOTED = re.compile(r"`[^`]*`|toukei list|\[… for x in xs\]|\S+\.yaml")


def assert_japanese(text):
    """Outside quoted code, each line has Japanese in it, and no two English words in a row."""
    for line in text.splitlines():
        prose = _QUOTED.sub("`", line)
        assert re.search("[ぁ-ん]", prose) and not re.search("[A-Za-z]{2,} [a-z]{2,}", prose), text


EXPRESSIONS = {
    "2 x": "書き方が正しくありません",
    "1 +": "書き方が正しくありません",
    "(1 + 2": "かっこの対応",
    "[1, 2)": "かっこの対応",
    "'a": "引用符が閉じていません",
    "√2": "`√` という文字",
    "007": "先頭に 0",
    "1 if true": "`else` が必要",
    "round(digits=1, 2)": "最後に",
    "sum(x for x in [1], 2)": "囲んで",
    "1 & 2": "`&` は式の中では使えません",
    "{1: 2}": "`{…}` は式の中では使えません",
    "sqr(2)": "`sqrt` のことですか",
    "sqrt()": "引数 `x` が必要",
    "sqrt(1, 2)": "引数が多すぎます",
    "sqrt(y=1)": "`y` という引数はありません",
    "sqrt(1, x=1)": "2 回指定",
    "sqrt('a')": "文字列ではなく数が必要",
    "cdf(1, 1)": "数ではなく計算結果",
    "mean(3)": "数ではなくリストが必要",
    "[1] * 2": "リストではなく数が必要",
    "range(0.5)": "整数が必要",
    "range(1, 5, 0)": "刻み幅を 0",
    "[1, 2][::0]": "刻み幅を 0",
    "[a for a, b in [[1]]]": "名前は 2 個",
    "[1][3]": "[3] はありません",
    "t(3).nothing": "`.nothing` はありません",
    "t(3)": "必要な項目",
    "1 / 0": "0 で割る",
    "10%": "0.1 と書いて",
    "e^2": "exp(x)",
    "integer(1, 5)": "乱数",
    "range(10^6)": "上限",
}


@pytest.mark.parametrize("source", EXPRESSIONS)
def test_a_fault_in_an_expression(source):
    with pytest.raises(ToukeiError) as caught:
        format_value(evaluate(source))
    text = tr(caught.value.describe())
    assert EXPRESSIONS[source] in text
    assert_japanese(text)


def test_every_function_refuses_wrong_arguments_in_japanese():
    values = ["0", "-2", "0.5", "[]", "[1, 2]", "[[1], []]", "t(5)"]
    refusals = set()
    for name, count in product(FUNCTIONS, range(3)):
        for arguments in product(values, repeat=count):
            try:
                evaluate(f"{name}({', '.join(arguments)})")
            except ToukeiError as error:
                refusals.add(tr(error.describe()).partition("`: ")[2])
    assert len(refusals) > 100
    for text in refusals:
        assert_japanese(text)


TEMPLATES = [
    ("値は", "a: b", "値の中にコロン"),
    ("text: ", "text ", "コロンか、コロンの後ろの空白"),
    ("  n:", "\tn:", "タブ"),
    ("値は", "'値は", "引用符が閉じていません"),
    ("値は <<n>>", r'"\q"', "バックスラッシュ"),
    ("値は <<n>>", r'"\frac"', "制御文字"),
    ("integer(20, 90)", "[1, 2", "閉じていない"),
    ("値は", "| 値は", "次の行から"),
    ("値は", "'値' は", "閉じた引用符"),
    ("値は", "*値は", "で始まっています"),
    ("  n:", "\u3000n:", "全角"),
    ("text:", "given: {}\ntext:", "2 回書かれています"),
    ("answer:", "anser:", "`answer` のことですか"),
    ("text: 値は <<n>>\n", "", "ファイルに `text` がありません"),
    ("text:", "level: 4\ntext:", "1、2、3 のどれか"),
    ("text:", "require: n > 1\ntext:", "リスト（`- ` で始まる行）を書いて"),
    ("text:", "require: [n > 100]\ntext:", "条件 `n > 100` が成り立ちません"),
    ("text:", "steps: {a: b, b: 1}\ntext:", "この行より下"),
    ("text:", "stories: [{a: x}, {b: y}]\ntext:", "あるものとないもの"),
    ("text:", "words: {w: [{ja: a, b}]}\ntext:", "{ } の中では"),
    ("text:", "mistakes: {sd-for-ses: n}\ntext:", "mistakes.yaml にありません"),
    ("given:", "draw:", "受験者には見えない"),
    ("<<n>>", "n", "表示されていません"),
    ("<<n>>", "<<n", "閉じていません"),
    ("<<n>>", "<<n:.2q>>", "書式"),
    ("<<n>>", "<<n>> <<n > 1>>", "真偽値はここには表示できません"),
    ("値は", "$x", "$ が閉じていません"),
    ("値は", r"$\farc{1}{2}$", "表示できません"),
    ("値は", "|\n  | a | b |\n  | c |\n ", "セルの数"),
    ("値は", "|\n  <<scatter([1, 2], [1])>>\n ", "値が 2 個必要"),
    ("値は", "|\n  <<boxplots([[1, 2]])>>\n ", "summaries の各リスト"),
    ("number: n / 2", "digits: 2", "解答形式を 1 つだけ"),
    ("number: n / 2", "interval: {centre: n}", "区間の指定"),
    ("number: n / 2", "blanks: [{digits: 1}]", "どれか 1 つが必要"),
    ("number: n / 2", "statements: [{why: a}]", "記述には"),
    ("number: n / 2", "formula: x", "5 つそろいません"),
    ("number: n / 2", "chart: n", "グラフが必要"),
]


@pytest.mark.parametrize(("old", "new", "expected"), TEMPLATES, ids=range(len(TEMPLATES)))
def test_a_fault_in_a_template(ask, old, new, expected):
    with pytest.raises(ToukeiError) as caught:
        ask(GOOD.replace(old, new))
    text = tr(caught.value.describe()).partition("t.yaml")[2]
    assert expected in text
    assert_japanese(text)


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        ("chapters: [{id: a, weight: 重い}]", "0 以上 100 以下の数"),
        ("chapters: [{id: a, topics: [{id: b, templates: 1.5}]}]", "以下の整数"),
        ("chapters: [{ja: 章}]", "`chapters`の各項目に `id` がありません"),
        ("chapters: a", "リスト"),
    ],
)
def test_a_fault_in_a_syllabus(write, content, expected):
    [fault] = Bank([write(content, "syllabus.yaml").parent]).faults
    assert expected in tr(fault.message)
    assert_japanese(tr(fault.message))


def test_all_that_check_prints(toukei, write):
    pool = "".join(f"    - {{wrong: {text}, why: w}}\n" for text in "甲乙丙丁")
    write(f"text: 問\nanswer:\n  sentence:\n    - {{right: 長い正解, why: w}}\n{pool}", "a.yaml")
    folder = write(GOOD + "solution: $<<n>> / 100 = <<answer>>$\nmistakes: {off-by-one: n / 2}").parent
    printed = toukei("check", folder, "--seeds", 100, "--jobs", 1, "-v").stdout.replace(str(folder), "")
    for expected in (
        "最も長い選択肢を選ぶと",
        "種類が少なすぎます",
        "成り立たない式",
        "一度も選択肢に出ません",
        "当て推量",
    ):
        assert expected in printed
    assert_japanese(printed)


def test_an_unknown_topic_lists_the_names_in_the_readers_language(bundled):
    with pytest.raises(ToukeiError) as caught:
        bundled.select(["標準化"])
    topic = bundled.topics["descriptive.standardization"]
    assert f"{topic.id}  {topic.ja}\n" in tr(caught.value.describe()) + "\n"
    assert f"{topic.id}  {topic.en}\n" in f"{caught.value}\n"
