"""Each format, read back by something other than the code that wrote it."""

import html
import json
import re
import zipfile
from xml.etree import ElementTree

import pytest
from pypdf import PdfReader

from toukei.bank.bank import Bank
from toukei.classroom.formats import FORMATS
from toukei.classroom.sets.publish import publish
from toukei.classroom.sets.request import QuestionFilter, SetRequest
from toukei.question.blocks import InlineFormula, Prose
from toukei.render.html.blocks import html as fragment

ALL = "sum tail parts charts marks"
TITLE = 'a/b <i>&"#panic() $x$'
AWKWARD = ["X~N(0,1)", "a<b", "number # one", "costs $5", '<script>alert(1)</script> #read("/x") ]]> &amp;']


@pytest.fixture
def made(generate, tmp_path):
    """Writes two versions in a format, and gives the folder and the questions by place and version."""

    def make(format_, *arguments):
        out = tmp_path / "試験 1"
        generate(ALL, "--versions", 2, "--title", TITLE, "--format", format_, "--out", out, *arguments)
        versions = json.loads((out / "set.json").read_bytes())["versions"]
        return out, list(zip(*(version["questions"] for version in versions), strict=True))

    return make


def shown(markup):
    return html.unescape(re.sub(r"<[^>]*>", "", markup))


def assert_intact(text):
    for piece in AWKWARD:
        assert "".join(piece.split()) in "".join(text.split())


def pages(path):
    return [page.extract_text() for page in PdfReader(path).pages]


@pytest.mark.parametrize("lang", ["ja", "en"])
def test_every_template_in_every_format(tmp_path, lang):
    bank = Bank()
    request = SetRequest(seed=1, picks=(QuestionFilter(templates=tuple(bank.entries)),), lang=lang)
    formats = [name for name in FORMATS if name != "sheets"]  # A mark sheet holds only 100 questions.
    problem_set, paths = publish(bank, request, tmp_path, formats)
    questions = problem_set.versions[0].questions
    assert {question.template for question in questions} == set(bank.entries)
    moodle = (tmp_path / "moodle.xml").read_text(encoding="utf-8")
    assert moodle.count('type="multichoice"') + moodle.count(":MULTICHOICE_V:") == len(questions)
    with zipfile.ZipFile(tmp_path / "qti.zip") as archive:
        canvas_texts = ElementTree.fromstring(archive.read(archive.namelist()[0])).findall(".//{*}mattext")
    assert problem_set.tables == {"normal", "t", "chi2", "f"}
    assert max(len(text.text) for text in canvas_texts) <= 16_384
    assert len(paths) == 15 and all(path.stat().st_size for path in paths)
    assert problem_set.notes == []


def test_characters_that_no_font_has_are_reported(generate, tmp_path):
    result = generate("sum", "--title", "髙𠮷 José 김 😀", "--out", tmp_path / "set")
    assert "四角で印刷されます: 김 😀\n" in result.stderr


def test_a_paper_has_all_that_a_student_needs_and_no_answers(made):
    out, places = made("pdf")
    paper = "".join(pages(out / "paper-B.pdf"))
    for needed in ("氏名", "標本平均", "⑤", "標準正規分布の上側確率", "0.4960", "解答用紙", "#panic()"):
        assert needed in paper
    assert_intact(paper)
    assert re.search("What is.*, where", paper)  # A formula stays inside its line.
    assert "カイ二乗" not in paper and paper.count("Three parts share") == 1
    reader = PdfReader(out / "paper-B.pdf")
    assert [round(side) for side in reader.pages[0].mediabox[2:]] == [595, 842]
    assert not any(page.images for page in reader.pages)
    everything = paper + str(reader.metadata) + (out / "paper-B.pdf").read_bytes().decode("latin-1")
    key = "".join(pages(out / "key-B.pdf"))
    for _, question in places:
        assert question["code"] in key
        assert not any(secret in everything for secret in question["code"].split("@"))
    assert "足し合わせて" in key and "足し合わせて" not in paper and "シード" not in paper
    assert re.findall(r"問\s*\d+\s*正解\s*(.)", key)[-7:] == ["①②③④⑤"[b["answer"] - 1] for _, b in places]


def test_no_question_is_split_from_its_options(generate, tmp_path):
    generate("sum marks tail", "--count", 45, "--out", tmp_path / "set")
    texts = [text for text in pages(tmp_path / "set" / "paper-A.pdf")[1:] if "①" in text]
    assert len(texts) > 2
    for text in texts:
        assert re.fullmatch("(問①②③④⑤)+", "".join(re.findall(r"問(?=\s*\d)|[①-⑤]", text)))


def test_the_same_seed_gives_the_same_files(generate, tmp_path):
    formats = [word for name in FORMATS if name != "anki" for word in ("--format", name)]
    for folder in "ab":
        generate(ALL, *formats, "--out", tmp_path / folder)
    for path in (tmp_path / "a").iterdir():
        assert path.read_bytes() == (tmp_path / "b" / path.name).read_bytes()


def test_markdown_keeps_the_key_apart(made):
    from markdown_it import MarkdownIt

    out, places = made("markdown", "--lang", "en")
    paper, key = ((out / name).read_text(encoding="utf-8") for name in ("paper-A.md", "key-A.md"))
    assert_intact(shown(MarkdownIt().render(paper)))
    assert "Q3 to Q5 share" in paper and "own/" not in paper and "Together" not in paper
    assert places[0][0]["code"] in key and "Together" in key


def test_html_is_self_contained_and_keeps_text_as_text(made):
    out, _ = made("html")
    page = (out / "quiz.html").read_text(encoding="utf-8")
    assert_intact(shown(page))
    assert page.count("<script") == 1 and "自習用" in page
    assert not re.search(r"\b(src|href)=|url\(|@import", page)


def test_a_fragment_carries_its_style():
    text = fragment((Prose(("a<b\x1b[31m", InlineFormula(r"\sqrt{x}"))),))
    assert "<style>" in text and "<p>a&lt;b<span" in text and 'aria-label="√x"' in text


def test_anki_imports_the_deck_and_a_second_export_adds_no_cards(made, tmp_path):
    from anki.collection import Collection, ImportAnkiPackageRequest

    collection = Collection(str(tmp_path / "collection.anki2"))
    try:
        for _ in range(2):
            out, places = made("anki", "--force")
            collection.import_anki_package(ImportAnkiPackageRequest(package_path=str(out / "deck.apkg")))
        cards = [collection.get_card(card_id) for card_id in collection.find_cards("")]
        codes = {question["code"] for questions in places for question in questions}
        assert sorted(card.note()["Code"] for card in cards) == sorted(codes)
        fronts, backs = "".join(card.question() for card in cards), "".join(card.answer() for card in cards)
        assert_intact(shown(fronts))
        assert "[sound:a] {{Code}}" in shown(fronts) and "0.4960" in fronts
        assert "足し合わせて" in backs and "足し合わせて" not in fronts
        media = collection.media.check()
        assert not media.missing and not media.unused and ".svg" in fronts
    finally:
        collection.close()


def test_a_number_of_three_digits_gets_more_room(generate, tmp_path):
    generate("sum", "--count", 100, "--out", tmp_path)
    starts = []

    def note(text, matrix, *_):
        if "⑤" not in text and text.strip().startswith("①"):
            starts.append(matrix[4])

    for page in PdfReader(tmp_path / "paper-A.pdf").pages:
        page.extract_text(visitor_text=note)
    assert starts[-1] > starts[-2] + 5


def moodle_categories(out):
    return [element.text for element in ElementTree.parse(out / "moodle.xml").iterfind("*/category/text")]


def test_two_default_sets_share_no_moodle_category_and_each_sorts_in_question_order(generate, tmp_path):
    for seed in (1, 2):
        generate(
            "tail sum", "--count", 12, "--seed", seed, "--format", "moodle", "--out", tmp_path / str(seed)
        )
    first, second = (moodle_categories(tmp_path / name) for name in "12")
    assert first == sorted(set(first)) and len(first) == 13  # The tables come last.
    assert len({path.split("/")[2] for path in first + second}) == 2


def test_a_drawn_seed_is_too_long_to_search_and_only_the_keys_show_it(run, tmp_path, monkeypatch):
    monkeypatch.setattr("secrets.randbits", lambda bits: 2**bits - 12345)
    formats = [word for name in FORMATS for word in ("--format", name)]
    run("generate", "--count", 2, *formats, "--out", out := tmp_path / "set")
    seed = json.loads((out / "set.json").read_bytes())["seed"]
    assert seed == 2**64 - 12345

    def readable(path):
        if path.suffix == ".pdf":
            return "".join(pages(path)).encode() + path.read_bytes()
        if not zipfile.is_zipfile(path):
            return path.read_bytes()
        with zipfile.ZipFile(path) as archive:
            return b"".join(name.encode() + archive.read(name) for name in archive.namelist())

    traces = [str(seed)[:8].encode(), str(seed)[-8:].encode(), f"{seed:x}"[-8:].encode()]
    showing = {path.name for path in out.iterdir() if any(trace in readable(path) for trace in traces)}
    assert showing == {"set.json", "key-A.md", "key-A.docx", "key-A.pdf", "keys.pdf"}
