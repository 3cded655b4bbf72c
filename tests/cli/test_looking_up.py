"""``toukei learn``, ``toukei search`` and ``toukei handbook``."""

import json

import pytest
from pypdf import PdfReader

from toukei.bank.lessons.library import LessonLibrary
from toukei.i18n import LANGS

POWER = "testing.errors-power"
SYLLABUS = "chapters: [{id: mine, ja: 自作, topics: [{id: mine.a, ja: 甲の話}, {id: mine.b, ja: 乙の話}]}]"


def test_learn_prints_the_slider_at_its_start_and_a_solved_question(toukei, bundled):
    text = toukei("learn", POWER, "--lang", "en").stdout
    example = LessonLibrary(bundled).worked_example(POWER, "en")
    parts = ["Read first:", "A test decides", "Cut-off (g): 105", "α ≈ 0.048", "⑤ ", example.code]
    places = [text.index(part) for part in parts]
    assert places == sorted(places) and text.split(example.code)[1].strip(")\n")


def test_learn_as_json(toukei, bundled):
    data = json.loads(toukei("learn", POWER, "--format", "json").stdout)
    assert (data["topic"], data["figures"]) == (POWER, 2) and "火災報知器" in data["text"]
    assert data["requires"] == list(bundled.topics[POWER].requires)
    (example,) = data["examples"]
    assert example == json.loads(toukei("show", example["code"], "--format", "json").stdout)


def test_learn_takes_a_name_in_either_language_without_quotes(toukei, bundled):
    topic = bundled.topics[POWER]
    for words in ([topic.ja], topic.en.upper().split(), [POWER.upper()]):
        assert toukei("learn", *words).stdout == toukei("learn", POWER).stdout != ""


@pytest.mark.parametrize("typed", ["testing.eror-power", "第一種の誤り", "testing"])
def test_a_near_miss_gets_a_suggestion(toukei, typed):
    result = toukei("learn", typed)
    assert result.exit_code == 1 and POWER in result.stderr and not result.stdout


def test_learn_opens_a_note_and_names_a_faulty_or_missing_lesson(toukei, write):
    folder = write(SYLLABUS, "syllabus.yaml").parent
    assert "has no lesson" in toukei("learn", "mine.a", "--bank", folder, "--lang", "en").stderr
    write("自作のノート", "notes/mine.a.md")
    write("question: <<1 +>>", "lessons/mine.b.lesson.yaml")
    assert "自作のノート" in toukei("learn", "甲の話", "--bank", folder).stdout
    faulty = toukei("learn", "mine.b", "--bank", folder)
    assert faulty.exit_code == 1 and "mine.b.lesson.yaml:1" in faulty.stderr


def test_search_as_json_and_as_text(toukei):
    hits = json.loads(toukei("search", "type", "1", "error", "--format", "json", "--limit", 2).stdout)
    assert hits[0] == {"kind": "term", "id": "第1種の過誤", "topic": POWER, "title": "第1種の過誤"}
    assert len(hits) == 2
    text = toukei("search", "第一種の誤り").stdout
    assert f"toukei learn {POWER}" in text and "正しい帰無仮説を棄却してしまう誤り" in text


def test_finding_nothing_is_not_an_error(toukei):
    result = toukei("search", "zzzz")
    assert (result.exit_code, result.stdout) == (0, "") and "見つかりません" in result.stderr
    assert json.loads(toukei("search", "zzzz", "--format", "json").stdout) == []


@pytest.mark.parametrize("lang", LANGS)
def test_the_handbook_has_every_lesson_in_order(toukei, bundled, tmp_path, lang):
    result = toukei("handbook", "--out", tmp_path / "本.pdf", "--lang", lang)
    assert (
        result.exit_code == 0 and len(result.stderr.splitlines()) == 1
    )  # Nothing left out, no missing glyph.
    library, outline = LessonLibrary(bundled), PdfReader(tmp_path / "本.pdf").outline
    titles = [item.title for part in outline if isinstance(part, list) for item in part]
    expected = [library.title(name, lang) for name in library.ids()]
    assert len(titles) == len(expected) and all(map(str.endswith, titles, expected))


def test_a_tutors_handbook_keeps_text_as_text_and_leaves_out_a_faulty_lesson(
    toukei, write, tmp_path, monkeypatch
):
    monkeypatch.setattr(LessonLibrary, "ids", lambda self: [POWER, "mine.a", "mine.b"])
    folder = write(SYLLABUS, "syllabus.yaml").parent
    write("""terms: [{ja: '#panic()]', en: Zebra, means: '#read("x")'}]""", "lessons/mine.a.lesson.yaml")
    write("question: <<1 +>>", "lessons/mine.b.lesson.yaml")
    (out := tmp_path / "book.pdf").write_text("mine")
    refused = toukei("handbook", "--out", out)
    assert refused.exit_code == 1 and "--force" in refused.stderr and out.read_text() == "mine"
    result = toukei("handbook", "--out", out, "--bank", folder, "--force", "--lang", "en")
    assert result.exit_code == 0 and "mine.b.lesson.yaml" in result.stderr
    text = "".join("".join(page.extract_text().split()) for page in PdfReader(out).pages)
    parts = ["Contents", "Afirealarm", "Cut-off(g):105", "Aquestion,worked", "Zebra#panic()]", '#read("x")']
    places = [text.index(part) for part in parts]
    assert places == sorted(places)


def test_a_mistyped_folder_is_reported_and_not_made(toukei, tmp_path):
    result = toukei("handbook", "--out", tmp_path / "none" / "book.pdf")
    assert result.exit_code == 1 and "none" in result.stderr and not (tmp_path / "none").exists()
