"""A template past a limit, or an odd file in a bank, is refused by name and stops nothing else."""

import gc
import os
import sys

import pytest

from toukei import formula
from toukei.bank.bank import Bank
from toukei.bank.errors import TemplateError
from toukei.bank.expr.compiler import Expression
from toukei.bank.expr.scope import Scope
from toukei.bank.expr.standalone import format_value
from toukei.bank.expr.time_limit import TimeLimit
from toukei.bank.rng import Rng
from toukei.errors import ToukeiError
from toukei.render.terminal import stacked_formula
from toukei.render.terminal.stacked_formula import formula_lines
from toukei.stats.numbers.exact import LimitError

GOOD = "given:\n  n: integer(20, 90)\ntext: v <<n>>\nanswer:\n  number: n / 2\n"
LONG_WORD = f"words: {{w: {'a' * 19_000}}}\n"
TEXT_LIMIT = "limit of 20,000 characters"

unix_only = pytest.mark.skipif(sys.platform != "linux", reason="needs such files to be possible")


def solved(text, words=""):
    return f"{words}{GOOD}solution: |\n  " + text.replace("\n", "\n  ")


def steps(count, source="1"):
    return GOOD + "steps:\n" + "".join(f"  s{i}: '{source}'\n" for i in range(count))


def parts(count):
    return "text: x\nparts:\n" + "- {text: a, answer: {number: 50}}\n" * count


def pieces(count):
    lines = (f"    p{i}: {{right: {3**i}, mistakes: {{sd-for-se: 0}}}}\n" for i in range(count))
    whole = " + ".join(f"<<p{i}>>" for i in range(count))
    return f"text: x\nanswer:\n  formula: {whole}\n  pieces:\n{''.join(lines)}"


def pool(count):
    entry = f"{{right: a<<i>>, wrong: b<<i>>, why: c, each: i in range({count})}}"
    return f"text: x\nanswer:\n  statements: [{entry}]"


REFUSED = {
    "parts": (parts(21), "limit of 20 parts"),
    "pieces": (pieces(11), "limit of 10 pieces"),
    "each": (pool(1001), "limit of 1,000 statements"),
    "names": (steps(500), "limit of 500 names"),
    "typed text": (solved("a" * 20_001), TEXT_LIMIT),
    "unclosed placeholders": (solved("<<a" * 90_000), TEXT_LIMIT),
    "quoted lines": (GOOD + 'solution: "' + r"\na" * 90_000 + '"', TEXT_LIMIT),
    "list in a line": (solved("<<[w, w]>>", LONG_WORD), TEXT_LIMIT),
    "list in a formula": (solved("$<<[w, w]>>$", LONG_WORD), TEXT_LIMIT),
    "list in a table": (solved("| <<[w, w]>> |", LONG_WORD), TEXT_LIMIT),
    "words on lines": (solved("<<w>>\n<<w>>", LONG_WORD.replace("w: ", "w: $x$")), TEXT_LIMIT),
    "numbers": (solved("<<repeat(10^2000, 11)>>"), TEXT_LIMIT),
    "charts": (solved("<<scatter([1, 2], [1, 2])>>\n" * 21), TEXT_LIMIT),
    "given": (
        LONG_WORD + GOOD.replace("given:", "given:\n  z: repeat(w, 6)").replace("v ", "<<len(z)>> "),
        "limit of 100,000 characters",
    ),
    "long result": (solved("<<dot([10^2999], [10^2999]):frac>>"), "limit of 3,000 digits"),
    "brackets": (steps(1, "(" * 300 + "1" + ")" * 300), "limit of 60 levels"),
    "signs": (steps(1, "-" * 3900 + "1"), "limit of 60 levels"),
    "nesting": (GOOD + "terms: " + "[" * 9000, "limit of 20 levels"),
    "tag": (GOOD + "solution: !%ed%a0%80 x", "not valid YAML"),
}
ACCEPTED = {
    "parts": parts(20),
    "pieces": pieces(10),
    "each": pool(1000),
    "names": steps(499),
    "text": solved("a" * 19_000 + "<<w>>", LONG_WORD),
    "almost a numeral": f"words: {{w: {'1' * 290_000}x}}\n{GOOD}",
    "almost a rule": solved("|" + "-" * 19_000 + "x|"),
    "python tag": GOOD + "solution: !!python/name:os.getcwd x",
}


@pytest.mark.parametrize("case", REFUSED)
def test_past_a_limit_the_file_and_the_limit_are_named(ask, case):
    source, message = REFUSED[case]
    with pytest.raises(TemplateError, match=message) as caught:
        ask(source)
    assert caught.value.location.file.endswith("t.yaml")


@pytest.mark.parametrize("case", ACCEPTED)
def test_within_the_limits_there_is_a_question(ask, case):
    assert len(ask(ACCEPTED[case]).options) == 5


@pytest.mark.parametrize(("source", "ticks_allowed"), [("1", 0), ("2^2 + 3^2", 1)])
def test_work_without_calls_or_loops_is_under_the_time_limit(source, ticks_allowed):
    class Spent(TimeLimit):
        left = ticks_allowed

        def check(self):
            if not self.left:
                raise LimitError("out of time")
            self.left -= 1

    with pytest.raises(TemplateError, match="out of time"):
        Expression(source, {})(Scope({}, Rng(), Spent()))


def test_a_result_too_long_to_print_is_a_message(toukei):
    assert "3000 digits" in toukei("calc", "var([-1e400, 10^2999, 1 - 1e-30])", "--lang", "en").stderr


@pytest.mark.parametrize("latex", [r"\pi / 10^{2999}", r"1 / 10^{2999}", r"3^{9000}"])
def test_a_formula_too_long_to_round_has_no_value(latex):
    assert formula.value(latex) is None and formula.false_claims(f"{latex} = 1") == []


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("syllabus.yaml", "chapters: [{id: a, weight: nan}]"),
        ("syllabus.yaml", "sections: [{id: inference, weight: 1e300}]"),
        ("syllabus.yaml", "chapters: [{id: a, section: none}]"),
        ("syllabus.yaml", f"chapters: [{{id: a, topics: [{{id: b, templates: {'9' * 30}}}]}}]"),
        ("mistakes.yaml", "sd-for-se: {name: a, advice: <<y>>}"),
    ],
)
def test_a_bad_syllabus_or_mistakes_file_is_left_out(write, bundled, name, content):
    write(content, name)
    bank = Bank([write(GOOD + "mistakes: {sd-for-se: n}").parent])
    assert [os.path.split(fault.location.file)[1] for fault in bank.faults] == [name]
    assert (bank.sections, bank.mistakes) == (bundled.sections, bundled.mistakes) and "t" in bank.entries


@unix_only
@pytest.mark.parametrize(
    ("name", "make"),
    [
        ("x", lambda path: os.mkfifo(path)),
        ("x", lambda path: path.symlink_to(path.name)),
        ("x\udcff", lambda path: path.write_text(GOOD, "utf-8")),
        ("x\x1b[2J", lambda path: path.write_text(GOOD, "utf-8")),
    ],
    ids=["pipe", "loop", "bytes", "escape"],
)
def test_an_odd_file_is_left_out(write, name, make):
    folder = write(GOOD).parent
    make(folder / f"{name}.yaml")
    bank = Bank([folder])
    assert "t" in bank.entries
    with pytest.raises(TemplateError, match=r"\.yaml"):
        bank.entry(name)


@pytest.mark.parametrize("topic", ["../elsewhere", "a" * 5000], ids=["path", "long"])
def test_a_topic_is_not_a_path_to_a_note(write, topic, lesson_blocks):
    write("x", "notes/any.md")
    write("not a note", "elsewhere.md")
    assert lesson_blocks(Bank([write(f"{GOOD}topic: {topic}").parent]), topic, "ja") == ()


@unix_only
def test_check_names_a_note_that_links_to_itself(write, toukei):
    notes = write("x", "notes/any.md").parent
    (notes / "loop.md").symlink_to("loop.md")
    assert "loop.md: 読み込めません" in toukei("check", notes.parent).stdout


def test_a_long_formula_is_not_redrawn_for_each_line_of_a_narrow_window(monkeypatch):
    calls, pieces_of = [], stacked_formula.gaps_and_texts
    monkeypatch.setattr(stacked_formula, "gaps_and_texts", lambda row: calls.append(row) or pieces_of(row))
    assert len(formula_lines("1.96 = " * 50 + "1", 3)) > 50 and 0 < len(calls) < 5


def test_one_garbage_collection_is_excused_from_the_time_limit(monkeypatch):
    now = [0]
    for clock in ("monotonic", "_thread_time"):
        monkeypatch.setattr(f"toukei.bank.expr.time_limit.{clock}", lambda: now[0])

    def collect_slowly():
        gc.collect(0)
        now[0] += 2

    limit = TimeLimit()
    collect_slowly()
    limit.check()
    assert not limit.nearly_spent()
    collect_slowly()
    with pytest.raises(LimitError):
        limit.check()


def test_printing_a_result_is_under_the_time_limit(monkeypatch):
    class Spent(TimeLimit):
        def check(self):
            raise LimitError("out of time")

    monkeypatch.setattr("toukei.bank.expr.standalone.TimeLimit", Spent)
    with pytest.raises(ToukeiError, match="cannot be printed: out of time"):
        format_value([1, 2])
