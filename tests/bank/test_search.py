"""Searching the lessons, terms, formulas and templates, and the glossary's order."""

import pytest

from toukei.bank.bank import Bank
from toukei.bank.lessons.glossary import glossary
from toukei.bank.lessons.library import LessonLibrary
from toukei.bank.lessons.search import SearchIndex
from toukei.i18n import LANGS
from toukei.question.blocks import DisplayFormula
from toukei.render.plain.blocks import plain_text

POWER = "testing.errors-power"
SYLLABUS = "chapters: [{id: mine, ja: 自作, topics: [{id: mine.a, ja: 甲の話}, {id: mine.b, ja: 乙の話}]}]"
TEMPLATE = "topic: mine.a\ntitle: ぞうがめの体重\ntext: 何 kg か。\nanswer: {number: 120}\n"


@pytest.fixture(scope="module")
def index(bundled):
    return SearchIndex(LessonLibrary(bundled))


@pytest.fixture
def own(write):
    """The library of a tutor's folder with these files."""

    def library(files):
        for name, source in files.items():
            write(source, name)
        return LessonLibrary(Bank([write(SYLLABUS, "syllabus.yaml").parent]))

    return library


def found(index, words, lang="ja"):
    return [(hit.kind, hit.id) for hit in index.find(words, lang, limit=2000)]


@pytest.mark.parametrize("lang", LANGS)
@pytest.mark.parametrize(
    "words",
    [
        *(
            "第1種の過誤",
            "第１種の過誤",
            "第一種の誤り",
            "第 Ⅰ 種の過誤",
            "だいいっしゅのかご",
            "ダイイッシュノカゴ",
        ),
        *("ﾀﾞｲｲｯｼｭﾉｶｺﾞ", "Type I error", "TYPE-1 ERROR", "ｔｙｐｅ　ｉ　ｅｒｒｏｒ", " false  positive "),
    ],
)
def test_a_term_comes_first_by_any_of_its_names_and_then_its_lesson(index, words, lang):
    assert found(index, words, lang)[:2] == [("term", "第1種の過誤"), ("lesson", POWER)]


def test_type_one_is_not_the_start_of_type_two(index):
    assert ("term", "第2種の過誤") not in found(index, "type i")


@pytest.mark.parametrize(
    "words", ["カイ2乗", "かいにじょう", "カイ自乗", "chi-square", "Chi squared", "χ²", "χ^2"]
)
def test_every_spelling_of_chi_square_finds_the_same(index, words):
    assert found(index, words) == found(index, "カイ二乗") != []


@pytest.mark.parametrize("name", ["chi-square distribution", "カイ二乗分布"])
def test_a_lesson_stays_found_at_every_keystroke(index, name):
    lesson = next(hit for hit in found(index, name) if hit[0] == "lesson")
    assert all(lesson in found(index, name[:length]) for length in range(2, len(name)))


def test_a_japanese_compound_finds_what_its_parts_do(index):
    assert set(found(index, "カイ二乗検定")) == set(found(index, "検定 χ²")) != set()


def test_more_words_narrow_it_in_any_order(index):
    both = set(found(index, "分散 区間"))
    assert both and both < set(found(index, "分散")) and both < set(found(index, "区間"))
    assert both == set(found(index, "区間　分散"))


@pytest.mark.parametrize("words", ["", " ", "-", "\n", "*+?[", "\udc80", "ぬ" * 100_000, "zzzz 分散"])
def test_nothing_is_found_for_nonsense(index, words):
    assert index.find(words, "ja") == []


def test_each_kind_has_a_title_and_a_preview_in_the_readers_language(index):
    first = {hit.kind: hit for hit in reversed(index.find("検出力", "en"))}
    assert (first["term"].title, first["term"].topic) == ("power of a test", POWER)
    assert plain_text(first["term"].preview()).startswith("The chance 1 − β")
    assert plain_text(first["lesson"].preview()).startswith("A test decides")
    assert isinstance(first["formula"].preview()[0], DisplayFormula)
    assert first["template"].title.isascii() and first["template"].preview()


def test_searching_compiles_nothing_and_keeps_to_the_limit(monkeypatch):
    library = LessonLibrary(Bank())
    monkeypatch.delattr(LessonLibrary, "get")
    monkeypatch.delattr(Bank, "template")
    assert len(SearchIndex(library).find("検定", "ja", limit=7)) == 7


def test_a_tutors_notes_lessons_and_templates_are_found(own):
    lesson = "question: なぜか。\nterms: [{ja: ぞうがめ指数, en: tortoise index, means: 重さの比。}]"
    files = {
        "notes/mine.a.md": "ぞうがめは長生きする。",
        "lessons/mine.b.lesson.yaml": lesson,
        "t.yaml": TEMPLATE,
    }
    assert set(found(SearchIndex(own(files)), "ゾウガメ")) == {
        *(("lesson", "mine.a"), ("lesson", "mine.b"), ("term", "ぞうがめ指数"), ("template", "t"))
    }


def test_an_edited_lesson_is_read_again(own):
    for word, expected in (("ぞうがめ", [("lesson", "mine.a")]), ("うみがめ類", [])):
        library = own({"lessons/mine.a.lesson.yaml": f"question: {word}"})
        assert found(SearchIndex(library), "ぞうがめ") == expected


@pytest.mark.parametrize("source", ["question: [", "unknown: 1", "question: <<1 +>>", "values: {a: 1 / 0}"])
def test_a_faulty_lesson_stops_nothing_and_shows_its_fault(own, source):
    index = SearchIndex(own({"lessons/mine.a.lesson.yaml": source}))
    assert found(index, "検出力")[0] == ("term", "検出力")
    assert "mine.a.lesson.yaml" in plain_text(index.find("甲の話", "ja")[0].preview())


def test_the_glossary_is_in_dictionary_order(own):
    names = {"かい": "b-c", "がい": "Ba", "かく": "bb", "かーど": "a", "ぱい": "Z", "はこ": "é"}
    terms = ", ".join(f"{{ja: 語{r}, en: {en}, reading: {r}, means: 意味{r}}}" for r, en in names.items())
    library = own({"lessons/mine.a.lesson.yaml": f"terms: [{terms}]"})
    japanese, english = ([e for e in glossary(library, lang) if e.topic == "mine.a"] for lang in ("ja", "en"))
    assert [e.term.reading for e in japanese] == ["かーど", "かい", "がい", "かく", "ぱい", "はこ"]
    assert "".join(e.initial("ja") for e in japanese) == "かかかかはは"
    assert [e.term.en for e in english] == ["a", "b-c", "Ba", "bb", "é", "Z"]
    assert all(plain_text(e.meaning(library, "ja")) == f"意味{e.term.reading}" for e in japanese)


def test_other_names_are_in_the_readers_language_and_not_mere_spellings(own):
    also = "[第一の群, 第１の群, 甲群, Group-A, α group, first group]"
    library = own(
        {"lessons/mine.a.lesson.yaml": f"terms: [{{ja: 第1の群, en: group A, also: {also}, means: 群}}]"}
    )
    (term,) = (entry.term for entry in glossary(library, "ja") if entry.topic == "mine.a")
    assert (term.other_names("ja"), term.other_names("en")) == (["甲群"], ["α group", "first group"])
