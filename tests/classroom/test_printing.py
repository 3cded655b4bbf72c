"""Printing for a whole class."""

import json

import pytest
from pypdf import PdfReader

from toukei.classroom.formats import bundle
from toukei.classroom.formats.typesetting.typesetter import Typesetter
from toukei.question.blocks import Prose
from toukei.render.typst.blocks import typst


def texts(path):
    return [page.extract_text() for page in PdfReader(path).pages]


def test_a_bundle_starts_each_paper_on_a_sheet_of_its_own(generate, tmp_path, monkeypatch):
    monkeypatch.setattr(bundle, "_VERSIONS_PER_FILE", 2)
    generate("sum marks", "--versions", 3, "--format", "pdf", "--format", "bundle", "--out", tmp_path)
    for kind in ("paper", "key"):
        singles = [texts(tmp_path / f"{kind}-{name}.pdf") for name in "ABC"]
        a, b, c = (pages + [""] * (len(pages) % 2) for pages in singles)
        assert texts(tmp_path / f"{kind}s.pdf") == a + b and texts(tmp_path / f"{kind}s-2.pdf") == c


def test_the_tables_can_be_handed_out_apart(run, tmp_path):
    run("generate", "--topic", "推定", "--seed", 1, "--separate-tables", "--out", tmp_path)
    assert "0.4960" in "".join(texts(tmp_path / "tables.pdf"))
    assert "0.4960" not in "".join(texts(tmp_path / "paper-A.pdf"))


def test_the_web_page_does_not_list_the_class(generate, tmp_path):
    (roster := tmp_path / "r.txt").write_text("統計学 名簿\n髙橋\n林", encoding="utf-8")
    assert "2 人" in generate("sum", "--roster", roster, "--format", "html", "--out", tmp_path).stderr
    assert "髙橋" not in (tmp_path / "quiz.html").read_text(encoding="utf-8")


def test_own_draws_only_from_the_tutors_folder(generate):
    printed = json.loads(generate("", "--own", "--count", 8, "--format", "json").stdout)
    assert {q["template"].partition("/")[0] for q in printed["versions"][0]["questions"]} == {"own"}


@pytest.mark.parametrize("typed", ["回帰分析,推定", "ｒｅｇｒｅｓｓｉｏｎ、Estimation"])
def test_chapters_by_the_names_on_the_screen(run, typed):
    assert (
        run("list", "--topic", typed).stdout
        == run("list", "--topic", "regression", "--topic", "estimation").stdout
    )


def test_the_fonts_have_all_of_shift_jis(tmp_path):
    every = [c for c in map(chr, range(0x10000)) if c.isprintable() and c.encode("cp932", "ignore")]
    setter = Typesetter(str(tmp_path), "ja", "")
    assert len(every) > 7000 and setter._missing([*every, "김"]) == ["김"]


@pytest.mark.parametrize(("label", "hangs"), [("②", True), ("Ⅲ.", True), ("②③", False), ("②③⑤", False)])
def test_several_marks_are_not_squeezed_into_the_room_of_one(label, hangs):
    assert typst((Prose(("項の抜け落ち",), label),)).startswith("#labelled") == hangs
