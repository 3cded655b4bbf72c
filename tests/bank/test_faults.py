"""A faulty file gets its line, its cause and how to mend it, and stops nothing else."""

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from toukei.bank.authoring.starter import STARTERS
from toukei.bank.bank import Bank
from toukei.bank.errors import TemplateError
from toukei.errors import ToukeiError

GOOD = "given:\n  n: integer(20, 90)\ntext: 値は <<n>> である。半分はいくらか。\nanswer:\n  number: n / 2\n"


@pytest.mark.parametrize(
    ("old", "new", "line", "message"),
    [
        ("answer:", "anser:", 4, "Did you mean `answer`"),
        ("n / 2", "m / 2", 5, "`m` is not defined"),
        ("n / 2", "n / / 2", 5, "invalid syntax"),
        ("n / 2", "[n]", 5, "number is needed"),
        ("n / 2", "n\n  digits: 99", 6, "limit"),
        ("  number: n / 2", "  digits: 2", 5, "one of: number"),
        ("  number: n / 2\n", "  number: n\nmistakes:\n  sd-for-ses: n\n", 7, "Did you mean `sd-for-se`"),
        ("text:", "given: {}\ntext:", 3, "given twice"),
        ("text:", "level: 4\ntext:", 3, "Use one of: 1, 2, 3"),
        ("text: 値は", "txet: 値は", 3, "Did you mean `text`"),
        ("値は", "a: b", 3, "not valid YAML"),
        ("値は <<n>> である。半分はいくらか。", '"$\\frac{<<n>>}{2}$"', 3, "control character"),
        ("値は", r"$\farc{1}{2}$", 3, r"\\frac"),
        ("値は", "$x", 3, "not closed"),
        ("値は", "|\n  a\n  <<k>>", 5, "`k` is not defined"),
        ("<<n>>", "<<n", 3, "not closed"),
        ("<<n>>", "<<n:.2q>>", 3, "not a format"),
        ("値は", "\x1b[31m", 3, "control character"),
        ("  n: integer", "\u3000n: integer", 2, "full-width space|half-width"),
        ("  n: integer", "\xa0\xa0n: integer", 2, "no-break space"),
        ("n: integer(20, 90)", "n:\xa0integer(20, 90)\n  m: 1", 2, "no-break space"),
        ("  n: integer(20, 90)", "  n: &a 1\n  m: *a", 3, "aliases"),
        ("integer(20, 90)", "[" * 30 + "]" * 30, 2, "limit of 20"),
        ("given:", "words: {w: <<w>><<w>>}\nsolution: <<w>>\ngiven:", 1, "limit of 8"),
        ("given:", "#" * 300_000 + "\ngiven:", 0, "limit of 300 kB"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_fault_has_its_line_and_cause(ask, old, new, line, message):
    with pytest.raises(TemplateError, match=message) as caught:
        ask(GOOD.replace(old, new))
    assert caught.value.location.file.endswith("t.yaml") and caught.value.location.line == line


@pytest.mark.parametrize("encoding", ["utf-8-sig", "cp932", "utf-16"])
def test_files_as_windows_editors_save_them(ask, write, bundled, encoding):
    clean = ask(GOOD)
    typed = GOOD.replace("integer(20, 90)", "integer（２０，　９０）").replace("\n", "\r\n")
    assert bundled.questions(bundled.entry_at(write(typed, encoding=encoding)), 0) == (clean,)


def test_a_faulty_file_is_reported_and_the_rest_work(write, toukei):
    folder = write(GOOD, "good.yaml").parent
    write(GOOD.replace("n / 2", "m"), "bad.yaml")
    listed = toukei("list", "--bank", folder)
    assert listed.exit_code == 0 and "good" in listed.stdout and "bad" not in listed.stdout.split()
    assert "bad.yaml:5" in listed.stderr
    assert "bad.yaml:5" in toukei("show", "bad", "--bank", folder).stderr.split("エラー")[1]


def test_the_cache_never_serves_a_changed_template(write):
    folder = write(GOOD).parent
    assert Bank([folder]).entry("t").level == Bank([folder]).entry("t").level == 2
    write(GOOD.replace("n / 2", "n * 0 + 7") + "level: 3\n")
    bank = Bank([folder])
    assert (bank.entry("t").level, bank.question("t", 1).key.values) == (3, ("7",))


def test_a_tutors_own_topics_mistakes_and_notes(write, lesson_blocks):
    write("chapters:\n  - id: mine\n    ja: 自作\n    topics: [{id: mine.half, ja: 半分}]", "syllabus.yaml")
    write("doubled: {name: 2倍した, advice: 半分は 2 で割る。}", "mistakes.yaml")
    write("半分は $n/2$ である。", "notes/mine.half.md")
    bank = Bank([write(GOOD + "topic: mine.half\nmistakes: {doubled: 2 * n}").parent])
    assert [entry.id for entry in bank.select(["mine"])] == ["t"]
    assert bank.topic_name("mine.half", "en") == "半分" and lesson_blocks(bank, "mine.half", "en")
    assert "2倍した" in {
        option.mistake_name for seed in range(9) for option in bank.question("t", seed).options
    }


SOURCES = [path.read_text("utf-8") for path in sorted(STARTERS.glob("*.yaml"))]
SCRAPS = ["", "\n", ": ", "[", "]", "{", "$", "<<", ">>", "0", "-", "|", "true", "'", "\\", "  ", "a", "[]"]


@settings(derandomize=True, max_examples=150, deadline=None, suppress_health_check=list(HealthCheck))
@given(st.sampled_from(SOURCES), st.integers(0, 2000), st.integers(0, 12), st.sampled_from(SCRAPS))
def test_any_damage_gives_a_question_or_a_message(ask, source, start, length, scrap):
    start %= len(source)
    try:
        assert len(ask(source[:start] + scrap + source[start + length :]).options) == 5
    except ToukeiError as error:
        assert "t.yaml" in str(error)
